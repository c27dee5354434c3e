import jsonschema
import pytest

from game.rulebook import shipped as shipped_book
from tests.support.building import draft, live, publish
from world import areas
from world.areas import files, story_checks
from world.areas.json_schema import json_schema
from world.areas.lots import Frontage
from world.areas.schema import Area
from world.building import simulation
from world.building.edits import stories

STORY = (
    *("incident robbery", "approach robbery talk = plea", "incident accident = cave-in"),
    *("case new Cold Storage", "npc bystander", "step ask bystander about keys"),
    *("step try", "step clue"),
)


@pytest.fixture
def author(bea):
    for line in STORY:
        assert "lists what you can change" in (said := bea.says(line)) or "case" in line, said
    return bea


def test_the_defaults_can_be_published_exported_and_undone(author):
    area = Area.model_validate(draft())
    jsonschema.validate(draft(), json_schema())
    assert files.to_yaml(area) == files.to_yaml(Area.model_validate(area.document()))
    publish(author)
    assert live("hall") and not live("back-room") and "down" not in live("hall").ways
    author.type(*["undo"] * len(STORY))
    assert not {"incidents", "case", "district", "people"} & set(draft())
    author.type(*["redo"] * len(STORY))
    assert Area.model_validate(draft()).document() == area.document()


def test_a_story_survives_export_and_import(author, folder):
    author.type("area export", "area import depot as Twin", "area export")
    assert (folder / "twin.yaml").read_bytes() == (folder / "depot.yaml").read_bytes()


def test_set_reaches_every_part_of_a_story(author):
    author.type(
        *("set robbery victim name nurse", "set robbery doing waits, badly / {a} paces."),
        *("set robbery criminals 0", "set cave in criminals 2 to 3", "delete robbery approach 1"),
        *("set step 2 task calls on sight", "move step 3 to 1", "name case = Thin Ice"),
        *("set area district danger 0.3", "set area district safe Calm, now. / Quiet."),
        *("set by night Moths.", "set venues shop roof", "set bystander grateful You!"),
    )
    robbery, accident = draft()["incidents"].values()
    assert robbery["victim"]["name"] == "nurse"
    assert robbery["doing"] == ["{a} waits, badly.", "{a} paces."]
    assert [one["how"] for one in robbery["approaches"]] == ["work", "work"]
    assert (accident["criminals"], accident["approaches"][0]["how"]) == ([2, 3], "talk")
    assert [one["do"] for one in draft()["case"]["steps"]] == ["clue", "ask", "try"]
    assert draft()["case"]["steps"][2]["task"]["calls-on"] == ["sight"]
    assert draft()["district"]["safe"] == ["Calm, now.", "Quiet."]
    assert draft()["rooms"]["hall"]["venues"] == ["shop", "roof"]
    assert "Choose from: dockers" in author.says("set area district gang")
    assert "Thin Ice" in author.says("show area") and "step 3 Step, try" in author.says("case")


def test_the_case_keeps_hold_of_its_people_and_rooms(author):
    author.type("obstacle lock", "set lock favour bystander", "name bystander = Olive")
    assert draft()["people"][draft()["rooms"]["hall"]["obstacles"]["lock"]["favour"]]
    assert "Step 1 of the case needs Olive" in author.says("delete olive")
    assert "Step 1 of the case needs Office" in author.says("move olive to office", "delete room n")
    assert "for its boss" in author.says("delete room down")
    assert "no faults" in author.says("area check")
    assert "Deleted the room" in author.says("delete step 1", "delete room office")


def test_what_cannot_be_done_is_refused(author):
    before = draft()
    for line, why in {
        "incident riot": "`robbery` or `accident`",
        "approach riot talk": "no incident called 'riot'",
        "approach robbery work": "no criminals",
        "approach robbery sneak": "called blind side already",
        "delete cave-in approach 1": "needs one approach",
        "case new": "has one case",
        "step ask": "Name an NPC",
        "step dance": "`ask`, `try` or `clue`",
        "show step 9": "has no 'step 9'",
        "name step 1 = x": "no name but its number",
        "move step 1 to 7": "from 1 to 3",
        "set robbery criminals many": "two numbers",
        "set case boss nobody": "No NPC here",
        "unset step 1 room": "needs 'room'",
    }.items():
        assert why in author.says(line), line
    assert draft() == before


