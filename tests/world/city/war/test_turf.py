"""The war as players meet it."""

import pytest

from game.war import gang_moves
from game.war import seasons as season_rules
from tests.support.building import THREE_ROOMS, publish
from tests.support.patrolling import win
from world import signals
from world.areas.gangs import gangs
from world.city.war import holders, plans, reports, seasons, store, wording
from world.records import newspaper
from world.runtime import transactions
from world.runtime.spans import DAY

ALLEY = "canal-street/coopers"


@pytest.fixture
def ada(game):
    player = game.angel("Ada")
    player.go("street")
    return player


def rescue(player, times=1):
    for _ in range(times):
        signals.rescued.send([player.angel], player.angel.location, "magpies")
    return player.reads()


def give(player, cash):
    body = player.angel.body
    body.change(body.state.gaining(cash=cash - body.state.cash))


def test_every_gang_has_its_season_written():
    prose = wording.prose()
    assert set(prose.begins) == set(prose.cornered) == set(prose.beaten) == set(gangs().gangs)


def test_work_frees_a_block_over_a_restart_and_the_city_hears_who_did_it(game, ada):
    bo = game.angel("Bo")
    game.wait(1)
    assert "grip on Cooper's Alley: 70% (your work there: 6)." in rescue(ada, 2)
    assert "grip" not in rescue(ada)
    assert "Most work here: Ada (9). Yours: 0." in bo.says("turf cooper")
    game.reload(crash=True)
    assert "is free" not in rescue(ada, 3)
    assert "Cooper's Alley is free" in rescue(ada)
    assert holders.holder(ALLEY).is_free
    assert "Your work: 21 points, and place 1 of 1" in ada.says("turf")
    assert "Ada" in bo.says("paper").partition("The war")[2]
    bo.drop()
    game.clock.advance(DAY)
    bo = game.log_in("Bo")
    assert "There is `news`" in bo.reads()
    assert "Ada" in (news := bo.says("news"))
    assert "(1 day ago)" in news
    assert "There is no news" in bo.says("news")


def test_crimes_are_by_whoever_holds_the_block(game, ada):
    front = store.front()
    front.hand_over(ALLEY, "smiths")
    assert holders.gang_at(ada.angel.location) == "smiths"
    front.hand_over(ALLEY)
    assert holders.gang_at(ada.angel.location) == "magpies"


def test_a_prisoner_gives_an_operation_away_and_a_raid_counts_once(game, ada):
    game.change_rules({"war.prisoner-tip": 1})
    gang_moves.take_turn(store.front(), "magpies", "canal-street")
    assert "The Magpies are up to something" in ada.says("turf")
    assert not plans.known_to(ada.angel)
    signals.arrested.send([ada.angel], ada.angel.location, "magpies", 2)
    assert "`turf` says how to stop it" in ada.reads()
    (operation,) = plans.known_to(ada.angel)
    assert f"`raid {wording.lieutenant_of(operation)}`" in ada.says("turf")
    plans.report_stopped(operation.number, [ada.angel])
    assert not plans.planned()
    assert wording.lieutenant_of(operation) in ada.says("paper")
    assert "17 points" in ada.says("turf roll")


def test_a_crew_claims_pays_for_and_loses_a_block_only_by_its_own_neglect(game, ada):
    assert "You are in no crew" in ada.says("turf claim")
    assert "is held by the Magpies" in ada.says("crew start Night Shift", "turf claim")
    rescue(ada, 7)
    give(ada, 299)
    assert "costs $300, and you have $299" in ada.says("turf claim")
    give(ada, 500)
    assert "stands at 60 of 100" in ada.says("turf claim")
    assert "stands at 70" in ada.says("turf fund $43")
    assert ada.angel.body.state.cash == 160
    standing = ada.angel.body.state.reputation.standing
    assert "watch here: 73" in rescue(ada)
    assert ada.angel.body.state.reputation.standing == standing + 2
    game.clock.advance(60 * DAY)
    game.reload()
    assert "stands at 73" in ada.says("turf")
    game.change_rules({"war.wear": 1, "war.rescue": 30})
    ada.go("towpath")
    assert "at 0 the block is lost" in rescue(ada)
    assert "The Magpies are back" in rescue(ada, 2)
    game.reload()
    assert holders.holder(ALLEY).gang == "magpies"
    assert not store.war().keeps


