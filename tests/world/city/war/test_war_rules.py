"""The war's rules, over the shipped city, with no database."""

from dataclasses import replace

import pytest

from game.rulebook import shipped
from game.war import events, gang_moves, keeping, seasons, work
from game.war.front import Front
from game.war.state import City, War
from tests.support.war import DAY, HOUR, shipped_city, simulate

ALLEY, SQUARE = "canal-street/coopers", "canal-street/precinct"


@pytest.fixture
def front():
    made = Front(War(1), shipped_city(), shipped().war, 0)
    seasons.review(made)
    return made


def happened(front, kind):
    return [one for one in front.events if isinstance(one, kind)]


@pytest.mark.parametrize(("players", "seed"), [(1, 0), (1, 1), (1, 2), (10, 0)])
def test_a_season_takes_about_two_weeks_and_a_block_falls_on_its_first_day(players, seed):
    outcome = simulate(players, seed=seed)
    assert 11 <= outcome.lengths[0] <= 17
    assert outcome.days_of(events.Freed)[0] < 1


def test_a_crowd_cannot_finish_the_season_or_free_the_city_in_an_evening(front):
    blocks = list(front.city.blocks)
    for deed in range(200 * 30):
        work.do(front, blocks[deed % len(blocks)], "magpies", 3)
    assert 1 < (100 - front.war.strength("magpies")) / (100 / front.rules.campaign) < 2
    assert len(happened(front, events.Freed)) < len(blocks) / 2


def test_work_in_a_free_block_tells_on_its_weakest_neighbour(front):
    weakest = front.city.blocks[SQUARE].neighbours[-1]
    work.do(front, weakest, "magpies", 3)
    before = front.grip(weakest)
    assert work.do(front, SQUARE, "magpies", 3) == weakest
    assert front.grip(weakest) < before


def test_a_gang_digs_in_as_it_loses_ground(front):
    before = front.depth("canal-street")
    front.hand_over(ALLEY)
    assert front.depth("canal-street") > before == front.depth("rookery")


def test_work_against_another_gang_weakens_it_and_counts_for_less_in_the_season(front):
    work.do(front, ALLEY, "dockers", 30)
    assert front.war.strength("dockers") < front.war.strength("magpies") < 100


def test_a_month_with_nobody_on_changes_nothing_and_counts_as_a_few_days(front):
    work.do(front, ALLEY, "magpies", 3)
    strength, holdings = front.war.strength("magpies"), dict(front.war.holdings)
    front.now += 30 * DAY
    seasons.review(front)
    work.do(front, ALLEY, "magpies", 0)
    assert (front.war.strength("magpies"), front.war.holdings) == (strength, holdings)
    assert front.war.pace.day == front.rules.lapse


def test_gangs_take_from_each_other_and_from_nobody_but_never_from_a_crew(front):
    keeping.claim(front, 7, "Night Shift", SQUARE)
    front.hand_over(ALLEY)
    for _ in range(150):
        front.now += HOUR
        gang_moves.take_turn(front, "magpies", "canal-street")
    assert {bool(one.loser) for one in happened(front, events.Taken)} == {True, False}
    assert front.holding(SQUARE).crew == 7
    assert keeping.kept(front, 7).watch == front.rules.first_watch


def test_an_operation_needs_both_its_turns_and_its_notice(front):
    front.rules = front.rules.model_copy(update={"boldness": 0})
    for _ in range(front.rules.fuse + 2):
        gang_moves.take_turn(front, "magpies", "canal-street")
    assert [one.block for one in front.operations] == [SQUARE]
    front.now += front.rules.notice
    gang_moves.take_turn(front, "magpies", "canal-street")
    assert happened(front, events.CameOff)
    assert front.holding(SQUARE).gang == "magpies"


def test_a_crowd_must_raid_an_operation_several_times(front):
    front.war.pace.usual = 9 * front.rules.evening
    gang_moves.take_turn(front, "magpies", "canal-street")
    for _ in range(3):
        assert not happened(front, events.Stopped)
        gang_moves.raid(front, 1)
    assert happened(front, events.Stopped)
    assert gang_moves.raid(front, 1) is None


def test_a_crew_long_away_gives_way_and_loses_nothing(front):
    keeping.claim(front, 7, "Night Shift", SQUARE)
    keeping.add_watch(front, 7, 25)
    front.war.pace.day += front.rules.lease + 1
    keeping.end_leases(front)
    assert not front.holding(SQUARE).crew
    assert keeping.price(front, 7) == 0
    keeping.claim(front, 7, "Night Shift", SQUARE)
    assert keeping.kept(front, 7).watch == front.rules.first_watch + 25


def test_the_assault_waits_for_its_first_part(front):
    front.war.strengths["magpies"] = 0
    seasons.review(front)
    front.now += 30 * DAY
    assert not seasons.is_won(front)
    seasons.play_parts(front, 1)
    assert not seasons.is_won(front)
    front.now += front.rules.last_call
    assert seasons.is_won(front)
    seasons.finish(front, [("Ada", 30)], 1)
    assert (front.war.gang, front.held_by("magpies")) == ("dockers", [])
    for _ in range(100):
        gang_moves.take_turn(front, "magpies", "canal-street")
    assert not front.holding(front.war.marks[1].block).gang


def test_a_district_may_go_with_an_operation_a_crew_and_the_assault_in_it(front):
    keeping.claim(front, 7, "Night Shift", SQUARE)
    gang_moves.take_turn(front, "magpies", "canal-street")
    front.war.strengths["magpies"] = 0
    seasons.review(front)
    left = {key: one for key, one in front.city.blocks.items() if one.district == "saltgate"}
    left = {
        key: replace(one, neighbours=[near for near in one.neighbours if near in left])
        for key, one in left.items()
    }
    front.city = City(left, front.city.lieutenants, front.city.kinds)
    assert not front.operations
    assert (keeping.kept(front, 7), keeping.price(front, 7)) == (None, 0)
    for _ in range(60):
        work.do(front, next(iter(left)), "dockers", 3)
    assert front.war.assault.block in left
    seasons.finish(front, (), 0)
    assert front.war.gang == "dockers"
