"""Whoever sits down next at a tab finds the front page, and nothing of the last player."""

import re

import pytest
from playwright.sync_api import expect

from tests.slow.e2e.browsing import PHONE, enter, press, sign_up
from tests.slow.e2e.cable import Cable
from tests.support.live import PASSWORD, Client

SECRET = "marmalade"
EVERYTHING = """() => [
  document.documentElement.outerHTML,
  ...[...document.querySelectorAll("input, textarea")].map((field) => field.value),
  JSON.stringify([sessionStorage, localStorage]),
].join()"""


def confide(page, name):
    """The secret is left in the story, the chat, the history, the storage and two fields."""
    sign_up(page, name)
    expect(page.get_by_label("Vitals")).to_contain_text(name)
    enter_line(page, f"say {SECRET}")
    expect(page.locator("#talk")).to_contain_text(SECRET)
    page.reload()
    expect(page.get_by_role("log")).to_contain_text(re.compile(f"{SECRET}.*Welcome back"))
    enter_line(page, f"tell {name} {SECRET}")
    expect(page.locator("#talk")).to_contain_text(SECRET)
    page.get_by_label("Search the story").fill(SECRET)
    page.locator("#line").fill(SECRET)


def enter_line(page, line):
    page.locator("#line").fill(line)
    page.keyboard.press("Enter")


def log_out(page):
    page.get_by_text("Menu").click()
    press(page, "Log out")


def check_forgotten(page, reason):
    expect(page.locator("#door-answer")).to_contain_text(reason)
    expect(page.get_by_label("Welcome")).to_be_visible()
    page.locator("#line").press("ArrowUp")
    assert SECRET not in page.evaluate(EVERYTHING)
    assert page.evaluate("sessionStorage.length") == 0
    expect(page.locator("#vitals, #sheet, #things, #here, #talk")).to_have_text([""] * 5)


def as_owner(server, line):
    owner = Client(server.port)
    owner.send(f"connect owner {server.owner_password}", line, "quit")
    owner.until("Goodbye")


@pytest.mark.parametrize(
    ("name", "end", "reason"),
    [
        ("Outa", lambda page, server: log_out(page), "Goodbye|logged out"),
        ("Outb", lambda page, server: as_owner(server, "kick Outb Be nice"), "staff.*Be nice"),
        ("Outc", lambda page, server: as_owner(server, "ban Outc Spam"), "banned.*Spam"),
        (
            "Outd",
            lambda page, server: Client(server.port).ask(
                f"connect Outd {PASSWORD}", "Welcome back"
            ),
            "elsewhere",
        ),
    ],
    ids=["log out", "kick", "ban", "elsewhere"],
)
def test_however_a_login_ends_the_front_page_says_why_and_has_nothing_left(
    page, server, name, end, reason
):
    confide(page, name)
    page.set_viewport_size(PHONE)
    end(page, server)
    check_forgotten(page, re.compile(reason))
    expect(page.locator("#door-answer")).to_be_in_viewport(ratio=1)


def test_the_back_button_brings_nothing_back(page, server):
    confide(page, "Backa")
    page.goto(f"{server.page}/rules/")
    page.get_by_role("link", name="Street Angels").first.click()
    expect(page.get_by_label("Vitals")).to_contain_text("Backa")
    enter_line(page, "quit")
    check_forgotten(page, "Goodbye")
    page.go_back()
    page.go_back()
    check_forgotten(page, "")
    enter(page, f"connect Backa {PASSWORD}")
    expect(page.get_by_role("log")).to_contain_text("Welcome back")
    assert SECRET not in page.evaluate(EVERYTHING)


def test_a_stored_story_is_not_shown_to_someone_whom_the_game_has_not_let_in(visit, server):
    page = visit("about:blank")
    cable = Cable(page, server)
    confide(page, "Stora")
    cable.is_cut = True
    page.reload()
    assert SECRET not in page.content()
    as_owner(server, "ban Stora Spam")
    cable.is_cut = False
    check_forgotten(page, "banned")


def test_logging_out_needs_no_connection_and_clears_the_accounts_other_tabs(visit, server):
    page = visit("about:blank")
    cable = Cable(page, server)
    confide(page, "Offa")
    other = page.context.new_page()
    other_cable = Cable(other, server)
    cable.is_cut = True
    cable.drop()
    sign_in(other, "Offa")
    other_cable.is_cut = True
    other_cable.drop()
    log_out(other)
    for tab in (other, page):
        check_forgotten(tab, "logged out")


def sign_in(page, name):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    expect(page.get_by_label("Vitals")).to_contain_text(name)
