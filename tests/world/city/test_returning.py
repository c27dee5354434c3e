"""What an Angel finds on coming back, after a dropped link or an upgrade."""

from importlib import import_module

from django.apps import apps

from tests.support.harness import DEADLY, HARMLESS
from world.areas.live import districts
from world.city.cases import progress
from world.records.careers import CaseFile


def give(player, **cases):
    player.angel.body.change(player.angel.body.state.gaining(cases=cases))


def test_a_rescue_that_is_won_while_they_are_away_is_paid_and_told_once(game, stage):
    ada = game.angel("Ada")
    angel, incident = ada.angel, stage(room="street")
    cash = angel.body.state.cash
    ada.go("street")
    game.dice(HARMLESS, Ada=HARMLESS)
    ada.type("attack")
    assert angel.combat
    ada.drop()
    game.dice(HARMLESS, Ada=DEADLY)
    game.wait(120)
    assert not incident.is_open and not angel.location
    assert angel.body.state.career.rescues == 1 and angel.body.state.cash > cash
    game.reload(crash=True)
    ada = game.log_in("Ada")
    said = ada.reads()
    assert "you saw to a mugging" in said and "You gain $" in said and "A new case" in said
    ada.drop()
    assert "You gain" not in game.log_in("Ada").reads()


def test_a_carried_case_is_written_up_and_quotes_nobody(city, game):
    ada = game.angel("Ada")
    import_module("world.records.migrations.0012_format_5").announce_the_changes(apps, None)
    assert "Cases are mysteries now" in ada.says("news")
    give(ada, rookery=CaseFile(steps=3, carried=0.6))
    assert "written up your legwork" in ada.says("journal")
    assert "written up" not in (said := ada.says("journal")) and "Known" in said
    one, clues = progress.open_case(ada.angel, "rookery"), ada.says("journal clues")
    assert one.found and not one.helpers and "earlier legwork" in clues
    assert not any(one.case.leads[key].learns[:30] in clues for key in one.found)


def test_hint_puts_a_raid_that_is_ready_before_an_untouched_case(city, game):
    ada = game.angel("Ada")
    ada.angel.body.change(ada.angel.body.state.gaining(rescues=3, scanner=True))
    give(ada, rookery=CaseFile(), saltgate=CaseFile(carried=1))
    said = ada.says("hint")
    assert districts.every()["saltgate"].case.name in said and "`raid`" in said


def test_exploring_does_not_give_away_the_place_of_a_mystery(city, game):
    ada = game.angel("Ada")
    ada.go("rookery:" + districts.every()["rookery"].thresholds[0][0])
    assert "case" not in ada.says("look").replace("staircase", "")
