"""A step of a fight as each reader wants it: in which words, with what figures, and how much."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from game.combat.narration import Tally, initiative, people_in, running_order
from game.combat.protocol import Event, Status
from game.combat.street_angels.model.state import Fight
from game.combat.street_angels.narration import replay_state, roll_breakdown
from game.combat.street_angels.narration.brief import BriefNarrator
from game.combat.street_angels.narration.paragraphs import began_the_round, paragraphs, warns
from game.combat.street_angels.narration.prose import BUSY, Narrator
from game.combat.street_angels.narration.scripts import Script
from game.rulebook import RuleBook
from game.text.reading_styles import BRAWL, IN_FULL, ReadingMode, Style
from game.text.views import Line

# Rolls that come of what was just told. Any other leads up to what is told next.
AFTERMATH = {"shock", "spell", "mishap", *roll_breakdown.EFFECT_TESTS}
# What changes the fight for everyone in it.
FOR_ALL = {"called", "objective", "bolted", "revived", Status.DRAWN}


class Story:
    """Some events, ready to be told to each reader.

    What is the same for all is worked out once, so a reader costs no more in a bigger brawl.
    """

    def __init__(self, book: RuleBook, fight: Fight, events: Sequence[Event]) -> None:
        self.book, self.fight, self.events = book, fight, events
        self.parts = paragraphs(book, fight, events)
        self.people = list(map(people_in, self.parts))
        self.began = began_the_round(events)
        self._scripts: dict[type[Narrator], list[Script]] = {}
        self._lines: dict[tuple[type[Narrator], int, str | None], Line] = {}

    def told(self, reader: str | None, mode: ReadingMode = IN_FULL) -> list[Line]:
        is_brawl = mode.sums_up and len(self.began) >= BRAWL
        in_prose, figures = mode.style is Style.CINEMATIC, mode.style is Style.NUMBERS
        narrator = Narrator if in_prose else BriefNarrator
        asides = self._asides if in_prose and len(self.began) >= BUSY else ()
        kept = self._concerns(reader) if is_brawl else range(len(self.parts))
        lines = running_order(self.events, reader, is_brawl) if figures else []
        runs_on = False
        for at in kept:
            line = self._line(narrator, at, reader)
            if not line.text:
                continue
            if mode.with_rolls or figures:
                line = self._with_dice(line, at, reader, mode)
            if runs_on and at in asides:
                last = lines.pop()
                line = Line(f"{last.text} {line.text}", detail=[*last.detail, *line.detail])
            lines.append(line)
            runs_on = at in asides
        return lines + self._tally.all_but(kept, reader) if is_brawl else lines

    @cached_property
    def _asides(self) -> set[int]:
        """The paragraphs with no blow and no warning, which in a busy round may share a line."""
        return {
            at
            for at, part in enumerate(self.parts)
            if not any(one["event"] == "attack" or warns(self.book, one) for one in part)
        }

    def _line(self, kind: type[Narrator], at: int, reader: str | None) -> Line:
        """Return a paragraph in that narrator's words. All who are not in it read the same."""
        if kind not in self._scripts:
            narrator = kind(self.book, self.fight, self.events, self.began)
            self._scripts[kind] = list(map(narrator.script, self.parts))
        key = kind, at, reader if reader in self.people[at] else None
        if key not in self._lines:
            self._lines[key] = self._scripts[kind][at].line(key[2])
        return self._lines[key]

    def _with_dice(self, line: Line, at: int, reader: str | None, mode: ReadingMode) -> Line:
        behind, events = self._behind[at], self.events
        rolls = (roll_breakdown.working(self.book, events, index, reader) for index in behind)
        detail = [one for lines in rolls for one in lines] if mode.with_rolls else []
        dice = _dice([events[index] for index in behind]) if mode.style is Style.NUMBERS else ""
        return Line(line.text + dice, line.tone, detail=detail)

    def _concerns(self, reader: str | None) -> Sequence[int]:
        """Return the places of the paragraphs that a reader of a brawl is told.

        A foe's tell names no victim, so every foe's is the reader's concern.
        """
        mine = {*self._about[None], *self._about[reader]}
        if reader is not None and self._tells:
            mine |= {at for at, side in self._tells if side != self.fight[reader].side}
        return sorted(mine)

    @cached_property
    def _about(self) -> defaultdict[str | None, list[int]]:
        """Which paragraphs each fighter is in, and under None those that are for everyone."""
        about = defaultdict[str | None, list[int]](list)
        for at, part in enumerate(self.parts):
            for name in [None] if any(one["event"] in FOR_ALL for one in part) else self.people[at]:
                about[name].append(at)
        return about

    @cached_property
    def _tells(self) -> list[tuple[int, str]]:
        return [
            (at, self.fight[event["who"]].side)
            for at, part in enumerate(self.parts)
            for event in part
            if warns(self.book, event) and "against" not in event
        ]

    @cached_property
    def _tally(self) -> Tally:
        return Tally(self.parts)

    @cached_property
    def _behind(self) -> list[list[int]]:
        """For each paragraph, the places of its events and of the untold ones that explain them."""
        events, people = self.events, self.people
        homes = {id(event): at for at, part in enumerate(self.parts) for event in part}
        behind: list[list[int]] = [[] for _ in self.parts]
        last, waiting = None, list[int]()
        for index, event in enumerate(events):
            if id(event) in homes:
                last = homes[id(event)]
                behind[last] += [one for one in waiting if events[one]["who"] in people[last]]
                behind[last].append(index)
                waiting = []
            elif last is not None and event.get("purpose") in AFTERMATH:
                (behind[last] if event["who"] in people[last] else waiting).append(index)
            elif event.get("purpose") != "initiative":
                waiting.append(index)
        return behind


class StreetAngelsNarration:
    """The Narration protocol for Street Angels."""

    def __init__(self, book: RuleBook) -> None:
        self.book = book

    def story(self, fight: Fight, events: Sequence[Event]) -> Story:
        return Story(self.book, fight, events)

    def explain(self, events: Sequence[Event], reader: str | None) -> list[Line]:
        return roll_breakdown.explain(self.book, events, reader)

    def turn_order(self, events: Sequence[Event]) -> list[str]:
        return [event["who"] for event in initiative(events)]

    def retrace(self, fight: Fight, events: Sequence[Event]) -> Fight:
        return replay_state.retrace(self.book, fight, events)


def _dice(events: Sequence[Event]) -> str:
    def figures() -> Iterator[str]:
        for event in events:
            if "target" in event:
                purpose = event["purpose"].replace("defense", "defence")
                yield f"{purpose} {event['roll']} v {event['target']}"
            elif event["event"] == "damage":
                yield f"{event['table']} of Max {event['max']}"

    return f" [{text}]" if (text := ", ".join(figures())) else ""
