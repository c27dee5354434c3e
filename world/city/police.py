"""The police, who care about one thing: what an Angel is carrying."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from evennia.objects.objects import DefaultRoom

from game.character.gear import Thing
from game.dice import PERCENT
from game.text.english import listed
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

# Among an Angel's waits.
JAIL = "jail"
RELEASED = Line("Keys rattle. Your time is up, and the way out is `up`.", Tone.GOOD)


def contraband(fighter: Any) -> list[Thing]:
    return _unlawful(fighter.gear)


def _unlawful(among: Iterable[Thing]) -> list[Thing]:
    book = live_rules().book
    return [one for one in among if one.kind in book.weapons.keys() - book.law.lawful]


def own_weapons(angel: Any) -> list[Thing]:
    """What they carry that is illegal, and was not taken off a criminal."""
    weapons = contraband(angel)
    seized = evidence.among(weapons)
    return [one for one in weapons if one not in seized]


def exhibits(room: Any, angels: Sequence[Any]) -> list[Thing]:
    """What the officers bag at a handover. They leave what a player has chosen to put down."""
    carried = [thing for one in angels for thing in contraband(one)]
    return [*evidence.among(_unlawful(room.lying), unclaimed=True), *evidence.among(carried)]


def warning(angel: Any) -> View:
    """Of what a search would find."""
    book = live_rules().book
    own = listed(one.called(book) for one in own_weapons(angel))
    seized = listed(one.called(book) for one in evidence.among(contraband(angel)))
    crime = f"You are carrying {own}, and the police will search you. `drop` any weapon first."
    note = f"You have {seized}, taken off a criminal. The police will only keep that as evidence."
    return [*[Line(note, Tone.QUIET)] * bool(seized), *[Line(crime, Tone.BAD)] * bool(own)]


def maybe_frisk(angel: Any) -> None:
    """Someone who walks down a street with a weapon in hand may be noticed."""
    room = angel.location
    if "street" not in room.place.venues or room.criminals or angel.combat or angel.hidden:
        return
    if set(contraband(angel)) & set(angel.gear.hands):
        roll = character_dice.dice().roll(angel.key, "police", 1, PERCENT)
        if roll <= live_rules().book.law.stops * PERCENT:
            frisk(angel, "A patrol car mounts the kerb, and two officers put {a} against the wall")


def frisk(angel: Any, how: str) -> None:
    """A playtest is nobody's record."""
    book, weapons = live_rules().book, contraband(angel)
    if not weapons or angel.location.placement.instance == DRAFT:
        return
    gun = any(book.weapons[one.kind].armament == "gun" for one in weapons)
    term = book.law.jail_gun if gun else book.law.jail
    state = angel.body.state.waiting(JAIL, clock.now(), term)
    with saving({angel: state.gaining(standing=-book.law.jail_standing)}):
        items.confiscate(weapons)
    names = listed(one.called(book) for one in weapons)
    angel.act(f"{how}. Out comes {{thing}}, and away {{a}} {{a:go}}.", names, tone=Tone.BAD)
    angel.hidden = False
    angel.step_to(
        live_areas.placed((CITY, PUBLISHED), CELLS), "{a} is shown in, without shoelaces."
    )
    text = (
        f"The police keep what they found, and you for {term} seconds. It costs you standing too. "
        f"`bail` is ${_bail(angel)}, and falls as you wait."
    )
    angel.show([BLANK, *angel.location.appearance(angel), Line(text, Tone.BAD)])
    angel.settle()


def clear_the_streets() -> None:
    """What came from an incident or a raid, and has been left lying in the city, is taken in."""
    placed = Placement.objects.filter(area__in=list(districts.every()), instance=PUBLISHED)
    holders = map(live_areas.live, items.holders_among(placed.values("thing_id")))
    rooms = (one for one in holders if isinstance(one, DefaultRoom))
    items.collect([room.id for room in rooms if not (room.players or room.combat)])


def set_release_timer(angel: Any) -> None:
    """So that they are told when their time is up, unless they have been let out before."""
    if left := time_left(angel):
        angel.cell_timer.set(clock.now() + left, lambda: angel.show([RELEASED]))
    else:
        angel.cell_timer.cancel()


def bail(angel: Any) -> View:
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


def time_left(angel: Any) -> int:
    return int(angel.body.state.wait_for(JAIL, clock.now()))


def _bail(angel: Any) -> int:
    return math.ceil(time_left(angel) / MINUTE * live_rules().book.law.bail)
