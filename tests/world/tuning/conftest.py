import pytest

from server.deployment import Deployment


@pytest.fixture
def ann(game):
    return game.admin("Ann")


@pytest.fixture
def max_(game, ann):
    """Another admin."""
    return game.admin("Max")


@pytest.fixture
def folder(settings, tmp_path):
    settings.DEPLOYMENT = Deployment(tmp_path)
    (tmp_path / "rules").mkdir()
    return tmp_path / "rules"
