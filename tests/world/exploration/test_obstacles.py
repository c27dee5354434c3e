"""Locks, climbs, hidden things, computers and witnesses, and rolling in the open."""

import pytest

from game.text.matching import spoken
from tests.support.angels import (
    FAIL,
    PASS,
    control,
    enter,
    hp,
    made,
    needed,
    rolls,
    sneak,
    tries,
    wins,
)
from tests.support.states import with_columns
from world import areas
from world.records.models import ObstacleRecord


@pytest.fixture
def ada(game):
    return made(game)


@pytest.fixture
def bob(game):
    return control(game)


def earned(player):
    return player.angel.body.state.training.earned


def test_a_lock_bars_its_exit_until_it_is_picked(game, ada):
    assert "`try back door`" in tries(ada, "alley", "south")
    assert "Lockpicking very easy 45%" in ada.says("look back door")
    said = ada.says("pick south")
    assert needed(said) == 10 and "The way `south` is open to you." in said
    assert "The Pawnshop's Back Room" in ada.says("south")


def test_what_one_has_opened_is_still_shut_to_another_even_after_a_crash(game, ada, bob):
    tries(ada, "alley", "try back door")
    game.reload(crash=True)
    assert "back door to get past" in tries(bob, "alley", "south")
    assert "Back Room" in ada.says("south")


def test_a_failed_climb_hurts_and_brings_the_criminals(game, ada):
    rolls(game, test=FAIL, damage=10)
    said = tries(ada, "alley", "climb fire escape")
    assert "You lose 2 HP." in said and "That brings thug 1 and thug 2 down on you." in said
    assert ada.angel.combat and hp(ada) == 18
    assert "middle of a fight" in ada.says("search")


def test_a_failure_that_does_not_alert_leaves_them_hidden(game, ada):
    rolls(game, test=FAIL)
    assert "eleven streets" in tries(ada, "underpass", "try wallet")
    assert "hidden" in ada.prompt and not game.fight


@pytest.mark.parametrize("skill", ["jumping", "acrobatics", "stealth"])
def test_priest_feet_leaps_balances_and_creeps(game, skill):
    ada = made(game, "absolute direction", "skills martial arts capable, priest feet professional")
    assert "Priest Feet 14" in ada.says(f"check {skill}")


def test_a_fall_never_knocks_out(game, ada):
    ada.angel.body.change(with_columns(ada.angel.body.state, hp=3))
    rolls(game, test=FAIL, damage=20)
    assert "You lose 1 HP." in tries(ada, "market", "try donkey")
    assert hp(ada) == 2


@pytest.mark.parametrize("line", ["try wallet", "search"])
def test_nothing_is_tried_in_front_of_criminals_until_they_are_beaten(game, ada, line):
    ada.go("underpass")
    assert "Not under the nose of the mugger" in ada.says(line)
    ada.type("attack")
    wins(ada)
    assert "Passed" in ada.says(line)


def test_nothing_is_tried_beside_someone_elses_fight(game, ada, bob):
    bob.go("underpass")
    bob.type("attack")
    assert "`join` it, or wait" in tries(ada, "underpass", "try wallet")


@pytest.mark.parametrize("line", ["{}", "go {}", "look {}", "try {}"])
def test_a_hidden_exit_answers_as_a_wall_does(game, ada, line):
    sneak(ada, "subway")
    wall = ada.says(line.format("west"))
    assert ada.says(line.format("east")) == wall.replace("west", "east")


def test_a_typo_is_not_taken_for_a_hidden_exit_until_it_is_found(game, ada):
    sneak(ada, "subway")
    assert "`east`" not in ada.says("eastt")
    assert "`east`" in ada.says("search", "eastt")


def test_a_hidden_exit_is_listed_only_once_it_is_found_and_only_to_the_finder(game, ada, bob):
    sneak(bob, "subway")
    assert sneak(ada, "subway").endswith("Exits: up")
    assert "Pump" not in ada.says("go") and "no 'hatch'" in ada.says("look hatch")
    assert "The way `east` is open to you." in ada.says("search")
    assert ada.says("look").endswith("Exits: east, up") and bob.says("look").endswith("Exits: up")
    assert "Pump Room" in ada.says("east")


