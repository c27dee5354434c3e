"""The play page for someone who only types."""

import pytest
from playwright.sync_api import expect

from tests.slow.e2e.browsing import check_usable, enter, imported, press, sign_up
from tests.support.live import PASSWORD


@pytest.mark.smoke
def test_a_newcomer_can_fight_by_keyboard_with_nothing_from_any_other_host(page):
    enter(page, f"create Nia {PASSWORD}", "quickstart 2", "spar", "odds", "sweep")
    log = page.get_by_role("log")
    expect(log).to_contain_text("Round 1")
    expect(log.get_by_role("row", name="cavity strike")).to_contain_text("%")
    expect(page.locator("#prompt")).to_contain_text("| Wen: ")
    expect(log).not_to_contain_text(PASSWORD)

    page.keyboard.press("ArrowUp")
    expect(page.get_by_label("Command")).to_have_value("sweep")

    page.get_by_label("Command").clear()
    enter(page, "yield", "fights")
    number = log.get_by_role("row", name="against Wen").get_by_role("cell").first.inner_text()
    enter(page, f"replay {number} save")
    with page.expect_download() as download:
        log.get_by_role("link").click()
    assert "Nia: sweep Wen" in download.value.path().read_text()
    expect(page.get_by_role("status")).to_have_text("Connected")


def test_what_others_say_is_text_and_leaves_the_focus_alone(page, server):
    enter(page, f"create Oz {PASSWORD}", "quickstart 1")
    expect(page.locator("#prompt")).to_contain_text("HP")
    page.get_by_role("button", name="Send").focus()
    attack = "<img src=x onerror=alert(1)> &amp; `quit`"
    server.angel("Pip").ask(f"say {attack}", "You say")
    expect(page.locator(".speech")).to_have_text(f'Pip says, "{attack}"')
    expect(page.locator(".speech *")).to_have_count(0)
    expect(page.get_by_role("button", name="Send")).to_be_focused()


def test_signing_up_takes_only_a_password_that_was_typed_the_same_twice(page, server):
    page.get_by_label("Name", exact=True).fill("Twice")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign up")
    expect(page.get_by_label("The same again")).to_be_focused()
    enter(page, f"{PASSWORD}x")
    expect(page.locator("#door-answer")).to_contain_text("not the same")
    check_usable(page)
    assert server.query("SELECT id FROM accounts_accountdb WHERE username = 'Twice'") == []
    enter(page, PASSWORD)
    expect(page.get_by_role("button", name="Be the Kickboxer")).to_be_visible()


def test_the_form_connects_again_if_the_game_closed_the_connection_while_it_waited(page):
    page.locator("#line").fill("quit")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Reconnect")).to_be_visible()
    sign_up(page, "Dawdler")
    expect(page.get_by_label("Vitals")).to_contain_text("25/25")


def test_a_builders_text_has_its_colour_and_no_other_markup_and_the_map_is_a_picture(page, server):
    enter(page, f"connect owner {server.owner_password}", "build blank <i>Shed</i>")
    enter(page, "dig east Yard", "describe A |r<b>red</b>|n door.", "look", "map")
    expect(page.locator(".red")).to_have_text("<b>red</b>")
    expect(page.get_by_role("img", name="Yard, <i>Shed</i>")).to_have_text("[ 1]--* 2*")
    expect(page.locator("#log :is(b, i)")).to_have_count(0)
    enter(page, "area leave")
    expect(page.locator("#prompt")).to_have_text("No Angel")


def test_a_selection_and_the_focus_stay_while_output_arrives(page, server):
    enter(page, f"create Selma {PASSWORD}", "quickstart 1", "spar", "defend", "say markword")
    log, talker = page.get_by_role("log"), server.angel("Natter")
    log.get_by_text('You say, "markword"').click(click_count=3, position={"x": 10, "y": 5})
    for turn, button in enumerate((None, page.get_by_role("button", name="Yield"))):
        if button:
            button.focus()
        talker.send(f"tell Selma news {turn}")
        # A round redraws every panel as well.
        page.evaluate(imported("commands.js") + ".then(({run}) => run('defend', document.body))")
        expect(log).to_contain_text(f"news {turn}")
        expect(log).to_contain_text(f"Round {turn + 2}")
        if button:
            expect(button).to_be_focused()
        else:
            assert "markword" in page.evaluate("getSelection().toString()")


def test_nobody_waits_for_a_closed_tab_and_logging_in_takes_the_fighter_back(page, visit, server):
    rival = server.angel("Stayer")
    enter(page, f"create Tabby {PASSWORD}", "quickstart 1", "spar Stayer")
    rival.until("accept")
    rival.send("accept")
    rival.ask("wait", "Waiting for Tabby")
    expect(page.get_by_label("Vitals")).to_contain_text("HP 25/25 Luck 15")
    page.close()
    rival.until("Tabby's player is gone.*Round 1")

    again = visit()
    expect(again.get_by_role("log")).to_contain_text("create <name> <password>")
    enter(again, f"connect Tabby {PASSWORD}")
    rival.until("Tabby's player is back")
    rival.ask("yield", "Waiting for Tabby")
    enter(again, "wait")
    expect(again.get_by_role("log")).to_contain_text("The bout is yours")
