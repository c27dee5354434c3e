"""Mutes, kicks and bans, password resets, and accounts that the staff create."""

from __future__ import annotations

from contextlib import suppress
from ipaddress import ip_network
from typing import TYPE_CHECKING

import evennia
from django.conf import settings
from evennia.server.models import ServerConfig

from game.text.english import counted, listed
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.accounts import login, passwords, resume_tokens
from world.accounts.names import account_named, checked_name
from world.records import audit, sanctions
from world.records.models import Sanction
from world.records.sanctions import Kind
from world.runtime import clock, durations
from world.staff import roles

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.accounts import Account

# The widest range that can be banned, by the version of its addresses.
SHORTEST_PREFIX = {4: 16, 6: 32}


def mute(by: Account, name: str, terms: str) -> str:
    """Mute an account. `terms` is an optional length of time, and then a reason."""
    account = roles.outranked_account(by, name)
    sanction = _impose(by, Kind.MUTE, {"account_id": account.id}, account.key, terms)
    why = sanctions.why(sanction.reason)
    account.tell(f"You have been muted, {durations.remaining(sanction.until)}.{why}")
    return (
        f"{account.key} is muted, {durations.remaining(sanction.until)}. `unmute {account.key}` "
        "ends it."
    )


def unmute(by: Account, name: str) -> str:
    """Lift an account's mute, and return the confirmation."""
    account = roles.outranked_account(by, name)
    _lift(by, Kind.MUTE, {"account_id": account.id}, account.key)
    account.tell("You are no longer muted.")
    return f"{account.key} can be heard again."


def boot(by: Account, name: str, reason: str) -> str:
    """Disconnect an account's sessions and revoke its resume tokens. It can log in again."""
    account = roles.outranked_account(by, name)
    audit.record(by.key, "kick", f"Kicked out {account.key}. {reason}".strip())
    if not account.sessions.count():
        resume_tokens.revoke_all(account)
        return (
            f"{account.key} is not connected, but any page of theirs is logged out. `ban` would "
            "keep them out."
        )
    why = sanctions.why(reason)
    _disconnect(account.sessions.all(), f"The staff have disconnected you.{why}")
    return f"{account.key} is disconnected. They can come back, unless you `ban` them."


def ban(by: Account, target: str, terms: str) -> str:
    """Ban an account, an address or a range, and disconnect those whom that covers.

    `terms` is an optional length of time, and then a reason.
    """
    whom, name = _target(by, target)
    sanction = _impose(by, Kind.BAN, whom, name, terms)
    sessions = [
        one
        for one in evennia.SESSION_HANDLER.values()
        if (one.account and one.account.id == sanction.account_id)
        or (
            sanction.network
            and sanctions.covers(sanction.network, one.address)
            and not (one.account and one.account.administers)
        )
    ]
    _disconnect(sessions, login.ban_message(sanction))
    cut = f" That cut {counted(len(sessions), 'connection')}." * bool(sessions)
    return f"{name} is banned, {durations.remaining(sanction.until)}.{cut} `unban {name}` ends it."


def unban(by: Account, target: str) -> str:
    """Lift the ban on an account, an address or a range."""
    whom, name = _target(by, target)
    _lift(by, Kind.BAN, whom, name)
    return f"{name} is no longer banned."


def listing(kind: str) -> View:
    """Return the table of the mutes or the bans that are in force."""
    rows = [
        (one.network or one.account.key, one.by, durations.remaining(one.until), one.reason)
        for one in sanctions.in_force().filter(kind=kind)
    ]
    if not rows:
        return [Line(f"No {kind} is in force. `help {kind}` shows how to make one.")]
    return [Table(("Who", "By", "How long", "Why"), rows)]


