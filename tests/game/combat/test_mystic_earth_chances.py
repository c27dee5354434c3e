"""The dice of Mystic Earth, and its `odds`, against chances found by counting faces."""

from math import sqrt
from statistics import fmean, stdev

import pytest

from game.combat.registry import rule_set
from game.dice import Dice
from game.scenarios.schema import WrittenFighter

TRIALS, STANDARD_ERRORS = 1000, 4
STATS = {"strength": 5, "coordination": 7, "health": 5, "intellect": 5}
D10 = range(1, 11)
TWO_D10 = [first + second for first in D10 for second in D10]
# They need 5 + 4, 7 + 4 and 7 + 8, and have no ranks, 4 and 8. The last has a guard of -1.
BRAWLER = {"skills": {"brawling": "capable"}}
CAPABLE = {"skills": {"martial arts": "capable"}}
PROFESSIONAL = {"skills": {"martial arts": "professional"}}


def passes(target):
    return fmean(roll <= target for roll in TWO_D10)


def beats(target, defence):
    return fmean(
        blow <= target and target - blow > defence - guard for blow in TWO_D10 for guard in TWO_D10
    )


class Bout:
    def __init__(self, mine, theirs):
        self.rules = rule_set("mystic-earth")
        entrants = [
            WrittenFighter(name=name, side=name, stats=STATS, **more).entrant(self.rules.book)
            for name, more in (("Mei", mine), ("Bo", theirs))
        ]
        self.fight = self.rules.begin(entrants)

    def trials(self, mine, theirs="wait", fixed=None):
        """All the events of so many tries at the same round."""
        texts = {"Mei": mine, "Bo": theirs}
        orders = {name: self.rules.parse(self.fight, name, text) for name, text in texts.items()}
        dice = (Dice(seed, 1, fixed) for seed in range(TRIALS))
        return [event for one in dice for event in self.rules.resolve(self.fight, orders, one)[1]]

    def shown(self, name, word):
        return next(move for move in self.rules.odds(self.fight, name)[1] if move.word == word)


def share(events, kind):
    return sum(event["event"] == kind for event in events) / TRIALS


def near(exact):
    return pytest.approx(exact, abs=STANDARD_ERRORS * sqrt(exact * (1 - exact) / TRIALS))


# The line-up, the order, the target number, and what is added to the d10 less what is absorbed.
BLOWS = {
    "punch": ((CAPABLE, BRAWLER), "punch", 11, 2 + 5),
    "kick": ((CAPABLE, BRAWLER), "kick", 11 - 2, 4 + 5),
    "punch through ironskin": ((BRAWLER, PROFESSIONAL), "punch", 9 - 1, 5 - 8),
    "kick through ironskin": ((PROFESSIONAL, CAPABLE), "kick", 15 - 2, 4 + 5 - 4),
    "in armour": ((CAPABLE, PROFESSIONAL | {"wears": "riot gear"}), "punch", 11 - 1, 2 + 5 - 3),
}


@pytest.mark.parametrize(("lineup", "order", "target", "added"), BLOWS.values(), ids=BLOWS)
def test_a_blow_lands_as_often_and_as_hard_as_its_faces_say(lineup, order, target, added):
    bout, damage = Bout(*lineup), [max(0, face + added) for face in D10]
    floors = fmean(amount >= 8 for amount in damage)
    events = bout.trials(order)
    amounts = [event["amount"] for event in events if event["event"] == "damage"]
    error = stdev(amounts) / sqrt(len(amounts))
    assert share(events, "damage") == near(passes(target))
    assert share(events, "floored") == near(passes(target) * floors)
    assert fmean(amounts) == pytest.approx(fmean(damage), abs=STANDARD_ERRORS * error)
    shown = bout.shown("Mei", order)
    assert (shown.chance, shown.damage) == pytest.approx((passes(target), fmean(damage)))
    assert shown.summary == (f"{floors:.0%} of hits knock down" if floors else "")


def test_a_punch_must_beat_the_margin_of_a_defence():
    bout, exact = Bout(PROFESSIONAL, CAPABLE), beats(15, 11 + 1)
    assert share(bout.trials("punch", "defend"), "damage") == near(exact)
    assert bout.shown("Bo", "defend").chance == pytest.approx(1 - exact)


def test_a_kick_that_passes_and_is_stopped_topples():
    events = Bout(PROFESSIONAL, CAPABLE).trials("kick", "defend")
    assert share(events, "damage") == near(beats(15 - 2, 11 + 1))
    assert share(events, "toppled") == near(passes(15 - 2) - beats(15 - 2, 11 + 1))


def test_instant_stand_is_a_test_of_martial_arts():
    flooring = {("Mei", "attack"): [2], ("Mei", "damage"): [10]}
    events = Bout(CAPABLE, CAPABLE).trials("punch", fixed=flooring)
    assert share(events, "floored") == 1
    assert share(events, "sprang-up") == near(passes(11))
