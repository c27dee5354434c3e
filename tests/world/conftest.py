import pytest

from server.hosting.deployment import Deployment


@pytest.fixture
def crew(ada, bob):
    """Ada leads it, and Bob is in it."""
    ada.type("crew start Night Shift", "crew invite bob")
    bob.type("crew accept")
    ada.read()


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
