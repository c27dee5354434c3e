"""The scenario file: a fight written down. docs/scenarios.md is its manual."""

import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.names import NOT_IN_A_LINE, fold, spoken, titled
from game.prose import Pronouns
from game.rulebook import RuleBook
from game.rulebook.book import AUTO
from game.ruleset import Entrant
from game.rulesets import DEFAULT
from game.schema import Key, Keyed, Problem, Schema, keyed
from game.sheet import Vitals, WrittenSheet

MAX_FIGHTERS = 100
MAX_ROUNDS = 2000
MAX_NAME = 60
MAX_ORDER = 500

POINT_BLANK = "point-blank"
NOT_IN_THE_GAME = {"wields": "weapons", "wears": "armour", "traits": "traits"}


def _usable_name(name: str) -> str:
    if not fold(name) or "," in name or set(map(unicodedata.category, name)) & NOT_IN_A_LINE:
        raise ValueError("a name is one line of text, with no commas")
    return name.strip()


def _within_reach(distance: str) -> str:
    if distance != POINT_BLANK:
        raise ValueError("this game has no ranges; write 'point blank', or leave it out")
    return distance


Whole = Annotated[int, Field(strict=True)]
Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_usable_name)]
Totals = Annotated[
    tuple[Whole, ...], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]
Pattern = Annotated[dict[str, Any], Field(min_length=1)]


class WrittenFighter(WrittenSheet):
    name: Name
    side: Annotated[Name, AfterValidator(fold)]
    hp: Whole | None = None
    luck: Whole | None = None
    conditions: tuple[Key, ...] = ()
    pronouns: Annotated[Pronouns, Keyed] = "they"
    tactics: Key | None = None

    @model_validator(mode="before")
    @classmethod
    def _empty_handed(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        data = keyed(data)
        for key, things in NOT_IN_THE_GAME.items():
            if data.pop(key, None):
                raise Problem(f"{key}: this game has no {things}; leave it out", key)
        return data

    def entrant(self, book: RuleBook) -> Entrant:
        sheet = self.sheet(book)
        fresh = Vitals.fresh(book, sheet)
        vitals = Vitals(
            fresh.hp if self.hp is None else self.hp, fresh.luck if self.luck is None else self.luck
        )
        tactics = self.tactics or AUTO
        return Entrant(self.name, self.side, sheet, vitals, self.pronouns, tactics, self.conditions)


class WrittenRound(Schema):
    """Who leaves, then who joins, then the round itself unless `orders` is left out."""

    leaves: tuple[Name, ...] = ()
    joins: Annotated[tuple[WrittenFighter, ...], Field(max_length=MAX_FIGHTERS)] = ()
    orders: dict[Name, Annotated[str, Field(max_length=MAX_ORDER)]] | None = None
    rolls: dict[Name, Annotated[dict[str, Totals], Keyed]] = Field(default_factory=dict)


class Scenario(Schema):
    ruleset: Key = DEFAULT
    seed: Whole = 0
    rules: dict[str, Any] = Field(default_factory=dict)
    range: Annotated[Key, AfterValidator(_within_reach)] = POINT_BLANK
    fighters: Annotated[tuple[WrittenFighter, ...], Field(min_length=2, max_length=MAX_FIGHTERS)]
    rounds: Annotated[tuple[WrittenRound, ...], Field(max_length=MAX_ROUNDS)]
    expect: tuple[Pattern, ...] = ()
    never: tuple[Pattern, ...] = ()


def written(entrant: Entrant) -> dict[str, Any]:
    """An entrant as a scenario gives one."""
    sheet = entrant.sheet
    return {
        "name": entrant.name,
        "side": entrant.side,
        "pronouns": entrant.pronouns,
        "stats": sheet.stats.model_dump(),
        "skills": {spoken(skill): bonus for skill, bonus in sheet.skills.items()},
        "style": sheet.style,
        "techniques": [titled(key) for key in sheet.techniques],
        "hp": entrant.vitals.hp,
        "luck": entrant.vitals.luck,
        "conditions": list(entrant.conditions),
        "tactics": entrant.tactics,
    }
