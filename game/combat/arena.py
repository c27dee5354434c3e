"""Where a fight is fought, as far as the rules care."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from game.character.skills import require_skill
from game.documents.schema import Key, Keyed, Problem, Schema, require
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import STATS
from game.rulebook.fields import BANDS, Band, Count, Cover, Label, documented

MOST_PROPS = 6


def _without_article(name: str) -> str:
    return re.sub("^(?:the|an?) ", "", name, flags=re.IGNORECASE)


PropName = Annotated[Label, Field(min_length=1, max_length=40), AfterValidator(_without_article)]


class Features(Schema):
    """The sides begin `range` apart, and can get no further apart than `size`."""

    dark: bool = documented("It is too dark to fight well.", False)
    poor_footing: bool = documented("The ground is wet, steep or loose.", False)
    cover: Annotated[Cover, Keyed] = documented("What there is to hide behind.", Cover.NONE)
    walls: bool = documented("There is a wall to put your back to.", False)
    cramped: bool = documented("There is no room to manoeuvre.", False)
    range: Annotated[Band, Keyed] = documented("How far apart a fight begins.", Band.POINT_BLANK)
    size: Annotated[Band, Keyed] = Band.VERY_LONG
    yards: Annotated[int, Field(ge=1, le=500, strict=True)] | None = documented(
        "The length of one band of range, if weapons are to go by their own cards.", None
    )
    height: Annotated[int, Field(ge=0, le=100, strict=True)] = documented(
        "The drop in feet, where there is an edge to go over.", 0
    )
    clinic: bool = documented("Wounds heal fastest here, and a surgeon can operate.", False)
    props: Annotated[dict[Key, PropName], Field(max_length=MOST_PROPS), Keyed] = documented(
        "What can be fought with: for each kind of prop, what it is called here.", {}
    )
    objective: Key | None = documented("What a fight here asks for besides winning.", None)

    def check(self, book: RuleBook, *where: str | int) -> None:
        """Raise a Problem for a kind of prop or an objective that `book` does not know."""
        kinds = [key for key, one in book.props.items() if not one.everywhere]
        for kind in self.props:
            require(kind, kinds, "kind of prop", *where, "props", kind)
        if self.objective:
            require(self.objective, book.objectives, "objective", *where, "objective")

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

    def __hash__(self) -> int:
        return hash((self.size, self.exits, *self.props.values()))


class Toll(Schema):
    """What a try at an obstacle costs: the Max of some damage, and a condition."""

    harm: Count = 0
    apply: Key | None = None


class FightObstacle(Schema):
    """An obstacle as one fighter has it before them. Once it is overcome they can take its exit."""

    name: Annotated[str, Field(min_length=1, max_length=100)]
    ways: Annotated[dict[str, Key], Keyed] = {}
    calls_on: tuple[Key, ...] = ()
    exit: Key | None = None
    overcome: bool = False
    passed: Toll = Toll()
    failed: Toll = Toll()

    def __hash__(self) -> int:
        return hash((self.name, self.overcome))

    def check(self, book: RuleBook, *where: str | int) -> None:
        """Raises a Problem for anything that `book` does not know."""
        if not (self.ways or self.overcome):
            raise Problem("an obstacle needs its ways, as in {lockpicking: average}", *where)
        for key, difficulty in self.ways.items():
            if key not in STATS:
                require_skill(book, key, *where, "ways")
            require(difficulty, book.difficulties, "difficulty", *where, "ways")
        for aspect in self.calls_on:
            require(aspect, book.aspects, "aspect", *where, "calls-on")
        for condition in filter(None, (self.passed.apply, self.failed.apply)):
            require(condition, book.conditions, "condition", *where)


OPEN_GROUND = Arena()
