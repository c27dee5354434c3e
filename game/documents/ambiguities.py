"""Valid YAML that may not say what its writer meant, such as `name: Pier #9`.

YAML would drop or change some of the text in silence, so the writer is asked which they mean.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from game.documents.fixes import BULLET, CURLY_QUOTES, Mistake, advice, indentation, quoted

_TEXT, _NOTHING = "tag:yaml.org,2002:str", "tag:yaml.org,2002:null"
_HASH = re.compile(r"([ \t]*)(#.*?)\s*")
_KEYWORD = re.compile(r"[a-z0-9_./-]*")
_SENTENCE_ENDS = (".", "!", "?")
# As in `C:\new`, or the codes for control characters, which no text of ours may hold.
_NOT_A_CODE = re.compile(r"\b[A-Za-z]:\\[a-z]|\\[abefv]\w|\w\\[rt][a-z]")
_A_COMMENT = (
    "a # begins a comment, so this line would be lost. If it is one, put a space after the #"
)
_GOES_ON = re.compile(r"[a-z]|I\b")
DASHED_NUMBER = re.compile("[\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}][0-9]{1,18}(\\.[0-9]{1,18})?")


class InCurlyQuotes(Mistake):
    """Text that stands between curly quotes, which a word processor may have made of YAML's."""


def needs_quotes(text: str) -> bool:
    """Return whether text written with none would be asked about, or read as a number."""
    return bool(CURLY_QUOTES.fullmatch(text) or BULLET.match(text) or DASHED_NUMBER.fullmatch(text))


def find(nodes: Sequence[Node], source: Sequence[str]) -> list[Mistake]:
    """Return the ambiguities in a file, in the order of their lines.

    `nodes` has every key and value, and one that an alias names comes more than once.
    """
    found: list[Mistake] = []
    for node, uses in Counter(nodes).items():
        if isinstance(node, ScalarNode) and node.style is None:
            found += _in_text(node, source, aliased=uses > 1)
        elif isinstance(node, ScalarNode) and node.style == '"':
            found += _with_backslashes(node, source)
        elif isinstance(node, MappingNode):
            for key, value in node.value:
                found += _cut_at_a_hash(key, value, source)
                found += _lines_lost(key, value, source)
            found += _split_mapping(node, source) if node.flow_style else ()
        elif isinstance(node, SequenceNode):
            for item in node.value:
                found += _cut_at_a_hash(item, item, source)
            found += _split_list(node, source) if node.flow_style else ()
    found += _keys_lost(nodes, source, {one.line for one in found})
    return sorted(found, key=lambda one: one.line or 0)


