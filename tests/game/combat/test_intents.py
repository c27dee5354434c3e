"""Intents, where a scenario is not enough: what is seen of them, and what `odds` says."""

from collections import Counter
from dataclasses import replace

import pytest

from game.combat.arena import Arena
from game.dice import Dice
from game.rulebook.sections.tactics import Habit
from game.text.refusal import Refusal
from tests.support.fights import BOOK, RULES, angel, begin, gear, holding, play, thug

DOWN, OFF_BALANCE = {"conditions": ("prone",)}, {"conditions": ("unbalanced",)}
ROUNDS = 300


def foe(do, name="thug", feint="", **rest):
    return thug(name, npc=True, habits=(Habit(do=do, feint=feint),), **rest)


def clerk():
    return replace(foe("wait", "clerk", role="ward"), side="angels")


def shown(fight, reader="Mei"):
    return [(one.threat, one.target) for one in RULES.intents(fight, reader)]


def threatened(style, **room):
    """A fight for each threat, in which the thug shows it."""
    mei = angel(style)
    yield begin(mei, foe("attack clerk"), clerk(), **room)
    for order in ("wild swing", "collar", "bull rush", "leg reap", "defend", "disengage"):
        yield begin(mei, foe(order), **room)
    for weapon in ("handgun", "knife"):
        yield begin(mei, foe("attack", gear=gear(weapon)), **room)
    yield begin(mei, foe("fling"), props={"missiles": "bottles"})
    yield begin(mei, foe("wield", gear=gear(carries="knife")), **room)
    yield begin(mei, foe("call"), thug("punk", role="reserve"), **room)
    yield begin(mei, foe("kip up", **DOWN), **room)
    if style == "grappling":
        yield holding("lock", mei, foe("shrug off", tactics="victim"))


def test_there_is_a_fight_here_for_every_threat():
    assert {fight["thug"].threat for fight in threatened("grappling")} == set(BOOK.threats)


@pytest.mark.parametrize("style", BOOK.styles)
def test_every_style_can_answer_every_threat_and_what_odds_calls_an_answer_is_one(style):
    rolls = {"Mei": {"attack": 2, "defense": 2, "damage": 2}, "thug": {"attack": 20, "defense": 20}}
    for fight in threatened(style):
        moves = RULES.legal_orders(fight, "Mei")
        assert any(move.answers for move in moves), fight["thug"].threat
        for move in (one for one in moves if one.word != "wrench"):
            _, events = play(fight, {"Mei": move.order}, rolls)
            was_read = any(event["event"] == "read" for event in events)
            assert was_read == bool(move.answers), (fight["thug"].threat, move.order)


@pytest.mark.parametrize("style", BOOK.styles)
def test_the_reader_answers_every_threat(style):
    for fight in threatened(style):
        answers = [move.order for move in RULES.legal_orders(fight, "Mei") if move.answers]
        order = RULES.choose(RULES.set_tactics(fight, "Mei", "reader"), "Mei", Dice(0, 1))
        assert str(order) in answers or fight["thug"].threat == "heaving"


def test_the_reader_turns_to_whoever_threatens():
    fight = begin(angel(tactics="reader"), foe("attack", hp=5), foe("collar", "punk"))
    assert RULES.choose(fight, "Mei", Dice(0, 1)).targets == ("punk",)


def test_an_npc_can_be_given_no_order_but_their_intent_unless_they_are_directed():
    fight = begin(angel(), foe("collar"))
    with pytest.raises(Refusal, match="committed"):
        RULES.parse(fight, "thug", "wild swing")
    assert shown(RULES.direct(fight, "thug", "wild swing")) == [("winding-up", "Mei")]
    with pytest.raises(Refusal):
        RULES.direct(fight, "thug", "stand")


def test_an_exit_that_a_chase_has_left_behind_is_no_longer_intended():
    fight = begin(angel(), foe("flee north"), exits=["north"])
    moved = RULES.move(fight, Arena(exits=("south",)), ())
    assert (fight["thug"].intent.thing, moved["thug"].intent.thing) == ("north", None)


