"""Who is a builder, and who may work on an area."""

from typing import Any

from evennia.utils import logger

from game.refusal import Refusal
from game.views import Line, Tone
from typeclasses.accounts import BUILDER
from typeclasses.building import drafts, figures
from typeclasses.naming import account_called
from world.records import areas as records
from world.records.models import AreaRecord


def set_role(by: Any, name: str, builds: bool) -> str:
    account = _account(name)
    if account.is_superuser:
        raise Refusal(f"{account.key} owns the game, and can always build.")
    if account.builds == builds:
        raise Refusal(f"{account.key} is {'a builder' if builds else 'no builder'} already.")
    (account.permissions.add if builds else account.permissions.remove)(BUILDER)
    logger.log_sec(f"{by.key} made {account.key} a {'builder' if builds else 'player'}.")
    if builds:
        tell(account, "You are now a builder. `help building` shows how to begin.")
        return f"{account.key} is now a builder."
    if account.figure and account.figure.db.area:
        figures.leave(account.figure)
    tell(account, "You are no longer a builder. Your areas are kept.")
    return f"{account.key} is no longer a builder. Their areas stay as they are."


def share(by: Any, record: AreaRecord, name: str) -> str:
    drafts.check_owner(by, record)
    account = _account(name)
    if not account.builds:
        raise Refusal(
            f"{account.key} is no builder. The game's owner can make them one, with `role`."
        )
    if record in drafts.open_to(account):
        raise Refusal(f"{account.key} can edit it already. `area` shows who else can.")
    record.shared.add(account.id)
    records.note(record.pk, by.id, f"Shared it with {account.key}.")
    tell(account, f"{by.key} has shared an area with you. `area edit {record.key}` opens it.")
    return f"{account.key} can now edit and test it. Publishing is still for its owner."


def unshare(by: Any, record: AreaRecord, name: str) -> str:
    drafts.check_owner(by, record)
    account = _account(name)
    if not record.shared.filter(pk=account.id).exists():
        raise Refusal(f"It is not shared with {account.key}. `area` shows with whom it is.")
    record.shared.remove(account.id)
    records.note(record.pk, by.id, f"Stopped sharing it with {account.key}.")
    if account.figure in figures.inside(record):
        figures.put_out(account.figure, f"{by.key} is no longer sharing {record.key} with you.")
    return f"{account.key} can no longer edit it. What they built stays."


def _account(name: str) -> Any:
    if account := account_called(name):
        return account
    raise Refusal(f"There is no account, or Angel, called '{name}'. `who` lists those who are on.")


def tell(account: Any, news: str) -> None:
    for session in account.sessions.all():
        session.show([Line(news, Tone.HINT)])
