"""What is told alike under every rule set: Initiative, a blow in brief, and the rest of a brawl."""

from collections.abc import Collection, Sequence
from typing import Any

from game.combat.protocol import Event, Status
from game.text.english import Person, called, capital, counted, listed
from game.text.views import Line, Tone

IN_BRIEF = {
    "hit": "{a's} {move} lands on {t}",
    "miss": "{a's} {move} misses {t}",
    "blocked": "{t} {t:stop} {a's} {move}",
}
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


def person(name: str, reader: str | None) -> Person:
    """Return a fighter as phrases name them: "you" to the reader."""
    return Person(name, is_reader=name == reader)


def people_in(paragraph: Sequence[Event]) -> set[str]:
    """Return the names of everyone whom the events are about."""
    return {one[role] for one in paragraph for role in ("who", "against", "friend") if role in one}


def signed(modifiers: Sequence[dict[str, Any]]) -> list[str]:
    """Return each modifier in words, as in `flank +1`."""
    return [f"{modifier['name']} {modifier['amount']:+}" for modifier in modifiers]


def initiative(events: Sequence[Event]) -> list[Event]:
    """Return the rolls for Initiative, the highest first."""
    rolls = (event for event in events if event.get("purpose") == "initiative")
    return sorted(rolls, key=lambda event: -event["total"])


def scores(events: Sequence[Event], reader: str | None) -> list[Line]:
    """Return the line of `why` that works through Initiative."""
    each = "; ".join(_score(event, reader) for event in initiative(events))
    return [Line(f"Initiative: {each}.")] if each else []


def _score(event: Event, reader: str | None) -> str:
    """Return one Initiative in words. One that stands from an earlier round shows no roll."""
    score = f"{'you' if event['who'] == reader else event['who']} on {event['total']}"
    if not event.get("modifiers"):
        return score
    return f"{score} ({', '.join([f'rolled {event["roll"]}', *signed(event['modifiers'])])})"


def running_order(events: Sequence[Event], reader: str | None, is_brawl: bool) -> list[Line]:
    """Return the line of Initiative totals. In a brawl it has only the reader's."""
    totals = [
        f"{'you' if one['who'] == reader else one['who']} {one['total']}"
        for one in initiative(events)
        if not is_brawl or one["who"] == reader
    ]
    return [Line(f"Initiative: {', '.join(totals)}.", Tone.QUIET)] if totals else []


class Tally:
    """A round's paragraphs, counted once, to be summed up for each reader of a brawl."""

    def __init__(self, parts: Sequence[Sequence[Event]]) -> None:
        results = [[one["result"] for one in part if one["event"] == "attack"] for part in parts]
        self._attacks = [len(one) for one in results]
        self._hits = [one.count("hit") for one in results]
        self._totals = sum(self._attacks), sum(self._hits)
        self._turns = [
            (at, one) for at, part in enumerate(parts) for one in part if one["event"] in TURNS
        ]

    def all_but(self, told: Collection[int], reader: str | None) -> list[Line]:
        """Return a summary of the paragraphs that this reader was not `told`."""
        attacks, hits = self._totals
        for at in told:
            attacks, hits = attacks - self._attacks[at], hits - self._hits[at]
        return _summary(attacks, hits, [one for at, one in self._turns if at not in told], reader)


def _summary(attacks: int, hits: int, turns: Sequence[Event], reader: str | None) -> list[Line]:
    where = "Around you" if reader else "In the brawl"
    blows = f"{where}: {counted(attacks, 'attack')}, of which {hits or 'none'}"
    sentences = [f"{blows} {'lands' if hits < 2 else 'land'}."] * bool(attacks)
    for kind, verbs in TURNS.items() if turns else ():
        if names := [called(one["who"]) for one in turns if one["event"] == kind]:
            sentences.append(capital(f"{listed(names)} {verbs[len(names) > 1]}."))
    return [Line(" ".join(sentences), Tone.QUIET)] if sentences else []
