"""Who is what. Nobody can act against their own rank or a higher one."""

from typing import Any

from game.text.english import indefinite
from game.text.refusal import Refusal
from world.accounts.names import account_named
from world.building import avatar
from world.records import audit

# Evennia's permissions.
BUILDER, ADMIN = "Builder", "Admin"
OWNER = "owner"
RANKS = ("player", "builder", "admin", OWNER)
PERMISSIONS = {"builder": BUILDER, "admin": ADMIN}
WELCOMES = {
    "player": "Your areas are kept.",
    "builder": "`help building` shows how to begin.",
    "admin": "`help admin` shows what you can do.",
}


def role_of(account: Any) -> str:
    if account.is_superuser:
        return OWNER
    return "admin" if account.administers else "builder" if account.builds else "player"


def outranked_account(by: Any, name: str) -> Any:
    """The account with that name, if `by` outranks it."""
    account = account_named(name)
    if account == by:
        raise Refusal("That is your own account. This is only for other people's.")
    if account.is_superuser:
        raise Refusal(f"{account.key} owns the game, so nobody can do that.")
    if RANKS.index(role_of(account)) >= RANKS.index(role_of(by)):
        raise Refusal(f"{account.key} is an admin, so only the game's owner can do that.")
    return account


def set_role(by: Any, name: str, role: str) -> str:
    account = outranked_account(by, name)
    if RANKS.index(role) >= RANKS.index(role_of(by)):
        raise Refusal("Only the game's owner can make an admin.")
    if (was := role_of(account)) == role:
        raise Refusal(f"{account.key} is {indefinite(role)} already.")
    for permission in PERMISSIONS.values():
        account.permissions.remove(permission)
    if role in PERMISSIONS:
        account.permissions.add(PERMISSIONS[role])
    audit.record(by.key, "role", f"Made {account.key} {indefinite(role)}, from {was}.")
    figure = account.figure
    if figure and figure.db.area and RANKS.index(role) < RANKS.index(was):
        avatar.leave(figure)
    account.tell(f"You are now {indefinite(role)}. {WELCOMES[role]}")
    return f"{account.key} is now {indefinite(role)}."
