"""Playing a scenario, and holding its events against what it expects."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from game import documents
from game.combat.coaching import Position
from game.combat.protocol import AnyRuleSet, Event, Status
from game.dice import Dice, FixedRolls
from game.documents.schema import Problem, require
from game.rulebook import RuleBook
from game.scenarios import files as scenario_files
from game.scenarios.schema import Scenario, WrittenRound
from game.scenarios.setup import ScenarioSetup
from game.text.matching import fold, to_key
from game.text.refusal import Mistake, Refusal
from game.text.views import BLANK, Line, Tone


@dataclass(frozen=True, slots=True)
class Replay:
    """The result of playing a scenario.

    `story` is the fight as an onlooker reads it. `failures` are the expectations not met.
    """

    events: list[Event]
    story: list[str]
    failures: list[str]


def replay(path: str | PathLike[str], rules: str | PathLike[str] | None = None) -> Replay:
    """Play the scenario in a file, under the changes in a file of `rules` if one is given.

    Raises a DocumentError if either cannot be used.
    """
    return _Replayer(scenario_files.read(Path(path)), Path(rules) if rules else None).play()


def retraced(
    scenario: Mapping[str, object], book: RuleBook
) -> tuple[AnyRuleSet, list[Position[object, object]] | None]:
    """Play a stored fight under its own book. Return its rules, and how each round began.

    There are no positions if it does not end as it is expected to.
    """
    replayer = _Replayer(documents.Document(Path("fight"), scenario, {(): 1}), None, book)
    try:
        return replayer.rules, None if replayer.play().failures else replayer.positions
    except documents.DocumentError:
        return replayer.rules, None


class _Replayer(ScenarioSetup):
    """One playing of a scenario."""

    def __init__(
        self, document: documents.Document, rules: Path | None, book: RuleBook | None = None
    ) -> None:
        super().__init__(document, Scenario, rules, book)
        self.positions: list[Position[object, object]] = []
        self.events: list[Event] = []
        self.story: list[Line] = []
        self.fight = self.begin()

    def play(self) -> Replay:
        for index, entry in enumerate(self.scenario.rounds):
            self._apply_moves(entry, index)
            self._apply_changes(entry, index)
            if entry.orders is not None or entry.rolls:
                with self.document.blame("rounds", index):
                    self._play_round(entry)
        self.events += self.rules.report(self.fight)
        self.story.append(BLANK)
        for one in self.rules.view(self.fight).fighters.values():
            status = () if one.status is Status.FIGHTING else (one.status.value,)
            notes = dict.fromkeys((one.gauges, *status, *one.conditions))
            self.story.append(Line(f"{one.name}: {', '.join(notes)}"))
        story = "\n".join(line.text for line in self.story).strip().split("\n")
        return Replay(self.events, story, list(self._failures()))

    def _active(self) -> list[str]:
        return list(self.rules.contenders(self.fight))

    def _apply_moves(self, entry: WrittenRound, index: int) -> None:
        """Apply a round's `leaves`, `room` and `joins`."""
        for place, name in enumerate(entry.leaves):
            with self.document.blame("rounds", index):
                name = self.named(name, "leaves", place)
            self._record(*self.rules.leave(self.fight, name))
        if entry.room:
            with self.document.blame("rounds", index, "room"):
                floor = entry.room.floor(self.rules.book)
                entry.room.check(self.rules.book)
            self.fight = self.rules.move(self.fight, entry.room.arena(), floor)
        for place, fighter in enumerate(entry.joins):
            with self.document.blame("rounds", index, "joins", place):
                entrant = self.enter(fighter, taken=[fold(name) for name in self._active()])
                try:
                    self._record(*self.rules.join(self.fight, entrant))
                except Refusal as refusal:
                    raise Problem(f"{entrant.name} cannot join: {refusal}") from refusal

    def _apply_changes(self, entry: WrittenRound, index: int) -> None:
        """Apply a round's changes of policies, tactics, health, Luck and obstacles."""
        rules = self.rules
        for name, policies in entry.policies.items():
            with self.document.blame("rounds", index, "policies", name):
                policies.check(rules.book)
                self.fight = rules.set_policies(self.fight, self.named(name), policies)
        for name, tactics in entry.tactics.items():
            with self.document.blame("rounds", index, "tactics", name):
                require(tactics, rules.book.tactics, "tactics")
                self.fight = rules.set_tactics(self.fight, self.named(name), tactics)
        with self.document.blame("rounds", index):
            for place, name in enumerate(entry.healed):
                self.fight = rules.heal(self.fight, self.named(name, "healed", place))
            for name, luck in entry.luck.items():
                self.fight = rules.set_luck(self.fight, self.named(name, "luck", name), luck)
            for name, obstacles in entry.obstacles.items():
                for place, obstacle in enumerate(obstacles):
                    obstacle.check(self.rules.book, "obstacles", name, place)
                name = self.named(name, "obstacles", name)
                self.fight = rules.set_obstacles(self.fight, name, obstacles)
        if entry.weeks:
            self.fight = rules.rest(self.fight, entry.weeks)

    def _play_round(self, entry: WrittenRound) -> None:
        number, active = self.rules.view(self.fight).round, self._active()
        dice = Dice(self.scenario.seed, number, self._fixed(entry))
        typed = {self.named(n, "orders", n): text for n, text in (entry.orders or {}).items()}
        if not active:
            return
        self.story += [BLANK, Line(f"Round {number}", Tone.TITLE)]
        for name in (one for one in active if one in typed):
            # What is written for an NPC is what they had intended. `_order` tells of any fault.
            with suppress(Refusal):
                self.fight = self.rules.direct(self.fight, name, typed[name])
        orders: dict[str, object] = {}
        for name in active:
            if name in typed:
                orders |= self._order(name, typed[name], number)
            elif self.cast[fold(name)].tactics:
                orders[name] = self.rules.choose(self.fight, name, dice)
        self.positions.append(Position(self.fight, orders))
        self._record(*self.rules.resolve(self.fight, orders, dice))

    def _order(self, name: str, text: str, number: int) -> dict[str, object]:
        """Parse a fighter's order. One that the dice have overtaken is refused, as in the game."""
        try:
            return {name: self.rules.parse(self.fight, name, text)}
        except Mistake as mistake:
            raise Problem(f"{name}'s order: {mistake}", "orders", name) from mistake
        except Refusal as refusal:
            self.events.append({"event": "refused", "round": number, "who": name, "order": text})
            self.story.append(Line(f"({name} is told: {refusal})"))
            return {}

    def _fixed(self, entry: WrittenRound) -> FixedRolls:
        """Return the rolls that a round fixes, once each is known to be possible."""
        fixed, known = {}, self.rules.rolls()
        for name, rolls in entry.rolls.items():
            for purpose, totals in rolls.items():
                where = ("rolls", name, purpose)
                require(purpose, known, "purpose", *where)
                possible = known[purpose]
                if any(total not in possible for total in totals):
                    span = f"from {possible[0]} to {possible[-1]}"
                    raise Problem(f"{purpose}: the dice can only show {span}", *where)
                fixed[self.named(name, "rolls", name), purpose] = totals
        return fixed

    def _record(self, fight: object, events: list[Event]) -> None:
        self.fight = fight
        self.events += events
        self.story += self.rules.narration.story(fight, events).told(None)

    def _failures(self) -> Iterator[str]:
        for key, patterns in (("expect", self.scenario.expect), ("never", self.scenario.never)):
            for index, pattern in enumerate(patterns):
                found = any(_matches(pattern, event) for event in self.events)
                if found != (key == "expect"):
                    where = f"{self.document.path}, line {self.document.line((key, index))}"
                    fault = "matched an event" if found else "matched no event"
                    hint = "" if found else self._nearest(pattern)
                    yield f"{where}: {key} {json.dumps(pattern, default=str)} {fault}{hint}"

    def _nearest(self, pattern: Mapping[str, Any]) -> str:
        def likeness(event: Event) -> list[bool]:
            return [_matches({key: value}, event) for key, value in pattern.items()]

        event = max(self.events, key=lambda event: (sum(likeness(event)), likeness(event)))
        return f"; the nearest has {json.dumps({k: event[k] for k in pattern if k in event})}"


def _matches(pattern: Mapping[str, Any], event: Event) -> bool:
    def agrees(key: str, wanted: object) -> bool:
        if key == "conditions" and isinstance(wanted, list):
            return all(one in _folded(event[key]) for one in _folded(wanted))
        return bool(_folded(wanted) == _folded(event[key]))

    return all(key in event and agrees(key, wanted) for key, wanted in pattern.items())


def _folded(value: Any) -> Any:
    """Return a value with its names as keys, so that case and hyphens make no difference."""
    if isinstance(value, list):
        return [_folded(item) for item in value]
    if isinstance(value, dict):
        return {key: _folded(item) for key, item in value.items()}
    return to_key(value) if isinstance(value, str) else value
