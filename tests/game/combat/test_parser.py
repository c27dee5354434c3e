import re

import pytest

from game.text.refusal import Mistake, Refusal
from tests.support.fights import RULES, angel, begin, gear, holding, play, thug


def alley(style="hard", **rest):
    ally = angel(name="Ash")
    return begin(angel(style, **rest), thug(), thug("thug 2"), thug("thug 3"), ally)


def read(fight, typed, name="Mei"):
    return str(RULES.parse(fight, name, typed))


def refusal(fight, typed, name="Mei"):
    with pytest.raises(Refusal) as caught:
        RULES.parse(fight, name, typed)
    return caught.value


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("attack", "attack thug"),
        ("kill thug 2", "attack thug 2"),
        ("k 2.thug", "attack thug 2"),
        ("hit th 3", "attack thug 3"),
        ("attack thug2", "attack thug 2"),
        ("attack thug 1", "attack thug"),
        ("attack the thug", "attack thug"),
        ("spin", "spin kick thug"),
        ("sp k thug 2", "spin kick thug 2"),
        ("spin-kick", "spin kick thug"),
        ("  SPIN \t Kick   THUG 2 ", "spin kick thug 2"),
        ("kick at thug 2", "simple kick thug 2"),
        ("KICK AT THUG 2", "simple kick thug 2"),
        ("punch", "simple strike thug"),
        ("flee", "disengage"),
        ("surrender", "yield"),
        ("def", "defend"),
        ("block", "defend hard block"),
        ("defend block with luck", "defend hard block with luck"),
        ("hard block thug", "defend hard block"),
        ("spin with luck", "spin kick thug with luck"),
        ("attack thug 2, with luck", "attack thug 2 with luck"),
        ("attack with luck off-hand", "attack thug offhand with luck"),
        ("multi", "multiple strike thug, thug 2, thug 3"),
        ("multi thug 3 and thug", "multiple strike thug 3, thug"),
        ("multi 3.thug,thug, and thug 2", "multiple strike thug 3, thug, thug 2"),
    ],
)
def test_a_loose_form_means_the_full_order(typed, meant):
    assert read(alley(), typed) == meant


def test_trap_attacks_unless_it_follows_defend():
    assert read(alley("soft"), "trap") == "trap thug"
    assert read(alley("soft"), "defend trap") == "defend trap"


def test_a_short_form_is_read_among_the_moves_that_one_knows():
    assert read(alley("grappling"), "hard") == "hard throw thug"
    assert read(alley("soft"), "sw") == "sweep thug"


AWKWARD = ["Jean-Luc", "O'Neil", "AK-47", "2x4", "Zoë", "Salt and Pepper", "The Duke", "Duke"]
AWKWARD += ["Offhand", "Out With Luck", "At Ease", "Kick", "{crate}"]


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_name_means_its_owner(name):
    fight = begin(angel(), thug(), *map(thug, AWKWARD))
    assert RULES.parse(fight, "Mei", f"attack {name.upper()}").targets == (name,)
    order = RULES.parse(fight, "Mei", f"multiple strike thug, {name} with luck")
    assert (order.targets, order.luck, order.offhand) == (("thug", name), True, False)
    assert RULES.parse(fight, "Mei", str(order)) == order


def test_no_target_means_the_foe_last_fought():
    fight, _ = play(alley(), {"Mei": "attack thug 3"}, {"Mei": {"attack": 20}})
    assert read(fight, "spin") == "spin kick thug 3"
    assert read(fight, "spin th") == "spin kick thug 3"


def test_no_target_means_the_attacker_for_one_who_has_not_struck():
    fight, _ = play(alley(), {"thug 2": "attack Mei"}, {"thug 2": {"attack": 20}})
    assert read(fight, "attack") == "attack thug 2"


def test_numbers_stay_put_when_the_first_thug_falls():
    fight, _ = play(alley(), {"thug": "yield"})
    assert read(fight, "attack thug 2") == read(fight, "attack 2.thug") == "attack thug 2"
    assert read(fight, "attack thug 3") == "attack thug 3"
    assert str(refusal(fight, "attack thug 1")) == (
        "The thug has given up. You can go for thug 2 or thug 3."
    )


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "`moves` lists"),
        ("xyzzy", "'xyzzy' is not an order"),
        ("spon kick", "Did you mean `spin kick`?"),
        ("hard", "Which do you mean: `hard block` or `hard strike`?"),
        ("sweep", "You have not learnt Sweep"),
        ("defend parry", "You have not learnt Parry"),
        ("defend spin kick", "'spin kick' is not a defence"),
        ("attack Bob", "Nobody called 'Bob' is here to fight. You can go for the thug, thug 2"),
        ("attack thug 4", "Nobody called 'thug 4'"),
        ("attack Mei", "You cannot fight yourself"),
        ("attack Ash", "Ash is on your side"),
        ("spin thug, thug 2", "`spin kick` takes one target"),
        ("multi thug", "needs 2 or 3 different foes"),
        ("multi thug, thug", "needs 2 or 3 different foes"),
        ("flee north", "`flee` takes nothing after it"),
        ("wait with luck", "no roll for Luck to change"),
    ],
)
def test_a_mistake_says_what_is_wrong(typed, why):
    mistake = refusal(alley(), typed)
    assert isinstance(mistake, Mistake)
    assert why in str(mistake)


