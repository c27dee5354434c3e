"""Reading a YAML file, within limits of size and depth."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer, MaxDepthExceededError
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.representer import RepresenterError

from game.documents import ambiguities, syntax
from game.documents.document import Document, DocumentError, Lines, normalise_key
from game.documents.fixes import Mistake, split_lines
from game.documents.writer import dumped
from game.text.matching import fold

ENDINGS = (".yaml", ".yml")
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

# Gives the text that the game writes for some data.
type Writer = Callable[[Any], str]


class _AsWritten:
    """A number that keeps its spelling, for a schema that wants text: room `007` is not room 7."""

    written: str

    def __str__(self) -> str:
        return self.written


class _Int(_AsWritten, int):
    pass


class _Float(_AsWritten, float):
    pass


class _Composer(Composer):
    def compose_node(self, parent: Node | None, index: object) -> Node:
        node: Node = super().compose_node(parent, index)
        if isinstance(node, ScalarNode):
            # Names seed the dice, and some keyboards write an accent as a character of its own.
            node.value = unicodedata.normalize("NFC", node.value)
        return node


class _Unreadable(MarkedYAMLError):
    pass


class _Constructor(SafeConstructor):
    def construct_object(self, node: Node, deep: bool = False) -> object:
        try:
            value: object = super().construct_object(node, deep)
        except (ValueError, LookupError) as error:
            kind = str(node.tag).rpartition(":")[2]
            cause = f"this cannot be read as YAML's {kind}; if it is text, put quotes round it"
            raise _Unreadable(None, None, cause, node.start_mark) from error
        if not isinstance(node, ScalarNode) or node.style:
            return value
        # A word processor makes a dash of a minus.
        if ambiguities.DASHED_NUMBER.fullmatch(node.value):
            value = -(float if "." in node.value else int)(node.value[1:])
        if type(value) in (int, float) and str(value) != node.value:
            assert isinstance(value, int | float)
            number = _Int(value) if isinstance(value, int) else _Float(value)
            number.written = node.value
            return number
        return value


def read(path: Path, most_bytes: int = MAX_BYTES, writer: Writer = dumped) -> Document:
    """Return the Document in a file, or raise a DocumentError.

    `writer` is how the game itself writes this kind of file.
    """
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise DocumentError(path, None, f"cannot be read: {error.strerror}") from error
    if len(content) > most_bytes:
        raise DocumentError(path, None, f"is larger than the limit of {most_bytes:,} bytes")
    try:
        return parse(content, path, writer)
    except DocumentError as error:
        if path.suffix.lower() in ("", *ENDINGS):
            raise
        cause = f"a {path.suffix} file cannot be read unless it holds YAML. As YAML, {error.cause}"
        raise DocumentError(path, error.line, cause) from error


def parse(content: bytes, path: Path = Path(), writer: Writer = dumped) -> Document:
    """Return the Document in some YAML, or raise a DocumentError that names `path`."""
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
        source = split_lines(root.start_mark.buffer)
        if found := syntax.pasted(source):
            raise _refusal(path, found)
        walked = list(_walk(path, root))
        # Before the data is made, which takes the nodes of a merge apart.
        doubts = ambiguities.find([one for _, *nodes in walked for one in set(nodes)], source)
        if not all(isinstance(one, ambiguities.InCurlyQuotes) for one in doubts):
            raise _refusal(path, *doubts)
        lines: Lines = {where: label.start_mark.line + 1 for where, label, _ in walked}
        document = Document(path, yaml.constructor.construct_document(root), lines, source)
    except MaxDepthExceededError as error:
        cause = f"nested deeper than the limit of {MAX_DEPTH}"
        raise DocumentError(path, error.problem_mark.line + 1, cause) from error
    except _Unreadable as error:
        raise DocumentError(path, error.problem_mark.line + 1, error.problem) from error
    except MarkedYAMLError as error:
        raise _refusal(path, syntax.explain(error)) from error
    except ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        cause = "this is not UTF-8 text; save it as UTF-8"
        if error.encoding == "unicode":
            cause = f"there is a control character (U+{error.character:04X}) here; take it out"
        raise DocumentError(path, line, cause) from error
    except (ValueError, TypeError, OverflowError, AssertionError) as error:
        # The library lets these out for a few oddities, such as an unknown version of YAML.
        raise DocumentError(path, None, f"holds a value that cannot be read: {error}") from error
    if doubts and not _is_an_export(document, writer):
        raise _refusal(path, *doubts)
    document.doubts = [DocumentError(path, one.line, one.cause) for one in doubts]
    return document


def _refusal(path: Path, first: Mistake, *others: Mistake) -> DocumentError:
    more = [DocumentError(path, one.line, one.cause) for one in others]
    return DocumentError(path, first.line, first.cause, more)


def _is_an_export(document: Document, writer: Writer) -> bool:
    """Whether the game wrote the file, in which case its curly quotes are part of the text.

    Exports of the first format have no straight quotes round them.
    """
    with suppress(RepresenterError):
        given = "\n".join(document.source)
        return writer(document.data).replace("'", "") == given.replace("'", "")
    return False


def _walk(path: Path, root: Node) -> Iterator[tuple[tuple[str, ...], Node, Node]]:
    """Yield each place, its key and its value, as aliases unfold them. Raise past the limits."""
    waiting: list[tuple[tuple[str, ...], Node, Node]] = [((), root, root)]
    count = characters = 0
    while waiting:
        where, label, node = waiting.pop()
        line = label.start_mark.line + 1
        count += 1
        characters += sum(len(one.value) for one in {label, node} if isinstance(one, ScalarNode))
        if count > MAX_VALUES or characters > MAX_CHARACTERS or len(where) > MAX_DEPTH:
            raise DocumentError(path, line, _TOO_MUCH)
        yield where, label, node
        inner = []
        if isinstance(node, SequenceNode):
            inner = [((*where, str(n)), item, item) for n, item in enumerate(node.value)]
        elif isinstance(node, MappingNode):
            _check_keys(path, node)
            inner = [((*where, normalise_key(key.value)), key, item) for key, item in node.value]
        # In the file's order, so that of two spellings of one key it is the second that is blamed.
        waiting += reversed(inner)


def _check_keys(path: Path, mapping: MappingNode) -> None:
    """Raise for a key that comes twice.

    The library misses one that comes again in another letter case, or beside a merge.
    """
    seen: dict[str, int] = {}
    for key, _ in mapping.value:
        line = key.start_mark.line + 1
        if not isinstance(key, ScalarNode):
            raise DocumentError(path, line, "a key must be a word, not a list or a mapping")
        if first := seen.get(fold(key.value)):
            cause = f'duplicate key "{key.value}", first given on line {first}; keep only one'
            raise DocumentError(path, line, cause)
        seen[fold(key.value)] = line
