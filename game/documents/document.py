"""A file that has been read, which can say on what line a fault in its data lies."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from game.documents.fixes import Entry, advice, quoted
from game.documents.schema import Problem, Where
from game.documents.validation import NotText, as_problem
from game.text.matching import to_key, unaccented

type Lines = dict[tuple[str, ...], int]


class DocumentError(Exception):
    """A file that cannot be used. `others` are further faults that were found with this one."""

    def __init__(
        self, path: Path, line: int | None, cause: str, others: Sequence["DocumentError"] = ()
    ) -> None:
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")
        self.line, self.cause, self.others = line, cause, others


class Document:
    """The values in a YAML file, and the line that each stands on.

    `doubts` are texts in curly quotes, which were taken as they stand since the file is exactly
    as the game would export it.
    """

    source: Sequence[str] = ()
    doubts: Sequence[DocumentError] = ()

    def __init__(self, path: Path, data: Any, lines: Lines, source: Sequence[str] = ()) -> None:
        self.path, self.data, self._lines, self.source = path, data, lines, source

    @property
    def lines(self) -> Lines:
        return self._lines

    def line(self, where: Where) -> int:
        """Return the line of `where`, or of the closest thing around it that the file has."""
        found: tuple[str, ...] = ()
        for step in where:
            if (deeper := (*found, normalise_key(str(step)))) in self.lines:
                found = deeper
        return self.lines[found]

    def parse[M: BaseModel](self, schema: type[M], **context: object) -> M:
        """Return the data as a schema, or raise a DocumentError that names the line."""
        with self.blame():
            return schema.model_validate(self.data, context=context)

    @contextmanager
    def blame(self, *within: str | int) -> Iterator[None]:
        """Report a fault in the data under `within` as a DocumentError."""
        try:
            yield
        except (Problem, ValidationError) as error:
            problem = as_problem(error)
            line = self.line((*within, *problem.where))
            raise DocumentError(self.path, line, self.explain(problem, line)) from error

    def explain(self, problem: Problem, line: int) -> str:
        """Return a problem's cause, with the fixed line if quotes round its value would fix it."""
        if not (isinstance(problem, NotText) and problem.where and self.source):
            return str(problem)
        entry, last = Entry.of(self.source[line - 1]), problem.where[-1]
        if isinstance(last, int) and entry.lead.strip() and not entry.value.startswith("["):
            item = quoted(f"{entry.key}{entry.value}".strip())
            return advice(str(problem), f"{entry.lead}{item}{entry.comment}")
        if entry.value and normalise_key(entry.key.rstrip(": ")) == normalise_key(str(last)):
            return advice(str(problem), entry.holding(quoted(entry.value)))
        below = self.source[line].strip() if line < len(self.source) else ""
        if entry.key and not entry.value and re.match(r"[A-Z]\w* [^:]*: ", below):
            cause = f"{problem}, on one line in place of lines {line} to {line + 1}"
            return advice(cause, f"{entry.key.strip()} {quoted(below)}")
        return str(problem)


def normalise_key(key: str) -> str:
    """Return a key as `Lines` has it."""
    return unaccented(to_key(key))
