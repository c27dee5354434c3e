"""Seeing and handling plain Evennia objects, such as those from `create_object`.

The game's own gear is rows in a table: see `inventory`. These objects lie beside it, keep their
locks and hooks, and take no part in a fight.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from evennia.objects.objects import DefaultObject

from game.character.gear import Thing
from game.text import colour
from game.text.english import choices, listed
from game.text.matching import match_names
from game.text.refusal import Refusal
from game.text.views import Line, View
from world import markup
from world.accounts import contact
from world.characters import inventory

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter

_NUMBERED = re.compile(r"(.+)[ -]([0-9]{1,4})")


def held_by(holder: DefaultObject, looker: Character) -> list[DefaultObject]:
    """Return the objects in a room or on a character that the looker may see."""
    return list(holder.filter_visible(holder.contents_get(content_type="object"), looker))


def name_of(one: DefaultObject, looker: Character) -> str:
    return markup.to_view(one.get_display_name(looker))[0].text


def names(holder: DefaultObject, looker: Character) -> str:
    """Return the names of what `holder` has, as a list in words, or an empty string."""
    found = held_by(holder, looker)
    return listed(name_of(one, looker) for one in found) if found else ""


def in_room(looker: Character, room: DefaultObject) -> View:
    """Return the line of a room's description that lists its objects, if it has any."""
    return [Line(f"Also here: {seen}.")] if (seen := names(room, looker)) else []


def find(
    typed: str, among: Iterable[DefaultObject], rivals: Iterable[str | Thing] = ()
) -> DefaultObject | None:
    """Return the object that `typed` names, unless it names one of the `rivals` as well.

    Of several alike it is the oldest, and `ball 2` or `ball-2` is the next.
    """
    among = sorted(among, key=lambda one: one.id, reverse=True)
    known = {name: one for one in among for name in (*one.aliases.all(), _key(one))}
    if not known:
        return None
    if numbered := _NUMBERED.fullmatch(typed):
        keys = set(match_names(numbered[1], known))
        alike = [one for one in reversed(among) if keys & {*one.aliases.all(), _key(one)}]
        if alike[1:] and 0 < int(numbered[2]) <= len(alike):
            return alike[int(numbered[2]) - 1]
    others = {one if isinstance(one, str) else one.noun() for one in rivals}
    found = match_names(typed, [*known, *others])
    if not found or others.intersection(found):
        return None
    if len(keys := {_key(known[name]) for name in found}) > 1:
        raise Refusal(f"Which do you mean: {choices(sorted(keys))}?")
    return known[found[0]]


def get(character: Character, one: DefaultObject) -> None:
    character.check_free()
    if not one.access(character, "get"):
        reason = markup.to_view(one.db.get_err_msg or "You cannot pick that up.")
        raise Refusal(" ".join(line.text for line in reason))
    if one.at_pre_get(character):
        _move(one, character, "get")
        character.act("{a} {a:pick} up {thing}.", _called(one, character))
        one.at_get(character)


def drop(character: Character, one: DefaultObject) -> None:
    character.check_free()
    if one.at_pre_drop(character):
        _move(one, character.location, "drop")
        character.act("{a} {a:drop} {thing}.", _called(one, character))
        one.at_drop(character)


def give(character: Character, one: DefaultObject, to: Fighter) -> None:
    inventory.check_can_take(character, to)
    contact.approach(character.account, contact.named(to))
    if one.at_pre_give(character, to):
        _move(one, to, "give")
        character.act("{a} {a:give} {t} {thing}.", _called(one, character), to)
        one.at_give(character, to)


def _key(one: DefaultObject) -> str:
    return colour.plain(markup.to_view(one.key)[0].text)


def _called(one: DefaultObject, looker: Character) -> str:
    return markup.to_view(one.get_numbered_name(1, looker, return_string=True))[0].text


def _move(one: DefaultObject, to: DefaultObject, move_type: str) -> None:
    if not one.move_to(to, quiet=True, move_type=move_type):
        raise Refusal("It will not be moved.")
