"""Reading an order, by a rule set's own words."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from game.combat.bouts.orders import Option, Order, Word
from game.text.english import choices, listed
from game.text.matching import fold, match_names, match_phrase, nearest, spoken
from game.text.refusal import Mistake

LONGEST_ECHO = 30

_NUMBER = re.compile("[-+]?[0-9]{1,3}")
_FILLERS = ("with", "and", "a", "to")


def read(title: str, words: Mapping[str, Word], names: Collection[str], text: str) -> Order:
    """Parse an order, or raise a Mistake.

    Its target is left as typed; `names` are the fighters'.
    """
    found, rest = match_phrase(text.replace(",", " "), _spellings(words))
    if len(found) != 1:
        raise Mistake(_not_an_order(title, words, found, text))
    (key,) = found.values()
    order = words[key].short_for or Order(key)
    word = words[order.action]
    target, more = _target_first(rest.split(), names, word) if word.aimed else ("", rest.split())
    more = [fold(one) for one in more]
    cut = more.index("then") if "then" in more else len(more)
    order = _with_options(order.at(target), word, more[:cut])
    if cut == len(more):
        return order
    sequels = {one: words[one] for one in word.follows}
    if not match_phrase(" ".join(more[cut + 1 :]), _spellings(sequels))[0]:
        can = f"Only {choices(map(spoken, sequels))}" if sequels else "Nothing"
        raise Mistake(f"{can} can follow `{spoken(order.action)}` after `then`.")
    unaimed = {one: replace(each, aimed=False, follows=()) for one, each in sequels.items()}
    return replace(order, then=read(title, unaimed, names, " ".join(more[cut + 1 :])))


def is_an_order(words: Mapping[str, Word], names: Collection[str], text: str) -> bool:
    """Whether the text begins an order, and is not somebody's name."""
    return bool(match_phrase(text, _spellings(words))[0]) and not match_names(text, names)


def _spellings(entries: Mapping[str, Word] | Mapping[str, Option]) -> dict[str, str]:
    return {name: key for key, one in entries.items() for name in (spoken(key), *one.aliases)}


def _not_an_order(title: str, words: Mapping[str, Word], found: Collection[str], text: str) -> str:
    if found:
        return f"Which do you mean: {choices(found)}?"
    first = text.strip().partition(" ")[0][:LONGEST_ECHO]
    guess = "".join(f" Did you mean `{one}`?" for one in nearest(first, _spellings(words), 1, 0.75))
    return (
        f"'{first}' is no order under {title}.{guess} `moves` lists those that are, and `yield` "
        "gives up the bout."
    )


def _target_first(typed: list[str], names: Collection[str], word: Word) -> tuple[str, list[str]]:
    """Split the words into a target and the rest.

    A whole name may have any words in it. Otherwise it ends where the options begin.
    """
    whole = set(map(fold, names))
    for count in range(len(typed), 0, -1):
        if fold(" ".join(typed[:count])) in whole:
            return " ".join(typed[:count]), typed[count:]
    stops = {"with", "then", "and", "to", *(one.split()[0] for one in _spellings(word.options))}
    count = next((at for at, one in enumerate(typed) if fold(one) in stops), len(typed))
    return " ".join(typed[:count]).removeprefix("at "), typed[count:]


def _with_options(order: Order, word: Word, typed: list[str]) -> Order:
    verb = spoken(order.action)
    while typed:
        if typed[0] in _FILLERS:
            typed = typed[1:]
            continue
        found, rest = match_phrase(" ".join(typed), _spellings(word.options))
        if len(found) != 1:
            has = listed(map(spoken, word.options), "or")
            can = f"It takes {has}: see `help {verb}`." if has else "It takes none."
            raise Mistake(f"'{typed[0][:LONGEST_ECHO]}' is no option of `{verb}`. {can}")
        (key,), typed, number = found.values(), rest.split(), None
        if key in order.options:
            raise Mistake(f"That has {spoken(key)} in it twice. Once will do.")
        if span := word.options[key].numbers:
            if not (typed and _NUMBER.fullmatch(typed[0]) and int(typed[0]) in span):
                raise Mistake(f"After {spoken(key)} comes a number from {span[0]} to {span[-1]}.")
            number, typed = int(typed[0]), typed[1:]
        order = order.plus(key, number)
    return order
