"""What a fight asks for besides winning: counting what happens, and judging it."""

from collections import Counter
from collections.abc import Iterator

from game.combat.protocol import Event, ObjectiveView, Status, Verdict
from game.combat.street_angels.actions.injury import put_out
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fight, Fighter
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import PRIZE
from game.rulebook.sections.house import ObjectiveKind
from game.text.english import Person, tell

_GONE = (Status.DISENGAGED, Status.LEFT)


def our_side(fight: Fight) -> str | None:
    """Return the side that the objective is for: the first player's."""
    return next((one.side for one in fight.fighters.values() if not one.npc), None)


def keep_count(round: Round, is_played: bool = True) -> None:
    """Add what has happened to the counts, and end the fight if that decides it.

    A departure between rounds counts too, though no round `is_played`.
    """
    book, fight = round.book, round.fight
    if not fight.objective or fight.verdict != "open":
        return
    kind, side = book.objectives[fight.objective], our_side(fight)
    marks, new = Counter(dict(fight.marks)), _marks(round, side, is_played)
    marks.update(one for one in new if one in kind.needs or one in kind.allows)
    round.fight = fight.but(marks=tuple(marks.items()))
    if _is_ward_lost(kind, fight) or any(marks[key] > most for key, most in kind.allows.items()):
        _decide(round, "failed")
        if fight.arena.friendly:
            _dismiss(round, [one for one in fight.active if one.side == side], Status.OUTPOINTED)
    elif kind.ends != "win" and _has_needs(book, round.fight):
        _decide(round, "met")
        if kind.ends != "at-once":
            status = Status.YIELDED if kind.ends == "foes-yield" else Status.DISENGAGED
            _dismiss(round, [one for one in fight.active if one.side != side], status)
    else:
        conclude(round)


def conclude(round: Round) -> None:
    """Judge an objective that is still open, if the fight is over."""
    book, fight = round.book, round.fight
    sides = {one.side for one in fight.active}
    if fight.objective and fight.verdict == "open" and len(sides) < 2:
        # With nobody left to prevent it, what only took time or freedom is as good as done.
        is_done = _has_needs(book, fight) or book.objectives[fight.objective].ends != "win"
        _decide(round, "met" if is_done and sides == {our_side(fight)} else "failed")


def _is_ward_lost(kind: ObjectiveKind, fight: Fight) -> bool:
    """Return whether a ward who matters is beaten, as one can be by a hold that does no harm."""
    matters = "ward-hit" in kind.allows or "ward-works" in kind.needs
    return matters and any(
        one.role == "ward" and one.status.beaten for one in fight.fighters.values()
    )


def _has_needs(book: RuleBook, fight: Fight) -> bool:
    marks, needs = dict(fight.marks), book.objectives[str(fight.objective)].needs
    return all(marks.get(key, 0) >= count for key, count in needs.items())


def view(book: RuleBook, fight: Fight) -> ObjectiveView | None:
    """Return the objective as it stands, in words."""
    if not fight.objective:
        return None
    kind, marks = book.objectives[fight.objective], dict(fight.marks)
    counts = [
        f"{called} {marks.get(key, 0)} of {kind.needs.get(key, kind.allows.get(key))}"
        for key, called in kind.counts.items()
    ]
    subject = _subject(kind, fight)
    reader, person = Person("you", "they", True), Person(subject.name, subject.pronouns)
    task = tell(kind.says, reader, person, thing=_prize(fight))
    return ObjectiveView(fight.objective, task, ", ".join(counts), fight.verdict)


def _subject(kind: ObjectiveKind, fight: Fight) -> Fighter:
    """Return whom the objective is about: the ward, the runner, or else the first foe."""
    ours, role = our_side(fight), "runner" if "runner-away" in kind.allows else "ward"
    return min(fight.fighters.values(), key=lambda one: (one.role != role, one.side == ours))


def _prize(fight: Fight) -> str:
    return fight.arena.props.get(PRIZE, PRIZE)


def _decide(round: Round, verdict: Verdict) -> None:
    fight = round.fight = round.fight.but(verdict=verdict)
    details = {"objective": fight.objective, "verdict": verdict, "prop": _prize(fight)}
    subject = _subject(round.book.objectives[str(fight.objective)], fight)
    round.emit("objective", subject.name, **details)


def _dismiss(round: Round, fighters: list[Fighter], status: Status) -> None:
    for one in fighters:
        put_out(round, one.name, status)


def _marks(round: Round, side: str | None, is_played: bool) -> Iterator[str]:
    """Yield each of `house.MARKS` as often as it has happened in the round."""
    marks = [mark for event in round.events for mark in _marks_of(round, event, side)]
    yield from marks
    if is_played:
        yield "round"
        if "ward-hit" not in marks and any(one.role == "ward" for one in round.fight.active):
            yield "ward-works"


def _marks_of(round: Round, event: Event, side: str | None) -> Iterator[str]:
    kind, who = event["event"], round[event["who"]]
    if who.role == "ward":
        yield from ["ward-hit"] * bool(kind == "damage" and event["amount"])
    elif who.side == side:
        yield from _our_marks(round, event, who)
    elif kind == "attack" and event["result"] == "hit" and round[event["against"]].role != "ward":
        yield from ("hit", *["cut"] * ("thing" in event))
        yield from ("misread", event["threat"]) if "threat" in event else ()
    elif kind == "riposte":
        yield from ("hit", "misread", event["threat"])
    elif kind == "called":
        yield "called"
    elif kind in _GONE and who.role == "runner":
        yield "runner-away"


def _our_marks(round: Round, event: Event, who: Fighter) -> Iterator[str]:
    kind = event["event"]
    if kind == "read":
        yield "read"
    elif kind == "held" or (kind in ("fell", "floored") and not _went_down_by_choice(round, who)):
        yield "floored"
    elif kind == "attack" and event["nth"] == 1 and not event.get("counter"):
        yield from ["repeat"] * (who.repeated > 1)
        if "prop" in event and event["result"] == "hit":
            yield PRIZE if round.book.techniques[event["technique"]].prop == PRIZE else "prop"
    elif kind in (Status.DISENGAGED, "bolted") and dict(round.fight.marks).get(PRIZE):
        yield "got-away"


def _went_down_by_choice(round: Round, who: Fighter) -> bool:
    """Whether their own move, such as a takedown, is what has them on the ground."""
    return who.floored_by == who.name
