"""What weighs on an attack and a defence alike: the light, the ground, the body and the hand."""

from collections.abc import Iterator

from game.character.checks import a_level_lower
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import pairing
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import SECOND_HAND
from game.rulebook.sections.gear import Weapon

type Modifiers = Iterator[tuple[str, int]]


def in_the_dark(book: RuleBook, fight: Fight, fighter: Fighter) -> bool:
    """Whether the fighter cannot see, for darkness or for blindness."""
    return fight.arena.dark or any(one.blind for one in fight.influences(book, fighter).values())


def circumstances(
    book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter, in_melee: bool
) -> Modifiers:
    """Yield the modifiers for light, footing, study, conditions and limbs."""
    figures, influences = book.hindrance, fight.influences(book, fighter)
    if (fight.arena.dark or influences) and in_the_dark(book, fight, fighter):
        yield "darkness", figures.darkness
        yield from ((key, one.darkness) for key, one in influences.items())
    if in_melee and fight.arena.poor_footing and not fighter.sure_footed:
        yield "poor footing", figures.footing
    if fighter.studied and (foe.name, foe.fights_with) in fighter.studied:
        yield "foe is studied", book.surprise.studied
    if influences:
        yield from ((key, one.combat) for key, one in influences.items())
        arms = figures.arms[min(2, sum(one.arms for one in influences.values()))]
        legs = figures.legs[min(2, sum(one.legs for one in influences.values()))]
        yield "limbs out of use", max(arms + legs, figures.limbs_most)
        yield "cannot move", figures.immobile * any(one.immobile for one in influences.values())


def handedness(
    book: RuleBook, fighter: Fighter, skill: str, offhand: bool, both: bool = False
) -> Modifiers:
    """Yield the modifiers for using the off hand.

    `both` is for a round in which each hand has a weapon of its own to use.
    """
    if not (offhand or both):
        return
    either = fighter.sheet.uses_either_hand(book)
    penalty = a_level_lower(book, fighter.sheet, skill)
    if offhand and (not either or (both and not book.errata.either_hand)):
        schooling = fighter.sheet.rank(book, SECOND_HAND) * book.special.second_hand
        yield "off hand", penalty
        yield SECOND_HAND, min(schooling, -penalty)


def used_apart(book: RuleBook, fighter: Fighter, skill: str, offhand: bool) -> Modifiers:
    """Yield the modifiers for attacking with one weapon while the other defends."""
    if pairing(book, fighter):
        yield "weapons used apart", book.arms.twin
        yield from handedness(book, fighter, skill, offhand, both=True)
    else:
        yield "two weapons", a_level_lower(book, fighter.sheet, skill)


def one_handed(book: RuleBook, fighter: Fighter, weapon: Weapon) -> Modifiers:
    """Yield the modifiers for using a two-handed weapon with one hand."""
    if weapon.two_handed:
        yield from ((key, book.traits[key].one_handed or 0) for key in fighter.sheet.traits)
