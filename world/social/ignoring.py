"""Editing the list of players whom an account ignores. `contact` enforces it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.english import capital, listed
from game.text.refusal import Refusal
from world.accounts.names import account_named

if TYPE_CHECKING:
    from typeclasses.accounts import Account

MOST_IGNORED = 1000


def listing(account: Account) -> str:
    """Return a sentence that names those whom the account ignores."""
    if names := sorted(account.preferences.ignored.values()):
        return f"You are ignoring {listed(names)}. `unignore <player>` hears one again."
    return "You are ignoring nobody. `ignore <player>` keeps all that they say and do from you."


def ignore(account: Account, typed: str) -> str:
    """Add a player to the account's ignore list, and return the confirmation."""
    other, ignored, name = account_named(typed), account.preferences.ignored, capital(typed)
    if other == account:
        raise Refusal("That is you. Name another player.")
    if other.administers:
        raise Refusal("The staff cannot be ignored. If one of them is the trouble, `report` it.")
    if len(ignored) >= MOST_IGNORED:
        raise Refusal(f"You can ignore {MOST_IGNORED:,} players at most. First `unignore` one.")
    account.update_preferences(ignored=ignored | {other.id: name})
    return f"You will hear no more from {name}. If the staff should know why, `report` it."


def unignore(account: Account, typed: str) -> str:
    """Take a player off the account's ignore list, and return the confirmation."""
    ignored = account.preferences.ignored
    kept = {pk: name for pk, name in ignored.items() if name.lower() != typed.lower()}
    if kept == ignored:
        raise Refusal(f"You are not ignoring '{typed}'. `ignore` lists those whom you are.")
    account.update_preferences(ignored=kept)
    return f"You will hear from {capital(typed)} again."
