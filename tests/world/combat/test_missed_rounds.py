"""Coming back to a fight: from a second device, or after a break."""

import re

import pytest

from game.rulebook import shipped
from tests.support.harness import DEADLY, FRAIL, HARMLESS, PASSWORD
from typeclasses.characters import GRACE
from world.accounts import resume_tokens
from world.combat.missed_rounds import MOST_ROUNDS

TIMING = shipped().timing


def fighting(game, client):
    """Cy, who has fought one round with the mugger."""
    game.dice(HARMLESS)
    cy = (
        game.page(f"create Cy {PASSWORD}", "quickstart 1") if client == "page" else game.angel("Cy")
    )
    cy.go("underpass")
    cy.type("attack")
    if client == "page":
        cy.request("Page.Seen", {"fight": game.fight.pk, "round": 2})
    return cy


def told(text):
    return [int(number) for number in re.findall(r"^Round (\d+)$", text, re.MULTILINE)]


each_client = pytest.mark.parametrize("client", ["telnet", "page"])


@each_client
def test_logging_in_from_a_second_device_plays_no_round(game, client):
    fighting(game, client)
    game.wait(TIMING.solo_deadline - 1)
    text = game.log_in("Cy").read()
    assert "The Underpass" in text and "still in a fight" in text and not told(text)
    game.wait(TIMING.solo_deadline - 1)
    assert len(game.rounds) == 1


def test_a_second_device_keeps_its_turn_in_company_and_nobody_notices(game, ada, bob):
    ada.type("spar Bob")
    bob.type("accept", "wait")
    again = game.log_in("Ada")
    assert bob.read() == "" and not game.rounds
    assert "Round 1" in again.type("wait")


def test_a_second_device_keeps_an_auto_that_was_asked_for(game):
    fighting(game, "telnet").type("auto on")
    again = game.log_in("Cy")
    assert not again.angel.combat.is_steering(again.angel)


def test_a_page_that_was_left_elsewhere_cannot_take_the_fight_back(game):
    token = fighting(game, "page").latest("Page.Pass")["pass"]
    game.log_in("Cy")
    assert not resume_tokens.account_for(token)


def test_a_page_that_stays_has_a_pass_that_has_not_run_out(game):
    cy = game.page(f"create Cy {PASSWORD}", "quickstart 1")
    game.clock.advance(resume_tokens.HOURS * 3600 + 1)
    cy.type("look")
    assert resume_tokens.account_for(cy.latest("Page.Pass")["pass"])


def test_the_solo_deadline_does_not_cut_short_the_wait_for_a_page(game):
    cy = fighting(game, "page")
    game.wait(TIMING.solo_deadline - 1)
    cy.drop()
    game.wait(GRACE - 1)
    assert len(game.rounds) == 1


@each_client
@pytest.mark.parametrize("reloads", [False, True])
def test_the_rounds_that_were_missed_are_told_once(game, client, reloads):
    fighting(game, client).drop()
    game.wait(GRACE + 2 * TIMING.pace)
    if reloads:
        game.reload(crash=True)
    again = game.log_in("Cy")
    text = again.read()
    assert told(text) == list(range(2, len(game.rounds) + 1)) != []
    assert text.count("mugger") > len(told(text))
    assert not told(game.log_in("Cy").read())


@each_client
def test_rounds_that_went_down_a_dead_link_are_told_and_control_comes_back(game, client):
    fighting(game, client)
    game.wait(TIMING.missed_deadlines * TIMING.solo_deadline)
    again = game.log_in("Cy")
    assert told(again.read()) == [2, 3]
    assert again.angel.combat.is_steering(again.angel)


@each_client
@pytest.mark.parametrize("is_noticed", [False, True])
def test_a_fight_that_has_ended_meanwhile_is_told_to_its_end(game, client, is_noticed):
    cy = fighting(game, client)
    game.dice(FRAIL, Cy=DEADLY)
    if is_noticed:
        cy.drop()
    while not game.fight.over:
        game.wait(TIMING.solo_deadline)
    text = game.log_in("Cy").read()
    assert told(text) == list(range(2, len(game.rounds) + 1)) and "you won your fight" in text
    assert "your fight" not in game.log_in("Cy").read()


def test_of_a_long_absence_the_last_rounds_are_told_and_replay_has_the_rest(game):
    fighting(game, "telnet").drop()
    game.wait((MOST_ROUNDS + 2) * TIMING.pace)
    text = game.log_in("Cy").read()
    assert len(told(text)) == MOST_ROUNDS and told(text)[-1] == len(game.rounds)
    assert f"`replay {game.fight.pk} 2`" in " ".join(text.split())


def test_a_fight_that_was_seen_to_its_end_is_not_told_again(game):
    cy = fighting(game, "telnet")
    game.dice(FRAIL, Cy=DEADLY)
    while cy.angel.combat:
        cy.type("attack")
    cy.drop()
    text = game.log_in("Cy").read()
    assert not told(text) and "your fight" not in text


def test_an_outcome_that_was_stored_without_a_bookmark_is_told(game, ada):
    angel = ada.angel
    ada.drop()
    angel.db.missed, angel.db.missed_gains = "won", "$10"
    game.reload()
    assert "you won your fight. It brought you $10." in game.log_in("Ada").reads()
