"""Mutes and bans. One that has run out is no longer found, and needs no timer."""

from __future__ import annotations

from ipaddress import ip_address, ip_network
from typing import TYPE_CHECKING

from django.db import transaction

from world.records import sql
from world.records.models import Sanction
from world.runtime import clock

if TYPE_CHECKING:
    from django.db.models import QuerySet

Kind = Sanction.Kind


def in_force() -> QuerySet[Sanction]:
    """Return the mutes and bans that have not run out, the oldest first."""
    return Sanction.objects.exclude(until__lte=clock.now()).order_by("pk")


def on_account(kind: str, account_id: int) -> Sanction | None:
    """Return the mute or the ban that an account is under, if any."""
    if not sql.run("SELECT id FROM records_sanction WHERE account_id = %s", account_id):
        return None
    found: Sanction | None = in_force().filter(kind=kind, account_id=account_id).first()
    return found


def on_address(address: str) -> Sanction | None:
    """Return the ban that covers an address, if any."""
    bans = in_force().exclude(network="")
    return next((ban for ban in bans if covers(ban.network, address)), None)


def covers(network: str, address: str) -> bool:
    """Return whether an address is in a network. A careless proxy can hand on one that is none."""
    try:
        return ip_address(address) in ip_network(network)
    except ValueError:
        return False


@transaction.atomic
def impose(
    kind: str, whom: dict[str, int | str], until: float | None, by: str, reason: str
) -> Sanction:
    """Store a sanction in place of any of its kind. `whom` is an `account_id` or a `network`."""
    Sanction.objects.filter(kind=kind, **whom).delete()
    made: Sanction = Sanction.objects.create(kind=kind, until=until, by=by, reason=reason, **whom)
    return made


def lift(kind: str, whom: dict[str, int | str]) -> bool:
    """Delete a sanction that is in force, and return whether there was one."""
    return bool(in_force().filter(kind=kind, **whom).delete()[0])


def why(reason: str) -> str:
    """Return the sentence that gives its subject the reason, or nothing if there is none."""
    return f" The reason given: {reason}" * bool(reason)
