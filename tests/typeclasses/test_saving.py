"""A round is saved before it is told, and a fight goes on from what was saved."""

import json

import pytest
from django.db import IntegrityError

import game as engine
from tests.support.harness import DEADLY, FRAIL, HARMLESS
from typeclasses.combat.handler import CombatHandler
from world.exploration import triggers
from world.records import fights


def refused(*args, **kwargs):
    raise IntegrityError("a row is refused")


@pytest.fixture
def last_blow(game, ada):
    """The mugger has one round left in him, so the next saves a reward and two sheets."""
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("underpass")
    ada.type("attack")


def test_a_fight_that_cannot_be_saved_does_not_begin(game, ada, monkeypatch):
    ada.go("alley")
    monkeypatch.setattr("world.records.fights._save_players", refused)
    assert "Something went wrong on our side" in ada.type("attack")
    assert not (ada.angel.combat or game.fight or CombatHandler.objects.exists())


@pytest.mark.parametrize("crash", [False, True])
def test_a_fight_goes_on_after_the_server_has_gone(game, ada, last_blow, crash):
    explanation = ada.type("why")
    game.reload(crash)
    assert ada.type("why") == explanation
    assert "| mugger: bruised" in ada.prompt
    assert "you have won" in ada.type("spin")


@pytest.mark.parametrize("crash", [False, True])
def test_an_order_that_is_waiting_survives_a_reload(game, ada, bob, crash):
    game.dice(HARMLESS)
    ada.go("alley")
    bob.go("alley")
    ada.type("attack")
    bob.type("jump thug 2")
    game.reload(crash)
    ada.type("attack")
    assert game.rounds[-1]["Bob"] == "jump kick thug 2"


def test_an_order_that_ends_auto_ends_it_over_a_crash(game, ada, bob):
    ada.type("spar bob")
    bob.type("accept", "auto on", "defend")
    game.reload(crash=True)
    assert bob.angel.combat.is_steering(bob.angel)
    ada.type("attack")
    assert game.rounds[-1]["Bob"].startswith("defend")


def test_a_fight_keeps_the_rule_book_that_it_began_with(game, ada, last_blow, monkeypatch):
    from game.rulebook import shipped

    upgraded = shipped().changed({"techniques.spin-kick.skill": -9})
    monkeypatch.setattr("world.tuning.editions.shipped", lambda: upgraded)
    game.reload()
    assert "Martial Arts -9" in ada.type("help spin kick")
    assert "spin kick -1" in ada.type("spin", "why")


def test_a_fighter_who_vanished_while_the_server_was_down_is_let_go(game, ada):
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("attack thug 1")
    thug = game.thing("alley/thug 1")
    thug.combat = None
    thug.delete()
    game.reload(crash=True)
    ada.type("attack")
    assert game.rounds[-1] == {"Ada": "attack thug 2", "thug 2": "attack Ada"}


@pytest.mark.parametrize("seed", range(4))
def test_any_fight_written_as_a_scenario_replays_to_the_same_events(
    game, ada, monkeypatch, tmp_path, seed
):
    monkeypatch.setattr(fights, "new_seed", lambda: seed)
    cy = game.angel("Cy", number=3)
    ada.go("warehouse")
    cy.go("warehouse")
    ada.type("attack enforcer with luck")
    cy.type("throw lookout")
    game.thing("warehouse/thug").delete()
    ada.type("flee")
    game.wait(60)
    ada.type("north", "join")
    game.wait(300)
    assert game.fight.over

    file = tmp_path / "fight.yaml"
    file.write_text(fights.as_scenario(game.fight))
    played = engine.replay(file)
    live = [event for step in game.fight.steps.all() for event in step.events]
    assert {"joined", "left", "damage"} <= {event["event"] for event in live}
    assert json.loads(json.dumps(played.events))[: len(live)] == live
    assert {event["event"] for event in played.events[len(live) :]} == {"fighter"}
    assert played.failures == []


def test_only_whoever_has_given_no_order_is_reminded_after_a_crash(game, ada, bob):
    ada.type("spar bob")
    bob.type("accept", "defend")
    game.reload(crash=True)
    assert "no order from you" not in bob.reads()
    assert "no order from you" in ada.reads()


@pytest.mark.parametrize(
    ("lines", "rounds"),
    [(["auto on"], 2), (["auto on", "wimpy 5", "auto off"], 1)],
)
def test_a_crash_does_not_undo_auto(game, ada, lines, rounds):
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("attack", *lines)
    game.reload(crash=True)
    game.wait(3)
    assert len(game.rounds) == rounds


def test_a_crash_does_not_undo_hiding_or_coming_out_of_it(game, ada):
    for line, is_hidden in (("hide", True), ("hide off", False)):
        ada.type(line)
        game.reload(crash=True)
        ada.type("look")
        assert ("hidden" in ada.prompt) is is_hidden


def test_a_crash_does_not_undo_the_offer_of_a_bout_or_its_refusal(game, ada, bob):
    ada.type("spar bob")
    game.reload(crash=True)
    assert "Not this time" in bob.says("decline")
    game.reload(crash=True)
    assert "no such offer" in bob.says("accept")


def test_a_crash_does_not_silence_an_alarm(game, ada):
    triggers._sound_the_alarm(game.thing("alley"), None)
    game.reload(crash=True)
    assert "set upon" in ada.go("alley")


def test_a_crash_does_not_end_a_gamemasters_watching(game, ada, last_blow):
    ann = game.admin("Ann", "gm watch Ada")
    game.reload(crash=True)
    ada.type("spin")
    assert "Round 2" in ann.reads()


def test_settling_forgets_a_timer_that_is_no_longer_called_for(game, ada):
    angel, up = ada.angel, ada.angel.body.state
    angel.body.change(up.down("unconscious", game.clock.seconds() + 5))
    angel.settle()
    angel.body.change(up)
    angel.settle()
    ada.read()
    game.wait(6)
    assert ada.read() == ""
