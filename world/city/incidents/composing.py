"""Putting an incident together for one Angel, from whatever they have met least."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from game.rulebook.sections.city import Patrol
from world.areas.incident_schema import Complication, Incident, Victim
from world.areas.live import daylight
from world.areas.schema import Area
from world.city import sentences
from world.city.incidents import catalogue, memories
from world.city.incidents.cast import Help, Player, cast
from world.city.incidents.catalogue import FIRST, kinds
from world.city.incidents.memories import Memory
from world.city.incidents.script import RUNNER, Friend, Script, takes, twisted
from world.city.war import holders
from world.records import fights
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

# For so many of an Angel's incidents, it is stored which complication and victim each had.
PAIRS_KEPT = 100


def compose(angel: Character, area: Area, rooms: Sequence[Room]) -> tuple[Room, Script] | None:
    """Return a new incident and which of `rooms` it is for, or None if nothing can happen in any.

    The nearest room comes first. Nothing is stored until the incident begins.
    """
    memory = memories.of(angel.id)
    composer = Composer(
        memory,
        Random(fights.new_seed()),
        live_rules().book.patrol,
        # Or one who always stood by would bring their crew a newcomer's calls for ever.
        angel.body.state.career.rescues + memory.times(memories.STOOD_BY),
        "night" if daylight.is_night() else "day",
        {**catalogue.complications(), **area.complications},
        partial(sentences.is_inside, angel.id),
    )
    keys = [f"room/{one.placement.area}/{one.placement.key}" for one in rooms]
    venues, used = [one.place.venues for one in rooms], list(map(memory.times, keys))
    if not (found := composer.situation(kinds(area), venues, used)):
        return None
    key, room = found[0], rooms[found[1]]
    gang = str(holders.gang_at(room) or area.district.gang)
    script = composer.script(key, kinds(area)[key], room.place.venues, gang)
    return room, replace(script, met=(*script.met, keys[found[1]]))


@dataclass(frozen=True, slots=True)
class Composer:
    """The choices that make one incident, for an Angel with this memory and so many rescues."""

    memory: Memory
    random: Random
    rules: Patrol
    rescues: int
    hour: str
    complications: Mapping[str, Complication]
    # Whether the Angel has put someone of this name away, who is not yet out.
    is_inside: Callable[[str], bool] = lambda name: False

    @property
    def is_gentle(self) -> bool:
        return self.rescues < self.rules.gentle_incidents

    def situation(
        self,
        among: Mapping[str, Incident],
        rooms: Sequence[Sequence[str]],
        used: Sequence[int] = (),
    ) -> tuple[str, int] | None:
        """Return the key of a situation, and the index of the least `used` room that suits it."""
        fitting = {
            key: places
            for key, kind in among.items()
            if kind.hours in ("any", self.hour)
            if (
                places := [
                    at for at, its in enumerate(rooms) if not set(kind.venues).isdisjoint(its)
                ]
            )
        }
        if FIRST in fitting and not self.rescues:
            return FIRST, fitting[FIRST][0]
        if not fitting:
            return None
        small = [key for key in fitting if self.is_gentle and among[key].criminals[0] < 2]
        key = self._least(small or fitting, lambda key: self.memory.times(f"situation/{key}"))
        return key, self._least(fitting[key], lambda at: used[at] if used else 0)

    def script(self, key: str, kind: Incident, venues: Sequence[str], gang: str) -> Script:
        """Return a situation with a complication and a cast."""
        if self.is_gentle and kind.objective == RUNNER:
            # Plain `attack` would let the runner go, and halve a newcomer's pay.
            kind = kind.model_copy(update={"objective": None})
        script, met = Script(kind), [f"situation/{key}"]
        if chosen := self._complication(key, kind, venues):
            one = self.complications[chosen]
            script = Script(twisted(kind, one.twist), one)
            met.append(f"complication/{chosen}")
        pair = f"pair/{key}/{chosen}"
        victim = self._victim(kind.victim, pair)
        if self.memory.total("situation") < PAIRS_KEPT:
            met += [pair, *([f"{pair}/{victim.name}"] if victim else [])]
        crook, grudge = self._crook(gang) if kind.criminals[1] else (None, "")
        met += [f"part/{one.name}" for one in (victim, crook) if one]
        return replace(
            script,
            victim=victim,
            crook=crook,
            grudge=grudge,
            friend=self._friend(script, victim),
            met=tuple(met),
            is_first=key == FIRST and not self.rescues,
            is_gentle=self.is_gentle,
        )

    def _complication(self, key: str, kind: Incident, venues: Sequence[str]) -> str | None:
        """Return one that fits. A gentle incident has one only for want of a second beat."""
        if self.is_gentle and kind.beat:
            return None
        fitting = [
            name
            for name, one in self.complications.items()
            if one.hours in ("any", self.hour) and not (self.is_gentle and one.twist)
            if not (one.venues and set(one.venues).isdisjoint(venues)) and suits(one, kind)
            if not (kind.victim.animal and "$victim" in one.model_dump_json().lower())
        ]

        def met(name: str) -> int:
            times = self.memory.times
            return times(f"pair/{key}/{name}") * PAIRS_KEPT + times(f"complication/{name}")

        return self._least(fitting, met) if fitting else None

    def _victim(self, part: Victim, pair: str) -> Player | None:
        """Return who plays the victim, unless the part has a name of its own.

        It is not someone who has played it with the same complication, if that can be helped.
        """
        if not part.name[0].islower():
            return None
        alike = [one for one in cast().people if one.pronouns == part.pronouns]
        among: Sequence[Player] = [one for one in alike if one.age == part.age] or alike
        if part.animal:
            among = [Player(name=name) for name in cast().animals]
        new = [one for one in among if not self.memory.times(f"{pair}/{one.name}")]
        return self._freshest(new or among)

    def _crook(self, gang: str) -> tuple[Player, str]:
        """Return the ringleader, and where they got away from this Angel, if they have."""
        loose = self.memory.at_large(gang)
        if back := self._returning(cast().crooks, loose, self.rules.grudge_chance):
            return back, loose[back.name]
        strangers = [one for one in cast().crooks if one.name not in loose]
        among = list(strangers or cast().crooks)
        self.random.shuffle(among)
        among.sort(key=lambda one: self.memory.times(f"part/{one.name}"))
        return next((one for one in among if not self.is_inside(one.first_name)), among[0]), ""

    def _friend(self, script: Script, victim: Player | None) -> Friend | None:
        friends, others = self.memory.friends, (one for one in cast().people if one is not victim)
        if not (person := self._returning(others, friends, self.rules.friend_chance)):
            return None
        helps: list[Help] = ["way", "clue"]
        if script.kind.criminals[1] and all(one.stake != "surprise" for one in script.beats):
            helps.append("warning")
        return Friend(person, friends[person.name], self.random.choice(helps))

    def _returning[T: Player](
        self, among: Iterable[T], known: Mapping[str, str], chance: float
    ) -> T | None:
        found = [one for one in among if one.name in known]
        is_back = found and not self.is_gentle and self.random.random() < chance
        return self.random.choice(found) if is_back else None

    def _freshest(self, among: Iterable[Player]) -> Player:
        return self._least(among, lambda one: self.memory.times(f"part/{one.name}"))

    def _least[T](self, among: Iterable[T], times: Callable[[T], int]) -> T:
        return min(among, key=lambda one: (times(one), self.random.random()))


def suits(complication: Complication, kind: Incident) -> bool:
    """Return whether a complication can go with a situation, and leaves it two beats or three."""
    own, added = kind.beat, complication.beat
    return (
        complication.fits in ("any", "crime" if kind.criminals[1] else "accident")
        and (not complication.twist or takes(kind, complication.twist))
        and bool(own or added)
        and not (own and added and own.stake == added.stake and own.takes_criminals)
    )
