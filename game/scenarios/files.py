"""Writing a scenario as YAML, and reading one."""

import re
from collections.abc import Mapping
from pathlib import Path

from game import documents

# ruamel.yaml ends a long line even between the words of a key, as in `{..., thug` and `2: wait}`,
# which is not YAML.
_CUT_KEY = re.compile(r", ((?:(?!, |: ).)+) \n( +)")


def dumped(scenario: Mapping[str, object]) -> str:
    """Return a scenario as YAML."""
    return _with_whole_keys(documents.dumped(scenario))


def read(path: Path) -> documents.Document:
    """Return the Document in a scenario file, or raise a DocumentError.

    An export that does not give its `format` may have keys that were cut, which are rejoined.
    """
    try:
        return documents.read(path)
    except documents.DocumentError as error:
        text = path.read_text("utf-8", "replace") if error.line else ""
        if not text.startswith("ruleset: ") or (whole := _with_whole_keys(text)) == text:
            raise
    return documents.parse(whole.encode(), path)


def _with_whole_keys(text: str) -> str:
    return _CUT_KEY.sub(r",\n\2\1 ", text)
