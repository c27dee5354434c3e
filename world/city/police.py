"""The police, who care about one thing: what an Angel is carrying."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from evennia.objects.objects import DefaultRoom

from game.character.gear import Thing
from game.dice import PERCENT
from game.text.english import tallied
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone, View
from world.areas import CELLS, CITY
from world.areas.live import districts
from world.areas.live import sync as live_areas
from world.characters import dice as character_dice
from world.characters.body import saving
from world.records import evidence, items
from world.records.areas import DRAFT, PUBLISHED
from world.records.models import Placement
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.spans import MINUTE

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

# Among an Angel's waits.
JAIL = "jail"
RELEASED = Line("Keys rattle. Your time is up, and the way out is `up`.", Tone.GOOD)


def contraband(fighter: Fighter) -> list[Thing]:
    """Return the illegal weapons that a fighter is carrying."""
    return _unlawful(fighter.gear)


def _unlawful(among: Iterable[Thing]) -> list[Thing]:
    book = live_rules().book
    return [one for one in among if one.kind in book.weapons.keys() - book.law.lawful]


def own_weapons(angel: Character) -> list[Thing]:
    """Return an Angel's illegal weapons that were not taken off a criminal."""
    weapons = contraband(angel)
    seized = evidence.among(weapons)
    return [one for one in weapons if one not in seized]


def exhibits(room: Room, angels: Sequence[Character]) -> list[Thing]:
    """Return what the officers bag at a handover. They leave what a player chose to put down."""
    carried = [thing for one in angels for thing in contraband(one)]
    return [*evidence.among(_unlawful(room.lying), unclaimed=True), *evidence.among(carried)]


def warning(angel: Character) -> View:
    """Return lines that warn an Angel of what a police search would find."""
    book = live_rules().book
    own = tallied(one.called(book) for one in own_weapons(angel))
    seized = tallied(one.called(book) for one in evidence.among(contraband(angel)))
    crime = f"You are carrying {own}, and the police will search you. `drop` any weapon first."
    note = f"You have {seized}, taken off a criminal. The police will only keep that as evidence."
    return [*[Line(note, Tone.QUIET)] * bool(seized), *[Line(crime, Tone.BAD)] * bool(own)]


def maybe_frisk(angel: Character) -> None:
    """Roll for whether the police stop an Angel who is in a street with a weapon in hand."""
    room = angel.location
    if "street" not in room.place.venues or room.criminals or angel.combat or angel.hidden:
        return
    if set(contraband(angel)) & set(angel.gear.hands):
        roll = character_dice.dice().roll(angel.key, "police", 1, PERCENT)
        if roll <= live_rules().book.law.stops * PERCENT:
            frisk(angel, "A patrol car mounts the kerb, and two officers put {a} against the wall")


def frisk(angel: Character, how: str) -> None:
    """Search an Angel, and jail them if they have contraband. In a playtest, do nothing.

    `how` is the phrase that begins the story of it.
    """
    book, weapons = live_rules().book, contraband(angel)
    if not weapons or angel.location.placement.instance == DRAFT:
        return
    gun = any(book.weapons[one.kind].armament == "gun" for one in weapons)
    term = book.law.jail_gun if gun else book.law.jail
    state = angel.body.state.waiting(JAIL, clock.now(), term)
    with saving({angel: state.gaining(standing=-book.law.jail_standing)}):
        items.confiscate(weapons)
    names = tallied(one.called(book) for one in weapons)
    angel.act(f"{how}. Out comes {{thing}}, and away {{a}} {{a:go}}.", names, tone=Tone.BAD)
    angel.hidden = False
    angel.step_to(
        live_areas.placed((CITY, PUBLISHED), CELLS), "{a} is shown in, without shoelaces."
    )
    text = (
        f"The police keep what they found, and you for {term} seconds. It costs you standing too. "
        f"`bail` is ${_bail(angel)}."
    )
    angel.show([BLANK, *angel.location.appearance(angel), Line(text, Tone.BAD)])
    angel.settle()


def clear_the_streets() -> None:
    """Delete what came from an incident or a raid and lies in a room that has nobody in it."""
    placed = Placement.objects.filter(area__in=list(districts.every()), instance=PUBLISHED)
    holders = map(live_areas.live, items.holders_among(placed.values("thing_id")))
    rooms = (one for one in holders if isinstance(one, DefaultRoom))
    items.collect([room.id for room in rooms if not (room.players or room.combat)])


def set_release_timer(angel: Character) -> None:
    """Set the timer that tells an Angel that their jail time is up, or cancel it if it is."""
    if left := time_left(angel):
        angel.cell_timer.set(clock.now() + left, lambda: angel.show([RELEASED]))
    else:
        angel.cell_timer.cancel()


def bail(angel: Character) -> View:
    """Pay to end an Angel's time in jail, and return what they are told."""
    if not time_left(angel):
        raise Refusal(
            "You are not locked up. Keep weapons out of your pockets, and you will not be."
        )
    state, cost = angel.body.state, _bail(angel)
    if cost > state.cash:
        raise Refusal(
            f"Bail is ${cost}, and you have ${state.cash}. Sit out the {time_left(angel)} s."
        )
    angel.body.change(state.gaining(-cost).waiting(JAIL, clock.now(), 0))
    angel.settle()
    return [Line(f"You count out ${cost}, and get your shoelaces back. You are free to go.")]


def time_left(angel: Character) -> int:
    """Return the seconds that an Angel has still to spend in jail."""
    return int(angel.body.state.wait_for(JAIL, clock.now()))


def _bail(angel: Character) -> int:
    return math.ceil(time_left(angel) / MINUTE * live_rules().book.law.bail)
