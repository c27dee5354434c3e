"""A fighter's Skill Tests and Stat Tests."""

from collections.abc import Callable, Sequence

from game.character.checks import Check, of_stat, on_skill
from game.combat.street_angels.model.figures import figures
from game.combat.street_angels.model.state import Fight, Fighter
from game.rulebook import RuleBook
from game.rulebook.sections.conditions import Influence


def best_skill(book: RuleBook, fighter: Fighter, skills: Sequence[str]) -> str:
    """Return whichever of the skills has the highest rating."""
    if len(skills) == 1:
        return skills[0]
    check = figures(book, fighter.sheet).check
    return max(skills, key=lambda skill: check(skill).base)


def skill_check(book: RuleBook, fight: Fight, fighter: Fighter, skill: str) -> Check:
    """Return the Check of a skill, with what traits and conditions do to it."""
    sheet, influences = fighter.sheet, fight.influences(book, fighter)
    check = figures(book, sheet).check(skill)
    if not influences:
        return check
    return check.plus(
        *[(key, on_skill(book, sheet, skill, one)) for key, one in influences.items()]
    )


def influenced(
    book: RuleBook, fight: Fight, fighter: Fighter, amount: Callable[[Influence], int]
) -> list[tuple[str, int]]:
    """What each trait and condition does to one sort of roll."""
    return [(key, amount(one)) for key, one in fight.influences(book, fighter).items()]


def stat_check(book: RuleBook, fighter: Fighter, stat: str) -> Check:
    return of_stat(book, fighter.sheet, stat)
