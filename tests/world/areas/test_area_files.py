"""Areas as YAML: the round trip, what makes no difference, the limits and the JSON Schema."""

import json
import unicodedata

import jsonschema
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from game import documents
from game.rulebook import shipped
from server.cli.main import main
from server.cli.make_docs import DOCS
from world import areas
from world.areas import files
from world.areas.npc_schema import roster
from world.areas.schema import MOST_ROOMS, Area

SMALL = """\
format: 1
name: Café Noir
rooms:
  café:
    name: The Café
    description: Crêpes.
    poor-footing: true
    exits: {north: back-room}
    occupants: [{person: thug}]
  back-room:
    name: The Back Room
    description: Sacks.
    exits: {south: café}
"""
# Builders' areas name these, so none may ever go.
RELEASED_TEMPLATES = (
    "mugger thug lookout enforcer bruiser fence cutter gunman boxer dancer wrestler minder "
    "bystander deacon"
)
AWKWARD = [
    "#",
    ":",
    "-",
    "?",
    "'",
    '"',
    "\\",
    "|r",
    "{",
    "[",
    "&a",
    "*",
    "!",
    "%",
    "@",
    "~",
    "é",
    "🥋",
]
WORDS = st.sampled_from(
    [*AWKWARD, "no", "null", "true", "1", "1e3", "2028-01-01", "---", "<<", "=", "x" * 120]
)
TEXT = st.lists(WORDS | st.text(max_size=5), max_size=40).map(" ".join)


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "area.yaml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return files.read(file, shipped())

    return read


@pytest.mark.parametrize("key", areas.SHIPPED)
def test_a_shipped_area_comes_back_the_same(read, key):
    text = files.to_yaml(areas.shipped(key))
    again = read(text).area
    assert again.document() == areas.shipped(key).document() and files.to_yaml(again) == text


@pytest.mark.parametrize("text", ["???", ":-)", ": -", "? what"])
def test_short_text_that_begins_with_a_mark_of_yaml_comes_back_the_same(read, text):
    room = {"details": {"sign": text}, "triggers": [{"when": "enter", "do": "say", "text": text}]}
    area = Area.model_validate({"format": 1, "rooms": {"hall": room}})
    assert read(files.to_yaml(area)).area.document() == area.document()


@settings(max_examples=150, derandomize=True, deadline=None)
@given(prose=TEXT, name=st.lists(WORDS, min_size=1, max_size=3).map(" ".join))
def test_any_text_that_is_accepted_comes_back_the_same(tmp_path_factory, prose, name):
    room = {
        "description": prose,
        "triggers": [{"when": "enter", "do": "say", "text": prose or "x"}],
    }
    for more in (
        {"name": name, "details": {name: prose}, "things": [{"kind": "club", "name": name}]},
        {},
    ):
        try:
            area = Area.model_validate({"format": 1, "rooms": {"null": room | more, "1": {}}})
        except ValidationError:
            continue
        file = tmp_path_factory.getbasetemp() / "fuzzed.yaml"
        file.write_bytes(files.to_yaml(area).encode())
        reading = files.read(file, shipped())
        assert reading.area and reading.area.document() == area.document(), reading.mistakes
        assert files.to_yaml(reading.area).encode() == file.read_bytes()


