"""Private names of Evennia's that have no public equal. This loads before any model can."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import evennia

if TYPE_CHECKING:
    from evennia.accounts.models import AccountDB


def start_evennia() -> None:
    """Make Evennia's API usable in a process that its launcher did not start."""
    evennia._init()


def content_types[T](*kinds: str) -> Callable[[type[T]], type[T]]:
    """Decorate a typeclass with the kinds under which `contents_get` finds its objects."""

    def decorate(typeclass: Any) -> Any:
        typeclass._content_types = kinds
        return typeclass

    return decorate


def characters_of(account: AccountDB) -> list[Any]:
    """Return an account's characters. `account.characters` writes the list back at each read."""
    return list(filter(None, account.db._playable_characters or ()))
