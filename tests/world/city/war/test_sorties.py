"""Stopping an operation, and playing a part in the assault."""

import re

import pytest

from game.rulebook import shipped
from game.rulebook.cross_checks import check_obstacle
from game.war.state import Assault, Operation
from server.gmcp import action_bar
from tests.support.patrolling import PASSING, win
from world import signals
from world.areas import checks, loading
from world.areas.gangs import gangs
from world.areas.live import blocks
from world.areas.war_schema import assault_plan, lieutenants_of, operation_kinds
from world.city import handovers
from world.city.raids import sites, sizing
from world.city.raids.plans import Victory
from world.city.war import assault, operations, plans, seasons, sorties, store, tips
from world.city.war.dens import RUNGS, Den
from world.runtime import clock

BOOK, LOCK = shipped(), "canal-street/lock"


@pytest.fixture
def ada(game, monkeypatch):
    monkeypatch.setattr(sizing, "TRIALS", 3)
    player = game.angel("Ada")
    player.angel.move_to(game.thing("bridge"))
    return player


def plan(player, kind="witness"):
    front = store.front()
    one = Operation(90, "magpies", "tuppence", kind, LOCK, 99, clock.now() + 9999, 1)
    front.war.operations[:] = [one]
    tips.find_out(player.angel)
    return one


def follow(game, player, until):
    """Does what `hint` says, and wins each fight, until those words are read."""
    told = ""
    for _ in range(40):
        hint = player.says("hint")
        command = re.findall("`(.+?)`", hint)[0]
        told += f"\n[{hint}]\n> {command}\n" + player.says(command)
        if player.angel.combat:
            told += str(win(game, player))
        game.wait(8 * command.startswith(("travel", "rest")))
        told += player.reads()
        if until in told:
            return told
    raise AssertionError(told)


def test_the_page_has_a_button_for_an_operation_from_when_it_is_known_until_it_is_raided(game, ada):
    def buttons():
        return {one.label.split()[0]: one for one in action_bar.actions(ada.angel)[0].items}

    store.front().war.operations[:] = [
        Operation(90, "magpies", "tuppence", "witness", LOCK, 99, clock.now() + 9999, 2)
    ]
    assert not {"Go", "Raid"} & buttons().keys()
    tips.find_out(ada.angel)
    away = next(one for one in blocks.every().values() if one.id != LOCK)
    ada.angel.move_to(blocks.room_in(away))
    assert buttons()["Go"].command == sorties.way_to(ada.angel, LOCK, "")
    ada.angel.move_to(blocks.room_in(blocks.every()[LOCK]))
    assert buttons()["Raid"].command.startswith("raid tuppence")
    plans.report_stopped(90, [ada.angel])
    assert "Raid" not in buttons()


def test_every_operation_and_part_has_a_sound_den():
    dens = []
    for number, (key, kind) in enumerate(operation_kinds().items()):
        gang = (kind.gangs or list(gangs().gangs))[number % len(kind.gangs or gangs().gangs)]
        who = list(lieutenants_of(gang).values())[number % 2].person
        blueprint = kind.dens[number % len(kind.dens)]
        assert set(kind.dens) <= set(assault_plan().places), key
        dens.append(Den(blueprint, number, gang, who, kind.scene, kind.objective, kind.ward))
    for gang in gangs().gangs:
        dens += [assault.den(Assault(1, gang, LOCK, 0, 0), key, 1) for key in assault_plan().parts]
    for number, den in enumerate(dens):
        area = loading.load_area(den.document(BOOK, number % len(RUNGS)))
        assert not [*checks.mistakes(BOOK, area), *checks.faults(BOOK, area)], den
        assert len(area.rooms) in (2, 3) and den.boss.name in area.cast(area.walk[-1])
    assert len(operation_kinds()) >= 20


def test_every_room_of_the_assault_has_a_way_for_someone_with_no_skills():
    for tasks in (assault_plan().watch, *(one.tasks for one in assault_plan().parts.values())):
        for task in tasks:
            check_obstacle(BOOK, task.obstacle())
            assert task.name in task.sign.lower()
        assert any({"intellect", "coordination"} & set(task.ways) for task in tasks)


