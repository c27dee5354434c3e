"""Luck on the tests that are made outside a fight."""

import json

import pytest

from tests.support.angels import FAIL, PASS, control, enter, fights, made, rolls, sneak, tries, wins
from tests.support.states import with_columns
from world.areas import CITY, shipped


@pytest.fixture
def ada(game):
    """She needs 10 for the alley's back door."""
    return made(game)


def luck(player):
    return player.angel.body.vitals.luck


def having(player, **state):
    player.angel.body.change(with_columns(player.angel.body.state, **state))


@pytest.mark.parametrize(("roll", "left"), [(10, 15), (11, 10), (15, 10), (18, 7), (FAIL, 5)])
def test_luck_makes_up_what_a_roll_fell_short_by_and_never_less_than_five(game, ada, roll, left):
    rolls(game, test=roll)
    said = tries(ada, "alley", "pick back door with all luck")
    assert "The way `south` is open" in said
    assert (f"Passed, for {15 - left} Luck." in said) == (left < 15)
    game.reload(crash=True)
    assert luck(ada) == left


def test_luck_that_is_not_enough_is_not_spent(game, ada):
    having(ada, luck=6)
    rolls(game, test=18)
    said = tries(ada, "alley", "try back door with lockpicking with luck")
    assert "Failed, with 2 Luck too little" in said and luck(ada) == 6


def test_with_too_little_luck_to_spend_nothing_is_tried(game, ada):
    having(ada, luck=4)
    assert "5 or more at a time, and you have 4" in tries(ada, "alley", "try back door with luck")
    assert "luck" not in ada.says("look back door")
    assert "is open" in ada.says("try back door")


def test_luck_is_not_spent_unasked(game, ada):
    rolls(game, test=11)
    assert "Failed." in tries(ada, "alley", "try back door") and luck(ada) == 15


def test_an_obstacle_gives_the_chance_with_luck(game, ada):
    having(ada, luck=9)
    said = tries(ada, "alley", "look back door")
    assert "`try back door with luck` makes it 85%" in said
    assert "`try back door with all luck` makes it 99%" in said
    having(ada, luck=30)
    assert "with all luck" not in ada.says("look back door")


@pytest.mark.parametrize(
    ("pool", "roll", "left"), [(15, 17, 8), (15, 18, 15), (6, 11, 1), (6, 16, 6)]
)
@pytest.mark.parametrize("lines", [["try back door with luck"], ["luck tests", "try back door"]])
def test_one_roll_takes_at_most_half_and_never_the_last(game, ada, lines, pool, roll, left):
    having(ada, luck=pool)
    rolls(game, test=roll)
    sneak(ada, "alley")
    said = ada.says(*lines)
    told = f"taken {roll - 10} Luck to pass" in said and "`with all luck`" in said
    assert (luck(ada), told) == (left, left == pool)


def test_the_last_five_must_be_asked_for(game, ada):
    having(ada, luck=5)
    rolls(game, test=11)
    assert "end the command `with all luck`" in tries(ada, "alley", "try back door with luck")
    assert "is open" in ada.says("try back door with all my luck") and luck(ada) == 0


def test_without_the_house_rule_luck_goes_to_the_last_point(game, ada):
    game.change_rules({"house.luck-limit": False})
    having(ada, luck=8)
    rolls(game, test=18)
    assert "is open" in tries(ada, "alley", "try back door with luck") and luck(ada) == 0


def test_a_contest_keeps_to_the_limit_and_tells_only_the_one_who_offered(game, ada):
    bob = control(game)
    game.dice(Ada={"test": 19}, Bob={"test": 10})
    said = ada.says("contest bob strength with luck")
    assert "Bob wins" in said and "taken 10 Luck to win" in said and luck(ada) == 15
    assert "with all luck" not in bob.reads()
    assert "for 10 Luck" in ada.says("contest bob strength with all luck") and luck(ada) == 5


def test_first_aid_keeps_to_the_limit(game, ada):
    nina = game.angel("Nina", 2)
    having(ada, hp=10)
    having(nina, luck=12)
    game.dice({"aid": FAIL})
    assert "`with all luck`" in nina.says("aid Ada with luck") and luck(nina) == 12


