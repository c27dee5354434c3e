"""What sets a trait off outside a fight, and what comes of it. The triggers are a fight's own."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import IntEnum

from game.character.checks import of_stat
from game.character.sheet import Sheet
from game.character.skill_tests import Doer, RollResult, throw
from game.dice import PERCENT, Dice
from game.rulebook import RuleBook
from game.rulebook.sections.conditions import Moment, Trigger


class Dose(IntEnum):
    """How much of a focus is met, as steps up or down the traits that are about it."""

    TRACE = -1
    FULL = 0
    MASSIVE = 1


@dataclass(slots=True)
class Reaction:
    """What comes of one trait's being set off.

    `conditions` have their seconds. `charges` means that they attack, and `pursues` that they go to
    where the focus is.
    """

    trait: str
    throws: list[RollResult] = field(default_factory=list)
    conditions: dict[str, int] = field(default_factory=dict)
    indulged: bool = False
    cost: int = 0
    harm: int = 0
    bolts: bool = False
    charges: bool = False
    pursues: bool = False


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What a place has to set traits off. Where it is `thick`, its allergens are massive doses."""

    cues: Collection[str]
    criminals: bool
    thick: bool

    def have(self, book: RuleBook, focus: str) -> bool:
        """Return whether a trait's focus is to be found here."""
        return focus in self.cues or (self.criminals and book.foci[focus].criminals)


def met(book: RuleBook, sheet: Sheet, here: Surroundings, dice: Dice, who: str) -> dict[str, Dose]:
    """Return the Dose for each trait whose focus is in a place, or happens to turn up there."""
    doses = {}
    for trait, key in sheet.focus.items():
        focus = book.foci[key]
        turns_up = dice.roll(who, "roams", 1, PERCENT) <= focus.roams * PERCENT
        if here.thick and key in here.cues and focus.kind == "allergen":
            doses[trait] = Dose.MASSIVE
        elif turns_up or here.have(book, key):
            doses[trait] = Dose.FULL
    return doses


def as_if(book: RuleBook, trait: str, steps: int) -> tuple[str | None, int]:
    """Return the trait that is so many steps worse or milder, and how many times it is suffered."""
    lesser = book.traits[trait].lesser
    if steps < 0:
        return as_if(book, lesser, steps + 1) if lesser else (None, 1)
    if not steps:
        return trait, 1
    worse = next((key for key, one in book.traits.items() if one.lesser == trait), None)
    return as_if(book, worse, steps - 1) if worse else (trait, max(1, book.traits[trait].overdose))


def dulls(book: RuleBook, condition: str, trait: str) -> bool:
    """Return whether a condition makes a trait one step milder."""
    kind = book.conditions[condition].dulls
    return kind is not None and kind == book.traits[trait].focus


def react(
    book: RuleBook, doer: Doer, trait: str, moment: Moment, dose: Dose, dice: Dice, who: str
) -> Reaction | None:
    """Roll a trait's triggers for a moment, and return the Reaction, or None if it has none."""
    sheet, dulled = doer.sheet, any(dulls(book, key, trait) for key in doer.conditions)
    suffered, times = as_if(book, trait, dose - dulled)
    triggers = [
        one for one in (book.traits[suffered].triggers if suffered else ()) if one.when == moment
    ]
    reaction = Reaction(trait)
    for trigger in triggers:
        if not trigger.certain:
            check = of_stat(book, sheet, "intellect").plus((trait, trigger.nerve or 0))
            reaction.throws.append(thrown := throw(book, check, dice, who, "nerve"))
            if thrown.passed != trigger.boon:
                continue
        reaction.conditions[trigger.apply] = _seconds(book, trigger, dice, who) * times
        reaction.bolts |= trigger.bolts
        if trigger.sickens:
            reaction.harm += _sickness(book, sheet, times, dice, who)
        if trigger.indulges and dose is Dose.TRACE:
            reaction.indulged, reaction.pursues = True, book.traits[trait].pursues
        elif trigger.indulges and trait in sheet.focus:
            focus = book.foci[sheet.focus[trait]]
            reaction.indulged, reaction.charges = True, focus.criminals
            reaction.cost += trigger.indulges * focus.costs
    return reaction if triggers else None


def _seconds(book: RuleBook, trigger: Trigger, dice: Dice, who: str) -> int:
    times = dice.roll(who, "spell", 1, trigger.die) if trigger.die else 1
    return (trigger.lasts or book.timing.round) * times


def cravings(book: RuleBook, sheet: Sheet) -> dict[str, Trigger]:
    """Return each trait that must be fed, with the trigger for not feeding it."""
    return {
        key: trigger
        for key in sheet.focus
        for trigger in book.traits[key].triggers
        if trigger.when == "goes-without"
    }


def _sickness(book: RuleBook, sheet: Sheet, times: int, dice: Dice, who: str) -> int:
    """Roll the Hit Points lost to an illness: one an hour, unless a die is under Health."""
    test = book.dice.test
    hours = dice.roll(who, "hours", test.count, test.sides) * times
    health = sheet.stats.health / times
    return times * sum(dice.roll(who, "illness", 1, test.sides) >= health for _ in range(hours))
