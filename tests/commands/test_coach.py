"""`coach`: who may ask, the wait, and what is said."""

import json

import pytest
from twisted.internet.defer import Deferred

from game.dice import Dice
from tests.support.harness import DEADLY, FRAIL
from world.runtime import job_worker


@pytest.fixture(autouse=True)
def seed(monkeypatch):
    """The coach plays a fight again from its seed, so loaded dice will not do."""
    monkeypatch.setattr("world.records.fights.new_seed", lambda: 1)


@pytest.fixture
def workers(game, monkeypatch):
    """Each job that has been started, and the Deferred that ends it."""
    started = []
    monkeypatch.setattr("world.combat.coach_job.SECONDS", 0.1)

    def ask(*job):
        started.append((job, done := Deferred()))
        return done

    monkeypatch.setattr("world.runtime.jobs.ask", ask)
    return started


def finish(worker):
    job, done = worker
    done.callback(job_worker.answer(*job))


def give_up(player):
    player.go("underpass")
    return player.says("attack", "yield")


def test_it_finds_the_round_that_lost_the_fight(game, ada):
    assert "`coach` " in give_up(ada)
    said = ada.says("coach")
    assert f"The coach on fight {game.fight.pk}: The Underpass, against the mugger" in said
    assert "Round 2 mattered most. You saw this: The mugger" in said
    assert "You chose `yield`. Better was `" in said and "fights in 100, against 0" in said


def test_it_says_so_when_it_finds_nothing(game, ada):
    ada.type("spar")
    while combat := ada.angel.combat:
        fight = combat.rules.set_tactics(combat.fight, "Ada", "look-ahead")
        verdict = ada.says(str(combat.rules.choose(fight, "Ada", Dice(0, 0))))
    assert "You win" in verdict and "coach" not in verdict
    assert "Nothing to mend" in ada.says("coach")


def test_the_player_is_free_meanwhile_and_has_one_job_at_a_time(game, ada, workers):
    give_up(ada)
    assert "going over fight" in ada.says("coach")
    assert "still going over" in ada.says("coach") and "Outcome" in ada.says("fights")
    (worker,) = workers
    finish(worker)
    answer = ada.reads()
    assert "The coach on fight" in answer
    assert ada.says(f"coach fight #{game.fight.pk}") == answer and len(workers) == 1


def test_a_worker_that_dies_is_owned_up_to_and_can_be_tried_again(game, ada, workers, monkeypatch):
    logged = []
    monkeypatch.setattr("world.combat.coach.logger.log_trace", logged.append)
    give_up(ada)
    ada.type("coach")
    workers[0][1].errback(ChildProcessError("killed"))
    assert f"`coach {game.fight.pk}` tries again" in ada.reads() and logged
    assert "going over fight" in ada.says("coach") and len(workers) == 2


def test_a_player_may_leave_before_the_answer(game, ada, workers):
    give_up(ada)
    ada.type("coach")
    ada.drop()
    finish(workers[0])
    assert "The coach on fight" in game.log_in("Ada").says("coach") and len(workers) == 1


def test_it_is_only_for_those_who_fought(game, ada, bob, workers):
    give_up(ada)
    ask = f"coach {game.fight.pk}"
    assert "only for those who were in it" in bob.says(ask)
    assert "you were not in fight" in game.admin("Root").says(ask)
    assert "no fight for the coach" in bob.says("coach") and not workers


@pytest.mark.parametrize("words", ["me", "1 2", "-1", "9" * 30])
def test_it_takes_one_number(ada, words):
    assert "Type `coach [<fight number>]`" in ada.says(f"coach {words}")


def test_it_is_no_help_in_a_fight_that_is_going_on(ada):
    assert "Ask the coach when it is over" in ada.says("spar", "coach")


def test_a_fight_without_intents_is_refused(game, ada):
    game.change_rules({"house.intents": False})
    assert "coach" not in give_up(ada)
    assert "without foes showing their intents" in ada.says("coach")


def test_a_bout_under_other_rules_is_refused(game, ada, bob):
    game.make_a_ring("dojo", "mystic-earth")
    ada.type("spar bob")
    bob.type("accept ada", "yield")
    ada.type("yield")
    assert "a bout under Mystic Earth" in ada.says("coach")


def test_a_fight_that_does_not_play_out_as_it_did_is_not_judged(game, ada):
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("underpass")
    ada.type("attack")
    while not game.fight.over:
        ada.type("spin")
    assert "no longer plays out as it did" in ada.says("coach")


def test_the_page_has_a_button_after_a_fight(game, ada):
    ada.drop()
    page = game.page("connect Ada correct-horse")
    assert "coach" not in json.dumps(page.latest("Page.Actions"))
    page.type("spar", "yield")
    assert "Ask the coach" in json.dumps(page.latest("Page.Actions"))
