"""Help text, with its figures filled in from the rule book."""

import inspect
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from operator import attrgetter

from game.documents.schema import Schema
from game.documents.shipped import Shipped
from game.rulebook import RuleBook
from game.text.views import BLANK, Block, Line, Table, Tone, View
from world import DATA

WELCOME: View = (
    Line("STREET ANGELS", Tone.TITLE),
    Line("It is 2028. Weapons are illegal, and nobody is coming to help but you."),
    Line("After the tabletop game by Larry D. Hols.", Tone.QUIET),
    BLANK,
    Table(
        (),
        [
            ("New here?", "`create <name> <password>`"),
            ("Back again?", "`connect <name> <password>`"),
        ],
    ),
)

_FIGURE = re.compile(r"\{([a-z-]+\.[a-z.-]+)\}")


class Topic(Schema):
    text: str
    aliases: tuple[str, ...] = ()
    category: str = "Start here"


class _File(Schema):
    topics: dict[str, Topic]
    synonyms: dict[str, tuple[str, ...]]
    habits: dict[str, str]
    builders_habits: dict[str, str]


@cache
def _file() -> _File:
    return Shipped(DATA / "guide.yaml").parse(_File)


def topics() -> Mapping[str, Topic]:
    return _file().topics


def synonyms(title: str) -> tuple[str, ...]:
    return _file().synonyms.get(title, ())


def for_habit(word: str, building: bool = False) -> str | None:
    """The answer to a command of other games that this one does not have."""
    habits = _file().builders_habits if building else _file().habits
    return next((reply for words, reply in habits.items() if word in words.split()), None)


def page(text: str, book: RuleBook) -> View:
    """A topic or a command's docstring. Under `Usage:`, each line stands by itself."""
    return _blocks(_FIGURE.sub(lambda at: str(attrgetter(at[1].replace("-", "_"))(book)), text))


# Each `help` asks for every page.
@lru_cache(maxsize=512)
def _blocks(text: str) -> View:
    blocks: list[Block] = []
    for paragraph in inspect.cleandoc(text).split("\n\n"):
        blocks.append(BLANK)
        if paragraph.startswith("Usage:"):
            blocks += map(Line, paragraph.splitlines())
        else:
            blocks.append(Line(" ".join(paragraph.split())))
    return tuple(blocks[1:])
