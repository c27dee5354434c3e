"""The cards of weapons, armour and other gear."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.fields import ABOUT, RETIRED, Bonus, Count, Seconds, documented
from game.rulebook.sections.obstacles import Obstacle
from game.rulebook.sections.techniques import Use

Yards = Annotated[int, Field(ge=1, le=2000, strict=True)]


class Armament(StrEnum):
    UNARMED = "unarmed"
    ARMED = "armed"
    GUN = "gun"


class Card(Schema):
    about: str = documented(ABOUT)
    called: str = documented("How one is spoken of, if 'a' and its name will not do.", "")
    stock: Count = documented(
        "The shots or uses that it holds in all; 0 if it is never used up.", 0
    )
    price: Annotated[int, Field(ge=0, le=1000, strict=True)] = documented(
        "Dollars, where it is sold.", 0
    )
    retired: bool = documented(RETIRED, False)


class Weapon(Card):
    max: Annotated[int, Field(ge=1, le=100)] = documented("Its Max Damage.")
    armament: Annotated[Armament, Keyed] = documented("What it makes its wielder.", Armament.ARMED)
    melee: Key | None = documented("The skill that strikes with it.", None)
    swung: Key | None = documented("The skill that clubs with a thing that is better thrown.", None)
    thrown: Key | None = documented("The skill that throws it.", None)
    fired: Key | None = documented("The skill that fires it.", None)
    package: Key | None = documented("The weapon package that teaches it.", None)
    yards: tuple[Yards, Yards, Yards, Yards] | None = documented(
        "Where Short, Medium, Long and Very Long range end.", None
    )
    two_handed: bool = documented("It takes both hands.", False)
    blade: bool = documented("A sai can snap it.", False)
    shots: Count = documented("Shots between loadings; 0 if it needs none.", 0)
    loads: Count = documented("Shots put back in a round of loading; 0 for all of them.", 0)
    missile: str = documented("What one of its stock is called, if it is not a bullet.", "")
    gathered: bool = documented("What was thrown or shot is picked up after a fight.", False)
    burst: Count = documented("Its Burst Factor, if it has automatic fire.", 0)
    spread: bool = documented("It fires a cone of shot.", False)
    scope: Bonus = documented("On its attacks, for a scope.", 0)

    @model_validator(mode="after")
    def _has_a_use(self) -> Self:
        if not (self.melee or self.thrown or self.fired):
            raise ValueError("a weapon needs a melee, thrown or fired skill")
        if (self.thrown or self.fired) and not self.yards:
            raise ValueError("a weapon that is thrown or fired needs its yards")
        return self

    @cached_property
    def skills(self) -> dict[Use, str]:
        """The skill for each way in which it can be used."""
        every = {
            Use.MELEE: self.melee or self.swung,
            Use.THROWN: self.thrown,
            Use.FIRED: self.fired,
        }
        return {use: skill for use, skill in every.items() if skill}

    def first_use(self, in_reach: bool) -> Use:
        """What `attack` does with it. A knife is not thrown away unless its owner says so."""
        if self.melee or (self.swung and in_reach):
            return Use.MELEE
        return Use.FIRED if self.fired else Use.THROWN


class Armour(Card):
    points: Count = documented("Taken off the damage of each blow.")
    bullets: Count | None = documented("In place of that, against guns.", None)
    partial: bool = documented("It leaves the head and limbs bare.", False)


class Kit(Card):
    first_aid: Bonus = documented("On a First Aid or Medicine test, for one of its uses.")


class Item(Card):
    """A tool, a remedy or a puzzle."""

    helps: dict[Key, Bonus] = documented("Outside a fight, on tests of these skills.", {})
    needs: Key | None = documented("It is no help to those who lack this.", None)
    cures: tuple[Key, ...] = documented("Conditions that a use ends.", ())
    eases: dict[Key, Key] = documented("Conditions that a use turns into milder ones.", {})
    feeds: Key | None = documented("The craving that a use satisfies.", None)
    apply: Key | None = documented("A condition that a use brings on.", None)
    lasts: Seconds = documented("For how many seconds.", 60)
    obstacle: Obstacle | None = documented("The puzzle that it is.", None)

    @property
    def relieves(self) -> set[str]:
        """The conditions that a use ends or eases."""
        return {*self.cures, *self.eases}
