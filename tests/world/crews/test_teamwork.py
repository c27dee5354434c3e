"""Two players in one fight: seeing each other's orders, and finishing what the other sets up."""

from itertools import combinations_with_replacement, permutations, product

import pytest

from game.text.reading_styles import BRAWL
from game.text.views import Line
from tests.support.harness import HARMLESS

CLOCK = "Angels.Fight.Clock"
# Ready-made Angels, by style.
STYLES = {"hard": 1, "soft": 2, "grappling": 3}
SET_UPS = {
    "hard": ["heavy strike", "nerve strike"],
    "soft": ["sweep", "trap", "nerve strike"],
    "grappling": ["simple throw", "trap", "takedown", "unbalance"],
}
FINISHES = {
    "hard": ["simple kick", "hard strike", "slam"],
    "soft": ["simple kick", "sweep", "cavity strike", "slam"],
    "grappling": ["simple kick", "simple throw", "lock", "slam"],
}
SURE = {"attack": 2, "damage": 1, "shock": 2}


@pytest.fixture
def bob(game, ada):
    player = game.angel("Bob", GMCP=True)
    player.request("Core.Supports.Set", ["Angels.Fight 1"])
    return player


def fight(game, first, *others):
    game.dice(HARMLESS)
    for player in (first, *others):
        player.angel.move_to(game.thing("alley"))
    first.type("attack thug 2")
    for player in others:
        player.type("join")
    for player in (first, *others):
        player.read()


def test_friends_see_an_order_as_it_is_given_and_changed(game, ada, bob):
    fight(game, ada, bob)
    ada.type("kick thug 2")
    assert bob.reads() == "Ada's order is `simple kick thug 2`."
    ada.type("kick thug 2")
    assert bob.reads() == ""
    ada.type("defend")
    assert bob.reads() == "Ada's order is now `defend`."
    assert bob.latest(CLOCK)["friends"] == {"Ada": "defend"}
    cal = game.angel("Cal")
    cal.go("alley")
    assert "Ada's order is `defend`." in cal.says("join")
    bob.type("attack")
    cal.type("attack")
    assert "Cal's order" not in bob.reads() and bob.latest(CLOCK)["friends"] == {}


def test_the_other_side_sees_nothing(game, ada, bob):
    ada.type("spar bob")
    bob.type("spar ada")
    ada.type("kick")
    assert bob.reads() == "" and bob.latest(CLOCK)["friends"] == {}


def test_a_brawl_is_quiet(game, ada, bob):
    more = [
        game.angel(f"Cal{letter}", address=f"192.0.2.{n + 9}") for n, letter in enumerate("abcdef")
    ]
    fight(game, ada, bob, *more)
    assert len(ada.angel.combat.players) == BRAWL
    ada.type("defend")
    game.wait(1)
    assert bob.reads() == "" and bob.latest(CLOCK)["friends"] == {}


@pytest.mark.parametrize("reload", [False, True])
def test_an_order_whose_target_has_left_finds_another(game, ada, bob, reload):
    fight(game, ada, bob)
    ada.type("jump kick thug 2")
    ada.angel.combat.dismiss(game.thing("alley/thug 2"))
    if reload:
        game.reload(crash=True)
    bob.type("defend")
    assert game.rounds[-1]["Ada"] == "jump kick thug 1"


def combo(game, setter, set_up, finisher, finish):
    """Return the combo, if any, that lands in the round of the set-up or else in the next."""
    fight(game, setter, finisher)
    combat, thug = setter.angel.combat, game.thing("alley/thug 2")
    # The finisher is the quicker, and so has to wait.
    slow, quick = SURE | {"initiative": 2}, SURE | {"initiative": 10}
    game.dice(HARMLESS | {"stun": 20}, **{setter.angel.key: slow, finisher.angel.key: quick})
    found = []
    for order in (f"{set_up} thug 2", "wait"):
        if thug.combat and not found:
            combat.direct(thug, "wait")
            setter.type(order)
            if "Round" not in finisher.says(f"{finish} thug 2"):
                finisher.type("wait")
            events = [one for one in combat.last_round if one["who"] == finisher.angel.key]
            if any(one["event"] == "attack" and one["result"] == "hit" for one in events):
                found = [one["combo"] for one in events if one["event"] == "combo"]
    combat.call_off(Line("Again."))
    thug.renew()
    return next(iter(found), None)


@pytest.mark.parametrize("pair", list(combinations_with_replacement(STYLES, 2)), ids="-".join)
def test_each_pair_of_styles_has_several_ways_to_set_up_and_finish(game, pair):
    players = [
        game.angel(name, STYLES[style]) for name, style in zip(("Ann", "Ben"), pair, strict=True)
    ]
    for (setter, mine), (finisher, theirs) in permutations(zip(players, pair, strict=True)):
        tried = product(SET_UPS[mine], FINISHES[theirs])
        combos = {(a, b): combo(game, setter, a, finisher, b) for a, b in tried}
        working = {moves: key for moves, key in combos.items() if key}
        assert len(working) >= 3 and len(set(working.values())) >= 2, combos
