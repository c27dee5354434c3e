"""The city's rings, as players, builders and admins use them."""

import re

import pytest

import game as engine
from game.combat.registry import rule_set
from game.rulebook import shipped
from game.text.matching import spoken
from tests.support.building import THREE_ROOMS
from tests.support.harness import PASSWORD
from tests.support.random_bouts import NAMES
from world.records import fights
from world.rings import catalogue as ring_catalogue

pytestmark = pytest.mark.usefixtures("city")

ROOMS = {
    "solar-blades": "exchange:moon",
    "sccs": "saltgate:odds",
    "mystic-earth": "temple-hill:ironbell",
}
# Punches that always land, and that never do.
SURE, FEEBLE = {"attack": 2, "damage": 10, "initiative": 10}, {"attack": 20, "stand": 20}

each_ring = pytest.mark.parametrize("name", NAMES)


def opponent(name, grade="novice"):
    return ring_catalogue.shipped()[name].opponents[grade].name


def beat(game, player, grade):
    """In the Hall of the Iron Bell. This returns the end of it."""
    name = opponent("mystic-earth", grade)
    game.dice(FEEBLE, **{player.angel.key: SURE})
    player.type(f"spar {name}")
    while player.angel.combat:
        told = player.says("kick")
    return told


@pytest.fixture
def monk(ada):
    ada.go(ROOMS["mystic-earth"])
    return ada


@each_ring
def test_a_ring_explains_itself(ada, name):
    rules, ring = rule_set(name), ring_catalogue.shipped()[name]
    assert list(ring.opponents) == ["novice", "regular", "champion"]
    assert f"{rules.title} nobody yet {ring.place.title}" in ada.says("rings")
    arrival = " ".join(ada.go(ROOMS[name]).split())
    assert f"Bouts here are under {rules.title}" in arrival
    talk = re.search(r"`(talk .+?)`", ada.says("talk"))[1]
    assert re.search(f"`help {rules.title}`", ada.says(f"{talk} about rules"), re.IGNORECASE)
    assert re.match(f"{rules.title} .*Order What it is", ada.says(f"help {rules.title}"))
    assert f"{rules.title} has no Luck" in ada.says("luck")
    assert f"Under {rules.title}" in ada.says("sheet")
    assert f"`spar {opponent(name)}`" in ada.says("hint")
    assert f"{opponent(name)} novice $20" in ada.says("spar")
    assert re.search(r"Against .* \d+%", ada.says("odds"))
    for verb in rules.help.verbs():
        assert verb.summary.split()[-1] in ada.says(f"help {verb.word}")
    for key, word in rules.words.items():
        for option in map(spoken, word.options.keys() - rules.words):
            assert f"`{spoken(key)} with {option}" in ada.says(f"help {option}")
    assert "by consent" in ada.says(f"attack {opponent(name)}") and not ada.angel.combat


@each_ring
def test_a_bout_outlasts_a_crash_does_no_harm_and_replays(game, ada, name, tmp_path):
    ada.go(ROOMS[name])
    before = ada.angel.body.vitals, ada.angel.gear
    ada.type(f"spar {opponent(name, 'champion')}")
    assert "is no order under" in ada.says("nerve strike")
    assert "Round 1" in ada.says("attack")
    game.reload(crash=True)
    assert "round 1, roll by roll Initiative:" in ada.says("why 1")
    ada.type("auto")
    while ada.angel.combat:
        game.wait(5)
    assert game.fight.ruleset == name and (ada.angel.body.vitals, ada.angel.gear) == before
    assert "Round 1" in ada.says("replay 1")

    file = tmp_path / "bout.yaml"
    file.write_text(fights.as_scenario(game.fight))
    stored = [event for step in game.fight.steps.all() for event in step.events]
    assert [one for one in engine.replay(file).events if one["event"] != "fighter"] == stored


@each_ring
def test_the_page_offers_a_bout_and_draws_it(game, name):
    page = game.page(f"create Cy {PASSWORD}", "quickstart 1")
    page.go(ROOMS[name])
    assert f"spar {opponent(name)}" in str(page.latest("Page.Actions"))
    page.type(f"spar {opponent(name)}")
    combat = page.angel.combat
    for move in combat.rules.legal_orders(combat.fight, "Cy"):
        assert move.word in str(page.latest("Angels.Fight.Moves"))
    page.type("attack")
    assert page.latest("Angels.Fight.State").items() >= {"round": 2, "ruleset": name}.items()


@each_ring
def test_two_players_consent_and_move_only_that_ladder(game, ada, bob, name):
    for one in (ada, bob):
        one.go(ROOMS[name])
    ada.type("spar bob")
    assert f"friendly bout under {rule_set(name).title}" in bob.reads() and not game.fight
    bob.type("accept", "attack")
    ada.type("attack", "attack")
    bob.type("yield")
    assert re.search("Ada 1016 1 0 0 . Bob 984 0 0 1", ada.says("ladder"))
    assert "empty pegs" in ada.says("ladder dojo")
    assert "Try `ladder street angels`" in ada.says("ladder chess")


def test_consider_rates_a_bout_by_the_rules_of_the_ring(monk):
    easy, hard = (
        int(re.search(r"win (\d+) times", monk.says(f"consider {name}"))[1])
        for name in ("pim", "shun")
    )
    assert easy > 90 and hard < 60


def test_a_purse_comes_round_again_but_a_first_win_does_not(game, monk):
    assert "The prize is $20, 1 XP and 10 standing" in beat(game, monk, "novice")
    assert "won already. There is another in 20 hours" in beat(game, monk, "novice")
    game.clock.advance(shipped().bouts.renews)
    assert "The prize is $20." in beat(game, monk, "novice")
    assert (monk.angel.body.state.cash, monk.angel.body.state.reputation.standing) == (140, 10)
    assert "Mystic Earth novice" in monk.says("rings")