def _is_bare_text(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.style is None and node.tag == _TEXT


def _replaced(first: Node, last: Node, text: str, source: Sequence[str]) -> str:
    """Return the line with `text` in place of all from `first` to `last`."""
    start, end = first.start_mark, last.end_mark
    return f"{source[start.line][: start.column]}{text}{source[end.line][end.column :]}"


def _in_text(node: ScalarNode, source: Sequence[str], aliased: bool) -> Iterator[Mistake]:
    start, text = node.start_mark, node.value
    line = source[start.line] if start.line < len(source) else ""
    written = line[start.column :]
    if found := CURLY_QUOTES.fullmatch(text):
        cause = (
            "curly quotes do not mark text, so they would be shown as part of it. If you want "
            f"that, put straight ones round them, as in {quoted(text)}; if not, use straight ones"
        )
        fixed = _replaced(node, node, quoted(found[1] or found[2] or ""), source)
        yield InCurlyQuotes(start.line + 1, advice(cause, fixed))
    elif start.column == 0 and (pair := re.fullmatch(r"([\w.-]+):(\S+)", line.strip())):
        fixed = f"{pair[1]}: {pair[2]}"
        yield Mistake(start.line + 1, advice("a colon needs a space after it", fixed))
    elif BULLET.match(text) and start.column == indentation(line):
        cause = (
            f"a list takes a plain hyphen, and not '{text[0]}'. Text that begins so needs quotes"
        )
        yield Mistake(start.line + 1, advice(cause, f"-{written[1:]}"))
    elif (node.anchor and not aliased and node.tag in (_TEXT, _NOTHING)) or (
        text and written.startswith("! ")
    ):
        cause = f"text that begins with {written[0]} needs quotes, or it loses its first word"
        whole = f"{written.split()[0]} {text}".strip()
        yield Mistake(start.line + 1, advice(cause, _replaced(node, node, quoted(whole), source)))


def _cut_at_a_hash(label: Node, value: Node, source: Sequence[str]) -> Iterator[Mistake]:
    """Find a # that would end a text, where what follows does not look like a comment."""
    if _is_bare_text(value):
        (row, column), text = (value.end_mark.line, value.end_mark.column), value.value
        before = source[value.start_mark.line][: value.start_mark.column]
    elif value.tag == _NOTHING and not value.value:
        # An empty value has no place of its own: it is after the key's colon, or the dash.
        row, column, text = label.end_mark.line, label.end_mark.column + (label is not value), ""
        before = f"{source[row][:column]} "
    else:
        return
    found = _HASH.fullmatch(source[row], column)
    if found and not before.strip() and (pair := re.fullmatch("([^:]+)(: .*)", found[2])):
        fixed = quoted(f"{text} {pair[1]}") + pair[2]
        yield Mistake(row + 1, advice("a key with a # in it needs quotes round it", fixed))
    elif found and _may_be_text(text, found[1], found[2]):
        cause = (
            f"a # begins a comment, so '{found[2]}' would be lost. If it is a comment, put two "
            "spaces before the # and one after; if not, put quotes round the text"
        )
        whole, gap, comment = f"{text} {found[2]}".strip().partition("  # ")
        yield Mistake(row + 1, advice(cause, f"{before}{quoted(whole)}{gap}{comment}"))


def _lines_lost(key: Node, value: Node, source: Sequence[str]) -> Iterator[Mistake]:
    """Find a line such as `#4 hangs open.` under a key, before or after its text."""
    if not isinstance(value, ScalarNode) or value.style in ("'", '"'):
        return
    if not value.value:
        first = end = key.start_mark.line + 1
    else:
        # A block's end is at the start of the line after it.
        first, end = value.start_mark.line, value.end_mark.line + (not value.style)
    for row in (*range(key.start_mark.line + 1, first), *range(end, len(source))[:1]):
        line = source[row]
        if re.match(" +#[0-9]", line) and indentation(line) > key.start_mark.column:
            parts = (line.strip(), value.value) if row < first else (value.value, line.strip())
            whole = quoted(" ".join(" ".join(parts).split()))
            cause = f"{_A_COMMENT}; if not, put the whole text on its key's line, in quotes"
            yield Mistake(row + 1, advice(cause, f"{key.value}: {whole}"))


def _keys_lost(
    nodes: Sequence[Node], source: Sequence[str], blamed: set[int | None]
) -> Iterator[Mistake]:
    """Find a line such as `#9 locker: It is dented.`, unless it is inside a text."""
    texts = (one for one in nodes if isinstance(one, ScalarNode) and one.style)
    inside = {
        row
        for one in texts
        for row in range(one.start_mark.line + 1, one.end_mark.line + bool(one.end_mark.column))
    }
    for row, line in enumerate(source):
        found = re.match(r" +(#[0-9]\w* [^:]{1,40})(: \S.*)", line)
        if found and row not in inside and row + 1 not in blamed:
            cause = f"{_A_COMMENT}; if not, put quotes round its key"
            yield Mistake(row + 1, advice(cause, quoted(found[1]) + found[2]))


def _with_backslashes(node: ScalarNode, source: Sequence[str]) -> Iterator[Mistake]:
    start, end = node.start_mark, node.end_mark
    written = source[start.line][start.column + 1 : end.column - 1]
    if start.line == end.line and _NOT_A_CODE.search(written.replace("\\\\", "")):
        cause = "a backslash between double quotes is a code; use single ones"
        yield Mistake(start.line + 1, advice(cause, _replaced(node, node, quoted(written), source)))


def _may_be_text(text: str, gap: str, rest: str) -> bool:
    if re.match("#[0-9]", rest):
        return True
    if gap != " ":
        return False
    if re.match(r"#\w", rest):
        return not text or not _KEYWORD.fullmatch(text)
    if _KEYWORD.fullmatch(text) or text.endswith(_SENTENCE_ENDS):
        return bool(text and re.fullmatch("# [0-9]+", rest))
    # `Pier # 9`, `press #`, or a sentence that runs on through it: `Press the # key to call.`
    runs_on = " " in text and rest.endswith(_SENTENCE_ENDS) and _GOES_ON.match(rest, 2)
    return bool(runs_on or re.match(r"# [0-9]|#[.!?]?$", rest))


def _cut_at_a_comma(pieces: Sequence[Node], source: Sequence[str]) -> Mistake:
    cause = "between brackets a comma ends a text, so text with one needs quotes round it"
    first, last = pieces[0], pieces[-1]
    text = ", ".join(piece.value for piece in pieces)
    if first.start_mark.line == last.end_mark.line:
        text = source[first.start_mark.line][first.start_mark.column : last.end_mark.column]
    if found := CURLY_QUOTES.fullmatch(text):
        text = found[1] or found[2]
    fixed = _replaced(first, last, quoted(text), source)
    return Mistake(first.start_mark.line + 1, advice(cause, fixed))


def _split_mapping(mapping: MappingNode, source: Sequence[str]) -> Iterator[Mistake]:
    """Find text cut at a comma: `{hello: Go away, I am busy.}` has a second key."""
    runs: list[list[Node]] = [[]]
    for key, value in mapping.value:
        if value.start_mark.index != key.end_mark.index or value.value or key.style:
            runs.append([value] if _is_bare_text(value) else [])
        elif found := re.fullmatch(r"([\w-]+):(.+)", key.value):
            fixed = _replaced(key, key, f"{found[1]}: {found[2]}", source)
            yield Mistake(key.start_mark.line + 1, advice("a colon needs a space after it", fixed))
        elif runs[-1]:
            runs[-1].append(key)
    yield from (_cut_at_a_comma(run, source) for run in runs if run[1:])


def _split_list(sequence: SequenceNode, source: Sequence[str]) -> Iterator[Mistake]:
    """Find text cut at a comma: `[Nobody looks, and nobody speaks.]` has two items."""
    run: list[Node] = []
    for item in sequence.value:
        if not _is_bare_text(item):
            run = []
        elif run and _GOES_ON.match(item.value):
            run.append(item)
        else:
            run = [item] if item.value[:1].isupper() else []
        if run and item.value.endswith(_SENTENCE_ENDS):
            if run[1:]:
                yield _cut_at_a_comma(run, source)
            run = []
