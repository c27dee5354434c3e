"""Areas as YAML. The same area is always written as the same bytes."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.scalarstring import FoldedScalarString

from game import documents
from game.documents import DocumentError
from game.documents.schema import Problem
from game.rulebook import RuleBook
from world.areas import checks
from world.areas.compass import DIRECTIONS
from world.areas.schema import Area, Document

MOST_BYTES = 1_000_000
# Less than a file may be, so that whatever is built can be exported and imported again.
MOST_CONTENT = 700_000
WIDTH = 100
# A list or a mapping goes on one line, and text goes unfolded, up to this many characters.
SHORT = 70

_NUMBER = re.compile(r"(\d+)")
# The mappings whose keys are the builder's own, and so have no order.
_SORTED = {
    *("people", "incidents", "complications", "details", "writings", "obstacles"),
    *("talk", "skills", "focus", "ways", "props"),
}


@dataclass(frozen=True, slots=True)
class ReadResult:
    """What was found in an area file. With any `mistakes` there is no `area`.

    Each message names its line. `doubts` are about how the file is written, and so cannot be found
    again in the area.
    """

    area: Area | None
    mistakes: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def read(path: Path, book: RuleBook) -> ReadResult:
    """Read and check an area file. Nothing that is wrong with it is raised."""
    try:
        file = documents.read(path, MOST_BYTES, _as_yaml)
    except DocumentError as error:
        return ReadResult(None, tuple(map(str, (error, *error.others))))

    def located(problems: Iterable[Problem]) -> tuple[str, ...]:
        placed = ((file.line(one.where), one) for one in problems)
        lines = sorted((line, _of(one), file.explain(one, line)) for line, one in placed)
        return tuple(str(DocumentError(path, line, of + cause)) for line, of, cause in lines)

    try:
        area = Area.model_validate(file.data)
        check_size(area.document())
    except ValidationError as error:
        return ReadResult(None, located(documents.as_problems(error)))
    except Problem as problem:
        return ReadResult(None, located([problem]))
    if mistakes := located(checks.mistakes(book, area)):
        return ReadResult(None, mistakes)
    faults, doubts = located(checks.faults(book, area)), tuple(map(str, file.doubts))
    warnings = (Problem(f"{one} (a warning)", *one.where) for one in checks.warnings(book, area))
    return ReadResult(area, (), faults, doubts, located(warnings))


def check_size(document: Document) -> None:
    """Raise a Problem if a document is too large to be exported and imported again.

    As JSON, it has at least as many of the marks by which a file's values are counted.
    """
    content = json.dumps(document, ensure_ascii=False, default=str)
    for size, limit, unit in (
        (len(content.encode()), MOST_CONTENT, "bytes"),
        (
            sum(map(content.count, documents.SEPARATORS)),
            documents.MAX_VALUES,
            "marks of punctuation",
        ),
    ):
        if size > limit:
            raise Problem(f"the area would hold {size:,} {unit}, and the limit is {limit:,}")


def to_yaml(area: Area) -> str:
    """Return an area as YAML, with its rooms in the order in which they are walked to."""
    document = area.document()
    document["rooms"] = {key: document["rooms"][key] for key in area.walk}
    return _as_yaml(document)


class _Representer(RoundTripRepresenter):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Representer.add_representer(str, documents.represent_text)


def _as_yaml(document: Document) -> str:
    yaml, stream = YAML(), StringIO()
    yaml.Representer, yaml.width = _Representer, WIDTH
    yaml.dump(_styled(document, ""), stream)
    return stream.getvalue()


def _of(problem: Problem) -> str:
    kind, name, *_ = (*problem.where, "", "")
    label = {"rooms": "room", "people": "person", "incidents": "incident"}.get(str(kind))
    return f"{label} {name}: " if label and name else ""


def _styled(value: object, under: str) -> object:
    """Return a value in ruamel's types, with its keys in order and its layout chosen."""
    if isinstance(value, str):
        return FoldedScalarString(value) if len(value) > SHORT else value
    styled: CommentedMap | CommentedSeq
    if isinstance(value, Mapping):
        keys = list(value)
        if under in ("exits", "doors"):
            keys = [direction for direction in DIRECTIONS if direction in value]
        elif under in _SORTED:
            keys.sort(key=_natural)
        # A room may be called `details`, and is none the less a room.
        own = under in (*_SORTED, "rooms")
        styled = CommentedMap((key, _styled(value[key], "" if own else key)) for key in keys)
    elif isinstance(value, list):
        styled = CommentedSeq(_styled(item, "") for item in value)
    else:
        return value
    if len(json.dumps(value, default=str)) <= SHORT:
        styled.fa.set_flow_style()
    return styled


def _natural(key: str) -> tuple[list[str], str]:
    """Return a sort key by which `thug-2` comes before `thug-10`."""
    return [part.zfill(8) if part.isdigit() else part for part in _NUMBER.split(str(key))], str(key)
