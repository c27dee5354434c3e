"""Earning experience, and spending it on training and lessons."""

import pytest

from game.text.matching import spoken, titled
from tests.support.fights import BOOK
from tests.support.harness import DEADLY, FRAIL, HARMLESS, PASSWORD
from tests.support.states import with_columns
from world.characters.pregens import ready_made

ADVANCED = [key for key, skill in BOOK.skills.items() if skill.advanced]


def give(player, **state):
    player.angel.body.change(with_columns(player.angel.body.state, **state))


def earned(player):
    return player.angel.body.state.training.earned


def win(game, *players, order="spin"):
    """The last words of a fight that they cannot lose."""
    game.dice(FRAIL, **{player.angel.key: DEADLY for player in players})
    for _ in range(20):
        for player in players:
            told = player.says(order)
            if not player.angel.combat:
                return told
    raise AssertionError(told)


def test_a_hard_fight_earns_experience(game, ada):
    ada.go("warehouse")
    told = win(game, ada)
    assert f"You gain {earned(ada)} XP" in told and "`train`" in told
    assert ada.angel.body.state.training.experience == earned(ada) > 0


def test_an_easy_fight_earns_none_and_says_why(game, ada):
    ada.go("arcade")
    assert "no match for you" in win(game, ada)
    assert earned(ada) == 0


def test_wounded_foes_earn_none(game, ada):
    ada.go("warehouse")
    for foe in ada.angel.location.criminals:
        foe.body.change(with_columns(foe.body.state, hp=4))
    assert "no match for you" in win(game, ada, order="kick")
    assert earned(ada) == 0


def test_a_fight_shared_with_friends_earns_less(game, ada, bob):
    cy = game.angel("Cy")
    cy.go("warehouse")
    win(game, cy)
    game.wait(BOOK.timing.respawn + 1)
    ada.go("warehouse")
    bob.go("warehouse")
    assert "you have won" in win(game, ada, bob)
    # Bob joins after the first round.
    assert 0 < earned(bob) <= earned(ada) < earned(cy)


def test_a_bout_with_a_friend_earns_none(game, ada, bob):
    game.dice(FRAIL, Ada=DEADLY)
    ada.type("spar bob")
    bob.type("accept", "auto")
    assert "The bout is yours" in win(game, ada)
    assert earned(ada) == earned(bob) == 0


def test_a_lesson_on_the_mat_earns_none(game, ada):
    game.dice(FRAIL, Ada=DEADLY)
    ada.type("spar")
    assert "You win" in win(game, ada)
    assert earned(ada) == 0


def test_a_killing_earns_none(game, ada):
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("warehouse")
    ada.type(*["spin enforcer"] * 4)
    assert "stops breathing" in "".join(ada.says("finish spin kick enforcer") for _ in range(4))
    assert "someone is dead" in win(game, ada)
    assert earned(ada) == 0


def test_the_same_gang_pays_again_only_after_a_while(game, ada):
    ada.go("warehouse")
    win(game, ada)
    once = earned(ada)
    game.reload()
    game.wait(BOOK.timing.respawn + 1)
    assert "too lately" in win(game, ada)
    assert earned(ada) == once
    game.wait(BOOK.growth.stale)
    win(game, ada)
    assert earned(ada) == 2 * once


def test_train_buys_one_point_and_it_is_kept(game, ada):
    give(ada, experience=6)
    assert "Dodge 11 5 XP" in ada.says("train")
    told = ada.says("train dodge")
    assert "its rating is now 12. That took 5 XP, and leaves 1" in told
    assert "costs 6 experience, and you have 1" in ada.says("train dodge")
    game.reload(crash=True)
    assert "Dodge Capable 12 Professional: 3 more, 21 XP" in ada.says("sheet")


@pytest.mark.parametrize("line", ["train dodge", "learn sweep", "teach me dodge"])
def test_there_is_no_schooling_in_a_fight(game, ada, line):
    give(ada, experience=50, lessons=("sweep",))
    game.dice(HARMLESS)
    assert "Not in the middle of a fight" in ada.says("spar", line)


def test_someone_with_no_art_takes_one_up_in_play(game):
    mei = game.connect()
    mei.type(f"create Mei {PASSWORD}", "job cook", "desc Plain.", "stats 5 7 5 4", "done")
    assert "`learn soft style`" in mei.says("learn")
    told = mei.says("learn soft style", "train martial arts")
    assert "You have learnt Simple Strike, Simple Kick and Parry" in told
    assert "You are due a new subskill" in mei.says("train martial arts")
    assert "sweep" in mei.says("learn")
    assert "You have learnt Sweep." in mei.says("learn sweep")
    assert "You are due no subskill" in mei.says("learn")


