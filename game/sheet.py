"""A character's numbers. Every rule set works from this one sheet."""

import math
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from game.rulebook import RuleBook
from game.rulebook.book import MARTIAL_ARTS
from game.rulebook.fields import step
from game.schema import Key, Keyed, Problem, Schema, require

Score = Annotated[int, Field(ge=1, le=20, strict=True)]


class Stats(Schema):
    strength: Score
    coordination: Score
    health: Score
    intellect: Score


class Sheet(Schema):
    """`skills` holds each skill's bonus, from which its level follows."""

    stats: Stats
    skills: dict[str, int]
    style: str | None
    techniques: tuple[str, ...]

    def stat(self, name: str) -> int:
        return int(getattr(self.stats, name))

    def trained(self, skill: str) -> bool:
        return self.skills.get(skill, 0) > 0

    def knows(self, book: RuleBook, key: str) -> bool:
        """Subskills must be learnt. What no style teaches is open to anyone."""
        technique = book.techniques[key]
        if technique.comes_with:
            return technique.comes_with in self.techniques
        return not technique.styles or key in self.techniques

    def rating(self, book: RuleBook, skill: str) -> int:
        """The Skill Rating: the bare stat, for the untrained."""
        return self.stat(book.skills[skill].stat) + self.skills.get(skill, 0)

    def level(self, book: RuleBook, skill: str) -> str:
        levels = {level.bonus: key for key, level in book.levels.items()}
        return step(levels, self.skills.get(skill, 0))

    def max_hp(self, book: RuleBook) -> int:
        stats = self.stats
        return math.ceil(step(book.body.hit_points, stats.health) * stats.strength) + stats.health

    def max_damage(self, book: RuleBook) -> int:
        return step(book.body.max_damage, self.stats.strength)


@dataclass(frozen=True, slots=True)
class Vitals:
    """What a character carries from one fight to the next."""

    hp: int
    luck: int

    @classmethod
    def fresh(cls, book: RuleBook, sheet: Sheet) -> "Vitals":
        return cls(sheet.max_hp(book), book.luck.start)

    def gauges(self, book: RuleBook, sheet: Sheet) -> str:
        return f"HP {self.hp}/{sheet.max_hp(book)}, Luck {self.luck}"

    def state(self, book: RuleBook, sheet: Sheet) -> str:
        """How hurt they look to anyone else."""
        lost = 1 - self.hp / sheet.max_hp(book)
        if lost >= book.shock.worn_share:
            return "nearly finished"
        if lost >= book.shock.round_share:
            return "hurt"
        return "bruised" if lost > 0 else "unhurt"


class WrittenSheet(Schema):
    """A sheet as files give it: a skill is a level or a bonus, and subskills may be left out."""

    stats: Stats
    skills: Annotated[dict[str, Any], Keyed] = Field(default_factory=dict)
    style: Key | None = None
    techniques: tuple[Key, ...] | None = None

    def sheet(self, book: RuleBook) -> Sheet:
        """Raises a Problem for anything that `book` does not know."""
        skills = {skill: _bonus(book, skill, level) for skill, level in self.skills.items()}
        if self.style:
            require(self.style, book.styles, "style", "style")
        subskills = [key for key, technique in book.techniques.items() if technique.styles]
        for index, key in enumerate(self.techniques or ()):
            require(key, subskills, "subskill", "techniques", index)
        techniques = self.techniques
        if techniques is None:
            techniques = _package(book, self.style, skills.get(MARTIAL_ARTS, 0))
        return Sheet(stats=self.stats, skills=skills, style=self.style, techniques=techniques)


def _bonus(book: RuleBook, skill: str, level: Any) -> int:
    require(skill, book.skills, "skill", "skills", skill)
    if isinstance(level, str):
        require(level.lower(), book.levels, "level", "skills", skill)
        return book.levels[level.lower()].bonus
    top = max(level.bonus for level in book.levels.values())
    if type(level) is not int or not 0 <= level <= top:
        raise Problem(f"{skill}: give a level, or a bonus from 0 to {top}", "skills", skill)
    return level


def _package(book: RuleBook, style: str | None, bonus: int) -> tuple[str, ...]:
    """All that a style teaches at this bonus; with no style, what every style teaches."""
    styles = {style} if style else set(book.styles)
    return tuple(
        key
        for key, technique in book.techniques.items()
        if styles <= set(technique.styles)
        and bonus >= (book.levels[technique.level].bonus if technique.level else 1)
    )
