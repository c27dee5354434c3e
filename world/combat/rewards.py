"""What a street fight pays."""

from dataclasses import dataclass, replace
from typing import Self

from game.combat.protocol import Status
from game.rulebook import RuleBook
from game.text.english import listed
from world.areas import RAID
from world.combat.outcome import Departure
from world.records.character_state import CharacterState
from world.runtime import clock


@dataclass(frozen=True, slots=True)
class Reward:
    """What one Angel gains by a street fight.

    Each point of experience is a wait of its own, so that a gang pays only what it has not yet.
    `remark` says why there is no experience, or what to do with the first.
    """

    luck: int = 0
    cash: int = 0
    points: tuple[str, ...] = ()
    remark: str = ""
    standing: int = 0
    # The wait before the neighbours will pay again for a gang that was no match.
    thanked: str = ""
    # A hideout has no neighbours, so its dollars are a reward.
    is_raid: bool = False
    # Dollars for the objective, as paid or as missed, and the waits before it pays again.
    bonus: int = 0
    forfeit: int = 0
    bonus_waits: tuple[str, ...] = ()

    @classmethod
    def of(cls, departure: Departure) -> Self:
        """Work out the reward, for the foes and for the objective."""
        reward, waits = cls._for_the_foes(departure), _objective_waits(departure)
        if not waits or any(departure.state_before.wait_for(key, clock.now()) for key in waits):
            return reward
        if departure.met_objective:
            return replace(reward, bonus=departure.book.money.objective, bonus_waits=waits)
        return replace(reward, forfeit=departure.book.money.objective)

    @classmethod
    def _for_the_foes(cls, departure: Departure) -> Self:
        """There is no reward for foes who got away, or after a death."""
        book, fates = departure.book, [foe.status for foe in departure.foes]
        beaten = sum(fate.beaten for fate in fates)
        if not beaten or Status.DEAD in fates:
            return cls(standing=-book.law.death * fates.count(Status.DEAD))
        if departure.fighter.id not in departure.challenges:
            return cls(remark="You left the fighting to the others, and so the reward is theirs.")
        gang, worth = _gang(departure), departure.worth(departure.fighter.id)
        waits = (f"gang/{gang}/{point}" for point in range(worth))
        points = tuple(
            key for key in waits if not departure.state_before.wait_for(key, clock.now())
        )
        if points:
            remark = (
                ""
                if departure.state_before.training.earned
                else "`train` spends experience on your skills."
            )
        elif worth:
            remark = "You beat them too lately to learn anything more. Others can teach you."
        else:
            remark = "On paper they were no match for you, so it earns no experience."
        if not departure.won:
            return cls(points=points)
        luck = min(book.luck.per_win, book.luck.cap - departure.me.vitals.luck)
        thanked = "" if worth else f"bounty/{gang}"
        is_raid = departure.fighter.location.placement.area.startswith(RAID)
        if departure.state_before.wait_for(thanked, clock.now()):
            why = (
                "there is no reward out for them"
                if is_raid
                else "the neighbours have seen it before"
            )
            return cls(remark=f"They were no match for you, and {why}.")
        return cls(
            luck, beaten * book.money.bounty, points, remark, thanked=thanked, is_raid=is_raid
        )

    def added_to(self, state: CharacterState, book: RuleBook) -> CharacterState:
        """Return the state with the reward paid, and its waits begun."""
        state = replace(state, luck=state.luck + self.luck)
        state = state.gaining(self.cash + self.bonus, self.standing)
        for key in filter(None, (*self.points, self.thanked, *self.bonus_waits)):
            state = state.waiting(key, clock.now(), book.growth.stale)
        return state.earning(len(self.points))

    def told(self) -> str:
        """Return the sentence that tells of it, after a space, or nothing."""
        source = "in reward money" if self.is_raid else "from grateful neighbours"
        gains = {
            f"{len(self.points)} XP": self.points,
            f"{self.luck} Luck": self.luck,
            f"${self.cash} {source}": self.cash,
        }
        text = listed(gain for gain, applies in gains.items() if applies)
        return f" You gain {text}." if text else ""


def _gang(departure: Departure) -> str:
    return ",".join(sorted(foe.name for foe in departure.foes))


def _objective_waits(departure: Departure) -> tuple[str, ...]:
    """Return the waits that paying for the objective begins, or none if it cannot pay.

    One that leaves the foes standing can be met again and again, against whoever is there, and so
    it has a wait for the whole area too.
    """
    is_fatal = any(foe.status is Status.DEAD for foe in departure.foes)
    if (
        not departure.fight.objective
        or is_fatal
        or departure.fighter.id not in departure.challenges
    ):
        return ()
    whole_area = f"objective/{departure.fighter.location.placement.area}"
    return (f"objective/gang/{_gang(departure)}", *[whole_area] * (not departure.won))
