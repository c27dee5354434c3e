"""What must be true of every fight with NPCs in it. `test_invariants.py` takes these in too."""

import json
from collections import Counter
from contextlib import suppress

import pytest

import game
from game.character.sheet import looks
from game.combat.street_angels.ai import look_ahead
from game.combat.street_angels.ai.commitment import bound
from game.combat.street_angels.ai.odds_cache import MOST_FIGHTERS, UNREAD
from game.combat.street_angels.ai.stand_ins import StandIns
from game.combat.street_angels.model.intents import as_seen
from game.combat.street_angels.numbers.legality import bar
from game.dice import Dice
from game.scenarios.schema import WrittenFighter, written
from game.text.refusal import Refusal
from tests.support.fights import BOOK, RULES, SLIPS
from tests.support.random_fights import HOUSE_SEEDS, LATECOMERS, HouseChaos, played

pytestmark = pytest.mark.exhaustive


def each_round(every=1):
    return [one for seed in HOUSE_SEEDS[::every] for one in played(seed)]


def players(fight):
    return [one for one in fight.active if not one.npc and fight.foes(one)]


def test_the_random_fights_reach_the_house_rules():
    events = [event for one in each_round() for event in one.events]
    assert {"read", "riposte", "feinted", "wrecked", "objective"} <= {e["event"] for e in events}
    assert len({event["prop"] for event in events if "prop" in event}) > 8


def test_between_rounds_each_npc_has_a_legal_intent_and_nobody_else_a_threat():
    for fight in (fight for one in each_round() for fight in (one.before, one.after)):
        for one in fight.fighters.values():
            if one.npc and one.active and fight.foes(one):
                assert one.intent and not bar(BOOK, fight, one, one.intent)
                assert not (one.feint and bar(BOOK, fight, one, one.feint.order))
            else:
                assert not (one.threat or one.feint)


def test_an_npc_does_as_they_intended_whatever_they_are_told():
    for one in each_round():
        told = {name: order for name, order in one.orders.items() if not one.before[name].npc}
        bound_over = [npc for npc in one.before.active if npc.npc]
        # Only a bad turn at the bell can free them, and manoeuvring is no part of an intent.
        if not any(npc.sheet.traits or BOOK.tactics[npc.tactics].manoeuvres for npc in bound_over):
            assert RULES.resolve(one.before, told, Dice(*one.dice))[1] == one.events
        for event in one.events:
            if event["event"] == "attack" and not event.get("counter"):
                attacker = one.before[event["who"]]
                assert not attacker.npc or attacker.intent.action == "attack"


def test_a_prop_is_used_up_as_often_as_it_is_used():
    for one in each_round():
        attacks = [e for e in one.events if e["event"] == "attack" and e["nth"] == 1]
        used = Counter(event.get("prop") for event in attacks)
        for before, after in zip(one.before.props, one.after.props, strict=True):
            assert after.uses == max(0, before.uses - used[before.name])
            assert before.uses or not used[before.name]


def test_an_objective_is_judged_once_and_by_the_end():
    for one in each_round():
        verdicts = [event["verdict"] for event in one.events if event["event"] == "objective"]
        assert verdicts == [one.after.verdict] * (one.before.verdict != one.after.verdict)
        assert one.before.verdict in ("open", one.after.verdict)
        assert (
            not (one.after.objective and RULES.view(one.after).over) or one.after.verdict != "open"
        )


def test_every_intent_can_be_told():
    for one in each_round():
        for reader in ("Mei", None):
            for intent in RULES.intents(one.before, reader):
                assert not SLIPS.search(intent.text), intent


def all_that_is_seen(fight, name):
    fight, moves = fight.changed(name, tactics="look-ahead"), []
    for text in ("wrest", "knock away", "slam", "stand"):
        try:
            moves.append(RULES.parse(fight, name, text))
        except Refusal as refusal:
            moves.append(str(refusal))
    return (
        moves,
        RULES.view(fight),
        RULES.intents(fight, name),
        RULES.odds(fight, name),
        RULES.standing_order(fight, name),
        RULES.choose(fight, name, Dice(0, fight.round)),
    )


def test_a_feint_is_just_like_the_truth_to_someone_whom_it_fools():
    cases = [
        (one.before, npc, me.name)
        for one in each_round()
        for npc in one.before.active
        for me in players(one.before)[:1]
        if npc.feint and me.name not in npc.feint.seen_by
    ]
    assert len({npc.feint.threat for _, npc, _ in cases}) > 2
    for fight, npc, name in cases:
        honest = bound(
            BOOK, fight.changed(npc.name, feint=None), npc.name, npc.feint.order, npc.shows
        )
        assert all_that_is_seen(fight, name) == all_that_is_seen(honest, name)


