"""Telling everyone in a room what the rules have just played, each from their own side."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.combat.protocol import AnyRuleSet, Event
from game.text.reading_styles import ReadingMode
from game.text.views import Line, Tone, View

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


class Recap(NamedTuple):
    """The last round that a player saw, kept for `why`."""

    rules: AnyRuleSet
    events: Sequence[Event]
    reader: str | None

    def explain(self) -> View:
        title = Line(f"Round {self.events[0]['round']}, roll by roll", Tone.TITLE)
        return [title, *self.rules.narration.explain(self.events, self.reader)]


def tell(
    room: Room,
    rules: AnyRuleSet,
    fight: object,
    events: Sequence[Event],
    readers: Mapping[int, str],
    is_round: bool,
) -> None:
    """Show the events to each player in the room.

    `readers` has each fighter's name in the fight, by id. Anyone else looks on.
    """
    if not events:
        return
    story, players = rules.narration.story(fight, events), room.players
    title = heading(events, is_round)
    told: dict[tuple[str | None, ReadingMode], View] = {}
    for player in players:
        if (reading := (readers.get(player.id), player.reading_mode)) not in told:
            told[reading] = title + story.told(*reading)
        player.show(told[reading])
    if is_round:
        remember(players, rules, events, readers)


def remember(
    players: Sequence[Character],
    rules: AnyRuleSet,
    events: Sequence[Event],
    readers: Mapping[int, str],
) -> None:
    """Keep the round on each player, for `why`."""
    for player in players:
        player.recap = Recap(rules, events, readers.get(player.id))


def heading(events: Sequence[Event], is_round: bool) -> list[Line]:
    """Return the title of a round, or nothing for any other step."""
    return [Line(f"Round {events[0]['round']}", Tone.TITLE)] if is_round else []
