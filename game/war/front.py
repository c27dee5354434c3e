"""The war at one moment, which is what every rule of it is given."""

from dataclasses import dataclass, field

from game.dice import PERCENT, Dice
from game.rulebook.sections.war import WarRules
from game.war.events import Event
from game.war.state import City, Holding, Operation, War

# No grip is shown as nothing until it has been broken.
LEAST_GRIP = 0.01


@dataclass
class Front:
    """The rules change `war` in place, and note in `events` what has come of it."""

    war: War
    city: City
    rules: WarRules
    now: float
    events: list[Event] = field(default_factory=list)
    # The blocks that have changed hands.
    changed: list[str] = field(default_factory=list)

    def holding(self, block: str) -> Holding:
        return self.war.holdings.get(block) or Holding(self.city.blocks[block].first)

    def held_by(self, gang: str) -> list[str]:
        return [block for block in self.city.blocks if self.holding(block).gang == gang]

    def hand_over(self, block: str, gang: str = "", crew: int = 0, worn: float = 0) -> None:
        """Give a block to a gang, a crew or nobody. The gangs then leave it alone for a while."""
        safe_until = self.war.pace.turn + self.rules.truce
        self.war.holdings[block] = Holding(gang, crew, worn, safe_until)
        self.changed.append(block)

    def depth(self, district: str) -> float:
        """Return the points that free a block there. A gang digs in as it loses ground."""
        blocks = self.city.districts[district]
        had = sum(bool(self.city.blocks[block].first) for block in blocks)
        lost = had - sum(bool(self.holding(block).gang) for block in blocks)
        return self.rules.grip * (1 + self.rules.dig_in * max(0, lost))

    def grip(self, block: str) -> float:
        """Return how much is left of a gang's grip on a block, from 1 down."""
        depth = self.depth(self.city.blocks[block].district)
        return max(LEAST_GRIP, 1 - self.holding(block).worn / depth)

    @property
    def memorials(self) -> set[str]:
        """The block where each gang was last beaten. No gang takes one."""
        return set({mark.gang: mark.block for _, mark in sorted(self.war.marks.items())}.values())

    @property
    def operations(self) -> list[Operation]:
        """Those that are planned, but for any whose block, lieutenant or kind has gone."""
        return [
            one
            for one in self.war.operations
            if one.block in self.city.blocks
            and one.lieutenant in self.city.lieutenants[one.gang]
            and one.kind in self.city.kinds[one.gang]
        ]

    def dice(self) -> Dice:
        """Return the dice of this turn."""
        return Dice(self.war.seed, self.war.pace.turn)


def comes_up(dice: Dice, who: str, purpose: str, chance: float) -> bool:
    """Return whether something with this chance, from 0 to 1, happens."""
    return dice.roll(who, purpose, 1, PERCENT) <= chance * PERCENT
