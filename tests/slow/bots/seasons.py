"""Bots that play for many simulated hours. `make bots` runs this, and HOURS says for how long."""

import os
from dataclasses import replace
from itertools import count

import pytest
from evennia.objects.models import ObjectDB

from tests.slow.bots.bot import AtTheTable, Regular
from world.characters.pregens import seasoned
from world.records.models import Placement, ThingRecord
from world.records.rulebooks import live_rules
from world.runtime import clock

HOURS, HOUR = int(os.environ.get("HOURS", 60)), 3600
# A fifth of the dollars, standing and experience that an hour of patrolling is meant to pay.
FIFTH = (180, 50, 8)

pytestmark = pytest.mark.usefixtures("city")


@pytest.fixture(autouse=True)
def real_dice(game, monkeypatch):
    monkeypatch.setattr("world.records.fights.new_seed", count().__next__)
    monkeypatch.setattr("commands.base.logger.log_err", pytest.fail)


def census():
    return ObjectDB.objects.count(), ThingRecord.objects.count()


def takings(state):
    return state.cash, state.reputation.standing, state.training.earned


def milestones(state):
    career = state.career
    yield from ["first arrest"] * bool(state.reputation.arrests)
    yield from (f"{belt} belt" for belt in career.belts)
    yield from (f"the case in {area}" for area in career.closed)
    yield from (f"case {n}" for n in (10, 25, 50, 100) if sum(career.closed.values()) >= n)
    yield from ["first rival"] * bool(career.rivals)
    yield from (f"{n:,} arrests" for n in (100, 500, 1000) if state.reputation.arrests >= n)


@pytest.mark.parametrize("number", [1, 5], ids=["kickboxer", "ferryman"])
def test_a_regular_is_never_stuck_and_the_world_does_not_grow(game, number):
    player, began = game.angel("Bot", number), clock.now()
    bot, angel, reached, before = Regular(AtTheTable(game, player)), player.angel, {}, census()
    game.patrol()
    for hour in range(1, HOURS + 1):
        standing = angel.body.state.reputation.standing
        while clock.now() < began + hour * HOUR:
            bot.step()
            for one in milestones(angel.body.state):
                reached.setdefault(one, (clock.now() - began) / HOUR)
        assert angel.body.state.reputation.standing > standing, (
            f"Stuck in hour {hour}: {bot.seen[-4000:]}"
        )
        print(f"Hour {hour}: cash, standing, XP {takings(angel.body.state)}; objects {census()}")
        bot.seen, bot.commands = "", []
    print(*(f"{hours:5.1f} h  {name}" for name, hours in reached.items()), sep="\n")

    player.drop()
    game.wait(HOUR)
    # The mats, of which there is a fixed number, and their own pockets are not the world's.
    mats = list(Placement.objects.filter(area="mat").values_list("pk", flat=True))
    about = ThingRecord.objects.exclude(holder_id__in=[*mats, angel.id])
    print(f"Objects and things: {before} at first, and {census()[0] - len(mats), about.count()}")
    assert census()[0] - len(mats) == before[0]
    assert about.count() <= before[1], list(about.filter(issue="").values("kind", "holder__db_key"))
    assert len(list(angel.gear)) <= live_rules().book.money.carried


@pytest.mark.parametrize(
    "loop",
    [
        ["travel underpass", "attack", "auto", "cuff", "search mugger", "handover", "rest"],
        ["travel dojo", "work", "spar", "auto", "trial begin", "auto"],
        ["travel canal street", "try handcart", "search"],
    ],
    ids=["the mugger", "the dojo", "odd jobs"],
)
def test_no_safe_loop_pays_a_fifth_of_what_patrolling_does(game, loop):
    """For an old hand, to whom the mugger is no danger."""
    player = game.angel("Bot")
    body, line = player.angel.body, AtTheTable(game, player)
    body.grow(replace(body.student, sheet=seasoned(live_rules().book, body.sheet)))
    paid = []
    for _ in range(2):
        began, before = clock.now(), takings(body.state)
        while clock.now() < began + HOUR:
            for command in loop:
                line.ask(command)
                line.wait(8)
                if command == "auto":
                    line.until_at_peace()
        paid.append([now - was for now, was in zip(takings(body.state), before, strict=True)])
    print(f"Cash, standing and XP in the second hour: {paid[1]}")
    assert all(got <= most for got, most in zip(paid[1], FIFTH, strict=True))
