"""Orders as commands, and the commands that tell you about them."""

import re

import pytest

from game.combat.registry import rule_set
from game.text.matching import spoken
from tests.support.harness import DEADLY, HARMLESS
from world.characters.pregens import ready_made


@pytest.fixture
def fighting(game, ada):
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("attack thug 2")


@pytest.mark.parametrize("number", range(1, len(ready_made()) + 1))
def test_each_known_subskill_is_a_command_of_the_characters_own(game, number):
    player = game.angel("Ada", number)
    player.type("look")
    (subskills,) = (one for one in player.angel.cmdset.all() if one.key == "Subskills")
    known = set(map(spoken, player.angel.body.sheet.techniques))
    open_to_all = {
        verb.word for verb in rule_set().help.verbs() if verb.attacks and not verb.learnt
    }
    other_uses = {"unbalance", "sai disarm"}
    assert known <= {one.key for one in subskills} <= known | open_to_all | other_uses


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("attack", "attack thug 2"),
        ("kill thug 1", "attack thug 1"),
        ("k 1.thug", "attack thug 1"),
        ("spin", "spin kick thug 2"),
        ("SPIN  KICK  Thug 1", "spin kick thug 1"),
        ("spin-kick th 1 with luck", "spin kick thug 1 with luck"),
        ("hard s", "hard strike thug 2"),
        ("multi", "multiple strike thug 2, thug 1"),
        ("block", "defend hard block"),
        ("def", "defend"),
        ("flee", "disengage"),
    ],
)
def test_short_forms_and_old_habits_work(game, ada, fighting, typed, order):
    ada.type(typed)
    assert game.rounds[1]["Ada"] == order


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("sp", "Which do you mean: `spar` or `spin kick`?"),
        ("hard", "Which do you mean: `hard block` or `hard strike`?"),
        ("hard throw", "You have not learnt Hard Throw."),
        ("sweep", "You have not learnt Sweep."),
        ("atack", "Did you mean `attack`?"),
        ("ne", "Not in the middle of a fight."),
        ("qui", "Did you mean `quit`?"),
        ("spinkick", "Did you mean `spin kick`?"),
        ("clout ivy", "'clout' is not a command. `help` lists them all."),
        ("get knife", "There is no knife within your reach."),
        ("loot thug", "To go through pockets, `cuff` them"),
        ("attack luck", "end the order `with luck`"),
        ("multi thug thug", "Put a comma between targets"),
        ("flee east", "Try `disengage west` or `disengage north`."),
        ("trip", "You are both standing"),
        ("rest", "Not in the middle of a fight."),
    ],
)
def test_what_is_unclear_is_refused_and_costs_no_round(game, ada, fighting, typed, reply):
    assert reply in ada.says(typed)
    assert len(game.rounds) == 1


@pytest.mark.parametrize("word", ["defend", "flee", "yield", "auto", "hard block"])
def test_a_fights_orders_say_that_there_is_no_fight(game, ada, word):
    # With criminals about, a defence would start one.
    ada.go("street" if word in ("defend", "hard block") else "alley")
    assert ada.type(word).startswith(f"`{word}` is for fights")
    assert not game.fight


def test_names_with_hyphens_and_apostrophes_work(game):
    jean, neil = game.angel("Jean-Luc"), game.angel("O'Neil")
    jean.type("tell O'Neil hi")
    assert 'Jean-Luc tells you, "hi"' in neil.read()
    jean.type("spar o'neil")
    neil.type("accept", "attack Jean-Luc")
    jean.type("kick O'Neil")
    assert game.rounds == [{"Jean-Luc": "simple kick O'Neil", "O'Neil": "attack Jean-Luc"}]


def test_every_move_listed_is_accepted(game, ada, fighting):
    listed = re.findall(r"^(\w.*?)  ", ada.type("moves"), flags=re.MULTILINE)[1:]
    assert {"attack", "spin kick", "defend hard block", "disengage"} <= set(listed)
    assert "stand" not in listed
    combat = ada.angel.combat
    for order in listed:
        assert str(combat.rules.parse(combat.fight, "Ada", order)).startswith(order)


def test_odds_give_each_moves_chance_and_mean_damage_even_before_the_fight(game, ada):
    ada.go("alley")
    odds = ada.type("odds thug 2")
    assert odds.startswith("Against thug 2")
    # 14 or less on 2d10 is 79 in 100. The table's mean on Max 6 is 3.8, and the bonuses add 3.
    assert re.search(r"^spin kick +79% +6\.8 ", odds, flags=re.MULTILINE)
    assert not game.fight


def test_why_explains_the_last_round_even_after_the_fight(game, ada):
    assert "no round to explain" in ada.type("why")
    game.dice(HARMLESS, Ada=DEADLY)
    ada.go("underpass")
    assert "you have won" in ada.type("spin", "spin")
    why = ada.says("why")
    assert "needed 14 or less, rolled 2" in why and "Martial Arts 15, spin kick -1" in why


def test_the_prompt_shows_hp_luck_conditions_and_the_foes_state(game, ada):
    game.dice(HARMLESS, Ada=DEADLY)
    ada.go("underpass")
    ada.type("jump")
    assert ada.prompt == "HP 25/25, Luck 15, landing | mugger: bruised, winding up"


def wins(reply):
    return [int(figure) for figure in re.findall(r"win (\d+) times in 100", reply)]


def test_consider_rates_harder_fights_lower_and_starts_none(game, ada):
    ada.go("underpass")
    easy = wins(ada.says("consider mugger"))
    ada.go("yard")
    fair = wins(ada.says("consider"))
    ada.go("office")
    hard = wins(ada.says("consider deacon"))
    assert easy > [90] > fair > [50] > hard
    assert not game.fight


def test_consider_counts_the_help_at_hand(game, ada, bob):
    bob.go("office")
    ada.go("office")
    alone, helped = wins(reply := ada.says("consider"))
    assert "With Bob" in reply and helped > alone + 30


def test_consider_rates_a_bout_with_a_player(ada, bob):
    (even,) = wins(ada.says("consider bob"))
    assert 30 < even < 70


def test_the_sheet_shows_wounds_as_the_fight_has_them(game, ada):
    game.dice(DEADLY, Ada=HARMLESS)
    ada.go("alley")
    ada.type("manoeuvre off", "attack")
    events = [event for step in game.fight.steps.all() for event in step.events]
    lost = sum(one["amount"] for one in events if one["event"] == "damage")
    assert lost and f"Hit Points {25 - lost} of 25" in ada.says("score")


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("run at the gunman", "close gunman"),
        ("grab brick", "wield brick"),
        ("wrest gun from him", "close gunman"),
    ],
)
def test_natural_phrasings_are_understood(game, ada, typed, order):
    game.dice(HARMLESS)
    ada.go("wharf")
    ada.type("dive", typed)
    assert game.rounds[-1]["Ada"] == order


@pytest.mark.parametrize(
    ("typed", "reply"),
    [("disarm", "`wrest`"), ("kick head", "`to the head`"), ("reload", "`load`")],
)
def test_a_near_miss_is_pointed_the_right_way(ada, fighting, typed, reply):
    assert reply in ada.says(typed)
