"""Whether everything that was written under one rule book can still be read under the next."""

from collections.abc import Collection, Iterator
from itertools import chain

from game.character.policies import Policies
from game.character.sheet import Sheet, WrittenSheet
from game.documents.schema import Problem
from game.rulebook import RuleBook
from game.tuning import playability
from game.tuning.diff import Changes
from world import areas
from world.areas import checks
from world.areas.gangs import gangs
from world.areas.npc_schema import roster
from world.areas.schema import Area
from world.characters.pregens import loans, ready_made


def validate_edit(book: RuleBook, edit: Changes, commands: Collection[str] = ()) -> RuleBook:
    """Return `book` with an edit. Raise a Problem if it is unplayable, or breaks what ships."""
    changed = playability.validate_edit(book, edit, commands)
    check_shipped(changed)
    return changed


def with_changes(book: RuleBook, changes: Changes) -> RuleBook:
    """Return `book` with changes that were accepted once, checking only what ships."""
    changed = book.changed(changes)
    check_shipped(changed)
    return changed


def check_shipped(book: RuleBook) -> None:
    """Raise a Problem if a book would break a shipped area, NPC or ready-made Angel."""
    for key in areas.SHIPPED:
        check_area(book, f"the area {key}", areas.shipped(key))
    gangsters = (one for gang in gangs().gangs.values() for one in chain(*gang.ranks.values()))
    for person in (*roster().values(), *gangsters):
        _refuse(f"the {person.name}", checks.mistakes_in_person(book, person))
    try:
        for angel in ready_made():
            angel.check(book)
        loans(book)
    except Problem as problem:
        _refuse("a ready-made Angel", iter([problem]))


def check_area(book: RuleBook, name: str, area: Area) -> None:
    """Raise a Problem if an area names something that the book lacks."""
    _refuse(name, checks.mistakes(book, area))


def check_angel(book: RuleBook, name: str, sheet: Sheet, policies: Policies) -> None:
    """Raise a Problem if an Angel's sheet or policies do not fit the book."""
    written = sheet.model_dump(include=set(WrittenSheet.model_fields))
    try:
        WrittenSheet.model_validate(written).sheet(book)
        policies.check(book)
    except Problem as problem:
        _refuse(f"{name}'s sheet", iter([problem]))


def _refuse(what: str, problems: Iterator[Problem]) -> None:
    for problem in problems:
        raise Problem(f"it would break {what}: {problem}")
