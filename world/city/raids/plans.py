"""What a raid is begun from, and what is told of its end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from world.areas.case_schema import Edge
from world.areas.schema import Document
from world.records.careers import StoredModel
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from world.records.models import RaidRecord

# The purpose of a raid that ends a case.
CASE = "case"


class Intel(StoredModel, frozen=True):
    """What the raiders know, and how ready the gang is for them.

    `evidence` is the share of the clues that they have found, from 0 to 1.
    """

    edges: tuple[Edge, ...] = ()
    evidence: float = 0
    alarm: int = 0


class Progress(Intel, frozen=True):
    """What is stored with a raid: its Intel, with the alarm as it now is, and how it has gone.

    `last_stop` is the key of the room where the alarm's guards gather, and `telling` the number of
    its showdown. `rests` are those that have gone unnoticed, by Angel. The `spared` steps of the
    alarm bring no guard, who would be one too many. It `is_hopeless` if the boss alone is too much.
    """

    last_stop: str = ""
    telling: int = 0
    defeats: int = 0
    spared: tuple[int, ...] = ()
    is_hopeless: bool = False
    rests: dict[int, int] = {}


@dataclass(frozen=True, slots=True)
class RaidPlan:
    """A raid to be made: an area document, and the name of the boss who stands in it.

    `area` is the key of its district. An Angel has one raid at a time for each area and `purpose`,
    which is its maker's own word, of up to 100 characters. Its `gang` is the district's, if empty.
    """

    area: str
    document: Document
    boss: str
    purpose: str = CASE
    gang: str = ""
    way_in: str = ""
    intel: Intel = field(default_factory=Intel)


@dataclass(frozen=True, slots=True)
class Victory:
    """The end of a raid. Its boss was `arrested`, or else is dead.

    It was no `match` if the boss was too easy, or was left to the police.
    """

    raid: RaidRecord
    angels: Sequence[Character]
    arrested: bool
    match: bool = False
    left_to_the_police: bool = False

    @property
    def credit(self) -> float:
        """The share of the pay that is left by how it ended."""
        return live_rules().book.patrol.easy_case if self.left_to_the_police else int(self.arrested)
