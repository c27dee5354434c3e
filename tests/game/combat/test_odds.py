"""The stated odds, held against every roll of the dice through the real rules."""

from collections import Counter
from itertools import product

import pytest

from game.dice import Dice
from game.text.refusal import Refusal
from tests.support.fights import BOOK, RULES, angel, begin, gear, holding, play, thug

ROLLS = Counter(map(sum, product(range(1, 11), repeat=2)))
DOWN = {"conditions": ("prone",)}
# The foe goes first, so that no bonus for being the faster comes into it.
SLOW, FAST = {"initiative": 1}, {"initiative": 10}


def vex(**rest):
    return angel("grappling", "Vex", "gang", **rest)


def stated(fight, word):
    return next(move for move in RULES.legal_orders(fight, "Mei") if move.word == word)


def first(events, kind):
    return next(event for event in events if event["event"] == kind)


def mean(outcome):
    return sum(outcome(roll) * ways for roll, ways in ROLLS.items()) / 100


def situations():
    for style in BOOK.styles:
        yield f"{style}-standing", begin(angel(style), thug(), thug("punk"))
        yield f"{style}-above", begin(angel(style), thug(**DOWN))
        yield f"{style}-below", begin(angel(style, **DOWN), thug())
        yield f"{style}-both-down", begin(angel(style, **DOWN), thug(**DOWN))
        reeling = thug(conditions=("unbalanced", "stunned"))
        yield f"{style}-stunned", begin(angel(style, conditions=("stunned",)), reeling)
    armed = angel("soft", gear=gear("sai"), also={"sai": 8})
    yield "sai", begin(armed, thug(gear=gear("knife", wears="leather")), height=10)
    gunner = angel(gear=gear("submachine-gun"), also={"submachine guns": 4})
    yield "burst", begin(gunner, thug(gear=gear(wears="vest")), range="medium", dark=True)
    for band in ("point blank", "short"):
        yield f"shotgun-{band}", begin(angel(gear=gear("shotgun")), thug(), range=band)
    yield "with-a-lock", holding("lock", angel("grappling"), thug())


@pytest.mark.parametrize("fight", [pytest.param(fight, id=name) for name, fight in situations()])
def test_every_attack_has_its_stated_chance_and_mean_damage(fight):
    def events(move, **rolls):
        return play(fight, {"Mei": move.order}, {"Mei": SLOW | rolls, "thug": FAST})[1]

    attacks = [move for move in RULES.legal_orders(fight, "Mei") if "thug" in move.order]
    attacks = [move for move in attacks if move.word not in ("aim", "close", "wrench")]
    assert attacks
    for move in attacks:
        chance = damage = 0
        for roll, ways in ROLLS.items():
            chance += ways * (first(events(move, attack=roll), "attack")["result"] == "hit")
            wounds = [one for one in events(move, attack=2, damage=roll) if "table" in one]
            damage += ways * sum(one["amount"] for one in wounds if one["who"] == "thug")
        assert move.chance == pytest.approx(chance / 100), move.order
        assert move.damage == (pytest.approx(damage / 100) if damage else None), move.order


def contest(fight, orders, mine, theirs, won):
    """The chance of `won` over every pair of rolls for the two purposes."""
    foe = RULES.view(fight).fighters["Mei"].foe

    def outcome(my_roll, their_roll):
        rolls = {"Mei": SLOW | {mine: my_roll}, foe: FAST | {theirs: their_roll}}
        return won(*play(fight, orders, rolls))

    return mean(lambda my_roll: mean(lambda their_roll: outcome(my_roll, their_roll)))


@pytest.mark.parametrize(
    ("mei", "word"),
    [(angel(), "defend"), (angel("soft"), "defend trap"), (angel(**DOWN), "defend")],
)
def test_a_defence_has_its_stated_chance_of_going_unhurt(mei, word):
    fight, orders = begin(mei, thug()), {"Mei": word, "thug": "attack"}
    chance = contest(fight, orders, "defense", "attack", lambda after, _: after["Mei"].hp == 20)
    assert stated(fight, word).chance == pytest.approx(chance)


def test_the_chance_of_a_pin_allows_for_a_ground_fighter():
    fight = begin(angel("grappling"), vex(**DOWN))
    chance = contest(
        fight, {"Mei": "pin"}, "attack", "defense", lambda after, _: bool(after["Vex"].held)
    )
    assert stated(fight, "ground fighting").chance == pytest.approx(chance)


