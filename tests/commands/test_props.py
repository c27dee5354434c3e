"""Props as a player meets them, and what `odds`, `moves` and `why` say of intents."""

import pytest

from game.rulebook import shipped
from game.text.matching import spoken
from tests.support.harness import DEADLY, HARMLESS


@pytest.fixture
def yard(game, ada):
    """Ada, with two thugs, some crates and a dumpster."""
    room = game.thing("alley")
    was = room.placement.entry
    props = {"stack": "crates", "solid": "dumpster"}
    room.take_entry(was | {"place": was["place"] | {"props": props}}, was)
    game.dice(HARMLESS)
    ada.go("alley")
    return ada


def test_look_lists_the_props_and_in_a_fight_what_is_left(yard):
    assert "To fight with: crates (`topple`), dumpster (`slam`)." in yard.says("look")
    assert "To fight with: dumpster (`slam`, 2 left)." in yard.says("topple", "look")
    assert "all that it will get out of the crates" in yard.says("look crates")


def test_looking_at_a_prop_says_how_to_use_it(yard):
    said = yard.says("look dumpster")
    assert "`slam`, with the dumpster" in said and "must be unbalanced" in said and "2 uses" in said


@pytest.mark.parametrize(
    "line", ["use crates on thug 2", "use the crat at 2.thug", "topple the crates on thug 2"]
)
def test_using_a_prop_starts_a_fight_with_that_order(game, yard, line):
    yard.type(line)
    assert game.rounds[0]["Ada"] == "topple thug 2, thug 1"


def test_a_prop_that_cannot_be_used_starts_no_fight(game, yard):
    assert "Slam needs a foe who is unbalanced" in yard.says("use dumpster")
    assert "'nobody'" in yard.says("use crates on nobody")
    assert "Try `" in yard.says("vault")
    assert not game.fight


def test_using_what_is_no_prop_in_a_fight_names_those_there_are(yard):
    assert "Try `use crates` or `use dumpster`" in yard.says("attack", "use piano")


def test_every_prop_word_is_a_command_that_refuses_where_there_is_no_foe(ada):
    for word in map(spoken, shipped().prop_moves.values()):
        assert f"`{word}` uses a prop on a foe, and there is nobody" in ada.says(word)


@pytest.mark.parametrize(
    ("line", "order"), [("fl", "disengage"), ("spi", "spin kick"), ("do", "defend dodge")]
)
def test_prop_words_spoil_no_short_form(ada, line, order):
    ada.type("spar")
    combat = ada.angel.combat
    assert str(combat.rules.parse(combat.fight, "Ada", line)).startswith(order)
    said = ada.says(line)
    assert not any(word in said for word in ("fling", "spill", "douse"))


def test_no_short_form_means_a_prop_or_is_made_unclear_by_one(ada):
    words = [spoken(key) for key in shipped().prop_moves.values()]
    for short in {word[:letters] for word in words for letters in (2, 3)}:
        said = ada.says(short)
        assert "uses a prop" not in said, short
        assert not ("Which do you mean" in said and any(f"`{one}`" in said for one in words)), short


def test_odds_leads_with_the_answers_and_says_what_each_move_risks(ada):
    lines = ada.type("spar", "odds").splitlines()
    assert lines[1].startswith("Wen winds up a heavy blow at you! Answers: `defend`")
    head = next(at for at, line in enumerate(lines) if line.startswith("Order"))
    assert lines[head].split() == ["Order", "Chance", "Damage", "Risk", "Also"]
    assert lines[head + 1].startswith("defend") and "An answer" in lines[head + 1]
    assert "After a set-up: `smash` (paper screen, 1 left)." in lines
    assert not any(line.startswith("simple strike") or len(line) > 80 for line in lines)


def test_moves_has_one_row_for_those_that_come_to_the_same(ada):
    said = ada.type("spar", "moves")
    assert "\nsimple strike" not in said
    assert "Or `simple strike` or `simple kick`." in " ".join(said.split())


def test_the_first_lesson_teaches_an_answer_and_a_prop(game, ada):
    game.dice(HARMLESS, Ada=DEADLY | {"defense": 2, "damage": 2})
    assert "`defend` answers this" in ada.says("spar")
    assert "`smash` him through the screen" in ada.says("defend")
    assert "Your order answered Wen's threat, winding up" in ada.says("why")
    assert "paper screen, 1 left" in ada.says("odds")
    assert "That is the end of the paper screen" in ada.says("smash")
    assert "one use of the paper screen" in ada.says("why")


def test_help_has_each_threat_and_prop_and_lists_no_common_move(ada):
    book = shipped()
    intents, props, index = (ada.says(f"help {topic}") for topic in ("intents", "props", ""))
    assert all(one.about in intents for one in book.threats.values())
    assert all(f"`{spoken(key)}`" in props for key in book.prop_moves.values())
    assert "wild swing" not in index and "See `help winding up`" in ada.says("help wild swing")
    assert ada.says("help tells").removeprefix("Tells") == intents.removeprefix("Intents")


def test_with_intents_off_help_says_so_and_tells_are_as_they_were(game, ada):
    game.change_rules({"house.intents": False})
    assert "switched off" in ada.says("help intents")
    assert "Tough foes give away" in ada.says("help tells")
    assert "Risk" not in ada.says("spar", "odds")
