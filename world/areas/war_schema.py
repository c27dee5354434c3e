"""The gangs' lieutenants and chiefs, the kinds of operation, and the parts of an assault."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import model_validator

from game.documents.schema import Key, Keyed, Problem, Schema, require
from game.documents.shipped import Shipped
from game.rulebook.fields import Label, documented
from game.text.english import Pronouns
from world import DATA
from world.areas.blueprints import schema as blueprints
from world.areas.gangs import Choice, Member, gangs
from world.areas.task_schema import Tasks


class Lieutenant(Schema):
    gang: Key
    name: Label = documented("The name of one of the gang's bosses in gangs.yaml.")
    known_as: str = documented("A few words that follow the name, as `turf` lists it.")

    @property
    def person(self) -> Member:
        """Who they are in a fight."""
        return next(one for one in gangs().gangs[self.gang].ranks["boss"] if one.name == self.name)


class Leaders(Schema):
    lieutenants: dict[Key, Lieutenant]
    chiefs: dict[Key, Member] = documented("Each gang's chief, who is met only in an assault.")

    @model_validator(mode="after")
    def _all_are_known(self) -> Self:
        known = gangs().gangs
        for key, one in self.lieutenants.items():
            require(one.gang, known, "gang", "lieutenants", key, "gang")
            if one.name not in (boss.name for boss in known[one.gang].ranks["boss"]):
                raise Problem(f"{one.name} is not a boss of that gang", "lieutenants", key, "name")
        if set(self.chiefs) != set(known):
            raise Problem("every gang needs a chief", "chiefs")
        return self


class Ward(Schema):
    name: Label
    pronouns: Annotated[Pronouns, Keyed]
    description: str


class OperationKind(Schema):
    """Its rumour, scene and news may hold $lieutenant, $gang, $mark and $block."""

    name: Label = documented("What it is, as it stands in a sentence: `a wages snatch`.")
    gangs: tuple[Key, ...] = documented("The gangs that would plan it. With none, any would.", ())
    rumour: str = documented("What is read by whoever finds it out.")
    scene: str = documented("What is read on going in to stop it.")
    stopped: str = documented("What is read by whoever stops it.")
    spoilt: str = documented("In place of that, if they failed its objective.")
    came_off: str = documented("What the paper says if nobody does.")
    dens: Choice[Key] = documented("The blueprints that its rooms may come from.")
    objective: Key = documented("The objective of the fight with the lieutenant.")
    ward: Ward | None = documented("Who is to be kept safe, if the objective has anyone.", None)
    prize: str = documented("What a runner has, if the objective has one: `the ballot box`.", "")


class _Operations(Schema):
    operations: dict[Key, OperationKind]


class Part(Schema):
    about: str = documented("What `assault` lists it as.")
    deed: str = documented("What the paper says that they did: `took the roof`.")
    den: Key = documented("The blueprint that its rooms come from.")
    foe: Literal["heavy", "lieutenant", "chief"] = documented("Who is in its last room.")
    scene: str = documented("What is read on going in, with $gang and $boss.")
    ending: str = documented("What is read when the foe has been arrested.")
    lair: blueprints.Part = documented("Its last room, written as a part of a blueprint.")
    tasks: Tasks = documented("The ways to make the foe give up without a fight.")


class AssaultPlan(Schema):
    places: dict[Key, Choice[Label]] = documented("Names for the places of each blueprint.")
    watch: Tasks = documented("The ways past the first room of any part.")
    parts: dict[Key, Part]


@cache
def assault_plan() -> AssaultPlan:
    """Return the contents of assault.yaml."""
    return Shipped(DATA / "assault.yaml").parse(AssaultPlan)


@cache
def leaders() -> Leaders:
    """Return the contents of leaders.yaml."""
    return Shipped(DATA / "leaders.yaml").parse(Leaders)


def lieutenants_of(gang: str) -> dict[str, Lieutenant]:
    """Return a gang's lieutenants, by key."""
    return {key: one for key, one in leaders().lieutenants.items() if one.gang == gang}


@cache
def operation_kinds() -> Mapping[str, OperationKind]:
    """Return the contents of operations.yaml."""
    return Shipped(DATA / "operations.yaml").parse(_Operations).operations


def operations_of(gang: str) -> dict[str, OperationKind]:
    """Return the kinds of operation that a gang would plan, by key."""
    return {key: one for key, one in operation_kinds().items() if gang in (one.gangs or (gang,))}
