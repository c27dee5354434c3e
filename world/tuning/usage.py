"""What happens in real fights: those on the street, and bouts."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from django.apps import apps
from django.conf import settings
from django.db.models import Exists, OuterRef

from game.combat.registry import DEFAULT
from game.scenarios.simulate import Tally, count_blows
from game.text.english import called, listed
from world.records import fights
from world.records.models import FightRecord, FightStep, Participant
from world.records.models.core import THING
from world.tuning.preview import Lineup

if TYPE_CHECKING:
    from django.db.models import QuerySet


ANGELS, NPCS = "Angels", "NPCs"
REAL = ("street", "bout", "prize")
MOST_COUNTED, TO_A_PAGE = 2000, 20
MOST_RERUN = 12
# How far back to look for line-ups that are not all the same one.
MOST_SEARCHED = 100


@dataclass(frozen=True, slots=True)
class Use:
    """What usage is counted by: the Angels or the NPCs, a technique, and a rule book."""

    who: str
    technique: str
    book_id: int


@dataclass
class Usage:
    """Counts of how each technique has done in real fights.

    A defence counts as used when it stops a blow. `fights` counts each user once a fight.
    """

    ruleset: str = DEFAULT
    total: int = 0
    uses: Counter[Use] = field(default_factory=Counter)
    hits: Counter[Use] = field(default_factory=Counter)
    damage: Counter[Use] = field(default_factory=Counter)
    fights: Counter[Use] = field(default_factory=Counter)
    wins: Counter[Use] = field(default_factory=Counter)

    def counting(self) -> Iterator[None]:
        """Count the latest fights, a step at a time."""
        earlier = latest = _real().filter(ruleset=self.ruleset)
        while page := list(earlier[: min(TO_A_PAGE, MOST_COUNTED - self.total)]):
            for record in page:
                yield from self._count(record)
            earlier = latest.filter(pk__lt=page[-1].pk)

    def _count(self, record: FightRecord) -> Iterator[None]:
        rules, tally = fights.rules_of(record), Tally()
        view = rules.view(rules.load(record.state))
        players = set(record.participants.values_list("name", flat=True))
        names = {name: name for name in view.fighters}
        for events in FightStep.objects.filter(fight=record).values_list("events", flat=True):
            count_blows(tally, events, names)
            for block in (one for one in events if one.get("result") == "blocked"):
                if defence := block.get("defence"):
                    tally.attacks[block["against"], defence] += 1
                    tally.hits[block["against"], defence] += 1
            yield
        beaten = {one.side for one in view.fighters.values() if one.status.beaten}
        winners = {side for side in view.sides if beaten - {side}}
        self.total += 1
        for (name, key), count in tally.attacks.items():
            use = Use(ANGELS if name in players else NPCS, key, record.book_id)
            self.uses[use] += count
            self.hits[use] += tally.hits[name, key]
            self.damage[use] += tally.damage[name, key]
            self.fights[use] += 1
            self.wins[use] += view.fighters[name].side in winners


def recent(count: int) -> list[Lineup]:
    """Return the line-ups of the latest real fights, with no two alike."""
    found: dict[str, Lineup] = {}
    for record in _real().defer("state")[:MOST_SEARCHED]:
        players = set(record.participants.values_list("name", flat=True))
        sides = defaultdict[str, list[str]](list)
        for one in sorted(record.fighters, key=lambda one: one["name"] not in players):
            sides[one["side"]].append(called(one["name"]))
        billing = " against ".join(map(listed, sides.values()))
        if billing not in found and len(record.fighters) <= MOST_RERUN:
            heading, side = f"Fight {record.pk}: {billing}", next(iter(sides))
            casts = [record.fighters] * 2
            found[billing] = Lineup(heading, casts, record.setting, side, ruleset=record.ruleset)
        if len(found) == count:
            break
    return list(found.values())


def _real() -> QuerySet[FightRecord]:
    """Return the finished fights that had an Angel in them, latest first. A playtest has none."""
    # Not a join, which SQLite would begin by going through every Angel.
    angel = apps.get_model(THING).objects.filter(
        pk=OuterRef("character"), db_typeclass_path=settings.BASE_CHARACTER_TYPECLASS
    )
    angels = Participant.objects.filter(Exists(angel), fight=OuterRef("pk"))
    return FightRecord.objects.filter(Exists(angels), stakes__in=REAL, over=True).order_by("-pk")
