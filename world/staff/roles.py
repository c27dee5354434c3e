"""The roles of accounts: player, builder, admin, owner. Each can act only on those below it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.english import indefinite
from game.text.refusal import Refusal
from world.accounts.names import account_named
from world.building import avatar
from world.records import audit

if TYPE_CHECKING:
    from typeclasses.accounts import Account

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


def role_of(account: Account) -> str:
    """Return an account's role, which is one of `RANKS`."""
    if account.is_superuser:
        return OWNER
    return "admin" if account.administers else "builder" if account.builds else "player"


def outranked_account(by: Account, name: str) -> Account:
    """Return the account with that name, or raise a Refusal unless `by` outranks it."""
    account = account_named(name)
    if account == by:
        raise Refusal("That is your own account. This is only for other people's.")
    if account.is_superuser:
        raise Refusal(f"{account.key} owns the game, so nobody can do that.")
    if RANKS.index(role_of(account)) >= RANKS.index(role_of(by)):
        raise Refusal(f"{account.key} is an admin, so only the game's owner can do that.")
    return account


def set_role(by: Account, name: str, role: str) -> str:
    """Give an account a role below that of `by`, and return the confirmation."""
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
    builder = account.avatar
    if builder and builder.db.area and RANKS.index(role) < RANKS.index(was):
        avatar.leave(builder)
    account.tell(f"You are now {indefinite(role)}. {WELCOMES[role]}")
    return f"{account.key} is now {indefinite(role)}."
