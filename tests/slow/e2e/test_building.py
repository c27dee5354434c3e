"""Building on a real server, where slow work is done by a real second process."""

import re

import pytest

from server.cli.make_docs import DOCS
from tests.support.live import Client
from world.areas.blueprints import schema as blueprints
from world.areas.blueprints.generator import BuildOptions, generate_area
from world.areas.schema import Area

PROMPT = r"(?:Building \S+|saves\)|Luck \d+[^>]*?) > "
REFUSAL = b"\x1b[33m"


@pytest.fixture
def bea(spare, server):
    spare.must("start", "--port", spare.port)
    bea, owner = spare.angel("Bea"), Client(spare.port)
    owner.ask(f"connect owner {server.owner_password}")
    owner.ask("role Bea builder", "Bea is now a builder")
    bea.until("You are now a builder.*?> ")
    yield bea
    assert spare.errors() == []


@pytest.mark.parametrize(("page", "fewest"), [("building.md", 40), ("fights.md", 20)])
def test_every_command_of_the_builders_guide_brings_what_the_guide_shows(bea, page, fewest):
    blocks = re.findall("```\n(>.*?)```", (DOCS / "builders" / page).read_text(), re.DOTALL)
    steps = [step.partition("\n") for step in "".join(blocks).removeprefix("> ").split("\n> ")]
    assert len(steps) > fewest
    for command, _, shown in steps:
        assert " ".join(shown.split()) in bea.ask(command, PROMPT), command
        assert REFUSAL not in bea.received, command


def test_a_builder_makes_alters_undoes_checks_and_publishes_a_warehouse_and_a_player_raids_it(
    spare, bea
):
    bea.ask("build warehouse Pier Nine size small difficulty easy seed 7", "6 rooms.*?dock > ")
    bea.ask("goto office", PROMPT)
    bea.ask("thing keepsake = stolen violin", PROMPT)
    bea.ask("unlink west", PROMPT)
    bea.ask("area publish", "unreachable.*has not been published")
    spare.must("reload")
    bea.ask("undo", "Undid: Unlinked west")
    bea.ask("area check", "has no faults")
    # Dice are not loaded here, so the gang is made one that cannot win or run.
    order = BuildOptions("Pier Nine", 7, "small", "easy")
    built = Area.model_validate(
        generate_area(blueprints.read(blueprints.files()["warehouse"]), order)
    )
    for room, npc in ((key, name) for key in built.rooms for name in built.cast(key)):
        bea.ask(f"goto {room}", PROMPT)
        for setting in ("strength 1", "coordination 1", "health 1", "tactics plain"):
            bea.ask(f"set {npc} {setting}", f"(Set |already).*?{PROMPT}")
        for setting in ("skills", "style", "techniques", "wields", "lurks"):
            bea.ask(f"unset {npc} {setting}", PROMPT)
    bea.ask("area publish", "open to players, northwest from Canal Street")

    ada = spare.angel("Ada", 4)
    ada.ask("south", "Pier Nine is to the northwest.*?> ")
    won = 0
    for way in ("northwest", "north", "up", "down", "north", "east"):
        ada.ask(way, r"Exits: [a-z, ]+.*?> ")
        reply = ada.ask("attack")
        while not re.search("fight is over|nobody (left )?here to fight", reply):
            reply = ada.ask("attack")
        won += "you have won" in reply
        if "has dropped" in reply:
            ada.ask("get key", "You pick up.*?> ")
    assert won > 1
    assert "You unlock and open the office door" in ada.text
    ada.ask("get violin", "You pick up a stolen violin")

    bea.ask("area withdraw", "It is a draft again")
    ada.until("back to the dojo")
    ada.ask("inventory", "stolen violin")
