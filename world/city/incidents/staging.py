"""Filling in a script's names, and putting its people in their room."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.text.english import called
from world.areas import text
from world.areas.gangs import RANKS, gang_words
from world.areas.incident_schema import Incident
from world.areas.npc_schema import Person
from world.characters import spawning
from world.city import sentences
from world.city.cases.generator import patrol_data
from world.city.incidents import casting
from world.city.incidents.cast import Player, stock_lines
from world.city.incidents.casting import Recruit, Squad
from world.city.incidents.script import Friend, Progress, Script
from world.records import decks
from world.records.models import IncidentRecord
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.rooms import Room

LONGEST_NAME = 40
# The keys of an NPC's entry that mark the ringleader, and someone who has turned up to help.
LEADS, HELPS = "leads", "helps"


def stage(
    room: Room, script: Script, squad: Squad, gang: str, met: int, owner: int | None
) -> IncidentRecord:
    """Store an incident and spawn its people.

    `met` is how often a rival in the squad has been arrested by the owner.
    """
    if not squad or squad[0].is_rival:
        script = replace(script, crook=None, grudge="")
    if script.crook:
        squad = [_as_ringleader(squad[0], script.crook, script), *squad[1:]]
    criminals = casting.criminals(live_rules().book, script.kind, squad)
    words = _words(room, script, criminals, gang)
    written = script.kind.model_dump(mode="json")
    if script.victim:
        papers = {key: written[key] for key in ("saved", "lost")}
        written |= text.filled(papers, {"victim": script.victim.name})
    progress = _progress(script, criminals, owner).model_dump(mode="json")
    record: IncidentRecord = IncidentRecord.objects.create(
        room=room,
        script=text.filled(written, words),
        progress=text.filled(progress, words),
        gang=gang,
        until=clock.now() + script.kind.lasts,
    )
    kind, tag = Incident.model_validate(record.script), f"incident/{record.pk}"
    _spawn_victim(room, kind, script.victim, tag)
    greeting = kind.greeting
    if script.grudge:
        grudge = _dealt(owner, "grudges", stock_lines().grudges)
        greeting = text.filled(grudge, {"before": script.grudge})
    elif owner and script.crook and script.crook.first_name in sentences.record(owner):
        greeting = _dealt(owner, "released", sentences.custody_lines().released)
    elif criminals and criminals[0].is_rival:
        greetings = patrol_data().rival_greetings
        greeting = greetings[min(met, len(greetings) - 1)]
    for place, one in enumerate(criminals):
        _spawn_criminal(room, one, kind.doing[place % len(kind.doing)], greeting, place, tag)
    if script.friend:
        _spawn_friend(room, script.friend, tag)
    return record


def _words(room: Room, script: Script, criminals: Squad, gang: str) -> dict[str, str]:
    leader = called(criminals[0].name) if criminals else "somebody"
    names = {
        "place": room.street.key,
        "victim": script.victim.first_name if script.victim else called(script.kind.victim.name),
        "crook": script.crook.name if script.crook else leader,
    }
    return gang_words(gang) | {word: text.without_braces(name) for word, name in names.items()}


def _progress(script: Script, criminals: Squad, owner: int | None) -> Progress:
    progress = Progress(
        owner=owner,
        beats=tuple(script.beats),
        twist=script.complication.says if script.complication else "",
        victim=script.victim.name if script.victim and not script.kind.victim.animal else "",
        crook=script.crook.name if script.crook else "",
        is_grudge=script.is_grudge,
        danger=danger(script.kind, criminals),
    )
    if not (friend := script.friend):
        return progress
    line = _dealt(owner, friend.help, stock_lines().helps[friend.help])
    line = text.filled(line, {"friend": friend.person.first_name, "before": friend.before})
    return progress.but(friend=friend.person.name, help=friend.help, helping=line)


def danger(kind: Incident, squad: Squad) -> int:
    """Return the points of danger: by the criminals' ranks, or by what a slip would cost.

    One lookout is worth none.
    """
    if squad:
        return sum(RANKS.index(one.rank) + 1 for one in squad) - 1
    return max(one.harm for one in kind.approaches) * 2 // 3


def _dealt(owner: int | None, deck: str, cards: Sequence[str]) -> str:
    return decks.deal(owner, f"incident-lines/{deck}", cards) if owner else cards[0]


def _billed(player: Player, part: str) -> str:
    """Return a name that answers to the player and to the part: `Maureen the nurse`."""
    name = f"{player.first_name} the {part}"
    return name if len(name) <= LONGEST_NAME else part


def _spawn_victim(room: Room, kind: Incident, player: Player | None, tag: str) -> None:
    person, name = casting.victim(kind), kind.victim.name
    if player:
        about = f"{player.name}. {person.description} {player.look}".strip()
        person, name = person.model_copy(update={"description": about}), _billed(player, name)
    occupant = dict[str, object](doing=kind.victim.doing)
    spawning.spawn(spawning.IN_AN_INCIDENT, room, person, name, tag, occupant)


def _as_ringleader(one: Recruit, crook: Player, script: Script) -> Recruit:
    """Return a gang's member as someone in particular, who fights as that member does."""
    part = script.kind.crook or one.member.name
    known = f" You last met at {script.grudge}, and there is a price on that head now."
    changes = {
        "name": part,
        "pronouns": crook.pronouns,
        "description": crook.look + known * script.is_grudge,
        "parting": "",
        "yielding": "",
    }
    return replace(one, name=_billed(crook, part), member=one.member.model_copy(update=changes))


def _spawn_criminal(
    room: Room, one: Recruit, doing: str, greeting: str, place: int, tag: str
) -> None:
    triggers = (trigger for trigger in one.member.triggers if trigger.do not in ("alarm", "call"))
    occupant: dict[str, object] = {
        "doing": doing,
        "greeting": "" if place else greeting,
        "role": one.role,
        "triggers": [trigger.model_dump(mode="json") for trigger in triggers],
    }
    entry = {"gang": one.gang, "rival": one.is_rival, LEADS: not place}
    spawning.spawn(spawning.IN_AN_INCIDENT, room, one.member, one.name, tag, occupant, **entry)


def _spawn_friend(room: Room, friend: Friend, tag: str) -> None:
    who = friend.person
    written = {
        "name": who.name,
        "pronouns": who.pronouns,
        "description": f"{who.look} You were there when it mattered, at {friend.before}.",
        "stats": casting.VICTIM_STATS,
        "talk": {"hello": f"I said I'd not forget {friend.before}. Go on, they need you."},
    }
    person, occupant = Person.model_validate(written), dict[str, object](doing=who.again)
    spawning.spawn(spawning.IN_AN_INCIDENT, room, person, "", tag, occupant, **{HELPS: True})
