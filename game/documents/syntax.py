"""Saying in plain words why a file is not YAML.

The parser knows only where it stumbled, which may be some lines after the fault. So each usual
slip near there is fixed in turn, and the first fix that gets the parser further is the advice.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import yaml
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.parser import ParserError
from ruamel.yaml.scanner import ScannerError

from game.documents.fixes import (
    BULLET,
    CURLY_QUOTES,
    LONGEST_LINE,
    Entry,
    Mistake,
    advice,
    indentation,
    quoted,
    split_lines,
)

LINES_BACK = 40
MOST_TRIALS = 20

_CLOSERS = {"[": "]", "{": "}"}
_KEY = re.compile(r" *(- +)*[a-z0-9][\w.-]*:( |$)")
# Values that are YAML's own marks far more often than they are text.
_OWN_MARKS = re.compile(r"[|>][-+]?|[&*][\w-]+|!!.*|\[[^\]]*\]?|\{(?!\w+(:\w+)?\}).*")
_VALUE_IN_BRACES = r"(?<=: )[^ ].*?(?=, [a-z0-9][\w-]*: |\}(?:[,\]}]|$))"
_COLON = re.compile(":( |$)")
# A part of the parser's message, and ours for when no fix is found.
_PLAIN_WORDS = {
    "character '\\t'": "there is a tab here; indent with spaces",
    "single document": "a line of --- begins a second document, and a file holds one; take it out",
    "duplicate key": "this key is the same number as another beside it; put quotes round both",
    "undefined alias": "a * names something that no & above it has marked",
    "constructor for the tag": "a ! begins a tag, and none is used here; put quotes round text",
    "for merging": "<< takes keys with values, or a list of them",
    "flow node": "a value is missing between brackets, or needs quotes round it",
}
# The same, for a fault that lies where the parser began on the thing, not where it stumbled.
_PLAIN_WORDS_AT_START = {
    "could not find expected ':'": (
        "this line has no key. Put a colon and a space after its key or, if it goes on from the "
        "line above, indent it further"
    ),
    "quoted scalar": "a quote that opens here is not closed; close it",
    "flow sequence": "a list that opens here with [ needs commas between its items, and a ] after",
    "flow mapping": "keys that open here with { need commas between them, and a } after",
}
_OTHERWISE = (
    "this line does not fit here. Line it up with the lines beside it, and put quotes round text "
    "that has a colon or begins with punctuation"
)


@dataclass(frozen=True, slots=True)
class _Fix:
    """`line` in place of the `count` lines from `row`, which counts from 0."""

    row: int
    line: str
    cause: str
    count: int = 1


def pasted(source: Sequence[str]) -> Mistake | None:
    """Find what comes along with YAML copied from a web page, and can pass for a key."""
    for number, line in enumerate(source, 1):
        if line.startswith("```"):
            return Mistake(number, "a line of backticks is no part of YAML; take it out")
        if line.lstrip(" ").startswith("\N{NO-BREAK SPACE}") and ":" in line:
            return Mistake(number, "this line is indented with no-break spaces; type plain ones")
    return None


def explain(error: MarkedYAMLError) -> Mistake:
    """Return a parser's error as a Mistake in plain words, with a fix if one is found."""
    mark = error.problem_mark or error.context_mark
    source = split_lines(mark.buffer)
    if found := pasted(source):
        return found
    row = min(mark.line, len(source) - 1)
    begun = error.context_mark.line if error.context_mark else row
    rows = [row]
    if isinstance(error, ScannerError | ParserError):
        rows += [*range(row - 1, max(row - LINES_BACK, -1), -1), begun]
    fixes = (one for at in dict.fromkeys(rows) for one in _fixes(source, at))
    for fix in islice(fixes, MOST_TRIALS):
        if _gets_past(source, fix, row):
            return Mistake(fix.row + 1, advice(fix.cause, fix.line))
    for fix in islice(_realigned(source, row), MOST_TRIALS) if rows[1:] else ():
        if _gets_past(source, fix, row):
            return Mistake(row + 1, fix.cause)
    said = f"{error.context} {error.problem}"
    for at, words in ((row, _PLAIN_WORDS), (begun, _PLAIN_WORDS_AT_START)):
        for part, cause in words.items():
            if part in said:
                return Mistake(at + 1, cause)
    return Mistake(row + 1, _OTHERWISE)


def _gets_past(source: Sequence[str], fix: _Fix, stumbled: int) -> bool:
    """Return whether a fix gets the parser past the line where it stumbled.

    libyaml tries it, for speed. Blank lines keep the rest at their numbers.
    """
    end = fix.row + fix.count
    text = "\n".join([*source[: fix.row], fix.line, *[""] * (fix.count - 1), *source[end:]])
    last = max(stumbled, end - 1)
    try:
        any(event.start_mark.line > last for event in yaml.parse(text, yaml.CSafeLoader))
    except yaml.MarkedYAMLError as error:
        return error.problem_mark is not None and error.problem_mark.line > last
    except yaml.YAMLError:
        return False
    return True


