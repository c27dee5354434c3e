"""The Server's time is shared out. Here a line costs what the test says, on the set clock."""

import pytest

from server.conf import serversession
from tests.support.harness import PASSWORD
from world.runtime import cpu_share


def idle(game, seconds):
    """In steps so short that no call is late, as on a Server with nothing else to do."""
    game.clock.pump([0.001] * 1000 * seconds)


@pytest.fixture
def ran(game, monkeypatch):
    """The lines that have been run. One that begins with `help` takes 25 ms."""
    ran, run = [], serversession.cmdhandler

    def timed(caller, line, **options):
        ran.append(line)
        game.clock.rightNow += 0.025 * line.startswith("help")
        return run(caller, line, **options)

    monkeypatch.setattr(serversession, "cmdhandler", timed)
    return ran


def test_costly_lines_wait_their_turn_and_anothers_do_not(game, ada, bob, ran):
    lines = [f"help {number}" for number in range(80)]
    for line in lines:
        ada.send(line)
    bob.send("look")
    assert ran == [*lines[:2], "look"]
    game.wait(80)
    assert ran[3:] == lines[2:]


def test_any_number_of_floods_share_a_third_of_the_time_evenly(game, ran):
    players = [game.angel(f"Hog{number}") for number in range(6)]
    for number, player in enumerate(players):
        for _ in range(20):
            player.send(f"help {number}")
    ran.clear()
    began = game.clock.seconds()
    while len(ran) < 24:
        game.clock.advance(0.01)
        for player in players:
            player.send("help again")
    assert 0.28 < len(ran) * 0.025 / (game.clock.seconds() - began) < 0.38
    assert all(3 <= ran.count(f"help {number}") <= 5 for number in range(6))


def test_only_so_many_slowed_lines_are_kept(ada, ran):
    for _ in range(203):
        ada.send("help")
    assert ada.reads().count("There are 200 lines waiting already") == 1


def test_a_rush_of_logins_shares_one_allowance(game, ada, ran):
    for _ in range(10):
        game.connect().send("help")
    ada.send("look")
    assert ran == ["help", "help", "look"]
    idle(game, 10)
    assert ran.count("help") == 10


def test_a_slowed_player_does_not_wait_behind_the_whole_rush(game, ada, ran):
    for _ in range(10):
        game.connect().send("help")
    for line in ("help", "help", "look"):
        ada.send(line)
    ran.clear()
    game.wait(10)
    assert ran.index("look") == 1


def test_a_login_whose_password_has_been_checked_still_waits_its_turn(game, ada, ran):
    def check_during_a_rush(password, stored):
        for _ in range(2):
            game.connect().send("help")
        return True

    game.monkeypatch.setattr("world.accounts.passwords.hashers.check_password", check_during_a_rush)
    again = game.log_in("Ada")
    assert not again.session.logged_in
    idle(game, 1)
    assert again.session.logged_in


def test_pages_that_come_back_in_a_rush_take_turns_too(game, ran):
    token = game.page(f"create Ada {PASSWORD}").latest("Page.Pass")["pass"]
    again = game.page()
    for _ in range(2):
        game.connect().send("help")
    again.session.data_in(gmcp=[["Page.Resume", f'"{token}"'], {}])
    assert not again.session.logged_in
    idle(game, 1)
    assert again.session.logged_in


def test_strangers_give_way_while_the_server_is_busy_but_not_for_ever(game, ran):
    served = []
    cpu_share.lane().join(cpu_share.strangers(), lambda: served.append(game.clock.seconds()))
    game.clock.pump([0.1] * cpu_share.MOST_EXCUSES)
    assert not served
    game.clock.advance(0.1)
    assert served
