"""The limit on what one roll may take of a fighter's Luck. The scenarios have more."""

import pytest

from game.character.luck import LuckOffer, Stake, split_offer
from game.text.reading_styles import ReadingMode, Style
from game.text.refusal import Mistake
from tests.support.fights import BOOK, RULES, angel, begin, play, thug


@pytest.mark.parametrize(("pool", "most"), [(30, 15), (15, 7), (9, 5), (6, 5), (5, 0), (0, 0)])
def test_a_purchase_takes_half_or_the_least_spend_and_leaves_something(pool, most):
    assert Stake(pool).most(BOOK) == most
    assert Stake(pool, whole=True).most(BOOK) == pool


def test_even_a_whole_share_leaves_something():
    assert Stake(15).most(BOOK.changed({"house.luck-share": 1})) == 14


@pytest.mark.parametrize("words", ["with all luck", "With all my Luck", "with all of my luck"])
def test_all_of_it_is_asked_for_in_the_same_words_in_a_fight_and_out(words):
    fight = begin(angel(), thug())
    order = RULES.parse(fight, "Mei", f"attack thug {words}")
    assert order.luck and order.all_luck and RULES.parse(fight, "Mei", str(order)) == order
    assert split_offer(f"back door {words}") == ("back door", LuckOffer.ALL)
    with pytest.raises(Mistake, match="no roll for Luck"):
        RULES.parse(fight, "Mei", f"wait {words}")


@pytest.mark.parametrize("style", Style)
def test_only_its_owner_is_told_what_it_would_have_cost(style):
    fight = begin(angel(), thug()).changed("Mei", luck=5)
    fight, events = play(fight, {"Mei": "attack with luck"}, {"Mei": {"attack": 19}})
    story = RULES.narration.story(fight, events)

    def told(reader):
        return " ".join(line.text for line in story.told(reader, ReadingMode(style)))

    assert "taken 5 Luck to land that" in told("Mei") and "`with all luck`" in told("Mei")
    assert "Luck" not in told("thug") + told(None)


@pytest.mark.parametrize(("words", "left"), [("with luck", 5), ("with all luck", 0)])
def test_a_test_in_a_fight_keeps_to_it(words, left):
    fight = begin(angel(), thug()).changed("Mei", luck=5)
    fight, _ = play(fight, {"Mei": f"check strength {words}"}, {"Mei": {"task": 11}})
    assert fight["Mei"].luck == left


def test_nothing_is_said_when_all_of_it_would_not_have_done():
    fight = begin(angel(), thug()).changed("thug", luck=6)
    _, events = play(fight, {"thug": "attack with luck"}, {"thug": {"attack": 20}})
    assert not [one for one in events if one["event"].startswith("luck")]
