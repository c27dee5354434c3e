"""The section of the rule book for bouts under Solar Blades."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Keyed, Schema
from game.rulebook.fields import ABOUT, Band, Bonus, Count, SomePhrases, documented
from game.rulebook.sections.bouts import Telling
from game.rulebook.sections.core import Roll


class Harm(Roll):
    plus: Count = documented("Added to the dice.")

    def __str__(self) -> str:
        return super().__str__() + f"+{self.plus}" * bool(self.plus)


class Gun(Harm):
    range: Annotated[Band, Keyed] = documented("Its own range. One further gives a Negative Die.")


class Arsenal(Schema):
    unarmed: Harm = documented("The damage of any part of the body.")
    improvised: Harm = documented("Of a blow with a gun's butt, or a brick.")
    one_handed: Harm = documented("Of a weapon for one hand.")
    two_handed: Harm = documented("Of one for both.")
    pistol: Gun = documented("Of whatever is fired with one hand.")
    rifle: Gun = documented("Of whatever is fired with both.")


class Deed(Schema):
    about: str = documented(ABOUT)
    starts: SomePhrases = documented("How it is told.")


class Deeds(Schema):
    punch: Deed
    swing: Deed
    shoot: Deed
    grapple: Deed
    pin: Deed
    take: Deed
    gag: Deed
    hurt: Deed


class SolarBladesTelling(Telling):
    critical: SomePhrases = documented("How a critical hit ends.")
    fumble: SomePhrases = documented("How a fumble ends.")
    gripped: SomePhrases = documented("How a grapple that hits ends, before it is resisted.")
    wrung: SomePhrases = documented("How a `hurt` that works ends.")
    slack: SomePhrases = documented("How one that fails ends.")
    resisted: SomePhrases
    immobilised: SomePhrases
    pinned: SomePhrases
    gagged: SomePhrases
    took: SomePhrases
    holding: SomePhrases
    released: SomePhrases
    escaped: SomePhrases
    struggled: SomePhrases
    counted: SomePhrases
    counted_out: SomePhrases
    closed: SomePhrases
    retreated: SomePhrases
    slain: SomePhrases


class SolarBladesFigures(Schema):
    die: Annotated[int, Field(ge=4, le=100, strict=True)] = documented(
        "Sides on the die of a test."
    )
    attribute: Bonus = documented(
        "Added to Strength for Physique, and to Coordination for Agility."
    )
    foe_attribute: Count = documented("An NPC's Physique and Agility are this, and their Hit Dice.")
    first_level: Count = documented(
        "Level, or Hit Dice, is this and one for each level of Martial Arts."
    )
    vitality: Annotated[float, Field(ge=0.1, le=10)] = documented("Vitality for each Hit Point.")
    initiative: Roll = documented("Added to Agility, once for the whole bout.")
    count: Annotated[int, Field(ge=1, le=20, strict=True)] = documented(
        "A pin wins a friendly bout when it has held, with no blows, through so many tries."
    )
    damage: Arsenal = documented("What blows and shots do.")
    orders: Deeds = documented("The attacks.")
    narration: SolarBladesTelling = documented("How a bout is told.")
