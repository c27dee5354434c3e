"""The one check on every path from one player to another: mutes, `ignore`, and the pace of talk.

What is aimed at someone calls `approach`, or `speak` if it carries words of the player's own, as
its last check. What is for whoever happens to be there goes to an `audience`. All of it goes by
accounts, so another Angel or another connection is no way round.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from typing import TYPE_CHECKING

from evennia.accounts.models import AccountDB

from game.text.refusal import Refusal
from world.records import sanctions
from world.runtime import durations
from world.runtime.live_state import Store
from world.runtime.rate_limits import RateLimit

if TYPE_CHECKING:
    from typeclasses.accounts import Account
    from typeclasses.fighters import Fighter

TALK = Store(lambda: RateLimit(at_once=5, seconds=1))
CHANNEL = Store(lambda: RateLimit(at_once=3, seconds=3))
# For all the accounts at one address, on the channels that are open to everyone.
PER_ADDRESS = Store(lambda: RateLimit(at_once=9, seconds=1))

type Draws = Iterable[tuple[RateLimit, Hashable]]
# Accounts, each by the name that the sender knows it by, so that a refusal gives no other away.
type Named = Mapping[str, Account]


def account_of(fighter: Fighter) -> Account | None:
    """Return the account that owns a fighter, even while it is offline. An NPC has none."""
    if not fighter.is_player:
        return None
    account: Account | None = fighter.account or AccountDB.objects.get_id(fighter.db.creator_id)
    return account


def named(*fighters: Fighter) -> Named:
    """Return the accounts of those fighters who have one, by the fighters' names."""
    return {one.key: account for one in fighters if (account := account_of(one))}


def heeds(listener: Account | None, speaker: Account | None) -> bool:
    """Return whether `listener` hears from `speaker`: true unless they ignore a non-admin."""
    if not (listener and speaker):
        return True
    return speaker.id not in listener.preferences.ignored or speaker.administers


def audience[T: Fighter](players: Iterable[T], *doers: Fighter) -> list[T]:
    """Return those `players` who are to be shown what the `doers` say or do."""
    accounts = named(*doers).values()
    return [
        one
        for one in players
        if one in doers or all(heeds(one.account, account) for account in accounts)
    ]


def may_read(reader: Fighter, writer: Fighter) -> bool:
    """Return whether `reader` is shown text that `writer` has set, such as a description."""
    if reader is writer or not (account := account_of(writer)):
        return True
    is_muted = sanctions.on_account(sanctions.Kind.MUTE, account.id)
    return heeds(reader.account, account) and not is_muted


def check_welcome(account: Account, to: Named) -> None:
    """Raise a Refusal if any of `to` ignores this account.

    Call it alone for what the game's own time already limits, such as a place in a fight.
    """
    for name, listener in to.items():
        if not heeds(listener, account):
            raise Refusal(f"{name} has chosen not to hear from you. Leave them be.")


def check_unmuted(account: Account) -> None:
    """Raise a Refusal if the account is muted.

    Call it alone for text that is stored, for others to come and read.
    """
    if mute := sanctions.on_account(sanctions.Kind.MUTE, account.id):
        why = sanctions.why(mute.reason)
        raise Refusal(
            f"You are muted, {durations.remaining(mute.until)}. `report` still reaches the "
            f"staff.{why}"
        )


def is_noticed(account: Account) -> bool:
    """Return whether bystanders are told of one more small act, such as picking something up."""
    return not _wait_or_draw([(TALK(), (account.id, "acts"))])


def approach(account: Account, to: Named) -> None:
    """Check `ignore` and the rate limit for a gift, an offer or the like, or raise a Refusal.

    It has no words, so a mute does not stop it.
    """
    check_welcome(account, to)
    if wait := _wait_or_draw([(TALK(), account.id)]):
        raise Refusal(f"That is too much at once, so it was not done. Try again in {wait}.")


def speak(account: Account, words: str, to: Named | None = None, also: Draws = ()) -> None:
    """Check mutes, `ignore` and the rate limits for a player's words, or raise a Refusal.

    `also` adds rate limits. Words that come too fast are quoted back, so that they are not lost.
    """
    check_unmuted(account)
    check_welcome(account, to or {})
    if wait := _wait_or_draw([(TALK(), account.id), *also]):
        raise Refusal(f'That is too fast, so nobody got it. Send it again in {wait}: "{words}"')


def _wait_or_draw(draws: list[tuple[RateLimit, Hashable]]) -> str:
    """Draw on every rate limit and return "", or return how long to wait and draw on none."""
    if seconds := max(limit.wait(key) for limit, key in draws):
        return durations.wait(seconds)
    for limit, key in draws:
        limit.draw(key)
    return ""
