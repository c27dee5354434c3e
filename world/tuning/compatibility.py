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
    """`book` with an edit that is sound, and that suits all that ships. Or else a Problem."""
    changed = playability.validate_edit(book, edit, commands)
    check_shipped(changed)
    return changed


def with_changes(book: RuleBook, changes: Changes) -> RuleBook:
    """The same for changes that were accepted once, which only the world can have outgrown."""
    changed = book.changed(changes)
    check_shipped(changed)
    return changed


def check_shipped(book: RuleBook) -> None:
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
    _refuse(name, checks.mistakes(book, area))


def check_angel(book: RuleBook, name: str, sheet: Sheet, policies: Policies) -> None:
    written = sheet.model_dump(include=set(WrittenSheet.model_fields))
    try:
        WrittenSheet.model_validate(written).sheet(book)
        policies.check(book)
    except Problem as problem:
        _refuse(f"{name}'s sheet", iter([problem]))


def _refuse(what: str, problems: Iterator[Problem]) -> None:
    for problem in problems:
        raise Problem(f"it would break {what}: {problem}")