def test_nobody_flees_through_a_hidden_exit(game, ada):
    rolls(game, {"chase": FAIL}, chase=PASS)
    enter(ada, "subway")
    said = ada.says("flee east") + ada.says("flee") + ada.says("flee east")
    assert "Pump" not in said and "`flee east`" not in said
    assert ada.says("east") == ada.says("west")
    assert ada.angel.location.key == "A Dead Platform"


def test_a_failed_search_for_a_way_leaves_the_loud_one(game, ada):
    rolls(game, test=FAIL)
    tries(ada, "subway", "search")
    earned = ada.angel.body.state.training.earned
    assert "The way `east` is open" in ada.says("search")
    assert ada.angel.body.hurt and ada.angel.body.state.training.earned == earned


def test_a_computer_takes_the_best_way_or_the_one_that_is_named(game, ada):
    sneak(ada, "cellar")
    assert "`train computer programming`" in ada.says("hack laptop with computer programming")
    assert "Try `try laptop with computer operation`" in ada.says("hack laptop with dodge")
    said = ada.says("hack laptop")
    assert "Computer Operation: needed 7" in said and "Sixty-one deeds" in said


def test_a_skill_that_stands_in_for_a_way_can_be_named(game):
    ada = made(game, "charisma", "skills electronics capable")
    said = tries(ada, "cellar", "try laptop with electronics")
    assert "Electronics 9, in place of Computer Technology -2, very easy +4" in said


@pytest.mark.parametrize(
    "line",
    ["ask fong", "talk to fong", "talk with fong with convince", "ask fong about the shop"],
)
def test_a_witness_tells_only_the_one_who_asks(game, ada, bob, line):
    bob.go("market")
    assert "Six windows" in tries(ada, "market", line)
    seen = bob.reads()
    assert "right thing about the broth" in seen and "Six windows" not in seen
    assert "Six windows" in ada.says("look grievance")


def test_the_second_link_of_a_chain_is_there_only_after_the_first(game, ada):
    assert "safe" not in sneak(ada, "office") and "Passed" not in ada.says("try safe")
    assert "To `look` at, or `try`: safe." in ada.says("search", "look")
    assert "black belt" in ada.says("try safe")


def test_a_things_obstacle_goes_with_it_and_pays_once(game, ada):
    sneak(ada, "backroom")
    ada.type("get phone")
    assert "You gain 1 XP and 1 Luck." in tries(ada, "dojo", "try phone")
    ada.holds("stolen-phone", place="pack")
    assert "for good" in ada.says("try phone")
    assert earned(ada) == 1 and "Luck 16" in ada.prompt


def test_a_hazard_tries_whoever_walks_in_once_in_five_minutes(game, ada):
    rolls(game, test=FAIL)
    assert "queasy for 45 s" in enter(ada, "container")
    game.wait(299)
    assert "beetles" not in enter(ada, "container")
    game.wait(1)
    assert "beetles" in enter(ada, "container")


def test_a_failure_can_be_tried_again_on_time_and_no_reload_hastens_it(game, ada):
    rolls(game, test=FAIL)
    ada.type("south", "try handcart")
    game.reload(crash=True)
    rolls(game)
    game.wait(4)
    assert "You can try again in 1 s." in ada.says("try handcart")
    game.wait(1)
    assert "You gain 1 XP and $5." in ada.says("try handcart")


def test_a_job_pays_again_only_when_it_renews(game, ada):
    cash = ada.angel.body.state.cash
    ada.type("south", "try handcart")
    game.clock.advance(3599)
    assert "could use some help" not in ada.says("look")
    assert "seen to it" in ada.says("try handcart")
    game.wait(1)
    ada.type("try")
    assert (earned(ada), ada.angel.body.state.cash) == (2, cash + 10)


def test_trying_something_ends_a_rest(game, ada):
    ada.angel.body.change(with_columns(ada.angel.body.state, hp=10))
    ada.type("south", "rest", "try handcart")
    game.wait(15)
    assert hp(ada) == 10 and "resting" not in ada.prompt


