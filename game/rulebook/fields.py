"""The kinds of value that the rule book is made of."""

import unicodedata
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from game.documents.schema import Keyed
from game.text.english import check_phrase
from game.text.matching import NOT_IN_A_LINE

LONGEST_LABEL = 60
# Meanings that several kinds of entry share.
ABOUT = "What help says of it."
RETIRED = "Nobody can come by it any more. Whoever has it keeps it."


def _usable_title(title: str) -> str:
    if title and not any(map(str.isalnum, title)):
        raise ValueError("a name needs a letter or a digit in it")
    if set(title) & set("|`") or set(map(unicodedata.category, title)) & NOT_IN_A_LINE:
        raise ValueError("a name is one plain line, with no backtick or colour")
    return title


def _fit_for_a_list(label: str) -> str:
    if "," in label:
        raise ValueError("this name goes into lists, so it can have no comma")
    return label


type StatName = Literal["strength", "coordination", "health", "intellect"]

Stat = Annotated[StatName, Keyed]
Bonus = Annotated[int, Field(ge=-20, le=20, strict=True)]
Count = Annotated[int, Field(ge=0, le=100, strict=True)]
Share = Annotated[float, Field(ge=0, le=1)]
Seconds = Annotated[int, Field(ge=1, le=3600, strict=True)]
Title = Annotated[str, Field(max_length=LONGEST_LABEL), AfterValidator(_usable_title)]
Label = Annotated[Title, AfterValidator(_fit_for_a_list)]
Phrase = Annotated[str, AfterValidator(check_phrase), Field(json_schema_extra={"format": "phrase"})]
Phrases = tuple[Phrase, ...]
SomePhrases = Annotated[Phrases, Field(min_length=1)]

# Each row holds from its key up to the next; the first also holds for anything lower.
type Steps[T] = Annotated[dict[int, T], Field(min_length=1)]


class Band(StrEnum):
    """The five ranges, nearest first."""

    POINT_BLANK = "point-blank"
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"
    VERY_LONG = "very-long"


class Cover(StrEnum):
    NONE = "none"
    PARTIAL = "partial"
    FULL = "full"


BANDS = tuple(Band)


def documented(meaning: str, default: Any = ...) -> Any:
    """A field, with the line that help shows for it."""
    return Field(default, description=meaning)


def step[T](steps: Mapping[int, T], value: int) -> T:
    """Return the row of a table of Steps that holds for a value."""
    reached = [start for start in steps if start <= value]
    return steps[max(reached) if reached else min(steps)]
