"""What builders put in an area, as players meet it: doors, talk, patrols and triggers."""

import pytest

from game import replay
from game.rulebook import shipped
from tests.support.building import TO_THE_DEPOT, live, publish
from tests.support.harness import DEADLY, FRAIL, HARMLESS
from world.records import fights

INTO_THE_HALL = (*TO_THE_DEPOT, "north")
LUCKY, UNLUCKY = {"test": 2, "skill": 2}, {"test": 20, "skill": 20}
GRAZING = DEADLY | {"damage": 2}


def fighters(player):
    return {one.name for one in player.angel.combat.view.active}


def test_an_area_is_found_by_the_name_on_its_sign(game, bea, ada):
    publish(bea, "south", "name Yard")
    assert ada.says("where depot") == "For Depot, go south, then northwest."
    ada.type("travel depot")
    game.wait(30)
    assert ada.angel.location.key == "Yard"
    assert ada.says("north", "where depot") == "You are in Depot."


def test_a_closed_door_hides_what_is_beyond_and_opens_for_whoever_walks(bea, ada):
    publish(bea, "door north steel door", "describe steel door = Dented.")
    assert "The steel door to the north is closed." in ada.says(*INTO_THE_HALL)
    assert "Dented." in ada.says("look north")
    assert ada.says("north").startswith("You open the steel door. Office")
    assert ada.says("close door") == "You shut the steel door."
    assert ada.says("open south") == "You open the steel door."


def test_a_locked_door_needs_its_key_from_outside_and_none_from_inside(game, bea, ada, bob):
    publish(bea, "key north")
    assert "It takes the brass key." in bob.says(*INTO_THE_HALL, "north")
    assert "You unlock and open the door" in ada.says(*INTO_THE_HALL, "get key", "unlock door")
    assert "Office" in bob.says("north")
    assert ada.says("lock door") == "You lock the door."
    assert bob.says("south").startswith("You open the door. Hall")


def test_a_door_locks_again_and_its_key_comes_back_for_the_next_player(game, bea, ada, bob):
    publish(bea, "key north")
    ada.type(*INTO_THE_HALL, "get key", "north")
    game.wait(601)
    assert "is locked. Lying here: a brass key" in bob.says(*INTO_THE_HALL).replace(
        "To `look` at, or `try`: door. ", ""
    )


def test_a_key_fits_no_door_of_another_area(game, bea, ada):
    publish(bea, "key north")
    cal = game.builder("Cal", "build blank Shed", "describe A shed.", "thing key = brass key")
    publish(cal)
    ada.type("south", "southeast", "get brass key", "northwest", "northwest", "north")
    assert "brass key" in ada.says("i") and "The door is locked" in ada.says("north")


def test_a_lock_can_be_forced_and_failing_is_noisy(game, bea, ada):
    publish(bea, "key north", "set door lock easy", "trigger noise say A dog barks.")
    game.dice(UNLUCKY)
    assert "A dog barks." in ada.says(*INTO_THE_HALL, "force door")
    assert "A dog barks." in ada.says("force north") and "Office" in ada.says("north")


def test_a_beaten_criminal_drops_a_key_and_the_next_has_one_too(game, bea, ada):
    publish(bea, "key north", "npc lookout", "move brass key to lookout", "set lookout respawn 100")
    game.dice(FRAIL, Ada=DEADLY)
    assert "The lookout has dropped a brass key" in ada.says(*INTO_THE_HALL, "spin kick")
    assert "Office" in ada.says("get key", "north")
    game.wait(99)
    assert live("hall/lookout").beaten
    game.wait(1)
    assert "brass key" in [thing.noun() for thing in live("hall/lookout").gear]


def test_an_npc_talks_of_what_they_were_given_to_say(bea, ada):
    publish(
        bea,
        "npc bystander = Pim",
        "set pim talk hello Evening.",
        "set pim talk the boss = Upstairs.",
    )
    said = ada.says(*INTO_THE_HALL, "talk to pim")
    assert 'Pim says, "Evening."' in said and "`ask pim about the boss`" in said
    assert 'Pim says, "Upstairs."' in ada.says("ask pim about boss")
    assert "nothing to say about that" in ada.says("ask pim about rain")


def test_a_patrol_walks_its_round_and_waits_for_fights(game, bea, ada):
    publish(bea, "npc thug", "set thug patrol office, depot")
    thug, rooms = live("hall/thug"), []
    for _ in range(5):
        game.wait(20)
        rooms.append(thug.location.key)
    assert rooms == ["Office", "Hall", "Depot", "Hall", "Office"]
    game.reload()
    assert live("hall/thug").location.key == "Hall"


def test_enter_triggers_are_for_those_who_do_not_hide(bea, ada, bob):
    publish(bea, "npc thug", "trigger thug enter say Who's there?")
    assert "Who's there?" in ada.says(*INTO_THE_HALL)
    assert "Who's there?" not in bob.says(*TO_THE_DEPOT, "hide", "north")


