"""Making an account, logging in to one, and changing its password."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from evennia.accounts.accounts import DefaultAccount
from evennia.server.models import ServerConfig
from evennia.server.throttle import Throttle
from evennia.utils import logger
from evennia.utils.create import create_account

from game.text.refusal import Refusal
from world.accounts import news, passwords, resume_tokens
from world.accounts.names import LONGEST, account_called, character_called, checked_name
from world.records import sanctions
from world.records.models import Sanction
from world.runtime import cpu_share, durations

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.accounts import Account

# In Evennia's table of settings.
CLOSED = "registration_closed"

_creations = Throttle(
    name="accounts",
    limit=settings.CREATION_THROTTLE_LIMIT,
    timeout=settings.CREATION_THROTTLE_TIMEOUT,
)
# Counted by address and account together, so that one person's typos shut nobody else out.
_guesses = Throttle(
    name="guesses", limit=settings.LOGIN_THROTTLE_LIMIT, timeout=settings.LOGIN_THROTTLE_TIMEOUT
)


async def register(session: ServerSession, name: str, password: str) -> None:
    """Create an account and log the session in to it, or raise a Refusal."""
    if not is_registration_open():
        raise Refusal(
            "This game is not taking new players. If you have an account, `connect`. Its staff "
            "can make you one."
        )
    _check_not_banned(session, {name})
    name = checked_name(name)
    _check_strength(name, password)
    if _creations.check(session.address):
        raise Refusal(
            f"Too many accounts have been made from your address. {_retry_hint(_creations)}"
        )
    _creations.update(session.address, "Too many accounts made.")
    hashed = await passwords.make_hash(password, session.address)
    with cpu_share.strangers().charged():
        # Someone else may have taken the name while the hash was being made.
        account = open_account(checked_name(name), hashed)
    logger.log_sec(f"Account created: {account} ({session.address}).")
    _attach_session(session, account)


async def log_in(session: ServerSession, name: str, password: str) -> None:
    """Log the session in by the name of an account or of one of its Angels, or raise a Refusal."""
    account = account_called(name)
    if not account:
        how = "Sign up" if session.is_page else "`create <name> <password>`"
        raise Refusal(
            f"There is no account called '{name[:LONGEST]}'. Check the spelling, or make one with "
            f"{how}."
        )
    await _check_password(session, account, password)
    _check_account_not_banned(session, account)
    # A page that was left somewhere, asleep or cut off, is not to come back and take over.
    resume_tokens.revoke_all(account)
    account.asked_for = None if name.lower() == account.key.lower() else character_called(name)
    _attach_session(session, account)


async def resume(session: ServerSession, token: str) -> None:
    """Log the session in with a resume token in place of a password, or raise a Refusal."""
    await cpu_share.strangers().turn()
    if not (account := resume_tokens.account_for(token)):
        raise Refusal("You have been logged out. Log in again to go on.")
    _check_account_not_banned(session, account)
    _attach_session(session, account)


async def change_password(session: ServerSession, account: Account, old: str, new: str) -> None:
    """Change the password of the account that a session is logged in to, given the old one."""
    _check_strength(account.key, new)
    await _check_password(session, account, old)
    hashed = await passwords.make_hash(new, session.address)
    # Staff may have reset it meanwhile, and thrown them out.
    if session.connected:
        set_password(account, hashed)
        logger.log_sec(f"Password changed: {account} ({session.address}).")


def is_registration_open() -> bool:
    """Return whether both the server's settings and the staff allow new accounts."""
    return bool(settings.NEW_ACCOUNT_REGISTRATION_ENABLED and not ServerConfig.objects.conf(CLOSED))


def set_password(account: Account, hashed: str) -> None:
    """Store a password that has already been hashed."""
    account.password = hashed
    account.save(update_fields=["password"])


@transaction.atomic
def open_account(name: str, hashed: str, is_superuser: bool = False) -> Account:
    """Create an account with a hashed password and no unread news. The name is not checked."""
    account: Account = create_account(name, None, None, is_superuser=is_superuser)
    set_password(account, hashed)
    news.mark_read(account)
    return account


def _attach_session(session: ServerSession, account: Account) -> None:
    """Log the session in, unless it has disconnected while it waited."""
    if session.connected:
        with cpu_share.strangers().charged():
            account.db.address = session.address
            session.sessionhandler.login(session, account)


def _check_strength(name: str, password: str) -> None:
    try:
        validate_password(password, DefaultAccount(username=name))
    except ValidationError as error:
        raise Refusal(f"{' '.join(error.messages)} Begin again, with another.") from error


async def _check_password(session: ServerSession, account: Account, password: str) -> None:
    """Raise a Refusal if the password is wrong, or if there have been too many wrong guesses."""
    guesser, stored = f"{session.address}/{account.id}", account.password
    if _guesses.check(guesser):
        raise Refusal(f"There have been too many wrong passwords. {_retry_hint(_guesses)}")
    misses = len(_guesses.get(guesser))
    # Counted before it is checked, or many guesses at once would all get past the limit.
    _guesses.update(guesser, "Too many wrong passwords.")
    is_right = await passwords.matches(
        password, stored, session.address, misses, lambda: session.connected
    )
    if not is_right or account.password != stored:
        raise Refusal("That is not the password. Try again; capitals matter.")
    _guesses.remove(guesser)


def _check_account_not_banned(session: ServerSession, account: Account) -> None:
    _check_not_banned(session, {account.key, *(one.key for one in account.angels)}, account)


def _check_not_banned(
    session: ServerSession, names: set[str], account: Account | None = None
) -> None:
    """Raise a Refusal if the account, the session's address or any of the names is banned.

    No ban on an address shuts out an admin, who may be the only one that could lift it.
    """
    ban = sanctions.on_account(sanctions.Kind.BAN, account.id) if account else None
    if not ban and (ban := sanctions.on_address(session.address)):
        ban = None if account and account.administers else ban
    if ban:
        raise Refusal(ban_message(ban))
    # Evennia keeps bans of its own, which an owner may have set from a shell.
    if any(DefaultAccount.is_banned(username=name, ip=session.address) for name in names):
        raise Refusal("You are banned from this game. Ask its staff if that is a mistake.")


def ban_message(ban: Sanction) -> str:
    """Return what a banned player is told."""
    why = sanctions.why(ban.reason)
    return f"You are banned from this game, {durations.remaining(ban.until)}.{why}"


def _retry_hint(throttle: Throttle) -> str:
    return f"Try again in {throttle.timeout // 60} minutes."
