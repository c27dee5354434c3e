"""What time does to wounds, between fights."""

from dataclasses import replace

from game.character.sheet import Sheet, Vitals
from game.rulebook import RuleBook


def weekly(book: RuleBook, sheet: Sheet, place_gives: int) -> int:
    """Return the Hit Points that a week of rest brings someone with this sheet."""
    rates = (max(place_gives * one.heals_times, one.heals_least) for one in sheet.has(book))
    return max((place_gives, *rates))


def rested(book: RuleBook, sheet: Sheet, vitals: Vitals, weeks: int, place_gives: int) -> Vitals:
    """Return the vitals after weeks of rest, which also closes wounds.

    It does nothing for those who bleed or need surgery.
    """
    if vitals.bleeding or vitals.dying or not weeks:
        return vitals
    gained = weeks * weekly(book, sheet, place_gives)
    return replace(mended(book, sheet, vitals, gained), wounds=max(0, vitals.wounds - gained))


def after_a_fight(book: RuleBook, sheet: Sheet, vitals: Vitals) -> Vitals:
    """Return the vitals with whatever their traits heal as soon as a fight is over."""
    return mended(book, sheet, vitals, mends_at_once(book, sheet))


def mends_at_once(book: RuleBook, sheet: Sheet) -> int:
    """Return the Hit Points that their traits give back after a fight."""
    return sum(trait.heals_after for trait in sheet.has(book))


def mended(book: RuleBook, sheet: Sheet, vitals: Vitals, points: int) -> Vitals:
    """Return the vitals with more Hit Points, up to the most that they can have."""
    return replace(vitals, hp=min(vitals.hp + points, sheet.max_hp(book)))


def dies_at(book: RuleBook, sheet: Sheet) -> int:
    """Return the Hit Points at which someone with this sheet dies."""
    own = (trait.dies_at for trait in sheet.has(book) if trait.dies_at is not None)
    return min(own, default=book.injury.dies_at)
