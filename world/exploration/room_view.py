"""A room and what is in it, as one Angel perceives them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.character import senses
from game.character.gear import on_offer
from game.rulebook.builtin_keys import HEARING, READING, SIGHT, SMELL
from game.text.english import called, capital, counted, listed
from game.text.matching import fold, match_names, spoken
from game.text.reading_styles import Style
from game.text.refusal import Refusal
from game.text.views import Block, Line, Tone, View
from world import signals
from world.areas.live import daylight, doors
from world.characters import namesakes, residents
from world.characters.online import names_of
from world.combat import briefing, props
from world.combat import start as start_fight
from world.exploration import item_view, obstacles, triggers
from world.exploration.obstacles import ObstacleView
from world.records.rulebooks import live_rules
from world.runtime import clock, durations

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

# More players than this in a room are a crowd.
CROWD = 12


def noticed(room: Room, looker: Character) -> tuple[list[Fighter], View]:
    """Return the others who get a line of their own, and one line for the rest of a crowd.

    In a crowd, those who are fighting come first.
    """
    others = [one for one in room.people if one is not looker]
    players = sorted((one for one in others if one.is_player), key=lambda one: not one.combat)
    if len(players) < CROWD:
        return others, []
    shown, rest = players[: CROWD // 2], players[CROWD // 2 :]
    names = [one.key for one in rest[: 2 * CROWD]]
    names += [counted(len(rest) - len(names), "other")] * (len(rest) > len(names))
    line = Line(f"In the crowd are {listed(names)}.")
    return [*others[: -len(players)], *shown], [line]


def room(room: Room, looker: Character, arriving: bool) -> View:
    """Return what `look` shows of a room. `arriving` adds greetings, and may drop the prose."""
    place, blind, obstacles_here = room.place, looker.lacks(SIGHT), obstacles.in_room(looker, room)
    others, crowd = noticed(room, looker)
    description = " ".join((place.description, *_atmosphere(room)))
    setting = senses.legible(live_rules().book, looker.body.senses, description)
    if blind:
        setting = " ".join(
            filter(
                None, (_sensed(looker, HEARING, place.sound), _sensed(looker, SMELL, place.smell))
            )
        )
    if arriving and looker.reading_mode.style in (Style.BRIEF, Style.NUMBERS):
        setting = ""
    view: list[Block] = [Line(room.key, Tone.TITLE), *[Line(setting)] * bool(setting)]
    view += [Line(way.sign) for way in room.ways.values() if way.sign]
    view += [Line(one.line()) for one in doors.in_room(looker) if one.state != "open"]
    view += [Line(text, Tone.QUIET) for text in item_view.features(place)]
    view += signals.room_lines.collect(room, looker)
    view += map(
        Line, _heard_about(others, looker) if blind else (one.presence(looker) for one in others)
    )
    view += crowd
    view += _signs([one for one in obstacles_here if one.in_sight and not one.overcome], blind)
    view += item_view.things_here(
        live_rules().book, place, room.lying, partial(residents.price, looker)
    )
    view += props.listing(room) if room.combat or room.criminals or not arriving else []
    view += [Line(text, Tone.QUIET) for text in _ability_hints(room, looker, obstacles_here)]
    view += [triggers.STILL_RINGING] * (triggers.ringing(room) and not looker.lacks(HEARING))
    if place.ruleset and not looker.combat:
        under = f"Bouts here are under {live_rules(place.ruleset).title}."
        view.append(Line(f"{under} `spar` says whom you can fight, and for what.", Tone.HINT))
    if not (room.admits(looker) or looker.combat):
        return [*view, Line(room.exits_line(looker))]
    if room.combat and not (looker.combat or looker.beaten or looker.ghost):
        joining = " `join` takes you into it." * room.combat.kind.may_be_joined
        view.append(Line(f"There is a fight going on.{joining}", Tone.HINT))
    elif arriving and not (room.combat or looker.ghost):
        view += _greetings(room, looker)
    return [*view, *_intents(room, looker), Line(room.exits_line(looker))]


def sense(looker: Character, aspect: str) -> View:
    """Return what `listen` or `smell` shows."""
    looker.check_conscious()
    place = looker.location.place
    if looker.lacks(aspect):
        raise Refusal(f"{live_rules().book.aspects[aspect].lacking} `look` gives you the rest.")
    return [Line((place.sound if aspect == HEARING else place.smell) or "Nothing stands out.")]


def look_at(room: Room, typed: str, looker: Character) -> View:
    """Return what looking at a person, detail, exit, thing, prop or obstacle shows, or refuse.

    A whole name beats part of another.
    """
    place, book = room.place, looker.book
    seen: dict[str, Callable[[], View]] = {}
    details = dict(signals.room_details.collect(room)) | place.details
    seen |= {name: partial(_detail, looker, text) for name, text in details.items()}
    seen |= {name: partial(_writing, looker, text) for name, text in place.writings.items()}
    seen |= {key: partial(way.appearance, looker) for key, way in room.ways_for(looker).items()}
    people = {name: one for one, name in namesakes.labels(room).items()}
    offered = on_offer(live_rules().book, (*place.rack, *place.sells))
    held = [thing for one in room.people for thing in one.gear.hands]
    for thing in (*offered, *held, *room.lying, *looker.gear):
        seen[thing.noun()] = partial(item_view.thing, book, thing)
    seen |= {one.name: partial(one.appearance, looker) for one in doors.in_room(looker)}
    obstacles_here = [one for one in obstacles.at_hand(looker) if one.in_sight]
    seen |= {one.name: partial(one.appearance, looker) for one in obstacles_here}
    usable = {one.name: one for one in props.in_room(room)}
    for name in match_names(typed, [*people, *seen]) or match_names(typed, usable):
        # A thing is no less there for sharing its name with someone.
        who = [one.appearance(looker) for its, one in people.items() if fold(its) == fold(name)]
        what = [shown() for its, shown in seen.items() if fold(its) == fold(name)]
        named = match_names(typed, usable) or match_names(name, usable)
        uses = [props.appearance(usable[its], looker) for its in named]
        return [block for view in (*who, *what[-1:], *uses[: not who]) for block in view]
    worth = ", ".join((*details, *place.writings, *(one.name for one in obstacles_here)))
    answer = f"You {'find' if looker.lacks(SIGHT) else 'see'} no '{typed}' here."
    scene = " ".join(room.incident.scenery) if room.incident else ""
    if re.search(rf"\b{re.escape(fold(typed))}s?\b", fold(f"{place.description} {scene}")):
        answer = "There is no more to that than you can tell from here."
    raise Refusal(answer + f" Worth a look: {worth}." * bool(worth))


def _intents(room: Room, looker: Character) -> View:
    """Return the objective and the intents of the fight here, or of one that they could start."""
    sums_up, combat = looker.reading_mode.sums_up, room.combat
    if combat:
        reader = combat.name_of(looker) if looker.combat and not looker.out_cold else None
        return briefing.situation(combat.rules, combat.fight, reader, sums_up)
    if not room.criminals or room.lurkers or looker.ghost or looker.beaten:
        return []
    at = start_fight.standpoint(looker, "")
    lines = briefing.situation(at.rules, at.fight, at.name, sums_up)
    text = " ".join(("If it comes to blows:", *(one.text for one in lines)))
    return [Line(text, Tone.HINT)] * bool(lines)


def _sensed(looker: Character, aspect: str, text: str) -> str:
    return "" if looker.lacks(aspect) else text


def _heard_about(people: list[Fighter], looker: Character) -> Iterator[str]:
    """Yield what a blind Angel can tell of the people here. A fight is loud enough to follow."""
    yield from (one.presence(looker) for one in people if one.combat)
    if standing := [one for one in people if not (one.combat or one.beaten)]:
        yield f"You can hear {names_of(standing)}."
    if down := [one for one in people if one.beaten and not one.combat]:
        yield f"Down at floor level, and giving no trouble: {names_of(down)}."


def _signs(standing: list[ObstacleView], blind: bool) -> View:
    signs = [Line(one.fixture.sign) for one in standing if one.fixture.sign and not blind]
    names = ", ".join(one.name for one in standing)
    return [*signs, Line(f"To `look` at, or `try`: {names}.", Tone.HINT)] if standing else []


def _detail(looker: Character, text: str) -> View:
    if looker.lacks(SIGHT):
        raise Refusal("It is there, but your hands make little of it. Try `listen`, or `smell`.")
    return [Line(text)]


def _writing(looker: Character, text: str) -> View:
    """Return a piece of writing. Any honest local reads it out to an Angel who cannot read."""
    if not looker.lacks(READING):
        return [Line(text)]
    room = looker.location
    locals_ = [one for one in room.people if not one.is_player and not one.person.criminal]
    heard = senses.heard(live_rules().book, looker.body.senses, text, room.place.dark)
    if not (locals_ and heard):
        raise Refusal(
            "There is writing on it, which you cannot read. Another Angel might tell you."
        )
    return [
        Line(f"{capital(called(locals_[0].key))} reads it out for you.", Tone.QUIET),
        Line(heard),
    ]


def _ability_hints(
    room: Room, looker: Character, obstacles_here: list[ObstacleView]
) -> Iterator[str]:
    """Yield what the looker's special senses tell them of this room."""
    knows = partial(looker.body.senses.knows, live_rules().book)
    if knows("way-home") and not room.place.haven and (way := room.way_home):
        yield f"The way to the dojo is {way.key}."
    if knows("danger"):
        ways = [key for key, way in room.ways_for(looker).items() if way.destination.lurkers]
        yield from [f"You have a bad feeling about going {listed(ways, 'or')}."] * bool(ways)
    if knows("secrets") and any(one.findable_by(looker) for one in obstacles_here):
        yield "Something here is not what it seems. Try `search`."
    if knows("time"):
        ends = {f"You will be {spoken(key)} for": end for key, end in looker.body.ailments.items()}
        beaten = [
            one.body.state.health.back_at for one in room.people if one.beaten and not one.is_player
        ]
        ends["This gang will be replaced in"] = max(beaten, default=None)
        yield from (
            f"{text} {durations.wait(max(1, end - clock.now()))}."
            for text, end in ends.items()
            if end
        )


