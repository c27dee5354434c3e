"""A line from one of the play page's controls is the command that it shows, and nothing else."""

import pytest

from game.text.matching import titled
from tests.support.harness import PASSWORD
from tests.support.page import ask, controls, refusals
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
    cy.session.account.update_preferences(aliases={"south": "say Hello"})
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
        account.update_player(draft=draft)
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


def submit(page, blocks, label, words=""):
    """Press the button with that label, among blocks that may have been shown long ago."""
    ((stamp, command),) = (
        (block["stamp"], one["command"])
        for block in blocks
        for one in block.get("controls", ())
        if label in (one["label"], one.get("button"))
    )
    question = {"desk": "rules", "line": f"{command} {words}", "stamp": stamp}
    messages = page.request("Page.Ask", question)
    return [block for name, data in messages if name == "Page.Answer" for block in data["blocks"]]


def texts(blocks):
    return " ".join(block.get("text", "") for block in blocks)


@pytest.fixture
def admin(cy):
    cy.session.account.permissions.add("Admin")
    cy.type("rules set jump-kick.skill -5")
    return cy


def test_the_form_of_a_draft_applies_or_drops_only_the_changes_that_it_showed(admin):
    shown, live = ask(admin, "rules diff", "rules"), live_rules()
    admin.type("rules set spin-kick.skill -4")
    for label in ("Make it live", "Drop the draft"):
        again = submit(admin, shown, label, "Because" * (label == "Make it live"))
        assert "Your draft has changed since" in refusals(again)[0]
        assert "spin-kick.skill" in texts(again) and "has 2 changes" in texts(again)
        assert live_rules() is live
    assert "is live, with 2 changes" in texts(submit(admin, again, "Make it live", "Because"))


def test_the_form_that_reverts_shows_all_that_would_change_and_changes_no_more(admin):
    admin.type("rules apply One")
    shown = ask(admin, "rules history 1", "rules")
    assert "would make 1 change: techniques.jump-kick.skill: from -5" in texts(shown)
    admin.type("rules set spin-kick.skill -4", "rules apply Two")
    again = submit(admin, shown, "Revert to version 1")
    assert refusals(again) and "would make 2 changes" in texts(again)
    assert live_rules().book.techniques["spin-kick"].skill == -4
    assert "is live, with 2 changes" in texts(submit(admin, again, "Revert to version 1"))


def test_a_field_does_not_overwrite_a_value_that_it_did_not_show(admin):
    shown = ask(admin, "rules jump-kick.skill", "rules")
    admin.type("rules set jump-kick.skill -6")
    again = submit(admin, shown, "Draft it", "-4")
    assert refusals(again) and ["In your draft", "-6"] in again[-3]["rows"]
    assert "from -6 to -4" in texts(submit(admin, again, "Draft it", "-4"))


@pytest.fixture
def writer(cy):
    cy.session.account.permissions.add("Builder")
    cy.type("build blank Depot", "dig north Hall", "describe", "/clear", "It is cold.")
    return cy


def test_a_button_does_what_it_says_while_the_editor_is_open_and_the_text_stays(game, writer):
    assert "Depot" in press(writer, "south")
    assert "Cy" in press(writer, "who")
    writer.type("look")
    press(writer, "/save")
    assert "It is cold. look" in press(writer, "north")


def test_logging_out_keeps_the_text_and_logging_in_shows_it(game, writer):
    writer.session.data_in(gmcp=[["Page.Ask", '{"desk": "story", "line": "quit"}'], {}])
    assert writer.sessid not in game.sessions
    back = game.log_in("Cy")
    assert "still open 1 It is cold. Each line" in back.reads()


def test_a_rules_words_are_kept_as_they_were_written(admin):
    admin.type("rules set jump-kick.about Height=power.", "rules set jump-kick.skill=-4")
    told = texts(ask(admin, "rules diff", "rules"))
    assert '"Height=power."' in told and "to -4" in told


def test_buy_pays_the_price_beside_it_or_nothing(game, cy):
    cy.go("market")
    row = next(one for one in cy.latest("Page.Here")["blocks"] if one["title"] == "Flashlight")
    cash, price = cy.angel.body.state.cash, int(row["note"][1:])
    game.change_rules({"items.flashlight.price": price + 1})
    assert f"from ${price} to ${price + 1}" in refusals(submit(cy, [row], "Buy"))[0]
    row = next(one for one in cy.latest("Page.Here")["blocks"] if one["title"] == "Flashlight")
    submit(cy, [row], "Buy")
    assert cy.angel.body.state.cash == cash - price - 1


def test_a_button_answers_only_the_offer_that_it_was_shown_for(game, cy, ada, bob):
    ada.type("spar Cy")
    accept, decline = (one["command"] for one in controls(cy, "Page.Actions")[:2])
    game.wait(live_rules().book.timing.challenge + 1)
    ada.type("crew start Adamant", "crew invite Cy")
    assert all("no such offer" in press(cy, line) for line in (accept, decline))
    bob.type("spar Cy")
    assert all("no such offer" in press(cy, line) for line in (accept, decline))
    assert "You have joined Adamant" in press(cy, "crew accept")


def test_a_street_name_may_be_the_word_that_clears_one(game):
    page = game.page(f"create Di {PASSWORD}", "new 1")
    field = next(one for one in controls(page, "Page.Lobby") if one["label"] == "Street name")
    page.type(f"{field['command']} Clear", "done")
    assert page.angel.key == "Clear"


def test_a_rebuild_as_another_ready_made_angel_keeps_the_description_that_was_written(cy):
    cy.type("description Tall, in a red coat.", "rebuild", "quickstart 2")
    assert cy.angel.description == "Tall, in a red coat."