def test_the_page_has_a_button_for_it_and_is_told_what_is_left(game, ada):
    ada.drop()
    page = game.page("connect Ada correct-horse")
    sneak(page, "alley")
    page.type("look")
    assert "try back door with luck" in json.dumps(page.latest("Page.Here"))
    rolls(game, test=12)
    page.type("try back door with luck")
    assert page.latest("Char.Vitals")["luck"] == 10
    having(page, luck=4)
    page.type("look")
    assert "with luck" not in json.dumps(page.latest("Page.Here"))


@pytest.mark.parametrize(
    ("policy", "left"), [("tests", 10), ("all", 10), ("tests below 50", 15), ("attack", 15)]
)
def test_the_policy_spends_it_on_an_obstacle(game, ada, policy, left):
    ada.type(f"luck {policy}")
    rolls(game, test=11)
    tries(ada, "alley", "try back door")
    assert luck(ada) == left


def test_the_policy_spends_it_on_a_hazard_that_nobody_asked_for(game, ada):
    key = next(
        key
        for key, room in shipped(CITY).rooms.items()
        if any(one.unasked for one in room.obstacles.values())
    )
    ada.type("luck tests")
    rolls(game, test=FAIL)
    having(ada, luck=30)
    assert " Luck." in enter(ada, key) and luck(ada) < 30


def test_a_search_takes_luck(game, ada):
    having(ada, luck=30)
    rolls(game, test=FAIL)
    assert "Passed, for" in tries(ada, "underpass", "search with luck") and luck(ada) < 30


def test_a_roll_in_the_open_takes_luck_only_when_asked(game, ada):
    ada.type("luck tests")
    rolls(game, test=12)
    assert "Failed." in ada.says("check strength") and luck(ada) == 15
    assert "Passed, for 6 Luck." in ada.says("check lockpicking with luck") and luck(ada) == 9


@pytest.mark.parametrize(("roll", "verdict"), [(9, "by 1"), (10, "for 5 Luck"), (16, "for 7 Luck")])
def test_luck_wins_a_contest_by_one_and_the_rival_pays_nothing(game, ada, roll, verdict):
    bob = control(game)
    bob.type("luck all")
    game.dice(Ada={"test": roll}, Bob={"test": 10})
    assert f"Ada wins the contest, {verdict}." in ada.says("contest bob strength with luck")
    assert (luck(ada), luck(bob)) == ({9: 15, 10: 10, 16: 8}[roll], 15)


def test_luck_loosens_a_prisoners_tongue(game, ada):
    fights(ada, "attack")
    wins(ada)
    having(ada, luck=30)
    rolls(game, test=FAIL)
    assert "Passed, for" in ada.says("cuff", "question mugger with luck") and luck(ada) < 30


def test_luck_saves_a_lesson(game, ada):
    nina = game.angel("Nina", 2)
    having(nina, luck=30)
    game.dice({"test": FAIL})
    assert "You take Ada through First Aid" in nina.says("teach ada first aid with luck")
    assert luck(nina) < 30


def test_a_shift_spends_no_more_luck_than_there_is(game, ada):
    having(ada, luck=19)
    game.dice({f"shift {key}": FAIL for key in ada.angel.book.skills})
    said = ada.says("work with all luck")
    assert said.count("Passed, for") == said.count("too little") == 1 and luck(ada) >= 0


def test_luck_on_a_pass_costs_nothing_in_a_shift(game, ada):
    game.dice({f"shift {key}": PASS for key in ada.angel.book.skills})
    assert "You earn" in ada.says("work with luck") and luck(ada) == 15


@pytest.mark.parametrize("patient", ["Nina", "Ada"])
def test_luck_saves_first_aid_and_is_the_medics_to_pay(game, ada, patient):
    nina = game.angel("Nina", 2)
    hurt = {"Nina": nina, "Ada": ada}[patient]
    having(hurt, hp=10)
    having(nina, luck=30)
    game.dice({"aid": FAIL})
    assert " Luck." in nina.says(f"aid {patient} with luck")
    game.reload(crash=True)
    assert hurt.angel.body.vitals.hp == 12 and luck(ada) == 15 and 10 < luck(nina) <= 25


def test_the_sheet_on_the_page_has_a_tick_for_each_use(game, ada):
    ada.drop()
    page = game.page("connect Ada correct-horse", "luck damage below 50")
    sheet = json.dumps(page.latest("Page.Sheet"))
    assert "luck damage tests below 50" in sheet and "luck off" in sheet
    page.type("luck damage tests below 50")
    assert "luck tests below 50" in json.dumps(page.latest("Page.Sheet"))
