"""The play page has a button for each way through an incident or a case, and lights the next."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.text.controls import Controls
from server.gmcp import action_bar, page_buttons
from server.gmcp import cases as case_panel
from tests.support.harness import HARMLESS
from tests.support.patrolling import PASSING, way
from tests.support.sleuthing import MYSTERY
from world import areas
from world.areas.case_schema import Case
from world.areas.live import districts
from world.city.cases import progress, views
from world.city.raids import ropes

pytestmark = pytest.mark.usefixtures("city")


def labelled(view):
    return {one.label: one for row in view if isinstance(row, Controls) for one in row.items}


def bar(player):
    return labelled(action_bar.actions(player.angel)[:1])


def lit(player):
    (one,) = (one for one in bar(player).values() if one.leads)
    return one


def hinted(player):
    return re.search("`(.+?)`", player.says("hint"))[1]


@pytest.fixture
def sleuth(ada):
    area = areas.shipped("rookery").model_copy(update={"case": Case.model_validate(MYSTERY)})
    districts.register("rookery", area)
    progress.tip_off(ada.angel, "rookery", "magpies")
    return ada


def test_a_peaceful_way_stands_beside_attack_and_a_beat_comes_before_the_arrest(game, ada, stage):
    incident = stage("carjacking", whole=True)
    game.dice(HARMLESS, Ada=PASSING)
    ada.go("bridge")
    talk = way(incident, "talk")
    assert lit(ada).command == "attack"
    assert any(re.fullmatch(rf"Try {talk} \(\d+%\)", label) for label in bar(ada))
    ada.type(f"try {talk}")
    assert incident.beat and lit(ada).command == hinted(ada) != "arrest"
    ada.type(lit(ada).command)
    assert lit(ada).label == "Arrest them"


def test_a_last_resort_has_a_button_and_no_offer_of_luck(game, ada):
    ada.go("street")
    ropes.tie_up(ada.angel)
    assert lit(ada).command == hinted(ada)
    assert "Try with" in str(page_buttons.here(ada.angel))
    game.dice(HARMLESS | {"test": 20})
    while "%" in lit(ada).label:
        ada.type(lit(ada).command)
    assert lit(ada).label.endswith("raises the alarm)") and "(last resort: " in lit(ada).label
    name = lit(ada).command.removeprefix("try ")
    price = lit(ada).label.partition("last resort: ")[2].removesuffix(")")
    assert f"takes no roll, but {price}." in ada.says(f"look {name}")
    (row,) = (
        one for one in page_buttons.here(ada.angel) if getattr(one, "title", "").lower() == name
    )
    assert [one.label for one in row.items] == ["Look", "Try"]


def test_a_case_has_its_buttons_from_another_district_and_in_the_journal(game, sleuth):
    sleuth.go("street")
    folds = case_panel.buttons(sleuth.angel)
    assert [one.title for one in folds] == ["Leads", "Accuse", "Raid"]
    assert labelled(folds)["Go to raid the cellar"].command == "travel Mangle Street"
    in_journal = labelled(views.journal(sleuth.angel))
    assert in_journal.items() <= labelled(folds).items()
    (witness,) = (one for label, one in in_journal.items() if label.endswith("about hands"))
    assert witness.command == "travel Mangle Street"
    assert "Noted" in sleuth.says("contact lead")


def test_a_lead_in_the_room_is_lit_and_a_raid_says_what_it_is(game, sleuth):
    sleuth.angel.location = game.thing("rookery:mangle")
    assert "left-handed" in sleuth.says(lit(sleuth).command)
    raid = labelled(case_panel.buttons(sleuth.angel))["Raid the cellar, noon"]
    assert raid.command == "raid the cellar noon" and "accused nobody" in raid.warning
    sleuth.angel.location = game.thing("rookery:pegler")
    assert "So much for the soot" in sleuth.says(bar(sleuth)["Look into soot"].command)


def test_the_bar_asks_the_database_nothing_in_a_quiet_street(game, sleuth):
    sleuth.go("street")
    bar(sleuth)
    with CaptureQueriesContext(connection) as queries:
        bar(sleuth)
    assert not queries.captured_queries
