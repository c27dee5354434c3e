"""The choices that make a character, and the numbers that follow from them."""

import math
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field

from game.character import prerequisites
from game.character.gear import Gear, Thing
from game.character.sheet import Score, Sheet, Stats
from game.character.skills import require_skill
from game.documents.schema import Key, Keyed, Problem, Schema, require
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import LANGUAGE, MARTIAL_ARTS, STATS
from game.rulebook.sections.creation import Stage
from game.rulebook.sections.skills import MARK
from game.text.english import Pronouns

LONGEST_DESCRIPTION, LONGEST_BACKGROUND = 600, 3000


class CreationStep(StrEnum):
    """A step of making a character. Each is also a command."""

    NAME = "name"
    PRONOUNS = "pronouns"
    OCCUPATION = "occupation"
    AGE = "age"
    STATS = "stats"
    TRAITS = "traits"
    SKILLS = "skills"
    STYLE = "style"
    SUBSKILLS = "subskills"
    GEAR = "gear"
    DESCRIPTION = "description"
    BACKGROUND = "background"
    TONGUE = "tongue"


class Profile(Schema):
    """Who someone is, where it is not a matter of numbers."""

    pronouns: Annotated[Pronouns, Keyed] = "they"
    occupation: Key | None = None
    age: Annotated[int, Field(ge=1, strict=True)] | None = None
    description: Annotated[str, Field(max_length=LONGEST_DESCRIPTION)] = ""
    background: Annotated[str, Field(max_length=LONGEST_BACKGROUND)] = ""

    def but(self, **changes: object) -> Self:
        """Return a copy with some fields changed, unchecked."""
        return self.model_copy(update=changes)


class CharacterDraft(Profile):
    """The choices made for a character. It may be unfinished or illegal: see `faults`.

    `rolled` is what the dice showed, for someone who does not take flat stats. `stats` are final,
    with age allowed for. `subskills` are those chosen, beyond any that come unasked.
    """

    name: str = ""
    tongue: Key | None = None
    rolled: int | None = None
    stats: Annotated[dict[str, Score], Keyed] = Field(default_factory=dict)
    traits: tuple[Key, ...] = ()
    focus: Annotated[dict[str, Key], Keyed] = Field(default_factory=dict)
    skills: Annotated[dict[str, Key], Keyed] = Field(default_factory=dict)
    sold: tuple[Key, ...] = ()
    style: Key | None = None
    subskills: tuple[Key, ...] = ()
    critical: tuple[Key, ...] = ()
    buys: tuple[Key, ...] = ()

    @classmethod
    def of(cls, book: RuleBook, name: str, sheet: Sheet, profile: Profile) -> Self:
        """Return the draft that would give a sheet. Points between levels are left out."""
        skills = {key: sheet.level(book, key) for key in sheet.skills if sheet.trained(key)}
        chosen = set(prerequisites.subskills(book)) - set(_unasked(book, sheet.but(techniques=())))
        return cls(
            **dict(profile),
            name=name,
            tongue=sheet.tongue,
            stats=dict(sheet.stats),
            traits=sheet.traits,
            focus=sheet.focus,
            skills=skills,
            sold=sheet.sold,
            style=sheet.style,
            subskills=tuple(key for key in sheet.techniques if key in chosen),
            critical=sheet.critical,
        )

    def check(self, book: RuleBook) -> None:
        """Raise a Problem for anything that no step could have chosen. All else assumes none.

        Whether `rolled` is what the dice showed is for whoever keeps the roll to say.
        """
        for key in self.skills:
            _require_one_skill(book, key)
        if self.tongue is not None:
            require_skill(book, f"{LANGUAGE}{MARK}{self.tongue}", "tongue")
        dice = book.dice.test
        if self.rolled is not None and not dice.count <= self.rolled <= dice.count * dice.sides:
            raise Problem(f"the dice cannot show {self.rolled}", "rolled")
        for field in ("traits", "sold", "subskills", "critical", "buys"):
            if len(set(chosen := getattr(self, field))) < len(chosen):
                raise Problem("each can be taken only once", field)
        for field, words, known in (
            ("occupation", [self.occupation], book.occupations),
            ("stats", self.stats, STATS),
            ("traits", self.traits, book.traits),
            ("focus", self.focus, self.traits),
            ("focus", self.focus.values(), book.foci),
            ("skills", self.skills.values(), book.creation.costs),
            ("sold", self.sold, book.sellable),
            ("style", [self.style], book.styles),
            ("subskills", self.subskills, prerequisites.subskills(book)),
            ("critical", self.critical, book.techniques),
            ("buys", self.buys, on_sale(book)),
        ):
            for word in words:
                if word is not None:
                    require(word, known, "word", field)

    def profile(self, book: RuleBook) -> Profile:
        fields = {name: getattr(self, name) for name in Profile.model_fields}
        return Profile(**fields).but(age=self.years(book))

    def years(self, book: RuleBook) -> int:
        """Return their age, or the suggested one if none is chosen."""
        return self.age or book.suggested.age

    def stage(self, book: RuleBook) -> str:
        """Return the key of their stage of life."""
        return stage_at(book, self.years(book))

    def highest_level(self, book: RuleBook) -> str:
        """Return the highest level of skill that their age allows."""
        return highest(book, book.stages[self.stage(book)])

    def stat(self, book: RuleBook, name: str) -> int:
        return self.stats.get(name, book.creation.least_stat)

    def ageing(self, book: RuleBook) -> int:
        """Return what their age adds to the physical stats."""
        adjustment = book.stages[self.stage(book)].stats
        ageless = any(book.traits[key].ageless for key in self.traits)
        return max(0, adjustment) if ageless else adjustment

    def stat_points(self, book: RuleBook) -> int:
        """Return the points that they have for stats, before age."""
        rules = book.creation
        return rules.rolled_from + math.ceil(self.rolled / 2) if self.rolled else rules.flat_points

    def stats_left(self, book: RuleBook) -> int:
        spent = sum(self.stat(book, name) for name in STATS)
        return self.stat_points(book) + self.ageing(book) - spent

    def ability_points(self, book: RuleBook) -> int:
        return sum(max(0, book.traits[key].cost) for key in self.traits)

    def disability_points(self, book: RuleBook) -> int:
        return sum(max(0, -book.traits[key].cost) for key in self.traits)

    def balance(self, book: RuleBook) -> int:
        """Return the skill points that their traits give, or take if it is negative."""
        slight = [book.traits[key].hinders for key in self.traits if not book.traits[key].cost]
        unpaired = max(0, slight.count(False) - slight.count(True) - book.creation.free_knacks)
        owed = max(0, self.ability_points(book) + unpaired - book.creation.unbalanced)
        return self.disability_points(book) - owed

    def skill_points(self, book: RuleBook) -> int:
        """Return all the points that they have for skills: from age, traits and sold skills."""
        sold = sum(book.skills[key].sells_for for key in self.sold)
        return budget(book, book.stages[self.stage(book)]) + self.balance(book) + sold

    def foreign(self, book: RuleBook) -> list[str]:
        """Return the subskills bought from other styles. Until there is a style, none is."""
        chosen = self.subskills if self.style else ()
        return [key for key in chosen if prerequisites.is_foreign(book, self.style, key)]

    def skills_left(self, book: RuleBook) -> int:
        rules = book.creation
        spent = sum(rules.costs[level] for level in self.skills.values())
        return self.skill_points(book) - spent - len(self.foreign(book)) * rules.cross_style

    def experience(self, book: RuleBook) -> int:
        """Return the experience that their unspent skill points become."""
        return max(0, self.skills_left(book)) * book.creation.credit

    def pay(self, book: RuleBook) -> int:
        """Return the money that they start with, before buying."""
        return book.occupations[self.occupation].pay if self.occupation else book.money.start

    def cash(self, book: RuleBook) -> int:
        """Return the money that is left after buying."""
        return self.pay(book) - sum(book.cards[kind].price for kind in self.buys)

    def gear(self, book: RuleBook) -> Gear:
        gear = Gear()
        for thing in map(Thing, self.buys):
            gear = gear.wearing(thing) if thing.kind in book.armour else gear.packing(thing)
        return gear

    def sheet(self, book: RuleBook) -> Sheet:
        sheet = Sheet(
            stats=Stats(**{name: self.stat(book, name) for name in STATS}),
            skills={key: book.levels[level].bonus for key, level in self.skills.items()},
            style=self.style,
            techniques=(),
            traits=self.traits,
            critical=self.critical,
            focus=self.focus,
            sold=self.sold,
            tongue=self.tongue,
        )
        known = {*self.subskills, *_unasked(book, sheet)}
        return sheet.but(techniques=tuple(key for key in book.techniques if key in known))


