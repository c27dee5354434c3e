"""Leaving a fight."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from game.combat.protocol import FighterView, FightView, Status
from game.dice import PERCENT
from game.rulebook import RuleBook
from game.rulebook.fields import step
from game.text.english import listed
from world.records.careers import HARM, WEAPON, Custody
from world.records.character_state import CharacterState

WON, DREW, DROPPED_OUT = "won", "drew", "dropped out of"


@dataclass(frozen=True, slots=True)
class Departure:
    """A fighter as they leave a fight, and the fight as they leave it.

    `came` is the CharacterState that they were in before it. `challenges` has how much of one it
    was for
    each player's character, by id, but for any who left it to the others. `number` is the fight's.
    The `idle` are those who never fought, by name.
    """

    fighter: Any
    me: FighterView
    fight: FightView
    book: RuleBook
    came: CharacterState
    challenges: Mapping[int, float]
    number: int
    idle: Collection[str]

    @property
    def foes(self) -> list[FighterView]:
        return [one for one in self.fight.fighters.values() if one.side != self.me.side]

    def worth(self, angel_id: int) -> int:
        """In points of experience."""
        return step(self.book.growth.challenge, int(self.challenges[angel_id] * PERCENT))

    def custody(self) -> Custody:
        """Of a criminal."""
        vitals = self.me.vitals
        faults = {WEAPON: vitals.wounds, HARM: vitals.dying or vitals.hp <= self.book.law.battered}
        return Custody(
            by={angel_id: self.worth(angel_id) for angel_id in self.challenges},
            faults=tuple(fault for fault, applies in faults.items() if applies),
        )

    def gains(self) -> str:
        """What they have more of than when they came, once their leaving is saved."""
        now, came = self.fighter.body.state, self.came
        gains = {
            "${}": now.cash - came.cash,
            "{} XP": now.training.earned - came.training.earned,
            "{} standing": now.reputation.standing - came.reputation.standing,
        }
        return listed(text.format(amount) for text, amount in gains.items() if amount > 0)

    @property
    def won(self) -> bool:
        return outcome(self.me, self.fight) == WON


def outcome(me: FighterView, fight: FightView) -> str:
    """As in "you won your fight". Whoever fell, or gave up, fares as their side does."""
    fates = [one.status for one in fight.fighters.values() if one.side != me.side]
    routed = any(fate.beaten or fate is Status.DISENGAGED for fate in fates)
    ours = {one.status for one in fight.fighters.values() if one.side == me.side}
    if me.status is Status.FIGHTING:
        return WON if routed else "came through"
    if not (me.status.beaten or me.status is Status.DRAWN):
        return "came through"
    if Status.FIGHTING in ours:
        return DROPPED_OUT if not fight.over else WON if routed else "came through"
    all_gave_up = {*ours, *fates} == {Status.YIELDED}
    return DREW if Status.DRAWN in ours or all_gave_up else "lost"
