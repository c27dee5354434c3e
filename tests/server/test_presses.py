"""A line from one of the play page's controls is the command that it shows, and nothing else."""

import pytest

from game.names import titled
from tests.server.test_page_panels import ask, controls, refusals
from tests.table import PASSWORD
from world.records.rulebooks import live_rules


@pytest.fixture
def cy(game):
    return game.page(f"create Cy {PASSWORD}", "quickstart 1")


def press(page, line):
    """What it adds to the story."""
    page.read()
    page.blocks.clear()
    ask(page, line, "story")
    return " ".join(str(block.get("text", block.get("rows"))) for block in page.blocks)


def test_an_alias_does_not_change_what_a_button_does(cy):
    cy.session.account.prefer(aliases={"south": "say Hello"})
    assert "Canal Street" in press(cy, "south")


def test_a_button_is_not_taken_for_a_password(game, cy):
    cy.type("password", PASSWORD)
    told = press(cy, "spar with nobody")
    assert "nothing has been done" in told and not cy.session.is_hiding
    assert cy.session.account.check_password(PASSWORD)


def test_each_trait_that_needs_a_focus_can_be_ticked_and_then_asks_for_one(game):
    page = game.page(f"create Di {PASSWORD}", "new", "suggest", "traits clear", "skills clear")
    account, book = page.session.account, live_rules().book
    draft = account.player.draft
    for key in (key for key, one in book.traits.items() if one.focus):
        offered = {one["label"]: one for one in controls(page, "Page.Lobby")}
        assert not refusals(ask(page, offered[titled(key)]["command"])), key
        assert "say what it is about" in refusals(ask(page, "done anyway"))[0]
        offered = {one["label"]: one for one in controls(page, "Page.Lobby")}
        choice = offered[f"{titled(key)}: of what?"]
        assert not refusals(ask(page, f"{choice['command']} {choice['options'][-1][0]}")), key
        assert account.player.draft.focus == {key: book.foci_of(key)[-1]}
        account.keep(draft=draft)
        page.type("look")


def test_a_suggestion_keeps_the_traits_that_were_chosen_and_finds_a_focus(game):
    page = game.page(f"create Di {PASSWORD}", "new", "traits phobia, alertness, fear of rats")
    page.type("traits fear", "suggest", "done")
    sheet = page.angel.body.sheet
    assert set(sheet.traits) == {"phobia", "alertness", "fear"}
    assert sheet.focus["fear"] == "rats" != sheet.focus["phobia"]


def test_only_a_field_with_a_limit_of_its_own_may_be_longer_than_a_line(game, cy):
    assert "over the limit" in press(cy, "say " + "x" * 2000)
    cy.type("new")
    assert not refusals(ask(cy, "background = " + "x" * 3000))
    assert "Cut 1 from that" in refusals(ask(cy, "background = " + "y" * 3001))[0]
    assert cy.session.account.player.draft.background == "x" * 3000