def test_breakfall_takes_no_order():
    assert "works by itself" in str(refusal(alley("grappling"), "breakfall"))


def locked():
    return holding("lock", angel("grappling", "Vex", "gang"), angel())


def crowded():
    mob = [thug(f"thug {number}", "angels") for number in range(1, 5)]
    fight = begin(angel(), thug("boss"), *mob)
    misses = {one.name: {"attack": 20} for one in mob}
    return play(fight, dict.fromkeys(misses, "attack boss"), misses)[0]


def second_is_down():
    return begin(angel("grappling"), thug(), thug("thug 2", conditions=("prone",)))


@pytest.mark.parametrize(
    ("fight", "typed", "why"),
    [
        (alley(), "stand", "already on your feet"),
        (alley(), "escape", "Nobody has hold of you"),
        (alley(conditions=("prone",)), "escape", "Nobody has hold of you"),
        (alley(), "trip", "only from the ground against a standing foe"),
        (alley(conditions=("prone",)), "jump kick", "You are down"),
        (alley(conditions=("prone",)), "flee", "while you are on the ground"),
        (alley(conditions=("staggered",)), "attack", "staggered"),
        (alley("grappling"), "pin", "You are both standing"),
        (alley("grappling"), "pressure", "whom you have locked"),
        (second_is_down(), "throw thug 2", "You are up and thug 2 is down"),
        (begin(angel(), thug()), "multi", "needs 2 or 3 foes"),
        (locked(), "multi", "needs 2 or 3 foes"),
        (locked(), "attack", "Vex has you locked"),
        (locked(), "defend", "Vex has you locked"),
        (holding("choke", angel("grappling"), thug()), "choke", "already choked"),
        (crowded(), "attack", "no room"),
    ],
)
def test_a_refusal_says_why_and_offers_only_what_works(fight, typed, why):
    refused = refusal(fight, typed)
    assert not isinstance(refused, Mistake)
    assert why in str(refused)
    offers = re.findall("`(.+?)`", str(refused))
    assert offers
    for offer in offers:
        RULES.parse(fight, "Mei", offer)


def test_advice_names_a_foe_who_is_not_the_present_one():
    assert "`ground fighting thug 2`" in str(refusal(second_is_down(), "throw thug 2"))


def yard(style="hard", wields="", **room):
    mei = angel(style, gear=gear(wields, "knife first-aid-kit"))
    exits = ["west", "southeast", "fire escape"]
    cast = mei, thug(gear=gear("club")), angel(name="Bob")
    return begin(*cast, floor="club 2x4 handgun", exits=exits, **room)


@pytest.mark.parametrize(
    ("fight", "typed", "meant"),
    [
        (yard(), "get club", "wield club"),
        (yard(), "pick up the 2X4", "wield 2x4"),
        (yard(), "take gun", "wield handgun"),
        (yard(), "draw my knife", "wield knife"),
        (yard(), "kick thug in the leg", "simple kick thug to the leg"),
        (yard(), "kick in the legs", "simple kick thug to the leg"),
        (yard(), "guard Bob", "guard Bob"),
        (yard(), "defend bob", "guard Bob"),
        (yard(), "guard", "defend"),
        (yard(), "flee west", "disengage west"),
        (yard(), "run se", "disengage southeast"),
        (yard(), "flee to the fire escape", "disengage fire escape"),
        (yard(), "hold until thug", "hold attack thug; until thug"),
        (yard(range="short"), "kick", "close thug"),
        (yard(wields="knife", range="short"), "throw knife at thug", "basic toss thug"),
        (yard(wields="club brick"), "throw a brick", "basic toss thug"),
        (yard(wields="club"), "hit thug with the club", "attack thug"),
        (yard(wields="handgun"), "shoot", "shoot thug"),
    ],
)
def test_a_newcomers_words_for_weapons_friends_and_exits(fight, typed, meant):
    assert read(fight, typed) == meant


@pytest.mark.parametrize(
    ("fight", "typed", "why"),
    [
        (yard(), "throw knife at thug", "You have no knife in your hand. Try `wield knife`."),
        (yard("grappling"), "throw knife at thug", "You have no knife in your hand."),
        (yard(wields="brick"), "throw knife", "You have no knife in your hand."),
        (yard(wields="club"), "throw club", "You cannot do that with the club."),
        (yard(), "shoot", "a gun or a bow in your hand. Try `wield handgun`"),
        (yard(), "get sword", "There is no sword within your reach."),
        (yard(wields="staff"), "wield staff", "The staff is in your hand already."),
        (yard(), "wield kit", "The first aid kit is no weapon."),
        (yard(), "kick thug in the eye", "the head, arm, leg or hand, but not at the eye"),
        (yard(), "guard Bobby", "Nobody called 'Bobby'"),
        (yard(), "flee north", "Try `disengage west`"),
        (yard(), "disarm", "anyone can use `wrest`, `wrench` or `knock away`"),
        (yard(), "ambush kick", "You are not hidden"),
    ],
)
def test_a_newcomer_is_told_why_not(fight, typed, why):
    assert why in str(refusal(fight, typed))


def test_someone_who_is_out_can_give_no_order():
    assert "is over" in str(refusal(alley(hp=1), "defend"))
