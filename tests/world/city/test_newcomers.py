"""A newcomer who types nothing but `attack` comes through their first incidents."""

from itertools import count

import pytest
from twisted.internet.defer import Deferred

from game.combat.protocol import Status
from game.dice import Dice
from game.text.refusal import Refusal
from tests.support.patrolling import win
from world.characters.pregens import ready_made
from world.city.incidents import dispatch
from world.city.incidents import incident as incidents
from world.combat import start

FIGHTS = 30


def only_attacking(view, seed):
    """Return whether they win the fight that they would be starting."""
    rules, fight, me = view.rules, view.fight, view.name
    for number in range(1, 100):
        standing, dice = rules.contenders(fight), Dice(seed, number)
        if me not in standing or len(set(standing.values())) < 2:
            break
        orders = {name: rules.choose(fight, name, dice) for name in standing if name != me}
        try:
            orders[me] = rules.parse(fight, me, "attack")
        except Refusal:
            orders[me] = rules.standing_order(fight, me)
        fight = rules.resolve(fight, orders, dice)[0]
    end = rules.view(fight)
    return end.over and end.fighters[me].status is Status.FIGHTING


@pytest.mark.parametrize("number", range(1, len(ready_made()) + 1))
@pytest.mark.slow
def test_plain_attack_wins_all_of_the_first_three_nine_times_in_ten(game, monkeypatch, number):
    seeds = count(100 * number)
    monkeypatch.setattr("world.records.fights.new_seed", lambda: next(seeds))
    player, all_three = game.angel("Nell", number), 1.0
    angel = player.angel
    for rescues in range(3):
        angel.body.change(angel.body.state.gaining(rescues=rescues))
        incident = sized_for(game, player)
        angel.move_to(incident.room)
        view = start.standpoint(angel, "")
        wins = sum(only_attacking(view, 1000 + seed) for seed in range(FIGHTS)) / FIGHTS
        all_three *= wins
        incident.clear()
        game.wait(1)
    assert all_three >= 0.9


def test_they_are_told_when_that_is_over(game, ada, stage):
    ada.angel.body.change(ada.angel.body.state.gaining(rescues=1))
    for is_over in (False, True, False):
        incident = stage("hostage")
        ada.go("bridge")
        assert ("Word of you has got round" in win(game, ada)) == is_over
        incident.clear()
        game.wait(1)


def sized_for(game, player):
    """Return the next incident with criminals that the city sets off for this player."""
    player.go("bridge")
    while True:
        Deferred.fromCoroutine(dispatch.start_incident(player.angel))
        game.wait(5)
        (incident,) = incidents.active()
        if incident.room.criminals:
            return incident
        incident.clear()
