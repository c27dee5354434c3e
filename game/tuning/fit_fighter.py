"""Fitting a fighter to a rule book: giving them one of its entries, or taking what it lacks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import assert_never

from game.character.gear import Thing
from game.character.sheet import Sheet
from game.combat.protocol import Entrant
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import AUTO
from game.tuning.editing import WRITABLE, WritableSection


@dataclass(frozen=True, slots=True)
class Subject:
    """An entry that a fighter can have, such as a technique or a weapon."""

    section: WritableSection
    key: str


def subjects(keys: Iterable[str]) -> list[Subject]:
    """Return the entries that these changed keys are in."""
    paths = (key.split(".") for key in keys)
    found = (Subject(one, path[1]) for path in paths for one in WRITABLE.values() if one == path[0])
    return list(dict.fromkeys(found))


def given(book: RuleBook, entrant: Entrant, subject: Subject | None) -> Entrant:
    """Return an entrant with the subject, and the training to use it, if the book has it."""
    if not subject or subject.key not in book.plain[subject.section]:
        return entrant
    key, sheet = subject.key, entrant.sheet
    match subject.section:
        case "techniques":
            return _taught(book, entrant, key)
        case "weapons":
            return _armed(book, entrant, key)
        case "armour":
            return replace(entrant, gear=entrant.gear.wearing(Thing(key)))
        case "traits":
            return replace(entrant, sheet=with_trait(book, sheet, key))
        case "conditions":
            return replace(entrant, conditions=(*entrant.conditions, key))
        case "tactics":
            return replace(entrant, tactics=key)
        case _:
            assert_never(subject.section)


def with_trait(book: RuleBook, sheet: Sheet, key: str) -> Sheet:
    """Return a sheet with a trait. Any focus is the first that a fight can offer."""
    foci = [one for one in book.foci_of(key) if book.foci[one].in_fight]
    focus = {key: foci[0]} if foci else {}
    return sheet.but(traits=tuple(dict.fromkeys((*sheet.traits, key))), focus=focus | sheet.focus)


def fitted(book: RuleBook, entrant: Entrant) -> Entrant:
    """Return an entrant made fit for a fight under another book than their own."""
    sheet, vitals = known_to(book, entrant.sheet), entrant.vitals
    hp, luck = min(vitals.hp, sheet.max_hp(book)), min(vitals.luck, book.luck.cap)
    defence = book.techniques.get(entrant.policies.react_with or "")
    plainly = {} if defence and defence.defends else {"react_with": None}
    return replace(
        entrant,
        sheet=sheet,
        vitals=replace(vitals, hp=hp, luck=luck),
        tactics=entrant.tactics if entrant.tactics in book.tactics else AUTO,
        policies=entrant.policies.model_copy(update=plainly),
    )


def known_to(book: RuleBook, sheet: Sheet) -> Sheet:
    """Return a sheet without the subskills that `book` does not have."""
    known = tuple(key for key in sheet.techniques if key in book.techniques)
    critical = tuple(key for key in sheet.critical if key in book.techniques)
    return sheet.but(techniques=known, critical=critical)


def _taught(book: RuleBook, entrant: Entrant, key: str) -> Entrant:
    technique = book.techniques[key]
    wanted = (*technique.needs, technique.comes_with or key)
    taught = (k for k in wanted if (one := book.techniques[k]).styles or one.packages or one.rare)
    sheet = entrant.sheet.but(techniques=tuple(dict.fromkeys((*entrant.sheet.techniques, *taught))))
    if not technique.weapon:
        return replace(entrant, sheet=_trained(book, sheet, technique.uses[:1]))
    packages = book.packages_of(technique)
    fitting = (
        kind
        for kind, weapon in book.weapons.items()
        if technique.weapon in weapon.skills and (weapon.burst or not technique.burst)
        if weapon.package in packages or not packages
    )
    kind = next(fitting, None)
    entrant = replace(entrant, sheet=sheet)
    return _armed(book, entrant, kind) if kind else entrant


def _armed(book: RuleBook, entrant: Entrant, kind: str) -> Entrant:
    weapon = book.weapons[kind]
    sheet = _trained(book, entrant.sheet, filter(None, (*weapon.skills.values(), weapon.package)))
    gear = entrant.gear.wielding(book, Thing(kind), as_second=False)
    return replace(entrant, sheet=sheet, gear=gear)


def _trained(book: RuleBook, sheet: Sheet, skills: Iterable[str]) -> Sheet:
    """Return a sheet trained to the middle level in any of the skills that it lacks."""
    bonus = book.levels[book.ladder[len(book.ladder) // 2]].bonus
    return sheet.but(skills=sheet.skills | {key: bonus for key in skills if not sheet.trained(key)})