@pytest.mark.parametrize("move", ["pin", "lock", "choke"])
def test_an_escape_has_its_stated_chance(move):
    fight = holding(move, vex(), angel(**DOWN))
    chance = contest(
        fight, {"Mei": "escape"}, "escape", "hold", lambda after, _: not after["Mei"].held
    )
    assert stated(fight, "escape").chance == pytest.approx(chance)


def test_standing_has_its_stated_chance_when_the_foe_misses():
    fight, orders = begin(angel(**DOWN), thug()), {"Mei": "stand", "thug": "attack"}

    def rises(roll):
        after, _ = play(fight, orders, {"Mei": {"stand": roll}, "thug": {"attack": 20}})
        return not after["Mei"].prone

    assert stated(fight, "stand").chance == pytest.approx(mean(rises))


def lands(after, events):
    return any(one["event"] == "attack" and one["result"] == "hit" for one in events)


def happens(kind):
    return lambda after, events: any(one["event"] == kind for one in events)


def unhurt(after, events):
    return after["Mei"].hp == 20


def pressed_friend(*others):
    fight = begin(angel(also={"first aid": 4}, gear=gear(carries="first-aid-kit")), *others)
    return play(fight, {"thug": "attack Ash"}, {"thug": {"attack": 20}})[0]


def unusual_orders():
    hidden, ash, slow = {"conditions": ("hidden",)}, angel(name="Ash"), {"stealth": 4}
    yield begin(angel(), thug(gear=gear("club"))), "wrench", lands
    yield begin(angel(also={"martial counter": 4}), thug()), "lure", lands
    yield begin(angel(gear=gear("staff"), also={"staff package": 4}), thug()), "spin kick", lands
    yield begin(angel(also=slow, **hidden), thug(traits=["danger sense"])), "attack", lands
    yield begin(angel(also=slow, **hidden), thug(), range="long"), "attack", lands
    yield begin(angel(gear=gear("sai sai"), also={"sai": 8}), thug()), "twin", lands
    yield pressed_friend(thug(traits=["peripheral vision"]), ash), "ambush", lands
    yield pressed_friend(thug(), ash), "rescue Ash", happens("rescued")
    fallen = angel(name="Bo", hp=4, conditions=("unconscious",))
    yield pressed_friend(thug(), ash, fallen), "aid Bo", happens("revived")
    yield begin(angel(), thug(gear=gear("knife"), also={"knife": 8})), "counter", unhurt
    yield begin(angel(), thug(gear=gear("handgun"), also={"handguns": 4})), "defend", unhurt
    yield begin(angel(), thug(gear=gear("handgun")), range="short"), "defend", unhurt
    yield begin(angel(), thug(), range="short"), "defend", unhurt
    staff = angel(gear=gear("staff"), also={"staff package": 4})
    yield begin(staff, thug(also={"brawling": 12})), "defend hard block", unhurt


@pytest.mark.parametrize(("fight", "word", "works"), list(unusual_orders()))
def test_an_order_that_takes_several_rolls_works_as_often_as_stated(fight, word, works):
    """Over 600 rounds, 0.07 is more than three standard errors."""
    typed = {"Mei": word} | ({"thug": "attack"} if works is unhurt else {})
    orders = {name: RULES.parse(fight, name, text) for name, text in typed.items()}
    first_to_act = {("Mei", "initiative"): [10], ("thug", "initiative"): [1]}
    dice = (Dice(seed, fight.round, first_to_act) for seed in range(600))
    share = sum(works(*RULES.resolve(fight, orders, one)) for one in dice) / 600
    assert stated(fight, word).chance == pytest.approx(share, abs=0.07)


def test_a_rating_of_15_hits_85_times_in_100_for_the_tables_mean_plus_one():
    move = stated(begin(angel(), thug()), "attack")
    assert (move.chance, move.damage) == pytest.approx((0.85, 3.75 + 1))


def test_odds_are_against_the_foe_who_is_named():
    fight = begin(angel(), thug(), vex())
    foe, moves = RULES.odds(fight, "Mei", "ve")
    assert (foe, moves[0].order, moves[0].chance) == ("Vex", "attack Vex", pytest.approx(0.79))
    with pytest.raises(Refusal, match="Nobody called 'Bob'"):
        RULES.odds(fight, "Mei", "Bob")
