"""Where the weapons of a martial art are to be had, for an Angel who is trained in one."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.character.gear import Thing
from game.rulebook import RuleBook
from game.text.english import listed
from game.text.matching import fold, spoken, to_key
from game.text.views import Line, Tone, View
from world.areas.live import districts
from world.areas.live import sync as live_areas
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character

MOST_PLACES = 2


def trained_in(angel: Character) -> list[str]:
    """Return the kind of weapon that each of their packages is named for."""
    book, kinds = live_rules().book, dict[str, str]()
    for kind, weapon in book.weapons.items():
        if weapon.package and not weapon.retired and angel.body.sheet.trained(weapon.package):
            kinds.setdefault(weapon.package, kind)
    return list(kinds.values())


def reminders(angel: Character) -> View:
    """Return a hint for each weapon that they are trained in and do not carry."""
    book = live_rules().book
    have = {book.weapons[one.kind].package for one in angel.gear if one.kind in book.weapons}
    return [
        Line(
            f"You are trained in the {spoken(kind)}, and carry none. `where {spoken(kind)}` says "
            "how to come by one.",
            Tone.HINT,
        )
        for kind in trained_in(angel)
        if book.weapons[kind].package not in have
    ]


def named(typed: str) -> str | None:
    """Return the kind of weapon that was typed, as in `a staff` or `sticks`, if it is one."""
    key = to_key(fold(typed).removeprefix("the ").removeprefix("a ").removeprefix("my "))
    return next((one for one in (key, key[:-1]) if one in live_rules().book.weapons), None)


def sources(kind: str) -> View:
    """Return the lines that say where to borrow, find or buy a weapon."""
    book, name = live_rules().book, spoken(kind)
    lines = []
    if kind in live_areas.dojo().place.rack:
        lines.append(f"In the dojo, `get {name}` borrows from the rack, for lessons and bouts.")
    if places := list(_places(book, kind))[:MOST_PLACES]:
        lines.append(f"To keep, there is {listed(places, 'or')}.")
    else:
        lines.append("None is known to lie anywhere, so you would have to take it off a criminal.")
    if kind not in book.law.lawful:
        lines.append("The police lock up whoever they find with a weapon: see `help arrests`.")
    return [Line(text) for text in lines]


def _places(book: RuleBook, kind: str) -> Iterator[str]:
    """Yield each place that has one, from the easiest district on."""
    for area in districts.every().values():
        for place in area.public.rooms.values():
            things = [one.thing() for one in place.things if one.kind == kind]
            for thing in (things or [Thing(kind)] * (kind in place.sells))[:1]:
                guarded = any(area.everyone[one.person].criminal for one in place.occupants)
                how = ", behind a fight" * guarded
                yield f"{thing.called(book)} at {place.title}{how} (`travel {place.title}`)"
