"""What can be learnt, and in what order. A scenario's sheets are not held to this."""

from game.names import titled
from game.rulebook import RuleBook
from game.rulebook.fields import step
from game.rulebook.known import MARTIAL_ARTS
from game.rulebook.moves import Technique
from game.schema import Problem
from game.sheet import Sheet


def check_training(book: RuleBook, sheet: Sheet) -> None:
    """Raise a Problem that names the first rule of training that the sheet breaks."""
    for skill in filter(sheet.trained, sheet.skills):
        _check_skill(book, sheet, skill)
    for key in sheet.techniques:
        _check_technique(book, sheet, key)
    own = sum(sheet.style in book.techniques[key].styles for key in sheet.techniques)
    most = step(book.training.subskills, sheet.skills.get(MARTIAL_ARTS, 0))
    if own > most:
        raise Problem(f"that much Martial Arts gives {most} subskills, not {own}", "techniques")


def _check_skill(book: RuleBook, sheet: Sheet, key: str) -> None:
    skill, training, bonus = book.skills[key], book.training, sheet.skills[key]
    if not (skill.special or skill.package):
        return
    if not sheet.reaches(book, MARTIAL_ARTS, training.advanced_from):
        needed = titled(training.advanced_from)
        raise Problem(f"{titled(key)} needs {needed} Martial Arts", "skills", key)
    if not skill.package:
        return
    lags = not sheet.reaches(book, MARTIAL_ARTS, training.lag_until)
    if lags and bonus > sheet.skills[MARTIAL_ARTS] - training.lag:
        until = titled(training.lag_until)
        raise Problem(f"{titled(key)} must lag behind Martial Arts until {until}", "skills", key)
    taught = [(name, one) for name, one in book.techniques.items() if key in one.packages]
    # A subskill that two of their packages teach is counted to the one with more training.
    known = sum(
        sheet.knows(book, name) and (not one.learnt or _learnt_in(sheet, one) == key)
        for name, one in taught
    )
    if known > (most := step(training.weapon_subskills, bonus)):
        raise Problem(f"that much {titled(key)} gives {most} subskills, not {known}", "techniques")


def _learnt_in(sheet: Sheet, technique: Technique) -> str:
    return max(technique.packages, key=lambda package: sheet.skills.get(package, 0))


def _check_technique(book: RuleBook, sheet: Sheet, key: str) -> None:
    technique = book.techniques[key]
    arts = [art for art in technique.packages or (MARTIAL_ARTS,) if sheet.trained(art)]
    if not (arts or technique.rare):
        raise Problem(f"{titled(key)} needs training in an art that teaches it", "techniques")
    if technique.level and not any(sheet.reaches(book, art, technique.level) for art in arts):
        raise Problem(f"{titled(key)} needs the level of {titled(technique.level)}", "techniques")
    for need in technique.needs:
        if not sheet.knows(book, need):
            raise Problem(f"{titled(key)} needs {titled(need)} first", "techniques")
