"""Leaving a fight, and who has won it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.combat.protocol import FighterView, FightView, Status
from game.dice import PERCENT
from game.rulebook import RuleBook
from game.rulebook.fields import step
from game.text.english import listed
from world.combat import objectives
from world.records.careers import HARM, WEAPON, Custody
from world.records.character_state import CharacterState

if TYPE_CHECKING:
    from typeclasses.fighters import Fighter

WON, DREW, DROPPED_OUT = "won", "drew", "dropped out of"


@dataclass(frozen=True, slots=True)
class Departure:
    """A fighter as they leave a fight, and the fight as they leave it.

    `state_before` is how they came to it. `challenges` has how hard it was for each player's
    character, by id, but for any who left it to the others. The `idle` are those who never fought,
    by name. `faced_critical` is whether any who fought has Critical Damage.
    """

    fighter: Fighter
    me: FighterView
    fight: FightView
    book: RuleBook
    state_before: CharacterState
    challenges: Mapping[int, float]
    number: int
    idle: Collection[str]
    met_a_weapon: bool = False
    faced_critical: bool = False

    @property
    def foes(self) -> list[FighterView]:
        return [one for one in self.fight.fighters.values() if one.side != self.me.side]

    def worth(self, angel_id: int) -> int:
        """Return what the fight is worth to an Angel, in points of experience."""
        return step(self.book.growth.challenge, int(self.challenges[angel_id] * PERCENT))

    def custody(self) -> Custody:
        """Return who beat this criminal, and what an arrest would hold against them."""
        vitals = self.me.vitals
        # Critical Damage wounds as a weapon does, but the law sees only bare hands.
        is_excused = self.faced_critical and not self.met_a_weapon
        faults = {
            WEAPON: vitals.wounds and self.met_a_weapon,
            HARM: (vitals.dying and not is_excused) or vitals.hp <= self.book.law.battered,
        }
        return Custody(
            by={angel_id: self.worth(angel_id) for angel_id in self.challenges},
            faults=tuple(fault for fault, applies in faults.items() if applies),
        )

    def gains(self) -> str:
        """Return in words what they have gained by the fight, once their leaving is saved."""
        now, state_before = self.fighter.body.state, self.state_before
        gains = {
            "${}": now.cash - state_before.cash,
            "{} XP": now.training.earned - state_before.training.earned,
            "{} standing": now.reputation.standing - state_before.reputation.standing,
        }
        return listed(text.format(amount) for text, amount in gains.items() if amount > 0)

    @property
    def won(self) -> bool:
        return outcome(self.me, self.fight) == WON

    @property
    def met_objective(self) -> bool:
        """Whether the objective is met, and they have won or got clear to show for it."""
        is_clear = self.won or self.me.status is Status.DISENGAGED
        return is_clear and objectives.verdict(self.fight) == "met"


def outcome(me: FighterView, fight: FightView) -> str:
    """Return how they fared, as in "you won your fight".

    Whoever fell, or gave up, fares as their side does.
    """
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
