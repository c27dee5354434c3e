"""What must be true of every fight, whoever is in it and whatever they do."""

import copy
import json
import re
from collections import Counter

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.dice import Dice
from game.refusal import Mistake, Refusal
from game.ruleset import Status
from tests.game.ring import BOOK, RULES, angel, begin, entrant, rounds, text, thug

NAMES = ["Mei", "thug", "thug 2", "Jean-Luc", "O'Neil", "AK-47"]
OUT = {status.value for status in Status} - {"fighting"}
TURNS = {"attack", "foiled", "too-late", "crowded", "escaped", "reversed", "struggled"}
WORDS = [word for verb in RULES.verbs() for word in (verb.word, *verb.aliases)]


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


@st.composite
def casts(draw, least_stat=1):
    cast, stat = [], st.integers(least_stat, 12)
    for index, name in enumerate(NAMES[: draw(st.integers(2, len(NAMES)))]):
        style = draw(st.sampled_from(["grappling", "grappling", "soft", "hard", None]))
        skills = {"martial arts" if style else "brawling": draw(st.sampled_from([8, 12, 4]))}
        side = "ab"[index] if index < 2 else draw(st.sampled_from("abc"))
        rest = {
            "conditions": draw(st.sampled_from([(), (), ("prone",), ("stunned",), ("staggered",)])),
            "tactics": draw(st.sampled_from(list(BOOK.tactics))),
        }
        cast.append(entrant(name, side, draw(st.tuples(stat, stat, stat)), skills, style, **rest))
    return cast


def any_order(fight, name, dice):
    """Any legal order, though seldom one that would cut the fight short."""
    foe = dice.pick(name, "test", fight.foes(fight[name]))
    moves = RULES.odds(fight, name, foe.name)[1]
    lively = [move for move in moves if move.chance is not None]
    move = dice.pick(name, "test", lively * 8 + moves)
    suffixes = ["", "", " with luck", " offhand"] if move.chance is not None else [""]
    if move.word in ("stand", "escape"):
        suffixes = [""]
    return RULES.parse(fight, name, move.order + dice.pick(name, "test", suffixes))


def chaos(cast, seed):
    """Rounds of random legal orders, with many ties in Initiative."""
    fight = RULES.begin(cast)
    while not (view := RULES.view(fight)).over and view.round <= 12:
        whim = Dice(seed, view.round)
        orders = {one.name: any_order(fight, one.name, whim) for one in view.active}
        fixed = {(name, "initiative"): [whim.roll(name, "test", 1, 3)] for name in orders}
        after, events = RULES.resolve(fight, orders, Dice(seed, view.round, fixed))
        yield fight, orders, after, events
        fight = after


fights = given(casts(), st.integers(0, 10_000))


@examples(50)
@fights
def test_holds_and_gauges_stay_consistent(cast, seed):
    for before, _, after, events in chaos(cast, seed):
        captives = [one for one in after.fighters.values() if one.held]
        assert len({one.held.by for one in captives}) == len(captives)
        for captive in captives:
            holder = after[captive.held.by]
            assert captive.active and holder.active and not holder.held
            assert holder.side != captive.side
            assert captive.held.key != "pinned" or (captive.prone and holder.prone)
        for name, fighter in after.fighters.items():
            mine = [event for event in events if event["who"] == name]
            damage = sum(event["amount"] for event in mine if event["event"] == "damage")
            spent = sum(event["amount"] for event in mine if event["event"] == "luck")
            assert fighter.hp == max(before[name].hp - damage, -9)
            assert fighter.luck == before[name].luck - spent >= 0
            assert fighter.hp > 1 or fighter.status is Status.UNCONSCIOUS


@examples(50)
@fights
def test_nobody_acts_twice_or_after_being_out(cast, seed):
    for before, _, _, events in chaos(cast, seed):
        turns = [one["who"] for one in events if one["event"] in TURNS and one.get("nth", 1) == 1]
        assert max(Counter(turns).values(), default=1) == 1
        assert all(before[event["who"]].active for event in events)
        scores = {event["who"]: event["total"] for event in events if "total" in event}
        out, striker = {}, None
        for event in events:
            who = event["who"]
            if event["event"] == "attack":
                assert event["against"] not in out
                assert who not in out or (event["tied"] and scores[who] == scores[out[who]])
                striker = who
            elif event["event"] in OUT:
                assert who not in out
                out[who] = striker


@examples(30)
@fights
def test_orders_events_and_fights_survive_being_written_down(cast, seed):
    for before, orders, after, events in chaos(cast, seed):
        for name, order in orders.items():
            assert RULES.parse(before, name, str(order)) == order
        assert repr(json.loads(json.dumps(events))) == repr(events)
        assert RULES.load(json.loads(json.dumps(RULES.dump(after)))) == after


@examples(20)
@fights
def test_resolve_is_pure_and_ignores_the_order_of_the_orders(cast, seed):
    for before, orders, _, _ in chaos(cast, seed):
        untouched = copy.deepcopy(before)
        once = RULES.resolve(before, orders, Dice(seed, before.round))
        again = RULES.resolve(before, dict(reversed(orders.items())), Dice(seed, before.round))
        assert once == again
        assert before == untouched


@examples(40)
@fights
def test_every_round_can_be_told_and_explained(cast, seed):
    for _, _, after, events in chaos(cast, seed):
        for reader in ("Mei", None):
            told = text(RULES.narrate(after, events, reader))
            assert told.count("damage)") == sum(event["event"] == "damage" for event in events)
            assert "{" not in told + text(RULES.explain(events, reader))


@examples(30)
@fights
def test_tactics_and_standing_orders_are_always_legal(cast, seed):
    for before, orders, _, _ in chaos(cast, seed):
        for name in orders:
            chosen = RULES.choose(before, name, Dice(seed, before.round))
            for order in (chosen, RULES.standing_order(before, name)):
                assert RULES.parse(before, name, str(order)) == order


@examples(10)
@fights
def test_whatever_a_refusal_offers_is_legal(cast, seed):
    for before, orders, _, _ in chaos(cast, seed):
        name = next(iter(orders))
        aimed = [f"{word} {before.foes(before[name])[-1].name}" for word in BOOK.techniques]
        for typed in ("stand", "escape", "flee", "defend", "multi", *aimed):
            try:
                RULES.parse(before, name, typed)
            except Mistake:
                continue
            except Refusal as refusal:
                offers = re.findall("`(.+?)`", str(refusal))
                assert offers
                for offer in offers:
                    RULES.parse(before, name, offer)


@examples(40)
@given(casts(least_stat=4), st.integers(0, 10_000))
def test_fights_under_tactics_end(cast, seed):
    *_, (fight, _) = rounds(cast, seed)
    assert len(RULES.view(fight).sides) <= 1


@examples(200)
@given(
    st.lists(
        st.sampled_from([*WORDS, *NAMES, ",", "and", "at", "the", "with luck", "offhand", "2."])
        | st.text("ak2.,-'{}% \t\né²ß李", max_size=6),
        max_size=5,
    )
)
def test_any_text_is_an_order_or_a_refusal_with_a_reason(words):
    fight = begin(angel("soft"), *map(thug, NAMES[1:]))
    try:
        order = RULES.parse(fight, "Mei", " ".join(words))
    except Refusal as refusal:
        assert str(refusal).endswith((".", "?"))
    else:
        assert RULES.parse(fight, "Mei", str(order)) == order
