"""Four players do things at random, while connections drop and the Server crashes."""

import json
import random

import evennia
import pytest

import game as engine
from typeclasses.characters import Character
from typeclasses.combat.handler import CombatHandler
from typeclasses.npcs import NPC
from world.records import character_state, fights
from world.records.models import FightRecord, ThingRecord

NAMES = ["Ada", "Bob", "Cy", "Di"]
WALKS = ["south", "south", "east", "east", "west", "north", "up", "down"]
ORDERS = ["attack", "spin", "sweep", "throw", "pin", "lock", "choke", "multi", "trip", "pressure"]
OTHERS = ["defend", "stand", "escape", "flee", "yield", "auto", "rest", "spar", "accept", "join"]
READING = ["look", "moves", "odds", "why", "who", "sheet", "inventory"]
ROOMS = ["yard", "roof", "wharf", "lot", "subway", "teahouse", "gym", "clinic", "office"]
ARMED = ["wield", "wield", "wrest", "knock away", "throw", "shoot", "dive", "close", "back off"]
ARMED += ["stow", "drop", "aid", "guard", "rescue", "assist", "ambush", "hide", "chase", "shove"]
SETTINGS = ["wimpy 60", "wimpy off", "react always", "react off", "luck all", "tactics gentle"]
KINDS = ["knife", "handgun", "brick", "chain", "sai", "stick", "shuriken", "staff", "kit", "club"]


def ids(things):
    return [thing.id for thing in things]


def anything(chance, player, far_afield):
    """Those far afield jump between the rooms that have weapons in them, and use what they find."""
    if not far_afield:
        return chance.choice(WALKS * 2 + ORDERS * 2 + OTHERS + READING)
    if not (player.angel.combat or player.angel.beaten) and chance.random() < 0.3:
        player.go(chance.choice(ROOMS[:4] * 2 + ROOMS))
    kind, name = chance.choice(KINDS), chance.choice(NAMES)
    handling = [f"get {kind}", f"wield {kind}", f"drop {kind}", f"give {kind} to {name}"]
    return chance.choice(["attack"] * 8 + ARMED + OTHERS + SETTINGS + handling * 2 + WALKS[:4])


def check_memory_against_the_records():
    running = {record.pk: record for record in FightRecord.objects.filter(over=False)}
    handlers = list(CombatHandler.objects.all())
    assert sorted(handler.record.pk for handler in handlers) == sorted(running)
    for handler in handlers:
        assert handler.rules.load(running[handler.record.pk].state) == handler.fight
        assert set(handler.seats) == {n for n, one in handler.view.fighters.items() if one.in_play}
        if handler.kind.in_earnest:
            assert sorted(ids(handler.view.floor)) == sorted(ids(handler.room.lying))
    seated = {seat.fighter: handler for handler in handlers for seat in handler.seats.values()}
    for fighter in [*Character.objects.all(), *NPC.objects.all()]:
        assert fighter.combat is seated.get(fighter)
        body = fighter.body
        assert character_state.load(fighter.id) == (
            body.sheet,
            body.state,
            body.preferences,
            body.profile,
        )
        if fighter.combat and fighter.combat.kind.in_earnest:
            assert ids(fighter.gear) == ids(fighter.body.gear)
        assert fighter.combat is None or fighter.location is fighter.combat.room
        if fighter.is_player:
            assert fighter.cmdset.has("Fight") == bool(fighter.combat)
            assert bool(fighter.location) == bool(fighter.combat or fighter.sessions.count())


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_lost_and_nobody_is_stuck(game, monkeypatch, tmp_path, seed):
    chance, faults = random.Random(seed), []
    monkeypatch.setattr(fights, "new_seed", lambda: chance.getrandbits(32))
    for log in ("log_trace", "log_err"):
        monkeypatch.setattr(evennia.logger, log, lambda *args: faults.append(args))
    players = {name: game.angel(name, number) for number, name in enumerate(NAMES, 1 + seed)}
    existing = set()

    for _ in range(300):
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
            players[name].type(anything(chance, players[name], far_afield=seed % 2))
        assert faults == []
        check_memory_against_the_records()
        now = set(ThingRecord.objects.filter(lent=False).values_list("pk", flat=True))
        assert now >= existing
        existing = now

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
