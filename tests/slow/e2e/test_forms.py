"""No form loses what was written in it, and no button does more than it shows. By touch."""

import re

import pytest
from playwright.sync_api import expect

from tests.slow.e2e.browsing import (
    PHONE,
    check_usable,
    double_tap,
    enter,
    imported,
    press,
    settle,
    sign_up,
)
from tests.support.live import PASSWORD


@pytest.fixture
def phone(visit):
    return visit(viewport=PHONE, has_touch=True, is_mobile=True)


def echoes(page, line):
    return page.locator("#log .echo").filter(has_text=re.compile(f"^{line}"))


def test_the_form_keeps_what_it_refuses_and_makes_only_the_angel_that_it_shows(phone):
    sign_up(phone, "Formal", "Make my own")
    phone.get_by_text("Traits", exact=True).tap()
    phone.get_by_role("checkbox", name=re.compile("^Fear")).tap()
    phone.get_by_label("Fear: of what?").select_option("rats")
    press(phone, "Fill in the rest")
    expect(phone.get_by_label("Occupation")).not_to_have_value(" ")

    name, answer = phone.get_by_label("Street name"), phone.locator("#lobby-answer")
    seen, past = phone.get_by_label("What others see"), phone.get_by_label("Background")
    phone.get_by_text("Your story").tap()
    past.fill("+ Long ago.\n" + "word " * 500)
    seen.fill("tall " * 130)
    name.fill("Iron Dave")
    phone.get_by_role("button", name="Finish").tap()
    expect(answer).to_contain_text("A name is one word")
    expect(answer).to_contain_text("Mend “Street name”")
    expect(name).to_be_focused()
    expect(name).to_have_value("Iron Dave")
    check_usable(phone)

    name.fill("Iron-Dave")
    press(phone, "Finish")
    expect(answer).to_contain_text(re.compile("Cut 49 from that.*What others see"))
    expect(seen).to_have_value("tall " * 130)
    expect(past).to_have_value(re.compile(r"^\+ Long ago\. (word ?){500}$"))

    seen.fill("clear")
    press(phone, "Finish")
    expect(phone.get_by_label("Vitals")).to_contain_text("Iron-Dave")
    expect(phone.locator("#sheet")).to_contain_text(re.compile("fear.{1,5}rats"))
    phone.get_by_label("Command").tap()
    enter(phone, "description", "background")
    log = phone.get_by_role("log")
    expect(log).to_contain_text("Description: clear")
    expect(log).to_contain_text(re.compile(r"Background: \+ Long ago\. (word ?){500}"))


def test_a_double_tap_acts_once_and_a_second_press_acts_again(phone):
    sign_up(phone, "Tapper")
    press(phone, "Take a lesson")
    clock, defend = phone.locator("#clock"), phone.locator("#moves [data-key=defend]")
    expect(clock).to_contain_text("Round 1")
    double_tap(phone, defend)
    expect(clock).to_contain_text("Round 2")
    double_tap(phone, defend, seconds=0.6)
    expect(clock).to_contain_text("Round 4")

    # What is under the finger by the second half is another button altogether.
    before = echoes(phone, "").count()
    double_tap(phone, phone.get_by_role("button", name="Yield"))
    expect(phone.get_by_role("log")).to_contain_text("The lesson is over")
    expect(echoes(phone, "")).to_have_count(before + 1)


def test_a_double_click_buys_one_and_so_do_two_presses_before_any_answer(page):
    enter(page, f"create Shopper {PASSWORD}", "quickstart 1", "south", "south")
    expect(page.get_by_role("button", name="Buy").first).to_be_visible()
    buy = page.get_by_role("button", name="Buy").first
    double_tap(page, buy)
    expect(echoes(page, "buy")).to_have_count(1)
    buy.evaluate(
        f"async (buy) => {{ const {{forget}} = await {imported('taps.js')};"
        "for (const _ of [1, 2]) { forget(); buy.click() } }"
    )
    settle(page)
    expect(echoes(page, "buy")).to_have_count(2)


def test_a_line_that_is_too_long_is_neither_cut_nor_erased(page):
    line = page.get_by_label("Command")
    line.focus()
    page.keyboard.insert_text("x" * 2010)
    page.keyboard.press("Enter")
    expect(page.locator("#completions")).to_contain_text("Cut 10 from that")
    expect(line).to_have_value("x" * 2010)


def test_a_half_written_line_outlasts_the_arrows_and_a_click_on_a_hint(page):
    line = page.get_by_label("Command")
    enter(page, "who")
    line.fill("help fig")
    for key, text in (("ArrowUp", "who"), ("ArrowDown", "help fig")):
        line.press(key)
        expect(line).to_have_value(text)
    line.fill("help tra")
    page.locator("#log code", has_text="connect").first.click()
    line.press("ArrowUp")
    expect(line).to_have_value("help tra")


def test_a_draft_is_thrown_away_only_on_second_thoughts(phone):
    sign_up(phone, "Waverer", "Make my own")
    name, dialog = phone.get_by_label("Street name"), phone.get_by_role("alertdialog")
    name.fill("Iron Dave")
    phone.get_by_label("Fighting style").select_option("soft")
    settle(phone)
    phone.reload()
    expect(name).to_have_value("Iron Dave")

    # With no more room than a phone's keyboard leaves.
    phone.set_viewport_size(PHONE | {"height": 400})
    press(phone, "Finish")
    expect(name).to_be_focused()
    field, refusal = name.bounding_box(), phone.locator("#lobby-answer").bounding_box()
    assert 0 < field["y"] <= refusal["y"] - field["height"]
    phone.set_viewport_size(PHONE)

    phone.get_by_text("Leave it").tap()
    double_tap(phone, phone.get_by_role("button", name="Throw this draft away"))
    check_usable(phone)
    press(phone, "Cancel")
    settle(phone)
    expect(phone.get_by_label("Fighting style")).to_have_value("soft")

    press(phone, "Throw this draft away")
    press(dialog, "Throw this draft away")
    press(phone, "Make my own")
    expect(name).to_have_value("")


def test_staff_keep_their_words_in_the_editor_and_in_a_form_that_has_gone_stale(phone, server):
    expect(phone.get_by_role("status")).to_have_text("Connected")
    enter(phone, f"connect owner {server.owner_password}", "build blank Study")
    enter(phone, "describe", "/clear", "It is cold.")
    expect(phone.get_by_role("button", name="Save the text")).to_be_visible()
    phone.get_by_text("Menu").tap()
    press(phone, "Who is on")
    press(phone, "Save the text")
    phone.get_by_label("Command").tap()
    enter(phone, "look", "area leave", "rules set jump-kick.skill -9")
    expect(phone.get_by_role("log").get_by_text("It is cold.", exact=True)).to_have_count(2)
    expect(phone.get_by_role("log")).to_contain_text("Your draft has 1 change")

    press(phone, "Rules")
    press(phone, "My draft")
    reason, desk = phone.get_by_label("Reason"), phone.locator("#rules")
    reason.fill("Only the one.")
    phone.get_by_label("Command").tap()
    enter(phone, "rules set spin-kick.skill -9")
    press(phone, "Rules")
    press(phone, "Make it live")
    expect(desk).to_contain_text(re.compile("nothing was done.*spin-kick.*has 2 changes"))
    expect(reason).to_have_value("Only the one.")
    press(phone, "Drop the draft")
    press(phone.get_by_role("alertdialog"), "Drop the draft")
    expect(desk).to_contain_text("the same as the live rules")
