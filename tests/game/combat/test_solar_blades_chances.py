"""The dice of Solar Blades, and its `odds`, against chances found by counting faces."""

from math import sqrt
from statistics import fmean, stdev

import pytest

from game.combat.arena import Arena
from game.combat.registry import rule_set
from game.dice import Dice
from game.scenarios.schema import WrittenFighter

TRIALS, STANDARD_ERRORS = 1000, 4
STATS = {"strength": 5, "coordination": 7, "health": 5, "intellect": 5}
PHYSIQUE, AGILITY = 11, 13
NPC = {"npc": True}
# Level 3, or 3 Hit Dice.
CAPABLE = {"skills": {"martial arts": "capable"}}
PRONE = {"conditions": ["prone"]}
MISS, HIT, CRITICAL = range(3)


def under(score, difficulty=0):
    """What each face of the d20 comes to, for a character."""
    return [
        CRITICAL if face == score else HIT if difficulty < face < score else MISS
        for face in range(1, 21)
    ]


def over(score, bonus=0):
    """Likewise for a foe."""
    return [MISS, *(HIT if face + bonus > score else MISS for face in range(2, 20)), CRITICAL]


def two_dice(keep, faces):
    return [keep(first, second) for first in faces for second in faces]


def chance(faces):
    return fmean(face != MISS for face in faces)


def mean_damage(faces, damage, level):
    return fmean(
        max(damage) + level if face == CRITICAL else fmean(damage) for face in faces if face != MISS
    )


class Bout:
    def __init__(self, mine, theirs, apart="point blank"):
        self.rules = rule_set("solar-blades")
        entrants = [
            WrittenFighter(name=name, side=name, stats=STATS, **more).entrant(self.rules.book)
            for name, more in (("Kaylia", mine), ("Vex", theirs))
        ]
        self.fight = self.rules.begin(entrants, Arena(range=apart))

    def play(self, order, seed, fixed=None):
        """Kaylia goes first."""
        first = {("Kaylia", "initiative"): [20], ("Vex", "initiative"): [1]}
        dice = Dice(seed, self.fight.round, first | (fixed or {}))
        orders = {"Kaylia": self.rules.parse(self.fight, "Kaylia", order)}
        return self.rules.resolve(self.fight, orders, dice)

    def trials(self, order, kind):
        """The events of that kind, in so many tries at the same round."""
        rounds = (self.play(order, seed)[1] for seed in range(TRIALS))
        return [event for events in rounds for event in events if event["event"] == kind]

    def shown(self, name, word):
        return next(move for move in self.rules.odds(self.fight, name)[1] if move.word == word)


def near(exact):
    return pytest.approx(exact, abs=STANDARD_ERRORS * sqrt(exact * (1 - exact) / TRIALS))


D3, D6, D6_PLUS_1 = range(1, 4), range(1, 7), range(2, 8)
BLOWS = {
    "no difficulty": (({}, NPC), "punch", under(AGILITY), D3, 1),
    "powerful opponent": (({"wields": "sword"}, NPC | CAPABLE), "swing", under(PHYSIQUE, 2), D6, 1),
    "weaker foe": (({"wields": "staff"} | CAPABLE, NPC), "swing", under(PHYSIQUE), D6_PLUS_1, 3),
    "foe over agility": ((NPC | CAPABLE, {}), "punch", over(AGILITY, 2), D3, 3),
    "negative die": (
        ({"wields": "handgun"}, NPC | CAPABLE, "very long"),
        "shoot",
        two_dice(min, under(AGILITY, 2)),
        D6,
        1,
    ),
    "positive die after standing": ((PRONE, PRONE), "punch", two_dice(max, under(AGILITY)), D3, 1),
}
# The line-up, the attack, and the roll to resist or escape.
GRAPPLES = {
    "of a foe": (({}, NPC | CAPABLE), under(AGILITY, 2), over(PHYSIQUE, 2)),
    "by a foe": ((NPC | CAPABLE, {}), over(AGILITY, 2), under(PHYSIQUE, 2)),
}
each_grapple = pytest.mark.parametrize(
    ("lineup", "attack", "resistance"), GRAPPLES.values(), ids=GRAPPLES
)


@pytest.mark.parametrize(("lineup", "order", "faces", "damage", "level"), BLOWS.values(), ids=BLOWS)
def test_a_blow_lands_as_often_and_as_hard_as_its_faces_say(lineup, order, faces, damage, level):
    bout, mean = Bout(*lineup), mean_damage(faces, damage, level)
    amounts = [event["amount"] for event in bout.trials(order, "damage")]
    error = stdev(amounts) / sqrt(len(amounts))
    assert len(amounts) / TRIALS == near(chance(faces))
    assert fmean(amounts) == pytest.approx(mean, abs=STANDARD_ERRORS * error)
    shown = bout.shown("Kaylia", order)
    assert (shown.chance, shown.damage) == pytest.approx((chance(faces), mean))


@each_grapple
def test_a_grapple_must_hit_and_not_be_resisted(lineup, attack, resistance):
    bout, exact = Bout(*lineup), chance(attack) * (1 - chance(resistance))
    assert len(bout.trials("grapple", "immobilised")) / TRIALS == near(exact)
    assert bout.shown("Kaylia", "grapple").chance == pytest.approx(exact)


@each_grapple
def test_breaking_away_is_as_likely_as_resisting(lineup, attack, resistance):
    bout = Bout(*lineup)
    held = {
        ("Kaylia", "attack"): [attack.index(HIT) + 1],
        ("Vex", "resist"): [resistance.index(MISS) + 1],
    }
    bout.fight, _ = bout.play("grapple", 0, held)
    assert len(bout.trials("wait", "escaped")) / TRIALS == near(chance(resistance))
    assert bout.shown("Vex", "escape").chance == pytest.approx(chance(resistance))
