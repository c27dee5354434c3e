"""A fighter's figures, and what they have in hand."""

import math
from dataclasses import dataclass, replace
from typing import Self

from game.character.sheet import Sheet
from game.combat.bouts.state import Basics, Fighter
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import GAGGED, MARTIAL_ARTS
from game.rulebook.fields import BANDS
from game.rulebook.sections.solar_blades import Gun, Harm

PUNCH, SWING, SHOOT, HURT = "punch", "swing", "shoot", "hurt"
GRAPPLE, PIN, TAKE, GAG = "grapple", "pin", "take", "gag"
CLOSE, RETREAT, ESCAPE = "close", "retreat", "escape"
PINNED = "pinned"
HOLDS = {GRAPPLE: "immobilised", PIN: PINNED, GAG: GAGGED}
GRAPPLES = (*HOLDS, TAKE)
BLOWS = (PUNCH, SWING, SHOOT, HURT)
LETHAL, NON_LETHAL, PHYSIQUE, AGILITY = "lethal", "non-lethal", "physique", "agility"
# The five ranges, as this game names them.
RANGES = ("close", "short", "medium", "long", "distant")


@dataclass(frozen=True, slots=True, kw_only=True)
class SolarBladesFighter(Fighter):
    """A fighter under Solar Blades.

    `level` is an NPC's Hit Dice, and `lethal` the part of their wounds that is.

    The room is a line, with a `place` for each range. `count` is of the tries that a pin has held.
    """

    physique: int
    agility: int
    level: int
    lethal: int = 0
    place: int = 0
    initiative: int | None = None
    fumbled: bool = False
    count: int = 0

    @classmethod
    def of(cls, book: RuleBook, sheet: Sheet, basics: Basics) -> "SolarBladesFighter":
        """Convert a sheet."""
        figures = book.solar_blades
        level = figures.first_level + sheet.rank(book, MARTIAL_ARTS)
        physique, agility = (
            figures.foe_attribute + level if basics["npc"] else stat + figures.attribute
            for stat in (sheet.stats.strength, sheet.stats.coordination)
        )
        full = math.ceil(sheet.max_hp(book) * figures.vitality)
        return cls(physique=physique, agility=agility, level=level, hp=full, full=full, **basics)

    @property
    def marks(self) -> dict[str, object]:
        return super(SolarBladesFighter, self).marks | {
            "off-balance": self.fumbled,
            "dying": self.lethal >= self.full,
        }

    def gauges(self) -> str:
        return f"Vitality {self.hp}/{self.full}"

    def healed(self) -> Self:
        return replace(self, hp=self.full, lethal=0)

    def rested(self) -> Self:
        return replace(self, hp=max(0, self.full - self.lethal))

    def distance(self, other: "SolarBladesFighter") -> int:
        return abs(self.place - other.place)


def gun(book: RuleBook, me: SolarBladesFighter) -> Gun | None:
    """Return the rule book's entry for the gun in their hand, if they have one that works."""
    arsenal = book.solar_blades.damage
    for thing in me.gear.hands[:1]:
        if (card := book.weapons[thing.kind]).fired and not thing.broken:
            return arsenal.rifle if card.two_handed else arsenal.pistol
    return None


def beyond_range(book: RuleBook, me: SolarBladesFighter, foe: SolarBladesFighter) -> int:
    """Return by how many ranges the foe is beyond their gun's, or 0 with no gun."""
    weapon = gun(book, me)
    return max(0, me.distance(foe) - BANDS.index(weapon.range)) if weapon else 0


def harm(book: RuleBook, me: SolarBladesFighter, action: str) -> Harm:
    """Return the damage dice of an action, with what they have in hand."""
    arsenal = book.solar_blades.damage
    if action == SHOOT and (weapon := gun(book, me)):
        return weapon
    if action != SWING:
        return arsenal.unarmed
    card = book.weapons[me.gear.hands[0].kind]
    if not card.melee or me.gear.hands[0].broken:
        return arsenal.improvised
    return arsenal.two_handed if card.two_handed else arsenal.one_handed