def whois(name: str) -> View:
    """Return what the staff know of an account: its role, Angels, addresses and sanctions."""
    account = account_named(name)
    addresses = dict.fromkeys(str(one.address) for one in account.sessions.all())
    under = sanctions.in_force().filter(account_id=account.id)
    rows = [
        ("Role", roles.role_of(account)),
        ("Angels", listed(one.key for one in account.angels) or "none"),
        (
            "Connected from" if addresses else "Last came from",
            listed(addresses) or account.db.address or "nowhere",
        ),
        *((one.kind.title(), f"{durations.remaining(one.until)}. {one.reason}") for one in under),
    ]
    hint = f"`audit {account.key}` shows what staff have done about them."
    return [Line(account.key, Tone.TITLE), Table((), rows), Line(hint, Tone.HINT)]


async def reset_password(by: Account, name: str) -> str:
    """Give an account a random password, disconnect it, and return the password to hand on."""
    roles.outranked_account(by, name)
    password = passwords.generate()
    hashed = await passwords.make_hash(password)
    account = roles.outranked_account(by, name)
    login.set_password(account, hashed)
    audit.record(by.key, "password", f"Reset the password of {account.key}.")
    _disconnect(account.sessions.all(), "The staff have reset your password.")
    return _password_notice(account, password)


async def invite(by: Account, name: str) -> str:
    """Create an account even if registration is closed, and return its password to hand on."""
    checked_name(name)
    password = passwords.generate()
    hashed = await passwords.make_hash(password)
    account = login.open_account(checked_name(name), hashed)
    audit.record(by.key, "registration", f"Made the account {account.key}.")
    return _password_notice(account, password)


def set_registration(by: Account, is_open: bool) -> None:
    """Open or close registration to the public."""
    if is_open and not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
        raise Refusal(
            "The server's settings keep it closed. `registration add <name>` still works."
        )
    if login.is_registration_open() != is_open:
        ServerConfig.objects.conf(login.CLOSED, not is_open)
        audit.record(by.key, "registration", f"{'Opened' if is_open else 'Closed'} registration.")


def _password_notice(account: Account, password: str) -> str:
    return (
        f"Pass this on to {account.key}, who can then choose their own with `password`. It is "
        f"shown only this once: {password}"
    )


def _target(by: Account, typed: str) -> tuple[dict[str, int | str], str]:
    """Return the Sanction columns for an account, address or range, and the name to show.

    The two are told apart by a dot or a colon, which no account's name has.
    """
    if not set(typed) & set(".:"):
        account = roles.outranked_account(by, typed)
        return {"account_id": account.id}, account.key
    with suppress(ValueError):
        network = ip_network(typed, strict=False)
        if network.prefixlen < (least := SHORTEST_PREFIX[network.version]):
            raise Refusal(f"That range is too wide. The widest is /{least}.")
        name = str(network.network_address if network.num_addresses == 1 else network)
        return {"network": name}, name
    raise Refusal(f"'{typed}' is not an address, such as 203.0.113.7 or 203.0.113.0/24.")


def _impose(by: Account, kind: str, whom: dict[str, int | str], name: str, terms: str) -> Sanction:
    seconds, reason = durations.leading_span(terms)
    if seconds == 0 or (seconds is None and terms[:1].isdigit()):
        raise Refusal("Give the time in minutes, hours or days, as in 30m, 12h or 7d.")
    sanction: Sanction = sanctions.impose(
        kind, whom, seconds and clock.now() + seconds, by.key, reason
    )
    audit.record(by.key, kind, f"{name}, {durations.remaining(sanction.until)}. {reason}".strip())
    return sanction


def _lift(by: Account, kind: str, whom: dict[str, int | str], name: str) -> None:
    if not sanctions.lift(kind, whom):
        raise Refusal(f"There is no {kind} on {name}. `{kind}` lists those that there are.")
    audit.record(by.key, f"un{kind}", f"Lifted the {kind} on {name}.")


def _disconnect(sessions: list[ServerSession], why: str) -> None:
    for session in sessions:
        if session.account:
            resume_tokens.revoke_all(session.account)
        session.sessionhandler.disconnect(session, why)
