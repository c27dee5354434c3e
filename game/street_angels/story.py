"""A step of a fight as one reader wants it: in which words, with what figures, and how much."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.retelling import people_in, running_order, summary
from game.rulebook import RuleBook
from game.ruleset import Event, Status
from game.street_angels import explanation
from game.street_angels.brevity import Reporter
from game.street_angels.narration import Narrator
from game.street_angels.paragraphs import Paragraph, began_the_round, paragraphs, warns
from game.street_angels.state import Fight
from game.styles import BRAWL, Manner, Style
from game.views import Line

# Rolls that come of what was just told. Any other leads up to what is told next.
AFTERMATH = {"shock", "stun", "balance", "grip", "break", "spell", "mishap"}
# What changes the fight for everyone in it.
FOR_ALL = {"called", "bolted", "revived", Status.DRAWN}


def told(
    book: RuleBook, fight: Fight, events: Sequence[Event], reader: str | None, manner: Manner
) -> list[Line]:
    teller = Narrator if manner.style is Style.CINEMATIC else Reporter
    parts = paragraphs(book, fight, events)
    lines = list(map(teller(book, fight, events, reader).line, parts))
    figures = manner.style is Style.NUMBERS
    if manner.with_rolls or figures:
        workings = explanation.workings(book, events, reader)
        for at, behind in enumerate(_behind(events, parts)):
            detail = [line for index in behind for line in workings[index]] * manner.with_rolls
            dice = _dice([events[index] for index in behind]) * figures
            lines[at] = replace(
                lines[at], text=lines[at].text and lines[at].text + dice, detail=detail
            )
    is_brawl = manner.sums_up and len(began_the_round(events)) >= BRAWL
    kept, rest = list[Line](), list[Event]()
    for part, line in zip(parts, lines, strict=True):
        if is_brawl and not _concerns(book, fight, part, reader):
            rest += part
        elif line.text:
            kept.append(line)
    order = running_order(events, reader, is_brawl) if figures else []
    return [*order, *kept, *summary(rest, reader)]


def _behind(events: Sequence[Event], parts: Sequence[Paragraph]) -> list[list[int]]:
    """For each paragraph, where in `events` are its own and the untold ones that explain them."""
    homes = {id(event): at for at, part in enumerate(parts) for event in part}
    behind: list[list[int]] = [[] for _ in parts]
    last, waiting = None, list[int]()
    for index, event in enumerate(events):
        if id(event) in homes:
            last = homes[id(event)]
            people = people_in(parts[last])
            behind[last] += [*(one for one in waiting if events[one]["who"] in people), index]
            waiting = []
        elif last is not None and event.get("purpose") in AFTERMATH:
            (behind[last] if event["who"] in people_in(parts[last]) else waiting).append(index)
        elif event.get("purpose") != "initiative":
            waiting.append(index)
    return behind


def _dice(events: Sequence[Event]) -> str:
    def figures() -> Iterator[str]:
        for event in events:
            if "target" in event:
                purpose = event["purpose"].replace("defense", "defence")
                yield f"{purpose} {event['roll']} v {event['target']}"
            elif event["event"] == "damage":
                yield f"{event['table']} of Max {event['max']}"

    return f" [{text}]" if (text := ", ".join(figures())) else ""


def _concerns(book: RuleBook, fight: Fight, paragraph: Paragraph, reader: str | None) -> bool:
    """A foe's tell names no victim, so every foe's is the reader's concern."""
    if reader in people_in(paragraph) or any(one["event"] in FOR_ALL for one in paragraph):
        return True
    return reader is not None and any(
        warns(book, one) and "against" not in one and fight[one["who"]].side != fight[reader].side
        for one in paragraph
    )
