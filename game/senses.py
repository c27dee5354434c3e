"""What someone makes of speech, signs and writing."""

import re

from game.rulebook import RuleBook
from game.rulebook.known import HEARING, LIP_READING, SIGHT, SIGN, SPEECH
from game.tasks import Doer

MISSED = "..."

_QUOTED = re.compile(r'"([^"]*)"')


def heard(book: RuleBook, listener: Doer, words: str, dark: bool) -> str | None:
    """The words as they reach someone, if they do. A beginner reads half of what lips say."""
    if not listener.lacks(book, HEARING):
        return words
    rank = listener.sheet.rank(book, LIP_READING)
    if dark or not rank or listener.lacks(book, SIGHT):
        return None
    if rank > 1:
        return words
    return " ".join(MISSED if place % 2 else word for place, word in enumerate(words.split()))


def overheard(book: RuleBook, listener: Doer, story: str, dark: bool) -> str:
    """A passage, with whatever is in quotation marks taken as speech."""
    return _QUOTED.sub(lambda said: f'"{heard(book, listener, said[1], dark) or MISSED}"', story)


def signs(book: RuleBook, doer: Doer) -> bool:
    """Those who cannot hear or cannot speak have always signed."""
    sheet = doer.sheet
    native = any(doer.lacks(book, aspect) for aspect in (HEARING, SPEECH))
    return native or sheet.trained(SIGN) or sheet.first_language(book) == SIGN


def quoted(story: str) -> list[str]:
    return [said[0] for said in _QUOTED.finditer(story)]
