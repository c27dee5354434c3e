"""A game that has grown does no more work for a command. The work is counted, and never timed."""

from functools import partial

import pytest
from django.db import connection

from tests.bench import growing
from tests.bench.doings import Cast
from world import areas
from world.areas.live import sync_queue
from world.exploration import pathfinding
from world.records.areas import placed_as
from world.records.models import AreaRecord, FightRecord, Peg
from world.rings import ladder
from world.social import who

CHARACTERS, FIGHTS = 500, 1000
# SQLite's own instructions. Going through a table takes several for each of its rows.
MOST_MORE = 1000
# These count all who have a place on them.
RANKINGS = {"board", "ladder"}


def instructions(game, cast):
    counted = {}
    for name, deed in cast.everything():
        each = []
        connection.connection.set_progress_handler(partial(each.append, None), 1)
        try:
            deed()
            game.wait(0)
        finally:
            connection.connection.set_progress_handler(None, 0)
        counted[name] = len(each)
    return counted


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It counts SQLite's instructions.")
def test_no_command_goes_through_all_the_characters_or_all_the_fights(game):
    cast = Cast(game)
    before = instructions(game, cast)
    pairs = growing.characters(cast.copied, CHARACTERS)
    growing.fights(cast.fight, FIGHTS, [angel for _, angel in pairs])
    after = instructions(game, cast)
    grew = {
        name: (was, after[name]) for name, was in before.items() if after[name] > was + MOST_MORE
    }
    assert grew.keys() <= RANKINGS, grew
    going_on = FightRecord.objects.filter(over=False)
    assert (
        "fights_going_on" in going_on.explain()
        and "fights_going_on" in going_on.filter(room__in=[1, 2]).explain()
    )


def test_a_search_goes_into_only_the_areas_that_are_near_or_on_the_way(game, ada, monkeypatch):
    growing.city(pathfinding.NEAR + 2)
    sync_queue.resume()
    game.wait(0)
    entered, exits = set(), pathfinding.Pathfinder.exits
    monkeypatch.setattr(
        pathfinding.Pathfinder,
        "exits",
        lambda self, room: entered.add(room.placement.area) or exits(self, room),
    )

    def searched(line, words):
        entered.clear()
        assert words in ada.says(line), line
        return len(entered - {areas.CITY})

    for line, words in {"travel": "Landmarks", "where nohow": "no way"}.items():
        assert searched(line, words) == pathfinding.NEAR
    assert searched("map city", "Further off: see `where Canal Street in") == pathfinding.NEAR
    for borough in growing.BOROUGHS[: pathfinding.NEAR + 2]:
        assert searched(f"where wharf in {borough}", f"Wharf in {borough}") <= pathfinding.NEAR + 1
    entered.clear()
    last = placed_as(AreaRecord.objects.last().pk)
    far = game.thing(f"{last}:wharf")
    assert pathfinding.Pathfinder(ada.angel).journey(far)[-1].to == far and entered == {
        areas.CITY,
        last,
    }


def test_the_ladder_counts_the_rungs_that_it_does_not_show(game, ada, bob, monkeypatch):
    monkeypatch.setattr(ladder, "MOST_SHOWN", 2)
    pegs = [(game.thing("clinic"), 1200, 0), (bob.angel, 1000, 2), (game.thing("dojo"), 1000, 1)]
    for angel, rating, won in (*pegs, (ada.angel, 1000, 1), (game.thing("street"), 1000, 1)):
        Peg.objects.create(angel=angel, ruleset="sccs", rating=rating, won=won)
    rungs = ladder._rungs("sccs", ada.angel, [(1000, "Level"), (1100, "Above")])
    assert [one[:2] for one in rungs] == [
        (1, game.thing("clinic").key),
        (2, "Above"),
        (5, "Ada"),
        (7, "Level"),
    ]


def test_who_comes_a_page_at_a_time(ada, bob, monkeypatch):
    monkeypatch.setattr(who, "TO_A_PAGE", 1)
    assert "Bob" not in (first := ada.says("who")) and "page 1 of 2: `who 2`" in first
    assert "Ada" not in (last := ada.says("who 2")) and "Bob" in last and ada.says("who 9") == last
