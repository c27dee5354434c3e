"""The ways that an Angel is offered, and what the law makes of bare hands."""

from twisted.internet.defer import ensureDeferred

from tests.support.harness import DEADLY, FRAIL, HARMLESS
from tests.support.patrolling import PASSING
from world.areas.task_schema import LastResort, Task
from world.characters.pregens import ready_made
from world.city.incidents import difficulty, ownership
from world.city.incidents.catalogue import situations
from world.city.incidents.squads import ladder
from world.combat.forecast import Forecast
from world.combat.outcome import Departure
from world.exploration import obstacles
from world.exploration.challenges import Challenge, name_of
from world.records.careers import WEAPON
from world.signals import room_objectives

CARD_SHARP = 1 + [one.title for one in ready_made()].index("The Card Sharp")
RESORT = LastResort(name="pay", sign="You could pay.", says="{a} {a:pay}.")


def offer(monkeypatch, name, **ways):
    task = Task(
        name=name, sign=f"You could {name}.", about="", ways=ways, passed="Yes.", failed="No."
    )
    challenge = Challenge("test", [task], RESORT, lambda *_: None, lambda *_: None)
    monkeypatch.setattr(room_objectives, "receivers", [lambda _, who: challenge.objectives(who)])
    return challenge


def test_training_makes_a_way_a_good_bet_and_haggle_takes_it(game, monkeypatch):
    ada = game.angel("Ada", CARD_SHARP)
    offer(monkeypatch, "haggle", convince="easy")
    way = obstacles.in_room(ada.angel, ada.angel.location)[0].best_way(ada.angel)
    assert 0.6 < way.check.chance(ada.angel.book) < 0.9
    game.dice({"test": way.check.target})
    assert "Yes." in ada.says("haggle")


def test_a_long_shot_is_called_one_and_comes_after_the_last_resort(ada, monkeypatch):
    ways = list(offer(monkeypatch, "guess", intellect="very-difficult").objectives(ada.angel))
    assert list(map(name_of, ways)) == ["pay", "guess"] and "long shot" in ways[1].sign


def test_a_way_that_cannot_be_taken_in_sight_is_refused_for_free(game, ada, monkeypatch):
    offer(monkeypatch, "rummage", strength="easy")
    game.dice(HARMLESS)
    ada.go("underpass")
    assert all("`hide`" in ada.says("try rummage") for _ in range(2)) and not ada.angel.combat


def test_travel_call_goes_to_ones_call(game, ada, stage):
    assert "no call" in ada.says("travel call")
    call = ownership.assign(stage(), ada.angel)
    assert f"set out for {call.room.key}" in ada.says("travel to my call")


def test_critical_damage_is_no_weapon(game, monkeypatch):
    wounds, judge = [], Departure.custody
    monkeypatch.setattr(
        Departure, "custody", lambda one: wounds.append(one.me.vitals.wounds) or judge(one)
    )
    ada = game.angel("Ada", CARD_SHARP)
    ada.go("underpass")
    (crook,) = ada.angel.location.criminals
    game.dice(HARMLESS)
    ada.type("attack")
    game.dice(FRAIL, Ada=DEADLY | PASSING | {"damage": 12})
    for _ in range(20):
        if ada.angel.combat:
            ada.type("spin kick")
    assert crook.beaten and any(wounds)
    told = ada.says("arrest")
    assert "a clean arrest" in told and WEAPON not in told


def test_a_squad_whose_objective_is_out_of_reach_gives_way_to_the_next(game, ada, monkeypatch):
    kind = situations()["mugging"]
    squads = ladder(["magpies"], kind.criminals, 0)[:4]

    async def fate(_, squad):
        return Forecast(1, 3, 0, 0 if squad is squads[-1] else 0.3)

    monkeypatch.setattr(difficulty._Sizing, "fate", fate)
    choosing = difficulty.choose_squad([ada.angel], game.thing("bridge"), kind, squads, 0.1)
    assert ensureDeferred(choosing).result is squads[-2]
