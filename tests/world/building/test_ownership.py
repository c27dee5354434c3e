"""Who may build what, and what no builder can do."""

import pytest
from evennia.accounts.models import AccountDB

from commands.base import Command
from commands.parser import by_name
from tests.support.building import TO_THE_DEPOT, draft, publish
from tests.support.harness import PASSWORD
from world.building.drafts import MOST_AREAS
from world.records.models import AreaRecord


@pytest.fixture
def owner(game):
    account = AccountDB.objects.get(username="owner")
    account.set_password(PASSWORD)
    account.save()
    return game.log_in("owner")


def test_only_the_owner_makes_builders(game, owner, ada, bea):
    assert "That is for builders" in ada.says("build blank Mine")
    assert "That is for admins" in bea.says("role Ada builder")
    assert owner.says("role ada builder") == "Ada is now a builder."
    assert "Mine is a draft" in ada.says("build blank Mine")
    owner.type("role ada player")
    assert ada.angel.location.key == "The Dojo"
    assert "That is for builders" in ada.says("area edit mine")
    assert "The Dojo" in ada.says("quit") + game.log_in("Ada").reads()


@pytest.mark.parametrize(
    "line",
    [
        "area edit depot",
        "area export depot",
        "area withdraw depot",
        "area copy depot = Mine",
        "area delete depot for good",
    ],
)
def test_a_builder_cannot_touch_anothers_area(game, bea, folder, line):
    assert "That area is Bea's" in game.builder("Dov").says(line)
    assert AreaRecord.objects.count() == 1 and not list(folder.iterdir())


def test_a_file_cannot_replace_anothers_area(game, bea, folder):
    bea.type("area export", "describe Newer.")
    assert "someone else's" in game.builder("Dov").says("area import depot")
    assert draft()["rooms"]["hall"]["description"] == "Newer."


@pytest.mark.parametrize("line", ["area publish", "area share Bea", "area delete depot for good"])
def test_sharing_gives_the_right_to_edit_and_no_more(cal, line):
    assert "Only Bea can do that" in cal.says(line)


def test_whoever_is_no_longer_shared_with_is_put_out_even_from_a_fight(game, bea, cal):
    cal.type("npc thug", "playtest here", "attack")
    bea.type("area unshare Cal")
    assert cal.angel.location.key == "The Dojo" and game.fight.over
    assert "That area is Bea's" in cal.says("area edit depot")


def test_the_shipped_city_can_be_copied_and_not_edited(game):
    bea = game.builder("Bea")
    assert "comes with the game" in bea.says("area edit canal street")
    assert "works inside a draft" in bea.says("dig north")
    assert "has no faults" in bea.says("area copy canal-street = Mine", "area check")


def test_building_is_no_way_out_of_a_fight(game):
    bea = game.builder("Bea", "build blank Depot", "area leave", "south", "west", "attack")
    for line in ("area edit depot", "build blank Other"):
        assert "Not in the middle of a fight" in bea.says(line)
    assert AreaRecord.objects.count() == 1


@pytest.mark.parametrize(
    "line", ["py 1", "@py 1", "@spawn x", "@force ada = quit", "perm Bea = Developer"]
)
def test_a_builder_has_none_of_the_stock_powers(bea, ada, line):
    assert "is not a command" in bea.says(line)


def test_every_command_that_a_builder_has_is_one_of_ours(bea):
    commands = by_name(bea.angel.cmdset.current, bea.angel, bea.session)
    commands |= by_name(bea.session.account.cmdset.current, bea.angel, bea.session)
    assert {"set", "build"} < set(commands)
    assert [name for name, one in commands.items() if not isinstance(one, Command)] == []


@pytest.mark.parametrize(
    "line", ["show ada", "set ada strength 1", "delete ada", "delete cal", "goto #1", "link up #1"]
)
def test_no_building_command_can_name_a_player_or_a_room_outside(bea, cal, ada, line):
    before = draft()
    assert any(
        words in bea.says(line)
        for words in ("Nothing here is called", "No room here", "no setting 'ada'")
    )
    assert draft() == before


def test_colour_is_all_that_a_builder_can_put_into_text(game, bea):
    text = "|rRed|n |lchelp|ltx|le |/ |[b $You() {a} <b>%s</b>"
    publish(bea, "goto depot", f"describe {text}")
    ada = game.angel("Ada", ANSI=True)
    assert "\x1b[31mRed\x1b[0m |lchelp|ltx|le |/ |[b $You() {a} <b>%s</b>" in ada.says(
        *TO_THE_DEPOT
    )
    assert "\x1b[31m" not in ada.says("say |rRed")


def test_a_builder_may_have_only_so_many_areas(game, bea):
    for number in range(MOST_AREAS - 1):
        AreaRecord.objects.create(key=f"a{number}", owner=bea.session.account, draft={})
    assert "which is the limit" in bea.says("build blank One More")
