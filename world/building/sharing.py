"""Who may work on an area."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.english import capital
from game.text.refusal import Refusal
from world.accounts import contact
from world.accounts.names import account_named
from world.building import drafts
from world.building.avatar import avatars_in, eject
from world.records import areas as records
from world.records.models import AreaRecord

if TYPE_CHECKING:
    from typeclasses.accounts import Account


def share(by: Account, record: AreaRecord, name: str) -> str:
    """Let another builder edit an area, and return what to tell its owner."""
    drafts.check_owner(by, record)
    account = account_named(name)
    if not account.builds:
        raise Refusal(f"{account.key} is no builder. An admin can make them one, with `role`.")
    if record in drafts.editable_by(account):
        raise Refusal(f"{account.key} can edit it already. `area` shows who else can.")
    contact.speak(by, f"area share {name}", {capital(name): account})
    record.shared.add(account.id)
    records.note(record.pk, by.id, f"Shared it with {account.key}.")
    account.tell(f"{by.key} has shared an area with you. `area edit {record.key}` opens it.")
    return f"{account.key} can now edit and test it. Publishing is still for its owner."


def unshare(by: Account, record: AreaRecord, name: str) -> str:
    """Stop sharing an area with a builder, eject them, and return what to tell its owner."""
    drafts.check_owner(by, record)
    account = account_named(name)
    if not record.shared.filter(pk=account.id).exists():
        raise Refusal(f"It is not shared with {account.key}. `area` shows with whom it is.")
    record.shared.remove(account.id)
    records.note(record.pk, by.id, f"Stopped sharing it with {account.key}.")
    if (avatar := account.avatar) and avatar in avatars_in(record):
        eject(avatar, f"{by.key} is no longer sharing {record.key} with you.")
    return f"{account.key} can no longer edit it. What they built stays."
