"""Bots that play for hours on end. `make bots` runs this, and HOURS says for how long."""

import os
from pathlib import Path

import pytest
from evennia.objects.models import ObjectDB

from game.rulebook.builtin_keys import MARTIAL_ARTS
from tests.slow.bots import story
from tests.slow.bots.players import Follower, Patroller
from tests.slow.bots.screen import HOUR, PACE, Screen
from tests.slow.bots.staging import PATROLLING, set_skills, takings
from tests.slow.bots.story import Kind
from tests.slow.bots.war import check_the_seasons
from tests.support.war import Rates
from world.areas.live import districts
from world.city.incidents.incident import ActiveIncident
from world.records.models import Placement, ThingRecord
from world.records.rulebooks import live_rules

HOURS = max(3, int(os.environ.get("HOURS", 3)))
# A folder for the transcripts, if they are wanted.
TRANSCRIPTS = os.environ.get("TRANSCRIPTS")
KICKBOXER, CARD_SHARP = 1, 9
# By when the written cases and two generated ones must be closed.
HOURS_FOR_THE_CASES = 8
LONGEST_IDLE = 25

pytestmark = pytest.mark.usefixtures("city")


@pytest.fixture
def screen_of(game, request):
    screens = []

    def screen_of(number):
        screens.append(Screen(game, number=number))
        game.patrol()
        return screens[-1]

    yield screen_of
    for one in screens if TRANSCRIPTS else ():
        (Path(TRANSCRIPTS) / f"{request.node.name}.txt").write_text(one.transcript())


def census():
    """Objects and things. The mats, of which there is a fixed number, are not the world's."""
    mats = list(Placement.objects.filter(area="mat").values_list("pk", flat=True))
    pockets = ObjectDB.objects.filter(db_key="Bot").values_list("pk", flat=True)
    things = ThingRecord.objects.exclude(holder_id__in=[*mats, *pockets])
    return ObjectDB.objects.count() - len(mats), things.count()


def state_of(bot):
    return bot.screen.player.angel.body.state


def play(bot, goes_on=lambda: False):
    """Play for HOURS, and then while `goes_on`. Every hour must bring some standing."""
    hour = 0
    while (hour := hour + 1) <= HOURS or goes_on():
        assert hour <= max(HOURS, HOURS_FOR_THE_CASES), bot.screen.transcript(60)
        standing = state_of(bot).reputation.standing
        while bot.screen.now < hour * HOUR and (hour <= HOURS or goes_on()):
            bot.step()
        state = state_of(bot)
        print(
            f"{bot.screen.now / HOUR:.1f} h: ${state.cash}, {state.reputation.standing} standing, "
            f"{state.training.earned} XP, {state.career.rescues} rescues, "
            f"{state.reputation.arrests} arrests, {len(bot.closed)} cases, {bot.defeats} defeats, "
            f"belts {list(state.career.belts)}",
            flush=True,
        )
        assert state.reputation.standing > standing, bot.screen.transcript(60)


def has_cases_left(bot):
    written = {area.case.name for area in districts.every().values() if area.case}
    return bool(written - set(bot.closed)) or len(set(bot.closed) - written) < 2


def rates_of(bot):
    """Print what an hour brings, and what that would buy. Return the Rates."""
    state, hours, book = state_of(bot), bot.screen.now / HOUR, live_rules().book
    done = state.career.rescues, state.reputation.arrests, len(bot.closed)
    rates, wage = Rates(*(round(one / hours, 1) for one in done)), state.cash / hours
    prices = {key: one.price for key, one in book.retainers.items()}
    prices["a shelter"] = book.raids.shelter
    goals = ", ".join(f"{name} {price / wage:.1f}" for name, price in prices.items())
    every = sum(prices.values()) + book.raids.shelter * (len(districts.every()) - 1)
    print(f"An hour: {rates}, and ${wage:.0f}.")
    print(f"Hours of pay for: {goals}; all that `fund` has, {every / wage:.0f}.")
    return rates


def longest_wait(bot):
    seconds, why = max(bot.waits)
    walk = max(bot.journeys, default=PACE)
    print(f"Longest idle wait: {seconds:.0f} s ({why}). Longest journey: {walk:.0f} s.")
    return seconds


def stale_share(bot):
    """Print how much of the third hour had been read in the first two. Return that of the story."""
    shares = []
    for name, kinds in (
        ("all but rooms, blows and prompts", {Kind.STORY, Kind.TALLY, Kind.ANSWER}),
        ("the story and its tallies", {Kind.STORY, Kind.TALLY}),
        ("the story", {Kind.STORY}),
    ):
        told, stale = story.repeats(bot.screen.messages, 2 * HOUR, 3 * HOUR, kinds)
        shares.append(stale.total() / told)
        print(f"Read before, of {name}: {shares[-1]:.1%} of {told} sentences.")
    most = int(os.environ.get("REPEATS", 12))
    print(*(f"{times:4}  {text}" for text, times in stale.most_common(most)), sep="\n")
    return shares[-1]


def check_nothing_is_left(game, bot, before):
    assert len(list(bot.screen.player.angel.gear)) <= live_rules().book.money.carried
    bot.screen.player.drop()
    game.wait(HOUR)
    print(f"Objects and things: {before} before, and {census()} an hour after.")
    assert all(now <= was for now, was in zip(census(), before, strict=True))


def test_a_follower_of_hints_closes_every_case_and_its_war_ends_in_time(game, screen_of):
    bot, before = Follower(screen_of(KICKBOXER)), census()
    play(bot, lambda: has_cases_left(bot))
    print(f"Closed: {', '.join(bot.closed)}.")
    rates, wait, stale = rates_of(bot), longest_wait(bot), stale_share(bot)
    check_nothing_is_left(game, bot, before)
    check_the_seasons(rates)
    assert wait <= LONGEST_IDLE
    assert stale < 1 / 5


def test_so_does_a_weak_angel_who_never_trains(game, screen_of):
    bot, before = Follower(screen_of(CARD_SHARP), skills=()), census()
    set_skills(bot, "capable", MARTIAL_ARTS)
    play(bot, lambda: has_cases_left(bot))
    print(f"Closed: {', '.join(bot.closed)}.")
    rates_of(bot)
    wait = longest_wait(bot)
    check_nothing_is_left(game, bot, before)
    assert wait <= LONGEST_IDLE


def test_a_patrollers_incidents_do_not_repeat(game, screen_of, monkeypatch):
    sent, begin = [], ActiveIncident.begin

    def noting(room, script, *args, **kwargs):
        parts = (one and one.name for one in (script.victim, script.crook))
        sent.append((script.kind.name, repr(script.complication), *parts))
        return begin(room, script, *args, **kwargs)

    monkeypatch.setattr(ActiveIncident, "begin", noting)
    bot, before = Patroller(screen_of(KICKBOXER)), census()
    play(bot, lambda: len(sent) < 50)
    first = sent[:50]
    print(
        f"The first 50 of {len(sent)} incidents have {len({one[0] for one in first})} situations, "
        f"{len({one[:2] for one in first})} with complications, and {len(set(first))} with casts."
    )
    rates, wait, stale = rates_of(bot), longest_wait(bot), stale_share(bot)
    assert all(got >= least * HOURS for got, least in zip(takings(bot), PATROLLING, strict=True))
    check_nothing_is_left(game, bot, before)
    check_the_seasons(rates)
    assert len(set(first)) == 50
    assert wait <= LONGEST_IDLE
    if stale >= 1 / 5:
        pytest.xfail(f"One who only patrols runs out of situations: {stale:.0%} was read before.")
