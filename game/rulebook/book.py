"""The rule book: every number, table and technique, checked as a whole."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ValidationError, model_validator

from game import documents
from game.names import to_key
from game.rulebook import figures, moves
from game.rulebook.phrases import Narration
from game.schema import Key, Problem, Schema, Where, require

DATA = Path(__file__).parent / "data"

# What the engine knows by name, as the book's own text does.
MARTIAL_ARTS = "martial-arts"
DODGE = "dodge"
WRESTLING = "wrestling"
COMBAT_AWARENESS = "combat-awareness"
STUNNED = "stunned"
STAGGERED = "staggered"
PRONE = "prone"
UNCONSCIOUS = "unconscious"
AUTO = "auto"


class RuleBook(Schema):
    format: Literal[1]
    dice: figures.Rolls
    levels: dict[Key, figures.Level]
    skills: dict[Key, figures.Skill]
    body: figures.Body
    melee: figures.Melee
    ground: figures.Ground
    shock: figures.Shock
    luck: figures.Luck
    healing: figures.Healing
    timing: figures.Timing
    styles: dict[Key, moves.Style]
    techniques: dict[Key, moves.Technique]
    conditions: dict[Key, moves.Condition]
    holds: dict[Key, moves.Hold]
    tactics: dict[Key, moves.Tactics]
    narration: Narration

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        known: Mapping[str, Any] = {
            "skill": self.skills,
            "style": self.styles,
            "level": self.levels,
            "technique": self.techniques,
            "attack": [key for key, technique in self.techniques.items() if technique.attacks],
            "condition": self.conditions,
            "hold": self.holds,
            "tactics": self.tactics,
            "state": [*self.conditions, *self.holds, PRONE],
            "kind": {technique.kind for technique in self.techniques.values()},
        }
        for kind, words, where in self._references():
            for word in filter(None, words):
                require(word, known[kind], kind, *where)
        if not any(level.bonus == 0 for level in self.levels.values()):
            raise Problem("one level must have a bonus of 0, for the untrained", "levels")
        for key, technique in self.techniques.items():
            told = technique.phrases
            if technique.attacks and not (told.start and told.hit and told.miss):
                raise Problem("an attack needs start, hit and miss phrases", "techniques", key)
        return self

    def _references(self) -> Iterator[tuple[str, Any, Where]]:
        yield "skill", (MARTIAL_ARTS, DODGE, WRESTLING, COMBAT_AWARENESS), ("skills",)
        yield "condition", (STUNNED, STAGGERED), ("conditions",)
        yield "tactics", (AUTO,), ("tactics",)
        yield "attack", self.melee.plain, ("melee", "plain")
        yield "kind", (*self.ground.blows, *self.ground.downed_kinds), ("ground",)
        for key, style in self.styles.items():
            yield "kind", style.damage, ("styles", key)
        for key, tactics in self.tactics.items():
            yield "state", tactics.worth, ("tactics", key)
        for key, hold in self.holds.items():
            yield "skill", hold.escape_skills, ("holds", key)
            yield "kind", hold.allows, ("holds", key)
        for key, condition in self.conditions.items():
            yield "condition", (condition.twice, condition.then), ("conditions", key)
            yield "kind", condition.opening.kinds if condition.opening else (), ("conditions", key)
        for key, move in self.techniques.items():
            where = ("techniques", key)
            effects = (*(move.on_hit or ()), *move.on_miss, *move.on_use, *(move.on_block or ()))
            yield "style", move.styles, where
            yield "technique", (*move.needs, move.comes_with), where
            yield "level", (move.level,), where
            yield "skill", move.uses, where
            yield "state", (*move.skill_against, *(move.after_foe_unless or ())), where
            yield "kind", move.softens, where
            yield "condition", [e.apply for e in effects if isinstance(e, moves.Apply)], where
            yield "hold", [e.hold for e in effects if isinstance(e, moves.Seize)], where
            yield "hold", (move.needs_hold,), where

    def changed(self, changes: Mapping[str, Any]) -> "RuleBook":
        """A new book with values replaced, under keys such as `techniques.spin-kick.skill`."""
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
            section[last] = value
        try:
            return RuleBook.model_validate(data) if changes else self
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
    """The rule book as it comes with the game."""
    files = [documents.read(path) for path in sorted(DATA.glob("*.yaml"))]
    try:
        return RuleBook.model_validate({k: v for file in files for k, v in file.data.items()})
    except ValidationError as error:
        section = documents.as_problem(error).where[0]
        with next((file for file in files if section in file.data), files[0]).blame():
            raise
