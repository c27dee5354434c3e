"""Ringing a contact."""

import pytest

from game.war import gang_moves
from server.gmcp import cases as page
from tests.support.angels import made
from tests.support.sleuthing import MYSTERY
from world import areas
from world.areas.case_schema import Case
from world.areas.live import districts
from world.city.cases import hints
from world.city.cases import progress as cases
from world.city.war import reports, store, tips

pytestmark = pytest.mark.usefixtures("city")


def open_case(player):
    area = areas.shipped("rookery").model_copy(update={"case": Case.model_validate(MYSTERY)})
    districts.register("rookery", area)
    cases.tip_off(player.angel, "rookery", "magpies")


def case_of(player):
    return cases.open_case(player.angel, "rookery")


def cash(player):
    return player.angel.body.state.cash


def test_a_contact_gives_one_lead_a_case_from_their_own_source_for_a_fee(game, ada):
    assert "no case to ring Sal Dimmock" in ada.says("contact lead")
    assert "Sal Dimmock" in ada.says("sheet") and "Moth" in ada.says("help hacker")
    open_case(ada)
    ada.angel.location, had = game.thing("rookery:mangle"), cash(ada)
    assert "`contact lead`" in hints.advice(ada.angel, case_of(ada))
    assert "contact lead" in str(page.buttons(ada.angel))
    assert "Which case?" in ada.says("contact lead nonsense")
    assert "`contact word" in ada.says("contact bob")
    assert "the time is not noon" in ada.says("contact lead test")
    assert (case_of(ada).found, cash(ada)) == (["hour"], had - 10)
    game.reload()
    assert all("has had it" in ada.says(line) for line in ("contact lead", "contact word"))
    assert "contact" not in hints.advice(ada.angel, case_of(ada)) + str(page.buttons(ada.angel))
    assert (case_of(ada).file.found, cash(ada)) == (("hour",), had - 10)


def test_a_call_that_cannot_be_paid_for_is_kept(ada):
    open_case(ada)
    ada.angel.body.change(ada.angel.body.state.gaining(-1000))
    assert "expects $10, and you have $0" in ada.says("contact lead")
    assert not (case_of(ada).found or case_of(ada).file.rang)


def test_a_deaf_angel_is_answered_in_writing(game):
    ada = made(game, "deafness")
    open_case(ada)
    assert "Sal Dimmock writes," in ada.says("contact lead")


def test_word_of_an_operation_takes_the_call_only_if_there_is_any(ada, monkeypatch):
    open_case(ada)
    monkeypatch.setattr(tips, "is_common_talk", lambda *_: False)
    had = cash(ada)
    assert "does not count" in ada.says("contact word") and cash(ada) == had
    front = store.front()
    gang_moves.take_turn(front, "magpies", "rookery")
    reports.settle(front)
    assert "You hear something." in ada.says("contact word")
    assert len(tips.heard_of(ada.angel)) == 1 and case_of(ada).file.rang and cash(ada) == had - 10
