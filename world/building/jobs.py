"""The work that is too slow for the Server: reading and writing YAML, and simulating raids.

Run as a program, it reads one request as JSON and prints the answer. See `errands`.
"""

import json
import os
import signal
import sys
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.documents import DocumentError, as_problem
from game.names import match_names, to_key
from game.prose import choices
from game.refusal import Refusal
from game.rulebook import RuleBook
from game.rulesets import DEFAULT, rule_set
from world.areas import files, raids
from world.areas.format import Area, Document
from world.blueprints import format as blueprints
from world.blueprints.raising import Order, raise_area

SECONDS = 120
NICENESS = 10


def catalogue(book: RuleBook, folder: str) -> dict[str, dict[str, str]]:
    """What each blueprint and each gang is, and the words for the other options."""
    return {
        "blueprints": {name: _about(path) for name, path in blueprints.files(Path(folder)).items()},
        "gangs": {key: gang.about for key, gang in blueprints.gangs().gangs.items()},
        "difficulties": dict.fromkeys(blueprints.gangs().difficulties, ""),
    }


def build(book: RuleBook, folder: str, blueprint: str, **order: Any) -> Document:
    known = {
        "size": blueprints.SIZES,
        "gang": blueprints.gangs().gangs,
        "difficulty": blueprints.gangs().difficulties,
    }
    # An option may also be given by its value alone, in lower case: `Crook Lane large`.
    bare = {value: option for option, values in known.items() for value in values}
    while (parts := order["name"].rpartition(" "))[0] and parts[2] in bare:
        order = {bare[parts[2]]: parts[2]} | order | {"name": parts[0]}
    for option in known.keys() & order.keys():
        found = match_names(to_key(order[option]), known[option])
        if len(found) != 1:
            raise Refusal(
                f"There is no {option} '{order[option]}'. It is {choices(known[option])}."
            )
        order[option] = found[0]
    path = blueprints.files(Path(folder))[blueprint]
    try:
        return Area.model_validate(raise_area(blueprints.read(path), Order(**order))).document()
    except DocumentError as error:
        raise Refusal(f"That blueprint has a mistake. {_without(path.parent, error)}") from error
    except ValidationError as error:
        raise Refusal(f"That cannot be built: {as_problem(error)}.") from error


def read(book: RuleBook, path: str) -> dict[str, Any]:
    reading, folder = files.read(Path(path), book), Path(path).parent
    return {
        "document": reading.area and reading.area.document(),
        "mistakes": [_without(folder, one) for one in reading.mistakes],
        "faults": [_without(folder, one) for one in reading.faults],
    }


def write(book: RuleBook, document: Document) -> str:
    return files.written(Area.model_validate(document))


def test(book: RuleBook, document: Document) -> list[dict[str, Any]]:
    return list(map(asdict, raids.test(rule_set(DEFAULT, book), Area.model_validate(document))))


JOBS: Mapping[str, Callable[..., Any]] = {
    job.__name__: job for job in (catalogue, build, read, write, test)
}


def answer(request: bytes) -> bytes:
    asked = json.loads(request)
    try:
        reply = {
            "result": JOBS[asked["job"]](
                RuleBook.model_validate(asked["book"]), **asked["arguments"]
            )
        }
    except Refusal as refusal:
        reply = {"refusal": str(refusal)}
    return json.dumps(reply).encode()


def _about(path: Path) -> str:
    try:
        return blueprints.read(path).about
    except DocumentError as error:
        return f"It has a mistake. {_without(path.parent, error)}"


def _without(folder: Path, message: object) -> str:
    """Where the data folder lies is no business of a builder's."""
    return str(message).replace(f"{folder}{os.sep}", "")


if __name__ == "__main__":
    os.nice(NICENESS)
    signal.alarm(SECONDS)
    sys.stdout.buffer.write(answer(sys.stdin.buffer.read()))
