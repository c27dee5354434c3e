"""The Angels, opponents and ways of playing that the benchmark sets against each other."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.character.policies import Policies
from game.character.sheet import Vitals
from game.combat.arena import OPEN_GROUND, Arena
from game.combat.protocol import AnyRuleSet, Entrant
from game.combat.registry import rule_set
from game.rulebook import shipped
from game.scenarios.simulate import Matchup
from game.text.matching import spoken
from world.areas.npc_schema import roster
from world.characters.pregens import ready_made

BOOK = shipped()
PEOPLE = roster()
ANGELS = {str(angel.style): angel for angel in ready_made()[:3]}
SIDE = "angels"
ACROSS_THE_ROOM = Arena.model_validate({"range": "medium", "cover": "full"})

type Play = str | Mapping[str, Any]


@dataclass(frozen=True)
class Opponent:
    people: Sequence[str]
    arena: Arena = OPEN_GROUND
    leader: str | None = None


BOSS, CROWD, GUNMAN = "deacon", "three underlings", "gunman"
PUSHOVERS = ("mugger", "thug", "lookout", "fence")
OPPONENTS = {
    **{key: Opponent([key]) for key in PUSHOVERS},
    CROWD: Opponent(["mugger", "thug", "lookout"]),
    "minder and fence": Opponent(["fence", "minder"], leader="fence"),
    **{key: Opponent([key]) for key in ("enforcer", "bruiser", "cutter")},
    GUNMAN: Opponent([GUNMAN], ACROSS_THE_ROOM),
    **{key: Opponent([key]) for key in ("boxer", "dancer", "wrestler", BOSS)},
}


def attacks(style: str, against: Opponent) -> list[str]:
    """Every attack of a style that can open this fight."""
    sheet = ANGELS[style].sheet(BOOK)
    return [
        spoken(key)
        for key, one in BOOK.techniques.items()
        if one.attacks and one.learnt and sheet.knows(BOOK, key) and "standing" in one.stances
        if one.targets.least <= len(against.people)
    ]


def moves(style: str, against: Opponent) -> list[str]:
    armed = any(PEOPLE[key].wields or PEOPLE[key].carries for key in against.people)
    return [*attacks(style, against), "counter", *["wrest", "knock away"] * armed]


def by_habit(*habits: Mapping[str, Any]) -> Play:
    """These habits or else a plain attack, with the choice of foe and the footwork of `auto`."""
    return BOOK.tactics["auto"].model_dump(mode="json") | {"plain": True, "habits": habits}


def repeating(order: str) -> Play:
    """One order whenever it can be given. A lock is leant on, as nobody would waste one."""
    return by_habit(*[{"do": "pressure"}] * (order == "locks and bars"), {"do": order})


def reading(*habits: Mapping[str, Any], without: Collection[str] = ()) -> Play:
    """The `reader`, with these habits first, and none of its own for the tells `without`."""
    reader = BOOK.tactics["reader"].model_dump(mode="json")
    kept = [habit for habit in reader["habits"] if set(without).isdisjoint(habit["foe-is"])]
    return reader | {"habits": [*habits, *kept]}


def matchup(style: str, play: Play, against: Opponent, seed: int, hidden: bool = False) -> Matchup:
    own = BOOK.tactics[play].model_dump(mode="json") if isinstance(play, str) else play
    sheet = ANGELS[style].sheet(BOOK)
    vitals, conditions = Vitals.fresh(BOOK, sheet), ("hidden",) * hidden
    angel = Entrant("Angel", SIDE, sheet, vitals, tactics="trial", conditions=conditions)
    gang = [_criminal(key, place, against) for place, key in enumerate(against.people)]
    return Matchup(_rules(json.dumps(own)), [angel, *gang], against.arena, seed=seed)


def against_thugs(number: int, count: int) -> Matchup:
    """A ready-made Angel as a new player has them, on `auto`."""
    angel, thugs = ready_made()[number], Opponent(["thug"] * count)
    sheet, manoeuvring = angel.sheet(BOOK), Policies(manoeuvre=True)
    me = Entrant(
        "Angel", SIDE, sheet, Vitals.fresh(BOOK, sheet), gear=angel.gear(BOOK), policies=manoeuvring
    )
    gang = [_criminal(key, place, thugs) for place, key in enumerate(thugs.people)]
    return Matchup(rule_set(), [me, *gang], seed=count)


@cache
def _rules(tactics: str) -> AnyRuleSet:
    return rule_set(book=BOOK.changed({"tactics.trial": json.loads(tactics)}))


def _criminal(key: str, place: int, among: Opponent) -> Entrant:
    person = PEOPLE[key]
    sheet = person.sheet(BOOK)
    return Entrant(
        f"{person.name} {place + 1}" if among.people.count(key) > 1 else person.name,
        "gang",
        sheet,
        Vitals.fresh(BOOK, sheet),
        tactics=person.tactics,
        gear=person.gear(BOOK),
        policies=person.policies,
        role="leader" if key == among.leader else None,
    )
