"""The damage table. A blow's damage is worked out here, and applied elsewhere."""

import math
from dataclasses import dataclass
from functools import lru_cache

from game.dice import chances
from game.names import titled
from game.rulebook import RuleBook
from game.rulebook.book import MARTIAL_ARTS
from game.rulebook.fields import step
from game.rulebook.moves import Blow, Stance
from game.street_angels.checks import Modifier, best_skill, named, total
from game.street_angels.ratings import martial_level
from game.street_angels.state import Fighter


@dataclass(frozen=True, slots=True)
class Wound:
    """All that goes into a blow's damage but the roll. With `minimum` there is no roll."""

    max_damage: int
    rows: int
    minimum: bool = False
    on_roll: tuple[Modifier, ...] = ()
    floor: int = 0
    bonuses: tuple[Modifier, ...] = ()
    share: float = 1

    def from_table(self, roll: int) -> int:
        row = 1 if self.minimum else min(max(roll + total(self.on_roll), 1), self.rows)
        return math.ceil(self.max_damage * row / self.rows)

    def amount(self, roll: int) -> int:
        points = max(self.from_table(roll), self.floor) + total(self.bonuses)
        return math.ceil(max(points, 1) * self.share)

    def mean(self, book: RuleBook) -> float:
        return _mean(self, book.dice.damage.count, book.dice.damage.sides)


def wound(book: RuleBook, attacker: Fighter, key: str, blow: Blow, stance: Stance) -> Wound:
    technique, sheet, rows = book.techniques[key], attacker.sheet, book.dice.damage.totals[-1]
    max_damage = sheet.max_damage(book)
    if blow.as_strength is not None:
        max_damage = min(max_damage, step(book.body.max_damage, blow.as_strength))
    if blow.minimum:
        return Wound(max_damage, rows, minimum=True)
    bonuses = [(key, blow.bonus)]
    if blow.as_strength is None and best_skill(book, attacker, technique.uses) == MARTIAL_ARTS:
        level = titled(sheet.level(book, MARTIAL_ARTS))
        bonuses.append((level, martial_level(book, attacker).damage))
        if sheet.style:
            style = book.styles[sheet.style]
            bonuses.append((f"{sheet.style} style", style.damage.get(technique.kind, 0)))
    stance = stance if technique.kind in book.ground.blows else Stance.STANDING
    return Wound(
        max_damage,
        rows,
        on_roll=named([("no leverage", book.ground.tangled_damage * (stance is Stance.GROUND))]),
        floor=math.ceil(max_damage / 2) * blow.half_floor,
        bonuses=named(bonuses),
        share=book.ground.from_below_damage if stance is Stance.BELOW else 1,
    )


@lru_cache(maxsize=1024)
def _mean(wound: Wound, count: int, sides: int) -> float:
    return sum(wound.amount(roll) * chance for roll, chance in chances(count, sides).items())
