"""Who has a share in a job: those who had a hand in it."""

import pytest

from tests.support.harness import FRAIL, HARMLESS
from tests.support.patrolling import FIRM, PASSING, way, win
from world.records import obstacles


@pytest.fixture
def pair(ada, bob):
    ada.type("crew start Pair", "crew invite bob")
    bob.type("crew accept", "follow ada")
    for player in (ada, bob):
        player.go("bridge")


def record(player):
    state = player.angel.body.state
    return (
        state.reputation.arrests,
        state.career.rescues,
        state.reputation.standing,
        state.cash - 100,
        state.training.earned,
    )


def test_a_follower_who_stands_by_has_nothing_and_is_told_why(game, ada, bob, stage, pair):
    ada.angel.body.change(ada.angel.body.state.gaining(standing=500))
    stage()
    win(game, ada)
    assert "You had no hand in that" in bob.says("cuff", "handover")
    assert record(bob) == (0, 0, 0, 0, 0) and record(ada)[:2] == (1, 1)
    assert not ada.angel.body.state.career.mentored


@pytest.mark.parametrize("tries", [0, 1])
def test_a_try_at_talking_them_down_is_a_hand_in_it(game, ada, bob, stage, pair, tries):
    incident = stage(
        lambda kind: kind.criminals[0] and "talk" in [one.how for one in kind.approaches]
    )
    (objective,) = (
        one for one in incident.objectives(ada.angel) if one.key.endswith(way(incident, "talk"))
    )
    if tries:
        obstacles.save(bob.angel.id, objective.key, obstacles.Tried(False, None))
    game.dice(PASSING)
    ada.type(f"try {way(incident, 'talk')}", "cuff", "handover")
    assert all(record(ada)[:2]) and all(record(bob)[:2]) == bool(tries)


@pytest.mark.parametrize(("order", "arrests"), [("wait", 0), ("defend", 0), ("guard ada", 1)])
def test_it_takes_more_than_joining_the_fight(game, ada, bob, stage, pair, order, arrests):
    stage()
    game.dice(HARMLESS)
    ada.type("attack")
    bob.type("join", order)
    ada.type("attack")
    game.reload(crash=True)
    game.dice(FRAIL, Ada=FIRM)
    while ada.angel.combat:
        bob.type("wait")
        ada.type("attack")
    ada.type("cuff", "handover")
    assert record(bob)[:2] == (arrests, arrests) and any(record(bob)) == bool(arrests)
