"""Passes, with which a page that has lost its connection logs in again without the password."""

from typing import Any

from django.core import signing
from django.utils.crypto import constant_time_compare, salted_hmac
from evennia.accounts.models import AccountDB

from world.runtime import clock
from world.runtime.spans import HOUR

HOURS = 24

_SALT = "page-pass"


def issue(account: Any) -> str:
    until = int(clock.now()) + HOURS * HOUR
    return str(signing.Signer(salt=_SALT).sign_object([account.id, until, _fingerprint(account)]))


def account_for(token: str) -> Any:
    """The account, if the pass is still good."""
    try:
        number, until, seal = signing.Signer(salt=_SALT).unsign_object(token)
    except signing.BadSignature:
        return None
    account = AccountDB.objects.filter(pk=number).first() if clock.now() <= until else None
    return account if account and constant_time_compare(seal, _fingerprint(account)) else None


def revoke_all(account: Any) -> None:
    """All that have been issued. A change of password does so too."""
    account.db.passes_voided = (account.db.passes_voided or 0) + 1


def _fingerprint(account: Any) -> str:
    return str(salted_hmac(_SALT, f"{account.password} {account.db.passes_voided}").hexdigest())