@pytest.mark.parametrize(
    "variant",
    [
        SMALL.replace("\n", "\r\n"),
        SMALL.replace("\n", "\r"),
        SMALL.rstrip(),
        "\N{BYTE ORDER MARK}" + SMALL,
        SMALL.encode("utf-16"),
        unicodedata.normalize("NFD", SMALL),
        SMALL.replace("south: café", "S: " + unicodedata.normalize("NFD", "CAFÉ")),
        SMALL.replace("rooms:", "Rooms:").replace("poor-footing: true", "Poor Footing: True"),
        SMALL.replace("north: back-room", "North: Back Room").replace(
            "person: thug", "PERSON: Thug"
        ),
        SMALL.replace("south: café", "south: cafe").replace("person: thug", "person: thúg"),
        SMALL.replace("Sacks.", ">\n      Sacks.\n"),
    ],
    ids=range(11),
)
def test_case_line_ends_and_accents_make_no_difference(read, variant):
    assert files.to_yaml(read(variant).area) == files.to_yaml(read(SMALL).area)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("format: 1", "format: 2", "line 1: format"),
        ("Sacks.", '"Sacks.\\e[2J"', "line 12: room back-room: there is a control character"),
        ("Sacks.", "x" * 4001, "line 12: room back-room: that is 4,001 characters"),
        ("Sacks.", "!!python/object/apply:os.getcwd []", "line 12: a ! begins a tag"),
        ("poor-footing: true", "locks: 'call:true()'", "line 7: room café: unknown key 'locks'"),
        ("{person: thug}", "{person: thug, typeclass: x}", "line 9: room café: unknown key"),
        ("  back-room:", "  cafe:", "line 10: room cafe: 'cafe' is given twice"),
        ("  back-room:", "  CAFÉ:", "line 10: duplicate key"),
    ],
)
def test_a_mistake_is_named_with_its_line(read, right, wrong, cause):
    reading = read(SMALL.replace(right, wrong))
    assert not reading.area and cause in reading.mistakes[0]


def test_the_limits_on_size_and_rooms_are_stated(read):
    rooms = "".join(f"  r{number}: {{}}\n" for number in range(MOST_ROOMS))
    assert read(f"format: 1\nrooms:\n{rooms}").area
    assert "may have 300 rooms" in read(f"format: 1\nrooms:\n{rooms}  one-more: {{}}").mistakes[0]
    assert "1,000,000" in read(SMALL + "#" * files.MOST_BYTES).mistakes[0]


@pytest.mark.parametrize(("word", "most"), [("a-b,c:", 108), ("abcdefghi", 230)])
def test_the_largest_area_that_can_be_built_can_be_exported_and_imported(read, word, most):
    def of(words):
        rooms = {f"r{n}": {"description": " ".join([word] * words)} for n in range(MOST_ROOMS)}
        return Area.model_validate({"format": 1, "rooms": rooms})

    files.check_size(of(most).document())
    assert read(files.to_yaml(of(most))).area.document() == of(most).document()
    with pytest.raises(ValueError, match="the limit is"):
        files.check_size(of(most + 2).document())


@pytest.mark.parametrize(
    ("content", "status", "said"),
    [
        (SMALL, 0, "2 rooms, and no faults"),
        (
            SMALL.replace("    description: Sacks.\n", ""),
            1,
            "line 10: room back-room: it has no description",
        ),
        (
            SMALL.replace("north: back-room", "north: attic"),
            2,
            "line 8: room cafe: the exit north leads nowhere",
        ),
    ],
    ids=["sound", "faulty", "mistaken"],
)
def test_area_check_needs_no_server(tmp_path, content, status, said):
    (tmp_path / "a.yaml").write_text(content, encoding="utf-8")
    done = CliRunner().invoke(main, ["area", "check", str(tmp_path / "a.yaml")])
    assert done.exit_code == status and said in done.output


def test_the_json_schema_takes_the_shipped_city_and_catches_mistakes():
    schema = json.loads((DOCS / "area.schema.json").read_text())
    jsonschema.validate(documents.read(areas.DATA / f"{areas.CITY}.yaml").data, schema)
    for room in ({"cover": "ful"}, {"descripton": "x"}, {"exits": {"sideways": "a"}}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate({"format": 1, "rooms": {"a": room}}, schema)


def test_no_released_template_has_gone():
    assert set(RELEASED_TEMPLATES.split()) <= set(roster())


def test_the_example_in_the_manual_has_no_faults(read):
    reading = read((DOCS / "builders/areas.md").read_text().split("```yaml\n")[1].split("```")[0])
    assert reading.area and not reading.faults
