"""Mutes and bans. One that has run out is no longer found, and needs no timer."""

from ipaddress import ip_address, ip_network
from typing import Any

from django.db import transaction

from world.records import sql
from world.records.models import Sanction
from world.runtime import clock

Kind = Sanction.Kind


def in_force() -> Any:
    return Sanction.objects.exclude(until__lte=clock.now()).order_by("pk")


def on_account(kind: str, account_id: int) -> Sanction | None:
    if not sql.run("SELECT id FROM records_sanction WHERE account_id = %s", account_id):
        return None
    found: Sanction | None = in_force().filter(kind=kind, account_id=account_id).first()
    return found


def on_address(address: str) -> Sanction | None:
    bans = in_force().exclude(network="")
    return next((ban for ban in bans if covers(ban.network, address)), None)


def covers(network: str, address: str) -> bool:
    """A careless proxy can hand on an address that is none."""
    try:
        return ip_address(address) in ip_network(network)
    except ValueError:
        return False


@transaction.atomic
def impose(kind: str, whom: dict[str, Any], until: float | None, by: str, reason: str) -> Sanction:
    """It replaces any other of its kind. `whom` is an `account_id` or a `network`."""
    Sanction.objects.filter(kind=kind, **whom).delete()
    made: Sanction = Sanction.objects.create(kind=kind, until=until, by=by, reason=reason, **whom)
    return made


def lift(kind: str, whom: dict[str, Any]) -> bool:
    return bool(in_force().filter(kind=kind, **whom).delete()[0])


def why(reason: str) -> str:
    """For the end of what its subject is told."""
    return f" The reason given: {reason}" * bool(reason)
