"""Where a fight is fought, as far as the rules care."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.rulebook.fields import BANDS, Band, Cover
from game.schema import Key, Keyed, Problem, Schema


class Features(Schema):
    """The sides begin `range` apart, and can get no further apart than `size`.

    With `yards`, a band is that long and each weapon's card says what range that is for it.
    `height` is the drop in feet, where there is an edge to go over.
    """

    dark: bool = False
    poor_footing: bool = False
    cover: Annotated[Cover, Keyed] = Cover.NONE
    walls: bool = False
    cramped: bool = False
    range: Annotated[Band, Keyed] = Band.POINT_BLANK
    size: Annotated[Band, Keyed] = Band.VERY_LONG
    yards: Annotated[int, Field(ge=1, le=500, strict=True)] | None = None
    height: Annotated[int, Field(ge=0, le=100, strict=True)] = 0
    clinic: bool = False

    @model_validator(mode="after")
    def _range_fits(self) -> Self:
        if BANDS.index(self.range) > BANDS.index(self.size):
            raise Problem("range: it cannot be more than the size of the room", "range")
        return self


class Arena(Features):
    """In a `friendly` fight blows are pulled. After `rounds` rounds, one goes to a decision.

    A chase needs `exits`. Whoever names none takes the first, and nobody follows through the
    `refuges` among them.
    """

    friendly: bool = False
    rounds: Annotated[int, Field(ge=1, le=2000, strict=True)] | None = None
    exits: Annotated[tuple[Key, ...], Field(max_length=20)] = ()
    refuges: Annotated[tuple[Key, ...], Field(max_length=20)] = ()


OPEN_GROUND = Arena()
