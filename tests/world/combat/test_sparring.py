"""Lessons and friendly bouts."""

from tests.support.harness import DEADLY, FRAIL, HARMLESS


def test_each_player_has_a_mat_of_their_own(ada, bob):
    ada.type("spar")
    bob.type("spar")
    assert ada.angel.location != bob.angel.location
    ada.read()
    assert "Round 1" in bob.type("attack")
    assert ada.read() == ""


def test_losing_a_lesson_does_no_lasting_harm(game, ada):
    game.dice(DEADLY | {"tactics": 1}, Ada=HARMLESS | {"attack": 16, "shock": 20})
    ada.type("spar", "attack with luck")
    assert "Luck 10" in ada.prompt
    ada.type("auto")
    game.dice(DEADLY, Ada=FRAIL)
    game.wait(120)
    assert "That one was his" in ada.reads()
    assert ada.prompt == "HP 25/25, Luck 15"
    assert ada.angel.location.key == "The Dojo"


def test_a_lesson_can_be_taken_again_with_a_fresh_partner(game, ada):
    game.dice(FRAIL, Ada=DEADLY)
    ada.type("spar")
    mat = ada.angel.location
    ada.type("auto")
    game.wait(60)
    assert "You win" in ada.read()
    ada.type("spar")
    assert ada.angel.location is mat
    assert ada.prompt.endswith("Wen: unhurt, winding up")


def test_sensei_never_gives_a_tip_twice(game, ada):
    game.dice(HARMLESS)
    ada.type("spar")
    tips = [ada.says("attack").partition("Sensei says")[2] for _ in range(2)]
    game.reload()
    tips += [ada.says("attack").partition("Sensei says")[2] for _ in range(2)]
    assert all(tips) and len(set(tips)) == 4


def test_fleeing_a_lesson_returns_to_the_dojo(game, ada):
    game.dice(HARMLESS)
    assert "back in the dojo" in ada.says("spar", "flee")
    assert ada.angel.location.key == "The Dojo"


def test_someone_who_drops_out_of_a_lesson_comes_back_in_the_dojo(game, ada):
    ada.type("spar")
    ada.drop()
    game.wait(300)
    assert "The Dojo" in game.log_in("Ada").read()


def test_a_bout_needs_consent(game, ada, bob):
    ada.type("spar bob")
    assert "Type `accept`" in bob.reads()
    assert "no such offer" in ada.type("accept")
    assert not game.fight
    assert "Ada and Bob bow" in bob.type("accept")


def test_two_offers_that_cross_begin_the_bout(ada, bob):
    ada.type("spar bob")
    assert "Ada and Bob bow" in bob.type("spar ada")


def test_an_offer_can_be_declined(ada, bob):
    ada.type("spar bob")
    assert "no such offer" in bob.type("decline", "accept")
    assert "not this time" in ada.read()


def test_naming_the_partner_starts_a_lesson(ada):
    assert "Wen bows" in ada.type("spar wen")


def test_an_offer_lapses(game, ada, bob):
    ada.type("spar bob")
    game.wait(60)
    assert "no such offer" in bob.type("accept")


def test_an_offer_from_someone_who_has_left_cannot_be_taken(ada, bob):
    ada.type("spar bob", "south")
    assert "no such offer" in bob.type("accept")


def test_a_bout_does_no_lasting_harm(game, ada, bob):
    game.dice(Ada=DEADLY, Bob=FRAIL)
    ada.type("spar bob")
    bob.type("accept", "auto")
    assert "The bout is yours" in ada.type("spin", "spin", "spin")
    bob.read()
    assert ada.prompt == bob.prompt == "HP 25/25, Luck 15"
    assert "Canal Street" in bob.type("south")


def test_anyone_may_join_either_side_of_a_bout(game, ada, bob):
    cy = game.angel("Cy")
    ada.type("spar bob")
    bob.type("accept")
    assert cy.says("join") == "On whose side? Try `join Ada` or `join Bob`."
    cy.type("join bob")
    assert cy.prompt.endswith("Ada: unhurt")


def test_a_second_bout_goes_to_a_mat_and_comes_back(game, ada, bob):
    cy, di = game.angel("Cy"), game.angel("Di")
    ada.type("spar bob")
    bob.type("accept")
    cy.type("spar di")
    assert "A Practice Mat" in di.type("accept")
    di.type("yield")
    cy.type("wait")
    assert cy.angel.location is di.angel.location is ada.angel.location


def test_sparring_is_for_the_dojo(ada):
    assert "Sparring is for the dojo" in ada.type("south", "spar")
