"""The sections of the rule book on an Angel's long goals, and on their day job."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.documents.schema import Key, Keyed, Problem, Schema
from game.rulebook.fields import ABOUT, Label, documented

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
    "champions",
]

Tally = Annotated[int, Field(ge=0, le=1_000_000, strict=True)]
Portion = Annotated[float, Field(ge=0, le=10)]


class Belt(Schema):
    """Its trial is fought on the mat of the same key, with `-belt` after it."""

    about: str = documented(ABOUT)
    standing: Tally = documented("The standing at which its trial opens. Belts go in this order.")


class Honour(Schema):
    """A title. It is earned for good, since nothing that it counts ever goes down."""

    reads: Annotated[Label, Field(min_length=1)] = documented(
        "How it reads after a name and a space."
    )
    counts: Annotated[Deed, Keyed] = documented("What earns it.")
    needs: Annotated[Tally, Field(ge=1)] = documented("How many.")
    gang: Key | None = documented("Whose arrests, if it counts `collars`.", None)

    @model_validator(mode="after")
    def _names_its_gang(self) -> Self:
        if (self.counts == "collars") != bool(self.gang):
            raise Problem("`collars` needs a gang, and nothing else takes one", "gang")
        return self


class Shift(Schema):
    """What a day at the occupation of the same key is like."""

    opening: str = documented("How it begins.")
    poor: str = documented("How it ends if both of its tests are failed.")
    fair: str = documented("If one is passed.")
    fine: str = documented("If both are.")


class Work(Schema):
    """A shift tests the worker's best two of the occupation's skills."""

    difficulty: Key = documented("How hard those tests are.")
    poor: Portion = documented("The occupation's pay is multiplied by this, if both are failed.")
    fair: Portion = documented("If one is passed.")
    fine: Portion = documented("If both are.")
    odd_jobs: Shift = documented("The shift of anyone whose occupation has none.")
