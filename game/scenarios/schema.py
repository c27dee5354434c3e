"""The scenario file: a fight written down. docs/developers/scenarios.md is its manual."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from game.character.gear import Thing, WrittenGear, WrittenThings, known_things, written_things
from game.character.policies import NONE, Policies
from game.character.sheet import Vitals, WrittenSheet
from game.combat.arena import Arena, FightObstacle
from game.combat.protocol import Entrant, Role
from game.combat.registry import DEFAULT
from game.documents.schema import Key, Keyed, Schema
from game.rulebook import RuleBook, shipped
from game.rulebook.builtin_keys import AUTO, BLEEDING, CRITICAL_DAMAGE, DYING
from game.rulebook.fields import Band
from game.rulebook.sections.tactics import Habits
from game.text.english import Pronouns
from game.text.matching import NOT_IN_A_LINE, fold, spoken, titled

MAX_FIGHTERS = 100
MAX_ROUNDS = 2000
MAX_NAME = 60
MAX_ORDER = 500
MAX_WEEKS = 1000

# Exports up to this format do not say which they are in. They have these keys, and so have their
# fighters.
_LAST_UNMARKED = 4
_EXPORTED = {"ruleset", "seed", "rules", "room", "fighters", "rounds"}
_SPELT_OUT = {"pronouns", "skills", "style", "techniques", "hp", "luck", "conditions", "tactics"}


def _usable_name(name: str) -> str:
    if not fold(name) or "," in name or set(map(unicodedata.category, name)) & NOT_IN_A_LINE:
        raise ValueError("a name is one line of text, with no commas")
    return name.strip()


Whole = Annotated[int, Field(strict=True)]
Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_usable_name)]
Totals = Annotated[
    tuple[Whole, ...], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]
Pattern = Annotated[dict[str, Any], Field(min_length=1), Keyed]


class WrittenFighter(WrittenSheet, WrittenGear):
    name: Name
    side: Annotated[Name, AfterValidator(fold)]
    hp: Whole | None = None
    luck: Whole | None = None
    conditions: tuple[Key, ...] = ()
    pronouns: Annotated[Pronouns, Keyed] = "they"
    tactics: Key | None = None
    policies: Policies = NONE
    role: Annotated[Role, Keyed] | None = None
    npc: bool = False
    habits: Habits = ()
    wounds: Annotated[Whole, Field(ge=0)] = 0
    treated: bool = False
    studied: dict[Name, Key] = Field(default_factory=dict)

    def entrant(self, book: RuleBook) -> Entrant:
        """Return the fighter as an Entrant. Raise a Problem for what `book` does not know."""
        sheet = self.sheet(book)
        fresh = Vitals.fresh(book, sheet)
        vitals = Vitals(
            fresh.hp if self.hp is None else self.hp,
            fresh.luck if self.luck is None else self.luck,
            wounds=self.wounds,
            treated=self.treated,
            studied=tuple(self.studied.items()),
        )
        return Entrant(
            self.name,
            self.side,
            sheet,
            vitals,
            self.pronouns,
            self.tactics or AUTO,
            self.conditions,
            self.gear(book),
            self.policies,
            self.role,
            self.npc,
            self.habits,
        )


class WrittenRoom(Arena):
    things: WrittenThings = ()

    def arena(self) -> Arena:
        return Arena.model_validate(self.model_dump(exclude={"things"}))

    def floor(self, book: RuleBook) -> tuple[Thing, ...]:
        """Return the things that lie in the room."""
        return known_things(self.things, book.cards, "thing", "things")


class WrittenRound(Schema):
    """The changes come first, in the order of these keys. Then the round, if it has `orders`."""

    leaves: tuple[Name, ...] = ()
    room: WrittenRoom | None = None
    joins: Annotated[tuple[WrittenFighter, ...], Field(max_length=MAX_FIGHTERS)] = ()
    policies: dict[Name, Policies] = Field(default_factory=dict)
    tactics: dict[Name, Key] = Field(default_factory=dict)
    healed: tuple[Name, ...] = ()
    luck: dict[Name, Annotated[Whole, Field(ge=0)]] = Field(default_factory=dict)
    obstacles: dict[Name, Annotated[tuple[FightObstacle, ...], Field(max_length=100)]] = Field(
        default_factory=dict
    )
    weeks: Annotated[Whole, Field(ge=0, le=MAX_WEEKS)] = 0
    orders: dict[Name, Annotated[str, Field(max_length=MAX_ORDER)]] | None = None
    rolls: dict[Name, Annotated[dict[str, Totals], Keyed]] = Field(default_factory=dict)


Rounds = Annotated[tuple[WrittenRound, ...], Field(max_length=MAX_ROUNDS)]


class Lineup(Schema):
    """A scenario as the simulator reads it, which has no need of rounds."""

    format: Whole = Field(default_factory=lambda: shipped().format)
    ruleset: Key = DEFAULT
    seed: Whole = 0
    house_rules: bool = False
    rules: dict[str, Any] = Field(default_factory=dict)
    range: Annotated[Band, Keyed] | None = None
    room: WrittenRoom = WrittenRoom()
    fighters: Annotated[tuple[WrittenFighter, ...], Field(min_length=2, max_length=MAX_FIGHTERS)]
    rounds: Rounds = ()
    expect: tuple[Pattern, ...] = ()
    never: tuple[Pattern, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _dated(cls, data: Any) -> Any:
        return {"format": _LAST_UNMARKED, **data} if _is_an_unmarked_export(data) else data

    @field_validator("format")
    @classmethod
    def _is_known(cls, format: int) -> int:
        if not 1 <= format <= shipped().format:
            raise ValueError(
                f"should be from 1 to {shipped().format}; a higher one is from a later release"
            )
        return format

    def arena(self) -> Arena:
        between = {"range": self.range} if self.range else {}
        return Arena.model_validate(self.room.arena().model_dump() | between)


class Scenario(Lineup):
    rounds: Rounds


def _is_an_unmarked_export(data: Any) -> bool:
    """Return whether the game exported this, before exports gave their format.

    The game spells out keys that anyone writing by hand leaves to their defaults.
    """
    if not (isinstance(data, dict) and data.keys() - {"expect", "never"} == _EXPORTED):
        return False
    fighters = data["fighters"] if isinstance(data["fighters"], list) else [None]
    return all(isinstance(one, dict) and one.keys() >= _SPELT_OUT for one in fighters)


def written(entrant: Entrant) -> dict[str, Any]:
    """Return an entrant as a scenario gives one."""
    sheet, vitals, gear = entrant.sheet, entrant.vitals, entrant.gear
    wounded = [BLEEDING] * vitals.bleeding + [DYING] * vitals.dying
    if_any = {
        "traits": list(map(spoken, sheet.traits)),
        "focus": sheet.focus,
        "wields": written_things(gear.hands),
        "wears": written_things(gear.worn),
        "carries": written_things(gear.pack),
        "policies": written_policies(entrant.policies),
        "role": entrant.role,
        "npc": entrant.npc,
        "habits": [one.as_written() for one in entrant.habits],
        "wounds": vitals.wounds,
        "treated": vitals.treated,
        "studied": dict(vitals.studied),
    }
    critical = {"critical": list(map(titled, sheet.critical))}
    return {
        "name": entrant.name,
        "side": entrant.side,
        "pronouns": entrant.pronouns,
        "stats": sheet.stats.model_dump(),
        "skills": {spoken(skill): bonus for skill, bonus in sheet.skills.items()},
        "style": sheet.style,
        "techniques": [titled(key) for key in sheet.techniques],
        **(critical if sheet.trained(CRITICAL_DAMAGE) else {}),
        "hp": vitals.hp,
        "luck": vitals.luck,
        "conditions": [*entrant.conditions, *wounded],
        "tactics": entrant.tactics,
        **{key: value for key, value in if_any.items() if value},
    }


def written_policies(chosen: Policies) -> dict[str, Any]:
    return chosen.as_written()


def written_room(arena: Arena, floor: Iterable[Thing]) -> dict[str, Any]:
    """Return an arena, and the things on its floor, as a scenario gives them."""
    things = written_things(floor)
    return arena.as_written() | ({"things": things} if things else {})
