"""Objectives in the running game: which fights have one, and what comes of it."""

import pytest

from game.rulebook import shipped
from tests.support.harness import DEADLY, FRAIL, HARMLESS
from tests.support.patrolling import FIRM
from world.city.incidents.catalogue import situations
from world.city.incidents.incident import ActiveIncident
from world.city.incidents.script import Script
from world.city.incidents.squads import ladder

BOOK = shipped()
BONUS, PATROL = BOOK.money.objective, BOOK.patrol


def rewrite(thing, **parts):
    """Change a live room or NPC, as an edit of its area would."""
    was = thing.placement.entry
    thing.take_entry(was | {part: was[part] | keys for part, keys in parts.items()}, was)
    return thing


def objective(player):
    found = player.angel.combat.view.objective
    return found and found.key


def finish(game, player):
    game.dice(FRAIL | {"test": 20}, Ada=FIRM)
    told = ""
    for _ in range(20):
        told += player.says("attack") if player.angel.combat else ""
    assert not player.angel.combat
    game.wait(1)
    return f"{told} {player.reads()}"


def make(player, name, order):
    combat = player.angel.combat
    combat.direct(combat.seats[name].fighter, order)


@pytest.fixture
def ward(game, ada):
    """Ada is in the alley, where one thug is threatening a clerk."""
    rewrite(game.thing("alley"), place={"objective": "protect"})
    clerk = game.thing("alley/thug 2")
    clerk.key = "clerk"
    rewrite(clerk, occupant={"role": "ward"}, person={"name": "clerk", "criminal": False})
    game.dice(HARMLESS)
    ada.go("alley")
    return clerk


def test_a_ward_fights_on_the_angels_side_and_keeping_them_safe_pays(game, ada, ward):
    cash = ada.angel.body.state.cash
    told = ada.says("consider")
    assert "with the clerk to `guard`" in told and "You would meet the objective" in told
    ada.type("attack")
    assert objective(ada) == "protect" and ward.combat.view_of(ward).side == "angels"
    game.reload(crash=True)
    assert f"You did what you came to do. That is worth ${BONUS}." in finish(game, ada)
    assert ada.angel.body.state.cash == cash + BOOK.money.bounty + BONUS


def test_a_ward_who_is_hurt_costs_the_pay_and_is_put_back_whole(game, ada, ward):
    cash = ada.angel.body.state.cash
    ada.type("attack")
    game.dice(DEADLY, Ada=HARMLESS, clerk=FRAIL)
    for _ in range(3):
        if ward.combat and not ward.out_cold:
            make(ada, "thug 1", "attack clerk")
            ada.type("wait")
    told = finish(game, ada)
    assert f"your task: keep the clerk safe. It would have been worth ${BONUS}." in told
    assert ada.angel.body.state.cash == cash + BOOK.money.bounty
    assert ward in game.thing("alley").npcs and not ward.body.hurt
    assert "clerk" not in ada.says("cuff")


def test_a_ward_never_hits_back(game, ada, ward):
    ada.type("attack")
    game.dice(HARMLESS, clerk={"defense": 2}, thug_1={"attack": 9})
    make(ada, "thug 1", "attack clerk")
    ada.type("wait")
    assert ada.angel.combat.view.fighters["thug 1"].state == "unhurt"


def test_a_ward_does_not_fight_on_alone(game, ada, ward):
    ada.type("attack", "yield")
    assert not game.thing("alley").combat and not ward.beaten


@pytest.mark.parametrize("key", ["protect", "stop-runner", "keep-quiet", "hold-out"])
def test_there_is_none_without_whoever_it_is_about(game, ada, key):
    rewrite(game.thing("alley"), place={"objective": key})
    game.dice(HARMLESS)
    ada.go("alley")
    assert "Objective" not in ada.says("odds") + ada.says("attack") and not objective(ada)