def test_the_look_ahead_knows_a_foes_wounds_only_by_their_look(monkeypatch):
    monkeypatch.setattr("game.combat.street_angels.ai.odds_cache.MOST_FIGHTERS", 0)
    differed = 0
    for one in each_round(3):
        for me in players(one.after)[:1]:
            fight = other = as_seen(one.after.changed(me.name, tactics="look-ahead"), me.name)
            for foe in fight.foes(me):
                full = foe.sheet.max_hp(BOOK)
                alike = [
                    n
                    for n in range(2, full + 1)
                    if looks(BOOK, n, full) == looks(BOOK, foe.hp, full)
                ]
                other = other.changed(foe.name, hp=max(alike, key=lambda n: abs(n - foe.hp)))
            differed += other != fight
            ranks = [look_ahead.ranked(BOOK, each, each[me.name]) for each in (fight, other)]
            assert ranks[0] == ranks[1]
    assert differed > 5


def recorded(seed):
    """A fight as the game would export it, with all that can happen between rounds."""
    chaos, happened = HouseChaos(seed), []

    def entrant(made):
        return WrittenFighter.model_validate(written(made)).entrant(BOOK)

    def room(arena):
        return arena.model_dump(mode="json", by_alias=True, exclude_defaults=True)

    cast, arena = list(map(entrant, chaos.cast())), chaos.arena()
    fight, steps = RULES.begin(cast, arena), []
    scenario = {"seed": seed, "house-rules": True, "room": room(arena), "rounds": steps}
    while not RULES.view(fight).over and fight.round < 8:
        someone = chaos.choice(list(fight.fighters))
        if chaos.maybe(0.1):
            steps.append({"leaves": [someone]})
            fight, events = RULES.leave(fight, someone)
        elif chaos.maybe(0.15) and (name := chaos.choice(LATECOMERS)) not in fight.fighters:
            newcomer = entrant(chaos.entrant(name, chaos.choice("ab")))
            steps.append({"joins": [written(newcomer)]})
            fight, events = RULES.join(fight, newcomer)
        elif chaos.maybe(0.15):
            steps.append({"tactics": {someone: (tactics := chaos.choice(list(BOOK.tactics)))}})
            fight, events = RULES.set_tactics(fight, someone, tactics), []
        else:
            if chaos.maybe(0.3) and fight[someone].active:
                with suppress(Refusal):
                    fight = RULES.direct(fight, someone, chaos.choice(["flee", "defend", "collar"]))
            orders = {name: chaos.order(fight, name) for name in RULES.contenders(fight)}
            steps.append({"orders": {name: str(order) for name, order in orders.items()}})
            fight, events = RULES.resolve(fight, orders, Dice(seed, fight.round))
            if fight.heading or chaos.maybe(0.15):
                steps.append({"room": room(arena := chaos.arena())})
                fight = RULES.move(fight, arena, ())
        happened += events
    return scenario | {"fighters": list(map(written, cast))}, happened + RULES.report(fight)


def test_a_fight_written_down_replays_to_the_same_events(tmp_path):
    kinds = set()
    for seed in HOUSE_SEEDS[::3]:
        scenario, events = recorded(seed)
        if scenario["rounds"]:
            (path := tmp_path / f"{seed}.yaml").write_text(json.dumps(scenario))
            assert game.replay(path).events == events, seed
            kinds |= {key for step in scenario["rounds"] for key in step}
    assert kinds == {"orders", "leaves", "joins", "tactics", "room"}


def test_stand_ins_change_no_move_and_keep_no_name(monkeypatch):
    fights = [one.after for one in each_round() if len(one.after.fighters) <= MOST_FIGHTERS]

    def moves():
        return [RULES.legal_orders(fight, me.name) for fight in fights for me in players(fight)]

    for fight in fights:
        for one in StandIns(BOOK, fight).fight.fighters.values():
            read = repr([value for field, value in vars(one).items() if field not in UNREAD])
            assert not [name for name in fight.fighters if repr(name) in read]
    shared = moves()
    monkeypatch.setattr("game.combat.street_angels.ai.odds_cache.MOST_FIGHTERS", 0)
    assert shared == moves()