def test_a_master_charges_once_for_a_lesson_that_halves_a_point(ada):
    give(ada, experience=3)
    assert "You pay $25. `train dodge` now costs 3 XP." in ada.says("teach me dodge")
    assert "had a lesson in Dodge already" in ada.says("teach me dodge")
    ada.type("train dodge")
    state = ada.angel.body.state
    assert (state.cash, state.training.experience, state.training.lessons) == (75, 0, ())


@pytest.mark.parametrize(
    ("subject", "why"),
    [
        ("martial arts", "That lesson is $45, and you have $44"),
        ("poisons", "No master here teaches Poisons"),
        ("spin kick", "You know Spin Kick already"),
        ("takedown", "needs Simple Throw first"),
    ],
)
def test_a_lesson_that_is_refused_costs_nothing(ada, subject, why):
    give(ada, cash=44)
    assert why in ada.says(f"teach me {subject}")
    assert (ada.angel.body.state.cash, ada.angel.body.state.training.lessons) == (44, ())


def test_an_angel_teaches_only_from_a_higher_level(game, ada):
    nina = game.angel("Nina", 2)
    game.dice({"test": 2})
    assert "takes a higher level" in nina.says("teach ada dodge")
    assert "You take Ada through First Aid" in nina.says("teach first aid to ada")
    assert (ada.angel.body.state.training.lessons, ada.angel.body.state.cash) == (
        ("first-aid",),
        100,
    )
    assert earned(nina) == earned(ada) == 0


def test_a_failed_lesson_cannot_be_tried_again_at_once(game, ada):
    nina = game.angel("Nina", 2)
    game.dice({"test": 20})
    assert "no wiser" in nina.says("teach ada sweep")
    game.dice({"test": 2})
    assert "still puzzling" in nina.says("teach ada sweep")
    game.angel("Bob", 3).type("teach ada wrestling")
    game.wait(60)
    nina.type("teach ada sweep")
    assert ada.angel.body.state.training.lessons == ("wrestling", "sweep")


@pytest.mark.parametrize("key", ADVANCED)
def test_every_special_skill_and_package_is_begun_in_play(ada, key):
    give(ada, experience=1)
    assert f"`teach me {spoken(key)}`" in ada.says(f"train {spoken(key)}")
    told = ada.says(f"teach me {spoken(key)}", f"train {spoken(key)}")
    assert f"Your {titled(key)} is now Familiar" in told


def test_critical_damage_is_trained_and_then_put_into_an_attack(ada):
    give(ada, experience=1)
    assert "`train critical damage`" in ada.says("learn critical damage")
    told = ada.says("teach me critical damage", "train critical damage")
    assert "`learn critical <attack>`" in told
    ada.type("learn critical spin kick")
    assert ada.angel.body.sheet.critical == ("spin-kick",)


def test_a_new_subskill_is_at_once_a_command_and_a_move(game, ada):
    give(ada, experience=6)
    assert "learnt Sweep, for 6 XP" in ada.says("teach me sweep", "learn sweep")
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("sweep thug 2")
    assert game.rounds[-1]["Ada"] == "sweep thug 2"


def test_a_packages_subskill_works_with_its_weapon(game, ada):
    give(ada, experience=9)
    ada.type("teach me staff package", *["train staff package"] * 4, "learn weapon heavy strike")
    ada.holds("staff")
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("weapon heavy strike thug 1")
    assert game.rounds[-1]["Ada"] == "weapon heavy strike thug 1"


def widest(page):
    return max(map(len, page.splitlines()))


@pytest.mark.parametrize("number", range(1, len(ready_made()) + 1))
def test_a_ready_made_angels_sheet_fits_80_columns(game, number):
    page = game.angel("Ada", number).type("sheet")
    assert widest(page) <= 80 and "Expert: 4 more, 42 XP" in page


def test_the_longest_names_fit_80_columns(game):
    player = game.angel("W" * 24)
    give(player, experience=9999)
    skill = f"artistic expression {'w' * 24}"
    player.type(*[f"train {skill}"] * 8, *["train criminal investigation"] * 4)
    for line in ("sheet", "train"):
        page = player.type(line)
        assert widest(page) <= 80 and "Artistic Expression" in page
