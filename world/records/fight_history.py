"""Reading a stored fight back. Nothing is played again: the events are those that were stored."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from game.combat.protocol import Event, FighterView, FightView
from game.scenarios.schema import WrittenFighter
from game.text.reading_styles import IN_FULL, ReadingMode
from game.text.views import Line
from world.records import fights
from world.records.models import FightRecord, FightStep, Participant

if TYPE_CHECKING:
    from django.db.models import QuerySet


class StoredFight:
    """A fight as one reader sees it. `reader` is their name in it, or None for an onlooker."""

    def __init__(self, record: FightRecord, reader: str | None) -> None:
        self.record, self.reader = record, reader
        self.number: int = record.pk
        self.rules = fights.rules_of(record)
        self._latest = self.rules.load(record.state)
        self.view: FightView = self.rules.view(self._latest)
        self.rounds = self.view.round - 1

    def events(self, round: int) -> list[Event]:
        return list(self._played.values_list("events", flat=True)[round - 1])

    def story(
        self, first: int, most: int, mode: ReadingMode = IN_FULL
    ) -> Iterator[tuple[int | None, list[Line]]]:
        """Yield each step of `most` rounds: its round (None for a coming or going) and lines."""
        steps, ends = self.record.steps.all(), self._played.values_list("pk", flat=True)
        last = steps.values_list("pk", flat=True).last()
        round = first - 1
        if round:
            steps = steps.filter(pk__gt=ends[round - 1])
        if round + most < self.rounds:
            steps = steps.filter(pk__lte=ends[round + most - 1])
        for step in steps:
            is_round = "orders" in step.inputs
            round += is_round
            fight = self._latest if step.pk == last else self._under_way
            lines = self.rules.narration.story(fight, step.events).told(self.reader, mode)
            yield round if is_round else None, lines

    def standings(self) -> Iterator[list[FighterView]]:
        """Yield the fighters at the start and after each step, without any yet to come in."""
        fight = self._under_way
        here = {one["name"] for one in self.record.fighters if one.get("role") != "reserve"}
        steps: list[list[Event]] = [[], *self.record.steps.values_list("events", flat=True)]
        for events in steps:
            fight = self.rules.narration.retrace(fight, events)
            here |= {event["who"] for event in events}
            yield [one for one in self.rules.view(fight).fighters.values() if one.name in here]

    @property
    def _played(self) -> QuerySet[FightStep]:
        return self.record.steps.filter(inputs__has_key="orders")

    @cached_property
    def _under_way(self) -> object:
        """A state with everyone on their feet, for telling all but the last step.

        Only the last state is stored, and an ending is told differently.
        """
        joins = self.record.steps.filter(inputs__has_key="joins").values_list("inputs", flat=True)
        cast = [*self.record.fighters, *(one for inputs in joins for one in inputs["joins"])]
        # Whoever came back is taken as they first were, or a side might be left empty.
        firsts = {one["name"]: one for one in reversed(cast)}.values()
        book = self.rules.book
        return self.rules.begin([WrittenFighter.model_validate(x).entrant(book) for x in firsts])


def count(character_id: int) -> int:
    """Return how many stored fights a character was in."""
    return int(Participant.objects.filter(character_id=character_id).count())


def latest(character_id: int, most: int, skip: int = 0) -> list[StoredFight]:
    """Return a character's fights, the latest first."""
    parts = Participant.objects.filter(character_id=character_id).order_by("-fight_id")
    page = parts.select_related("fight")[skip : skip + most]
    return [StoredFight(part.fight, part.name) for part in page]


def find(number: int, character_id: int) -> StoredFight | None:
    """Return a fight as this character sees it, as an onlooker if they were not in it."""
    record = FightRecord.objects.filter(pk=number).first()
    if not record:
        return None
    names = record.participants.filter(character_id=character_id).values_list("name", flat=True)
    return StoredFight(record, names.first())