def test_an_alarm_is_heard_everywhere_and_sets_criminals_on_whoever_comes(game, bea, ada, bob):
    publish(bea, "npc bystander", "trigger bystander enter alarm", "north", "npc thug")
    bob.type(*TO_THE_DEPOT)
    assert "The bystander raises the alarm" in ada.says(*INTO_THE_HALL)
    assert "An alarm is ringing" in bob.reads()
    assert "You are set upon by the thug" in ada.says("north")
    game.dice(HARMLESS)
    ada.type("yield")
    game.wait(121)
    assert "alarm" not in bob.says("look")


def test_a_call_brings_those_next_door_and_the_reserves_but_no_leader(game, bea, ada):
    publish(
        bea,
        *("npc lookout", "trigger lookout fight call", "npc mugger", "set mugger role reserve"),
        *("north", "npc thug", "npc deacon", "set deacon role leader"),
    )
    game.dice(HARMLESS)
    assert "Help comes from the north: the thug" in ada.says(*INTO_THE_HALL, "attack")
    assert fighters(ada) == {"Ada", "lookout", "thug"}
    ada.type(*["attack"] * shipped().chase.help_takes)
    assert fighters(ada) == {"Ada", "lookout", "mugger", "thug"}
    ada.type("yield")
    assert live("office/thug").location.key == "Office"


@pytest.mark.parametrize(("deed", "tactics"), [("flee", "runner"), ("tactics boss", "boss")])
def test_a_wound_changes_how_an_npc_fights_and_the_fight_still_replays(
    game, bea, ada, deed, tactics
):
    publish(bea, "npc bruiser", f"trigger bruiser hit {deed}", "trigger bruiser hit say Ow.")
    game.dice(HARMLESS, Ada=GRAZING)
    assert 'The bruiser says, "Ow."' in ada.says(*INTO_THE_HALL, "attack")
    assert game.fight.steps.last().inputs == {"tactics": {"bruiser": tactics}}
    assert "Ow." not in ada.says("attack")
    assert "Round 2" in ada.says("yield", f"replay {game.fight.pk}")


def test_someone_who_flees_at_the_sight_of_an_angel_is_gone_for_a_while(game, bea, ada):
    publish(bea, "npc fence", "trigger fence enter flee", "set fence respawn 60")
    assert "runs for it" in ada.says(*INTO_THE_HALL) and not live("hall").npcs
    game.wait(60)
    assert live("hall").npcs


def test_last_words_are_spoken_even_when_the_fight_ends_with_them(game, bea, ada):
    publish(bea, "npc lookout", "trigger lookout beaten say Tell my mother.")
    game.dice(HARMLESS, Ada=DEADLY | {"damage": 12})
    told = ada.says(*INTO_THE_HALL, "spin kick")
    while ada.angel.combat:
        told = ada.says("spin kick")
    assert "Tell my mother." in told


def test_a_named_weapon_keeps_its_name_in_a_fight_and_a_pocket(game, bea, ada):
    publish(bea, "npc thug", "thing club = crowbar")
    game.dice(HARMLESS)
    assert "crowbar" in ada.says(*INTO_THE_HALL, "attack", "wield crowbar")
    game.reload()
    assert "a crowbar" in ada.says("i")


@pytest.mark.parametrize(
    "name",
    [
        "Ada",
        "2",
        "thug 2",
        "2.thug",
        "{a}",
        "$You()",
        "a/b>c",
        "kick",
        "old luck",
        "Man at head",
        "with a",
        "Zoë-Ann O'Neil",
        "offhand",
        "head",
    ],
)
def test_no_name_that_is_accepted_for_an_npc_or_a_weapon_upsets_a_fight(
    game, bea, ada, name, tmp_path
):
    bea.type(
        "npc thug",
        "npc thug",
        f"npc cutter = {name}",
        f"thing club = {name}",
        f"thing knife = {name} x",
    )
    publish(bea)
    ada.type(*INTO_THE_HALL, f"wield {name}", "attack", f"kick {name}", f"wield {name} x", "auto")
    game.wait(200)
    assert game.fight.over and "fault" not in ada.reads() and len(game.rounds) > 2
    (tmp_path / "fight.yaml").write_text(fights.as_scenario(game.fight), encoding="utf-8")
    assert replay(tmp_path / "fight.yaml").failures == []


def test_what_an_npc_says_and_shows_goes_with_them(bea, ada):
    publish(
        bea,
        "npc thug",
        'set thug greeting "Out," says {a}.',
        "set thug doing yawns",
        "key north",
        "move key to thug",
    )
    assert "The thug yawns. He has a key on a string." in (said := ada.says(*INTO_THE_HALL))
    assert '"Out," says the thug.' in said
    publish(bea, "move thug's brass key to here", "name thug = Moose")
    assert '"Out," says Moose.' in (said := ada.says("south", "north")) and "string" not in said