def _greetings(room: Room, arrival: Character) -> View:
    """Return what unhurt NPCs say to an arrival, with advice for one who has yet to fight crime."""
    criminals, place, view = room.criminals, room.place, []
    if criminals and arrival.hidden:
        return [Line("Nobody has noticed you. `ambush` makes the most of that.", Tone.HINT)]
    fresh = [one for one in (*criminals, *room.reserves) if not one.body.hurt]
    whole = 0 < sum(one.post == room for one in fresh) == room.placement.entry["criminals"]
    greeters = [one for one in room.npcs if one.post == room and not one.body.hurt]
    for text in (place.greeting * whole, *(one.told(one.occupant.greeting) for one in greeters)):
        if text:
            heard = senses.overheard(live_rules().book, arrival.body.senses, text, place.dark)
            view.append(Line(heard, Tone.SPEECH))
    if criminals and not (arrival.has_fought_crime or room.lurkers):
        name = criminals[0].person.name.lower()
        hint = f"`consider {name}` gives the odds, and `attack {name}` starts the fight."
        view.append(Line(hint, Tone.HINT))
    return view


def _atmosphere(room: Room) -> Iterator[str]:
    """Yield the sentences that the hour and the gang war add to a description."""
    hour = room.place.by_night if daylight.is_night() else room.place.by_day
    yield from filter(None, (hour, room.street_life))
