"""The decks from which a raid is told."""

from functools import cache

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import Phrase
from world import DATA
from world.areas.gangs import Choice
from world.areas.task_schema import LastResort, Tasks


class BackWay(Schema):
    """The room in which a raid begins for those who know of a back way."""

    name: str
    description: str


class Showdown(Schema):
    """One telling of facing a boss with the evidence."""

    sign: str
    passed: Phrase
    failed: Phrase


class Ropes(Schema):
    """One way of being tied up, and the ways out of it."""

    scene: str
    tasks: Tasks
    last_resort: LastResort


class RaidLines(Schema):
    """The contents of raids.yaml."""

    going_in: Choice[str]
    sent_for: Choice[Phrase]
    roused: Choice[Phrase]
    stirrings: Choice[str]
    absences: Choice[str]
    back_way: BackWay
    showdowns: Choice[Showdown]
    sirens: LastResort
    ropes: dict[Key, Ropes]


@cache
def raid_lines() -> RaidLines:
    """Return the shipped RaidLines."""
    return Shipped(DATA / "raids.yaml").parse(RaidLines)
