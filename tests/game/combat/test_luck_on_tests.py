"""Luck on the tests of a fight that are neither attacks nor defences."""

import json
from dataclasses import replace

import pytest

from game.character.policies import Policies
from game.combat.registry import rule_set
from game.text.refusal import Refusal
from tests.support.fights import BOOK, RULES, angel, begin, gear, holding, play, text, thug
from tests.support.migrations import migrated_book

UNASKED = Policies(luck=("tests",))


def judoka():
    return angel("grappling", "Judoka", "gang")


def choked():
    return holding("choke", judoka(), angel())


def locked():
    return holding("lock", judoka(), angel())


def floored():
    return begin(angel(conditions=("prone",)), thug())


def medic():
    patient = angel(name="Gaunt", hp=10, conditions=("unconscious",))
    return begin(angel(also={"first aid": "capable"}), patient, thug())


def surgeon():
    patient = angel(name="Gaunt", conditions=("unconscious", "dying"))
    patient = replace(patient, vitals=replace(patient.vitals, hp=0))
    return begin(angel(also={"medicine": "professional"}), patient, clinic=True)


def beside_a_friend():
    fight = begin(angel(), angel(name="Gaunt"), thug())
    return play(fight, {"thug": "attack Gaunt"}, {"thug": {"attack": 20}})[0]


def on_the_run():
    fight = begin(angel(), thug(tactics="brawler"), exits=["north"])
    return play(fight, {"Mei": "flee"})[0]


def facing_a_knife():
    return begin(angel(), thug(gear=gear("knife")))


def hidden():
    return begin(angel(conditions=("hidden",)), thug())


def luring():
    return begin(angel(also={"martial counter": "capable"}), thug())


# The fight, Mei's order, the others' orders, what she rolls for, and the event of her success.
ORDERS = [
    (choked, "escape", {}, "escape", "escaped"),
    (locked, "escape", {}, "escape", "escaped"),
    (floored, "stand", {"thug": "attack Mei"}, "stand", "stood"),
    (medic, "aid Gaunt", {}, "aid", "revived"),
    (surgeon, "operate Gaunt", {}, "surgery", "operated"),
    (beside_a_friend, "rescue Gaunt", {"thug": "attack Gaunt"}, "rescue", "rescued"),
    (on_the_run, "flee", {"thug": "chase"}, "chase", "gained"),
    (facing_a_knife, "wrench thug", {}, "tug", "seized"),
    (hidden, "ambush thug", {}, "stealth", "ambushed"),
    (luring, "lure thug", {}, "lure", "lured"),
]


def tried(fight, order, others, purpose, rules=RULES):
    rolls = {name: {"attack": 20, "initiative": 1, "hold": 16} for name in fight.fighters}
    for name in rolls:
        rolls[name] |= {purpose: 16, "notice": 16}
    rolls["Mei"] = {"initiative": 10, "attack": 2, purpose: 20}
    if purpose in ("rescue", "chase"):
        rolls["thug"][purpose] = 12
    return play(fight, {"Mei": order, **others}, rolls, rules=rules)


def kinds(events):
    return [event["event"] for event in events]


@pytest.mark.parametrize(("scene", "order", "others", "purpose", "success"), ORDERS)
def test_an_order_with_luck_buys_its_own_test(scene, order, others, purpose, success):
    fight, events = tried(scene(), order, others, purpose)
    assert success not in kinds(events) and fight["Mei"].luck == 15

    fight, events = tried(scene(), f"{order} with all luck", others, purpose)
    [paid] = [event for event in events if event["event"] == "luck"]
    assert success in kinds(events) and paid["on"] == purpose
    assert fight["Mei"].luck == 15 - paid["amount"] <= 10
    assert f"for {paid['amount']} Luck." in text(RULES.narration.story(fight, events).told("Mei"))
    why = text(RULES.narration.explain(events, "Mei"))
    assert f"You spend {paid['amount']} Luck to change that." in why and "needs no roll" not in why


@pytest.mark.parametrize(("scene", "order", "others", "purpose", "success"), ORDERS)
def test_the_policy_buys_the_same_tests(scene, order, others, purpose, success):
    fight = scene().changed("Mei", policies=UNASKED, luck=30)
    assert success in kinds(tried(fight, order, others, purpose)[1])


@pytest.mark.parametrize(("roll", "left"), [(10, 15), (11, 10), (17, 8)])
def test_it_costs_the_shortfall_and_at_least_five(roll, left):
    fight, _ = play(choked(), {"Mei": "escape with luck"}, {"Mei": {"escape": roll}})
    assert (fight["Mei"].held, fight["Mei"].luck) == (None, left)


def test_luck_that_is_not_enough_is_kept():
    fight = choked().changed("Mei", luck=7)
    fight, _ = play(fight, {"Mei": "escape with luck"}, {"Mei": {"escape": 18}})
    assert fight["Mei"].held and fight["Mei"].luck == 7


@pytest.mark.parametrize(("escape", "grip", "paid"), [(20, 2, 0), (8, 15, 6)])
def test_in_a_contest_the_defenders_claim_shuts_out_the_others(escape, grip, paid):
    fight = locked().changed("Judoka", policies=UNASKED).changed("Mei", luck=30)
    rolls = {"Mei": {"escape": escape}, "Judoka": {"hold": grip}}
    fight, _ = play(fight, {"Mei": "escape with luck"}, rolls)
    assert fight["Mei"].held and (fight["Mei"].luck, fight["Judoka"].luck) == (30, 15 - paid)


def test_the_policy_covers_a_breakfall_but_no_test_against_a_stun():
    fight = begin(angel("grappling"), judoka()).changed("Mei", policies=UNASKED)
    rolls = {"Judoka": {"attack": 2}, "Mei": {"breakfall": 17}}
    after, events = play(fight, {"Judoka": "hard throw Mei"}, rolls)
    assert "breakfall" in kinds(events) and after["Mei"].luck == 10

    fight = begin(angel(), judoka()).changed("Mei", policies=UNASKED)
    rolls = {"Judoka": {"attack": 2, "damage": 2}, "Mei": {"stun": 11}}
    after, events = play(fight, {"Judoka": "hard throw Mei"}, rolls)
    assert "stunned" in after["Mei"].conditions and after["Mei"].luck == 15


@pytest.mark.parametrize("order", ["flee", "back off"])
def test_luck_on_leaving_covers_the_defence_that_is_made_meanwhile(order):
    rolls = {"thug": {"attack": 8}, "Mei": {"defense": 12}}
    fight, _ = play(
        begin(angel(), thug()), {"Mei": f"{order} with all luck", "thug": "attack"}, rolls
    )
    assert (fight["Mei"].hp, fight["Mei"].luck) == (20, 10)


def test_an_order_that_rolls_nothing_takes_no_luck():
    with pytest.raises(Refusal, match="no roll for Luck to change"):
        RULES.parse(begin(angel(), thug()), "Mei", "wait with luck")


def test_a_fight_under_an_older_book_goes_as_it_was_fought():
    old = json.loads(BOOK.model_dump_json()) | {"format": 4}
    del old["luck"]["on-tests"]
    _, events = tried(
        luring(), "lure thug with luck", {}, "lure", rule_set(book=migrated_book(old))
    )
    assert "ignored" in kinds(events) and "luck" not in kinds(events)
