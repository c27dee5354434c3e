"""How a fight's end reads for those who fell in it, on either side."""

import pytest

from game.rulebook import shipped
from tests.support.building import THREE_ROOMS, TO_THE_DEPOT, publish
from tests.support.harness import FRAIL, HARMLESS
from tests.support.patrolling import FIRM
from tests.support.states import with_columns
from world.areas import CITY, DISTRICTS
from world.areas import shipped as shipped_area
from world.areas.gangs import gangs

WAKE = shipped().timing.wake


@pytest.fixture
def pair(game, ada, bob):
    """Both are in the underpass, a round into a fight with the mugger, who is on Ada."""
    ada.angel.body.change(with_columns(ada.angel.body.state, hp=3))
    game.dice(HARMLESS)
    for player in (ada, bob):
        player.go("underpass")
    ada.type("attack")
    bob.type("join")


@pytest.fixture
def felled(game, pair, ada, bob):
    game.dice(FRAIL, mugger={"initiative": 10, "attack": 2, "damage": 4})
    ada.type("wait")
    bob.type("wait")
    assert ada.angel.out_cold


def finish(game, player):
    game.dice(FRAIL, **{player.angel.key: FIRM})
    while player.angel.combat:
        player.type("attack")


def test_whoever_is_knocked_out_on_the_winning_side_has_won(game, felled, ada, bob):
    cash = ada.angel.body.state.cash
    finish(game, bob)
    told = ada.reads()
    assert "Your side has won, but you are out cold" in told and "beaten" not in told
    assert ada.angel.body.state.cash > cash
    game.reload(crash=True)
    assert "You will be yourself again" in ada.says("west")
    assert "`aid Ada`" in bob.says("rescue ada")
    game.wait(WAKE)
    assert "You come round where you fell" in ada.reads()
    assert ada.angel.location == bob.angel.location
    assert " won " in ada.says("fights") and "You won." in ada.says("replay 1")


def test_whoever_is_knocked_out_on_the_losing_side_is_beaten(game, felled, ada, bob):
    bob.type("yield")
    assert "You are beaten" in ada.reads()
    game.wait(WAKE)
    assert ada.angel.location.is_dojo and " lost " in ada.says("fights")


@pytest.mark.parametrize(
    ("seconds", "news"), [(0, "you get back on your feet"), (WAKE, "Word comes from")]
)
def test_whoever_yields_shares_in_their_sides_win(game, pair, ada, bob, seconds, news):
    ada.type("yield")
    bob.type("defend")
    told = ada.reads()
    assert "your side fights on" in told and "beaten" not in told
    assert ada.prompt == "Out of the fight"
    assert "going on" in ada.says("fights")
    game.wait(seconds)
    finish(game, bob)
    assert news in ada.reads() and not ada.angel.beaten
    assert " won " in ada.says("fights")


@pytest.mark.parametrize("verb", ["rescue", "guard"])
def test_a_friend_who_lies_bleeding_is_not_said_to_be_past_help(game, ada, bob, verb):
    ada.angel.body.change(with_columns(ada.angel.body.state, hp=3))
    game.dice(HARMLESS)
    for player in (ada, bob):
        player.go("underpass")
    ada.type("attack")
    bob.type("join")
    game.dice(FRAIL, mugger={"initiative": 10, "attack": 2, "damage": 5})
    for order in ("wield knife", "attack Ada"):
        ada.angel.combat.direct(game.thing("underpass/mugger"), order)
        ada.type("wait")
        bob.type("wait")
    assert "out cold and bleeding. `aid Ada` stops the bleeding" in bob.says(f"{verb} ada")
    assert "Round 4" in bob.says("aid Ada")
    assert not ada.angel.combat.view_of(ada.angel).vitals.bleeding


def test_a_bout_goes_to_the_whole_of_the_winning_side(game, ada, bob):
    cy, di = game.angel("Cy"), game.angel("Di")
    game.dice(HARMLESS)
    ada.type("spar bob")
    bob.type("accept")
    cy.type("join ada", "yield")
    ada.type("defend")
    bob.type("defend")
    ada.type("defend")
    bob.type("yield")
    assert "Your side has won the bout" in cy.reads() and " won " in cy.says("fights")
    assert "The bout goes to Ada and Cy" in di.reads()


@pytest.mark.parametrize(("tactics", "speaks"), [("plain", False), ("underling", True)])
def test_only_a_criminal_who_gives_up_has_last_words(game, ada, tactics, speaks):
    publish(
        game.builder("Bea", *THREE_ROOMS, "npc thug"),
        f"set thug tactics {tactics}",
        'set thug parting The thug sits down. "Mind the stew," he says.',
        "trigger thug beaten say That will do.",
    )
    game.dice(HARMLESS if speaks else FRAIL, Ada=FIRM)
    told = ada.says(*TO_THE_DEPOT, "north", "attack")
    while ada.angel.combat:
        told += ada.says("attack")
    assert ("out cold" in ada.says("look")) is not speaks
    assert ("Mind the stew" in told, "That will do" in told) == (speaks, speaks)


def test_no_shipped_criminal_speaks_or_stirs_when_out_cold():
    people = [one for key in (CITY, *DISTRICTS) for one in shipped_area(key).everyone.values()]
    ranks = (members for gang in gangs().gangs.values() for members in gang.ranks.values())
    people += [one for members in ranks for one in members]
    waking = ('"', " says ", " asks ", "sits down", "herself", " looks ", " seems ")
    stirring = {one.name for one in people if any(word in one.parting for word in waking)}
    # The radio is what asks, and the note is what says.
    assert stirring <= {"trainee", "fledgling"}
    assert "she says" in shipped_area("rookery").people["nan"].yielding


def test_a_bout_that_both_give_up_is_a_draw(ada, bob):
    ada.type("spar bob")
    bob.type("accept", "yield")
    ada.type("yield")
    assert "drew" in ada.says("fights") and "drew" in bob.says("fights")