def test_neither_a_bout_nor_an_incident_has_the_rooms(game, ada, bob):
    for room in ("dojo", "bridge"):
        rewrite(game.thing(room), place={"objective": "never-twice"})
    game.dice(HARMLESS)
    ada.type("spar bob")
    bob.type("spar ada")
    assert not objective(ada)
    ada.type("yield")
    bob.type("wait")
    stage(game, ada, "initiation", 1)
    assert not objective(ada)


def test_getting_out_with_the_prize_pays_and_not_twice(game, ada):
    rewrite(game.thing("underpass"), place={"objective": "get-out", "props": {"prize": "ledger"}})
    game.dice(HARMLESS, Ada=FIRM)
    cash = ada.angel.body.state.cash

    def snatch_and_run():
        ada.go("dojo")
        ada.go("underpass")
        told = ada.says("snatch")
        for _ in range(8):
            told += ada.says("flee") if ada.angel.combat else ""
        game.wait(5)
        return told

    assert f"That is worth ${BONUS}." in snatch_and_run()
    assert "It pays nothing this time." in snatch_and_run()
    assert ada.angel.body.state.cash == cash + BONUS


FOR_TWO_LOOKOUTS = PATROL.rescue_standing + round(PATROL.danger_cash * PATROL.extra_standing)


def stage(game, player, key, criminals):
    """Set off an incident with so many lookouts, and play a round in which nothing lands."""
    kind = situations()[key]
    squad = ladder(["magpies"], (criminals, criminals), 0)[0]
    incident = ActiveIncident.begin(game.thing("bridge"), Script(kind), squad)
    game.dice(HARMLESS)
    player.go("bridge")
    player.type("attack")
    return incident


@pytest.mark.parametrize(
    ("key", "criminals", "aim", "roles"),
    [
        ("mugging", 1, None, []),
        ("mugging", 2, "stop-runner", ["runner"]),
        ("hostage", 2, "protect", ["ward"]),
        ("eviction", 2, "hold-out", ["ward"]),
        ("smuggling", 2, "keep-quiet", ["reserve"]),
    ],
)
def test_an_incident_is_cast_for_its_objective(game, ada, key, criminals, aim, roles):
    incident = stage(game, ada, key, criminals)
    cast = [one.entrant(one.key, "").role for one in incident.cast if one.combat]
    assert objective(ada) == aim and list(filter(None, cast)) == roles
    finish(game, ada)
    assert not incident.is_open


def test_a_lock_that_is_picked_ends_the_fight_and_the_incident(game, ada):
    incident = stage(game, ada, "eviction", 2)
    told = "".join(ada.says("defend") for _ in range(4))
    assert f"That is worth ${BONUS}." in told and not incident.is_open
    assert ada.angel.body.state.reputation.standing == FOR_TWO_LOOKOUTS


def test_a_runner_who_gets_away_loses_only_the_bonus_even_after_a_crash(game, ada):
    incident = stage(game, ada, "mugging", 2)
    runner = next(one for one in incident.cast if one.occupant.role == "runner")
    for _ in range(6):
        if runner.combat:
            ada.type("defend")
    assert ada.angel.combat.view.objective.verdict == "failed"
    game.reload(crash=True)
    told = finish(game, ada)
    assert "You failed in your task" in told and "half rate" not in told
    assert f"That is worth ${BONUS}." not in told
    assert ada.angel.body.state.reputation.standing == FOR_TWO_LOOKOUTS


@pytest.mark.parametrize("is_hurt", [False, True])
def test_running_off_spoils_a_rescue_only_if_the_victim_has_been_hurt(game, ada, is_hurt):
    incident = stage(game, ada, "hostage", 2)
    if is_hurt:
        game.dice(HARMLESS, whistler_1={"attack": 2, "damage": 1})
        make(ada, "whistler 1", "attack meter reader")
        ada.type("wait")
    game.dice(HARMLESS)
    ada.type("yield")
    assert not incident.room.combat and incident.objective == (None if is_hurt else "protect")
