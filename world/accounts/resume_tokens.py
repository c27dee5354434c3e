"""Signed tokens, with which a page that has lost its connection logs in without the password."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from django.core import signing
from django.utils.crypto import constant_time_compare, salted_hmac
from evennia.accounts.models import AccountDB

from world.runtime import clock
from world.runtime.spans import HOUR

if TYPE_CHECKING:
    from typeclasses.accounts import Account

HOURS = 24

_SALT = "page-pass"


def issue(account: Account) -> str:
    """Return a token that logs in to this account until `HOURS` hours after this hour began.

    It is the same all through an hour, so a page is sent a new one only that often.
    """
    until = (int(clock.now() // HOUR) + HOURS) * HOUR
    return _signed(account.id, until, _fingerprint(account))


# A page's panel asks for its token at every line.
@lru_cache(maxsize=2048)
def _signed(*claims: int | str) -> str:
    return str(signing.Signer(salt=_SALT).sign_object(claims))


def account_for(token: str) -> Account | None:
    """Return the token's account, or None if it is forged, expired or revoked."""
    try:
        account_id, until, fingerprint = signing.Signer(salt=_SALT).unsign_object(token)
    except signing.BadSignature:
        return None
    account = AccountDB.objects.filter(pk=account_id).first() if clock.now() <= until else None
    return (
        account if account and constant_time_compare(fingerprint, _fingerprint(account)) else None
    )


def revoke_all(account: Account) -> None:
    """Make every token of this account invalid. A change of password does so too."""
    account.db.passes_voided = (account.db.passes_voided or 0) + 1


def _fingerprint(account: Account) -> str:
    """Return a digest that changes with the account's password, and at each `revoke_all`."""
    return _digest(f"{account.password} {account.db.passes_voided}")


@lru_cache(maxsize=2048)
def _digest(text: str) -> str:
    return str(salted_hmac(_SALT, text).hexdigest())
