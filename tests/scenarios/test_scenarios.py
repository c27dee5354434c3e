import re
from functools import cache
from pathlib import Path

import pytest

import game
from game.rulebook import shipped

FILES = sorted(Path(__file__).parent.glob("*.yaml"))
MANUAL = Path(__file__).parents[2] / "docs" / "scenarios.md"
SUBSKILLS = [key for key, technique in shipped().techniques.items() if technique.styles]

each_scenario = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
replay = cache(game.replay)


def every_event():
    return [event for path in FILES for event in replay(path).events]


@each_scenario
def test_scenario_comes_out_as_it_expects(path):
    assert "\nexpect:\n" in path.read_text()
    assert replay(path).failures == []


@each_scenario
def test_scenario_owes_nothing_to_the_seed(path, tmp_path):
    copy = tmp_path / path.name
    for seed in (1, 2):
        copy.write_text(f"{path.read_text()}seed: {seed}\n")
        assert game.replay(copy).failures == []


def test_no_order_is_refused_unless_the_scenario_is_about_that():
    for path in FILES:
        refused = [event for event in replay(path).events if event["event"] == "refused"]
        assert len(refused) == path.read_text().count("event: refused"), path.name


def test_every_subskill_succeeds_in_some_scenario():
    techniques, worked = shipped().techniques, set()
    for event in every_event():
        if event.get("result") == "hit":
            worked.add(event["technique"])
        elif event.get("result") == "blocked":
            worked.add(event["defence"])
        elif event["event"] == "breakfall":
            worked |= {key for key in SUBSKILLS if techniques[key].softens}
    assert len(SUBSKILLS) == 22
    assert set(SUBSKILLS) - worked == set()


def test_the_manual_names_every_kind_of_event_with_its_keys():
    rows = [line for line in MANUAL.read_text().splitlines() if line.startswith("| `")]
    for event in every_event():
        own = [row for row in rows if f"`{event['event']}`" in row.split("|")[1]]
        named = set(re.findall(r"`([\w-]+)`", " ".join(own)))
        assert own, event
        assert set(event) - named <= {"event", "round", "who"}, event
