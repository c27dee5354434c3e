"""Reading and writing files of rule changes, run in a subprocess since YAML is slow."""

from pathlib import Path
from typing import Any

from game.documents import DocumentError
from game.documents.schema import Problem
from game.rulebook import RuleBook
from game.text.refusal import Refusal
from game.tuning import diff, files, playability
from game.tuning.diff import Changes
from world.runtime.yaml_folders import without_folder


def write(book: RuleBook, made: Changes) -> str:
    """Return changes to the rules as YAML."""
    return files.written(made)


def read(book: RuleBook, path: str, drafted: Changes, commands: list[str]) -> dict[str, Any]:
    """Return what a file would change in the draft's book, or raise a Refusal."""
    try:
        file, draft = files.RulesFile(Path(path)), book.changed(drafted)
        made = file.to(draft)
        try:
            return diff.between(draft, playability.validate_edit(draft, made, commands))
        except Problem as problem:
            raise file.blamed(problem) from problem
    except DocumentError as error:
        cause = without_folder(Path(path).parent, error)
        raise Refusal(f"Nothing was imported. {cause}") from error
