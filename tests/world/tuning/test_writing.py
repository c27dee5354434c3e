"""Techniques, weapons and traits that are written in the game."""

import pytest

import game as engine
from tests.support.harness import HARMLESS
from world.records import fights
from world.records.rulebooks import live_rules

ELBOW = (
    "rules new technique Elbow Smash",
    "rules set elbow-smash.about Short and sharp.",
    "rules set elbow-smash.styles hard",
    "rules set elbow-smash.on-hit damage bonus 6, apply unbalanced",
    "rules set elbow-smash.phrases.start {a} {a:swing} an elbow at {t}",
)
APPLY = "rules apply Something new."


@pytest.mark.parametrize(
    "name",
    [
        "look",
        "n",
        "northeast",
        "dig",
        "py",
        "rules",
        "auto",
        "flee",
        "kick",
        "get up",
        "quickstart",
    ],
)
def test_a_name_that_is_a_command_an_order_or_a_direction_is_refused(ann, name):
    assert "is a command, an order or a direction" in ann.says(f"rules new technique {name}")


def test_a_player_learns_a_new_technique_and_lands_it_and_the_fight_replays(
    game, ann, ada, tmp_path
):
    ann.type(*ELBOW, APPLY)
    assert "not learnt Elbow Smash" in ada.says("elbow")
    assert "elbow smash Short and sharp." in ada.says("learn")
    ada.type("learn elbow smash")
    ada.go("underpass")
    assert "You swing an elbow at the mugger" in ada.says("elbow")
    ada.type("yield")
    (tmp_path / "fight.yaml").write_text(fights.as_scenario(game.fight))
    assert engine.replay(tmp_path / "fight.yaml").failures == []


def test_a_new_ready_made_angel_has_the_whole_of_a_style_that_has_grown(game, ann):
    ann.type(*ELBOW, APPLY)
    assert "indirect kick, elbow smash" in game.angel("Cy").says("sheet")


def test_a_master_teaches_it_to_another_style(game, ann):
    ann.type(*ELBOW, APPLY, "quickstart 2 Nurse", "gm award Nurse 6 xp", "gm award Nurse $500")
    ann.type("teach me elbow smash")
    assert "You have learnt Elbow Smash" in ann.says("learn elbow smash")


def test_an_npc_of_the_style_uses_it_without_a_reload(game, ann):
    bea = game.builder("Bea", "build blank Gym", "npc boxer", "unset boxer techniques")
    bea.type("set boxer tactics auto")
    ann.type(*ELBOW, APPLY)
    game.dice(HARMLESS)
    assert "swings an elbow at you" in bea.says("playtest", "attack")


def test_a_builder_hands_out_a_new_weapon_and_a_new_angel_takes_a_new_trait(game, ann):
    ann.type("rules new weapon tonfa like stick", "rules new trait iron jaw")
    ann.type("rules set iron-jaw.soak 2", "rules set iron-jaw.about Hard to hurt.", APPLY)
    bea = game.builder("Bea", "build blank Gym", "thing tonfa", "playtest")
    assert "a tonfa" in bea.says("wield tonfa")
    cy = game.connect()
    cy.type("create Cy correct-horse", "new", "traits iron jaw", "suggest", "done anyway")
    assert "iron-jaw" in cy.angel.body.sheet.traits


@pytest.mark.parametrize(
    "how", [("rules retire elbow smash", "rules apply Gone."), ("rules revert 1",)]
)
def test_whoever_knows_a_retired_technique_keeps_it_and_nobody_else_learns_it(
    game, ann, ada, bob, how
):
    ann.type(*ELBOW, APPLY)
    ada.type("learn elbow smash")
    ann.type(*how)
    game.reload()
    assert "has been retired" in bob.says("learn elbow smash")
    assert "elbow" not in bob.says("learn") + bob.says("help") + game.angel("Cy").says("sheet")
    assert "Elbow Smash has retired" in bob.says("news")
    assert "You swing an elbow" in ada.says("spar", "elbow")


def test_a_retired_subskill_gives_its_place_back(ann, ada):
    ann.type("rules set training.whole-style-from 12", *ELBOW, APPLY)
    assert "due no subskill" in ada.says("learn")
    ann.type("rules retire jump kick", "rules apply Gone.")
    assert "You have learnt Elbow Smash" in ada.says("learn elbow smash")
    assert "jump-kick" in ada.angel.body.sheet.techniques


def test_retired_gear_and_traits_stay_with_their_owners_and_leave_the_shops(game, ann, ada):
    ada.go("market")
    ada.type("buy leather")
    ann.type("rules retire armour leather", "rules retire danger sense", "rules apply Gone.")
    assert "leather" not in ada.says("buy") and "leather" in ada.says("inventory")
    assert "is sold here" in ada.says("buy leather")
    assert "has been retired" in ada.says("new", "traits danger sense")


def test_a_fight_under_older_rules_takes_a_newcomer_without_what_they_lack(game, ann, ada, bob):
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("attack")
    ann.type(*ELBOW, "rules new weapon tonfa like stick", APPLY)
    bob.type("learn elbow smash")
    bob.go("alley")
    bob.type("join")
    assert "is not an order" in bob.says("elbow")
    assert "spin kick" in bob.says("moves") and "elbow" not in bob.says("sheet")
    ann.holds("tonfa")
    ann.go("alley")
    assert "began under older rules, which have no tonfa" in ann.says("join")
    assert "tonfa" in live_rules().book.weapons and "a tonfa in hand" in ada.says("look")
