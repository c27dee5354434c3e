"""Tells and channels. They are between players, whatever their Angels can hear, say or read."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import evennia
from django.db import transaction

from game.text.english import choices
from game.text.matching import match_names
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View, Voice
from world.accounts import contact
from world.characters.online import angel_in_play
from world.crews import lookup as crews
from world.records.models import Crew, Remark
from world.records.preferences import CHAT, CREW, NEWBIE
from world.runtime import clock, durations

if TYPE_CHECKING:
    from django.db.models import QuerySet

    from typeclasses.accounts import Account
    from typeclasses.characters import Character

CHANNELS = {
    NEWBIE: "Questions and answers: `newbie <words>`.",
    CHAT: "Anything else: `chat <words>`.",
    CREW: "Your crew alone: `crew say <words>`.",
}
LONGEST_REMARK = 500
# Lines of each channel's history.
HISTORY_LINES = 30


def name_of(account: Account) -> str:
    """Return the name that an account talks under: its Angel's, or else its own."""
    return str(next((one.puppet for one in account.sessions.all() if one.puppet), account).key)


def tell(account: Account, typed: str, words: str) -> View:
    """Send a private message to an online Angel's player, and return the sender's echo."""
    angel = angel_in_play(typed)
    return _tell(account, angel.account, angel.key, words)


def reply(account: Account, words: str) -> View:
    """Send a private message to whoever last sent one, and return the sender's echo."""
    if not account.told_by:
        raise Refusal("There is no tell to answer. `tell <player> <words>` sends one.")
    listener, name = account.told_by
    if name != name_of(listener) or not listener.sessions.count():
        raise Refusal(f"{name} has gone. `mail {name} <words>` will wait for them.")
    return _tell(account, listener, name, words)


def _tell(account: Account, listener: Account, name: str, words: str) -> View:
    contact.speak(account, words, {name: listener})
    talker = name_of(account)
    spoken = partial(Line, tone=Tone.SPEECH, voice=Voice("tell", talker))
    listener.told_by = account, talker
    listener.show([spoken(f'{talker} tells you, "{words}"')])
    return [spoken(f'You tell {name}, "{words}"')]


def channels(account: Account) -> View:
    """Return the table of channels, and whether the account is on each."""
    on = account.preferences.channels
    rows = [(key, "on" if key in on else "off", about) for key, about in CHANNELS.items()]
    hint = "`channel join <name>`, `channel leave <name>` and `channel history <name>`."
    return [Table(("Channel", "You are", "What it is for"), rows), Line(hint, Tone.HINT)]


def channel_called(typed: str) -> str:
    """Return the key of the channel that `typed` names, or raise a Refusal."""
    if len(names := match_names(typed, CHANNELS)) != 1:
        raise Refusal(f"The channels are {choices(CHANNELS)}.")
    return names[0]


def set_subscribed(account: Account, channel: str, on: bool) -> str:
    """Join or leave a channel, and return the confirmation."""
    others = tuple(key for key in account.preferences.channels if key != channel)
    account.update_preferences(channels=others + (channel,) * on)
    if on:
        return f"You are on the {channel} channel. `channel leave {channel}` turns it off."
    return f"You have left the {channel} channel. `channel join {channel}` turns it on."


def speak(account: Account, angel: Character | None, channel: str, words: str) -> None:
    """Send a line to a channel and store it in the history. Speaking on a channel joins it."""
    crew, talker = _crew_for(angel, channel), name_of(account)
    if len(words) > LONGEST_REMARK:
        raise Refusal(f"A line on a channel may have {LONGEST_REMARK} characters. Send it in two.")
    per_address = [] if crew else [(contact.PER_ADDRESS(), account.db.address)]
    contact.speak(account, words, also=[(contact.CHANNEL(), account.id), *per_address])
    if channel not in account.preferences.channels:
        account.tell(set_subscribed(account, channel, on=True))
    with transaction.atomic():
        Remark.objects.create(
            channel=channel,
            crew=crew,
            account_id=account.id,
            talker=talker,
            text=words,
            made=clock.now(),
        )
        Remark.objects.filter(
            pk__in=[one.pk for one in _remarks(channel, crew)[HISTORY_LINES:]]
        ).delete()
    line = Line(f"[{channel}] {talker}: {words}", Tone.SPEECH, voice=Voice(channel, talker))
    # By sessions, since an account goes through everyone's to find its own.
    audience = evennia.SESSION_HANDLER.get_sessions()
    if angel and crew:
        audience = [its for one in (angel, *crews.crewmates(angel)) for its in one.sessions.all()]
    for session in audience:
        listener = session.account
        if channel in listener.preferences.channels and contact.heeds(listener, account):
            session.show([line])


def history(account: Account, angel: Character | None, channel: str) -> View:
    """Return a channel's latest lines, without those of anyone whom the account ignores."""
    remarks = _remarks(channel, _crew_for(angel, channel)).select_related("account")
    lines = [
        Line(f"{one.talker}, {durations.ago(one.made)}: {one.text}", Tone.SPEECH)
        for one in reversed(remarks)
        if contact.heeds(account, one.account)
    ]
    if not lines:
        return [Line(f"Nothing has been said on the {channel} channel. {CHANNELS[channel]}")]
    return [Line(f"Lately on the {channel} channel", Tone.TITLE), *lines]


def _remarks(channel: str, crew: Crew | None) -> QuerySet[Remark]:
    """Return a channel's stored lines, the latest first."""
    return Remark.objects.filter(channel=channel, crew=crew).order_by("-pk")


def _crew_for(angel: Character | None, channel: str) -> Crew | None:
    """Return the Angel's crew if this is the crew channel, or else None."""
    if channel != CREW:
        return None
    if not angel:
        raise Refusal("A crew's channel is for its Angels. First `play` one.")
    crew: Crew = crews.membership(angel).crew
    return crew
