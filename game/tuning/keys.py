"""Every value of a rule book under its dotted key, with the meaning and type from its schema.

So a key that is added to a schema can be browsed and set at once.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from game.rulebook import RuleBook
from game.text.english import choices
from game.text.matching import nearest, to_key
from game.text.refusal import Refusal

type JsonSchema = Mapping[str, Any]

MOST_GUESSES = 3


@dataclass(frozen=True)
class Rule:
    """A part of the book. Its `json_schema` is without the null that it `may_be_none`.

    Sections and entries are groups. Below them is a setting, which is what one change replaces
    whole: a number, a list or a table. Its rows are Rules too, and all have its key as `setting`.
    """

    key: str
    value: Any
    json_schema: JsonSchema
    meaning: str
    may_be_none: bool = False
    setting: str | None = None

    @property
    def is_group(self) -> bool:
        return self.setting is None

    @property
    def name(self) -> str:
        return self.key.rpartition(".")[2]

    @property
    def kind(self) -> str:
        return str(self.json_schema.get("type", "object"))

    @cached_property
    def parts(self) -> dict[str, "Rule"]:
        """Its keys or its rows, by name. The rows of a list are numbered from 1."""
        if isinstance(self.value, list):
            return {str(n): self.part(str(n), one) for n, one in enumerate(self.value, 1)}
        if isinstance(self.value, dict):
            return {name: self.part(name, one) for name, one in self.value.items()}
        return {}

    def part(self, name: str, value: Any = None) -> "Rule":
        """Return the Rule for one of its parts, or for a row that it could have."""
        field = self._field(name)
        forms = field.get("anyOf", [field])
        schema, key = resolved(forms[0]), f"{self.key}.{name}".lstrip(".")
        if "oneOf" in schema and value:
            schema = next(one for one in variants(schema) if one["required"][0] in value)
        rows = resolved(schema.get("additionalProperties", {}))
        is_group = self.is_group and not forms[1:] and "properties" in {**schema, **rows}
        about = value.get("about") if isinstance(value, dict) else None
        meaning = about or field.get("description") or schema.get("description") or self.meaning
        setting = None if is_group else self.setting or key
        return Rule(key, value, schema, meaning.partition("\n")[0], bool(forms[1:]), setting)

    def settings(self) -> Iterator["Rule"]:
        """Yield every setting under it, or itself if it is one."""
        if not self.is_group:
            yield self
        for part in self.parts.values() if self.is_group else ():
            yield from part.settings()

    @property
    def terse(self) -> Any:
        """Its value without whatever goes without saying, as the shipped files have it."""
        if isinstance(self.value, list):
            return [part.terse for part in self.parts.values()]
        if not isinstance(self.value, dict):
            return self.value
        return {
            name: part.terse
            for name, part in self.parts.items()
            if self._field(name).get("default", ...) != part.value
        }

    def _field(self, name: str) -> JsonSchema:
        schema = self.json_schema
        if "prefixItems" in schema:
            return dict(schema["prefixItems"][0])
        field: JsonSchema = schema.get("properties", {}).get(name) or schema.get(
            "items", schema.get("additionalProperties", {})
        )
        return field


@cache
def book_schema() -> JsonSchema:
    """Return the rule book's JSON Schema."""
    return RuleBook.model_json_schema()


def resolved(schema: JsonSchema) -> JsonSchema:
    """Return what a JSON Schema refers to, or itself if it is no reference."""
    return book_schema()["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def variants(schema: JsonSchema) -> list[JsonSchema]:
    """Return the kinds of effect, each of which is known by the first key that it requires."""
    return list(map(resolved, schema.get("oneOf", ())))


def whole(book: RuleBook) -> Rule:
    """Return the whole book as a Rule."""
    sections = {name: section for name, section in book.plain.items() if name != "format"}
    return Rule("", sections, book_schema(), "")


def lookup(book: RuleBook, key: str) -> Rule | None:
    """Return the Rule with this exact key, or None."""
    rule: Rule | None = whole(book)
    for step in key.split("."):
        rule = rule and rule.parts.get(step)
    return rule


def value_at(book: RuleBook, key: str) -> Any:
    """Return a key's value without its defaults, or None where there is no such key."""
    rule = lookup(book, key)
    return rule and rule.terse


def in_full(book: RuleBook, key: str) -> list[str]:
    """Return what `key` may be with its section put in front, or else itself."""
    sections, first = whole(book).parts, key.partition(".")[0]
    if first in sections:
        return [key]
    longer = [f"{name}.{key}" for name, one in sections.items() if first in one.parts]
    return [one for one in longer if lookup(book, one)] or longer or [key]


def find(book: RuleBook, typed: str, new_row: bool = False) -> Rule:
    """Return the Rule for a typed key, or refuse. The section is optional: `spin-kick.skill`."""
    rule = whole(book)
    steps = [to_key(step) for step in typed.strip(".").split(".")]
    if len(longer := in_full(book, ".".join(steps))) == 1:
        steps = longer[0].split(".")
    for depth, step in enumerate(steps, 1):
        is_table = not rule.is_group and "additionalProperties" in rule.json_schema
        if step in rule.parts:
            rule = rule.parts[step]
        elif new_row and is_table and step and depth == len(steps):
            rule = rule.part(step)
        else:
            raise _not_found(book, rule, steps[depth - 1 :])
    return rule


def search(book: RuleBook, typed: str) -> list[Rule]:
    """Return the settings with all the words in their key or their meaning, the former first."""
    words = to_key(typed).replace(".", "-").split("-")
    found = [
        rule
        for rule in whole(book).settings()
        if all(word in f"{rule.key} {rule.meaning}".lower() for word in words)
    ]
    return sorted(found, key=lambda rule: -sum(word in rule.key for word in words))


def _not_found(book: RuleBook, within: Rule, steps: list[str]) -> Refusal:
    key = ".".join(filter(None, (within.key, *steps)))
    if not within.parts:
        return Refusal(f"{within.key} has nothing under it. `rules show {within.key}` shows it.")
    guesses = [within.parts[name].key for name in nearest(steps[0], within.parts, MOST_GUESSES)]
    if not within.key:
        entries = [one for part in within.parts.values() for one in part.parts.values()]
        near = nearest(steps[0], (one.name for one in entries), MOST_GUESSES, likeness=0.75)
        guesses = [one.key for one in entries if one.name in near][:MOST_GUESSES] or guesses
    longer = [".".join((guess, *steps[1:])) for guess in guesses]
    guesses = [one for one in longer if lookup(book, one)] or guesses
    listing = f"`rules {within.key}`" if within.key else "`rules`"
    guess = f" Did you mean {choices(guesses)}?" * bool(guesses)
    return Refusal(f"There is no rule {key}.{guess} {listing} lists what there is.")
