"""An exception in one fight ends that fight, leaves a scenario of it, and touches no other."""

import traceback
from pathlib import Path

import pytest
from django.conf import settings
from django.db import IntegrityError

import game as engine
from game.combat.street_angels.narration.story import Story, StreetAngelsNarration
from game.combat.street_angels.rules import StreetAngels
from tests.support.harness import DEADLY, FRAIL, HARMLESS
from typeclasses.combat.handler import CombatHandler
from world.records import character_state
from world.records.models import FightRecord

SORRY = "A fault in the game has stopped this fight."


def break_for_the_mugger(monkeypatch, name):
    """From his second round on, and in no other fight."""
    owner = StreetAngelsNarration if name == "story" else StreetAngels
    sound = getattr(owner, name)

    def broken(rules, fight, *args):
        if "mugger" in fight.fighters and fight.round > 1:
            raise ZeroDivisionError(name)
        return sound(rules, fight, *args)

    monkeypatch.setattr(owner, name, broken)


def scenario_of(record):
    return Path(settings.LOG_DIR) / f"fight-{record.pk}.yaml"


@pytest.fixture
def mugging(game, ada):
    game.dice(HARMLESS)
    ada.go("underpass")
    ada.type("attack")
    record = game.fight
    yield record
    scenario_of(record).unlink()


def assert_all_are_free(game, record, ada):
    record.refresh_from_db()
    assert record.over and not (ada.angel.combat or game.thing("underpass/mugger").combat)
    assert not (game.thing("underpass").combat or CombatHandler.objects.filter(db_obj=record.room))
    assert not ada.angel.cmdset.has("Fight") and "Canal Street" in ada.type("east")


@pytest.mark.parametrize("part", ["choose", "resolve", "story", "view", "dump"])
def test_a_fault_in_any_part_of_a_round_ends_only_that_fight(
    game, ada, bob, mugging, monkeypatch, part
):
    bob.go("alley")
    bob.type("attack")
    break_for_the_mugger(monkeypatch, part)
    assert SORRY in ada.says("attack")
    assert_all_are_free(game, mugging, ada)
    assert SORRY not in bob.reads() and "Round 2" in bob.type("attack")
    game.reload(crash=True)
    assert not ada.angel.combat and "Round 3" in bob.type("attack")


@pytest.mark.parametrize("part", ["choose", "resolve", "story"])
def test_the_scenario_that_is_logged_brings_the_fault_about_again(
    game, ada, mugging, monkeypatch, part
):
    logged = []
    monkeypatch.setattr(
        "evennia.utils.logger.log_trace", lambda text: logged.append(text + traceback.format_exc())
    )
    with monkeypatch.context() as patch:
        break_for_the_mugger(patch, part)
        ada.type("spin")
        with pytest.raises(ZeroDivisionError, match=part):
            engine.replay(scenario_of(mugging))
    assert f"replay {scenario_of(mugging)}" in logged[0] and f"Error: {part}" in logged[0]
    assert "Round 2" in engine.replay(scenario_of(mugging)).story


def test_a_fault_in_joining_ends_the_fight(game, ada, bob, mugging, monkeypatch):
    bob.go("underpass")
    break_for_the_mugger(monkeypatch, "join")
    assert "That fight has stopped" in bob.says("join") and SORRY in ada.reads()
    assert not bob.angel.combat
    assert_all_are_free(game, mugging, ada)


def test_a_fault_in_leaving_traps_nobody(game, ada, mugging, monkeypatch):
    break_for_the_mugger(monkeypatch, "leave")
    ada.angel.move_to(game.thing("underpass"))
    assert SORRY in ada.reads()
    assert_all_are_free(game, mugging, ada)


def test_a_fight_that_cannot_be_taken_up_again_is_ended(game, ada, mugging):
    FightRecord.objects.filter(pk=mugging.pk).update(state={"format": 4})
    game.reload(crash=True)
    assert_all_are_free(game, mugging, ada)


def test_a_fight_that_fails_once_its_fighters_are_seated_lets_them_go(
    game, ada, mugging, monkeypatch
):
    monkeypatch.setattr("world.characters.recaps.remember", lambda *args: 1 / 0)
    game.reload(crash=True)
    assert SORRY in ada.reads()
    assert_all_are_free(game, mugging, ada)


def test_a_round_that_the_database_refuses_is_not_half_saved(game, ada, mugging, monkeypatch):
    def refuse_once(*args):
        monkeypatch.setattr(character_state, "save", save)
        raise IntegrityError("a row is refused")

    game.dice(FRAIL, Ada=DEADLY)
    ada.type("attack")
    save, cash = character_state.save, ada.angel.body.state.cash
    monkeypatch.setattr(character_state, "save", refuse_once)
    told = ada.says("spin")
    assert SORRY in told and "Round" not in told
    game.reload(crash=True)
    assert (len(game.rounds), ada.angel.body.state.cash) == (2, cash)
    assert_all_are_free(game, mugging, ada)


def test_a_last_round_that_was_saved_stands_though_it_cannot_be_told(
    game, ada, mugging, monkeypatch
):
    game.dice(FRAIL, Ada=DEADLY)
    ada.type("attack")
    monkeypatch.setattr(Story, "told", lambda *args: 1 / 0)
    assert SORRY in ada.says("spin")
    assert (len(game.rounds), ada.angel.body.vitals.luck) == (3, 17)
    assert_all_are_free(game, mugging, ada)
    game.wait(61)
    assert not game.thing("underpass/mugger").beaten
