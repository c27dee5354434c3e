"""Reading YAML files into schemas, with errors that name the line."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer, MaxDepthExceededError
from ruamel.yaml.constructor import ConstructorError, SafeConstructor
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

from game.names import fold, to_key, unaccented
from game.schema import Problem, Where, unknown

MAX_BYTES = 500_000
MAX_DEPTH = 20
MAX_VALUES = 100_000
MAX_CHARACTERS = 2_000_000
# Every value that is written out takes one, so counting them refuses a flood before it is parsed.
SEPARATORS = ",:-?[{"

_TOO_MUCH = (
    f"unfolds past the limits of {MAX_VALUES:,} values, {MAX_CHARACTERS:,} characters "
    f"and {MAX_DEPTH} levels"
)
_WANTED = {
    "model_type": "keys with values, as in 'key: value'",
    "dict_type": "keys with values, as in 'key: value'",
    "int_type": "a whole number, with no quotes round it",
    "tuple_type": "a list, as in [one, two]",
    "string_type": "text",
}

type Lines = dict[tuple[str, ...], int]


class DocumentError(Exception):
    """A file that cannot be used."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")
        self.cause = cause


class Document:
    """The values in a YAML file, and the line that each stands on."""

    def __init__(self, path: Path, data: Any, lines: Lines) -> None:
        self.path, self.data, self._lines = path, data, lines

    @property
    def lines(self) -> Lines:
        return self._lines

    def line(self, where: Where) -> int:
        """The line of `where`, or of the closest thing around it that the file has."""
        found: tuple[str, ...] = ()
        for step in where:
            if (deeper := (*found, _spelt(str(step)))) in self.lines:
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
    return as_problems(error)[0]


def as_problems(error: ValidationError) -> list[Problem]:
    return list(map(_in_our_words, error.errors()))


def _in_our_words(error: ErrorDetails) -> Problem:
    where, cause = error["loc"], error.get("ctx", {}).get("error")
    if isinstance(cause, Problem):
        return Problem(str(cause), *where, *cause.where)
    kind, given = error["type"], error["input"]
    name = next((step for step in reversed(where) if isinstance(step, str)), "the file")
    if name == "[key]":
        name = f"the key {given}"
    if kind == "missing":
        return Problem(f"'{name}' is missing", *where)
    # Pydantic gives the choices of a literal or an enum only as a sentence.
    words = re.findall("'([^']+)'", str(error.get("ctx", {}).get("expected")))
    if words and isinstance(given, str):
        return Problem(f"{name}: {unknown(given, words, 'word')}", *where)
    if kind == "string_type" and not isinstance(given, list | dict):
        mend = "it has no value" if given is None else "put quotes round it"
        return Problem(f"{name}: should be text; {mend}", *where)
    if kind in _WANTED:
        return Problem(f"{name}: should be {_WANTED[kind]}", *where)
    return Problem(f"{name}: {cause or error['msg'].removeprefix('Input ')}", *where)


class _Composer(Composer):
    def compose_node(self, parent: Any, index: Any) -> Any:
        node = super().compose_node(parent, index)
        if isinstance(node, ScalarNode):
            # Names seed the dice, and some keyboards write an accent as a character of its own.
            node.value = unicodedata.normalize("NFC", node.value)
        return node


class _Constructor(SafeConstructor):
    def construct_object(self, node: Any, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (ValueError, LookupError) as error:
            kind = node.tag.rpartition(":")[2]
            cause = f"this cannot be read as YAML's {kind}; if it is text, put quotes round it"
            raise ConstructorError(None, None, cause, node.start_mark) from error


def read(path: Path, most_bytes: int = MAX_BYTES) -> Document:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise DocumentError(path, None, f"cannot be read: {error.strerror}") from error
    if len(content) > most_bytes:
        raise DocumentError(path, None, f"is larger than the limit of {most_bytes:,} bytes")
    return parse(content, path)


def dumped(data: Any) -> str:
    """As YAML, with keys in the order that they have."""
    yaml, text = YAML(typ="safe", pure=True), StringIO()
    yaml.width = 200
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(data, text)
    return text.getvalue()


def parse(content: bytes, path: Path = Path()) -> Document:
    if sum(map(content.count, SEPARATORS.encode())) > MAX_VALUES:
        cause = (
            f"is past the limit of {MAX_VALUES:,} values, counted by the marks "
            f"{' '.join(SEPARATORS)}"
        )
        raise DocumentError(path, None, cause)
    yaml = YAML(typ="safe", pure=True)
    yaml.Composer, yaml.Constructor = _Composer, _Constructor
    yaml.max_depth = MAX_DEPTH
    yaml.composer.warn_double_anchors = False
    try:
        root = yaml.compose(content)
        if root is None:
            raise DocumentError(path, 1, "the file is empty")
        lines = _lines(path, root)
        return Document(path, yaml.constructor.construct_document(root), lines)
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line, cause = mark.line + 1 if mark else None, _cause(error)
        # It cannot be seen, and the library stumbles only on the line after it.
        before, found, _ = content.partition(":\N{NO-BREAK SPACE}".encode())
        if found and line and 0 <= line - (at := before.count(b"\n") + 1) <= 1:
            line, cause = at, "there is a no-break space after the colon; type a plain one"
        raise DocumentError(path, line, cause) from error
    except ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        cause = "this is not UTF-8 text; save it as UTF-8"
        if error.encoding == "unicode":
            cause = f"there is a control character (U+{error.character:04X}) here; take it out"
        raise DocumentError(path, line, cause) from error
    except (ValueError, TypeError, OverflowError, AssertionError) as error:
        # The library lets these out for a few oddities, such as an unknown version of YAML.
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


def _lines(path: Path, root: Node) -> Lines:
    """Walk the file as its aliases would unfold it, which also finds those that never end."""
    lines: Lines = {}
    waiting: list[tuple[tuple[str, ...], Node, Node]] = [((), root, root)]
    count = characters = 0
    while waiting:
        where, label, node = waiting.pop()
        lines[where] = line = label.start_mark.line + 1
        count += 1
        characters += sum(len(one.value) for one in {label, node} if isinstance(one, ScalarNode))
        if count > MAX_VALUES or characters > MAX_CHARACTERS or len(where) > MAX_DEPTH:
            raise DocumentError(path, line, _TOO_MUCH)
        inner = []
        if isinstance(node, SequenceNode):
            inner = [((*where, str(n)), item, item) for n, item in enumerate(node.value)]
        elif isinstance(node, MappingNode):
            _check_keys(path, node)
            inner = [((*where, _spelt(key.value)), key, item) for key, item in node.value]
        # In the file's order, so that of two spellings of one key it is the second that is blamed.
        waiting += reversed(inner)
    return lines


def _spelt(key: str) -> str:
    return unaccented(to_key(key))


def _check_keys(path: Path, mapping: MappingNode) -> None:
    """The library misses a key that comes again in another letter case, or beside a merge."""
    seen: dict[str, int] = {}
    for key, _ in mapping.value:
        line = key.start_mark.line + 1
        if not isinstance(key, ScalarNode):
            raise DocumentError(path, line, "a key must be a word, not a list or a mapping")
        if first := seen.get(fold(key.value)):
            cause = f'duplicate key "{key.value}", first given on line {first}; keep only one'
            raise DocumentError(path, line, cause)
        seen[fold(key.value)] = line
