"""Playing an incident: the beats before its main trouble, that trouble, and the beats after."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from game.combat.protocol import Status
from game.text.english import called, capital, choices
from game.text.views import BLANK, Line, Tone
from world.areas import text
from world.areas.incident_schema import Approach, Beat
from world.areas.task_schema import LastResort, Task
from world.characters.online import names_of
from world.city import arrests, payouts
from world.city.incidents import pay, rescues, talk_down
from world.city.incidents.cast import stock_lines
from world.city.sentences import custody_lines
from world.combat import start as start_fight
from world.combat.kinds import FLED
from world.exploration import triggers
from world.exploration.challenges import Challenge, name_of
from world.exploration.obstacles import Objective
from world.records import decks
from world.records.careers import CUFFED, Custody
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.temporary_npcs import IncidentNPC
    from world.city.incidents.incident import ActiveIncident

# The fewest seconds that are left for whatever follows a beat before the main trouble.
TIME_TO_READ = 60
# What a beat's last resort does, by the stake that it loses.
FORFEITS = {
    "surprise": "loses the surprise",
    "crook": "lets the ringleader go",
    "victim": "leaves the victim worse off",
    "clue": "loses the clue",
}


def objectives(incident: ActiveIncident, angel: Character) -> Iterator[Objective]:
    """Yield what an Angel can try in it now."""
    for challenge in _challenges(incident):
        yield from challenge.objectives(angel)


def in_the_room(incident: ActiveIncident, angel: Character) -> Iterator[Objective]:
    """Yield the same, with a beat's scene ahead of the first sign, which may refer to it."""
    for place, one in enumerate(objectives(incident, angel)):
        beat = None if place else incident.beat
        yield replace(one, sign=f"{beat.scene} {one.sign}") if beat else one


def advice(incident: ActiveIncident, angel: Character) -> str:
    """Return what an Angel can type now, or "" if there is nothing left of it to play."""
    ways = list(objectives(incident, angel))
    is_fight = incident.is_open and bool(incident.room.criminals)
    typed = [f"try {name_of(one)}" for one in ways if one.openly or angel.hidden or not is_fight]
    if not is_fight:
        return f"Type {choices(typed)}." if typed else ""
    if incident.beat:
        return f"Type {choices(typed)}. Or `attack`, and do without."
    return f"Type {choices(['attack', *typed])}."


def rescue(incident: ActiveIncident, angels: Sequence[Character], fought: bool) -> None:
    """End the main trouble: pay for it, and go on to whatever beat comes after."""
    incident.close(angels)
    _skip_the_pointless(incident)
    if is_over := not incident.beat:
        rescues.thank(incident, angels)
    rescues.reward(incident, angels, fought)
    if is_over:
        finish(incident, angels)
    else:
        _open_beat(incident, angels)


def finish(incident: ActiveIncident, angels: Sequence[Character]) -> None:
    """End the story, with any beat that is left unplayed, and send its bystanders home."""
    incident.note(played=len(incident.progress.beats))
    rescues.follow_up(incident, angels)
    for one in incident.cast:
        if not one.person.criminal:
            one.delete()


def _challenges(incident: ActiveIncident) -> list[Challenge]:
    if beat := incident.beat:
        key, done = f"{incident.tag}/beat/{incident.progress.played}", partial(_end_beat, incident)
        lost = FORFEITS[beat.stake]
        return [
            Challenge(key, beat.tasks, beat.last_resort, done, _let_be, openly=True, forfeit=lost)
        ]
    if not incident.is_open:
        return []
    script, ways, done = incident.script, _approaches(incident), partial(_overcome, incident)
    if not script.criminals[1]:
        resort = script.last_resort or stock_lines().last_resort
        return [Challenge(incident.tag, ways, resort, done, _let_be, forfeit="spoils the rescue")]
    return [Challenge(incident.tag, ways, None, done, partial(_rouse, incident), openly=True)]


def _approaches(incident: ActiveIncident) -> Sequence[Approach]:
    """Return its approaches, each a step easier if a friend has shown the way."""
    if incident.progress.help != "way":
        return incident.script.approaches
    bonuses = live_rules().book.difficulties
    steps = sorted(bonuses, key=bonuses.__getitem__)
    easier = dict(pairwise(steps))
    return [
        one.model_copy(update={"ways": {key: easier.get(it, it) for key, it in one.ways.items()}})
        for one in incident.script.approaches
    ]


def _let_be(angel: Character, task: Task) -> None:
    """Do no more about a failure than its challenge does, which is to bring out the last resort."""


def _rouse(incident: ActiveIncident, angel: Character, task: Task) -> None:
    incident.note_fight([angel])
    angel.hidden = False
    triggers.fire(angel.location, "noise")
    start_fight.alert_criminals(angel)


