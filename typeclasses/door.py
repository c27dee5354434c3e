"""Making an account, and logging in to one."""

from typing import Any

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from evennia.server.throttle import Throttle
from evennia.utils import logger
from evennia.utils.create import create_account

from game.refusal import Refusal
from typeclasses.accounts import Account
from typeclasses.naming import LONGEST, account_called, character_called, checked_name
from world import passwords

_creations = Throttle(
    name="accounts",
    limit=settings.CREATION_THROTTLE_LIMIT,
    timeout=settings.CREATION_THROTTLE_TIMEOUT,
)
# Counted by address and account together, so that one person's typos shut nobody else out.
_guesses = Throttle(
    name="guesses", limit=settings.LOGIN_THROTTLE_LIMIT, timeout=settings.LOGIN_THROTTLE_TIMEOUT
)


async def register(session: Any, name: str, password: str) -> None:
    if not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
        raise Refusal("This game is not taking new players. If you have an account, `connect`.")
    _check_not_banned(session, name)
    name = checked_name(name)
    try:
        validate_password(password, Account(username=name))
    except ValidationError as error:
        raise Refusal(f"{' '.join(error.messages)} Try again with another.") from error
    if _creations.check(session.address):
        raise Refusal(f"Too many accounts have been made from your address. {_wait(_creations)}")
    _creations.update(session.address, "Too many accounts made.")
    hashed = await passwords.hashed(password)
    # Someone else may have taken the name while the hash was being made.
    account = open_account(checked_name(name), hashed)
    logger.log_sec(f"Account created: {account} ({session.address}).")
    _admit(session, account)


async def log_in(session: Any, name: str, password: str) -> None:
    _check_not_banned(session, name)
    account = account_called(name)
    if not account:
        raise Refusal(
            f"There is no account called '{name[:LONGEST]}'. Check the spelling, or make one with "
            "`create <name> <password>`."
        )
    for known_as in (account, *account.characters):
        _check_not_banned(session, known_as.key)
    guesser = f"{session.address}/{account.id}"
    if _guesses.check(guesser):
        raise Refusal(f"There have been too many wrong passwords. {_wait(_guesses)}")
    # Counted before it is checked, or many guesses at once would all get past the limit.
    _guesses.update(guesser, "Too many wrong passwords.")
    if not await passwords.matches(password, account.password):
        raise Refusal("That is not the password. Try again; capitals matter.")
    _guesses.remove(guesser)
    account.asked_for = None if name.lower() == account.key.lower() else character_called(name)
    _admit(session, account)


@transaction.atomic
def open_account(name: str, hashed: str, is_superuser: bool = False) -> Any:
    account = create_account(name, None, None, is_superuser=is_superuser)
    account.password = hashed
    account.save(update_fields=["password"])
    return account


def _admit(session: Any, account: Any) -> None:
    if session.connected:
        session.sessionhandler.login(session, account)


def _check_not_banned(session: Any, name: str) -> None:
    if Account.is_banned(username=name, ip=session.address):
        raise Refusal("You are banned from this game. Ask its staff if that is a mistake.")


def _wait(throttle: Throttle) -> str:
    return f"Try again in {throttle.timeout // 60} minutes."
