"""A game in full play is killed, or loses its database. `tests.bench.crashes` does it at length."""

import resource

import pytest

from tests.slow.e2e.crashing import Play, outages
from tests.support import postgres
from tests.support.live import Server


@pytest.fixture(scope="module")
def cluster():
    """Not the shared one, since it is to be stopped."""
    cluster = postgres.Cluster() if postgres.WANTED else None
    yield cluster
    if cluster:
        cluster.remove()


@pytest.fixture(scope="module")
def play(server, cluster, tmp_path_factory):
    game = Server(tmp_path_factory.mktemp("crashes"), on_postgres=False)
    game.variables = {"DATABASE_URL": cluster.new_database()} if cluster else {}
    game.copy_database(server.as_new)
    game.must("start", "--port", game.port)
    try:
        play = Play(game, server.owner_password, seed=1)
        yield play
        play.finish()
    finally:
        game.must("stop")


@pytest.mark.parametrize("role", ["server", "portal"])
def test_a_killed_game_comes_back_with_all_that_anyone_saw(play, role):
    play.kill(role)
    assert play.server.errors() == []
    assert "started again" in (play.server.data / "logs" / "supervisor.log").read_text()


def test_play_stands_still_while_nothing_can_be_saved_and_then_goes_on(play, cluster):
    if not (cluster or hasattr(resource, "prlimit")):
        pytest.skip("only Linux can limit another process's files")
    play.wait_out(outages.stopped(cluster) if cluster else outages.full_disk(play.server))
    # A full disk has no room even for this.
    assert len(play.server.errors()) == bool(cluster)
