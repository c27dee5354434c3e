"""Not hearing from another player. It goes by accounts, so a change of Angel is no way round."""

from typing import Any

from game.prose import capital, listed
from game.refusal import Refusal
from typeclasses.naming import account_named

MOST_IGNORED = 100


def ignores(listener: Any, speaker: Any) -> bool:
    """Of two accounts. An Angel who fights on without their player has none."""
    return bool(listener and speaker.id in listener.preferences.ignored and not speaker.administers)


def check_heeded(listener: Any, speaker: Any, name: str) -> None:
    if ignores(listener, speaker):
        raise Refusal(f"{name} has chosen not to hear from you. Leave them be.")


def listing(account: Any) -> str:
    if names := sorted(account.preferences.ignored.values()):
        return f"You are ignoring {listed(names)}. `unignore <player>` hears one again."
    return "You are ignoring nobody. `ignore <player>` stops all that they say from reaching you."


def ignore(account: Any, typed: str) -> str:
    other, ignored, name = account_named(typed), account.preferences.ignored, capital(typed)
    if other == account:
        raise Refusal("That is you. Name another player.")
    if other.administers:
        raise Refusal("The staff cannot be ignored. If one of them is the trouble, `report` it.")
    if len(ignored) >= MOST_IGNORED:
        raise Refusal(f"You can ignore {MOST_IGNORED} players at most. First `unignore` one.")
    account.prefer(ignored=ignored | {other.id: name})
    return f"You will hear no more from {name}. If the staff should know why, `report` it."


def unignore(account: Any, typed: str) -> str:
    ignored = account.preferences.ignored
    kept = {pk: name for pk, name in ignored.items() if name.lower() != typed.lower()}
    if kept == ignored:
        raise Refusal(f"You are not ignoring '{typed}'. `ignore` lists those whom you are.")
    account.prefer(ignored=kept)
    return f"You will hear from {capital(typed)} again."