def test_a_hidden_foes_intent_shows_nowhere():
    one, other = (begin(angel(), foe(do, conditions=("hidden",))) for do in ("collar", "attack"))
    assert (shown(one), one["thug"].threat) == ([], "reaching")
    assert RULES.odds(one, "Mei") == RULES.odds(other, "Mei")
    assert RULES.view(one) == RULES.view(other)


def test_combat_awareness_sees_through_a_feint_as_often_as_its_test_passes():
    aware, plain = angel(also={"combat awareness": 2}), angel(name="Ash")
    fight = begin(aware, plain, foe("collar Mei", feint="wild swing Mei"))
    orders, misses = {}, {("thug", "attack"): [20]}
    seen = Counter()
    for seed in range(ROUNDS):
        after, _ = RULES.resolve(fight, orders, Dice(seed, 1, misses))
        seen.update((reader, shown(after, reader)[0][0]) for reader in ("Mei", "Ash", None))
    assert seen["Ash", "winding-up"] == seen[None, "winding-up"] == ROUNDS
    stat = getattr(aware.sheet.stats, BOOK.skills["combat-awareness"].stat)
    target = stat + 2 + BOOK.house.feint_test
    chance = sum(a + b <= target for a in range(1, 11) for b in range(1, 11)) / 100
    assert seen["Mei", "reaching"] / ROUNDS == pytest.approx(chance, abs=0.09)


def test_a_feint_that_could_not_be_carried_out_is_not_made():
    assert shown(begin(angel(), foe("collar", feint="kip up"))) == [("reaching", "Mei")]


@pytest.mark.parametrize(
    ("typed", "order"),
    [("wi s", "wield sai"), ("sw f", "sweep Fred"), ("swing from Fred", "swing from Fred")],
)
def test_a_house_rules_move_takes_no_short_form_from_another_order(typed, order):
    mei = angel("soft", gear=gear(carries="sai"))
    fight = begin(mei, thug("Fred"), props={"hanging": "pipe"})
    assert str(RULES.parse(fight, "Mei", typed)) == order


def choices():
    yield begin(angel(), foe("wild swing")), "defend"
    yield begin(angel(), foe("wild swing")), "spin kick"
    yield begin(angel(), foe("collar")), "simple strike"
    yield begin(angel("soft"), foe("bull rush")), "sweep"
    yield begin(angel("soft"), foe("attack")), "sweep"
    yield begin(angel(), foe("defend")), "simple kick"
    yield begin(angel(), foe("attack", gear=gear("knife"))), "defend hard block"
    yield begin(angel(), foe("wild swing"), foe("attack", "punk")), "defend"
    yield begin(angel(), foe("attack"), props={"barrier": "counter"}), "vault"
    yield begin(angel(), foe("attack"), foe("attack", "punk"), props={"doorway": "gate"}), "funnel"
    yield begin(angel(), foe("attack", **OFF_BALANCE), props={"solid": "safe"}), "slam"
    yield begin(angel(), foe("attack clerk"), clerk()), "guard clerk"


@pytest.mark.exhaustive
@pytest.mark.parametrize(("fight", "word"), list(choices()))
def test_an_order_works_as_often_and_risks_as_much_as_stated(fight, word):
    """The margins are over three standard errors, and the risk leaves out knock-outs."""
    move = next(one for one in RULES.legal_orders(fight, "Mei") if one.word == word)
    orders, results, lost = {"Mei": RULES.parse(fight, "Mei", move.order)}, [], 0
    striker = "Mei" if orders["Mei"].action == "attack" else "thug"
    for seed in range(ROUNDS):
        after, events = RULES.resolve(fight, orders, Dice(seed, 1))
        lost += fight["Mei"].hp - after["Mei"].hp
        blows = [one for one in events if one["event"] == "attack" and one["who"] == striker]
        results += [(one["result"] == "hit") == (striker == "Mei") for one in blows]
    assert move.chance == pytest.approx(sum(results) / len(results), abs=0.09)
    assert move.risk == pytest.approx(lost / ROUNDS, abs=0.3, rel=0.15)
