import pytest

from server.hosting.deployment import Deployment
from tests.support.building import THREE_ROOMS


@pytest.fixture
def bea(game):
    """A builder, in the hall of her draft."""
    return game.builder("Bea", *THREE_ROOMS)


@pytest.fixture
def cal(game, bea):
    """Another, who shares it and stands beside her."""
    cal = game.builder("Cal")
    bea.type("area share Cal")
    cal.type("area edit depot", "north")
    return cal


@pytest.fixture
def folder(settings, tmp_path):
    settings.DEPLOYMENT = Deployment(tmp_path)
    (tmp_path / "areas").mkdir()
    return tmp_path / "areas"