def test_a_champion_brings_a_title_and_keeps_their_rating(game, monk):
    assert "Prizefighter" in beat(game, monk, "champion")
    assert "Mother Shun, champion 1250" in monk.says("ladder")


def test_giving_up_pays_nothing_and_costs_a_rung(monk):
    before = monk.angel.body.state
    assert "rated 977 (-23)" in monk.says("spar pim", "yield")
    assert monk.angel.body.state == before


def test_a_prizefight_is_watched_but_not_joined(game, monk, bob):
    game.dice(FEEBLE)
    bob.go(ROOMS["mystic-earth"])
    monk.type("spar pim", "punch")
    assert "Round 1" in bob.reads()
    assert "one against one" in bob.says("join ada")
    assert "There is a bout on" in bob.says("spar shun")


def test_typing_does_not_hold_a_ring(game, monk):
    game.dice(FEEBLE)
    monk.type("spar pim")
    game.wait(50)
    monk.type("time")
    game.wait(10)
    assert len(game.rounds) == 1


def test_whoever_has_waited_for_a_ring_has_it_next(game, monk, bob):
    bob.go(ROOMS["mystic-earth"])
    monk.type("spar pim")
    assert "You are next" in bob.says("spar shun")
    game.reload(crash=True)
    monk.type("yield")
    assert "It is your turn" in bob.reads()
    assert "Bob has been waiting" in monk.says("spar pim")
    assert "put up their hands" in bob.says("spar shun")


def test_a_turn_at_a_ring_passes_if_it_is_not_taken(game, monk, bob):
    bob.go(ROOMS["mystic-earth"])
    monk.type("spar pim")
    bob.type("spar shun")
    monk.type("yield")
    game.wait(shipped().timing.challenge)
    assert "put up their hands" in monk.says("spar pim")
    assert "put up their hands" in monk.says("yield", "spar pim")


def test_a_bout_that_the_staff_end_has_no_winner(game, monk, bob):
    bob.go(ROOMS["mystic-earth"])
    monk.type("spar pim")
    assert game.admin("Ann").says("gm end 1") == "Fight 1 is ended."
    assert "broken off" in bob.reads() and "is yours" not in monk.reads()


def test_a_purse_that_is_won_while_away_is_told_of(game, monk):
    game.dice(FEEBLE, Ada=SURE)
    monk.type("spar pim")
    monk.drop()
    game.wait(120)
    assert "It brought you $20, 1 XP and 10 standing." in game.log_in("Ada").reads()


def test_a_weapon_off_the_rack_is_ready_for_the_bout_and_stays_in_the_ring(ada):
    ada.go(ROOMS["solar-blades"])
    assert "shoot" in ada.says("get handgun", "spar pell", "odds")
    assert "leave the borrowed handgun" in ada.says("yield", "up")


def test_odds_show_the_count_of_a_pin(game, ada):
    ada.go(ROOMS["solar-blades"])
    game.dice({"attack": 5, "resist": 2, "escape": 2})
    assert re.search(r"wait \d+% wins by the count", ada.says("spar pell", "pin", "odds"))
    assert "`wait` for the count" in ada.says("pin")


def test_odds_price_an_order_of_ones_own(ada):
    ada.go(ROOMS["sccs"])
    told = ada.says("spar sprat", "odds attack with kick, counterstrike")
    assert "costs 4" in told and "feint" not in told
    assert "feint" in ada.says("odds sp")
    assert "takes no roll" in ada.says("odds concentrate")


def test_a_gag_stops_speech(game, ada, bob):
    for one in (ada, bob):
        one.go(ROOMS["solar-blades"])
    game.dice({"attack": 5, "resist": 2, "escape": 2})
    ada.type("spar bob")
    bob.type("accept", "wait")
    ada.type("gag")
    assert "hand over your mouth" in bob.says("say help")


def test_a_builder_makes_a_ring_whose_opponents_pay_nothing(game):
    bea = game.builder("Bea", *THREE_ROOMS)
    assert "solar-blades" in bea.says("set ruleset solar-blade")
    assert "to no for thug" in bea.says("npc thug", "set ruleset sccs", "area check")
    bea.type("unset ruleset", "set thug criminal no", "set thug grade champion")
    assert "needs a room that has a ruleset" in bea.says("area check")
    bea.type("set ruleset mystic earth")
    assert "ruleset" not in bea.says("area check")
    assert "champion The practice." in bea.says("playtest", "north", "spar")
    game.dice({"attack": 2, "damage": 10}, thug=FEEBLE)
    bea.type("spar thug")
    while bea.angel.combat:
        told = bea.says("kick")
    assert game.fight.ruleset == "mystic-earth"
    assert "The bout is yours" in told and "prize" not in told and "ladder" not in told


def test_an_admin_previews_tries_and_applies_a_change_to_a_ring(game, monk, monkeypatch):
    monkeypatch.setattr("world.tuning.preview.MOST_FIGHTS", 12)
    monkeypatch.setattr("world.tuning.preview_pool.SECONDS", 3600)
    game.dice(FEEBLE)
    ann = game.admin("Ann", "rules set mystic-earth.hit-points 5")
    assert "Mother Shun, in The Hall of the Iron Bell (12 fights) Live" in ann.says("rules preview")
    ann.type("rules try")
    assert ann.prompt.startswith("HP 125/125")
    monk.type("spar pim")
    ann.type("yield", "rules apply Longer bouts.")
    monk.type("punch")
    assert monk.prompt.startswith("HP 50/50")
    monk.type("yield", "spar pim")
    assert monk.prompt.startswith("HP 125/125")
    assert "In the last 1 real fight" in ann.says("rules usage mystic earth")
