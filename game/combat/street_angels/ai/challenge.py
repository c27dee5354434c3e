"""How much of a test a fight has been, which is what experience is paid on."""

from collections.abc import Iterable

from game.character.checks import Check
from game.character.sheet import Sheet
from game.combat.protocol import Status
from game.combat.street_angels.model.state import Fight, Fighter
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import MARTIAL_ARTS
from game.rulebook.fields import Band


def challenge(book: RuleBook, fight: Fight, fighter: Fighter) -> float:
    """Return the might of the beaten foes, as a share of that of the fighter's side.

    A side's might is the damage that it would deal while being beaten.

    Foes count as they came, so the wounded count for little. Friends count as if unhurt, so that
    nothing is gained by coming wounded. Everyone counts for the share of the fight that they saw.
    """
    everyone = fight.fighters.values()
    ours = [one for one in everyone if one.side == fighter.side]
    beaten = [one for one in everyone if one.side != fighter.side and one.status.beaten]
    mine = _might((_blow(book, one), one.sheet.max_hp(book), _share(fight, one)) for one in ours)
    theirs = _might((_blow(book, one), _stamina(book, one), 1) for one in beaten)
    return theirs / mine * _share(fight, fighter) if mine else 0


def _might(members: Iterable[tuple[float, float, float]]) -> float:
    """Return a side's might, from each member's mean blow, Hit Points and share of the fight.

    They fall one by one, and each deals blows until their own turn comes.
    """
    might = borne = 0.0
    for blow, hp, share in sorted(members, key=lambda one: one[1] / (one[0] or 1)):
        borne += hp * share
        might += blow * share * borne
    return might


def _share(fight: Fight, fighter: Fighter) -> float:
    """Return the share of the fight that a fighter was there for.

    Being knocked out takes nothing off it. Coming late does, and so does running away.
    """
    played = max(1, fight.round - 1)
    left = fighter.status in (Status.DISENGAGED, Status.LEFT)
    last = min(played, fighter.out_in_round) if left else played
    return max(0, last - max(1, fighter.in_from_round) + 1) / played


def _stamina(book: RuleBook, foe: Fighter) -> float:
    """The damage that it took to make them stop."""
    full = foe.sheet.max_hp(book)
    came_with = full if foe.came_with is None else foe.came_with
    return max(0, came_with - full * book.tactics[foe.tactics].yields_at)


def _blow(book: RuleBook, fighter: Fighter) -> float:
    """Their best chance to hit, times its damage. A weapon in a pocket may never come out."""
    sheet, gear = fighter.sheet, fighter.brought
    level = book.levels[sheet.level(book, MARTIAL_ARTS)]
    # A point added to every blow is worth about two of Max Damage.
    fists = sheet.max_damage(book) + 2 * level.damage
    bare = max(_chance(book, sheet, skill) for _, skill in book.plain_blows) * fists
    ready = (_armed(book, sheet, one.kind) for one in gear.hands)
    packed = (_armed(book, sheet, one.kind) for one in gear.pack if one.kind in book.weapons)
    return max(bare, *ready, *((bare + blow) / 2 for blow in packed), 0)


def _armed(book: RuleBook, sheet: Sheet, kind: str) -> float:
    weapon = book.weapons[kind]
    close_up = book.ranged.bands[Band.POINT_BLANK].single or 0 if weapon.fired else 0
    skills = filter(None, (*weapon.skills.values(), weapon.package))
    return max(_chance(book, sheet, skill, close_up) for skill in skills) * weapon.max


def _chance(book: RuleBook, sheet: Sheet, skill: str, bonus: int = 0) -> float:
    return Check(skill, sheet.rating(book, skill) + bonus).chance(book)
