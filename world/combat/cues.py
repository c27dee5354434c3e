"""What a live room adds to a fight that is only imagined: its triggers, and help from next door."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from game.combat.protocol import CRIMINALS, AnyRuleSet, Entrant, FightView
from game.dice import Dice
from game.rulebook.builtin_keys import RUNNER
from game.scenarios.simulate import MAX_ROUNDS
from game.text.matching import unused_name
from game.text.refusal import Refusal
from world.areas.npc_schema import Moment, Trigger
from world.areas.trigger_events import CALL, MOST_CRIMINALS, moments_for

if TYPE_CHECKING:
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

# Stands for the room, among the names of those who have triggers.
ROOM = ""


@dataclass(frozen=True, slots=True)
class Cues:
    """The triggers of a fight by whose they are, and the `helpers` whom a call would bring in.

    The `opener` is the Angel who begins it, with a plain `attack`.
    """

    opener: str
    triggers: Mapping[str, Sequence[Trigger]]
    helpers: Sequence[Entrant]
    is_ringing: bool

    @classmethod
    def of(
        cls, room: Room, lineup: Mapping[Fighter, Entrant], opener: str, is_ringing: bool
    ) -> Cues:
        triggers = {ROOM: room.place.triggers}
        triggers |= {
            it.name: one.occupant.triggers for one, it in lineup.items() if not one.is_player
        }
        may_call = any(one.do == "call" for some in triggers.values() for one in some)
        near = dict.fromkeys(
            one
            for way in (room.ways_in if may_call else ())
            if way.location.site == room.site and not way.location.combat
            for one in way.location.criminals
            if one.occupant.answers_calls and one not in lineup
        )
        entrants = list(lineup.values())
        space = max(0, MOST_CRIMINALS - sum(one.side == CRIMINALS for one in entrants))
        for one in list(near)[:space]:
            name = unused_name(one.label, (it.name for it in entrants))
            entrants.append(one.entrant(name, CRIMINALS))
            triggers[name] = one.occupant.triggers
        heeded = {
            name: acting
            for name, some in triggers.items()
            if (acting := tuple(one for one in some if one.do != "say"))
        }
        return cls(opener, heeded, tuple(entrants[len(lineup) :]), is_ringing)


@dataclass(slots=True)
class Rehearsal:
    """One playing of a fight by its fighters' tactics, with its cues."""

    rules: AnyRuleSet
    fight: object
    cues: Cues
    fired: set[str] = field(default_factory=set)
    # The orders for the next round that are not left to tactics, by name.
    given: dict[str, str] = field(default_factory=dict)

    def rounds(self, seed: int) -> Iterator[object]:
        """Yield the fight after each round, until it is over."""
        rules, triggers = self.rules, self.cues.triggers
        self.given[self.cues.opener] = "attack"
        self._fire_all("fight")
        view = rules.view(self.fight) if triggers else None
        for number in range(1, MAX_ROUNDS + 1):
            contenders = rules.contenders(self.fight)
            if len(set(contenders.values())) < 2:
                return
            dice = Dice(seed, number)
            orders = {name: self._order(name, dice) for name in contenders}
            self.fight = rules.resolve(self.fight, orders, dice)[0]
            if view:
                view = self._after_round(view)
            yield self.fight

    def _order(self, name: str, dice: Dice) -> object:
        if text := self.given.pop(name, ""):
            with suppress(Refusal):
                return self.rules.parse(self.fight, name, text)
        return self.rules.choose(self.fight, name, dice)

    def _after_round(self, before: FightView) -> FightView:
        fight, after = self.fight, self.rules.view(self.fight)
        for name in (name for name in self.cues.triggers if name in after.fighters):
            for moment in moments_for(before, after, name):
                self._fire(name, moment)
        return after if self.fight is fight else self.rules.view(self.fight)

    def _fire_all(self, moment: Moment) -> None:
        here = self.rules.contenders(self.fight)
        for name in (name for name in self.cues.triggers if name == ROOM or name in here):
            self._fire(name, moment)

    def _fire(self, name: str, moment: Moment) -> None:
        for trigger in (one for one in self.cues.triggers[name] if one.when == moment):
            is_first = trigger.do not in self.fired
            self.fired.add(trigger.do)
            if trigger.do == "alarm":
                if is_first and not self.cues.is_ringing:
                    self._fire_all("alarm")
            elif trigger.do == "call":
                self._call(name, self.cues.helpers if is_first else ())
            elif name in self.rules.contenders(self.fight):
                self.fight = self.rules.set_tactics(self.fight, name, trigger.tactics or RUNNER)

    def _call(self, name: str, helpers: Sequence[Entrant]) -> None:
        for one in helpers:
            self.fight = self.rules.join(self.fight, replace(one, conditions=()))[0]
        theirs = [
            one for one, side in self.rules.contenders(self.fight).items() if side == CRIMINALS
        ]
        for caller in [name] if name in theirs else theirs[:1]:
            with suppress(Refusal):
                self.fight = self.rules.direct(self.fight, caller, CALL)
                self.given[caller] = CALL
