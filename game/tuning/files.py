"""Changes to the rules as a YAML file: a mapping, like a scenario's `rules`."""

from pathlib import Path
from typing import Any

from game import documents
from game.rulebook import RuleBook, shipped
from game.schema import Problem
from game.tuning import changes
from game.tuning.changes import Changes

HEADING = "# Changes to the rules of Street Angels, under the keys that `rules set` takes.\n"


class RulesFile:
    """Raises a DocumentError for a file that cannot be used."""

    def __init__(self, path: Path) -> None:
        self.document = documents.read(path)
        written: Any = self.document.data
        with self.document.blame():
            if not isinstance(written, dict):
                raise Problem("it should be keys with values, as in 'luck.cap: 40'")
        self.changes = changes.flattened(shipped(), written)

    def over(self, book: RuleBook) -> RuleBook:
        try:
            return book.changed(self.changes)
        except Problem as problem:
            raise self.blamed(problem) from problem

    def blamed(self, problem: Problem) -> documents.DocumentError:
        key = str(problem.where[0]) if problem.where else ""
        steps = key.split(".")
        # It may be written dotted, nested, or a little of each.
        places = ((".".join(steps[:n]), *steps[n:]) for n in range(1, len(steps) + 1))
        line = max(map(self.document.line, places))
        return documents.DocumentError(self.document.path, line, explained(problem))


def explained(problem: Problem) -> str:
    """With its whole key in front, in place of the last step that a schema's error begins with."""
    key = str(problem.where[0]) if problem.where else ""
    last = key.rstrip(".0123456789").rpartition(".")[2]
    cause = str(problem).removeprefix(f"{last}: ")
    return f"{key}: {cause}" if key else cause


def written(made: Changes) -> str:
    return HEADING + documents.dumped(dict(made))
