"""A step of a fight as one reader wants it: in which words, with what figures, and how much."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.prose import called, capital, counted, listed
from game.rulebook import RuleBook
from game.ruleset import Event, Status
from game.street_angels import explanation
from game.street_angels.brevity import Reporter
from game.street_angels.narration import Narrator
from game.street_angels.paragraphs import Paragraph, began_the_round, paragraphs, warns
from game.street_angels.state import Fight
from game.styles import BRAWL, Manner, Style
from game.views import Line, Tone

# Rolls that come of what was just told. Any other leads up to what is told next.
AFTERMATH = {"shock", "stun", "balance", "grip", "break", "spell", "mishap"}
# What a brawl's summary always has, for one fighter and for several.
TURNS = {
    Status.UNCONSCIOUS: ("is out cold", "are out cold"),
    Status.DEAD: ("is dead", "are dead"),
    Status.YIELDED: ("yields", "yield"),
    Status.DISENGAGED: ("gets away", "get away"),
    Status.LEFT: ("is gone", "are gone"),
    Status.OUTPOINTED: ("loses on points", "lose on points"),
    "woke": ("comes round", "come round"),
    "arrived": ("joins in", "join in"),
}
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
    order = _order(events, reader, is_brawl) if figures else []
    return [*order, *kept, *_summary(rest, reader)]


def _behind(events: Sequence[Event], parts: Sequence[Paragraph]) -> list[list[int]]:
    """For each paragraph, where in `events` are its own and the untold ones that explain them."""
    homes = {id(event): at for at, part in enumerate(parts) for event in part}
    behind: list[list[int]] = [[] for _ in parts]
    last, waiting = None, list[int]()
    for index, event in enumerate(events):
        if id(event) in homes:
            last = homes[id(event)]
            people = _people(parts[last])
            behind[last] += [*(one for one in waiting if events[one]["who"] in people), index]
            waiting = []
        elif last is not None and event.get("purpose") in AFTERMATH:
            (behind[last] if event["who"] in _people(parts[last]) else waiting).append(index)
        elif event.get("purpose") != "initiative":
            waiting.append(index)
    return behind


def _people(paragraph: Paragraph) -> set[str]:
    return {one[role] for one in paragraph for role in ("who", "against", "friend") if role in one}


def _dice(events: Sequence[Event]) -> str:
    def figures() -> Iterator[str]:
        for event in events:
            if "target" in event:
                purpose = event["purpose"].replace("defense", "defence")
                yield f"{purpose} {event['roll']} v {event['target']}"
            elif event["event"] == "damage":
                yield f"{event['table']} of Max {event['max']}"

    return f" [{text}]" if (text := ", ".join(figures())) else ""


def _order(events: Sequence[Event], reader: str | None, is_brawl: bool) -> list[Line]:
    scores = [
        f"{'you' if one['who'] == reader else one['who']} {one['total']}"
        for one in explanation.initiative(events)
        if not is_brawl or one["who"] == reader
    ]
    return [Line(f"Initiative: {', '.join(scores)}.", Tone.QUIET)] if scores else []


def _concerns(book: RuleBook, fight: Fight, paragraph: Paragraph, reader: str | None) -> bool:
    """A foe's tell names no victim, so every foe's is the reader's concern."""
    if reader in _people(paragraph) or any(one["event"] in FOR_ALL for one in paragraph):
        return True
    return reader is not None and any(
        warns(book, one) and "against" not in one and fight[one["who"]].side != fight[reader].side
        for one in paragraph
    )


def _summary(events: Sequence[Event], reader: str | None) -> list[Line]:
    results = Counter(one["result"] == "hit" for one in events if one["event"] == "attack")
    where = "Around you" if reader else "In the brawl"
    blows = f"{where}: {counted(results.total(), 'attack')}, of which {results[True] or 'none'}"
    sentences = [f"{blows} {'lands' if results[True] < 2 else 'land'}."] * bool(results)
    for kind, verbs in TURNS.items():
        if names := [called(one["who"]) for one in events if one["event"] == kind]:
            sentences.append(capital(f"{listed(names)} {verbs[len(names) > 1]}."))
    return [Line(" ".join(sentences), Tone.QUIET)] if sentences else []
