"""English: one phrase, told from the side of whoever reads it.

In a phrase, `a` is the actor and `t` the target:

    {a}         you       the lookout
    {a's}       your      the lookout's
    {a:his}     your      his, her or their (likewise {a:him} and {a:himself})
    {a:kick}    kick      kicks (any other word is a verb, made to agree)

`{move}` is the name of the technique, and `{thing}` the weapon or whatever else it is about.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import batched
from typing import Literal, NamedTuple

type Pronouns = Literal["he", "she", "they"]

_SLOT = re.compile(r"\{([at])('s|:[a-z]+)?\}|\{(move|thing)\}")
_DEFINITE = re.compile(r"(?i:an?|the|some) |[A-Z][^ ]*'s ")
_PRONOUNS: Mapping[str, Mapping[str, str]] = {
    "his": {"you": "your", "he": "his", "she": "her", "they": "their"},
    "his own": {"you": "your own", "he": "his own", "she": "her own", "they": "their own"},
    "him": {"you": "you", "he": "him", "she": "her", "they": "them"},
    "himself": {"you": "yourself", "he": "himself", "she": "herself", "they": "themself"},
}
# What a target's slots become for someone who is their own target.
_REFLEXIVE = {None: ":himself", "'s": ":his own"}
_IRREGULAR = {"are": "is", "have": "has"}


class Person(NamedTuple):
    """Someone in a phrase. `is_reader` makes them "you"."""

    name: str
    pronouns: Pronouns = "they"
    is_reader: bool = False


def called(name: str) -> str:
    """Return a name as it stands in a sentence: `Gaunt`, `thug 2`, `the lookout`."""
    return f"the {name}" if name[0].islower() and not name[-1].isdigit() else name


def indefinite(noun: str) -> str:
    """Return a noun with `a` or `an`. `the ledger` and `Vinnie's key` need no article."""
    if _DEFINITE.match(noun):
        return noun
    return f"{'an' if noun[0] in 'aeiouAEIOU' else 'a'} {noun}"


def capital(text: str) -> str:
    """Return text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str], last: str = "and") -> str:
    """Join items as in "one, two and three"."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def tallied(things: Iterable[str]) -> str:
    """Join things that have their articles, counting repeats: "two knives and a chain"."""
    return listed(_several(name, n) if n > 1 else name for name, n in Counter(things).items())


def _several(name: str, number: int) -> str:
    many = {2: "two", 3: "three", 4: "four", 5: "five"}.get(number, str(number))
    article, _, noun = name.partition(" ")
    if article not in ("a", "an"):
        return f"{many} lots of {name}"
    head, of, rest = noun.partition(" of ")
    head = re.sub("(?<=[^aeiou])y$", "ie", re.sub("(?<=kni)fe$", "ve", head))
    return f"{many} {head}{'es' if head.endswith(('s', 'sh', 'ch', 'x')) else 's'}{of}{rest}"


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, as in "1 room" or "2 rooms"."""
    return f"{number} {noun}{'s' * (number != 1)}"


def choices(commands: Iterable[str]) -> str:
    """Join commands as in "`north` or `south`"."""
    return listed((f"`{command}`" for command in commands), "or")


# Whoever reads a line is "you" in it, so the same ones come up in everyone's fights.
@lru_cache(maxsize=4096)
def tell(
    phrase: str, actor: Person, target: Person | None = None, move: str = "", thing: str = ""
) -> str:
    """Return `phrase` with its people filled in. Names go in as they are, never read as slots."""
    if move.startswith(("a", "e", "i", "o", "u")):
        phrase = phrase.replace(" a {move}", " an {move}")
    (slots, tail), is_reflexive, words = _parsed(phrase), target == actor, list[str]()
    for before, role, form, opens in slots:
        if role == "t" and target:
            word = _form(target, _REFLEXIVE.get(form, form) if is_reflexive else form)
        else:
            word = move if role == "move" else thing if role == "thing" else _form(actor, form)
        words += before, capital(word) if opens else word
    return capital("".join(words) + tail)


@lru_cache(maxsize=8192)
def _parsed(phrase: str) -> tuple[list[tuple[str, str, str | None, bool]], str]:
    """Split a phrase into its slots, and the text after the last.

    Each slot has the text before it, its name, its form and whether it opens a sentence.
    """
    *parts, tail = _SLOT.split(phrase)
    return [
        (before, role or noun, form, before.endswith((". ", "! ")))
        for before, role, form, noun in batched(parts, 4)
    ], tail


def check_phrase(phrase: str) -> str:
    """Return a phrase, or raise a ValueError if it has braces that are no slot."""
    if set("{}") & set(_SLOT.sub("", phrase)):
        slots = "{a}, {a's}, {a:word}, the same for t, {move} and {thing}"
        raise ValueError(f"the slots of a phrase are {slots}")
    return phrase


def _form(person: Person, form: str | None) -> str:
    if not form:
        return "you" if person.is_reader else called(person.name)
    if form == "'s":
        return "your" if person.is_reader else f"{called(person.name)}'s"
    word = form.removeprefix(":")
    if word in _PRONOUNS:
        return _PRONOUNS[word]["you" if person.is_reader else person.pronouns]
    return word if person.is_reader else _third_person(word)


@lru_cache(maxsize=1024)
def _third_person(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith(("s", "sh", "ch", "x", "z", "o")):
        return f"{verb}es"
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}s"
