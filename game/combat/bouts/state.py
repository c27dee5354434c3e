"""A bout as it stands between rounds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, TypedDict

from game.character.gear import Gear
from game.combat.arena import Arena
from game.combat.protocol import Status
from game.text.english import Pronouns


class Basics(TypedDict):
    """The fields of a Fighter that come from an Entrant with no converting."""

    name: str
    side: str
    pronouns: Pronouns
    tactics: str
    gear: Gear
    luck: int
    npc: bool
    prone: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Fighter:
    """What a fighter has in any bout.

    Each rule set adds its own figures. `hp` is what is left of `full`, in its own measure.

    `hold` is the kind that they are in, if they are `held_by` anyone.
    """

    name: str
    side: str
    pronouns: Pronouns
    tactics: str
    gear: Gear
    luck: int
    npc: bool
    hp: int
    full: int
    prone: bool = False
    status: Status = Status.FIGHTING
    foe: str = ""
    held_by: str = ""
    hold: str = ""

    @property
    def active(self) -> bool:
        return self.status is Status.FIGHTING

    @property
    def marks(self) -> dict[str, object]:
        """The conditions that they might show, each with whether they do."""
        out_cold = self.status is Status.UNCONSCIOUS
        return {"unconscious": out_cold, "prone": self.prone, self.hold: self.hold}

    @property
    def conditions(self) -> list[str]:
        return [key for key, shows in self.marks.items() if shows]

    def gauges(self) -> str:
        """Return their health as the prompt shows it."""
        return f"HP {self.hp}/{self.full}"

    def healed(self) -> Self:
        return replace(self, hp=self.full)

    def rested(self) -> Self:
        """Return them as they are after an hour or more of rest."""
        return self


@dataclass(frozen=True, slots=True)
class Fight[F: Fighter]:
    """A bout's whole state. It is immutable, and is stored after every round."""

    round: int
    fighters: Mapping[str, F]
    arena: Arena

    def __getitem__(self, name: str) -> F:
        return self.fighters[name]

    @property
    def active(self) -> list[F]:
        return [one for one in self.fighters.values() if one.active]

    def having(self, fighter: F) -> Self:
        """Return a copy with this fighter in it, in place of any of the same name."""
        return replace(self, fighters={**self.fighters, fighter.name: fighter})

    def changed(self, name: str, **changes: Any) -> Self:
        """Return a copy in which one fighter has these fields changed."""
        return self.having(replace(self[name], **changes))

    def captive(self, holder: F) -> F | None:
        """Return whomever the holder has hold of."""
        return next((one for one in self.fighters.values() if one.held_by == holder.name), None)

    def present_foe(self, me: F) -> F | None:
        """Whoever they are tangled with, or last went for, or else is going for them."""
        foes = [one for one in self.active if one.side != me.side]
        return max(
            foes,
            key=lambda one: (
                me.held_by == one.name or one.held_by == me.name,
                me.foe == one.name,
                one.foe == me.name,
            ),
            default=None,
        )
