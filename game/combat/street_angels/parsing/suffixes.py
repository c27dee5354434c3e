"""What may end an order, such as `with luck` or `in the leg`."""

import re
from collections.abc import Collection
from typing import Literal, TypedDict

from game.character.luck import WITH_LUCK
from game.combat.street_angels.model.orders import DEFENDING, LEAVING, LUCKY_TESTS, Action, Order
from game.rulebook import RuleBook
from game.text.english import listed
from game.text.matching import fold, spoken, titled
from game.text.refusal import Mistake

_SUFFIX = re.compile(
    rf"(?:^|[ ,])(?:(?P<luck>{WITH_LUCK})|(?P<offhand>off[- ]?hand)|(?P<running>on the run)"
    r"|(?P<manoeuvring>man(?:oeuvr|euver)ing)|(?:to|in|at|on) the (?P<aim>[a-z]+))$",
    re.IGNORECASE,
)
type _Flag = Literal["luck", "offhand", "running", "manoeuvring"]
_FLAGS: tuple[_Flag, ...] = ("luck", "offhand", "running", "manoeuvring")
_AT_A_PART = re.compile(r"(.*?) ?\b(?:to|in|on) the ([a-z]+)", re.IGNORECASE)


class Suffixes(TypedDict, total=False):
    """The fields of an Order that its suffixes set."""

    luck: bool
    all_luck: bool
    offhand: bool
    running: bool
    manoeuvring: bool
    aim: str


def split_suffixes(book: RuleBook, text: str, names: Collection[str]) -> tuple[str, Suffixes]:
    """The rest of the text, and the fields that its suffixes set. A name is never cut into."""
    suffixes: Suffixes = {}
    while (found := _SUFFIX.search(text)) and fold(text.rpartition(",")[2]) not in map(fold, names):
        if not found["aim"]:
            suffixes[next(flag for flag in _FLAGS if found[flag])] = True
            if found["all"]:
                suffixes["all_luck"] = True
        elif part := _part(book, found["aim"].lower()):
            suffixes["aim"] = part
        else:
            break
        text = text[: found.start()].rstrip(" ,")
    return text, suffixes


def _part(book: RuleBook, word: str) -> str | None:
    return next((part for part in (word, word.removesuffix("s")) if part in book.aims), None)


def check_part(book: RuleBook, typed: str) -> None:
    """Raise a Mistake for text such as `thug in the eye`, whose part cannot be aimed at."""
    if found := _AT_A_PART.fullmatch(typed):
        parts = listed(map(spoken, book.aims), "or")
        raise Mistake(f"You can aim at the {parts}, but not at the {found[2].lower()}.")


def check_suffixes(book: RuleBook, order: Order, suffixes: Suffixes) -> None:
    """Raise a Mistake for a suffix that the order cannot take."""
    action, wrong = order.action, set(suffixes) - {"manoeuvring", "all_luck"}
    if action is Action.ATTACK:
        if "aim" in suffixes and order.technique and not book.techniques[order.technique].strikes:
            raise Mistake(f"{titled(order.technique)} cannot be aimed. Only a blow or a shot can.")
        return
    if action in DEFENDING:
        wrong -= {"luck", "offhand"}
    elif action is Action.WIELD:
        wrong -= {"offhand"}
    elif action in (*LUCKY_TESTS, *LEAVING):
        wrong -= {"luck"}
    if "luck" in wrong:
        raise Mistake(f"That has no roll for Luck to change. Type just `{action}`.")
    if "offhand" in wrong:
        raise Mistake(f"The off hand is for attack and defence. Leave it off `{action}`.")
    if wrong:
        raise Mistake(f"Only an attack can be aimed, or made on the run. Type just `{action}`.")
