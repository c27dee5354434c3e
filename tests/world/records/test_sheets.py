"""Sheets as every release has stored them, and those of the ready-made Angels."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from django.apps import apps

from game.character import prerequisites
from game.character.sheet import Sheet, Vitals
from game.combat.protocol import Entrant
from game.creation import faults
from game.scenarios.simulate import rounds
from tests.support.fights import BOOK, RULES
from tests.support.migrations import format_5
from world.areas.npc_schema import roster
from world.characters.pregens import ready_made
from world.records import character_state, players
from world.records.models import PlayerRecord, SheetRecord

STORED = Path(__file__).parent / "sheets"
FIGHTS = 150


def stored(format):
    return json.loads((STORED / f"format-{format}.json").read_text())


def test_there_is_a_stored_sheet_for_every_format():
    formats = range(1, character_state.FORMAT + 1)
    assert {file.name for file in STORED.iterdir()} == {f"format-{n}.json" for n in formats}


def test_the_latest_stored_sheet_uses_every_key_so_a_new_key_takes_a_new_format():
    latest = stored(character_state.FORMAT)
    assert set(latest) == set(Sheet.model_fields) and all(latest.values())


@pytest.mark.parametrize(("format", "hp"), [(1, 25), (2, 20), (3, 20)])
def test_a_stored_sheet_opens_with_nothing_lost(format, hp):
    sheet = Sheet.model_validate(format_5.upgraded_sheet(stored(format)))
    assert sheet.model_dump(mode="json").items() >= stored(format).items()
    assert (sheet.max_hp(BOOK), sheet.rating(BOOK, "martial-arts")) == (hp, 15)
    assert list(prerequisites.breaches(BOOK, sheet)) == []


@pytest.mark.parametrize("format", range(1, character_state.FORMAT + 1))
def test_an_old_sheet_is_migrated_and_played(game, ada, format):
    row = SheetRecord.objects.filter(pk=ada.angel.id)
    row.update(format=format, sheet=stored(format), experience=1)
    format_5.upgrade_sheets(apps, None)
    assert row.get().format == character_state.FORMAT
    assert set(row.get().sheet) == set(Sheet.model_fields)
    game.reload()
    assert "its rating is now" in ada.says("train poisons")
    assert row.get().format == character_state.FORMAT
    assert row.get().sheet["skills"] == stored(format)["skills"] | {"poisons": 1}


def test_a_sheet_from_a_later_release_is_refused(ada):
    SheetRecord.objects.update(format=character_state.FORMAT + 1)
    with pytest.raises(ValueError, match="later release"):
        character_state.load(ada.angel.id)


def test_a_players_record_from_a_later_release_is_refused(ada):
    PlayerRecord.objects.update(format=players.FORMAT + 1)
    with pytest.raises(ValueError, match="later release"):
        players.load(ada.session.account.id)


@pytest.mark.parametrize("angel", ready_made(), ids=lambda angel: angel.title)
def test_a_ready_made_angel_is_legal_with_nothing_unspent(angel):
    draft, sheet = angel.draft(), angel.sheet(BOOK)
    assert faults(BOOK, draft) == []
    assert (draft.rolled, draft.stats_left(BOOK), draft.skills_left(BOOK)) == (None, 0, 0)
    assert (prerequisites.due(BOOK, sheet), prerequisites.free_critical(BOOK, sheet)) == ([], 0)


def entrant(name, side, who, **rest):
    sheet = who.sheet(BOOK)
    return Entrant(name, side, sheet, Vitals.fresh(BOOK, sheet), gear=who.gear(BOOK), **rest)


def wins_against_two_thugs(angel):
    thug = entrant("thug 1", "thugs", roster()["thug"], tactics=roster()["thug"].tactics)
    me = entrant("Angel", "angels", angel, policies=character_state.AT_FIRST)
    start = RULES.begin([thug, replace(thug, name="thug 2"), me])
    ends = ([*rounds(RULES, start, seed)][-1][0] for seed in range(FIGHTS))
    return 100 * sum(RULES.view(end).sides == {"angels"} for end in ends) / FIGHTS


@pytest.mark.exhaustive
@pytest.mark.slow
def test_six_or_more_ready_made_angels_are_within_fifteen_wins_in_a_hundred():
    wins = {angel.title: wins_against_two_thugs(angel) for angel in ready_made()}
    assert len(wins) >= 6
    assert 50 < max(wins.values()) <= min(wins.values()) + 15, wins
