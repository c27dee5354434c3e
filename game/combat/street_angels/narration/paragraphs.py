"""Which of a round's events are told, in what order, and which of them belong together."""

from collections.abc import Iterator, Mapping, Sequence

from game.combat.protocol import Event, Status
from game.combat.street_angels.model.state import Fight
from game.rulebook import RuleBook
from game.rulebook.book import per_book
from game.rulebook.effects import EFFECTS, disarms
from game.rulebook.fields import Phrases

type Paragraph = list[Event]

UNTOLD = {"roll", "fell", "held", "fighter", "refused"}
FALLS = {Status.UNCONSCIOUS, Status.DEAD}
OUT = set(Status) - {Status.FIGHTING, Status.WAITING}
BEATEN = {status for status in Status if status.beaten}
# Events that go on the end of the paragraph before them, if it is about the same people. So do
# those in `effect_phrases`.
SEQUELS = {
    *("damage", "condition", "luck", "breakfall", "turned", "released", *FALLS),
    *("emptied", "bleeding", "interrupted", "harmed", "read", "riposte", "combo", "wrecked"),
}
CARE = {"bandaged", "treated", "revived", "botched"}
# What a fighter has a round's notice of, and must not miss.
WARNINGS = {"aimed", "called", "bolted"}


def paragraphs(book: RuleBook, fight: Fight, events: Sequence[Event]) -> list[Paragraph]:
    """Group the events that are worth telling into paragraphs, in the order of telling."""
    told: list[Paragraph] = []
    for event in _worth_telling(fight, events):
        if told and _goes_on(book, told[-1], event):
            told[-1].append(event)
        else:
            told.append([event])
    _put_last_blows_first(told)
    return told


@per_book
def effect_phrases(book: RuleBook) -> Mapping[str, Phrases]:
    """Return the phrases for each kind of event that belongs to an effect."""
    return {event: phrases for kind in EFFECTS for event, phrases in kind.phrases(book).items()}


def warns(book: RuleBook, event: Event) -> bool:
    """Whether an event gives notice of something that is to come."""
    condition = book.conditions.get(event["condition"]) if "condition" in event else None
    return event["event"] in WARNINGS or bool(condition and condition.advice)


def began_the_round(events: Sequence[Event]) -> set[str]:
    """Return the names of those who rolled Initiative."""
    return {event["who"] for event in events if event.get("purpose") == "initiative"}


def _worth_telling(fight: Fight, events: Sequence[Event]) -> Iterator[Event]:
    """Yield the events that are told.

    That someone was beaten to a foe is told once, and not as the last word of a fight.
    """
    too_late_for: set[str] = set()
    told = [event for event in events if event["event"] not in UNTOLD]
    draws = [event for event in told if event["event"] == Status.DRAWN][:-1]
    goes_on = any(event["event"] == "too-late" for event in told) and (
        len({fight[name].side for name in _still_fighting(events)}) > 1
    )
    for event in told:
        if event["event"] == "too-late":
            if goes_on and event["against"] not in too_late_for:
                yield event
            too_late_for.add(event["against"])
        elif event not in draws:
            yield event


def _still_fighting(events: Sequence[Event]) -> set[str]:
    names = began_the_round(events)
    for event in events:
        if event["event"] in OUT:
            names.discard(event["who"])
        elif event["event"] in ("woke", "arrived"):
            names.add(event["who"])
        elif event["event"] == "revived":
            names.add(event["against"])
    return names


def _goes_on(book: RuleBook, paragraph: Paragraph, event: Event) -> bool:
    kind, who, first = event["event"], event["who"], paragraph[0]
    if kind in CARE:
        return first["event"] in CARE and first["who"] == who
    if kind == "luck" and "on" in event:
        return False
    if kind == "dropped":
        return _must_let_go(book, paragraph, who)
    if kind == "attack":
        leads_up = first["event"] == "lured" and len(paragraph) == 1
        return first["who"] == who and (event["nth"] > 1 or leads_up)
    if not (kind in SEQUELS or kind in effect_phrases(book)) or warns(book, event):
        return False
    return any(who in (one["who"], one.get("against")) for one in paragraph)


def _must_let_go(book: RuleBook, paragraph: Paragraph, name: str) -> bool:
    """Whether a thing falls because of what was just told, and not by its owner's choice."""
    for event in reversed(paragraph):
        kind, is_theirs = event["event"], event["who"] == name
        if is_theirs and kind in BEATEN:
            return True
        if kind == "attack" and event["against"] == name and event["result"] == "hit":
            instead = book.aims[event["aim"]].instead if "aim" in event else None
            settled = paragraph[-1]["event"] in ("kept-hold", "broke", "seized", "dropped")
            return not settled and bool(
                disarms(instead or book.techniques[event["technique"]].on_hit or ())
            )
    return False


def _put_last_blows_first(told: list[Paragraph]) -> None:
    """Someone knocked out in a tie still strikes, so tell the blow before the fall."""
    for at, paragraph in enumerate(told):
        for fall in [event for event in paragraph if event["event"] in FALLS]:
            blows = (one for one in told[at + 1 :] if _is_last_blow(one, fall["who"]))
            if blow := next(blows, None):
                since = paragraph[paragraph.index(fall) :]
                for event in (one for one in since if one["who"] == fall["who"]):
                    paragraph.remove(event)
                    blow.append(event)


def _is_last_blow(paragraph: Paragraph, name: str) -> bool:
    return any(event["who"] == name and event.get("tied") for event in paragraph)
