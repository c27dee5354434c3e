"""What all our schemas share: hyphenated keys, any letter case, and errors that help."""

from collections.abc import Collection
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from game.text.matching import nearest, to_key

type Where = tuple[str | int, ...]


class Problem(ValueError):
    """A fault in some data, and the keys that lead to it."""

    def __init__(self, cause: str, *where: str | int) -> None:
        super().__init__(cause)
        self.where = where


def require(word: str, known: Collection[str], kind: str, *where: str | int) -> None:
    """Raise a Problem that names the nearest valid word, unless `word` is among `known`."""
    if word not in known:
        raise Problem(unknown(word, known, kind), *where)


def unknown(word: str, known: Collection[str], kind: str) -> str:
    """Return the message for an unknown word, with the nearest valid one or else all of them."""
    if close := nearest(word, known):
        return f"unknown {kind} '{word}'; did you mean '{close[0]}'?"
    return f"unknown {kind} '{word}'; choose from {', '.join(known) or 'none'}"


def keyed(value: Any) -> Any:
    """Return a word, or a mapping with its keys, as the rule book spells them."""
    if isinstance(value, str):
        return to_key(value)
    if not isinstance(value, dict):
        return value
    result = {}
    for name, item in value.items():
        if (key := keyed(name)) in result:
            raise Problem(f"'{name}' is given twice", str(name))
        result[key] = item
    return result


Keyed = BeforeValidator(keyed)
Key = Annotated[str, Keyed]


class Schema(BaseModel):
    """Checked, immutable data."""

    model_config = ConfigDict(
        frozen=True,
        alias_generator=to_key,
        serialize_by_alias=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: object) -> object:
        if isinstance(data, dict) and not data.keys() <= (known := _keys_of(cls)).keys():
            data = keyed(data)
            for name in data:
                require(str(name), known, "key", str(name))
        return data

    def as_written(self, *without: str) -> dict[str, Any]:
        """Return it as a file would have it, which leaves out the defaults."""
        return self.model_dump(mode="json", exclude_defaults=True, exclude=set(without))


@cache
def _keys_of(schema: type[Schema]) -> dict[str, None]:
    return dict.fromkeys(map(to_key, schema.model_fields))