def _overcome(incident: ActiveIncident, angel: Character, way: Task | LastResort) -> None:
    """End the main trouble by the way that an Angel has just taken."""
    names = [*(one.name for one in incident.script.approaches), way.name]
    helpers = payouts.helpers(angel, [f"{incident.tag}/{name.lower()}" for name in names])
    if is_talk := isinstance(way, Approach) and way.how == "talk":
        talk_down.talk_down(helpers)
    elif incident.script.criminals[1]:
        angel.hidden = True
    if isinstance(way, LastResort):
        incident.note_failure()
    rescue(incident, helpers, fought=False)
    if not incident.beat:
        angel.show([talk_down.GIVEN_UP] if is_talk else _who_is_left(incident))
    incident.review()


def _end_beat(incident: ActiveIncident, angel: Character, way: Task | LastResort) -> None:
    """Settle the stake of the present beat, and go on to what follows it."""
    beat, progress, is_won = incident.beat, incident.progress, isinstance(way, Task)
    assert beat
    incident.note(played=progress.played + 1, won=[*progress.won, *[beat.stake] * is_won])
    if incident.is_open:
        if is_won and beat.stake == "surprise":
            angel.hidden = True
            angel.show([Line("You are unseen, and they will be slow to start.", Tone.HINT)])
        incident.allow(TIME_TO_READ)
        _open_beat(incident, [angel])
        return
    angels = payouts.angels_of({*progress.saviours, angel.id})
    if is_won:
        if beat.stake == "crook" and (leader := incident.ringleader):
            _bring_back(incident, leader, angels)
        cash = live_rules().book.patrol.stake_cash
        rescues.reward_extra(angels, pay.FOR_A_STAKE[beat.stake], cash)
    _skip_the_pointless(incident)
    if incident.beat:
        _open_beat(incident, angels)
        return
    rescues.thank(incident, angels)
    finish(incident, angels)
    angel.show(_who_is_left(incident))
    incident.review()


def _skip_the_pointless(incident: ActiveIncident) -> None:
    while (beat := incident.beat) and _is_pointless(incident, beat):
        incident.note(played=incident.progress.played + 1)


def _is_pointless(incident: ActiveIncident, beat: Beat) -> bool:
    if beat.stake == "crook":
        leader = incident.ringleader
        if leader is None or arrests.has_been(leader, CUFFED):
            return True
        return bool(leader.body.state.health.beaten == Status.DEAD)
    return beat.stake == "victim" and rescues.is_hurt(incident)


def _open_beat(incident: ActiveIncident, angels: Sequence[Character]) -> None:
    """Set the scene of the present beat, or of the main trouble, and say what can be done."""
    beat, room = incident.beat, incident.room
    scene = beat.scene if beat else ""
    if beat and beat.stake == "crook" and (leader := incident.ringleader):
        scene = f"{_getting_up(incident, leader, angels)} {scene}".strip()
        leader.body.change(leader.body.state.down(FLED, clock.now()))
    if (victim := incident.victim) and victim.location != room:
        victim.move_to(room, quiet=True, move_hooks=False)
    for angel in dict.fromkeys((*angels, *filter(room.admits, room.players))):
        if angel.location != room:
            angel.show([Line(f"There is more to do, back at {room.key}.", Tone.HINT)])
            continue
        signs = " ".join(one.sign for one in objectives(incident, angel))
        lines = (Line(scene, Tone.BAD), Line(signs), Line(advice(incident, angel), Tone.HINT))
        angel.show([BLANK, *(one for one in lines if one.text)])


def _getting_up(incident: ActiveIncident, leader: IncidentNPC, angels: Sequence[Character]) -> str:
    """Return how a beaten ringleader comes to be on the run, or "" if they were not beaten."""
    how, lines = leader.body.state.health.beaten, custody_lines()
    if how in ("", FLED) or not angels:
        return ""
    cards = lines.comes_round if how == Status.UNCONSCIOUS else lines.bolts
    line = decks.deal(angels[0].id, f"incident-lines/up-from-{how}", cards)
    return capital(text.filled(line, {"crook": incident.progress.crook or called(leader.key)}))


def _bring_back(incident: ActiveIncident, leader: IncidentNPC, angels: Sequence[Character]) -> None:
    """Have a ringleader who bolted give up to these Angels."""
    book, state = live_rules().book, leader.body.state
    by = {one.id: book.law.talked_down for one in angels} | state.custody.by
    custody = Custody(by=by, faults=state.custody.faults)
    state = state.down(Status.YIELDED, clock.now() + book.city.lingers)
    leader.move_to(incident.room, quiet=True, move_hooks=False)
    leader.body.change(replace(state, custody=custody))


def _who_is_left(incident: ActiveIncident) -> list[Line]:
    if standing := incident.room.criminals:
        return [Line(f"That leaves {names_of(standing)}, to `ambush` or to leave be.", Tone.HINT)]
    lying = [one for one in incident.cast if one.location == incident.room and not one.offstage]
    return [Line(f"That leaves {names_of(lying)}, to `arrest`.", Tone.HINT)] * bool(lying)
