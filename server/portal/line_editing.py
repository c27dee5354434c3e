"""The keys that correct a line, for terminals that send them on instead of obeying them."""

import re

from wcwidth import iter_graphemes

BACKSPACE, DELETE, CTRL_C, CTRL_U, CTRL_W = "\b", "\x7f", "\x03", "\x15", "\x17"

_KEY = re.compile(f"([{BACKSPACE}{DELETE}{CTRL_C}{CTRL_U}{CTRL_W}])")
# ECMA-48's, whole or cut short, and the function keys of the Linux console.
_ESCAPE_SEQUENCE = re.compile(
    r"""\x1b (?: \[\[[A-E]
               | \[ [0-?]* [ -/]* [@-~]?
               | O [0-?]* [@-~]?
               | [\]PX^_] [^\a\x1b]* (?: \a | \x1b\\ )
               | [ -/]* [0-~]
             )?""",
    re.VERBOSE,
)


def edited(line: bytes) -> bytes:
    """Return a line with its editing keys obeyed. A byte that is not UTF-8 is kept."""
    text = _ESCAPE_SEQUENCE.sub("", line.decode(errors="surrogateescape"))
    if _KEY.search(text):
        text = _obeyed(text)
    return text.encode(errors="surrogateescape")


def _obeyed(text: str) -> str:
    kept: list[str] = []
    for part in _KEY.split(text):
        if part in (BACKSPACE, DELETE):
            del kept[-1:]
        elif part in (CTRL_C, CTRL_U):
            kept.clear()
        elif part == CTRL_W:
            while kept and kept[-1].isspace():
                kept.pop()
            while kept and not kept[-1].isspace():
                kept.pop()
        else:
            kept += iter_graphemes(part)
    return "".join(kept)
