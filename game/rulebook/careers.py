"""The sections of the rule book on an Angel's long goals, and on their day job."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.rulebook.fields import ABOUT, Label, Share, means
from game.schema import Key, Keyed, Problem, Schema

type Deed = Literal[
    "arrests",
    "clean",
    "rescues",
    "mentored",
    "cases",
    "districts",
    "rivals",
    "collars",
    "residents",
    "belts",
]

Tally = Annotated[int, Field(ge=0, le=1_000_000, strict=True)]
Portion = Annotated[float, Field(ge=0, le=10)]


class Belt(Schema):
    """Its trial is fought on the mat of the same key, with `-belt` after it."""

    about: str = means(ABOUT)
    standing: Tally = means("The standing at which its trial opens. Belts go in this order.")


class Honour(Schema):
    """A title. It is earned for good, since nothing that it counts ever goes down."""

    reads: Annotated[Label, Field(min_length=1)] = means("How it reads after a name and a space.")
    counts: Annotated[Deed, Keyed] = means("What earns it.")
    needs: Annotated[Tally, Field(ge=1)] = means("How many.")
    gang: Key | None = means("Whose arrests, if it counts `collars`.", None)

    @model_validator(mode="after")
    def _names_its_gang(self) -> Self:
        if (self.counts == "collars") != bool(self.gang):
            raise Problem("`collars` needs a gang, and nothing else takes one", "gang")
        return self


class Work(Schema):
    """A shift is a test of the best of the occupation's skills. It pays part of a week's pay."""

    difficulty: Key = means("How hard that test is.")
    poor: Portion = means("The part that is paid on a failure.")
    fair: Portion = means("On a pass.")
    fine: Portion = means("On a pass with a second skill of the occupation's as well.")
    versed: Share = means("What is added for each skill of the occupation's that is trained.")


class Shift(Schema):
    """What a day at the occupation of the same key is like."""

    opening: str = means("How it begins.")
    poor: str = means("How it ends, on a failure.")
    fair: str = means("On a pass.")
    fine: str = means("At its best.")