def _require_one_skill(book: RuleBook, key: str) -> None:
    require_skill(book, key, "skills", key)
    name, _, specialty = key.partition(MARK)
    skill, same = book.skills[name], book.skills.get(specialty)
    if skill.needs_specialty and not specialty:
        raise Problem(f"{name} is learnt one specialty at a time", "skills", key)
    if same and same.specialty_of == name:
        raise Problem(f"write that as '{specialty}'", "skills", key)


def _unasked(book: RuleBook, sheet: Sheet) -> list[str]:
    """Return a style's basics, or the whole of it for someone who has room for the whole."""
    if not (sheet.style and sheet.trained(MARTIAL_ARTS)):
        return []
    whole = prerequisites.of_style(book, sheet.style)
    has_room = prerequisites.free_places(book, sheet) >= len(whole)
    return whole if has_room else list(book.styles[sheet.style].basics)


def stage_at(book: RuleBook, age: int) -> str:
    """Return the stage of life for an age. Those too young for any are in the first."""
    stages = sorted(book.stages, key=lambda key: book.stages[key].from_age)
    return ([key for key in stages if book.stages[key].from_age <= age] or stages[:1])[-1]


def ages(book: RuleBook, stage: str) -> range:
    """Return the ages that a stage of life covers."""
    start = book.stages[stage].from_age
    later = (one.from_age for one in book.stages.values() if one.from_age > start)
    return range(start, min(later, default=book.creation.oldest + 1))


def playable_ages(book: RuleBook) -> list[range]:
    return [ages(book, key) for key, stage in book.stages.items() if stage.playable]


def budget(book: RuleBook, stage: Stage) -> int:
    """Return the skill points that a stage of life gives."""
    return sum(book.creation.costs[level] * count for level, count in stage.skills.items())


def highest(book: RuleBook, stage: Stage) -> str:
    """Return the highest level of skill that a stage of life allows."""
    return max(stage.skills, key=book.ladder.index)


def on_sale(book: RuleBook) -> list[str]:
    """Return the kinds of thing that a new Angel may buy. Nobody starts with a weapon."""
    priced = (key for key, card in book.cards.items() if card.price and not card.retired)
    return [key for key in priced if key not in book.weapons]
