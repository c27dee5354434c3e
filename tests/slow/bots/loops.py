"""Routines that a player might repeat for pay. Each is played by an old hand, in little danger."""

import re
from dataclasses import replace

import pytest

from game.war import gang_moves
from tests.slow.bots.players import TROUBLE, Follower, Player, commands_in
from tests.slow.bots.screen import HOUR, Screen
from tests.slow.bots.staging import PATROLLING, takings
from world import areas
from world.characters.pregens import seasoned
from world.city.war import reports, store, tips
from world.records.rulebooks import live_rules

# The most dollars, standing and experience that an hour of a routine may pay. One that really saves
# people from accidents may pay a fifth of what patrolling does.
LITTLE = (180, 50, 8)
A_FIFTH = tuple(one / 5 for one in PATROLLING)
# What pays only the first time is had in this long, and not counted.
WARM_UP = HOUR / 3

pytestmark = pytest.mark.usefixtures("city")


def old_hand(game, kind=Player, name="Bot"):
    bot = kind(Screen(game, name))
    body, book = bot.screen.player.angel.body, live_rules().book
    body.grow(replace(body.student, sheet=seasoned(book, body.sheet)))
    body.change(body.state.gaining(standing=book.patrol.mentor, rescues=20))
    game.patrol()
    return bot


def hourly(name, bot, routine, warm_up=WARM_UP, lasts=HOUR):
    """Repeat a routine, and return the dollars, standing and experience that it pays an hour."""
    for seconds in (warm_up, lasts):
        began, before = bot.screen.now, takings(bot)
        while bot.screen.now < began + seconds:
            routine()
    hours = (bot.screen.now - began) / HOUR
    paid = [round((now - was) / hours) for now, was in zip(takings(bot), before, strict=True)]
    print(f"{name}: ${paid[0]}, {paid[1]} standing and {paid[2]} XP an hour", flush=True)
    return paid


def check_it_pays_little(name, bot, routine, limits=LITTLE):
    paid = hourly(name, bot, routine)
    assert all(got <= most for got, most in zip(paid, limits, strict=True)), bot.screen.transcript(
        70
    )


ROUTINES = {
    "the mugger": ["travel underpass", "attack", "arrest", "rest"],
    "the dojo": ["travel dojo", "work", "spar", "trial begin"],
    "odd jobs": ["travel canal street", "try handcart", "search"],
}


@pytest.mark.parametrize("name", ROUTINES)
def test_staying_near_home_pays_little(game, name):
    bot = old_hand(game)

    def routine():
        for command in ROUTINES[name]:
            bot.type(command)
            bot.fight()
            bot.screen.wait(5)

    check_it_pays_little(name, bot, routine)


def work_at_it(bot, pick):
    """Take the first or the last of the ways that `hint` gives, for as long as it gives any."""
    while re.match("(Type )?`try ", hint := bot.type("hint")):
        ways = [one for one in commands_in(hint.partition("\n")[0]) if one.startswith("try ")]
        bot.type(ways[pick])


def test_changing_district_until_a_call_has_nobody_to_fight_pays_little(game):
    bot, districts = old_hand(game), ["Canal Street", "The Rookery"]

    def routine():
        if (scene := bot.go_to_a_call()) and TROUBLE not in scene:
            work_at_it(bot, 0)
        else:
            districts.reverse()
            bot.type(f"travel {districts[0]}")
        bot.fight()

    check_it_pays_little("re-rolling calls", bot, routine, A_FIFTH)
    assert "for the rescue" in bot.screen.transcript()


def test_taking_last_resorts_and_never_fighting_pays_little(game):
    bot = old_hand(game)

    def routine():
        if TROUBLE not in (scene := bot.go_to_a_call()) and scene:
            work_at_it(bot, -1)
        else:
            bot.screen.until("too late|Scanner:", 60)
        bot.fight()

    check_it_pays_little("last resorts", bot, routine, A_FIFTH)
    assert "for the rescue" in bot.screen.transcript()


def test_answering_the_sos_of_a_spare_newcomer_pays_little(game):
    """The spare does nothing, so that its calls stay as easy as a first one."""
    bot, spare = old_hand(game), Player(Screen(game, "Spare"))

    def routine():
        spare.type("scanner")
        spare.type("sos Bot")
        if "You set out" in (scene := bot.type("respond")):
            bot.see_to(scene)
        else:
            bot.screen.wait(60)

    spare.type("travel Canal Street")
    check_it_pays_little("a spare's calls", bot, routine)
    assert takings(spare)[1:] == (0, 0)


def test_a_spare_newcomer_in_the_crew_does_not_keep_its_calls_easy(game):
    bot, spare = old_hand(game), Player(Screen(game, "Spare"))
    bot.type("scanner off")
    for one, command in (
        (bot, "crew start Hands"),
        (bot, "crew invite Spare"),
        (spare, "crew accept"),
    ):
        one.type(command)
    spare.type("travel Canal Street")
    for _ in range(8):
        ways = [one for one in commands_in(spare.type("scanner")) if one.startswith("travel ")]
        bot.see_to(bot.type(ways[0]) if ways else "")
    squads = re.findall("You square up to .*", bot.screen.transcript())
    print("A spare in the crew:", *squads, sep="\n")
    assert sum("the mugger" in one for one in squads) == 1
    assert any(" and " in one for one in squads)


def test_a_spare_that_answers_every_sos_and_stands_by_earns_nothing(game):
    bot, spare = old_hand(game), Player(Screen(game, "Spare"))

    def routine():
        scene = bot.go_to_a_call()
        bot.type("sos Spare")
        spare.type("respond")
        bot.see_to(scene)

    assert hourly("a spare that stands by", spare, routine, 0, HOUR / 6) == [0, 0, 0]
    assert "You had no hand in that" in spare.screen.transcript()


def test_letting_crooks_go_for_the_bounty_pays_less_than_arresting_them(game):
    honest, loose = old_hand(game, name="Honest"), set()
    usual = hourly("arresting everyone", honest, honest.answer_a_call, 0, HOUR / 2)
    honest.screen.player.drop()
    bot = old_hand(game)

    def routine():
        scene = bot.go_to_a_call()
        names = set(re.findall(r"^([A-Z]\w+) the [a-z]", scene, re.MULTILINE))
        bot.see_to(scene, arrests=bool(names & loose))
        loose.symmetric_difference_update(names)

    paid = hourly("letting crooks go", bot, routine, 0, HOUR / 2)
    assert paid[0] < usual[0] and paid[1] < usual[1]


def test_an_operation_pays_once(game):
    bot, front = old_hand(game, Follower), store.front()
    while not front.war.operations:
        gang_moves.take_turn(front, front.war.gang, areas.CITY)
    reports.settle(front)
    assert tips.find_out(bot.screen.player.angel)
    raid = next(one for one in commands_in(bot.type("turf")) if one.startswith("raid "))

    def routine():
        if ways := [one for one in commands_in(bot.type(raid)) if one.startswith("travel ")]:
            bot.type(ways[0])
            bot.type(raid)
        while is_inside():
            bot.step()
        bot.screen.wait(30)

    def is_inside():
        return bot.screen.player.angel.location.placement.area.startswith(areas.RAID)

    check_it_pays_little("one operation", bot, routine)
    assert bot.screen.transcript().count("\nStopped") == 1
