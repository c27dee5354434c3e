"""Builders' slow work, run in a subprocess: reading and writing YAML, and simulating raids.

Every job takes the rule book first, and takes and returns JSON values.
"""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.combat.registry import DEFAULT, rule_set
from game.documents import DocumentError, as_problem
from game.rulebook import RuleBook
from game.text.english import choices
from game.text.matching import match_names, to_key
from game.text.refusal import Refusal
from world.areas import files
from world.areas.blueprints import schema as blueprints
from world.areas.blueprints.generator import BuildOptions, generate_area
from world.areas.gangs import gangs
from world.areas.schema import Area, Document
from world.building import simulation
from world.runtime.yaml_folders import without_folder


def catalogue(book: RuleBook, folder: str) -> dict[str, dict[str, str]]:
    """Return what each blueprint and gang is, and the words for the other options."""
    return {
        "blueprints": {name: _about(path) for name, path in blueprints.files(Path(folder)).items()},
        "gangs": {key: gang.about for key, gang in gangs().gangs.items()},
        "difficulties": dict.fromkeys(gangs().difficulties, ""),
    }


def build(book: RuleBook, folder: str, blueprint: str, **options: Any) -> Document:
    """Return the document of an area generated from a blueprint, or raise a Refusal."""
    known = {
        "size": blueprints.SIZES,
        "gang": gangs().gangs,
        "difficulty": gangs().difficulties,
    }
    # An option may also be given by its value alone, in lower case: `Crook Lane large`.
    bare = {value: option for option, values in known.items() for value in values}
    while (parts := options["name"].rpartition(" "))[0] and parts[2] in bare:
        options = {bare[parts[2]]: parts[2]} | options | {"name": parts[0]}
    for option in known.keys() & options.keys():
        found = match_names(to_key(options[option]), known[option])
        if len(found) != 1:
            raise Refusal(
                f"There is no {option} '{options[option]}'. It is {choices(known[option])}."
            )
        options[option] = found[0]
    path = blueprints.files(Path(folder))[blueprint]
    try:
        return Area.model_validate(
            generate_area(blueprints.read(path), BuildOptions(**options))
        ).document()
    except DocumentError as error:
        raise Refusal(
            f"That blueprint has a mistake. {without_folder(path.parent, error)}"
        ) from error
    except ValidationError as error:
        raise Refusal(f"That cannot be built: {as_problem(error)}.") from error


def read(book: RuleBook, path: str) -> dict[str, Any]:
    """Return an area file's document, if it has one, and all that is wrong with it."""
    reading, folder = files.read(Path(path), book), Path(path).parent
    return {
        "document": reading.area and reading.area.document(),
        "mistakes": [without_folder(folder, one) for one in reading.mistakes],
        "faults": [without_folder(folder, one) for one in reading.faults],
        "doubts": [without_folder(folder, one) for one in reading.doubts],
        "warnings": [without_folder(folder, one) for one in reading.warnings],
    }


def write(book: RuleBook, document: Document) -> str:
    """Return an area's document as YAML."""
    return files.to_yaml(Area.model_validate(document))


def simulate(book: RuleBook, document: Document) -> list[dict[str, Any]]:
    """Return the Odds of each encounter and of the whole raid, as dicts."""
    return list(
        map(asdict, simulation.simulate(rule_set(DEFAULT, book), Area.model_validate(document)))
    )


def _about(path: Path) -> str:
    try:
        return blueprints.read(path).about
    except DocumentError as error:
        return f"It has a mistake. {without_folder(path.parent, error)}"
