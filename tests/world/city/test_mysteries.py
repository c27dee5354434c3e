"""Solving a case: leads, the journal, guesses, hints, and what is stored."""

from copy import deepcopy

import pytest
from django.apps import apps

from server.gmcp import cases as page
from tests.support.migrations import format_5
from tests.support.sleuthing import MYSTERY, follow_hints
from world import areas
from world.areas.case_schema import Case
from world.areas.live import districts
from world.building.edits import stories
from world.city.cases import hints, plans
from world.city.cases import progress as cases
from world.records.careers import CaseFile
from world.records.models import GeneratedCase, SheetRecord

pytestmark = pytest.mark.usefixtures("city")

PASS, FAIL = {"test": 2}, {"test": 20}


def write(case):
    area = areas.shipped("rookery").model_copy(update={"case": Case.model_validate(case)})
    districts.register("rookery", area)


def case_of(player):
    return cases.open_case(player.angel, "rookery")


def at(player, room):
    player.angel.location = player.game.thing(f"rookery:{room}")
    return player


@pytest.fixture
def sleuth(ada):
    write(MYSTERY)
    cases.clue(ada.angel, "rookery", "magpies")
    return ada


def test_leads_come_in_any_order_and_the_journal_gives_no_orders(game, sleuth):
    assert "soot" not in sleuth.says("journal").lower()
    assert cases.clue(sleuth.angel, "rookery", "magpies")
    assert not cases.wants(sleuth.angel, "rookery", "magpies")
    assert "about hands`" in at(sleuth, "mangle").says("talk philomena")
    assert "The keeper is left-handed." in sleuth.says("ask philomena about hands")
    assert "So much for the soot" in at(sleuth, "pegler").says("look soot")
    assert "`try sums`" in sleuth.says("search")
    journal = sleuth.says("journal")
    assert "If the place is the attics, the time is not noon." in journal
    assert "Moll [is right-handed]" in journal and "wrong" not in journal
    assert "`travel" not in journal and "`try" not in journal and "`accuse" not in journal
    assert "So much for the hands" in sleuth.says("journal test case clues")
    assert "not the name of one" in sleuth.says("journal nonsense")


def test_a_failure_brings_the_last_resort_and_the_alarm_or_loses_the_lead(game, sleuth):
    game.dice(FAIL)
    assert "`try charm`" in at(sleuth, "pots").says("ask ezekiel about alibi")
    assert "no 'shouting'" in sleuth.says("try shouting")
    assert "Type `try shouting`" in sleuth.says("try charm")
    assert "So much for the alibi" in sleuth.says("try shouting")
    assert "lead is lost" in at(sleuth, "pegler").says("try sums")
    assert (case_of(sleuth).alarm, case_of(sleuth).edges) == (1, set())
    while cases.give_lead(sleuth.angel, "rookery", "magpies"):
        pass
    assert case_of(sleuth).edges == {"guard"} and case_of(sleuth).pay_share == 1


def test_a_slip_costs_nothing_and_a_wrong_name_costs_once(sleuth):
    for slip in ("accuse", "accuse mol", "accuse pegler", "accuse the"):
        sleuth.type(slip)
    assert case_of(sleuth).file == CaseFile()
    assert "Sid weeps. It is not Sid Pegler." in sleuth.says("accuse sid")
    assert "already" in sleuth.says("accuse sid")
    assert "you are right" in sleuth.says("accuse moll", "accuse nan pegler")
    assert (case_of(sleuth).alarm, case_of(sleuth).pay_share) == (2, pytest.approx(0.16))


def test_half_a_raid_tells_nothing_and_a_whole_one_is_charged(sleuth):
    right, wrong = at(sleuth, "ridge").says("raid attics"), at(sleuth, "mangle").says("raid cellar")
    assert right == wrong and "goes in from" in sleuth.says("raid attics dusk")
    assert "not one place" in sleuth.says("raid cellar dsk") and not case_of(sleuth).mistakes
    assert "It is not the cellar." in sleuth.says("raid the cellar at dusk")
    assert case_of(sleuth).file.right == ()
    assert "place is right" in at(sleuth, "ridge").says("raid noon attics")
    assert "counts as a wrong guess" in sleuth.says("raid dusk")
    assert sleuth.angel.location.placement.area != "rookery" and case_of(sleuth).mistakes == 3


@pytest.mark.parametrize(("found", "mistakes"), [((), 1), (("hands", "sid"), 0)])
def test_a_name_given_after_going_in_counts_only_if_it_is_proved(sleuth, found, mistakes):
    cases.save(sleuth.angel, case_of(sleuth).with_file(found=found, unnamed=True))
    sleuth.type("accuse nan")
    assert case_of(sleuth).mistakes == mistakes


@pytest.mark.parametrize(("stat", "way"), [("strength", "try charm"), ("intellect", "try sums")])
def test_hints_take_the_way_that_suits_and_no_more(game, sleuth, stat, way):
    body = sleuth.angel.body
    body.sheet = body.sheet.but(
        stats=body.sheet.stats.model_copy(update={"strength": 3, "intellect": 3, stat: 9})
    )
    game.dice(PASS)
    typed = follow_hints(game, sleuth, "rookery")
    assert set(typed) & {"try charm", "try sums"} == {way}
    assert typed[-2:] == ["accuse Nan Pegler", "raid the attics dusk"]


