"""A room's props, as a player finds them: listed, looked at and used."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from game.combat.protocol import PropView
from game.rulebook import RuleBook
from game.text.english import choices, counted, listed
from game.text.matching import match_names, spoken
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.combat import start as start_fight
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

# A prop's page names this many of the states that set a foe up for it.
MOST_STATES = 4
_ON = re.compile(r" (?:on|at|against) ", re.IGNORECASE)


def in_room(room: Room) -> tuple[PropView, ...]:
    """Return the props as the fight here has left them, or else whole."""
    if room.combat:
        return room.combat.view.props
    book = live_rules().book
    if room.place.ruleset or not book.house.props:
        return ()
    return tuple(
        PropView(kind, name, spoken(book.prop_moves[kind]), book.props[kind].uses)
        for kind, name in room.place.props.items()
        if kind in book.props
    )


def listing(room: Room) -> View:
    """Return the line of `look` that says what there is to fight with."""
    left = [
        f"{one.name} (`{one.word}`{f', {one.uses} left' * bool(room.combat)})"
        for one in in_room(room)
        if one.uses
    ]
    return [Line(f"To fight with: {', '.join(left)}.", Tone.QUIET)] * bool(left)


def set_ups(book: RuleBook, prop: PropView) -> tuple[str, ...]:
    """Return the states, one of which a foe must be in. Most props ask for none."""
    return tuple(map(spoken, book.techniques[book.prop_moves[prop.kind]].only_against))


def appearance(prop: PropView, looker: Character) -> View:
    """Return what can be done with a prop."""
    combat = looker.location.combat
    book = (combat.rules if combat else live_rules()).book
    if not prop.uses:
        return [Line(f"This fight has had all that it will get out of the {prop.name}.")]
    text = (
        f"`{prop.word}`, with the {prop.name}: {book.techniques[book.prop_moves[prop.kind]].about}"
    )
    if states := set_ups(book, prop):
        named = [*states[:MOST_STATES], *["the like"] * (len(states) > MOST_STATES)]
        text += f" The foe must be {listed(named, 'or')}."
    uses = f"{counted(prop.uses, 'use')} {'left' if combat else 'in a fight'}"
    return [Line(text), Line(f"{uses}, for either side. See `help {prop.word}`.", Tone.QUIET)]


def meant(room: Room, typed: str) -> tuple[PropView, str] | None:
    """Return the prop and the foe in such text as `crates on thug 2`, if it names a prop."""
    props = {one.name: one for one in in_room(room)}
    splits = [(typed[: at.start()], typed[at.end() :]) for at in _ON.finditer(typed)]
    for words, foe in ((typed, ""), *splits):
        for name in match_names(words, props):
            return props[name], foe.strip()
    return None


def no_such(room: Room, typed: str) -> Refusal:
    """Return the refusal of a `use`, in a fight, that names no prop."""
    ways = choices(f"use {one.name}" for one in in_room(room) if one.uses)
    instead = f"Try {ways}" if ways else "`moves` lists what you can do"
    return Refusal(f"Not in the middle of a fight: '{typed}' is no prop here. {instead}.")


def use(angel: Character, prop: PropView, foe: str) -> None:
    """Give the order that uses a prop, starting a fight for it if need be."""
    check_fight(angel, prop.word)
    start_fight.give_order(angel, f"{prop.word} {foe}".strip(), foe)


def check_fight(angel: Character, word: str, hint: str = "") -> None:
    """Refuse a prop's order where there is nobody to use it on."""
    room = angel.location
    if not (angel.combat or room.combat or room.criminals):
        angel.check_on_feet()
        what = next((f"the {one.name}" for one in in_room(room) if one.word == word), "a prop")
        raise Refusal(
            f"`{word}` uses {what} on a foe, and there is nobody here to fight. See `help props`."
            + hint
        )
