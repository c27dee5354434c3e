"""Matching what people type to the names of things."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

SHORTEST_FORM = 2
YES, NO, NOTHING = ("yes", "on", "true"), ("no", "off", "false"), ("none", "nothing")
# Unicode's categories for control characters, surrogates, and line and paragraph breaks.
NOT_IN_A_LINE = {"Cc", "Cs", "Zl", "Zp"}
# The marks that turn the direction of text.
_TURNING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

_ACCENT = re.compile("[\u0300-\u036f]")
_SMALL_WORD = re.compile(" (?:And|Of|On|To) ")
_NUMBER_FIRST = re.compile(r"(\d+)\.(.+)")
_NUMBER_LAST = re.compile(r"(.*?)[ .-]?(\d+)")


def is_plain(character: str) -> bool:
    """Return whether a character is safe to put on someone else's screen."""
    return (
        unicodedata.category(character) not in NOT_IN_A_LINE
        and unicodedata.bidirectional(character) not in _TURNING
    )


def one_line(text: str) -> str:
    """Return text with all that is not plain taken out, or made a space if it was one."""
    if text.isascii() and text.isprintable():
        return text.strip()
    return "".join(one if is_plain(one) else " " * one.isspace() for one in text).strip()


def fold(text: str) -> str:
    """Return text with differences of case, spacing and Unicode form taken out."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


# Only for names: a typed line may hold a password, which must not be kept.
folded_name = lru_cache(maxsize=4096)(fold)


def unaccented(text: str) -> str:
    """Return text without its accents: `café` as `cafe`."""
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", text)))


@lru_cache(maxsize=4096)
def to_key(text: str) -> str:
    """Return words as the rule book spells them: `Spin Kick` as `spin-kick`."""
    return fold(text.replace("_", " ")).replace(" ", "-")


def spoken(key: str) -> str:
    """Return a key as a player types it: `spin-kick` as `spin kick`."""
    return key.replace("-", " ")


@lru_cache(maxsize=1024)
def titled(key: str) -> str:
    """Return a key as a heading: `locks-and-bars` as `Locks and Bars`."""
    return _SMALL_WORD.sub(lambda word: word[0].lower(), spoken(key).title())


def nearest(typed: str, words: Iterable[str], count: int = 1, likeness: float = 0.6) -> list[str]:
    """Return the likeliest of `words` for a typo, best first."""
    folded = {fold(word): word for word in words}
    return [
        folded[word] for word in difflib.get_close_matches(fold(typed), folded, count, likeness)
    ]


def did_you_mean(typed: str, words: Iterable[str]) -> str:
    """Return a sentence for the end of a refusal, if any of `words` is near enough."""
    return "".join(f" Did you mean {titled(word)}?" for word in nearest(typed, words))


def match_phrase[T](line: str, phrases: Mapping[str, T]) -> tuple[dict[str, T], str]:
    """The phrases that `line` best begins with, and the rest of the line.

    Words may be cut short or left off the end: `spin thug` and `sp k thug` both begin with
    `spin kick`. More words matched beats fewer, and a phrase typed in full beats a short form.
    """
    typed = line.split()
    words = [fold(word) for word in typed]
    best, found = (0, False), dict[str, T]()
    for phrase, value in phrases.items():
        if not (words and phrase.startswith(words[0])):
            continue
        parts = phrase.split()
        count = 0
        for word, part in zip(words, parts, strict=False):
            if not part.startswith(word):
                break
            count += 1
        whole = words[:count] == parts
        if not count or not (whole or len(words[0]) >= SHORTEST_FORM):
            continue
        if (count, whole) > best:
            best, found = (count, whole), {}
        if (count, whole) == best and value not in found.values():
            found[phrase] = value
    return found, line.split(None, best[0])[-1].strip() if len(typed) > best[0] else ""


def match_within(typed: str, names: Collection[str]) -> list[str]:
    """The names that `typed` may mean, or else that it holds: `the pie dish` means `dish`."""
    words = f" {fold(typed)} "
    return match_names(typed, names) or [one for one in names if f" {folded_name(one)} " in words]


def match_names(typed: str, names: Collection[str]) -> list[str]:
    """The names that `typed` may mean. `thug 2`, `2.thug` and `th 2` all mean `thug 2`.

    The number is part of the name and not a place in a list, so it never shifts.
    """
    text = fold(typed).removeprefix("the ")
    if exact := [name for name in names if folded_name(name) == text]:
        return exact
    if first := _NUMBER_FIRST.fullmatch(text):
        text = f"{first[2]} {first[1]}"
    # Any word may be cut short, but not a number: `thug 1` is not the start of `thug 12`.
    begins = re.compile(rf"(?:^| ){re.escape(text)}(?!(?<=\d)\d)")
    if begun := [name for name in names if begins.search(folded_name(name))]:
        return begun
    stem, number = _split_number(text)
    return [
        name
        for name in names
        for its_stem, its_number in [_split_number(fold(name))]
        if number == (its_number or "1") and f" {stem}" in f" {its_stem}"
    ]


def _split_number(text: str) -> tuple[str, str]:
    found = _NUMBER_LAST.fullmatch(text)
    return (found[1], found[2]) if found else (text, "")


def unused_name(name: str, taken: Iterable[str]) -> str:
    """Return `name`, with the lowest number that tells it from `taken` if it needs one."""
    used = {fold(other) for other in taken}
    candidates = (name, *(f"{name} {number}" for number in range(2, len(used) + 2)))
    return next(candidate for candidate in candidates if fold(candidate) not in used)