def test_a_crew_that_ends_leaves_its_block_to_nobody(game, ada):
    rescue(ada, 7)
    give(ada, 300)
    ada.type("crew start Night Shift", "turf claim")
    assert holders.holder(ALLEY).crew_name == "Night Shift"
    ada.type("crew leave")
    assert holders.holder(ALLEY) == holders.Holder()


def test_a_season_ends_in_a_roll_and_downtime_takes_nothing_from_its_assault(game, ada):
    rescue(ada)
    front = store.front()
    front.war.strengths["magpies"] = 0
    season_rules.review(front)
    transactions.run(lambda: reports.settle(front))
    assert "there is a part for everyone" in ada.reads()
    assert "`assault`" in ada.says("turf")
    for _ in range(2):
        seasons.report_part([ada.angel], "took the roof")
    assert "Ada took the roof" in ada.says("paper")
    closes = seasons.assault().closes
    for call in game.clock.getDelayedCalls()[:]:
        call.cancel()
    game.clock.advance(5 * DAY)
    game.reload()
    assert seasons.assault().closes == pytest.approx(closes + 5 * DAY)
    game.clock.advance(12 * DAY)
    assert "The Magpies are beaten" in ada.reads()
    game.reload()
    assert [mark.roll for mark in seasons.marks()] == [(("Ada", 33),)]
    assert "1 Ada 33" in ada.says("turf roll 1")
    assert "Season 2" in ada.says("turf")
    game.clock.advance(30 * DAY)
    newspaper.add_story(newspaper.GANGS, "The old stories are gone.")
    assert "The Magpies were beaten in" in ada.says("news")


def test_bad_words_are_refused_with_a_way_forward(ada):
    for line, refusal in {
        "turf atlantis": "`turf city` lists them",
        "turf roll 9": "no season 9",
        "turf roll x": "whole number",
        "turf fund -5": "whole number",
        "turf claim the moon": "where you stand",
        "turf release": "You are in no crew",
    }.items():
        assert refusal in ada.says(line)


def test_a_client_is_told_the_grip_as_it_changes(game):
    ada = game.angel("Ada", GMCP=True)
    ada.request("Core.Supports.Set", ["Angels.Turf 1"])
    assert ada.latest("Angels.Turf")["here"] == ALLEY
    rescue(ada)
    grips = {one["id"]: one["grip"] for one in ada.latest("Angels.Turf")["blocks"]}
    assert grips[ALLEY] == 85


def test_a_real_rescue_and_its_arrest_are_counted(game, ada, stage):
    stage(room="street")
    assert "grip on Cooper's Alley: 85%" in win(game, ada)
    assert "Yours: 4." in ada.says("cuff", "handover", "turf cooper")


def test_a_builders_district_joins_the_war_and_its_going_costs_a_crew_nothing(game, ada):
    bea = game.builder("Bea", *THREE_ROOMS, "set area district gang dockers")
    publish(bea)
    assert "Depot The Dockers 100%" in ada.says("turf city")
    ada.type("northwest")
    assert "Depot is free" in rescue(ada, 7)
    give(ada, 300)
    ada.type("crew start Night Shift", "turf claim")
    bea.type("area withdraw")
    game.wait(5)
    assert "Depot" not in ada.says("turf city")
    assert "A `turf claim` is free" in ada.says("turf")
    ada.go("bridge")
    assert "Your old claim covers it" in ada.says("turf claim")


def test_work_in_a_free_block_says_why_it_tells_on_another(ada):
    assert "No gang holds" not in rescue(ada, 7)
    assert "No gang holds Cooper's Alley, so work here tells elsewhere." in rescue(ada)


def test_a_freed_block_explains_the_next_grip_and_is_no_news_to_whoever_freed_it(game, ada):
    assert "still counts" in rescue(ada, 7)
    news = ada.says("news")
    assert "Ada" not in news and "Season 1" in news and "as they were shipped" not in news


def test_the_paper_prints_each_story_before_any_twice(game):
    deck, dealt = wording.prose().paper_freed, []
    for _ in deck:
        dealt.append(reports.card(deck))
        newspaper.add_story(newspaper.WAR, wording.told(dealt[-1], ALLEY, "magpies", names="Ada"))
    assert sorted(dealt) == sorted(deck)
