"""What `set` can change. It is read from the schemas, so a key added to one can be set at once."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from game.character.gear import WrittenGear
from game.documents.schema import Schema
from game.rulebook import RuleBook
from game.rulebook.cross_checks import states
from game.rulebook.sections.tactics import Habit
from game.text.matching import spoken
from world.areas.block_schema import NOBODY
from world.areas.case_steps import OPTIONAL_KEYS
from world.areas.gangs import gangs
from world.building.edits import props
from world.building.edits.targets import Subject
from world.building.edits.workspace import PERSON, Path, Workspace

# These have commands of their own.
EXCLUDED = {
    "area": {"format", "rooms", "people", "blocks", "incidents", "complications", "case"},
    "room": {"exits", "doors", "things", "occupants", "triggers", "obstacles", "details"},
    "npc": {PERSON, "triggers", "habits"},
    "incident": {"approaches", "beat", "last-resort"},
    "complication": {"beat"},
    "beat": {"tasks", "last-resort"},
    "case": {"steps", "questions", "leads"},
    "question": {"options"},
    "lead": {"source", "tasks", "last-resort", "facts"},
}
# Lists of these have commas within their items.
SENTENCES = {"held", "invaded", "free", "kept", "safe", "uneasy", "lawless", "doing"}
# Groups whose keys need no heading: `strength`, and not `stats strength`.
PLAIN_GROUPS = {"stats", "policies"}

GEAR = tuple(WrittenGear.model_fields)


@dataclass(frozen=True, slots=True)
class Setting:
    """One value that `set` can change, with its JSON Schema, less any null that it allows."""

    name: str
    path: Path
    json_schema: Mapping[str, Any]
    meaning: str
    may_be_none: bool
    value: Any = None

    @property
    def kind(self) -> str:
        return str(self.json_schema.get("type", "string"))

    @property
    def separator(self) -> str:
        """What goes between the items, if it is a list."""
        return " / " if self.path[-1] in SENTENCES else ", "

    def choices(self, book: RuleBook) -> list[str]:
        """Return the words that it, its items or its keys may be, if there are only so many."""
        of_the_book: Mapping[str, Collection[str]] = {
            **dict.fromkeys(("kind", "rack", "sells", "carries", "gives"), book.cards),
            **dict.fromkeys(("lock", "ways"), book.difficulties),
            "wields": book.weapons,
            "wears": book.armour,
            "tactics": book.tactics,
            "style": book.styles,
            "skills": book.skills,
            "traits": book.traits,
            "cues": book.foci,
            "calls-on": book.aspects,
            "only-for": [*book.occupations, *book.traits],
            "gang": gangs().gangs,
            "holder": (*gangs().gangs, NOBODY),
            "apply": book.building.ailments,
            "props": props.kinds(book),
            "objective": book.objectives,
            "foe-is": states(book),
            "foe-used": sorted({one.kind for one in book.techniques.values() if one.attacks}),
        }
        listed = self.json_schema.get("items", self.json_schema).get("enum")
        return list(listed or of_the_book.get(str(self.path[-1]), ()))


def settings_of(workspace: Workspace, subject: Subject) -> dict[str, Setting]:
    """Return a subject's settings by name, each with its whole path and its present value."""
    layers = [] if subject.kind == "detail" else [(subject.path, subject.model)]
    if subject.kind == "npc":
        layers.insert(0, ((*subject.path, PERSON), workspace.area.everyone[subject.model.person]))
    found: dict[str, Setting] = {}
    for at, model in layers:
        apart = _excluded(subject)
        values = model.model_dump(mode="json", exclude={key.replace("-", "_") for key in apart})
        for one in (one for one in _of_schema(model.__class__) if one.path[0] not in apart):
            # A group that is left out has no settings, since none of them could be given alone.
            if one.path[1:] and values[one.path[0]] is None:
                continue
            value = values[one.path[0]][one.path[1]] if one.path[1:] else values[one.path[0]]
            # An NPC's own parting stands in for their person's, if they have one.
            if value or one.name not in found:
                found[one.name] = replace(one, path=(*at, *one.path), value=value)
    return found


def of_habits() -> list[Setting]:
    """Return the settings of a habit, but for its order."""
    return [one for one in _of_schema(Habit) if one.name not in ("do", "announce")]


def _excluded(subject: Subject) -> set[str]:
    """A step's kind, or a habit's, is settled when it is made, and with that its keys."""
    if subject.kind == "step":
        return {
            "do",
            "last-resort",
            *(key for key in OPTIONAL_KEYS if not getattr(subject.model, key)),
        }
    if subject.kind == "block":
        return set() if subject.model.opens else {"opens"}
    if subject.kind == "habit":
        return {"announce" if subject.model.do else "do"}
    return EXCLUDED.get(subject.kind, set())


@cache
def _of_schema(schema: type[Schema]) -> list[Setting]:
    whole = schema.model_json_schema()
    return list(_within(whole, whole.get("$defs", {})))


def _within(
    schema: Mapping[str, Any], known: Mapping[str, Any], group: str = ""
) -> Iterator[Setting]:
    """Yield a Setting for each property of a JSON Schema, and of the groups in it."""
    for key, field in schema["properties"].items():
        forms = field.get("anyOf", [field])
        inner = _resolved(forms[0], known)
        if "properties" in inner:
            yield from () if group else _within(inner, known, key)
            continue
        if "items" in inner:
            inner = {**inner, "items": _resolved(inner["items"], known)}
        name = spoken(key if group in ("", *PLAIN_GROUPS) else f"{group} {key}")
        path = (group, key) if group else (key,)
        yield Setting(name, path, inner, field.get("description", ""), {"type": "null"} in forms)


def _resolved(schema: Mapping[str, Any], known: Mapping[str, Any]) -> Mapping[str, Any]:
    return known[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
