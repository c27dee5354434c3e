"""Reading YAML files into schemas, with errors that name the line."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode
from ruamel.yaml.reader import ReaderError

from game.names import to_key
from game.schema import Problem, Where

MAX_BYTES = 500_000
MAX_DEPTH = 20
MAX_VALUES = 100_000


class DocumentError(Exception):
    """A file that cannot be used."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")


@dataclass(frozen=True)
class Document:
    """The values in a YAML file, and the line that each stands on."""

    path: Path
    data: Any
    lines: dict[tuple[str, ...], int]

    def line(self, where: Where) -> int:
        """The line of `where`, or of the closest thing around it that the file has."""
        found: tuple[str, ...] = ()
        for step in where:
            if (deeper := (*found, to_key(str(step)))) in self.lines:
                found = deeper
        return self.lines[found]

    def parse[M: BaseModel](self, schema: type[M], **context: Any) -> M:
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
            raise DocumentError(self.path, line, str(problem)) from error


def as_problem(error: Problem | ValidationError) -> Problem:
    if isinstance(error, Problem):
        return error
    first = error.errors()[0]
    where, cause = first["loc"], first.get("ctx", {}).get("error")
    if isinstance(cause, Problem):
        return Problem(str(cause), *where, *cause.where)
    name = next((step for step in reversed(where) if isinstance(step, str)), "the file")
    if first["type"] == "missing":
        return Problem(f"'{name}' is missing", *where)
    if first["type"] in ("model_type", "dict_type"):
        return Problem(f"{name}: should be keys with values, as in 'key: value'", *where)
    if first["type"] == "int_type":
        return Problem(f"{name}: should be a whole number, with no quotes round it", *where)
    if first["type"] == "tuple_type":
        return Problem(f"{name}: should be a list, as in [one, two]", *where)
    return Problem(f"{name}: {cause or first['msg'].removeprefix('Input ')}", *where)


def read(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DocumentError(path, None, f"cannot be read: {error.strerror}") from error
    if len(content) > MAX_BYTES:
        raise DocumentError(path, None, f"is larger than the limit of {MAX_BYTES:,} bytes")
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = MAX_DEPTH
    try:
        root = yaml.compose(content)
        if root is None:
            raise DocumentError(path, 1, "the file is empty")
        lines = _lines(path, root)
        return Document(path, yaml.constructor.construct_document(root), lines)
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise DocumentError(path, mark.line + 1 if mark else None, _cause(error)) from error
    except ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        cause = "this is not UTF-8 text; save it as UTF-8"
        if error.encoding == "unicode":
            cause = f"there is a control character (U+{error.character:04X}) here; take it out"
        raise DocumentError(path, line, cause) from error
    except (ValueError, TypeError) as error:
        raise DocumentError(path, None, f"holds a value that cannot be read: {error}") from error


def _cause(error: MarkedYAMLError) -> str:
    if isinstance(error, MaxDepthExceededError):
        return f"nested deeper than the limit of {MAX_DEPTH}"
    if "character '\\t'" in (error.problem or ""):
        return "there is a tab here; indent with spaces"
    context = error.context
    if context and error.context_mark and error.problem_mark:
        begun = error.context_mark.line
        context += f" from line {begun + 1}" * (begun != error.problem_mark.line)
    return ", ".join(filter(None, (context, error.problem)))


def _lines(path: Path, root: Node) -> dict[tuple[str, ...], int]:
    """Walk the file as its aliases would unfold it, which also finds those that never end."""
    lines: dict[tuple[str, ...], int] = {}
    waiting: list[tuple[tuple[str, ...], Node, Node]] = [((), root, root)]
    count = 0
    while waiting:
        where, label, node = waiting.pop()
        lines[where] = line = label.start_mark.line + 1
        count += 1
        if count > MAX_VALUES or len(where) > MAX_DEPTH:
            limits = f"{MAX_VALUES:,} values and {MAX_DEPTH} levels"
            raise DocumentError(path, line, f"unfolds past the limits of {limits}")
        if isinstance(node, SequenceNode):
            waiting += [((*where, str(n)), item, item) for n, item in enumerate(node.value)]
        elif isinstance(node, MappingNode):
            if not all(isinstance(key.value, str) for key, _ in node.value):
                raise DocumentError(path, line, "a key must be a word, not a list or a mapping")
            waiting += [((*where, to_key(key.value)), key, item) for key, item in node.value]
    return lines