@pytest.mark.parametrize("full", [False, True])
def test_a_prize_is_given_once_and_lies_at_their_feet_if_their_pockets_are_full(game, ada, full):
    ada.holds(*["brick"] * 20 * full, place="pack")
    said = tries(ada, "backroom", "ask zelenko")
    assert "a set of lockpicks" in said and ("Your pockets are full" in said) == full
    ada.type("ask zelenko")
    held, lying = (
        [one.kind for one in things].count("lockpicks")
        for things in (ada.angel.gear, ada.angel.location.lying)
    )
    assert (held, lying) == (int(not full), int(full))


def test_try_says_what_there_is_to_try(game, ada):
    assert "`search` looks" in ada.says("try")
    assert "`teach` lists" in ada.says("ask sensei about training")
    ada.go("street")
    for line in ("push cart", "lift handcart", "rescind cart"):
        assert "`try handcart`" in ada.says(line)
    assert "nothing to tell you" in tries(ada, "underpass", "ask mugger")
    assert "`try three cards` or `try donkey`" in tries(ada, "market", "try")
    assert "There is no 'lock' to try here" in ada.says("pick lock")


def test_check_rolls_where_the_room_can_see(game, ada, bob):
    rolls(game, test=9)
    ada.type("check strength above average")
    assert bob.reads().endswith(
        "Ada tests Strength: needed 8 or less, rolled 9. Failed. "
        "Strength 5 x 2 = 10, above average -2"
    )


@pytest.mark.parametrize(("theirs", "verdict"), [(9, "Ada wins the contest, by 1."), (8, "tie")])
def test_the_larger_margin_wins_a_contest(game, ada, bob, theirs, verdict):
    game.dice(Ada={"test": 10}, Bob={"test": theirs})
    ada.type("contest bob coordination against strength")
    assert verdict in bob.reads()


def test_a_contest_meets_a_skill_with_its_natural_answer(ada):
    assert "Sensei Okada tests Notice" in ada.says("contest sensei stealth")


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("check", "Check what?"),
        ("check lokpicking", "Did you mean Lockpicking?"),
        ("check lockpicking hard", "'hard' is not a difficulty"),
        ("check lockpicking 3", "with its sign"),
        ("check lockpicking -" + "9" * 200, "with its sign"),
        ("check medicine", "`train medicine`"),
        ("check language", "`language english`"),
        ("check knowledge {a}|r", "plain letters"),
        ("check ---", "`help skills`"),
        ("contest", "With whom"),
        ("contest bob", "At what?"),
        ("contest ada strength", "someone else"),
        ("contest nobody strength", "`look` shows who is"),
        ("contest bob strength against nothing", "`help skills`"),
        ("contest bob strength against medicine", "Bob cannot try Medicine"),
    ],
)
def test_bad_input_is_refused_with_a_way_on_and_nothing_is_rolled(ada, bob, line, says):
    bob.read()
    assert says in ada.says(line)
    assert bob.read() == ""


@pytest.mark.parametrize("roll", [FAIL, PASS])
def test_every_obstacle_in_the_city_can_be_passed_and_failed(game, ada, monkeypatch, roll):
    monkeypatch.setattr("world.combat.start.alert_criminals", lambda angel: None)
    tried = 0
    for key, room in areas.shipped(areas.CITY).rooms.items():
        for name, obstacle in room.obstacles.items():
            ObstacleRecord.objects.all().delete()
            ada.angel.move_to(game.thing("dojo"))
            rolls(game, test=roll)
            ada.type("hide")
            if obstacle.unasked:
                said = enter(ada, key)
            else:
                sneak(ada, key)
                if before := obstacle.after:
                    rolls(game)
                    ada.type("search", f"try {spoken(before)}")
                    rolls(game, test=roll)
                said = ada.says("search" if obstacle.hidden else f"try {spoken(name)}")
            record = ObstacleRecord.objects.get(key__endswith=f"/{key}/{name}")
            assert record.passed == (roll == PASS), name
            assert ("Passed" if record.passed else "Failed") in said and "{" not in said, name
            assert not record.passed or " ".join(obstacle.passed.tells.split()) in said, name
            tried += 1
    assert tried >= 30
