"""A fight's limit of size, by every way in."""

import pytest

import game as engine
from game.scenarios.schema import MAX_FIGHTERS
from tests.support.building import THREE_ROOMS, TO_THE_DEPOT, live, publish
from tests.support.harness import HARMLESS
from world.combat import start as start_fight
from world.records import fights

FULL = "as many as one can hold"


@pytest.fixture
def limit(game, monkeypatch):
    """Sets a smaller one, which is quicker to reach."""

    def limit(most):
        monkeypatch.setattr(start_fight, "MAX_FIGHTERS", most)
        monkeypatch.setattr(start_fight, "MOST_CRIMINALS", most // 2)

    game.dice(HARMLESS)
    return limit


def size(player):
    return len(player.angel.combat.view.fighters)


def test_a_full_fight_takes_nobody_more_and_can_be_replayed(game, ada, bob, tmp_path):
    for player in (ada, bob):
        player.go("alley")
    ada.type("attack")
    ann, combat = game.admin("Ann", "gm watch Ada"), ada.angel.combat
    thug = game.thing("underpass/mugger")
    while size(ada) < MAX_FIGHTERS:
        name = f"extra {size(ada)}"
        combat.join(thug, thug.entrant(name, "criminals"))
        combat.dismiss(thug)
    assert all(FULL in bob.says(line) for line in ("join", "assist ada", "attack"))
    assert all(FULL in ann.says(f"gm add {who}") for who in ("thug", "Bob"))
    assert size(ada) == MAX_FIGHTERS and not bob.angel.combat
    file = tmp_path / "fight.yaml"
    file.write_text(fights.as_scenario(game.fight))
    assert engine.replay(file).failures == []


def test_whoever_has_left_a_full_fight_may_come_back(game, limit, ada, bob):
    limit(4)
    for player in (ada, bob):
        player.go("alley")
    ada.type("attack")
    bob.type("join")
    bob.go("dojo")
    bob.go("alley")
    bob.type("join")
    assert bob.angel.combat


def test_the_last_place_goes_to_an_angel_and_not_to_their_companion(limit, ada, bob):
    limit(4)
    bob.type("companion")
    for player in (ada, bob):
        player.go("alley")
    ada.type("attack")
    assert FULL not in bob.says("join")
    assert size(bob) == 4 and not bob.angel.companion.combat


def test_criminals_set_upon_no_more_of_a_crowd_than_a_fight_holds(game, limit, ada, bob):
    limit(4)
    cy = game.angel("Cy")
    for player in (ada, bob, cy):
        player.go("alley")
    start_fight.attack_on_sight(game.thing("alley"))
    assert size(ada) == 4 and "Cy is set upon" not in ada.reads() and not cy.angel.combat


@pytest.mark.parametrize("when", ["enter", "fight"])
def test_a_builders_call_brings_no_more_than_half_a_fight(game, limit, ada, when):
    limit(6)
    helpers = [line for n in "1234" for line in ("npc thug", f"set thug {n} answers-calls yes")]
    bea = game.builder("Bea", *THREE_ROOMS, "npc thug", f"trigger thug {when} call")
    publish(bea, "goto office", "npc thug", *helpers)
    ada.type(*TO_THE_DEPOT, "north", "attack")
    assert size(ada) == 4
    assert len(live("hall").criminals) == 3


def test_a_stored_fight_that_is_over_the_limit_goes_on(game, limit, ada, bob):
    for player in (ada, bob):
        player.go("alley")
    ada.type("attack")
    limit(2)
    game.reload()
    assert "Round 2" in ada.says("attack") and FULL in bob.says("join")
