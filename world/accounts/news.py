"""What all players are told: what has happened in the city, announcements and new rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import evennia

from game.text.english import capital
from game.text.matching import spoken, titled
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone, View, Voice
from world import signals
from world.accounts import contact
from world.records import audit
from world.records.models import AuditEntry, RuleEdition
from world.records.rulebooks import Edit
from world.runtime import clock, durations

if TYPE_CHECKING:
    from django.db.models import QuerySet

    from typeclasses.accounts import Account

ITEMS_TO_A_PAGE = 5
MOST_EDITS = 15
LONGEST_VALUE = 40
# In these, the second step of a key is something that has a help page.
NAMED = ("techniques", "traits", "weapons", "armour", "kits", "items", "conditions", "skills")


def announce(by: Account, text: str) -> None:
    """Send an admin's words to everyone who is logged in, and keep them for `news`."""
    contact.check_unmuted(by)
    audit.record(by.key, audit.ANNOUNCE, text)
    words = Line(f"{by.key}: {text}", Tone.SPEECH, voice=Voice("announce", by.key))
    broadcast([Line("Announcement", Tone.TITLE), words])


def broadcast(view: View) -> None:
    """Show a view to every session that is logged in."""
    for session in evennia.SESSION_HANDLER.get_sessions():
        session.show(view)


def page(account: Account, number: int) -> View:
    """Return one page of the news, the latest first, and mark all of it as read."""
    most = number * ITEMS_TO_A_PAGE + 1
    items = sorted((*_editions()[:most], *_announcements()[:most]), key=lambda one: -one.made)
    meanwhile = _meanwhile(account) if number == 1 else []
    if not ((shown := items[most - 1 - ITEMS_TO_A_PAGE : most - 1]) or meanwhile):
        if items:
            raise Refusal("The news does not go back that far. `news` shows the latest.")
        return [
            Line("There is no news since you last looked. The `paper` has the rest."),
            *signals.city_standing.collect(),
        ]
    mark_read(account)
    view = [line for item in shown for line in (BLANK, *_item_lines(item))]
    return [
        *([*meanwhile, *view] if meanwhile else view[1:]),
        *[Line(f"`news {number + 1}` goes further back.", Tone.HINT)] * (len(items) >= most),
    ]


def mark_read(account: Account) -> None:
    """Record that an account has read all the news so far."""
    account.db.news_read = clock.now()


def unread(account: Account) -> View:
    """Return a line that says there is unread news, or nothing if there is none."""
    since = account.db.news_read or 0
    fresh = any(items.filter(made__gt=since).exists() for items in (_editions(), _announcements()))
    fresh = fresh or bool(_meanwhile(account))
    return [Line("There is `news` that you have not read.", Tone.HINT)] * fresh


def _meanwhile(account: Account) -> list[Line]:
    angels = [one.id for one in account.characters]
    return signals.news_since.collect(account.db.news_read or 0, angels)


def _editions() -> QuerySet[RuleEdition]:
    return RuleEdition.objects.filter(number__gt=1).defer("changes").reverse()


def _announcements() -> QuerySet[AuditEntry]:
    return AuditEntry.objects.filter(action=audit.ANNOUNCE).order_by("-pk")


def _item_lines(item: AuditEntry | RuleEdition) -> Iterator[Line]:
    if isinstance(item, AuditEntry):
        yield Line(f"From {item.by}, {durations.ago(item.made)}", Tone.TITLE)
        yield Line(item.text, Tone.SPEECH)
        return
    yield Line(f"The rules changed, {durations.ago(item.made)}", Tone.TITLE)
    yield Line(f"{item.by}: {item.reason}" if item.by else item.reason, Tone.SPEECH)
    yield from (Line(f"- {_describe_edit(edit)}") for edit in item.edits[:MOST_EDITS])
    if item.edits[MOST_EDITS:]:
        yield Line(f"- And {len(item.edits) - MOST_EDITS} more. `help` has today's figures.")


def _describe_edit(edit: Edit) -> str:
    """Return a sentence for players about one change to the rules."""
    section, *steps = edit["key"].split(".")
    name = titled(steps.pop(0)) if section in NAMED else capital(spoken(section))
    what = " ".join(map(spoken, steps))
    if not edit["was"]:
        page = f" See `help {name.lower()}`." if section in NAMED else ""
        return f"New: {name}{f' {what}' * bool(what)}. {edit['meaning']}{page}"
    if what == "retired":
        return (
            f"{name} has retired. {edit['meaning']}" if edit["now"] == "yes" else f"{name} is back."
        )
    label = ", ".join(filter(None, (name, what)))
    if what == "about" or any(
        len(text) > LONGEST_VALUE or "[" in text for text in (edit["was"], edit["now"])
    ):
        return f"{label}: changed." + f" See `help {name.lower()}`." * (section in NAMED)
    return f"{label}: from {edit['was']} to {edit['now']}. ({edit['meaning'].rstrip('.')}.)"
