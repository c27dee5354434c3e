"""A fight as it stands between two rounds."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from game.names import spoken
from game.prose import Pronouns
from game.rulebook import RuleBook
from game.rulebook.book import PRONE, UNCONSCIOUS
from game.rulebook.moves import Condition, Stance
from game.ruleset import Status
from game.sheet import Sheet


class Action(StrEnum):
    ATTACK = "attack"
    DEFEND = "defend"
    STAND = "stand"
    ESCAPE = "escape"
    DISENGAGE = "disengage"
    WAIT = "wait"
    YIELD = "yield"


@dataclass(frozen=True, slots=True)
class Order:
    """One round's action. An attack or a defence with no technique is the plain one."""

    action: Action
    technique: str | None = None
    targets: tuple[str, ...] = ()
    luck: bool = False
    offhand: bool = False

    def __str__(self) -> str:
        words = [
            "" if self.action is Action.ATTACK and self.technique else self.action,
            spoken(self.technique or ""),
            ", ".join(self.targets),
            "offhand" if self.offhand else "",
            "with luck" if self.luck else "",
        ]
        return " ".join(filter(None, words))


WAIT = Order(Action.WAIT)


@dataclass(frozen=True, slots=True)
class Affliction:
    """A condition, in force from round `starts` to round `ends`. `by` may exploit it."""

    key: str
    by: str | None
    starts: int
    ends: int


@dataclass(frozen=True, slots=True)
class Grip:
    """A hold, as the one who is in it carries it."""

    key: str
    by: str
    since: int


@dataclass(frozen=True, slots=True)
class Fighter:
    """`closed_in` ranks those who attack one foe by when they began; it is 0 until they do."""

    name: str
    side: str
    sheet: Sheet
    pronouns: Pronouns
    tactics: str
    hp: int
    luck: int
    status: Status = Status.FIGHTING
    prone: bool = False
    afflictions: tuple[Affliction, ...] = ()
    held: Grip | None = None
    foe: str | None = None
    closed_in: int = 0
    last_technique: str | None = None
    out_in_round: int = 0

    @property
    def active(self) -> bool:
        return self.status is Status.FIGHTING

    @property
    def conditions(self) -> tuple[str, ...]:
        """All that is wrong with them, or will be next round."""
        words = [
            UNCONSCIOUS if self.status is Status.UNCONSCIOUS else "",
            PRONE if self.prone else "",
            self.held.key if self.held else "",
            *(affliction.key for affliction in self.afflictions),
        ]
        return tuple(dict.fromkeys(filter(None, words)))

    def stance(self, foe: "Fighter") -> Stance:
        if self.prone:
            return Stance.GROUND if foe.prone else Stance.BELOW
        return Stance.ABOVE if foe.prone else Stance.STANDING


@dataclass(frozen=True, slots=True)
class Fight:
    """`round` is the one being played, or the next to be."""

    round: int
    fighters: dict[str, Fighter]

    def __getitem__(self, name: str) -> Fighter:
        return self.fighters[name]

    def changed(self, name: str, **changes: Any) -> "Fight":
        return Fight(self.round, {**self.fighters, name: replace(self[name], **changes)})

    @property
    def active(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.active]

    def foes(self, fighter: Fighter) -> list[Fighter]:
        return [other for other in self.active if other.side != fighter.side]

    def captive(self, holder: Fighter) -> Fighter | None:
        return next((one for one in self.active if one.held and one.held.by == holder.name), None)

    def present_foe(self, fighter: Fighter) -> Fighter | None:
        """Whom they grapple with, else whom they last fought, else whoever fights them."""
        if fighter.held:
            return self[fighter.held.by]
        return self.captive(fighter) or min(
            self.foes(fighter),
            key=lambda foe: (foe.name != fighter.foe, foe.foe != fighter.name),
            default=None,
        )

    def place(self, attacker: Fighter, target: Fighter) -> int:
        """How many closed on the target first: 0 is the front."""
        mine = attacker.closed_in if attacker.foe == target.name else 0
        return sum(
            other.foe == target.name and other.closed_in > 0 and not 0 < mine <= other.closed_in
            for other in self.active
        )

    def afflictions(self, fighter: Fighter) -> list[Affliction]:
        return [one for one in fighter.afflictions if one.starts <= self.round]

    def suffers(self, book: RuleBook, fighter: Fighter) -> dict[str, Condition]:
        """The conditions in force. The same one from two causes counts once."""
        return {one.key: book.conditions[one.key] for one in self.afflictions(fighter)}

    def exploitable(self, book: RuleBook, target: Fighter, attacker: Fighter) -> set[str]:
        """The states of the target that this attacker can make use of."""
        states = {
            one.key
            for one in self.afflictions(target)
            if one.by == attacker.name or not book.conditions[one.key].personal
        }
        if target.held:
            states.add(target.held.key)
        return states | {PRONE} if target.prone else states
