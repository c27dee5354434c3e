"""The files that blueprints are written in. docs/builders/blueprints.md is their manual."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from game import documents
from game.documents.schema import Key, Keyed, Problem, Schema, require
from game.rulebook.fields import Share, documented
from world.areas.compass import Direction
from world.areas.gangs import Choice, Post

DATA = Path(__file__).parent / "data"

type Size = Literal["small", "medium", "large"]
# From the first number to the second.
type Span = tuple[Annotated[int, Field(ge=0, le=50)], Annotated[int, Field(ge=0, le=50)]]

SIZES: tuple[Size, ...] = ("small", "medium", "large")


class Extra(Schema):
    """Something that a room may have: any keys of a room, laid over what it has so far."""

    chance: Share = documented("How often a room has it.", 1)
    says: str = documented("A sentence that it adds to the description.", "")
    room: dict[str, Any] = documented("The keys.", {})


class Entry(Schema):
    """How the way into a room is shut, from the room that it is built off."""

    chance: Share = 1
    door: dict[str, Any] | None = documented(
        "A door. Any key that it names is put within reach.", None
    )
    obstacles: dict[str, dict[str, Any]] = documented("Obstacles that bar the way.", {})
    guarded: bool = documented("Any criminals outside bar it.", False)


class Part(Schema):
    """A kind of room."""

    off: tuple[Key, ...] = documented("The parts that it may be built off. The first has none.", ())
    ways: tuple[Direction, ...] = documented("From there.", ("north", "east", "south", "west"))
    count: dict[Annotated[Size, Keyed], Span] = documented(
        "How many. A size not given has one.", {}
    )
    onward: bool = documented("It is built as far from the entrance as it can be.", False)
    meets: tuple[Key, ...] = documented("The parts that it also opens into, where they touch.", ())
    names: Choice[str]
    description: Choice[Choice[str]] = documented(
        "One is taken from each list, and they are joined."
    )
    seen: tuple[str, ...] = documented(
        "A sentence for the room that it is built off, with $way.", ()
    )
    props: dict[Key, str | Choice[str]] = documented(
        "For each kind of prop, a name or several. A room has those that its description mentions.",
        {},
    )
    sounds: Choice[str]
    smells: Choice[str]
    extras: tuple[Extra, ...] = ()
    entries: tuple[Entry, ...] = documented("The first whose chance comes up is used.", ())
    post: Annotated[Post, Keyed] | None = documented("Who of the gang may be here.", None)
    doing: tuple[str, ...] = documented("What one of them is doing, with {a} for their name.", ())
    lurks: Share = documented("How often someone who is posted here alone lies in ambush.", 0)


class Blueprint(Schema):
    """The first of its `parts` is the entrance. Each `$word` is chosen once for a whole area."""

    about: str
    words: dict[str, Choice[str]] = {}
    parts: Annotated[dict[Key, Part], Field(min_length=1)]

    @model_validator(mode="after")
    def _can_be_built(self) -> Self:
        for place, (key, part) in enumerate(self.parts.items()):
            for other in part.off:
                require(other, list(self.parts)[: place + 1], "earlier part", "parts", key, "off")
            for other in part.meets:
                require(other, self.parts, "part", "parts", key, "meets")
            if bool(part.off) != bool(place):
                raise Problem("every part but the first needs an 'off'", "parts", key)
            if part.post and not part.doing:
                raise Problem("a part with a 'post' needs some 'doing'", "parts", key)
            if any(least > most for least, most in part.count.values()):
                raise Problem("a count is [the least, the most]", "parts", key, "count")
        return self


def files(*folders: Path) -> Mapping[str, Path]:
    """Return each blueprint's file by its name: those that are shipped, and any in `folders`."""
    paths = (path for one in (DATA, *folders) for path in sorted(one.glob("*"), reverse=True))
    return {path.stem.lower(): path for path in paths if path.suffix.lower() in documents.ENDINGS}


def read(path: Path) -> Blueprint:
    """Return the Blueprint in a file, or raise a DocumentError."""
    return _shipped(path) if path.parent == DATA else _read(path)


def _read(path: Path) -> Blueprint:
    return documents.read(path).parse(Blueprint)


# Only an upgrade changes these, and each `build` asks for them all.
_shipped = cache(_read)