def _fixes(source: Sequence[str], row: int) -> Iterator[_Fix]:
    """Yield a fix for each usual slip that a line might have."""
    line = source[row]
    if len(line) > LONGEST_LINE or not line.strip() or line.lstrip().startswith("#"):
        return
    if (bullet := BULLET.match(line, indentation(line))) is not None:
        fixed = line.replace(bullet[0], "-", 1)
        yield _Fix(row, fixed, f"a list takes a plain hyphen, and not '{bullet[0]}'")
    if found := re.match(r" *(?:- +)*[\w.-]+:(?=\S)", line):
        rest, cause = line[found.end() :], "a colon needs a space after it"
        yield _Fix(row, f"{found[0]} {rest}", cause)
    if found := re.match(r" *(?:- +)*[\w.-]+:(?=\N{NO-BREAK SPACE})", line):
        cause = "there is a no-break space after the colon; type a plain one"
        yield _Fix(row, f"{found[0]} {line[found.end() :].lstrip()}", cause)
    if found := re.match(r" *-(?=[A-Za-z])", line):
        yield _Fix(row, f"{found[0]} {line[found.end() :]}", "a list's dash needs a space after it")
    if found := re.fullmatch(r"( *)([^:'\"#]+ #[^:]+)(: .*)", line):
        fixed = f"{found[1]}{quoted(found[2])}{found[3]}"
        yield _Fix(row, fixed, "a key with a # in it needs quotes round it")
    if found := re.fullmatch(r"(.*: -) +([0-9.]+ *)", line):
        yield _Fix(row, found[1] + found[2], "a minus takes no space after it")
    entry = Entry.of(line)
    if entry.key or entry.lead.strip():
        yield from _in_brackets(entry, row)
        yield from _quoting(source, row, entry)


def _quoting(source: Sequence[str], row: int, entry: Entry) -> Iterator[_Fix]:
    """Yield the fix of quotes round the whole value, which may go on over the lines below."""
    depth = len(entry.lead) if entry.key else len(entry.lead) - 2
    pieces = [entry.value]
    for below in source[row + 1 : row + LINES_BACK]:
        if indentation(below) <= depth or _KEY.match(below) or not below.strip():
            break
        pieces.append(below.strip())
    text = " ".join(pieces).strip()
    if not text or _OWN_MARKS.fullmatch(entry.value) or (not entry.value and text[0] == "-"):
        return
    meant, cause = _meant(text)
    if cause and quoted(meant) != text:
        space = " " * (not entry.value)
        joined = f", on one line in place of lines {row + 1} to {row + len(pieces)}"
        fixed = entry.holding(space + quoted(meant))
        yield _Fix(row, fixed, cause + joined * bool(pieces[1:]), len(pieces))


def _meant(text: str) -> tuple[str, str]:
    """Return what a value that YAML cannot read most likely says, and why it cannot."""
    first = text[0]
    if found := CURLY_QUOTES.fullmatch(text):
        return found[1] or found[2] or "", "curly quotes do not mark text; use straight ones"
    if first in "\"'":
        if first == '"' and text.count(first) == 1:
            return text[1:], "the quote that opens here is not closed"
        if re.fullmatch(r'"[^"]*"', text):
            return text[1:-1], "a backslash between double quotes is a code; use single ones"
        if re.fullmatch(rf"{first}[^{first}]*{first}\w.*{first}", text):
            return text[1:-1], f"a {first} inside the text ends it too soon"
        return text, "text that begins with a quote needs quotes round all of it"
    if first in "{[*&!|>%@`," or text.startswith(("- ", "? ")):
        return text, f"text that begins with {first} needs quotes round it"
    if _COLON.search(text):
        return text, "text with a colon in it needs quotes round it"
    return text, "text with a # in it needs quotes round it" * bool(re.search(" #[0-9]", text))


def _in_brackets(entry: Entry, row: int) -> Iterator[_Fix]:
    """Yield the fixes of a missing bracket, or quotes round a value between brackets."""
    value = entry.value
    if value[:1] not in _CLOSERS:
        return
    closer = _CLOSERS[value[0]]
    if value.count(value[0]) > value.count(closer):
        yield _Fix(row, entry.holding(value + closer), f"the {value[0]} here is not closed")
    elif value.endswith(closer):
        has_keys = re.search(r"\{[\w-]+: ", value)
        pattern = _VALUE_IN_BRACES if has_keys else r"(?<=^\[).+(?=\]$)"
        for found in re.finditer(pattern, value):
            meant, cause = _meant(found[0])
            if cause and quoted(meant) != found[0]:
                fixed = f"{value[: found.start()]}{quoted(meant)}{value[found.end() :]}"
                yield _Fix(row, entry.holding(fixed), cause)


def _realigned(source: Sequence[str], row: int) -> Iterator[_Fix]:
    """Yield fixes that indent a key or a dash like one above that it could stand beside."""
    line, depth = source[row].lstrip(" "), indentation(source[row])
    if not (_KEY.match(line) or line.startswith("- ")):
        return
    beside: dict[int, int] = {}
    for above in range(row - 1, max(row - LINES_BACK, -1), -1):
        entry = Entry.of(source[above])
        if entry.lead.strip() if line.startswith("- ") else entry.key:
            its = indentation(source[above]) if line.startswith("- ") else len(entry.lead)
            beside.setdefault(its, above)
    for its in sorted(beside.keys() - {depth}, key=lambda its: (abs(its - depth), -its)):
        cause = (
            f"this line is out of step. To stand beside line {beside[its] + 1} it needs {its} "
            f"spaces before it, and it has {depth}"
        )
        yield _Fix(row, " " * its + line, cause)
