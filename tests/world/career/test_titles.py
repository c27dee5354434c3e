"""Titles, `career`, and the board of arrests."""

from game.rulebook import shipped
from world.areas.gangs import gangs
from world.career import achievements, goals, titles
from world.records import arrests
from world.records.character_state import CharacterState, Health
from world.records.models import Story
from world.runtime import clock

BOOK, FRESH = shipped(), CharacterState(Health(20), 15)


def test_every_gang_has_a_title_and_every_deed_earns_one():
    assert {one.gang for one in BOOK.titles.values()} - {None} == set(gangs().gangs)
    assert {one.counts for one in BOOK.titles.values()} == set(achievements.NOUNS)


def test_a_title_is_worn_only_once_earned_and_is_kept(game, ada, grant):
    assert "takes 3 rescues, and you have 0" in ada.says("title passer-by")
    assert titles.worn(ada.angel) == ""
    grant(ada, rescues=4, clean=2)
    assert "passer by earned 3 rescues polite 2 of 15" in ada.says("title")
    assert ada.says("title The Passer-By") == "You are now Ada the Passer-By."
    game.reload()
    assert titles.worn(ada.angel) == "the Passer-By"
    assert ada.says("title none") == "You are plain Ada."


def test_a_title_that_is_unclear_or_unknown_is_refused(ada):
    assert "`title gamekeeper`" in ada.says("title g")
    assert "Did you mean Scarecrow?" in ada.says("title scarcrow")


def test_a_gain_announces_what_it_opens_once(game):
    after = FRESH.gaining(standing=150).arresting(1)
    title, trial = (line.text for line in titles.newly_earned(FRESH, after))
    assert "`title newcomer`" in title
    assert "yellow belt" in trial
    assert not titles.newly_earned(after, after.gaining(standing=5000))


def test_the_nearest_goal_is_what_can_be_done_now_or_is_furthest_along(ada, grant):
    assert "Another 150 standing" in goals.nearest(ada.angel)
    grant(ada, standing=10, rescues=2)
    assert "1 rescue short of being Ada the Passer-By" in goals.nearest(ada.angel)
    grant(ada, standing=140)
    assert "`trial begin`" in goals.nearest(ada.angel)
    grant(ada, cash=600, belts=("yellow", "orange"))
    assert "`teach me inch punch`" in goals.nearest(ada.angel)


def test_career_sums_it_up(ada, grant):
    grant(ada, arrests=12, standing=1300, clean=9, collars={"magpies": 12}, belts=("yellow",))
    page = ada.says("career")
    for fact in ("Standing 1,300", "Belt Yellow", "12, 9 clean", "Magpies 12", "orange belt"):
        assert fact in page


def test_the_board_ranks_the_week_and_all_time(ada, bob, grant):
    assert ada.says("board").count("Nobody yet.") == 2
    grant(ada, arrests=30)
    grant(bob, arrests=2)
    rows = [(bob, "arrest", 0), (bob, "arrest", 9), (ada, "arrest", 0), (ada, "rescue", 0)]
    for player, kind, age in [*rows, (ada, "arrest", arrests.WEEK + 1)]:
        Story.objects.create(made=clock.now() - age, kind=kind, angel_id=player.angel.id)
    Story.objects.create(made=clock.now(), kind="arrest", angel=None)
    week, ever = ada.says("board").split("all time")
    assert "1 Bob 2 2 Ada 1 Arrests" in week
    assert "1 Ada 30 2 Bob 2 You have 1 this week, and 30 in all." in ever


def test_those_who_are_level_this_week_keep_one_order(ada, bob):
    for player in (bob, ada):
        Story.objects.create(made=clock.now(), kind="arrest", angel_id=player.angel.id)
    assert "1 Ada 1 1 Bob 1" in ada.says("board")


def test_places_change_as_arrests_are_made_and_as_they_leave_the_week(game, ada, bob):
    def arrest(player, times, age=0):
        for _ in range(times):
            Story.objects.create(made=clock.now() - age, kind="arrest", angel_id=player.angel.id)

    arrest(ada, 2)
    arrest(bob, 1, age=arrests.WEEK - 5)
    assert "1 Ada 2 2 Bob 1 Arrests" in ada.says("board")
    arrest(bob, 2, age=arrests.WEEK - 5)
    assert "1 Bob 3 2 Ada 2 Arrests" in ada.says("board")
    game.wait(10)
    assert "Arrests 1 Ada 2 Arrests" in ada.says("board")
