"""What sets a trait off outside a fight, and what comes of it. The triggers are a fight's own."""

from collections.abc import Collection
from dataclasses import dataclass, field

from game.checks import of_stat
from game.dice import PERCENT, Dice
from game.rulebook import RuleBook
from game.rulebook.states import Moment, Trigger
from game.sheet import Sheet
from game.tasks import Throw, throw


@dataclass(slots=True)
class Reaction:
    """One trait's. `conditions` have their seconds, and `charges` means that they attack."""

    trait: str
    throws: list[Throw] = field(default_factory=list)
    conditions: dict[str, int] = field(default_factory=dict)
    indulged: bool = False
    cost: int = 0
    harm: int = 0
    bolts: bool = False
    charges: bool = False


def met(
    book: RuleBook, sheet: Sheet, cues: Collection[str], criminals: bool, dice: Dice, who: str
) -> list[str]:
    """The traits whose focus is in a place, or happens to turn up there."""

    def is_there(key: str) -> bool:
        focus = book.foci[key]
        turns_up = dice.roll(who, "roams", 1, PERCENT) <= focus.roams * PERCENT
        return key in cues or (focus.criminals and criminals) or turns_up

    return [trait for trait, key in sheet.focus.items() if is_there(key)]


def react(
    book: RuleBook, sheet: Sheet, trait: str, moment: Moment, dice: Dice, who: str
) -> Reaction | None:
    triggers = [one for one in book.traits[trait].triggers if one.when == moment]
    reaction = Reaction(trait)
    for trigger in triggers:
        if not trigger.certain:
            check = of_stat(book, sheet, "intellect").plus((trait, trigger.nerve or 0))
            reaction.throws.append(thrown := throw(book, check, dice, who, "nerve"))
            if thrown.passed != trigger.boon:
                continue
        reaction.conditions[trigger.apply] = _seconds(book, trigger, dice, who)
        reaction.bolts |= trigger.bolts
        if trigger.sickens:
            reaction.harm += _sickness(book, sheet, dice, who)
        if trigger.indulges and trait in sheet.focus:
            focus = book.foci[sheet.focus[trait]]
            reaction.indulged, reaction.charges = True, focus.criminals
            reaction.cost += trigger.indulges * focus.costs
    return reaction if triggers else None


def _seconds(book: RuleBook, trigger: Trigger, dice: Dice, who: str) -> int:
    times = dice.roll(who, "spell", 1, trigger.die) if trigger.die else 1
    return (trigger.lasts or book.timing.round) * times


def cravings(book: RuleBook, sheet: Sheet) -> dict[str, Trigger]:
    """Each trait that must be fed, and what comes of not feeding it."""
    return {
        key: trigger
        for key in sheet.focus
        for trigger in book.traits[key].triggers
        if trigger.when == "goes-without"
    }


def _sickness(book: RuleBook, sheet: Sheet, dice: Dice, who: str) -> int:
    """Each hour of it costs a Hit Point, unless one die shows less than their Health."""
    test = book.dice.test
    hours = dice.roll(who, "hours", test.count, test.sides)
    return sum(dice.roll(who, "illness", 1, test.sides) >= sheet.stats.health for _ in range(hours))
