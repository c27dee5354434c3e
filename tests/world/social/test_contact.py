from tests.support.building import THREE_ROOMS
from tests.support.harness import PASSWORD


def test_talk_comes_five_lines_at_once_and_then_one_a_second(game, ada, bob):
    bob.read()
    refused = ada.says(*(f"say line {number}" for number in range(7)))
    assert refused == 'That is too fast, so nobody got it. Send it again in 1 s: "line 6"'
    assert bob.reads().count("Ada says") == 5
    for _ in range(3):
        game.wait(1)
        ada.type("tell bob one", "emote two")
        assert bob.reads() == 'Ada tells you, "one"'
    game.wait(60)
    ada.type(*["wave"] * 9)
    assert bob.reads().count("waves") == 5


def test_a_channel_takes_less_and_leaves_the_rest_of_talk_free(game, ada, bob):
    for _ in range(10):
        ada.type(*["newbie " + "a" * 400] * 4)
        game.wait(1)
    assert bob.reads().count("[newbie]") == 6
    assert ada.says("say still here") == 'You say, "still here"'


def test_neither_another_connection_nor_another_angel_has_a_pace_of_its_own(game, ada):
    ada.type(*["say a"] * 5)
    assert "too fast" in ada.says("quickstart 2 Kestrel", "say a")
    assert "too fast" in game.log_in("Ada").says("say a")


def test_the_accounts_at_one_address_share_a_pace_on_the_open_channels(game, bob):
    for number in range(5):
        spare = game.connect("203.0.113.5")
        spare.type(f"create Spare{number} {PASSWORD}", *["newbie a"] * 3)
    assert bob.reads().count("[newbie]") == 9
    assert bob.says("newbie b") == "[newbie] Bob: b"


def test_a_line_that_is_refused_for_another_cause_costs_nothing(ada, bob):
    ada.type(*["tell nobody a", "give 500 to bob"] * 5)
    assert "You tell Bob" in ada.says("tell bob a")


def test_an_ignored_player_comes_goes_and_talks_to_others_unheard(ada, bob):
    ada.type("description Rude words.")
    bob.type("ignore ada")
    ada.type("south", "north", "wield knife", "talk sensei", "quit")
    assert not bob.read()


def test_an_ignored_or_muted_players_description_is_not_shown(game, ada, bob):
    cy = game.angel("Cy")
    ada.type("description Rude words.")
    assert "Rude" not in bob.says("ignore ada", "look ada") and "Rude" in cy.says("look ada")
    game.admin("Ann", "mute Ada 1h")
    assert "Rude" not in cy.says("look ada") and "Rude" in ada.says("look ada")


def test_an_ignored_crewmate_stops_following(ada, bob, crew):
    bob.type("follow ada")
    assert "Bob" not in ada.says("ignore bob", "south")
    assert "chosen not to hear" in bob.reads() and bob.angel.location.is_dojo


def test_an_offer_that_was_made_before_cannot_be_taken_up(ada, bob):
    ada.type("spar bob", "ignore bob")
    assert "chosen not to hear" in bob.says("accept") and not ada.angel.combat


def test_nobody_joins_the_street_fight_of_one_who_ignores_them(ada, bob):
    ada.type("ignore bob")
    for player in (ada, bob):
        player.go("alley")
    ada.type("attack")
    for line in ("join", "attack", "assist ada"):
        assert "chosen not to hear" in bob.says(line) and not bob.angel.combat


def test_a_muted_player_takes_no_new_name(game, ada):
    game.admin("Ann", "mute Ada 1h")
    assert "You are muted" in ada.says("quickstart 2 Rudeword")
    assert [one.key for one in ada.session.account.angels] == ["Ada"]


def test_a_muted_builder_goes_on_only_with_a_draft_that_nobody_else_reads(game):
    bea, _ = game.builder("Bea", "build blank Shed", *THREE_ROOMS[1:]), game.builder("Cy")
    ann = game.admin("Ann", "mute Bea 1h")
    assert "muted" not in bea.says("describe Rude words.")
    for line in ("area publish", "area share Cy"):
        assert "You are muted" in bea.says(line)
    ann.type("unmute Bea")
    bea.type("area share Cy")
    ann.type("mute Bea 1h")
    for line in ("describe Ruder words.", "undo"):
        assert "You are muted" in bea.says(line)


def test_handling_things_quickly_floods_nobody(ada, bob):
    bob.read()
    assert "You put a staff back" in ada.says(*["get staff", "drop staff"] * 10)
    assert bob.reads().count("Ada") == 5


def test_a_contest_puts_no_words_of_ones_own_under_anothers_name(ada, bob):
    assert "Bob has no such specialty" in ada.says("contest bob knowledge you are a loser")
    assert "oser" not in bob.reads()
    assert "Bob tests Intellect" in ada.says("contest bob knowledge old radios against intellect")
