"""Fighters and short fights for the tests of the rules."""

import re
from dataclasses import replace

from game.character.gear import Gear, Thing
from game.character.sheet import Vitals, WrittenSheet
from game.combat.arena import Arena
from game.combat.protocol import Entrant
from game.combat.registry import rule_set
from game.dice import Dice
from game.text.views import Line

RULES = rule_set()
BOOK = RULES.book
PURPOSES = RULES.rolls()
# Slips that only a wrongly filled slot could make.
SLIPS = re.compile(
    r"[{}]|  | [,.]|\.\.|\byou's|\bthe the\b|\b[Yy]ou (is|has|does|goes)\b|\ba [aeiou]"
    r"|(^|[.!] )[a-z]|\b(he|she) (are|have|do|go)\b",
    re.MULTILINE,
)


def sheet(skills=None, stats=(5, 7, 5), **rest):
    named = dict(zip(("strength", "coordination", "health"), stats, strict=True), intellect=5)
    return WrittenSheet.model_validate({"stats": named, "skills": skills or {}, **rest}).sheet(BOOK)


def entrant(name, side, stats, skills, style=None, hp=None, also=None, traits=(), **rest):
    """`also` holds further skills."""
    made = sheet(skills | (also or {}), stats, style=style, traits=traits)
    vitals = Vitals.fresh(BOOK, made)
    return Entrant(name, side, made, replace(vitals, hp=hp or vitals.hp), **rest)


def gear(wields="", carries="", wears=""):
    return Gear(*(tuple(map(Thing, kinds.split())) for kinds in (wields, wears, carries)))


def angel(style="hard", name="Mei", side="angels", **rest):
    """Skill Rating 15, 20 Hit Points, Max Damage 6."""
    rest.setdefault("pronouns", "she")
    return entrant(name, side, (5, 7, 5), {"martial arts": "professional"}, style, **rest)


def thug(name="thug", side="gang", **rest):
    """Skill Rating 11, 26 Hit Points, Max Damage 6."""
    rest.setdefault("pronouns", "he")
    return entrant(name, side, (7, 5, 5), {"brawling": "capable"}, **rest)


def begin(*entrants, floor="", **room):
    return RULES.begin(entrants, Arena.model_validate(room), tuple(map(Thing, floor.split())))


def play(fight, orders, rolls=None, seed=0, rules=RULES):
    """One round. `rolls` is by fighter and purpose, as in a scenario."""
    fixed = {
        (name, purpose): totals if isinstance(totals, list) else [totals]
        for name, mine in (rolls or {}).items()
        for purpose, totals in mine.items()
    }
    assert all(name in fight.fighters and purpose in PURPOSES for name, purpose in fixed)
    parsed = {name: rules.parse(fight, name, text) for name, text in orders.items()}
    return rules.resolve(fight, parsed, Dice(seed, fight.round, fixed))


def holding(move, *entrants):
    """A fight in which the first entrant has put the second in a hold."""
    holder, captive = (one.name for one in entrants[:2])
    rolls = {holder: {"attack": 2}, captive: {"defense": 20}}
    fight, _ = play(begin(*entrants), {holder: f"{move} {captive}"}, rolls)
    assert fight[captive].held
    return fight


def rounds(entrants, seed):
    """The fight after each round under tactics, with that round's events."""
    fight = RULES.begin(entrants)
    while not (view := RULES.view(fight)).over:
        assert view.round < 300, "the fight does not end"
        dice = Dice(seed, view.round)
        orders = {one.name: RULES.choose(fight, one.name, dice) for one in view.active}
        fight, events = RULES.resolve(fight, orders, dice)
        yield fight, events


def text(view):
    """A view as plain lines, with a colon between the cells of a row."""
    lines = []
    for block in view:
        lines += [block.text] if isinstance(block, Line) else map(": ".join, block.rows)
    return "\n".join(lines)
