"""The section of the rule book for bouts under Mystic Earth."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Schema
from game.rulebook.fields import ABOUT, Bonus, Count, SomePhrases, documented
from game.rulebook.sections.bouts import Telling
from game.rulebook.sections.core import Roll

Factor = Annotated[int, Field(ge=1, le=100, strict=True)]


class Limb(Schema):
    about: str = documented(ABOUT)
    untrained: Bonus = documented("On its damage, for someone with no Martial Arts.")
    trained: Bonus = documented("In place of that, for a martial artist.")
    skill: Bonus = documented("On its attack.")
    topples: bool = documented("If a defence stops it, the attacker is knocked off balance.")
    starts: SomePhrases = documented("How it is told.")


class MysticEarthTelling(Telling):
    guarded: SomePhrases
    floored: SomePhrases
    toppled: SomePhrases
    sprang_up: SomePhrases
    stayed_down: SomePhrases


class MysticEarthFigures(Schema):
    die: Roll = documented("Rolled for damage.")
    h_per_strength: Factor = documented("H is Strength times this.")
    h_per_point: Factor = documented("Each so much H adds 1 to damage.")
    hit_points: Annotated[int, Field(ge=1, le=10, strict=True)] = documented(
        "Hit Points are multiplied by this."
    )
    most_ranks: Count = documented("Rank is the bonus in Martial Arts, up to this.")
    speed: Count = documented("On Initiative, for each rank.")
    ironskin: Count = documented("Damage absorbed for each rank, by someone who wears no armour.")
    floors: Factor = documented("A blow knocks down if this much of its damage gets through.")
    instant_stand: Bonus = documented("On the Martial Arts test to be up again at once.")
    punch: Limb
    kick: Limb
    narration: MysticEarthTelling = documented("How a bout is told.")