@pytest.mark.parametrize("trait", ["deafness", "mute", "blindness", "illiteracy"])
def test_any_angel_who_fails_every_roll_still_gets_there(game, sleuth, trait):
    assert trait in sleuth.angel.book.traits
    sleuth.angel.body.sheet = sleuth.angel.body.sheet.but(traits=(trait,))
    game.dice(FAIL)
    assert follow_hints(game, sleuth, "rookery")[-1] == "raid the attics dusk"
    assert not case_of(sleuth).mistakes


def test_a_crewmate_with_the_case_shares_a_clue_found_together(game, sleuth, bob):
    sleuth.type("crew start Pair", "crew invite bob")
    at(bob, "mangle").type("crew accept")
    cases.clue(bob.angel, "rookery", "magpies")
    at(sleuth, "mangle").type("ask philomena about hands")
    at(sleuth, "pegler").type("try soot")
    assert case_of(bob).found == ["hands"] and "left-handed" in bob.reads()


def test_a_failed_step_of_a_chain_brings_a_last_resort(game, ada):
    step = stories.templates().steps["try"].as_written() | {"room": "pegler"}
    write(MYSTERY | {"steps": [step], "questions": {}, "leads": {}})
    cases.clue(ada.angel, "rookery", "magpies")
    game.dice(FAIL)
    assert "try again" not in at(ada, "pegler").says("try litter")
    assert step["learns"] in ada.says("try asking round")
    assert case_of(ada).may_raid and case_of(ada).alarm == 1


def test_an_open_case_copes_with_its_leads_and_its_answer_being_edited(sleuth):
    cases.save(sleuth.angel, case_of(sleuth).with_file(found=("hands", "rota"), wrong=("sid",)))
    edited = deepcopy(MYSTERY)
    del edited["leads"]["rota"]
    edited["questions"]["who"]["answer"] = "sid"
    edited["leads"]["sid"]["facts"] = [{"rules-out": "nan"}]
    write(edited)
    assert case_of(sleuth).found == ["hands"] and "Suspects" in sleuth.says("journal")
    assert "you are right" in sleuth.says("accuse sid")


def test_a_generated_case_outlasts_the_generator_until_it_is_closed(game, ada, monkeypatch):
    ada.angel.body.change(ada.angel.body.state.gaining(closed={"rookery": 1}))
    cases.clue(ada.angel, "rookery", "magpies")
    plan = case_of(ada).plan
    monkeypatch.setattr(plans, "plan_case", lambda *_: None)
    game.reload(crash=True)
    assert case_of(ada).plan == plan
    cases.close(ada.angel, case_of(ada), ada.angel.body.state, paid=True)
    assert not GeneratedCase.objects.exists()


def test_steps_that_were_done_under_format_4_are_honoured(sleuth):
    rows = SheetRecord.objects.filter(pk=sleuth.angel.id)
    rows.update(career={"cases": {"rookery": 2, "saltgate": 3}, "closed": {"saltgate": 1}})
    format_5.carry_cases(apps, None)
    files = {key: CaseFile(**one) for key, one in rows.get().career["cases"].items()}
    sleuth.angel.body.change(sleuth.angel.body.state.gaining(cases=files, closed={"saltgate": 1}))
    assert len(case_of(sleuth).found) == 2 and not case_of(sleuth).may_raid
    ready = cases.open_case(sleuth.angel, "saltgate")
    assert ready.may_raid and not ready.is_written and ready.pay_share == 1
    assert "`raid`" in hints.advice(sleuth.angel, ready)


def test_clients_get_the_case_and_the_page_its_buttons_with_no_answer_in_them(game, sleuth):
    sleuth.session.protocol_flags["GMCP"] = True
    at(sleuth, "mangle").request("Core.Supports.Set", ["Angels.Case 1", "Page 1"])
    sleuth.type("accuse moll")
    suspects = sleuth.latest("Angels.Case")["questions"]["who"]["options"]
    states = {one["name"]: one["state"] for one in suspects}
    assert states == {"Moll": "wrong", "Nan Pegler": "open", "Sid Pegler": "open"}
    sent = {button.command for fold in page.buttons(sleuth.angel) for button in fold.items}
    assert {"accuse Sid Pegler", "raid the cellar noon"} <= sent and "accuse Moll" not in sent


def test_a_witness_takes_more_words_and_shows_the_ways_and_the_journal_a_failure(game, sleuth):
    assert "So much for the hands" in at(sleuth, "mangle").says("ask philomena about left hands")
    assert "winning over about alibi: `try charm`" in at(sleuth, "pots").says("look")
    game.dice(FAIL)
    sleuth.type("try charm")
    assert "You have failed at charm, which leaves shouting." in sleuth.says("journal")
    assert "At the raid, expect a guard more" in sleuth.says("try shouting")