def test_hints_lead_through_an_operation_which_pays_once(game, ada):
    assert "You know of nothing by Tuppence" in ada.says("raid tuppence")
    one = plan(ada)
    assert "`travel Dray Horse Towpath`" in ada.says("raid tuppence")
    told = follow(game, ada, "Stopped")
    assert "dust sheet" in told and f"${BOOK.sorties.operation.cash}, 15 standing" in told
    assert one not in plans.planned()


def test_a_failed_objective_halves_the_pay_and_a_second_victory_brings_none(game, ada):
    plan(ada, "wages")
    ada.angel.move_to(game.thing("kiosk"))
    ada.says("raid")
    game.wait(1)
    victories = []
    signals.raid_won.connect(victories.append)
    try:
        told = follow(game, ada, "Stopped, at a cost")
    finally:
        signals.raid_won.receivers.remove(victories.append)
    assert f"${BOOK.sorties.operation.cash // 2}," in told and "draw lots" in told
    before = ada.angel.body.state
    operations.finish(victories[0])
    assert ada.angel.body.state == before


def test_a_part_in_the_assault_can_be_played_without_a_blow(game, ada):
    assert "no assault until" in ada.says("assault")
    store.front().war.assault = Assault(1, "magpies", LOCK, clock.now() + 9999, clock.now())
    assert "a fight, winch, girder, terms" in ada.says("assault")
    assert "Which part?" in ada.says("assault moat")
    assert "`assault gate`" in follow(game, ada, "The assault is open")
    ada.angel.move_to(game.thing("kiosk"))
    ada.says("assault gate")
    game.wait(1)
    game.dice({"test": 20})
    assert "leaves `try errand` or `attack`" in ada.says("try blind side")
    assert "blind side" not in ada.says("look")
    game.dice(PASSING)
    assert "given up" in ada.says("try errand")
    follow(game, ada, "Inside the Great Gate")
    game.reload(crash=True)
    assert "getaway car" in ada.says("try terms")
    assert f"${BOOK.sorties.part.cash}" in follow(game, ada, "You opened the gate")
    assert seasons.has_played(ada.angel)
    assert "played that part" in ada.says("assault gate")


def test_travel_takes_the_name_of_each_blocks_heart_for_that_room(game, ada):
    for block in blocks.every().values():
        heart = blocks.room_in(block)
        assert f"You set out for {heart.key}:" in ada.says(f"travel {heart.key}")


def test_a_den_is_fitted_to_whoever_comes(game, ada):
    weak = game.angel("Bo")
    body = weak.angel.body
    frail = body.sheet.stats.model_copy(update={"strength": 3, "coordination": 4, "health": 4})
    body.sheet = body.sheet.model_copy(
        update={"stats": frail, "skills": {}, "techniques": (), "style": None}
    )
    plan(ada, "fire")
    tips.find_out(weak.angel)
    rungs = []
    for player in (ada, weak):
        player.angel.move_to(game.thing("kiosk"))
        player.says("raid tuppence")
        game.wait(1)
        rungs.append(int(sites.of(player.angel.location).document["about"]))
    assert ada.angel.location != weak.angel.location and rungs[0] > rungs[1]


def test_an_operation_that_is_left_to_the_police_pays_little(game, ada):
    plan(ada)
    ada.angel.move_to(game.thing("kiosk"))
    ada.says("raid")
    game.wait(1)
    raid, cash = sites.of(ada.angel.location), ada.angel.body.state.cash
    operations.finish(Victory(raid, [ada.angel], arrested=True, left_to_the_police=True))
    assert 0 < ada.angel.body.state.cash - cash < BOOK.sorties.operation.cash / 2


def test_a_lieutenant_is_written_up_however_great_the_angel(game, ada):
    plan(ada)
    follow(game, ada, "Your evidence")
    ada.angel.body.change(ada.angel.body.state.gaining(standing=500))
    boss = sites.boss_of(sites.of(ada.angel.location))
    assert handovers._worth(ada.angel, boss) == 1
    ada.angel.location = boss.location
    assert "Canal Street" in ada.says("turf") and "(here)" in ada.says("turf")
