"""A step of a bout as one reader wants it."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from game.combat import narration
from game.combat.bouts.state import Fight, Fighter
from game.combat.protocol import Event, Status
from game.rulebook.sections.bouts import Telling
from game.text.english import Person, tell
from game.text.matching import spoken
from game.text.reading_styles import BRAWL, IN_FULL, ReadingMode, Style
from game.text.views import Line, Tone


class Teller(ABC):
    """A rule set's own part in the telling: its phrases, and what its dice mean."""

    phrases: Telling

    @abstractmethod
    def starts(self, attack: Event) -> Sequence[str]:
        """Phrases for how an attack begins."""

    @abstractmethod
    def toll(self, damage: Event) -> str:
        """Return what a damage event cost, as in `3 damage`."""

    def move(self, event: Event) -> str:
        """Return an attack's technique, as a noun."""
        return spoken(event.get("technique", ""))

    def aside(self, attack: Event) -> str:
        """Whatever more the attacker should know, to go in brackets."""
        return ""

    @abstractmethod
    def figure(self, roll: Event) -> str:
        """A roll in a few characters, for those who read by numbers."""

    @abstractmethod
    def working(self, event: Event) -> Sequence[str]:
        """Return what `why` says of an event: a phrase, and any reasons. Most have none."""


@dataclass
class Story:
    """Some events of a bout, ready to be told to each reader."""

    teller: Teller
    fighters: Mapping[str, Fighter]
    events: Sequence[Event]

    def told(self, reader: str | None, mode: ReadingMode = IN_FULL) -> list[Line]:
        return _Reading(self.teller, self.fighters, reader, mode).lines(self.events)


@dataclass
class _Reading:
    teller: Teller
    fighters: Mapping[str, Fighter]
    reader: str | None
    mode: ReadingMode

    def lines(self, events: Sequence[Event]) -> list[Line]:
        figures = self.mode.style is Style.NUMBERS
        is_brawl = self.mode.sums_up and len(narration.people_in(events)) >= BRAWL
        lines = narration.running_order(events, self.reader, is_brawl) if figures else []
        rest: list[Event] = []
        for _, group in groupby(events, lambda event: event["turn"]):
            turn = list(group)
            if is_brawl and self.reader not in narration.people_in(turn):
                rest += turn
            elif text := " ".join(self._sentences(turn)):
                rolls = (one for one in turn if "success" in one)
                dice = ", ".join(map(self.teller.figure, rolls)) if figures else ""
                detail = workings(self.teller, turn, self.reader) if self.mode.with_rolls else []
                text += f" [{dice}]" * bool(dice)
                lines.append(Line(text, self._tone(turn), detail=detail))
        return [*lines, *narration.Tally([rest]).all_but((), self.reader)]

    def _sentences(self, turn: Sequence[Event]) -> Iterator[str]:
        draws = [one for one in turn if one["event"] == Status.DRAWN]
        for event in (one for one in turn if one["event"] != "roll" and one not in draws[1:]):
            kind = event.get("how") or event["event"]
            if kind == "damage":
                yield f"({self.teller.toll(event)})"
            elif kind == "attack":
                yield self._tell(self._attack(event), event)
                if event["who"] == self.reader and (aside := self.teller.aside(event)):
                    yield f"({aside})"
            else:
                yield self._tell(self._pick(self.teller.phrases.of(kind), event), event)

    def _attack(self, event: Event) -> str:
        result = event["result"]
        if self.mode.style is not Style.CINEMATIC:
            return f"{narration.IN_BRIEF[result]}."
        start = self._pick(self.teller.starts(event), event)
        ending = self._pick(self.teller.phrases.of(event.get("ending") or result), event)
        return f"{start}, {'and' if result == 'hit' else 'but'} {ending}."

    def _pick(self, phrases: Sequence[str], event: Event) -> str:
        """Pick a phrase. Each round moves on by one, so that none is heard twice running."""
        if self.mode.style is not Style.CINEMATIC:
            return min(phrases, key=len)
        start = zlib.crc32(f"{event['who']} {phrases[0]}".encode())
        return str(phrases[(start + event["round"]) % len(phrases)])

    def _tell(self, phrase: str, event: Event) -> str:
        actor, target = (
            Person(name, self.fighters[name].pronouns, name == self.reader)
            for name in (event["who"], event.get("against") or event["who"])
        )
        thing = event.get("label") or spoken(str(event.get("thing", event.get("amount", ""))))
        return tell(phrase, actor, target, self.teller.move(event), thing)

    def _tone(self, turn: Sequence[Event]) -> Tone:
        blows = [one for one in turn if one.get("result") == "hit"]
        if any(one["against"] == self.reader for one in blows):
            return Tone.BAD
        return Tone.GOOD if any(one["who"] == self.reader for one in blows) else Tone.PLAIN


def workings(teller: Teller, events: Sequence[Event], reader: str | None) -> list[Line]:
    """Return the lines of `why` for some events."""
    lines = []
    for event in (one for one in events if one.get("purpose") != "initiative"):
        if working := teller.working(event):
            actor, target = (
                narration.person(name, reader)
                for name in (event["who"], event.get("against") or event["who"])
            )
            lines.append(Line(tell(working[0], actor, target, teller.move(event))))
            lines += [Line(f"  {reasons}", Tone.QUIET) for reasons in working[1:] if reasons]
    return lines


class BoutNarration[F: Fighter]:
    """The Narration protocol for any bout. Each story gets a new Teller of the rule set's."""

    def __init__(self, teller: Callable[[], Teller]) -> None:
        self._teller = teller

    def story(self, fight: Fight[F], events: Sequence[Event]) -> Story:
        return Story(self._teller(), fight.fighters, events)

    def explain(self, events: Sequence[Event], reader: str | None) -> list[Line]:
        return [*narration.scores(events, reader), *workings(self._teller(), events, reader)]

    def turn_order(self, events: Sequence[Event]) -> list[str]:
        return [event["who"] for event in narration.initiative(events)]

    def retrace(self, fight: Fight[F], events: Sequence[Event]) -> Fight[F]:
        for event in events:
            if "hp" in event:
                fight = fight.changed(event["who"], hp=event["hp"])
            elif event["event"] in Status:
                fight = fight.changed(event["who"], status=Status(event["event"]))
        return fight
