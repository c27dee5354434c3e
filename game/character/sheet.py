"""A character's numbers. Every rule set works from this one sheet."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from game.character.skills import require_skill
from game.documents.schema import Key, Keyed, Problem, Schema, require
from game.rulebook import RuleBook
from game.rulebook.book import per_book
from game.rulebook.builtin_keys import COMBAT_AWARENESS, CRITICAL_DAMAGE, LANGUAGE, MARTIAL_ARTS
from game.rulebook.fields import documented, step
from game.rulebook.sections.conditions import Trait
from game.rulebook.sections.skills import MARK
from game.rulebook.sections.techniques import Technique

UNHURT, BRUISED, HURT, FINISHED = "unhurt", "bruised", "hurt", "nearly finished"
BADLY_HURT = (HURT, FINISHED)

Score = Annotated[int, Field(ge=1, le=20, strict=True)]


class Stats(Schema):
    strength: Score
    coordination: Score
    health: Score
    intellect: Score


class Sheet(Schema):
    """A character's stats, skills, subskills and traits.

    `skills` holds each skill's bonus, from which its level follows. `critical` lists the techniques
    that Critical Damage has been trained into. `focus` says what each trait is about, where it must
    be about something. A skill that was `sold` has lost its stat. `tongue` is their first language,
    if that is not the city's.
    """

    stats: Stats
    skills: dict[str, int]
    style: str | None
    techniques: tuple[str, ...]
    traits: tuple[str, ...] = ()
    critical: tuple[str, ...] = ()
    focus: dict[str, str] = Field(default_factory=dict)
    sold: tuple[str, ...] = ()
    tongue: str | None = None

    def but(self, **changes: object) -> "Sheet":
        """Return a copy with some fields changed, unchecked."""
        return self.model_copy(update=changes)

    def first_language(self, book: RuleBook) -> str:
        """Return the key of the skill for their first language."""
        return f"{LANGUAGE}{MARK}{self.tongue or book.creation.tongue}"

    def is_fluent(self, book: RuleBook, skill: str) -> bool:
        others = (f"{LANGUAGE}{MARK}{one}" for trait in self.has(book) for one in trait.fluent)
        return skill in (self.first_language(book), *others)

    def stat(self, name: str) -> int:
        score: int = getattr(self.stats, name)
        return score

    def trained(self, skill: str) -> bool:
        return self.skills.get(skill, 0) > 0

    def serving(self, book: RuleBook, skill: str) -> dict[str, int]:
        """Return that skill and any that can replace it, if trained, each with its cost."""
        costs = {
            key: one.stands_in[skill] for key, one in book.skills.items() if skill in one.stands_in
        }
        return {key: cost for key, cost in ({skill: 0} | costs).items() if self.trained(key)}

    def knows(self, book: RuleBook, key: str) -> bool:
        """Return whether they can use a technique. What nobody teaches is open to anyone."""
        technique = book.techniques[key]
        return not technique.learnt or (technique.comes_with or key) in self.techniques

    def has(self, book: RuleBook) -> list[Trait]:
        """Return their traits, as the book has them."""
        return [book.traits[key] for key in self.traits]

    def rating(self, book: RuleBook, skill: str) -> int:
        """Return the Skill Rating, which for the untrained is the bare stat."""
        bonus = self.skills.get(skill, 0)
        if MARK not in skill:
            return bonus if skill in self.sold else self.stat(book.skills[skill].stat) + bonus
        if self.is_fluent(book, skill):
            bonus = book.top_bonus
        elif bonus and skill == f"{LANGUAGE}{MARK}{book.creation.tongue}":
            bonus += book.creation.resident
        return self.stat(book.skill(skill).stat) + bonus

    def rank(self, book: RuleBook, skill: str) -> int:
        """Return how many levels of training they have in a skill."""
        return book.ranks[min(self.skills.get(skill, 0), len(book.ranks) - 1)]

    def level(self, book: RuleBook, skill: str) -> str:
        """Return the name of their level in a skill."""
        return book.ladder[self.rank(book, skill)]

    def reaches(self, book: RuleBook, skill: str, level: str) -> bool:
        """Return whether they have at least this level in a skill."""
        return self.skills.get(skill, 0) >= book.levels[level].bonus

    def max_hp(self, book: RuleBook) -> int:
        strength, health = self.stats.strength, self.stats.health
        known = _hit_points(book)
        if (full := known.get((strength, health))) is None:
            times = step(book.body.hit_points, health)
            full = known[strength, health] = math.ceil(times * strength) + health
        return full

    def awareness(self, book: RuleBook) -> int:
        """Return what Combat Awareness adds to Initiative."""
        if not self.trained(COMBAT_AWARENESS):
            return 0
        return step(book.body.awareness, self.rating(book, COMBAT_AWARENESS))

    def critical_places(self, book: RuleBook) -> int:
        """Return how many subskills Critical Damage may be put on."""
        return self.rank(book, CRITICAL_DAMAGE) * book.special.critical_each

    def uses_either_hand(self, book: RuleBook) -> bool:
        return any(trait.either_hand for trait in self.has(book))

    def max_damage(self, book: RuleBook) -> int:
        return step(book.body.max_damage, self.stats.strength)


@per_book
def _hit_points(book: RuleBook) -> dict[tuple[int, int], int]:
    """Return the cache of Hit Points by Strength and Health. A round asks many times."""
    return {}


@dataclass(frozen=True, slots=True)
class Vitals:
    """What a character carries from one fight to the next.

    `wounds` is weapon damage that nobody has tended. Someone `dying` needs surgery, and someone
    `treated` has had all the good of First Aid since their last fight. `studied` pairs each foe
    whose weakness they know with the weapon or style that it holds for.
    """

    hp: int
    luck: int
    wounds: int = 0
    bleeding: bool = False
    dying: bool = False
    treated: bool = False
    studied: tuple[tuple[str, str], ...] = ()

    @classmethod
    def fresh(cls, book: RuleBook, sheet: Sheet) -> "Vitals":
        """Return the vitals of someone unhurt, with their starting Luck."""
        return cls(sheet.max_hp(book), book.luck.start)

    def gauges(self, book: RuleBook, sheet: Sheet) -> str:
        """Return their Hit Points and Luck, as a prompt has them."""
        return f"HP {self.hp}/{sheet.max_hp(book)}, Luck {self.luck}"

    def state(self, book: RuleBook, sheet: Sheet) -> str:
        """Return how hurt they look."""
        return looks(book, self.hp, sheet.max_hp(book))


def looks(book: RuleBook, hp: int, full: int) -> str:
    """Return the word for how hurt someone looks to anyone else."""
    lost = 1 - hp / full
    if lost >= book.shock.worn_share:
        return FINISHED
    if lost >= book.shock.round_share:
        return HURT
    return BRUISED if lost > 0 else UNHURT


class WrittenSheet(Schema):
    """A sheet as files give it: a skill is a level or a bonus, and subskills may be left out."""

    stats: Stats
    skills: Annotated[dict[str, Annotated[Any, Keyed]], Keyed] = documented(
        "Each skill, and its level or bonus.", {}
    )
    style: Key | None = documented("Their style of Martial Arts.", None)
    techniques: tuple[Key, ...] | None = documented(
        "Their subskills, if not all of their style's.", None
    )
    traits: tuple[Key, ...] = documented("Their abilities and disabilities.", ())
    critical: tuple[Key, ...] | None = documented("The attacks that Critical Damage covers.", None)
    focus: Annotated[dict[str, Key], Keyed] = documented("What each trait is about.", {})

    def sheet(self, book: RuleBook) -> Sheet:
        """Return it as a Sheet. Raise a Problem for anything that `book` does not know."""
        skills = {skill: _bonus(book, skill, level) for skill, level in self.skills.items()}
        if self.style:
            require(self.style, book.styles, "style", "style")
        subskills = [
            k for k, one in book.techniques.items() if one.styles or one.packages or one.rare
        ]
        attacks = [key for key, technique in book.techniques.items() if technique.attacks]
        for name, known, kind in (
            ("techniques", subskills, "subskill"),
            ("traits", list(book.traits), "trait"),
            ("critical", attacks, "attack"),
        ):
            for index, key in enumerate(getattr(self, name) or ()):
                require(key, known, kind, name, index)
        for key, focus in self.focus.items():
            require(key, self.traits, "trait of theirs", "focus", key)
            require(focus, book.foci_of(key), "focus", "focus", key)
        techniques = self.techniques
        if techniques is None:
            techniques = _taught(book, self.style, skills)
        traits = tuple(dict.fromkeys(self.traits))
        sheet = Sheet(
            stats=self.stats, skills=skills, style=self.style, techniques=techniques, traits=traits
        )
        most = sheet.critical_places(book)
        critical = self.critical
        if critical is None:
            critical = tuple(key for key in techniques if key in attacks)[:most]
        if len(critical) > most:
            raise Problem(f"critical: their Critical Damage covers only {most}", "critical")
        return sheet.but(critical=critical, focus=self.focus)


def _bonus(book: RuleBook, skill: str, level: object) -> int:
    require_skill(book, skill, "skills", skill)
    if isinstance(level, str):
        require(level.lower(), book.levels, "level", "skills", skill)
        return book.levels[level.lower()].bonus
    top = book.top_bonus
    if type(level) is not int or not 0 <= level <= top:
        raise Problem(f"{skill}: give a level, or a bonus from 0 to {top}", "skills", skill)
    return level


def _taught(book: RuleBook, style: str | None, skills: Mapping[str, int]) -> tuple[str, ...]:
    """Return all that a style and the packages teach so far; with no style, what all teach."""
    styles = {style} if style else set(book.styles)

    def taught(technique: Technique) -> bool:
        least = book.levels[technique.level].bonus if technique.level else 1
        if styles <= set(technique.styles):
            return skills.get(MARTIAL_ARTS, 0) >= least
        return technique.learnt and any(
            (bonus := skills.get(package, 0)) >= least
            and step(book.training.weapon_subskills, bonus) > 1
            for package in technique.packages
        )

    return tuple(key for key, one in book.techniques.items() if taught(one) and not one.retired)
