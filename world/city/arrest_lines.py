"""The decks from which an arrest is told."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

from game.documents.schema import Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import Phrase
from world import DATA
from world.areas.gangs import Choice
from world.characters.online import names_of
from world.records import decks

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC

type Deck = Literal["cuffing", "handing_over", "finds", "talks", "stonewalls", "offers", "releases"]


class ArrestLines(Schema):
    """The contents of arrests.yaml."""

    cuffing: Choice[Phrase]
    handing_over: Choice[Phrase]
    bagging: Choice[Phrase]
    exhibits: Choice[Phrase]
    finds: Choice[Phrase]
    talks: Choice[Phrase]
    stonewalls: Choice[Phrase]
    offers: Choice[Phrase]
    releases: Choice[Phrase]


@cache
def arrest_lines() -> ArrestLines:
    """Return the shipped ArrestLines."""
    return Shipped(DATA / "arrests.yaml").parse(ArrestLines)


def narrate(angel: Character, deck: Deck, prisoners: Sequence[NPC]) -> None:
    """Tell the room the Angel's next line of a deck, about these prisoners."""
    phrase = decks.deal(angel.id, f"arrest/{deck}", getattr(arrest_lines(), deck))
    angel.act(phrase, names_of(prisoners), prisoners[0])
