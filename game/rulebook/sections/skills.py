"""Skills, and what a test of one can call on."""

from typing import Annotated, Literal

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.fields import ABOUT, Bonus, Count, Stat, documented

# Between a skill and its specialty, as in `language:spanish`.
MARK = ":"


class Aspect(Schema):
    """Something that a test calls on, such as sight. Traits and conditions bear on these."""

    about: str = documented(ABOUT)
    lacking: str = documented("What someone who lacks it is told.", "")
    makeshift: Bonus | None = documented("On their tests. With none, they cannot try.", None)


class Skill(Schema):
    about: str = documented(ABOUT)
    stat: Stat = documented("The stat that the skill adds to.")
    group: Annotated[Literal["personal", "physical", "weapon", "mental"], Keyed] | None = (
        documented("Where it is listed.", None)
    )
    special: bool = documented("It is a special martial skill.", False)
    package: bool = documented("It is a weapon package, with subskills of its own.", False)
    needs_training: bool = documented("The untrained cannot try it.", False)
    calls_on: tuple[Key, ...] = documented("What a test of it calls on, outside a fight.", ())
    specialties: tuple[Key, ...] = documented("Each is a skill apart. Players may name others.", ())
    general: Bonus | None = documented(
        "It may be had with no specialty, and either kind replaces the other at this cost.", None
    )
    specialty_of: Key | None = documented("The skill of which it is a specialty.", None)
    stands_in: dict[Key, Bonus] = documented("Skills that it can replace, and at what cost.", {})
    opposed_by: Key | None = documented("The skill or stat that meets it in a contest.", None)
    sells_for: Count = documented("Skill points for having none of it, not even the bare stat.", 0)

    @property
    def advanced(self) -> bool:
        return self.special or self.package

    @property
    def needs_specialty(self) -> bool:
        return bool(self.specialties) and self.general is None


def family(key: str) -> str:
    """`language`, for `language:spanish`."""
    return key.partition(MARK)[0]
