"""The masters' own techniques."""

from collections import Counter

import pytest

from game.character import prerequisites
from game.creation import CharacterDraft
from game.rulebook import shipped
from game.text.matching import spoken
from tests.support.harness import DEADLY, HARMLESS, PASSWORD
from world.areas.npc_schema import roster
from world.career import master_techniques
from world.characters.pregens import loans

BOOK = shipped()
SECRETS = master_techniques.on_offer(BOOK)


def test_each_master_has_two_and_nobody_has_one_unasked():
    assert Counter(one.master for one in SECRETS.values()) == dict.fromkeys(BOOK.styles, 2)
    sheets = [one.sheet for one in loans(BOOK).values()]
    sheets += [one.sheet(BOOK) for one in roster().values()]
    assert not [key for sheet in sheets for key in SECRETS if sheet.knows(BOOK, key)]


def test_it_takes_the_belt_the_fee_and_the_master(ada, grant):
    assert "inch punch Sifu Kwok orange belt $600" in ada.says("teach")
    assert "nobody below the orange belt" in ada.says("teach me inch punch")
    grant(ada, belts=("yellow", "orange"))
    assert "That lesson is $600" in ada.says("teach me inch")
    grant(ada, cash=600)
    assert "In the dojo" in ada.says("south", "teach me inch punch")
    cash = ada.angel.body.state.cash
    assert "You have learnt Inch Punch" in ada.says("north", "teach me inch punch")
    assert "already" in ada.says("teach me inch punch")
    assert ada.angel.body.state.cash == cash - 600


def test_there_is_no_other_way_to_come_by_one(game, ada, bob, grant):
    grant(ada, cash=600, belts=("orange",))
    grant(bob, cash=600, belts=("orange",))
    ada.type("teach me inch punch")
    assert "a master's own" in ada.says("teach bob inch punch")
    assert "a master's own" in bob.says("learn inch punch")
    newcomer = game.connect()
    assert "no subskill called" in newcomer.says(f"create Cyd {PASSWORD}", "subskills inch punch")


def test_it_takes_no_place_and_is_not_paid_for_twice_after_a_rebuild(ada, grant):
    grant(ada, cash=600, belts=("orange",))
    body = ada.angel.body
    places = prerequisites.free_places(BOOK, body.sheet)
    ada.type("teach me inch punch")
    assert prerequisites.free_places(BOOK, body.sheet) == places
    assert not list(prerequisites.breaches(BOOK, body.sheet))
    assert "inch-punch" not in CharacterDraft.of(BOOK, "Ada", body.sheet, body.profile).subskills
    assert master_techniques.fee(BOOK, body.state, "inch-punch") == 0


@pytest.mark.parametrize("key", SECRETS)
def test_any_style_can_fight_with_it(game, grant, key):
    ada = game.angel("Ada", 3)
    grant(ada, cash=10_000, belts=tuple(BOOK.belts))
    ada.type(f"teach me {spoken(key)}", "spar crowd")
    game.dice(HARMLESS | {"attack": 9, "balance": 20}, Ada=DEADLY | {"defence": 2})
    ada.type(spoken(key))
    assert game.rounds[0]["Ada"].removeprefix("defend ").startswith(spoken(key))
