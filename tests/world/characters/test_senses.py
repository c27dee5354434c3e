"""What each Angel perceives, says and reads, and that each can still play."""

import pytest

from tests.support.angels import (
    ambushed,
    bonus,
    control,
    enter,
    fights,
    made,
    needed,
    sneak,
    struck,
    tries,
    wins,
)


def hears(listener, speaker, line):
    listener.read()
    speaker.type(line)
    return listener.reads()


def test_no_sense_of_smell_misses_the_drugged_tea(game):
    ada, bob = made(game, "no sense of smell"), control(game)
    assert "You cannot smell" in ada.says("smell") and "Liniment" in bob.says("smell")
    assert "poppy" not in enter(ada, "teahouse") and "poppy" in enter(bob, "teahouse")


def test_speech_impediment_is_heard_and_hinders_conversation(game):
    ada, bob = made(game, "speech impediment"), control(game)
    assert hears(bob, ada, "say Hello") == 'Ada says haltingly, "Hello"'
    assert bonus(ada, "convince") == -1


def test_hearing_impairment_misses_a_hollow_brick_and_a_footstep(game):
    ada = made(game, "hearing impairment")
    assert "hearing impairment -1" in tries(ada, "underpass", "search")
    ada.angel.hidden = False
    assert "hearing impairment -1" in ambushed(ada)


@pytest.mark.parametrize(("mishap", "off"), [(2, True), (20, False)])
def test_vision_impairment_loses_the_glasses_to_a_blow(game, mishap, off):
    assert ("glasses go flying" in struck(made(game, "vision impairment"), mishap=mishap)) == off


def test_one_eye_misjudges_blows_and_sights(game):
    ada = made(game, "one eye")
    assert [bonus(ada, skill) for skill in ("photography", "dodge", "jumping")] == [-1, -1, -1]
    assert "Martial Arts 14, one eye -1" in fights(ada, "attack")


def test_deafness_misses_speech_but_has_signs_and_notes(game):
    ada, bob = made(game, "deafness", "skills lip reading none"), control(game)
    assert hears(ada, bob, "say Look out") == "Bob says something that you cannot hear."
    for quoted in ('"Look out"', "“Look out”"):
        pose = hears(ada, bob, f"emote shouts {quoted} and points.")
        assert pose == "Bob shouts [words that you miss] and points."
    assert "Not this year" not in ada.says("spar sensei")
    assert needed(ada.says("check language sign")) == 17
    assert hears(ada, bob, "write Look out") == 'Bob holds up a note: "Look out"'
    assert hears(bob, ada, "sign Where") == "Ada signs something that you cannot follow."
    assert "`write` it instead" in bob.says("sign Here")
    assert "You cannot hear" in ada.says("listen")
    assert "Toll road" not in enter(ada, "underpass") and "Toll road" in enter(bob, "underpass")


@pytest.mark.parametrize(
    ("level", "caught"), [("familiar", "one ... three ..."), ("capable", "one two three four")]
)
def test_lips_are_read_by_level_and_only_in_the_light(game, level, caught):
    ada, bob = made(game, "deafness", f"skills lip reading {level}"), control(game)
    assert hears(ada, bob, "say one two three four") == f'Bob says, "{caught}"'
    for one in (ada, bob):
        sneak(one, "subway")
    assert hears(ada, bob, "say one two three four") == ""


def test_illiteracy_needs_things_read_out(game):
    ada, bob = made(game, "illiteracy"), control(game)
    assert "Sensei Okada reads it out" in ada.says("read map")
    assert "note that you cannot read" in hears(ada, bob, "write Run")
    assert "You cannot write" in ada.says("write Run")
    assert "which you cannot read" in ada.says("south", "read neon")
    assert "NOODLES" in bob.says("south", "read neon")
    assert "You cannot read" in tries(ada, "underpass", "try wallet")


def test_mute_cannot_speak_even_in_an_emote_but_signs_and_writes(game):
    ada, bob = made(game, "mute"), made(game, "deafness", name="Bob")
    for line in ("say Hello", 'emote says, "Hello"'):
        bob.read()
        assert "`write`" in ada.says(line) and bob.read() == ""
    assert hears(bob, ada, "emote waves.") == "Ada waves."
    assert hears(bob, ada, "sign Hello") == 'Ada signs, "Hello"'
    assert bonus(ada, "convince") == -4


def test_blindness_goes_by_sound_and_smell(game):
    ada, bob = made(game, "blindness"), control(game)
    room = ada.says("look")
    assert "Steam pipes knock" in room and "Liniment" in room and "bankrupt laundry" not in room
    assert "Try `listen`" in ada.says("look heavy bag")
    assert "by their step" in ada.says("look bob")
    assert hears(ada, bob, 'emote bows. "Hello."') == 'You hear Bob move. "Hello."'
    assert hears(ada, bob, "write Hello") == "You hear Bob's pencil scratch."
    assert "You cannot see" in ada.says("check photography")
    assert "Martial Arts 14, darkness -4" in fights(ada, "attack")


@pytest.mark.parametrize(
    "trait", ["blindness", "deafness", "mute", "illiteracy", "restricted movement"]
)
def test_they_get_through_a_lesson_and_a_street_fight(game, trait):
    ada = made(game, trait)
    ada.type("spar")
    assert "You win" in wins(ada)
    assert "mugger" in ada.go("underpass")
    assert "Round 1" in ada.type("attack")
    wins(ada)
    assert [one.beaten for one in ada.angel.location.people] == [True, False]
    assert "The Dojo" in ada.type("east", "north")


def test_the_illiterate_cannot_read_the_signs_in_a_description(game):
    ada, bob = made(game, "illiteracy"), control(game)
    assert "A sign says something that you cannot read, and" in enter(ada, "clinic")
    assert "A sign says NO NAMES, and" in enter(bob, "clinic")


def test_nobody_spends_on_a_skill_that_they_cannot_use_without_being_told(game):
    ada = game.connect()
    ada.type("create Ada correct-horse", "occupation reporter", "skills tracking")
    assert "Tracking will be no use to you. You cannot see." in ada.says("traits blindness")
    assert "Photography" not in ada.says("suggest")
    assert "Photography would be no use to you" in ada.says("done", "train photography")


def test_in_a_crowd_comings_and_goings_pass_unremarked_and_most_are_only_named(
    game, ada, bob, monkeypatch
):
    monkeypatch.setattr("world.exploration.room_view.CROWD", 2)
    cy = game.angel("Cy")
    assert "Bob is here. In the crowd are Cy." in ada.says("look")
    game.angel("Dee").type("say Hello.", "south")
    assert ada.reads() == 'Dee says, "Hello."'
    cy.type("south")
    bob.type("south")
    assert ada.reads() == "Cy goes south. Bob goes south."
