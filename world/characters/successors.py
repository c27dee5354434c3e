"""Who holds a standing post after each arrest: somebody else, with another name and face.

The live NPC is the same object. All that is stored is how many have held the post before.
"""

from functools import cache
from typing import Annotated

from game.documents.schema import Keyed, Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import SomePhrases
from game.text.english import Person as Named
from game.text.english import Pronouns, tell
from world import DATA
from world.areas.gangs import Choice
from world.areas.npc_schema import Person

# Every so many holders, the one whom the area names is out of prison, and back.
ROUND = 6


class Successors(Schema):
    """The contents of successors.yaml."""

    names: dict[Annotated[Pronouns, Keyed], Choice[str]]
    surnames: Choice[str]
    faces: SomePhrases
    arrivals: SomePhrases


@cache
def _stock() -> Successors:
    return Shipped(DATA / "successors.yaml").parse(Successors)


def holder(first: Person, post: int, turn: int) -> Person:
    """Return who holds a post, by its id, after `turn` arrests. They fight as the `first` did."""
    if not turn % ROUND:
        return first
    stock, number = _stock(), post + turn * ROUND
    names, surnames = stock.names[first.pronouns], stock.surnames
    is_a_type = first.name[0].islower()
    rest = f"the {first.name}" if is_a_type else surnames[number % len(surnames)]
    name = f"{names[number % len(names)]} {rest}"
    face = tell(stock.faces[number % len(stock.faces)], Named(name, first.pronouns))
    own = {"name": name, "description": face, "parting": "", "yielding": ""}
    return first.model_copy(update=own if is_a_type else own | {"talk": {}})


def arrival(number: int) -> str:
    """Return a phrase for a new holder's taking up a post."""
    return _stock().arrivals[number % len(_stock().arrivals)]
