import re

import pytest

from game.character.sheet import WrittenSheet
from game.combat.registry import rule_set
from game.documents.schema import Problem
from game.tuning import diff
from tests.support.fights import BOOK, angel, begin, play, text, thug

STATS = {"strength": 5, "coordination": 7, "health": 5, "intellect": 5}

ELBOW = {
    "about": "Short and sharp.",
    "kind": "strike",
    "skill": -3,
    "on-hit": [{"damage": {"bonus": 4}}, {"apply": "unbalanced"}],
    "phrases": {"start": ["{a} {a:elbow} {t}"], "hit": ["it lands"], "miss": ["it does not"]},
}


def test_a_new_technique_needs_only_data():
    rules = rule_set(book=BOOK.changed({"techniques.elbow": ELBOW}))
    rolls = {"Mei": {"attack": 12, "damage": 11}}
    fight, events = play(begin(angel(), thug()), {"Mei": "elb"}, rolls, rules=rules)
    assert (fight["thug"].hp, fight["thug"].conditions) == (26 - 9, ("unbalanced",))
    assert "You elbow the thug, and it lands." in text(
        rules.narration.story(fight, events).told("Mei")
    )
    assert "elbow" in [verb.word for verb in rules.help.verbs()]
    assert "elbow" in [move.word for move in rules.legal_orders(fight, "Mei")]


def test_a_change_makes_a_new_book_and_leaves_the_old():
    changed = BOOK.changed({"Techniques.Spin Kick.skill": -5})
    assert changed.techniques["spin-kick"].skill == -5
    assert BOOK.techniques["spin-kick"].skill == -1


def test_the_differences_between_two_books_turn_one_into_the_other():
    changed = BOOK.changed({"luck.cap": 40, "techniques.elbow": ELBOW})
    assert diff.between(BOOK, changed) == {"luck.cap": 40, "techniques.elbow": ELBOW}


@pytest.mark.parametrize(
    ("rule", "value", "cause"),
    [
        ("luck.capp", 3, "did you mean 'cap'?"),
        ("lick.cap", 3, "did you mean 'luck'?"),
        ("luck.cap.high", 3, "'cap' is a value"),
        ("luck.cap", "lots", "whole number"),
        ("luck.cap", True, "whole number"),
        ("melee.grappled", 21, "less than or equal to 20"),
        ("shock.round-share", float("nan"), "finite"),
        ("dice.test.sides", 1, "greater than or equal to 2"),
        ("levels.untrained.bonus", 2, "a bonus of 0"),
        ("melee.plain", ["parry"], "unknown attack 'parry'"),
        ("conditions.stunned.then", "dizzy", "unknown condition 'dizzy'"),
        ("holds.locked.allows", ["tickle"], "unknown kind 'tickle'"),
        ("techniques.sweep.styles", ["sofft"], "did you mean 'soft'?"),
        ("techniques.sweep.needs", ["mop"], "unknown technique 'mop'"),
        ("techniques.sweep.uses", ["cleaning"], "unknown skill 'cleaning'"),
        ("techniques.sweep.on-hit", [{"explode": 1}], "an effect is one of"),
        ("techniques.sweep.on-hit", [{"apply": "sad"}], "unknown condition 'sad'"),
        ("techniques.sweep.on-hit", [{"hold": "hugged"}], "unknown hold 'hugged'"),
        ("techniques.sweep.targets.least", 2, "least cannot be more than most"),
        ("techniques.sweep.stances", [], "at least 1"),
        ("techniques.sweep.phrases.hit", [], "needs start, hit and miss"),
        ("techniques.sweep.phrases.hit", ["{b} falls"], "the slots of a phrase"),
    ],
)
def test_a_faulty_rule_is_refused_with_its_cause(rule, value, cause):
    with pytest.raises(Problem, match=re.escape(cause)):
        BOOK.changed({rule: value})


def test_a_subskill_needs_only_what_its_own_styles_teach():
    needs = [(one, need) for one in BOOK.techniques.values() for need in one.needs]
    assert len(needs) == 10
    for one, need in needs:
        assert set(one.styles) <= set(BOOK.techniques[need].styles)
        assert set(one.packages) <= set(BOOK.techniques[need].packages)


@pytest.mark.parametrize("style", ["hard", "soft"])
def test_nerve_strike_waits_for_professional(style):
    def subskills(level):
        written = {"stats": STATS, "skills": {"martial arts": level}, "style": style}
        return set(WrittenSheet.model_validate(written).sheet(BOOK).techniques)

    assert subskills("professional") - subskills("capable") == {"nerve-strike"}
    assert subskills("untrained") == set()
