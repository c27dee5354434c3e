"""Four players do things at random, while connections drop and the Server crashes."""

import json
import random

import evennia
import pytest

import game as engine
from typeclasses.characters import Character
from typeclasses.combat.handler import CombatHandler
from typeclasses.npcs import NPC
from world.records import fights, sheets
from world.records.models import FightRecord

NAMES = ["Ada", "Bob", "Cy", "Di"]
WALKS = ["south", "south", "east", "east", "west", "north", "up", "down"]
ORDERS = ["attack", "spin", "sweep", "throw", "pin", "lock", "choke", "multi", "trip", "pressure"]
OTHERS = ["defend", "stand", "escape", "flee", "yield", "auto", "rest", "spar", "accept", "join"]
READING = ["look", "moves", "odds", "why", "who", "sheet"]


def check_memory_against_the_records():
    running = {record.pk: record for record in FightRecord.objects.filter(over=False)}
    handlers = list(CombatHandler.objects.all())
    assert sorted(handler.record.pk for handler in handlers) == sorted(running)
    for handler in handlers:
        assert handler.rules.load(running[handler.record.pk].state) == handler.fight
        assert set(handler.seats) == {one.name for one in handler.view.active}
    seated = {seat.fighter: handler for handler in handlers for seat in handler.seats.values()}
    for fighter in [*Character.objects.all(), *NPC.objects.all()]:
        assert fighter.combat is seated.get(fighter)
        assert sheets.load(fighter.id)[1] == fighter.body.shape
        assert fighter.combat is None or fighter.location is fighter.combat.room
        if fighter.is_player:
            assert fighter.cmdset.has("Fight") == bool(fighter.combat)
            assert bool(fighter.location) == bool(fighter.combat or fighter.sessions.count())


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_and_nobody_is_stuck(game, monkeypatch, tmp_path, seed):
    chance, faults = random.Random(seed), []
    monkeypatch.setattr(fights, "new_seed", lambda: chance.getrandbits(32))
    for log in ("log_trace", "log_err"):
        monkeypatch.setattr(evennia.logger, log, lambda *args: faults.append(args))
    players = {name: game.angel(name, number) for number, name in enumerate(NAMES, 1)}

    for _ in range(400):
        name, luck = chance.choice(NAMES), chance.random()
        if luck < 0.02:
            game.reload(crash=luck < 0.01)
        elif luck < 0.12:
            game.wait(chance.choice([1, 3, 10, 20]))
        elif name not in players:
            players[name] = game.log_in(name)
        elif luck < 0.15:
            players.pop(name).drop()
        elif luck < 0.25:
            players[name].type(f"{chance.choice(['spar', 'join'])} {chance.choice(NAMES)}")
        else:
            players[name].type(chance.choice(WALKS * 2 + ORDERS * 2 + OTHERS + READING))
        assert faults == []
        check_memory_against_the_records()

    for player in players.values():
        player.drop()
    game.wait(900)
    check_memory_against_the_records()
    assert not CombatHandler.objects.exists()
    assert not any(npc.beaten for npc in NPC.objects.all())
    assert FightRecord.objects.count() >= 3
    for record in FightRecord.objects.all():
        (file := tmp_path / "fight.yaml").write_text(fights.as_scenario(record))
        live = [event for step in record.steps.all() for event in step.events]
        played = engine.replay(file)
        assert json.loads(json.dumps(played.events[: len(live)])) == live
        assert played.failures == []
