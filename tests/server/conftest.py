import pytest

from tests.support.stored import Stored


@pytest.fixture
def stored(tmp_path):
    return Stored(tmp_path)


@pytest.fixture
def on_sqlite(tmp_path):
    return Stored(tmp_path, on_postgres=False)
