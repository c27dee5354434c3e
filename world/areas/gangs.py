"""The gangs, and the squads in which they are posted."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.documents.schema import Key, Keyed, Problem, Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import Share, documented
from world import DATA
from world.areas.npc_schema import Person, Triggers

type Post = Literal["watch", "guard", "boss"]
type Rank = Literal["lookout", "soldier", "heavy", "boss"]
type Choice[T] = Annotated[tuple[T, ...], Field(min_length=1)]

RANKS: tuple[Rank, ...] = ("lookout", "soldier", "heavy", "boss")
POSTS: tuple[Post, ...] = ("watch", "guard", "boss")


class Member(Person):
    triggers: Triggers = ()


class Gang(Schema):
    about: str
    called: str = documented("As it stands in a sentence, for $gang.")
    mark: str = documented("Its sign on a wall, for $mark.")
    ranks: dict[Annotated[Rank, Keyed], Choice[Member]]
    greetings: dict[Annotated[Post, Keyed], Choice[str]] = documented(
        "With {a} for whoever speaks."
    )

    @property
    def names(self) -> set[str]:
        """The names of all its kinds of member."""
        return {one.name for members in self.ranks.values() for one in members}


class Difficulty(Schema):
    manned: Share = documented("How many of the guard posts have anyone at them.")
    squads: dict[Annotated[Post, Keyed], Choice[Choice[Rank]]]
    patrols: bool = documented("One guard walks a round.", False)
    rouses: bool = documented("Triggers that call for help or sound the alarm are kept.", False)
    runner: bool = documented("One guard who has company makes off with the loot.", False)


class Gangs(Schema):
    respawn: int
    guns: int = documented(
        "The most of a gang in one area who have something to fire, but for a boss."
    )
    difficulties: dict[Key, Difficulty]
    gangs: dict[Key, Gang]

    @model_validator(mode="after")
    def _none_is_left_out(self) -> Self:
        for key, gang in self.gangs.items():
            if set(gang.ranks) != set(RANKS) or set(gang.greetings) != set(POSTS):
                raise Problem("a gang needs every rank, and greetings for every post", "gangs", key)
        for key, difficulty in self.difficulties.items():
            if set(difficulty.squads) != set(POSTS):
                raise Problem("it needs squads for every post", "difficulties", key)
        return self


@cache
def gangs() -> Gangs:
    """Return the contents of gangs.yaml."""
    return Shipped(DATA / "gangs.yaml").parse(Gangs)


def gang_words(gang: str) -> dict[str, str]:
    """Return what `$gang` and `$mark` stand for in texts about a gang."""
    return {"gang": gangs().gangs[gang].called, "mark": gangs().gangs[gang].mark}
