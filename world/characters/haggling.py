"""Haggling: one roll, which sets the prices of a room's goods and lessons for a while."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from game.character.luck import LuckOffer
from game.documents.schema import Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import Phrase
from game.text.english import counted
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world import DATA
from world.areas.gangs import Choice
from world.characters import dice as character_dice
from world.records import decks
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character


class Outcomes(Schema):
    passed: Choice[Phrase]
    failed: Choice[Phrase]


class HagglingLines(Schema):
    """The contents of haggling.yaml."""

    shop: Outcomes
    teacher: Outcomes


@cache
def haggling_lines() -> HagglingLines:
    return Shipped(DATA / "haggling.yaml").parse(HagglingLines)


def haggle(angel: Character, lucky: LuckOffer) -> None:
    """Roll for the prices in the Angel's room, which has a shop or a teacher."""
    angel.check_free()
    rules, is_shop = live_rules().book.money, bool(angel.location.place.sells)
    if wait := _left(angel, True) or _left(angel, False):
        raise Refusal(f"You have had your say here, for the next {_minutes(wait)}. {_terms(angel)}")
    passed = character_dice.passes(angel, rules.haggling, lucky)
    angel.body.change(
        angel.body.state.waiting(_key(angel, passed), clock.now(), rules.haggle_lasts)
    )
    lines = haggling_lines().shop if is_shop else haggling_lines().teacher
    deck = lines.passed if passed else lines.failed
    phrase = decks.deal(angel.id, f"haggle/{is_shop:d}{passed:d}", deck)
    angel.act(phrase, tone=Tone.GOOD if passed else Tone.BAD)
    listing = f"`{'buy' if is_shop else 'teach'}` lists them."
    told = f"{_terms(angel)} That holds for {_minutes(rules.haggle_lasts)}. {listing}"
    angel.show([Line(told, Tone.HINT)])


def factor(angel: Character) -> float:
    """Return what haggling multiplies this Angel's prices by, in their room."""
    rules = live_rules().book.money
    if _left(angel, True):
        return 1 - rules.haggled_off
    return 1 + rules.haggled_on * bool(_left(angel, False))


def may_haggle(angel: Character) -> bool:
    """Return whether they have yet to try in this room."""
    return not (_left(angel, True) or _left(angel, False))


def _terms(angel: Character) -> str:
    change = factor(angel) - 1
    return f"Your prices here are {abs(change):.0%} {'higher' if change > 0 else 'lower'}."


def _left(angel: Character, passed: bool) -> int:
    return int(angel.body.state.wait_for(_key(angel, passed), clock.now()))


def _key(angel: Character, passed: bool) -> str:
    return f"haggle/{angel.location.id}/{'won' if passed else 'lost'}"


def _minutes(seconds: int) -> str:
    return counted(-(-seconds // 60), "minute")
