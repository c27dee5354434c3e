"""Players' reports of each other and of bugs, and the queue in which they wait for an admin."""

from __future__ import annotations

from typing import TYPE_CHECKING

import evennia

from game.text.english import counted
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.records import audit
from world.records.models import Participant, Ticket
from world.runtime import clock, durations

if TYPE_CHECKING:
    from django.db.models import QuerySet

    from typeclasses.accounts import Account
    from typeclasses.characters import Character

MOST_OPEN = 10
MOST_LISTED = 30
PREVIEW_LENGTH = 60


def submit(account: Account, angel: Character | None, kind: str, text: str) -> str:
    """Store a player's report, notify the admins who are online, and return the confirmation."""
    if _open().filter(account_id=account.id).count() >= MOST_OPEN:
        raise Refusal(
            f"You have {MOST_OPEN} reports waiting, which is the limit. Send this one when the "
            "staff have answered some."
        )
    ticket = Ticket.objects.create(
        account_id=account.id, kind=kind, text=text, context=_context(angel), made=clock.now()
    )
    for admin in evennia.SESSION_HANDLER.all_connected_accounts():
        if admin.administers and admin != account:
            admin.tell(f"{account.key} has sent a {kind}. `reports {ticket.pk}` shows it.")
    return f"Thank you. That is with the staff as number {ticket.pk}, and you will get an answer."


def queue(closed: bool) -> View:
    """Return the table of open reports, the oldest first, or else of the latest closed ones."""
    tickets = Ticket.objects.exclude(closed_by="").reverse() if closed else _open()
    rows = [
        (str(one.pk), one.kind, one.account.key, durations.ago(one.made), one.text[:PREVIEW_LENGTH])
        for one in tickets[:MOST_LISTED]
    ]
    if not rows:
        return [Line("None has been closed." if closed else "No report is waiting.")]
    more = f"These are {MOST_LISTED} of {tickets.count()}. " * (tickets.count() > MOST_LISTED)
    hint = f"{more}`reports <number>` shows one, and `reports close <number> <answer>` answers it."
    return [Table(("No.", "Kind", "From", "When", "It begins"), rows), Line(hint, Tone.HINT)]


def read(number: int) -> View:
    """Return one report in full, with its answer if it is closed."""
    one = _numbered(number)
    title = f"{one.kind.title()} {one.pk}, from {one.account.key}, {durations.ago(one.made)}"
    closed = [Line(f"{one.closed_by} closed it. {one.answer}".strip(), Tone.SPEECH)]
    return [
        Line(title, Tone.TITLE),
        Line(one.text, Tone.SPEECH),
        Line(one.context, Tone.QUIET),
        *closed * bool(one.closed_by),
    ]


def close(by: Account, number: int, answer: str) -> str:
    """Close a report. Its sender gets the answer at once, or on next logging in."""
    ticket = _numbered(number)
    if ticket.closed_by:
        raise Refusal(f"{ticket.closed_by} has closed it already. `reports {number}` shows how.")
    Ticket.objects.filter(pk=number).update(closed_by=by.key, answer=answer)
    account = ticket.account
    audit.record(
        by.key, "close", f"Closed {ticket.kind} {number}, from {account.key}. {answer}".strip()
    )
    if not account.sessions.count():
        return f"It is closed. {account.key} will be told on logging in."
    account.show(_answers(account))
    return f"It is closed, and {account.key} has been told."


def waiting(account: Account) -> View:
    """Return what an account is told at login: new answers, and for an admin the queue's length."""
    count = _open().count() if account.administers else 0
    queued = Line(f"The staff have {counted(count, 'report')} waiting: `reports`.", Tone.HINT)
    return [*_answers(account), *[queued] * bool(count)]


def _answers(account: Account) -> View:
    """Return the answers that an account has not been shown, and mark them as shown."""
    untold = Ticket.objects.filter(account_id=account.id, told=False).exclude(closed_by="")
    view = [
        Line(
            f"The staff have dealt with your {one.kind}, number {one.pk}. {one.answer}".strip(),
            Tone.SPEECH,
        )
        for one in untold
    ]
    if view:
        untold.update(told=True)
    return view


def _open() -> QuerySet[Ticket]:
    return Ticket.objects.filter(closed_by="")


def _numbered(number: int) -> Ticket:
    ticket: Ticket | None = Ticket.objects.filter(pk=number).first()
    if ticket:
        return ticket
    raise Refusal(f"There is no report {number}. `reports` lists those that are waiting.")


def _context(angel: Character | None) -> str:
    """Return where the reporter was, who was there, and which fight was their last."""
    if not angel:
        return "They had no Angel in play."
    others = ", ".join(one.key for one in angel.location.players if one is not angel)
    last = Participant.objects.filter(character_id=angel.id).order_by("fight_id").last()
    company, fight = (
        f", with {others}" * bool(others),
        last and f" Their last fight is `replay {last.fight_id}`.",
    )
    return f"{angel.key} was in {angel.location.key}{company}.{fight or ''}"
