"""The damage table. A blow's damage is worked out here, and applied elsewhere."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.character.checks import Modifier, named, total
from game.combat.street_angels.model.figures import figures
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers import house, ranged
from game.dice import chances
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import MARTIAL_ARTS
from game.rulebook.effects import Blow
from game.rulebook.fields import Band, step
from game.rulebook.sections.gear import Armament, Armour
from game.rulebook.sections.techniques import Stance, Use


class Wound(NamedTuple):
    """All that goes into a blow's damage but the roll. With a fixed `row` there is no roll.

    A `lethal` one counts as a weapon's. `soak` is what armour and Toughness take off at the end.
    """

    max_damage: int
    rows: int
    dice: int
    row: int | None = None
    on_roll: tuple[Modifier, ...] = ()
    floor: int = 0
    bonuses: tuple[Modifier, ...] = ()
    share: float = 1
    times: int = 1
    soak: tuple[Modifier, ...] = ()
    lethal: bool = False

    def from_table(self, roll: int) -> int:
        """Return what the damage table gives for a roll."""
        row = self.row or min(max(roll + total(self.on_roll), 1), self.rows)
        return math.ceil(self.max_damage * row / self.rows)

    def amount(self, roll: int) -> int:
        """Return the damage that is done on a roll, after everything."""
        points = max(self.from_table(roll), self.floor) + total(self.bonuses)
        return max(0, math.ceil(max(points, 1) * self.share) * self.times + total(self.soak))

    def mean(self, book: RuleBook) -> float:
        return _mean(self, book.dice.damage.sides)


def wound(
    book: RuleBook, fight: Fight, use: Attempt, blow: Blow, victim: Fighter, stance: Stance
) -> Wound:
    """Return the Wound that a blow would do to the victim."""
    rows, dice, times = book.dice.damage.totals[-1], book.dice.damage.count, 1
    max_damage, soak = _max_damage(book, use, blow), _soak(book, victim, use)
    lethal = bool(use.weapon) or use.key in use.user.sheet.critical
    if blow.minimum:
        return Wound(max_damage, rows, dice, row=1, soak=soak, lethal=lethal)
    if use.weapon and use.weapon.spread:
        reach = ranged.band(fight, use.user, victim, use.weapon) or Band.VERY_LONG
        cone = book.ranged.bands[reach]
        dice, times = 1 if cone.one_die else dice, cone.times
    elif len(use.order.targets) == 1:
        times = use.burst_factor(book)
    stance = stance if use.technique.kind in book.ground.blows else Stance.STANDING
    on_roll = [
        ("no leverage", book.ground.tangled_damage * (stance is Stance.GROUND)),
        ("ambush", book.surprise.damage * use.ambush),
    ]
    return Wound(
        max_damage,
        rows,
        dice,
        row=rows if blow.maximum else None,
        on_roll=named(on_roll),
        floor=math.ceil(max_damage / 2) if blow.half_floor or use.lured else 0,
        bonuses=_bonuses(book, use, blow) + named(house.on_damage(book, fight, use, victim)),
        share=book.ground.from_below_damage if stance is Stance.BELOW else 1,
        times=times,
        soak=soak,
        lethal=lethal,
    )


def fall(book: RuleBook, victim: Fighter, feet: int, softened: bool) -> Wound:
    """Return the Wound of a fall from that height."""
    dice = book.dice.damage
    return Wound(
        feet,
        dice.totals[-1],
        dice.count,
        row=1 if softened else None,
        soak=_soak(book, victim, None),
        lethal=feet > book.injury.long_fall,
    )


def _max_damage(book: RuleBook, use: Attempt, blow: Blow) -> int:
    fists = figures(book, use.user.sheet).max_damage
    if use.weapon and use.thing:
        card = use.weapon.max
        most = max(card, fists + book.arms.heft) if use.technique.weapon is Use.MELEE else card
        return math.ceil(most / 2) if use.thing.broken else most
    if blow.as_strength is None:
        return fists
    return min(fists, step(book.body.max_damage, blow.as_strength))


def _bonuses(book: RuleBook, use: Attempt, blow: Blow) -> tuple[Modifier, ...]:
    sheet, bonuses = use.user.sheet, [(use.key, blow.bonus)]
    if blow.as_strength is None and use.skill == MARTIAL_ARTS:
        own = figures(book, sheet)
        bonuses.append((own.martial_title, own.martial_level.damage))
        if sheet.style:
            style = book.styles[sheet.style]
            bonuses.append((f"{sheet.style} style", style.damage.get(use.technique.kind, 0)))
    return named([*bonuses, ("martial counter", book.special.lure_damage * use.lured)])


def _soak(book: RuleBook, victim: Fighter, use: Attempt | None) -> tuple[Modifier, ...]:
    """Return what armour and traits take off the damage.

    Armour is no help in a fall, or to a joint that is being bent.
    """
    if not (victim.gear.worn or victim.sheet.traits):
        return ()
    soak = []
    if use and not use.technique.needs_hold:
        soak += [
            (worn.kind, -_points(book, book.armour[worn.kind], use)) for worn in victim.gear.worn
        ]
    return named(soak + [(key, -book.traits[key].soak) for key in victim.sheet.traits])


def _points(book: RuleBook, armour: Armour, use: Attempt) -> int:
    if armour.partial and use.order.aim and book.aims[use.order.aim].past_armour:
        return 0
    shot = use.weapon and use.weapon.armament is Armament.GUN
    return armour.bullets if shot and armour.bullets is not None else armour.points


@lru_cache(maxsize=1024)
def _mean(wound: Wound, sides: int) -> float:
    return sum(wound.amount(roll) * chance for roll, chance in chances(wound.dice, sides).items())
