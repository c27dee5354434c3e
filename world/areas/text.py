"""What any text in an area must be: one paragraph of characters that are safe on a screen."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from string import Template
from typing import Any

from game.documents.schema import Problem
from game.text import colour
from game.text.english import capital
from game.text.matching import fold, is_plain, unaccented

LONGEST_TEXT = 4000
LONGEST_KEY = 40

_NOT_IN_A_KEY = re.compile(r"[\W_]+")


def normalise(value: Any, *where: str | int) -> Any:
    """Return a document with one spelling of spaces and accents. Bad text raises a Problem."""
    if isinstance(value, dict):
        return {normalise(key, *where): normalise(item, *where, key) for key, item in value.items()}
    if isinstance(value, list):
        return [normalise(item, *where, index) for index, item in enumerate(value)]
    if not isinstance(value, str):
        return value
    text = " ".join(unicodedata.normalize("NFC", value).split())
    if len(text) > LONGEST_TEXT:
        raise Problem(
            f"that is {len(text):,} characters, and the limit is {LONGEST_TEXT:,}", *where
        )
    for character in () if text.isprintable() else text:
        if not is_plain(character):
            raise Problem(f"there is a control character (U+{ord(character):04X}) in it", *where)
    return text


def painted(value: Any) -> Any:
    """Return a document with its colour codes made into marks, for players to see.

    Names and keys hold no bar, so only prose changes.
    """
    if isinstance(value, dict):
        return {key: painted(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(painted, value))
    return colour.painted(value) if isinstance(value, str) else value


def filled(value: Any, words: Mapping[str, str]) -> Any:
    """Return a copy of a document with its `$words` filled in. `$Word` begins with a capital."""
    if isinstance(value, str) and "$" not in value:
        return value
    if isinstance(value, Mapping):
        return {filled(key, words): filled(item, words) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [filled(item, words) for item in value]
    if not isinstance(value, str):
        return value
    capitals = {capital(word): capital(text) for word, text in words.items()}
    return Template(value).safe_substitute(words, **capitals)


def words_of(prose: str) -> list[str]:
    """Return the words of some prose, in lower case and without their punctuation."""
    return _NOT_IN_A_KEY.sub(" ", fold(colour.plain(colour.painted(prose)))).split()


def slug(name: str) -> str:
    """Return a name as a key, or as a file's name: `Cooper's Alley` is `coopers-alley`."""
    return _NOT_IN_A_KEY.sub("-", unaccented(fold(name)).replace("'", ""))[:LONGEST_KEY].strip("-")


def free_key(name: str, taken: Collection[str], otherwise: str) -> str:
    """Return the slug of `name`, with the lowest number that sets it apart from those `taken`."""
    stem = slug(name)[: LONGEST_KEY - 4].strip("-") or otherwise
    keys = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2)))
    return next(key for key in keys if key not in taken)


def without_braces(words: str) -> str:
    """Return words with round brackets for braces, which a phrase would read as slots."""
    return words.replace("{", "(").replace("}", ")")
