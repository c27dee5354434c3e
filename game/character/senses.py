"""What someone makes of speech, signs and writing."""

import re

from game.character.skill_tests import Doer
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import HEARING, LIP_READING, READING, SIGHT, SIGN

MISSED = "..."
UNHEARD = "[words that you miss]"
UNREAD = "something that you cannot read"

_QUOTED = re.compile(r'["“]([^"“”]*)["”]')
_CAPITALS = re.compile(r"\b[A-Z]{2,}(?: [A-Z]{2,})*\b")


def heard(book: RuleBook, listener: Doer, words: str, dark: bool) -> str | None:
    """Return the words as they reach someone, or None. A beginner reads half of what lips say."""
    if not listener.lacks(book, HEARING):
        return words
    rank = listener.sheet.rank(book, LIP_READING)
    if dark or not rank or listener.lacks(book, SIGHT):
        return None
    if rank > 1:
        return words
    return " ".join(MISSED if place % 2 else word for place, word in enumerate(words.split()))


def overheard(book: RuleBook, listener: Doer, story: str, dark: bool) -> str:
    """Return a passage as it reaches someone, with what is in quotation marks as speech."""

    def caught(said: re.Match[str]) -> str:
        words = heard(book, listener, said[1], dark)
        return UNHEARD if words is None else said[0][0] + words + said[0][-1]

    return _QUOTED.sub(caught, story)


def signs(book: RuleBook, doer: Doer) -> bool:
    """Return whether they know sign language."""
    return doer.sheet.trained(SIGN) or doer.sheet.is_fluent(book, SIGN)


def legible(book: RuleBook, reader: Doer, story: str) -> str:
    """Return a passage without its words in capitals, which are signs, if they cannot read."""
    return _CAPITALS.sub(UNREAD, story) if reader.lacks(book, READING) else story


def quoted(story: str) -> list[str]:
    """Return each piece of a passage that is in quotation marks, with the marks."""
    return [said[0] for said in _QUOTED.finditer(story)]
