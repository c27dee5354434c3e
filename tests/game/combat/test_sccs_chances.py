"""The dice of SCCS, and what `odds` says of them, agree with figures worked out here.

Each line-up gives its dice and target numbers by hand, from docs/players/sccs.md. Mei has Strength
4,
Body 3, skill 4 and a Combat Pool of 4. Thug has Strength 3, Body 4, skill 4 and a pool of 2.
Neither can have a second pass, and Initiative is fixed so that the attack in question is first.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from math import comb, sqrt

import pytest

from game.combat.registry import rule_set
from game.dice import Dice
from game.scenarios.schema import WrittenFighter

TRIALS = 300
STANDARD_ERRORS = 3.5
BOXES = (0, 1, 3, 6, 10)
LIGHT, MODERATE, DEADLY = 1, 2, 4

RULES = rule_set("sccs")
STATS = {
    "Mei": {"strength": 6, "coordination": 6, "health": 5, "intellect": 3},
    "Thug": {"strength": 5, "coordination": 3, "health": 6, "intellect": 1},
}
FIRST = {
    "Mei": {("Mei", "initiative"): [6], ("Thug", "initiative"): [1]},
    "Thug": {("Mei", "initiative"): [1], ("Thug", "initiative"): [6]},
}
# An opening round: each one's order, and the attack dice of whoever needs them.
EVADING = ("wait", "evade", {})
HOLDING = ("grab", "wait", {("Mei", "attack"): [5] * 6})
HELD = ("wait", "grab", {("Thug", "attack"): [5] * 5})


def die(target):
    """Only a 6 goes on, and then the next die must make up the rest."""
    return Fraction(min(6, 7 - target), 6) if target <= 6 else die(target - 6) / 6


def pool(dice, target):
    p = die(max(2, target))
    return {n: comb(dice, n) * p**n * (1 - p) ** (dice - n) for n in range(dice + 1)}


def either(chance, one, other):
    return {n: chance * one[n] + (1 - chance) * other[n] for n in one}


def added(one, other):
    sums = range(max(one) + max(other) + 1)
    return {total: sum(p * other.get(total - n, 0) for n, p in one.items()) for total in sums}


def wins(mine, theirs, cost=0):
    """The chance of each count left after `cost`. With no success at all, nothing is won."""
    return [
        (hits - stops - cost, p * q)
        for hits, p in mine.items()
        for stops, q in theirs.items()
        if hits and hits - stops >= cost
    ]


def chance(outcomes):
    return sum(p for _, p in outcomes)


def boxes(outcomes, level, body):
    """The chance of each wound, when the manoeuvre works."""
    return [
        (BOXES[max(0, min(DEADLY, level + left // 2) - soaked // 2)], p * q / chance(outcomes))
        for left, p in outcomes
        for soaked, q in body.items()
    ]


def mean(outcomes, power=1):
    return sum(value**power * p for value, p in outcomes)


def after_a_fall(power):
    """Thug's Body, once his one die of Athletics has taken a point off Power or failed to."""
    return either(die(4), pool(4, power - 1), pool(4, power))


@dataclass
class LineUp:
    """`shows` is the event by which it has worked. Mei and Thug have these extras on the sheet."""

    order: str
    outcomes: list
    level: int = 0
    body: dict = field(default_factory=dict)
    shows: dict = field(default_factory=lambda: {"event": "attack", "who": "Mei", "result": "hit"})
    opening: tuple = ()
    mei: dict = field(default_factory=dict)
    thug: dict = field(default_factory=dict)

    def begin(self):
        sheets = [
            {"name": name, "side": name, "stats": STATS[name], "skills": {"brawling": "capable"}}
            | extras
            for name, extras in (("Mei", self.mei), ("Thug", self.thug))
        ]
        fight = RULES.begin(
            [WrittenFighter.model_validate(one).entrant(RULES.book) for one in sheets]
        )
        if self.opening:
            mine, theirs, rolls = self.opening
            dice = Dice(0, 1, FIRST["Mei"] | rolls)
            fight, _ = RULES.resolve(fight, orders(fight, mine, theirs), dice)
        return fight

    def shown(self):
        fight = self.begin()
        order = RULES.parse(fight, "Mei", self.order)
        _, moves = RULES.odds(fight, "Mei")
        (move,) = (one for one in moves if one.order == str(order))
        return move

    def rounds(self, first):
        """Thug attacks, as `odds` supposes, unless he is held."""
        fight = self.begin()
        given = orders(fight, self.order, "escape" if self.opening is HOLDING else "attack")
        for seed in range(TRIALS):
            yield RULES.resolve(fight, given, Dice(seed, fight.round, FIRST[first]))[1]


def orders(fight, mine, theirs):
    return {"Mei": RULES.parse(fight, "Mei", mine), "Thug": RULES.parse(fight, "Thug", theirs)}


def matching(events, pattern):
    return [event for event in events if pattern.items() <= event.items()]


def assert_near(samples, outcomes):
    error = sqrt((mean(outcomes, 2) - mean(outcomes) ** 2) / len(samples))
    assert abs(sum(samples) / len(samples) - mean(outcomes)) <= STANDARD_ERRORS * error


