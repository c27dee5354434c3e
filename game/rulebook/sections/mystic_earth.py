"""The section of the rule book for bouts under Mystic Earth."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Schema
from game.rulebook.fields import ABOUT, Bonus, Count, SomePhrases, means
from game.rulebook.sections.bouts import Telling
from game.rulebook.sections.core import Roll

Factor = Annotated[int, Field(ge=1, le=100, strict=True)]


class Limb(Schema):
    about: str = means(ABOUT)
    untrained: Bonus = means("On its damage, for someone with no Martial Arts.")
    trained: Bonus = means("In place of that, for a martial artist.")
    skill: Bonus = means("On its attack.")
    topples: bool = means("If a defence stops it, the attacker is knocked off balance.")
    starts: SomePhrases = means("How it is told.")


class MysticEarthTelling(Telling):
    guarded: SomePhrases
    floored: SomePhrases
    toppled: SomePhrases
    sprang_up: SomePhrases
    stayed_down: SomePhrases


class MysticEarthFigures(Schema):
    die: Roll = means("Rolled for damage.")
    h_per_strength: Factor = means("H is Strength times this.")
    h_per_point: Factor = means("Each so much H adds 1 to damage.")
    hit_points: Annotated[int, Field(ge=1, le=10, strict=True)] = means(
        "Hit Points are multiplied by this."
    )
    most_ranks: Count = means("Rank is the bonus in Martial Arts, up to this.")
    speed: Count = means("On Initiative, for each rank.")
    ironskin: Count = means("Damage absorbed for each rank, by someone who wears no armour.")
    floors: Factor = means("A blow knocks down if this much of its damage gets through.")
    instant_stand: Bonus = means("On the Martial Arts test to be up again at once.")
    punch: Limb
    kick: Limb
    narration: MysticEarthTelling = means("How a bout is told.")
