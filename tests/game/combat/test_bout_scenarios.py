"""Every mechanic of the three rule sets for bouts is a scenario, in the folder of its name."""

import re
from functools import cache
from pathlib import Path

import pytest

import game
from game import documents
from game.combat.registry import DEFAULT, RULE_SETS, rule_set

HERE = Path(__file__).parents[2] / "scenarios"
DOCS = HERE.parents[1] / "docs"
FILES = sorted(path for path in HERE.glob("*/*.yaml") if path.parent.name != DEFAULT)

each_scenario = pytest.mark.parametrize("path", FILES, ids=lambda p: f"{p.parent.name}/{p.stem}")
each_rule_set = pytest.mark.parametrize("name", [name for name in RULE_SETS if name != DEFAULT])
read = cache(documents.read)


@cache
def play(path, seed=0):
    document = documents.Document(path, read(path).data | {"seed": seed}, read(path).lines)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "read", lambda one: document if one == path else read(one))
        return game.replay(path)


def events_under(name):
    return [event for path in FILES if path.parent.name == name for event in play(path).events]


def keys_by_event(page):
    table = (
        (DOCS / "players" / page)
        .read_text()
        .partition("| `event` | Keys |")[2]
        .partition("\n\n")[0]
    )
    rows = [line.split("|")[1:3] for line in table.splitlines() if line.startswith("| `")]
    words = [[set(re.findall(r"`([\w-]+)`", cell)) for cell in row] for row in rows]
    return {kind: keys for kinds, keys in words for kind in kinds}


@each_scenario
def test_scenario_comes_out_as_it_expects_whatever_the_seed(path):
    assert read(path).data["ruleset"] == path.parent.name and read(path).data["expect"]
    assert [play(path, seed).failures for seed in range(3)] == [[]] * 3


@each_scenario
def test_no_order_is_refused_unless_the_scenario_is_about_that(path):
    refused = [event for event in play(path).events if event["event"] == "refused"]
    assert len(refused) == path.read_text().count("event: refused")


@each_rule_set
def test_every_purpose_is_rolled_in_some_scenario(name):
    rolled = {event["purpose"] for event in events_under(name) if event["event"] == "roll"}
    assert rolled == set(rule_set(name).rolls())


@each_rule_set
def test_the_manual_names_every_kind_of_event_with_its_keys(name):
    own, shared, events = keys_by_event(f"{name}.md"), keys_by_event("rings.md"), events_under(name)
    assert set(own) <= {event["event"] for event in events}
    for event in events:
        named = (shared | own)[event["event"]]
        assert set(event) - named <= {"event", "round", "turn", "who"}, event
