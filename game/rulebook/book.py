"""The rule book: every number, table and technique, checked as a whole."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ValidationError, model_validator

from game import documents
from game.names import to_key
from game.rulebook import figures, lives, moves, references, situations, states
from game.rulebook.cards import Armour, Card, Item, Kit, Weapon
from game.rulebook.fields import Bonus
from game.rulebook.phrases import Narration
from game.rulebook.skills import Aspect, Skill, family
from game.rulebook.tactics import Tactics
from game.schema import Key, Problem, Schema, keyed, require

DATA = Path(__file__).parent / "data"

# Rules that work unasked, and that fights begun under the first format were fought without.
_NOT_IN_FORMAT_1 = {"study": False, "waking": False}


class RuleBook(Schema):
    format: Literal[4]
    options: figures.Options
    dice: figures.Rolls
    levels: dict[Key, figures.Level]
    skills: dict[Key, Skill]
    aspects: dict[Key, Aspect]
    difficulties: dict[Key, Bonus]
    training: figures.Training
    creation: lives.Creation
    suggested: lives.Suggested
    stages: dict[Key, lives.Stage]
    occupations: dict[Key, lives.Occupation]
    growth: lives.Growth
    body: figures.Body
    melee: figures.Melee
    ground: figures.Ground
    arms: situations.Arms
    ranged: situations.Ranged
    surprise: situations.Surprise
    hindrance: situations.Hindrance
    counter: situations.Counter
    special: situations.Special
    chase: situations.Chase
    shock: figures.Shock
    injury: situations.Injury
    luck: figures.Luck
    healing: figures.Healing
    money: figures.Money
    timing: figures.Timing
    building: figures.Building
    styles: dict[Key, moves.Style]
    techniques: dict[Key, moves.Technique]
    aims: dict[Key, moves.Aim]
    conditions: dict[Key, states.Condition]
    holds: dict[Key, states.Hold]
    traits: dict[Key, states.Trait]
    foci: dict[Key, states.Focus]
    weapons: dict[Key, Weapon]
    armour: dict[Key, Armour]
    kits: dict[Key, Kit]
    items: dict[Key, Item]
    tactics: dict[Key, Tactics]
    narration: Narration

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        references.check(self)
        return self

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        return {**self.weapons, **self.armour, **self.kits, **self.items}

    @cached_property
    def plain_blows(self) -> Sequence[tuple[str, str]]:
        """Each plain blow of hands or feet, with each skill that it may be rolled on."""
        return [(key, skill) for key in self.melee.plain for skill in self.techniques[key].uses]

    @cached_property
    def softened(self) -> frozenset[str]:
        """The kinds of attack that any technique softens."""
        return frozenset(kind for one in self.techniques.values() for kind in one.softens)

    @cached_property
    def ladder(self) -> tuple[str, ...]:
        """The levels, lowest first."""
        return tuple(sorted(self.levels, key=lambda key: self.levels[key].bonus))

    @cached_property
    def top_bonus(self) -> int:
        return self.levels[self.ladder[-1]].bonus

    def skill(self, key: str) -> Skill:
        """Of a skill, or of any specialty of it."""
        return self.skills[family(key)]

    def foci_of(self, trait: str) -> list[str]:
        return [key for key, one in self.foci.items() if one.kind == self.traits[trait].focus]

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """For each bonus up to the highest level's, how far up the ladder it reaches."""
        starts = [self.levels[key].bonus for key in self.ladder]
        return tuple(sum(start <= n for start in starts) - 1 for n in range(starts[-1] + 1))

    def changed(self, changes: Mapping[str, Any]) -> "RuleBook":
        """A new book with values replaced, under keys such as `techniques.spin-kick.skill`."""
        if not changes:
            return self
        data = self.model_dump(mode="json")
        for dotted, value in changes.items():
            *path, last = (to_key(step) for step in dotted.split("."))
            section = data
            for step in path:
                require(step, section, "rule", dotted)
                if not isinstance(section := section[step], dict):
                    raise Problem(f"'{step}' is a value, with no rules under it", dotted)
            if not isinstance(value, dict):
                require(last, section, "rule", dotted)
            # A whole section need only give the entries that it changes.
            whole = not path and isinstance(value, dict) and isinstance(section.get(last), dict)
            section[last] = section[last] | keyed(value) if whole else value
        try:
            return RuleBook.model_validate(data)
        except ValidationError as error:
            problem = documents.as_problem(error)
            faulty = ".".join(map(str, problem.where))
            near = (key for key in changes if f"{to_key(key)}.".startswith(f"{faulty}."))
            raise Problem(str(problem), next(near, faulty)) from error

    def changes_from(self, other: "RuleBook") -> dict[str, Any]:
        """The sections that differ, in the form that `other.changed` takes."""
        mine, theirs = self.model_dump(mode="json"), other.model_dump(mode="json")
        return {key: section for key, section in mine.items() if section != theirs[key]}

    def figures(self) -> Iterator[tuple[str, Any, str]]:
        """Each explained value, as its dotted key, the value and its meaning."""
        return _figures("", self)


def _figures(prefix: str, section: Any) -> Iterator[tuple[str, Any, str]]:
    if isinstance(section, dict):
        for key, entry in section.items():
            yield from _figures(f"{prefix}{key}.", entry)
    elif isinstance(section, BaseModel):
        for name, field in type(section).model_fields.items():
            key, value = prefix + to_key(name), getattr(section, name)
            if field.description:
                yield key, value, field.description
            else:
                yield from _figures(f"{key}.", value)


@cache
def shipped() -> RuleBook:
    """The rule book as it comes with the game. A section may be spread over several files."""
    files = [documents.read(path) for path in sorted(DATA.rglob("*.yaml"))]
    try:
        return RuleBook.model_validate(_merged(*(file.data for file in files)))
    except ValidationError as error:
        where = tuple(map(str, documents.as_problem(error).where[:2]))
        at_fault = max(files, key=lambda file: (where in file.lines, where[:1] in file.lines))
        with at_fault.blame():
            raise


def stored(data: Mapping[str, Any]) -> RuleBook:
    """A book as any release kept it. What an older one lacks comes from the shipped one."""
    if data["format"] < shipped().format:
        options = _NOT_IN_FORMAT_1 if data["format"] == 1 else {}
        upgrade = {"format": shipped().format, "options": options}
        data = _merged(shipped().model_dump(mode="json"), data, upgrade)
    return RuleBook.model_validate(data)


def _merged(*books: Mapping[str, Any]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for book in books:
        for key, section in book.items():
            merged[key] = merged.get(key, {}) | section if isinstance(section, dict) else section
    return merged
