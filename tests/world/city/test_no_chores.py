"""`arrest` in one go, short waits, posts that change hands, and what money buys."""

import pytest

from game.rulebook import shipped
from game.text.english import Person, tallied, tell
from server.gmcp import action_bar
from tests.support.patrolling import win
from tests.support.states import with_columns
from world import signals
from world.characters import residents
from world.city import arrests
from world.city.arrest_lines import arrest_lines

BOOK = shipped()
LAW = BOOK.law
PURSE = 100


@pytest.fixture
def mugger(game, ada):
    ada.go("underpass")
    (mugger,) = ada.angel.location.criminals
    win(game, ada)
    ada.angel.body.change(with_columns(ada.angel.body.state, cash=PURSE))
    return mugger


@pytest.fixture
def clues(monkeypatch):
    given = []
    monkeypatch.setattr("world.city.cases.progress.wants", lambda *_: True)
    monkeypatch.setattr("world.city.cases.progress.clue", lambda angel, *_: given.append(angel))
    return given


def earned(player):
    return player.angel.body.state.cash - PURSE


def test_the_decks_last_three_hours_and_every_line_can_be_told():
    decks = dict(arrest_lines())
    assert min(len(set(decks[name])) for name in ("cuffing", "handing_over")) >= 60
    for phrase in (phrase for deck in decks.values() for phrase in deck):
        assert "{" not in tell(phrase, Person("Ada", "she", True), Person("thug"), thing="thugs")


def test_arrest_does_it_all_and_says_so_by_signal(ada, mugger, clues, monkeypatch):
    heard = []
    monkeypatch.setattr(signals.arrested, "receivers", [lambda *what: heard.append(what)])
    assert "`arrest`" in ada.says("hint") and "clean arrest" in ada.says("arrest")
    assert earned(ada) == LAW.reward + LAW.evidence and clues == [ada.angel]
    assert heard == [([ada.angel], ada.angel.location, mugger.gang, 1)]
    assert "nobody here to arrest" in ada.says("arrest")


def test_arrest_says_who_still_lies_next_door(ada, mugger):
    way = next(iter(ada.angel.location.ways_for(ada.angel).values()))
    ada.angel.move_to(way.destination, quiet=True, move_hooks=False)
    (told,) = arrests.left_next_door(ada.angel)
    assert mugger.key in told and "next door" in told


def test_like_exhibits_are_counted():
    things = ["a golf club", "a knife", "a golf club", "a chain", "a knife"]
    assert tallied(things) == "two golf clubs, two knives and a chain"


def test_it_stops_for_a_weapon_in_the_pocket(ada, mugger):
    ada.holds("knife", place="pack")
    assert "`drop knife`" in ada.says("arrest") and not earned(ada)
    assert "The police keep" not in ada.says("drop knife", "arrest") and earned(ada)


@pytest.mark.parametrize(("funded", "part"), [((), LAW.stonewalled), (("clerk",), 1)])
def test_a_clue_that_is_missed_comes_from_the_police_at_a_price(
    game, ada, mugger, clues, funded, part
):
    ada.angel.body.change(ada.angel.body.state.gaining(funded=funded))
    game.dice({"test": 20})
    assert "police get the story" in ada.says("arrest")
    assert clues == [ada.angel] and earned(ada) == LAW.reward * part + LAW.evidence


@pytest.mark.parametrize(("answer", "told"), [("deal", True), ("arrest", False)])
def test_a_deal_is_the_clue_or_the_pay(game, ada, mugger, clues, answer, told):
    game.change_rules({"law.deal-every": 1})
    assert "Nobody has offered" in ada.says("deal") and "`deal` lets" in ada.says("arrest")
    assert answer in [one.command for one in action_bar.actions(ada.angel)[0].items]
    ada.type(answer)
    assert (bool(clues), bool(earned(ada)), mugger.offstage) == (told, not told, True)


def test_a_post_stays_empty_and_then_has_somebody_else(game, ada, mugger):
    face = mugger.description
    ada.type("arrest")
    ada.go("dojo")
    game.wait(LAW.vacant - 5)
    ada.go("underpass")
    assert not ada.angel.location.criminals
    game.wait(10)
    game.reload(crash=True)
    (next_one,) = ada.angel.location.criminals
    assert next_one.id == mugger.id and next_one.key.endswith(" the mugger")
    assert next_one.key in next_one.description != face and next_one.key in ada.says("look mugger")


@pytest.mark.parametrize(("standing", "filled"), [(0, True), (500, False)])
def test_an_empty_post_is_filled_early_only_for_a_newcomer(ada, bob, mugger, standing, filled):
    ada.type("arrest")
    ada.go("dojo")
    bob.angel.body.change(bob.angel.body.state.gaining(standing=standing))
    way = mugger.location.ways_in[0]
    bob.angel.location = way.location
    bob.type(way.key)
    assert bool(mugger.location.criminals) == filled


def test_nobody_waits_over_twenty_seconds_to_mend(game, ada):
    ada.go("bridge")
    ada.angel.body.change(with_columns(ada.angel.body.state, hp=1))
    ada.type("rest")
    game.wait(20)
    assert "as good as new" in ada.reads()
    assert max(LAW.jail, LAW.jail_gun, BOOK.timing.wake, BOOK.raids.boss_returns) <= 20


def test_a_retainer_and_a_shelter_are_each_paid_for_once(ada):
    assert "takes $750, and you have $100" in ada.says("fund clerk")
    assert "`fund cutman`" in ada.says("fund yacht")
    ada.angel.body.change(ada.angel.body.state.gaining(20_000))
    assert all("already" in ada.says(line, line) for line in ("fund clerk", "fund shelter"))
    assert ada.angel.body.state.cash == 20_100 - 750 - BOOK.raids.shelter
    assert ada.says("fund").count("yours") == 2
    ada.go("market")
    assert residents.remembered(ada.angel, ada.angel.location.npcs[0]) == "the night shelter"


def test_a_hint_tells_of_a_retainer_once_it_can_be_afforded(ada):
    assert "`fund`" not in ada.says("hint")
    ada.angel.body.change(ada.angel.body.state.gaining(800))
    assert "would `fund` something" in ada.says("hint")
    assert "`fund`" not in ada.says("fund clerk", "hint")
