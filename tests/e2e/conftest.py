import pytest

from tests.e2e.live import Server, owner_password


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Started for the first time, in an empty folder."""
    server = Server(tmp_path_factory.mktemp("empty"))
    server.first_words = server.must("start", "--port", server.port)
    server.owner_password = owner_password(server.first_words)
    server.as_new = Server(tmp_path_factory.mktemp("as-new"))
    server.as_new.copy_database(server)
    yield server
    server.must("stop")
    assert server.errors() == []


@pytest.fixture
def spare(server, tmp_path):
    """Another game, not yet started. Its database is a copy, since making one takes a while."""
    spare = Server(tmp_path)
    spare.copy_database(server.as_new)
    yield spare
    spare.command("stop")
