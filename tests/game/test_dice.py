from collections import Counter

import pytest

from game.dice import Dice, chances


def rolls(dice, who="Mei", purpose="attack", count=20):
    return [dice.roll(who, purpose, 2, 10) for _ in range(count)]


def test_the_same_question_gets_the_same_rolls():
    assert rolls(Dice(1, 1)) == rolls(Dice(1, 1))


def test_seed_round_roller_and_purpose_each_change_the_rolls():
    series = [rolls(Dice(1, 1)), rolls(Dice(2, 1)), rolls(Dice(1, 2))]
    series += [rolls(Dice(1, 1), who="Ash"), rolls(Dice(1, 1), purpose="damage")]
    assert len(set(map(tuple, series))) == 5


def test_each_name_keeps_the_dice_that_stored_fights_were_played_with():
    released = {
        "Ada": [10, 4, 12, 18],
        "ADA": [14, 13, 15, 13],
        "Thug": [11, 13, 9, 3],
        "thug": [7, 16, 10, 13],
        "thug 2": [6, 15, 8, 10],
        "Jean-Luc": [19, 4, 10, 6],
    }
    assert {name: rolls(Dice(1, 1), name, count=4) for name in released} == released


def test_rolls_for_one_purpose_disturb_no_other():
    busy = Dice(1, 1)
    rolls(busy, purpose="damage")
    assert rolls(busy) == rolls(Dice(1, 1))


def test_fixed_totals_come_first_and_once_each():
    fixed = Dice(1, 1, {("Mei", "attack"): [20, 2]})
    assert rolls(fixed) == [20, 2, *rolls(Dice(1, 1))[2:]]


def test_the_chances_of_two_dice_make_a_triangle():
    assert chances(2, 10) == {total: (10 - abs(total - 11)) / 100 for total in range(2, 21)}


def test_seeded_rolls_fall_as_the_chances_say():
    seen = Counter(rolls(Dice(1, 1), count=20_000))
    shares = {total: times / 20_000 for total, times in seen.items()}
    assert shares == pytest.approx(chances(2, 10), abs=0.007)


def test_a_pick_can_be_any_option():
    dice = Dice(1, 1)
    assert {dice.pick("Mei", "tactics", "abc") for _ in range(50)} == set("abc")