def stopped(theirs, mine):
    return [(0, 1 - chance(wins(theirs, mine)))]


BLOCK, ESCAPE, THUGS_ATTACK = pool(5, 4), pool(6, 4), pool(5, 4)
OFFENCES = {
    "attack against block": LineUp("attack", wins(pool(6, 4), BLOCK), MODERATE, pool(4, 4)),
    "attack against evade": LineUp(
        "attack", wins(pool(6, 4), pool(5, 6)), MODERATE, pool(4, 4), opening=EVADING
    ),
    "whole pool, against riot gear": LineUp(
        "attack with pool 4",
        wins(pool(8, 4), pool(5, 3)),
        MODERATE,
        pool(4, 2),
        thug={"wears": "riot gear"},
    ),
    "Power bought against a staff, at 8": LineUp(
        "attack with power 1",
        wins(pool(6, 8), pool(5, 6)),
        MODERATE,
        pool(4, 5),
        opening=EVADING,
        thug={"wields": "staff"},
    ),
    "counterstrike for 3": LineUp(
        "attack with counterstrike",
        wins(pool(6, 4), pool(5, 6), cost=3),
        shows={"event": "attack", "who": "Mei", "paid": {"counterstrike": 3}},
        opening=EVADING,
    ),
    "grab for 2": LineUp("grab", wins(pool(6, 5), BLOCK, cost=2)),
    "feint for 2, undefended": LineUp("feint", wins(pool(6, 3), pool(0, 4), cost=2)),
    "throw against escape": LineUp(
        "throw", wins(pool(6, 4), ESCAPE), LIGHT, after_a_fall(3), opening=HOLDING
    ),
    "attack after a Kippup or from the floor": LineUp(
        "attack",
        wins(pool(6, 4), either(pool(3, 6)[0], pool(5, 3), BLOCK)),
        mei={"skills": {"brawling": "capable", "acrobatics": "familiar"}, "conditions": ["prone"]},
    ),
}
DEFENCES = {
    "evade": LineUp("evade", stopped(THUGS_ATTACK, pool(8, 6))),
    "block with retreat": LineUp("block with retreat", stopped(THUGS_ATTACK, pool(8, 3))),
    "full defense": LineUp("full defense", stopped(THUGS_ATTACK, added(pool(8, 4), pool(4, 6)))),
}
ANSWERS = {
    "block and grab for 4": LineUp(
        "block with block and grab",
        wins(pool(8, 4), THUGS_ATTACK, cost=4),
        shows={"event": "held", "who": "Mei"},
    ),
    "escape, which must win outright": LineUp(
        "escape",
        wins(pool(8, 4), pool(5, 3), cost=1),
        shows={"event": "escaped", "who": "Mei"},
        opening=HELD,
    ),
}


def each(line_ups):
    return pytest.mark.parametrize("line_up", line_ups.values(), ids=line_ups)


def as_coin(line_up):
    return [(1, chance(line_up.outcomes))]


def test_the_sums_here_agree_with_known_figures():
    assert [die(target) * 36 for target in (2, 4, 6, 7, 8, 12)] == [30, 18, 6, 6, 5, 1]
    assert chance(wins(pool(1, 4), pool(1, 4))) == Fraction(1, 2)
    assert chance(wins(pool(2, 5), pool(1, 4), cost=2)) == Fraction(1, 18)


@each(OFFENCES | DEFENCES | ANSWERS)
def test_odds_shows_the_exact_figures(line_up):
    move = line_up.shown()
    assert move.chance == pytest.approx(float(chance(line_up.outcomes)))
    if line_up.level:
        wounds = boxes(line_up.outcomes, line_up.level, line_up.body)
        assert move.damage == pytest.approx(float(mean(wounds)))


@each(OFFENCES)
def test_a_manoeuvre_works_and_wounds_as_often_as_it_should(line_up):
    rounds = list(line_up.rounds(first="Mei"))
    assert_near([len(matching(one, line_up.shows)) for one in rounds], as_coin(line_up))
    if line_up.level:
        blows = [blow for one in rounds for blow in matching(one, {"event": "damage", "by": "Mei"})]
        wounds = boxes(line_up.outcomes, line_up.level, line_up.body)
        assert_near([blow["amount"] for blow in blows], wounds)


@each(DEFENCES)
def test_a_defence_keeps_a_blow_off_as_often_as_it_should(line_up):
    blow = {"event": "attack", "who": "Thug", "result": "hit"}
    assert_near([not matching(one, blow) for one in line_up.rounds(first="Thug")], as_coin(line_up))


@each(ANSWERS)
def test_a_defender_wins_by_enough_as_often_as_they_should(line_up):
    rounds = line_up.rounds(first="Thug")
    assert_near([len(matching(one, line_up.shows)) for one in rounds], as_coin(line_up))


def test_odds_gives_no_chance_to_a_manoeuvre_that_a_counterstrike_will_stop():
    rolls = {("Thug", "attack"): [4, 4, 4, 2, 2], ("Mei", "body"): [6] * 3}
    line_up = LineUp("attack", [], opening=("wait", "attack with counterstrike", rolls))
    assert line_up.shown().chance == 0
