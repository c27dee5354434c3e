"""Valid YAML that may not say what its writer meant, such as `name: Pier #9`.

YAML would drop or change some of the text in silence, so the writer is asked which they mean.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from game.documents.mending import BULLET, CURLY_QUOTES, Mistake, advice, indentation, quoted

_TEXT, _NOTHING = "tag:yaml.org,2002:str", "tag:yaml.org,2002:null"
_HASH = re.compile(r"([ \t]*)(#.*?)\s*")
_KEYWORD = re.compile(r"[a-z0-9_./-]*")
_SENTENCE_ENDS = (".", "!", "?")
_GOES_ON = re.compile(r"[a-z]|I\b")
DASHED_NUMBER = re.compile("[\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}][0-9]{1,18}(\\.[0-9]{1,18})?")


class InCurlyQuotes(Mistake):
    """Text that stands between curly quotes, which a word processor may have made of YAML's."""


def needs_quotes(text: str) -> bool:
    """Whether text that is written with none would be asked about, or read as a number."""
    return bool(CURLY_QUOTES.fullmatch(text) or BULLET.match(text) or DASHED_NUMBER.fullmatch(text))


def find(nodes: Sequence[Node], source: Sequence[str]) -> list[Mistake]:
    """`nodes` has every key and value, and one that an alias names comes more than once."""
    found: list[Mistake] = []
    for node, uses in Counter(nodes).items():
        if isinstance(node, ScalarNode) and node.style is None:
            found += _in_text(node, source, aliased=uses > 1)
        elif isinstance(node, MappingNode):
            for key, value in node.value:
                found += _cut_at_a_hash(key, value, source)
            found += _split_mapping(node, source) if node.flow_style else ()
        elif isinstance(node, SequenceNode):
            for item in node.value:
                found += _cut_at_a_hash(item, item, source)
            found += _split_list(node, source) if node.flow_style else ()
    return sorted(found, key=lambda one: one.line or 0)


def _is_bare_text(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.style is None and node.tag == _TEXT


def _replaced(first: Node, last: Node, text: str, source: Sequence[str]) -> str:
    """The line with `text` in place of all from the start of `first` to the end of `last`."""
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
        mended = _replaced(node, node, quoted(found[1] or found[2] or ""), source)
        yield InCurlyQuotes(start.line + 1, advice(cause, mended))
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
    """A # that would end a text, where what follows does not look like a comment."""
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
    below = source[row + 1] if row + 1 < len(source) else ""
    if not found and re.match(" +#[0-9]", below) and indentation(below) > label.start_mark.column:
        row, found = row + 1, _HASH.fullmatch(below)
    if found and _may_be_text(text, found[1], found[2]):
        cause = (
            f"a # begins a comment, so '{found[2]}' would be lost. If it is a comment, put two "
            "spaces before the # and one after; if not, put quotes round the text"
        )
        whole, gap, comment = f"{text} {found[2]}".strip().partition("  # ")
        yield Mistake(row + 1, advice(cause, f"{before}{quoted(whole)}{gap}{comment}"))


def _may_be_text(text: str, gap: str, rest: str) -> bool:
    if re.match("#[0-9]", rest):
        return True
    if gap != " ":
        return False
    if re.match(r"#\w", rest):
        return not text or not _KEYWORD.fullmatch(text)
    if _KEYWORD.fullmatch(text) or text.endswith(_SENTENCE_ENDS):
        return False
    # `Pier # 9`, or a sentence that runs on through it: `Press the # key to call.`
    runs_on = " " in text and rest.endswith(_SENTENCE_ENDS) and _GOES_ON.match(rest, 2)
    return bool(runs_on or re.fullmatch(r"# [0-9]+[A-Za-z]?\.?", rest))


def _cut_at_a_comma(pieces: Sequence[Node], source: Sequence[str]) -> Mistake:
    cause = "between brackets a comma ends a text, so text with one needs quotes round it"
    first, last = pieces[0], pieces[-1]
    text = ", ".join(piece.value for piece in pieces)
    if first.start_mark.line == last.end_mark.line:
        text = source[first.start_mark.line][first.start_mark.column : last.end_mark.column]
    if found := CURLY_QUOTES.fullmatch(text):
        text = found[1] or found[2]
    mended = _replaced(first, last, quoted(text), source)
    return Mistake(first.start_mark.line + 1, advice(cause, mended))


def _split_mapping(mapping: MappingNode, source: Sequence[str]) -> Iterator[Mistake]:
    """`{hello: Go away, I am busy.}` has a second key, with no colon and no value."""
    runs: list[list[Node]] = [[]]
    for key, value in mapping.value:
        if value.start_mark.index != key.end_mark.index or value.value or key.style:
            runs.append([value] if _is_bare_text(value) else [])
        elif found := re.fullmatch(r"([\w-]+):(.+)", key.value):
            mended = _replaced(key, key, f"{found[1]}: {found[2]}", source)
            yield Mistake(key.start_mark.line + 1, advice("a colon needs a space after it", mended))
        elif runs[-1]:
            runs[-1].append(key)
    yield from (_cut_at_a_comma(run, source) for run in runs if run[1:])


def _split_list(sequence: SequenceNode, source: Sequence[str]) -> Iterator[Mistake]:
    """`[Nobody looks, and nobody speaks.]` is one sentence, and would be two items."""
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
