"""A fighter's figures, and the tests and damage that follow from them."""

from dataclasses import dataclass

from game.character.checks import Check, Modifier, best, named, total
from game.character.sheet import Sheet
from game.combat.bouts.state import Basics, Fighter
from game.dice import chances
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import BRAWLING, COMBAT_AWARENESS, DODGE, MARTIAL_ARTS
from game.rulebook.sections.mystic_earth import Limb
from game.text.matching import titled

PUNCH, KICK, DEFEND, STAND = "punch", "kick", "defend", "stand"


@dataclass(frozen=True, slots=True, kw_only=True)
class MysticEarthFighter(Fighter):
    """A fighter under Mystic Earth.

    Its tests are those of Street Angels, so they keep their sheet.
    """

    sheet: Sheet
    rank: int

    @classmethod
    def of(cls, book: RuleBook, sheet: Sheet, basics: Basics) -> "MysticEarthFighter":
        """Convert a sheet."""
        figures = book.mystic_earth
        full = sheet.max_hp(book) * figures.hit_points
        rank = min(sheet.skills.get(MARTIAL_ARTS, 0), figures.most_ranks)
        return cls(sheet=sheet, rank=rank, hp=full, full=full, **basics)

    @property
    def trained(self) -> bool:
        return self.sheet.trained(MARTIAL_ARTS)


def limb(book: RuleBook, key: str) -> Limb:
    """Return the rule book's entry for a punch or a kick."""
    return book.mystic_earth.kick if key == KICK else book.mystic_earth.punch


def quickness(book: RuleBook, me: MysticEarthFighter) -> list[tuple[str, int]]:
    """Return their modifiers on Initiative."""
    return [
        ("Speed", me.rank * book.mystic_earth.speed),
        (COMBAT_AWARENESS, me.sheet.awareness(book)),
    ]


def attack(book: RuleBook, me: MysticEarthFighter, foe: MysticEarthFighter, key: str) -> Check:
    """Return the Check of a punch or a kick."""
    return _skill(book, me, MARTIAL_ARTS, BRAWLING).plus(
        (key, limb(book, key).skill),
        ("target's guard", book.levels[foe.sheet.level(book, MARTIAL_ARTS)].guard),
        ("foe is down", book.ground.downed * foe.prone),
    )


def defence(book: RuleBook, me: MysticEarthFighter, earlier: int = 0) -> Check:
    """Return the Check of a defence, after `earlier` ones in this round."""
    return _skill(book, me, MARTIAL_ARTS, DODGE).plus(
        ("trained defence", book.levels[me.sheet.level(book, MARTIAL_ARTS)].defend),
        ("further defence", book.melee.further_defence * earlier),
    )


def instant_stand(book: RuleBook, me: MysticEarthFighter) -> Check:
    """Return the Check for springing straight back up."""
    return _skill(book, me, MARTIAL_ARTS).plus(("Instant Stand", book.mystic_earth.instant_stand))


def force(book: RuleBook, me: MysticEarthFighter, key: str) -> tuple[Modifier, ...]:
    """Return what is added to the die of damage."""
    figures, blow = book.mystic_earth, limb(book, key)
    h = me.sheet.stats.strength * figures.h_per_strength
    how = (f"trained {key}", blow.trained) if me.trained else (key, blow.untrained)
    return named([how, (f"H {h}", h // figures.h_per_point)])


def absorption(book: RuleBook, me: MysticEarthFighter) -> Modifier:
    """Return what comes off each blow: their armour or, with none, Ironskin."""
    for worn in me.gear.worn:
        return Modifier(worn.noun(), book.armour[worn.kind].points)
    return Modifier("Ironskin", me.rank * book.mystic_earth.ironskin)


def wounds(
    book: RuleBook, me: MysticEarthFighter, foe: MysticEarthFighter, key: str
) -> list[tuple[int, float]]:
    """Each amount that a blow may do, with its chance."""
    die = book.mystic_earth.die
    shift = total(force(book, me, key)) - absorption(book, foe).amount
    return [(max(0, roll + shift), p) for roll, p in chances(die.count, die.sides).items()]


def _skill(book: RuleBook, me: MysticEarthFighter, *skills: str) -> Check:
    """Return the Check of whichever skill they are best at, trained or not."""
    return best(*(Check(titled(key), me.sheet.rating(book, key)) for key in skills))
