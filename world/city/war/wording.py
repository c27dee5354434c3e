"""The war's names and prose."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from game.documents.schema import Schema
from game.documents.shipped import Shipped
from game.text.english import capital, counted, listed
from game.war.state import Operation
from world import DATA
from world.areas.gangs import Choice, gang_words
from world.areas.text import filled
from world.areas.war_schema import OperationKind, leaders, operation_kinds
from world.city.war import ground
from world.city.war.holders import Holder

# How many Angels a story names.
MOST_NAMED = 3

_OPENING = re.compile(r"(?:^|(?<=[.?!] ))the ")


class Prose(Schema):
    """The decks of war.yaml, which says what each is for."""

    freed: Choice[str]
    paper_freed: Choice[str]
    retaken: Choice[str]
    seized: Choice[str]
    paper_stopped: Choice[str]
    claimed: Choice[str]
    paper_claimed: Choice[str]
    overrun: Choice[str]
    paper_part: Choice[str]
    begins: Mapping[str, str]
    cornered: Mapping[str, str]
    beaten: Mapping[str, str]


@cache
def prose() -> Prose:
    """Return the contents of war.yaml."""
    return Shipped(DATA / "war.yaml").parse(Prose)


def called(gang: str) -> str:
    """Return a gang's name as it stands in a sentence. Each is plural."""
    return gang_words(gang)["gang"]


def block_name(block: str) -> str:
    """Return a block's name as it stands in a sentence."""
    name = ground.name_of(block)
    return f"the {name.removeprefix('The ')}" if name.startswith("The ") else name


def holder_name(holder: Holder) -> str:
    return capital(called(holder.gang)) if holder.gang else holder.crew_name or "Nobody"


def told(text: str, block: str = "", gang: str = "", **words: str) -> str:
    """Return a text with $block, $gang, $mark and any other words filled in."""
    named = gang_words(gang) if gang else {}
    whole = str(filled(text, named | {"block": block_name(block)} | words))
    return _OPENING.sub("The ", whole)


def some_of(names: Sequence[str], angels: int) -> str:
    """Return the first few names of so many Angels, and a count of the rest."""
    rest = angels - len(first := names[:MOST_NAMED])
    return listed([*first, *[counted(rest, "other")] * (rest > 0)]) or "persons unknown"


def kind_of(operation: Operation) -> OperationKind:
    return operation_kinds()[operation.kind]


def lieutenant_of(operation: Operation) -> str:
    return leaders().lieutenants[operation.lieutenant].name


def of_operation(text: str, operation: Operation, **words: str) -> str:
    """Return a text about an operation, which may also hold $lieutenant and $job."""
    named = {"lieutenant": lieutenant_of(operation), "job": kind_of(operation).name}
    return told(text, operation.block, operation.gang, **named | words)
