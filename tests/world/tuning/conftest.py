import pytest

from server.hosting.deployment import Deployment


@pytest.fixture
def folder(settings, tmp_path):
    settings.DEPLOYMENT = Deployment(tmp_path)
    (tmp_path / "rules").mkdir()
    return tmp_path / "rules"
