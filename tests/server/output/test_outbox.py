"""The order in which output leaves the Server."""

import pytest

from server.output import outbox
from tests.support.harness import PASSWORD


def test_a_reply_goes_ahead_of_a_word_to_everyone(game, ada, monkeypatch):
    monkeypatch.setattr("server.output.outbox.MOST_AT_ONCE", 2)
    others = [game.connect() for _ in range(5)]
    game.wait(0)
    game.sent.clear()
    for one in others:
        one.session.greet()
    ada.send("look")
    game.wait(0)
    assert list(game.sent) == [ada.sessid, *(one.sessid for one in others)]


@pytest.fixture
def pages(game):
    """Three play pages in the dojo, and nothing waiting to be sent."""
    found = [game.page(f"create {name} {PASSWORD}", "quickstart 1") for name in ("Di", "Ed", "Flo")]
    game.wait(0)
    for one in found:
        one.read()
        one.messages.clear()
    return found


def walk_in_a_long_turn(game, players, seconds):
    """Their lines come in a turn of the reactor that has taken so long already."""
    outbox.queue().expect(game.connect().session.outbox)
    game.clock.rightNow += seconds
    for one in players:
        one.session.data_in(text=[["south"], {}])
    return [
        [name for message in game.sent[one.sessid] for name, _ in message.get("gmcp", [()])[0]]
        for one in players
    ]


def test_a_page_has_its_panels_with_its_words_unless_the_game_is_busy(game, pages):
    assert all("Page.Map" in got for got in walk_in_a_long_turn(game, pages, 0.001))


def test_in_a_busy_game_words_go_first_and_only_a_page_waits_for_panels(game, pages):
    cy = game.angel("Cy", GMCP=True)
    *theirs, telnet = walk_in_a_long_turn(game, [*pages, cy], 0.05)
    assert "Room.Info" in telnet and not any("Page.Map" in got for got in theirs)
    assert all("Canal Street" in str(game.sent[one.sessid]) for one in pages)
    game.wait(0)
    assert [one.latest("Room.Info")["name"] for one in pages] == ["Canal Street"] * 3


@pytest.mark.parametrize(("seconds", "drawn"), [(0.1, 1), (outbox.PANEL_SECONDS, 3)])
def test_one_page_catches_up_in_a_turn_and_so_do_all_that_are_due(game, pages, seconds, drawn):
    walk_in_a_long_turn(game, pages, 0.05)
    game.clock.rightNow += seconds
    outbox.queue()._collect()
    assert sum("Page.Map" in str(game.sent[one.sessid]) for one in pages) == drawn


def test_a_page_that_drops_while_its_panels_wait_is_forgotten(game, pages):
    walk_in_a_long_turn(game, pages, 0.05)
    pages[1].drop()
    game.wait(0)
    assert not outbox.queue()._behind and not outbox.queue().waiting
