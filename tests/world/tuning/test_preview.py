"""Seeing what a change would do, and what the rules are doing."""

import re

import pytest

from game.rulebook import shipped
from game.tuning.editing import WRITABLE
from tests.support.harness import DEADLY, FRAIL, HARMLESS
from world.tuning import matchups, preview


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    """So many, however slow the machine is."""
    monkeypatch.setattr("world.tuning.preview.MOST_FIGHTS", 12)
    monkeypatch.setattr("world.tuning.preview_pool.SECONDS", 3600)


def win(game, player, room, order):
    game.dice(FRAIL, **{player.angel.key: DEADLY})
    player.go(room)
    player.type(order)
    while player.angel.combat:
        player.type(order)


def test_a_preview_sets_the_books_side_by_side_and_names_the_new_best_move(ann, monkeypatch):
    monkeypatch.setattr("world.tuning.preview.SECONDS_TO_A_REPORT", -1)
    told = ann.says("rules set spin-kick.skill -12", "rules preview")
    assert "fights so far" in told and "against the boxer (12 fights) Live Draft Change" in told
    assert re.search(r"Wins \d+% \(\d+-\d+\) \d+% \(\d+-\d+\) [-+]\d+ \+/-\d+ Rounds \d", told)
    assert re.search(r"Best move Spin Kick \d+% (?!Spin)", told)
    assert re.search("The new best move is (?!Spin)", told)
    assert re.search(r"whenever possible.*? Wins [^R]* -\d+ \+/-", told)


def test_both_books_have_the_same_dice_so_a_change_outside_fights_makes_no_difference(ann):
    told = ann.says("rules set money.bounty 50", "rules preview")
    assert told.count("No fight came out differently") == 4 and "made no difference" in told


def test_a_change_to_no_one_entry_is_previewed_in_the_fights_that_it_touches(ann):
    told = ann.says(
        "rules set ranged.bands.short.single -15", "rules set arms.attack -10", "rules preview"
    )
    assert re.search(r"against the gunman \(12 fights\) Live", told)


def test_a_new_technique_is_previewed_against_a_book_that_lacks_it(ann):
    ann.type("rules new technique elbow smash", "rules set elbow-smash.on-hit damage bonus 9")
    told = ann.says("rules preview")
    assert "Elbow Smash not used used" in told and "The new best move is Elbow Smash" in told


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        ("house.intents no", r"answering intents, against .*? fights\) Live"),
        ("house.objectives no", r"\(protect\) \(12 fights\) Live .*? Objective met \d+% none"),
        ("threats.winding-up.damage 15", r"answering intents, against .*? fights\) Live"),
        ("props.missiles.uses 9", r"using Fling whenever possible, .*? Fling used"),
        ("objectives.hold-out.needs.ward-works 1", r"\(hold out\) \(12 fights\) Live .*? met \d"),
        ("combos.follow-down.damage 15", r", with The [\w ]+, against [^(]*\(12 fights\) Live"),
    ],
)
@pytest.mark.slow
def test_a_house_rule_is_previewed_in_a_fight_where_it_tells(ann, change, shown):
    assert re.search(shown, ann.says(f"rules set {change}", "rules preview"))


@pytest.mark.slow
def test_every_entry_that_ships_has_match_ups_that_can_be_fought():
    book = shipped()
    for section in (*WRITABLE.values(), "props", "objectives"):
        for key in book.plain[section]:
            made = list(matchups.lineups(book, book, [f"{section}.{key}.about"]))
            assert len(made) > len(matchups.STANDARD), key
            assert preview._matchup(book, made[0].casts[0], made[0]).play([0]).fights == 1


def test_the_line_ups_of_real_fights_are_run_again(game, ann, ada):
    ann.type("rules set spin-kick.skill -12", "spar", "yield")
    assert "No real fight" in ann.says("rules preview recent")
    win(game, ada, "underpass", "spin kick")
    told = ann.says("rules preview recent")
    assert f"Fight {game.fight.pk}: Ada against the mugger (12 fights) Live" in told


def test_usage_counts_what_is_used_lands_and_wins_in_real_fights_only(game, ann, ada, bob):
    game.dice(HARMLESS)
    ann.type("spar", "jump kick", "yield")
    game.builder("Bea", "build blank Gym", "npc thug", "playtest", "jump kick", "yield")
    assert "No real fight" in ann.says("rules usage")
    bob.go("alley")
    bob.type("spin kick", "yield")
    ann.type("rules set luck.cap 40", "rules apply More.")
    win(game, ada, "underpass", "spin kick")
    told = ann.says("rules usage")
    assert "In the last 2 real fights" in told and "Spin Kick 3 67% 9.0 2 50%" in told
    assert re.search(r"By NPCs .* Brawl \d 0% - ", told) and re.search(
        "Never used: .*Jump Kick", told
    )
    by_version = ann.says("rules usage spin kick")
    assert "Angels, version 1 1 0% - 1 0% Angels, version 2 2 100% 9.0 1 100%" in by_version
