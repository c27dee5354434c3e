"""Telling a step of a fight to everyone in the room, each from their own side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.ruleset import AnyRuleSet, Event, FightView
from game.styles import IN_FULL, Manner
from game.views import Line, Table, Tone, View
from typeclasses.combat.parting import Parting, outcome
from typeclasses.combat.stakes import Stakes

CARRIED_ON = Line("You gave no order in time, so you carried on as you were.", Tone.HINT)
TAKEN_OVER = Line("Your training has taken over. Any order takes control back.", Tone.HINT)
HOLD_ON = Line(
    "Now you need only hold on: rounds will pass by themselves. `wait` hurries them.", Tone.HINT
)
NOT_SAVED = Line(
    "That round could not be saved, so it has not happened. It will be tried again.", Tone.REFUSAL
)
CALLED_OFF = Line("A fault in the game has stopped this fight. Sorry.", Tone.REFUSAL)
PAUSED = Line("The Gamemaster has paused the fight. Any order that you give will keep.", Tone.HINT)
RESUMED = Line("The fight goes on.", Tone.HINT)


@dataclass(frozen=True, slots=True)
class Recap:
    """The last round that a player saw, kept for `why`."""

    rules: AnyRuleSet
    events: Sequence[Event]
    reader: str | None

    def explain(self) -> View:
        title = Line(f"Round {self.events[0]['round']}, roll by roll", Tone.TITLE)
        return [title, *self.rules.explain(self.events, self.reader)]


def tell(
    room: Any,
    rules: AnyRuleSet,
    fight: Any,
    events: Sequence[Event],
    readers: Mapping[Any, str],
    is_round: bool,
) -> None:
    """`readers` has each fighter's name in the fight. Anyone else looks on."""

    @cache
    def story(reader: str | None, manner: Manner) -> View:
        return _story(rules, fight, events, reader, manner, is_round)

    for player in room.players if events else ():
        player.show(story(readers.get(player), player.manner))
    if is_round:
        remember(room, rules, events, readers)


def relay(combat: Any, events: Sequence[Event], is_round: bool) -> None:
    """To those who watch from elsewhere, with the numbers that no onlooker has."""
    present = {player.account for player in combat.room.players}
    for watcher in (one for one in combat.watchers if one.administers and events):
        story = _story(combat.rules, combat.fight, events, None, IN_FULL, is_round)
        last = [Line(f"Fight {combat.record.pk} is over.")] * combat.view.over
        watcher.show(
            [*story * (watcher not in present), *[standings(combat.view)] * is_round, *last]
        )


def standings(fight: FightView) -> Table:
    rows = [
        (one.name, one.side, ", ".join((one.gauges, *one.conditions)))
        for one in fight.fighters.values()
        if one.in_play
    ]
    return Table((), rows)


def _story(
    rules: AnyRuleSet,
    fight: Any,
    events: Sequence[Event],
    reader: str | None,
    manner: Manner,
    is_round: bool,
) -> list[Line]:
    title = [Line(f"Round {events[0]['round']}", Tone.TITLE)] if is_round else []
    return [*title, *rules.narrate(fight, events, reader, manner)]


def see_off(room: Any, stakes: Stakes, fight: FightView, partings: Sequence[Parting]) -> None:
    """Say what has come of the fight for those who are leaving it, and send them on their way."""
    players = [parting for parting in partings if parting.fighter.is_player]
    # Two of a kind have the same last words.
    for line in dict.fromkeys(line for parting in partings for line in stakes.epitaph(parting)):
        room.announce([line])
    for parting in players:
        verdict = stakes.verdict(parting)
        parting.fighter.hear_verdict(verdict, outcome(parting.me, fight), parting.gains())
    if fight.over:
        for onlooker in set(room.players) - {parting.fighter for parting in players}:
            onlooker.show([Line(stakes.ending(fight))])
    for parting in players:
        stakes.see_off(parting)
    for parting in partings:
        parting.fighter.settle()


def remember(
    room: Any, rules: AnyRuleSet, events: Sequence[Event], readers: Mapping[Any, str]
) -> None:
    for player in room.players:
        player.recap = Recap(rules, events, readers.get(player))
