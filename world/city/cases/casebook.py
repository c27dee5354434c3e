"""What generated cases are made of: the contents of world/data/cases/.

Any text may have $gang, $mark and $boss, and $who, $where and $when for the subjects of the
questions.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import documented
from world import DATA
from world.areas.case_schema import Asked, Edge
from world.areas.gangs import Choice
from world.areas.task_schema import LastResort, Name, Tasks

# The leads of either approach are enough to solve a case.
type Approach = Literal["social", "technical"]
type Several[T] = Annotated[tuple[T, ...], Field(min_length=8)]

ASKED: tuple[Asked, ...] = ("who", "where", "when")
APPROACHES: tuple[Approach, ...] = ("social", "technical")


class Wording(Schema):
    asks: str
    subject: str


class Plot(Schema):
    """The story of a case. Its `who` is an outsider who helps the gang."""

    name: str
    opening: str
    questions: dict[Asked, Wording]
    ties: tuple[str, str, str, str] = documented("Why each suspect is one. Any may be guilty.")
    solved: str = documented("With $culprit. The Angel is not there, and only hears of it.")
    raid: str = documented("With $place and $time.")
    closing: str


class StockLead(Schema):
    """A lead that shows whether one mark is true of an answer. A witness is $witness."""

    source: Literal["witness", "scene", "record"]
    name: Name
    journal: str
    mark: tuple[str, str] = documented("As it is and is not true.")
    learns: tuple[str, str] = documented("If it is true of the answer, and if it is not.")
    tasks: Tasks


class Confession(Schema):
    """What a prisoner knows. It clears the suspect $option, and tells how the boss fights."""

    journal: str
    learns: str


class Suspect(Schema):
    name: Name
    about: str


class Premises(Schema):
    """A place that may be the hideout, and what makes a blueprint's rooms its own."""

    name: Name
    blueprint: Key
    words: dict[str, str] = documented("In place of the blueprint's own.", {})
    outside: str = documented("The first sentence of its entrance.")
    lair: str = documented("The name of the boss's room.")


class Links(Schema):
    """Clues that join a question to the one before it, with $suspect, $premises and $night."""

    apart: Choice[str] = documented("The two options cannot both be right.")
    tied: Choice[str] = documented("If this question's option is right, so is the other.")


class Master(Schema):
    """How a case says that its culprit answers to $boss."""

    opening: str = documented("After the plot's.")
    fetched: str = documented("Before the plot's `solved`: how the Angel hears of the arrest.")
    names: str = documented("After it.")
    raid: str = documented("After the plot's.")


class Plots(Schema):
    plots: Several[Plot]


class Leads(Schema):
    social: Several[StockLead]
    technical: Several[StockLead]


class Options(Schema):
    suspects: Several[Suspect]
    premises: Several[Premises]
    times: Annotated[tuple[Name, ...], Field(min_length=4)]
    wrong: dict[Asked, Choice[str]] = documented("What is read on naming $option wrongly.")


class Clues(Schema):
    links: dict[Asked, Links]
    asides: Choice[str] = documented("What joins a link or an edge to any lead's own clue.")
    masters: Choice[Master]
    edges: dict[Edge, Choice[str]]
    confessions: Choice[Confession]
    pressing: Several[LastResort] = documented("For a witness.")
    forcing: Several[LastResort] = documented("For a scene or a record.")


@dataclass(frozen=True, slots=True)
class Casebook:
    plots: tuple[Plot, ...]
    options: Options
    clues: Clues
    leads: Mapping[tuple[Asked, Approach], tuple[StockLead, ...]]


@cache
def casebook() -> Casebook:
    """Return the shipped Casebook."""

    def read[T: Schema](name: str, schema: type[T]) -> T:
        return Shipped(DATA / "cases" / f"{name}.yaml").parse(schema)

    leads: dict[tuple[Asked, Approach], tuple[StockLead, ...]] = {}
    for asked in ASKED:
        found = read(f"leads-{asked}", Leads)
        leads[asked, "social"], leads[asked, "technical"] = found.social, found.technical
    plots = read("plots", Plots).plots
    return Casebook(plots, read("options", Options), read("clues", Clues), leads)
