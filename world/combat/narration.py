"""What is said around a fight's rounds: prompts, verdicts, and the story for far-off watchers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.combat.protocol import Event, FightView, Status
from game.text.views import Line, Table, Tone
from world.areas.live import sync as live_areas
from world.characters import recaps
from world.combat import deadlines
from world.combat.kinds import FightKind
from world.combat.outcome import WON, Departure, outcome
from world.records import fights

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.rooms import Room

CARRIED_ON = Line("You gave no order in time, so you carried on as you were.", Tone.HINT)
TAKEN_OVER = Line("Your training has taken over. Any order takes control back.", Tone.HINT)
HOLD_ON = Line(
    "Now you need only hold on: rounds will pass by themselves. `wait` hurries them.", Tone.HINT
)
DOUBLED_BACK = Line("Another fight blocks that way, and the chase doubles back here.", Tone.HINT)
ASK_THE_COACH = Line("`coach` looks for the round in which it went wrong.", Tone.HINT)
PAUSED = Line("The Gamemaster has paused the fight. Any order that you give will keep.", Tone.HINT)
RESUMED = Line("The fight goes on.", Tone.HINT)
WAITING = Line("The fight has no order from you for this round, and is waiting.", Tone.HINT)


def relay(combat: CombatHandler, events: Sequence[Event], is_round: bool) -> None:
    """Tell a step to the staff who watch from elsewhere, with numbers that no onlooker has."""
    for watcher in (one for one in combat.watchers if one.administers and events):
        story = recaps.heading(events, is_round) + combat.rules.narration.story(
            combat.fight, events
        ).told(None)
        is_away = all(player.account != watcher for player in combat.room.players)
        last = [Line(f"Fight {combat.record.pk} is over.")] * combat.view.over
        watcher.show([*story * is_away, *[standings(combat.view)] * is_round, *last])


def prompt_on(combat: CombatHandler, before: FightView, late: Sequence[str]) -> None:
    """Tell each player what they need to know after a round, to give the next order."""
    for player in combat.players:
        me = combat.view_of(player)
        seat = combat.seats[me.name]
        if me.name in late:
            player.show([TAKEN_OVER if seat.auto else CARRIED_ON])
        if seat.steering and me.status is Status.FIGHTING:
            if before.fighters[me.name].has_choice and not me.has_choice:
                player.show([HOLD_ON])
            advice = combat.kind.commentary(seat, me, combat.view)
            # Advice is about the intents, so they cannot wait for the end of the message.
            player.show([*player.briefing.news(), *advice] if advice else [])


def remind(combat: CombatHandler) -> None:
    """Ask again for the orders that are due, since a restart may have swallowed one."""
    for name in () if combat.is_over or deadlines.is_paused(combat) else deadlines.awaited(combat):
        combat.seats[name].fighter.show([WAITING])


def standings(fight: FightView) -> Table:
    """Return a table of those still in play, with their sides and conditions."""
    rows = [
        (one.name, one.side, ", ".join((one.gauges, *one.conditions)))
        for one in fight.fighters.values()
        if one.in_play
    ]
    return Table((), rows)


def announce_departures(
    room: Room, kind: FightKind, fight: FightView, departures: Sequence[Departure]
) -> None:
    """Say what has come of the fight for those who are leaving it, and send them on their way."""
    players = [departure for departure in departures if departure.fighter.is_player]
    # Two of a kind have the same last words.
    for line in dict.fromkeys(
        line for departure in departures for line in kind.departure_lines(departure)
    ):
        room.narrate(line.text, line.tone)
    for departure in players:
        verdict = [*kind.verdict(departure), *[ASK_THE_COACH] * _needs_coaching(departure)]
        departure.fighter.hear_verdict(verdict, outcome(departure.me, fight), departure.gains())
    if fight.over:
        for onlooker in set(room.players) - {departure.fighter for departure in players}:
            onlooker.show([Line(kind.ending(fight))])
        for player in _winners_who_left(fight, departures):
            kind.share_the_win(player, room)
    for departure in players:
        kind.after_departure(departure)
    for departure in departures:
        departure.fighter.settle()


def _needs_coaching(departure: Departure) -> bool:
    """Whether they have lost the fight, or its objective, and the coach could say why."""
    fight = departure.fight
    failed = fight.objective is not None and fight.objective.verdict == "failed"
    is_lost = fight.over and (failed or outcome(departure.me, fight) == "lost")
    return is_lost and departure.fighter.may_be_coached


def _winners_who_left(fight: FightView, departures: Sequence[Departure]) -> list[Character]:
    earlier = fight.fighters.keys() - {departure.me.name for departure in departures}
    names = [name for name in earlier if outcome(fight.fighters[name], fight) == WON]
    if not (names and departures):
        return []
    return list(map(live_areas.live, fights.players_called(departures[0].number, names)))
