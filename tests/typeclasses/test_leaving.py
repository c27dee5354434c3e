"""Every way out of a fight, under every rule set, and what it leaves for the rest."""

import pytest

from game.combat.registry import DEFAULT, RULE_SETS
from game.rulebook import shipped
from tests.support.harness import DEADLY, FRAIL, HARMLESS, PASSWORD
from typeclasses.combat.handler import CombatHandler

TIMING = shipped().timing
# Under Mystic Earth nobody holds anyone.
HOLDS = {DEFAULT: "choke", "solar-blades": "grapple", "sccs": "grab"}

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


@pytest.fixture
def bout(game, rules):
    """Begins one, in which the first two are on opposite sides, and the rest join the first."""
    if rules != DEFAULT:
        game.make_a_ring("dojo", rules)

    def bout(first, second, *others):
        first.type(f"spar {second.angel.key}")
        second.type("accept")
        for one in others:
            one.type(f"join {first.angel.key}")
        assert first.angel.combat.rules.name == rules and len(first.angel.combat.seats) > len(
            others
        )

    return bout


def teleport(game, player):
    player.angel.move_to(game.thing("street"))


def is_clear(player):
    angel = player.angel
    return not (angel.combat or angel.conditions or angel.cmdset.has("Fight"))


@each_rule_set
def test_however_the_awaited_fighter_goes_the_rest_act_once_each(game, ada, bob, bout):
    gm, cy = game.admin("Gem", "south"), game.angel("Cy")
    ways = {
        "moved": lambda: teleport(game, cy),
        "removed": lambda: gm.type("gm remove Cy"),
        "summoned": lambda: gm.type("gm summon Cy"),
        "deleted": lambda: cy.angel.delete(),
    }
    for way, go in ways.items():
        cy.go("dojo")
        bout(ada, bob, cy)
        ada.type("attack Bob")
        assert "Waiting for Cy" in bob.type("attack Cy")
        go()
        assert [sorted(orders) for orders in game.rounds] == [["Ada", "Bob"]], way
        assert "Cy" not in game.rounds[0]["Bob"]
        assert ada.read().count("Round 1") == 1
        assert way == "deleted" or is_clear(cy)
        ada.type("yield")
        bob.type("attack")
        assert game.fight.over and is_clear(ada) and is_clear(bob)
    assert not CombatHandler.objects.exists()


@pytest.mark.parametrize("moved", ["Cy", "Bob"])
@pytest.mark.parametrize("rules", HOLDS)
def test_moving_either_end_of_a_hold_frees_both_and_no_blow_follows(game, bob, bout, rules, moved):
    cy, friend = game.angel("Cy", 3), game.angel("Di")
    goes, stays = (cy, bob) if moved == "Cy" else (bob, cy)
    bout(goes, stays, friend)
    combat = cy.angel.combat
    for _ in range(12):
        for player, order in ((cy, f"{HOLDS[rules]} Bob"), (bob, "wait"), (friend, "wait")):
            player.type(order)
        if bob.angel.conditions:
            break
    holding = set(cy.angel.conditions + bob.angel.conditions) - {"prone"}
    assert holding
    teleport(game, goes)
    assert is_clear(goes) and not holding & set(stays.angel.conditions)
    goes.read()
    before = len(game.rounds)
    game.wait(3 * TIMING.deadline)
    assert stays.angel.combat in (combat, None) and goes.read() == ""
    assert game.rounds[before:] and moved not in str(game.rounds[before:])


@each_rule_set
def test_the_rest_stop_waiting_for_someone_who_has_walked_away(game, ada, bob, bout):
    bout(ada, bob)
    for _ in range(TIMING.missed_deadlines):
        assert "Waiting for Ada" in bob.type("wait")
        game.wait(TIMING.deadline)
    assert f"Round {TIMING.missed_deadlines + 1}" in bob.type("wait")


@each_rule_set
@pytest.mark.parametrize("protocol", ["telnet", "page"])
def test_nobody_waits_for_a_closed_client_and_logging_in_takes_it_back(game, bob, bout, protocol):
    making = (f"create Cy {PASSWORD}", "quickstart 1")
    cy = game.page(*making) if protocol == "page" else game.angel("Cy")
    bout(cy, bob)
    bob.type("wait")
    cy.drop()
    assert "Round 1" in bob.read() and game.rounds[0]["Cy"] != "wait"
    assert "still in a fight" in game.log_in("Cy").read()
    assert "Waiting for Cy" in bob.type("wait")


@pytest.mark.parametrize("order", ["flee", "disengage"])
def test_nothing_of_one_fight_is_left_in_the_next(game, ada, order):
    game.dice(HARMLESS | {"chase": 20}, Ada={"chase": 2, "attack": 20})
    ada.go("alley")
    ada.type("spin thug 2", "auto")
    while ada.angel.combat:
        ada.type(order)
    assert is_clear(ada)
    ada.angel.move_to(game.thing("underpass"))
    ada.type("attack")
    game.wait(TIMING.solo_deadline - 1)
    assert game.rounds == [{"Ada": "attack mugger", "mugger": "attack Ada"}]
    assert [one.key for one in ada.angel.cmdset.all()].count("Fight") == 1


@pytest.mark.parametrize("way", ["moved", "deleted", "yielded", "room removed"])
def test_when_the_last_player_has_gone_the_npcs_stop_and_so_does_the_handler(game, ada, way):
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("attack", "auto")
    thugs = ada.angel.location.criminals
    {
        "moved": lambda: teleport(game, ada),
        "deleted": lambda: ada.angel.delete(),
        "yielded": lambda: ada.type("yield"),
        "room removed": lambda: ada.angel.location.delete(),
    }[way]()
    rounds = game.rounds
    game.wait(TIMING.solo_deadline)
    assert game.fight.over and game.rounds == rounds
    assert not CombatHandler.objects.exists() and not any(one.combat for one in thugs)


def test_three_thugs_keep_their_numbers_in_every_command_through_a_reload(game):
    bea = game.builder("Bea", "build blank Yard", *["npc thug"] * 3, "playtest here")
    game.dice(FRAIL, Bea=DEADLY)
    bea.type("attack thug 1")
    while "thug 1" in [one.name for one in bea.angel.combat.view.active]:
        bea.type("attack thug 1")
    game.dice(HARMLESS)
    game.reload()
    assert "Thug 2 (unhurt" in bea.says("look")
    for name in ("thug 2", "thug 3"):
        for typed in (name, f"{name[-1]}.thug", name.replace(" ", "-")):
            assert bea.says(f"look {typed}").startswith(name.capitalize())
            assert f"Against {name}" in bea.says(f"odds {typed}")
            bea.type(f"attack {typed}")
            assert game.rounds[-1]["Bea"] == f"attack {name}"


def test_a_way_into_a_room_that_is_deleted_is_refused_plainly(game, ada, bob):
    ada.type("south", "map", "where alley")
    bob.type("travel warehouse")
    game.thing("alley").delete()
    game.wait(20)
    assert bob.angel.location.key == "Canal Street"
    assert ada.says("east").startswith("You cannot go east from here. Exits: north")
    for line in ("go east", "look east", "look", "exits", "map", "scan", "where", "travel alley"):
        # The block goes on being named for it.
        said = ada.says(line).replace(ada.angel.location.whose_block, "")
        assert ("Cooper's Alley" not in said and "went wrong" not in said) or line == "look", line
