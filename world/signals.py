"""The signals and hooks by which a feature reaches those in the layers above it.

A feature sends a signal to say that something has happened, and asks a hook for what others have to
add. Who listens, and in what order, is all in `world/receivers.py`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from game.text.views import Line

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room
    from world.city.raids.plans import Victory
    from world.exploration.obstacles import Objective


class _Receivers[F]:
    def __init__(self) -> None:
        self.receivers: list[F] = []

    def connect(self, *receivers: F) -> None:
        """Add receivers after those already connected. Connecting one twice changes nothing."""
        self.receivers = list(dict.fromkeys((*self.receivers, *receivers)))


class Signal[**P](_Receivers[Callable[P, object]]):
    """An event. Unlike Django's signals, its arguments are checked by mypy."""

    def send(self, *args: P.args, **kwargs: P.kwargs) -> None:
        """Call each receiver in order, inside the sender's transaction."""
        for receiver in self.receivers:
            receiver(*args, **kwargs)


class Hook[**P, T](_Receivers[Callable[P, Iterable[T]]]):
    """A question, to which each receiver gives any number of answers."""

    def collect(self, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        """Return the answers of all the receivers, in order."""
        return [answer for receiver in self.receivers for answer in receiver(*args, **kwargs)]


# An Angel has come into a room that is not a haven, and its criminals and triggers have reacted.
entered_room: Signal[[Character]] = Signal()
# An Angel is about to do something that takes their whole attention. A receiver may refuse it.
looking_away: Signal[[Character]] = Signal()
# An Angel has sat down to rest.
sat_down: Signal[[Character]] = Signal()
# An Angel has forced a way, and been heard.
way_forced: Signal[[Character]] = Signal()
# An Angel who was beaten in a raid is due to come round. The receiver puts them on their feet.
taken_captive: Signal[[Character]] = Signal()
# An NPC has answered an Angel. The strings are the topic and the answer.
npc_answered: Signal[[Character, NPC, str, str]] = Signal()
# An NPC is down, and out of their fight. It is sent again for them after a restart.
npc_fell: Signal[[NPC]] = Signal()
# An Angel is leaving a fight in earnest whose objective has been failed.
objective_failed: Signal[[Character]] = Signal()
# The fight in a room is over, and its fighters have been sent on their way.
fight_ended: Signal[[Room]] = Signal()
# Angels have been paid for this many prisoners of a gang, by its key, handed over in a room.
arrested: Signal[[Sequence[Character], Room, str, int]] = Signal()
# Angels have ended an incident of a gang in a room, which for a private scene is the street.
rescued: Signal[[Sequence[Character], Room, str]] = Signal()
# Angels have closed a case against a gang, with a raid that went in from this room.
case_closed: Signal[[Sequence[Character], Room, str]] = Signal()
# A raid is over, with its boss arrested or dead. Whoever began it knows it by its purpose.
raid_won: Signal[[Victory]] = Signal()
# A block, by its id, has changed hands.
block_changed: Signal[[str]] = Signal()
# The last member of a crew, by its id, is leaving it.
crew_ended: Signal[[int]] = Signal()

# Lines for a room's description, after its exits' signs and before its people.
room_lines: Hook[[Room, Character], Line] = Hook()
# What can be looked at in a room besides its own details: each name, and what is seen.
room_details: Hook[[Room], tuple[str, str]] = Hook()
# What an Angel can `try` in a room, besides its own obstacles and those of its incident.
room_objectives: Hook[[Room, Character], Objective] = Hook()
# Topics that an NPC will talk about to this Angel alone, each with its answer.
npc_topics: Hook[[Character, NPC], tuple[str, str]] = Hook()
# Sentences for the end of the refusal that an Angel gets when there is nobody to fight.
nobody_to_fight_hints: Hook[[Character], str] = Hook()
# What has happened in the city since a time, for the top of `news`, but for these Angels' deeds.
news_since: Hook[[float, Sequence[int]], Line] = Hook()
# How the city stands, for when there is no news.
city_standing: Hook[[], Line] = Hook()
