"""Checking and looking up the names of accounts and characters, which share one namespace."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from django.conf import settings
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB

from game.text.english import capital, listed
from game.text.matching import match_names
from game.text.refusal import Refusal
from world import areas
from world.areas.compass import DIRECTIONS

if TYPE_CHECKING:
    from typeclasses.accounts import Account
    from typeclasses.characters import Character

SHORTEST, LONGEST = 2, 24

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]*(?:['_-][A-Za-z0-9]+)*")
# Words that an order or a command would read as something else.
_RESERVED = {"me", "self", "you", "all", "here", "the", "and", "at", "with", "luck", "offhand"}


def checked_name(name: str, account: Account | None = None, holder: Character | None = None) -> str:
    """Return `name` as it will be shown, or raise a Refusal if it is invalid or taken.

    `account` may use its own name again. So may `holder`, a character who has it already.
    """
    if holder and name.isascii() and name.lower() == holder.key.lower():
        return capital(name)
    if not (_NAME.fullmatch(name) and SHORTEST <= len(name) <= LONGEST):
        raise Refusal(
            f"A name is one word of {SHORTEST} to {LONGEST} letters from A to Z. Digits, hyphens "
            "and apostrophes may come after the first, as in Jean-Luc or O'Neil."
        )
    if name.lower().replace("-", "") in _RESERVED | set(DIRECTIONS) | _npc_name_words():
        raise Refusal(f"'{name}' already means something in this game. Choose another name.")
    accounts = AccountDB.objects.filter(username__iexact=name).exclude(pk=account and account.pk)
    if accounts.exists() or character_called(name):
        yours = "" if account else " If it is yours, `connect <name> <password>` lets you in."
        raise Refusal(f"The name {name} is taken. Choose another.{yours}")
    return capital(name)


def account_called(name: str) -> Account | None:
    """Return the account that has this name, or whose Angel has it, or None."""
    account: Account | None
    if character := character_called(name):
        account = AccountDB.objects.get_id(character.db.creator_id)
    else:
        account = AccountDB.objects.get_account_from_name(name)
    return account


def account_named(name: str) -> Account:
    """Return what `account_called` finds, or raise a Refusal."""
    if account := account_called(name):
        return account
    raise Refusal(f"There is no account, or Angel, called '{name}'. `who` lists those who are on.")


def match_angel(angels: Iterable[Character], typed: str, otherwise: str) -> Character:
    """Return the one Angel whom `typed` matches. With none, refuse in the words of `otherwise`."""
    named = {one.key: one for one in angels}
    if not (names := match_names(typed, named)):
        raise Refusal(otherwise)
    if names[1:]:
        raise Refusal(f"Whom do you mean: {listed(names, 'or')}?")
    return named[names[0]]


def character_called(name: str) -> Character | None:
    """Return the Angel with this name in any case, in play or not, or None."""
    characters = ObjectDB.objects.filter(db_typeclass_path=settings.BASE_CHARACTER_TYPECLASS)
    character: Character | None = characters.filter(db_key__iexact=name).first()
    return character


def _npc_name_words() -> set[str]:
    """Return each word in the names of the NPCs of the first district and the dojo's mat."""
    people = (
        one for key in (areas.CITY, areas.MAT) for one in areas.shipped(key).everyone.values()
    )
    return {word for person in people for word in person.name.lower().split()}
