"""Letters between players, which wait for whoever is away."""

from __future__ import annotations

from textwrap import shorten
from typing import TYPE_CHECKING

from django.db.models import Max

from game.text.english import capital, counted
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.accounts import contact
from world.accounts.names import account_named
from world.records.models import Letter
from world.runtime import clock, durations
from world.social import channels

if TYPE_CHECKING:
    from django.db.models import QuerySet

    from typeclasses.accounts import Account

LONGEST_LETTER = 1500
# A box with so many takes no more from those who have a letter in it. Nobody else is shut out.
MOST_IN_A_BOX = 50
MOST_UNREAD_FROM_ONE = 5
PREVIEW_LENGTH = 40


def send(account: Account, typed: str, words: str) -> str:
    """Store a letter for another player, notify them, and return the confirmation."""
    reader, name, signed = account_named(typed), capital(typed), channels.name_of(account)
    if len(words) > LONGEST_LETTER:
        raise Refusal(f"A letter may have {LONGEST_LETTER:,} characters. Send it in two.")
    theirs = _mailbox(reader).filter(sender=account.id)
    if theirs.exists() and _mailbox(reader).count() >= MOST_IN_A_BOX:
        raise Refusal(f"{name}'s box is full. Try again when they have cleared it.")
    if theirs.filter(read=False).count() >= MOST_UNREAD_FROM_ONE:
        raise Refusal(
            f"{name} has {MOST_UNREAD_FROM_ONE} letters from you still to read. Wait until they do."
        )
    contact.speak(account, words, {name: reader})
    last = _mailbox(reader).aggregate(last=Max("number", default=0))["last"]
    Letter.objects.create(
        to_id=reader.id,
        number=last + 1,
        sender_id=account.id,
        signed=signed,
        text=words,
        made=clock.now(),
    )
    reader.tell(f"A letter has come from {signed}. `mail read` opens it.")
    return f"Your letter to {name} is sent."


def listing(account: Account) -> View:
    """Return the table of an account's letters."""
    rows = [
        (
            f"{one.number}{' new' * (not one.read)}",
            one.signed,
            durations.ago(one.made),
            shorten(one.text.replace("`", "'"), PREVIEW_LENGTH, placeholder="..."),
        )
        for one in _mailbox(account)
    ]
    if not rows:
        return [Line("You have no letters. `mail <player> <words>` sends one.")]
    hint = f"`mail read <number>` or `mail delete <number>`. Your box holds {MOST_IN_A_BOX}."
    return [Table(("No.", "From", "Sent", "It begins"), rows), Line(hint, Tone.HINT)]


def read(account: Account, typed: str) -> View:
    """Return the letter with that number, or else the oldest unread one, and mark it as read."""
    letter = _numbered(account, typed) if typed else _mailbox(account).filter(read=False).first()
    if not letter:
        raise Refusal("You have no new letters. `mail` lists the old ones.")
    Letter.objects.filter(pk=letter.pk).update(read=True)
    return [
        Line(f"From {letter.signed}, {durations.ago(letter.made)}", Tone.TITLE),
        Line(letter.text, Tone.SPEECH),
        *waiting(account),
    ]


def delete(account: Account, typed: str) -> str:
    """Delete the letter with that number, or with "read" all that have been read."""
    if typed.lower() == "read":
        gone, _ = _mailbox(account).filter(read=True).delete()
        return f"You throw away {counted(gone, 'letter')}."
    letter = _numbered(account, typed)
    letter.delete()
    return f"You throw away the letter from {letter.signed}."


def waiting(account: Account) -> View:
    """Return a line that counts the unread letters, or nothing if there are none."""
    unread = _mailbox(account).filter(read=False).count()
    text = f"You have {counted(unread, 'new letter')}. `mail read` opens the next."
    return [Line(text, Tone.HINT)] * bool(unread)


def _numbered(account: Account, typed: str) -> Letter:
    letters: dict[str, Letter] = {str(one.number): one for one in _mailbox(account)}
    if typed not in letters:
        raise Refusal("You have no letter with that number. `mail` lists them.")
    return letters[typed]


def _mailbox(account: Account) -> QuerySet[Letter]:
    return Letter.objects.filter(to=account.id)
