"""Skills, and what a test of one can call on."""

from typing import Annotated, Literal

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.fields import ABOUT, Bonus, Count, Stat, means

# Between a skill and its specialty, as in `language:spanish`.
MARK = ":"


class Aspect(Schema):
    """Something that a test calls on, such as sight. Traits and conditions bear on these."""

    about: str = means(ABOUT)
    lacking: str = means("What someone who lacks it is told.", "")
    makeshift: Bonus | None = means("On their tests. With none, they cannot try.", None)


class Skill(Schema):
    about: str = means(ABOUT)
    stat: Stat = means("The stat that the skill adds to.")
    group: Annotated[Literal["personal", "physical", "weapon", "mental"], Keyed] | None = means(
        "Where it is listed.", None
    )
    special: bool = means("It is a special martial skill.", False)
    package: bool = means("It is a weapon package, with subskills of its own.", False)
    needs_training: bool = means("The untrained cannot try it.", False)
    calls_on: tuple[Key, ...] = means("What a test of it calls on, outside a fight.", ())
    specialties: tuple[Key, ...] = means("Each is a skill apart. Players may name others.", ())
    general: Bonus | None = means(
        "It may be had with no specialty, and either kind replaces the other at this cost.", None
    )
    specialty_of: Key | None = means("The skill of which it is a specialty.", None)
    stands_in: dict[Key, Bonus] = means("Skills that it can replace, and at what cost.", {})
    opposed_by: Key | None = means("The skill or stat that meets it in a contest.", None)
    sells_for: Count = means("Skill points for having none of it, not even the bare stat.", 0)

    @property
    def advanced(self) -> bool:
        return self.special or self.package

    @property
    def needs_specialty(self) -> bool:
        return bool(self.specialties) and self.general is None


def family(key: str) -> str:
    """`language`, for `language:spanish`."""
    return key.partition(MARK)[0]