def test_a_draft_has_its_hideout_and_its_own_map(author):
    author.type("down", "dig east Vault", "up")
    assert draft()["rooms"]["vault"]["hideout"]
    assert "Braces are round the hideout" in author.says("playtest", "map")
    assert "no dojo in a draft" in author.says("recall")
    assert "The Back Room" in author.says("north", "down")


def test_any_shipped_district_can_be_copied(game, monkeypatch):
    monkeypatch.setattr("world.areas.live.sync_queue.AreaSync.__iter__", lambda self: iter(()))
    game.builder("Bea", "area copy Saltgate Docks = Mine")
    assert draft("mine")["case"] == areas.shipped("saltgate").document()["case"]


def plotted(rooms=(), **case):
    """A street with a witness, and a hideout below it. `rooms` and `case` are laid over that."""
    templates = stories.templates()
    steps = [{"do": "ask", "journal": "", "learns": "", "topic": "x"}]
    steps[0] |= {"room": "street", "person": "bystander"}
    plain = {
        "street": {
            "venues": ["street"],
            "exits": {"down": "den"},
            "occupants": [{"person": "bystander"}],
        },
        "den": {"hideout": True, "exits": {"up": "street"}, "occupants": [{"person": "enforcer"}]},
    }
    return Area.model_validate(
        {
            "format": 1,
            "district": {"gang": "dockers"},
            "rooms": {key: room | dict(rooms).get(key, {}) for key, room in plain.items()},
            "case": templates.case.model_dump() | {"steps": steps} | case,
        }
    )


TRY = stories.templates().steps["try"].model_dump() | {"room": "street"}
BAR = {"about": "x", "ways": {"strength": "easy"}, "exit": "down"}
BAR |= {"passed": {"says": "x"}, "failed": {"says": "x"}}


@pytest.mark.parametrize(
    ("rooms", "case", "fault"),
    [
        ({"den": {"venues": ["shop"]}}, {}, "no incident can be in"),
        ({"den": {"station": True}}, {}, "no lot or station"),
        ({"den": {"hideout": False}}, {}, "needs a hideout"),
        ({"den": {"exits": {"east": "street"}}}, {}, "left the way that it was entered"),
        ({"street": {"obstacles": {"bar": BAR}}}, {}, "nothing may bar"),
        ({"street": {"venues": []}}, {}, "venues for the incidents"),
        ({"street": {"occupants": []}}, {}, "must stand in that room"),
        ({"street": {"occupants": [{"person": "thug"}]}}, {}, "a room that has criminals"),
        ({"den": {"occupants": [{"person": "enforcer", "patrol": ["street"]}]}}, {}, "no patrol"),
        ({}, {"boss": "nobody"}, "the boss must be a criminal"),
        ({}, {"steps": [TRY | {"room": "den"}]}, "or in the hideout"),
        ({}, {"steps": [TRY | {"task": TRY["task"] | {"ways": {"law": "easy"}}}]}, "bare stat"),
    ],
)
def test_faults(rooms, case, fault):
    assert fault in " ".join(map(str, story_checks.faults(plotted(rooms, **case))))


def test_a_sound_case_has_no_faults_and_a_name_that_leads_nowhere_is_a_mistake():
    assert not list(story_checks.faults(plotted()))
    (mistake,) = story_checks.mistakes(shipped_book(), plotted(steps=[TRY | {"room": "stret"}]))
    assert "did you mean 'street'" in str(mistake)


def test_a_hideout_is_the_whole_raid_and_no_part_of_the_street():
    area = plotted({"den": {"lots": ["east"]}, "street": {"occupants": [{"person": "thug"}]}})
    assert simulation.route(area) == ["den"]
    assert not Frontage.of(area).lots and "down" not in Frontage.of(area).free


def test_an_incident_makes_it_the_ground_of_the_gang_that_is_there(game):
    builder = game.builder("Bea", "build shop Corner size small gang smiths seed 1")
    assert "the ground of the Smiths" in builder.says("incident robbery")
