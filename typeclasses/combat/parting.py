"""Leaving a fight, and what a street fight pays."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from game.dice import PERCENT
from game.prose import listed
from game.rulebook import RuleBook
from game.rulebook.fields import step
from game.ruleset import FighterView, FightView, Status
from world import clock
from world.records.careers import HARM, WEAPON, Custody
from world.records.sheets import Shape

WON = "won"


@dataclass(frozen=True, slots=True)
class Parting:
    """A fighter as they leave a fight, and the fight as they leave it.

    `came` is the Shape that they were in before it. `challenges` has how much of one it was for
    each player's character, by id.
    """

    fighter: Any
    me: FighterView
    fight: FightView
    book: RuleBook
    came: Shape
    challenges: Mapping[int, float]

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
        now, came = self.fighter.body.shape, self.came
        gains = {
            "${}": now.cash - came.cash,
            "{} XP": now.earned - came.earned,
            "{} standing": now.standing - came.standing,
        }
        return listed(text.format(amount) for text, amount in gains.items() if amount > 0)

    @property
    def won(self) -> bool:
        return outcome(self.me, self.fight) == WON


def outcome(me: FighterView, fight: FightView) -> str:
    """As in "you won your fight"."""
    fates = [one.status for one in fight.fighters.values() if one.side != me.side]
    routed = any(fate.beaten or fate is Status.DISENGAGED for fate in fates)
    if me.status is Status.FIGHTING and routed:
        return WON
    return "drew" if me.status is Status.DRAWN else "lost" if me.status.beaten else "came through"


@dataclass(frozen=True, slots=True)
class Reward:
    """Each point of experience is a wait of its own, so that a gang pays only what it has not yet.

    `remark` says why there is no experience, or what to do with the first.
    """

    luck: int = 0
    cash: int = 0
    points: tuple[str, ...] = ()
    remark: str = ""
    standing: int = 0
    # The wait before the neighbours will pay again for a gang that was no match.
    thanked: str = ""

    @classmethod
    def of(cls, parting: Parting) -> Self:
        """There is none for those who got away, or for a fight with a death in it."""
        book, fates = parting.book, [foe.status for foe in parting.foes]
        beaten = sum(fate.beaten for fate in fates)
        if not beaten or Status.DEAD in fates:
            return cls(standing=-book.law.death * fates.count(Status.DEAD))
        gang = ",".join(sorted(foe.name for foe in parting.foes))
        worth = parting.worth(parting.fighter.id)
        waits = (f"gang/{gang}/{point}" for point in range(worth))
        points = tuple(key for key in waits if not parting.came.wait_for(key, clock.now()))
        if points:
            remark = "" if parting.came.earned else "`train` spends experience on your skills."
        elif worth:
            remark = "You beat them too lately to learn anything more. Others can teach you."
        else:
            remark = "On paper they were no match for you, so it earns no experience."
        if not parting.won:
            return cls(points=points)
        luck = min(book.luck.per_win, book.luck.cap - parting.me.vitals.luck)
        thanked = "" if worth else f"bounty/{gang}"
        if parting.came.wait_for(thanked, clock.now()):
            return cls(remark="They were no match for you, and the neighbours have seen it before.")
        return cls(luck, beaten * book.money.bounty, points, remark, thanked=thanked)

    def added_to(self, shape: Shape, book: RuleBook) -> Shape:
        shape = replace(shape, luck=shape.luck + self.luck).gaining(self.cash, self.standing)
        for key in filter(None, (*self.points, self.thanked)):
            shape = shape.waiting(key, clock.now(), book.growth.stale)
        return shape.earning(len(self.points))

    def told(self) -> str:
        gains = {
            f"{len(self.points)} XP": self.points,
            f"{self.luck} Luck": self.luck,
            f"${self.cash} from grateful neighbours": self.cash,
        }
        text = listed(gain for gain, applies in gains.items() if applies)
        return f" You gain {text}." if text else ""
