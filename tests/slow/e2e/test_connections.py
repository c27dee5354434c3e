"""The play page when its connection fails, on a clock that the test sets."""

import re

from playwright.sync_api import expect

from tests.slow.e2e.browsing import enter, sign_up
from tests.slow.e2e.cable import Cable
from typeclasses.characters import GRACE


def stop_the_clock(page):
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 2)


def test_a_dead_link_is_noticed_and_tried_again_well_within_a_fights_wait(visit, server):
    page = visit("about:blank")
    page.clock.install()
    cable = Cable(page, server)
    sign_up(page, "Cutoff")
    expect(page.get_by_label("Vitals")).to_contain_text("Cutoff")
    stop_the_clock(page)
    cable.is_cut = True
    page.locator("#line").focus()
    enter(page, "look")
    page.clock.run_for(8000)
    expect(page.get_by_role("status")).not_to_have_text("Connected")
    expect(page.get_by_role("log")).to_contain_text("lost before any answer came")

    # However long the cut, the next try is never far off.
    for _ in range(GRACE // 2):
        tries = len(cable.sockets)
        for _ in range(4):
            page.clock.run_for(500)
            page.evaluate("0")
        assert len(cable.sockets) > tries
    cable.is_cut = False
    page.clock.resume()
    expect(page.get_by_role("log")).to_contain_text("Welcome back, Cutoff")


def test_the_rounds_that_a_page_has_missed_are_told_and_no_others(visit, server):
    rival, page = server.angel("Staying"), visit("about:blank")
    cable, log = Cable(page, server), page.get_by_role("log")
    sign_up(page, "Missy")
    expect(page.get_by_label("Vitals")).to_contain_text("Missy")
    page.locator("#line").focus()
    enter(page, "spar Staying")
    expect(log).to_contain_text("You bow to Staying")
    rival.until("accept")
    rival.ask("accept", "hands")
    rival.send("wait")
    enter(page, "wait")
    expect(page.locator("#clock")).to_contain_text("Round 2")
    enter(page, "wait", "say ready")
    expect(log).to_contain_text('"ready"')
    rival.until("ready")
    cable.is_cut = True
    rival.ask("wait", "Round 2")
    cable.drop()
    expect(log).not_to_contain_text("Round 2")
    cable.is_cut = False
    expect(log).to_contain_text(re.compile("since the game last heard from you.Round 2"))
    expect(log.get_by_text("Round 1", exact=True)).to_have_count(1)
    rival.send("yield")
    enter(page, "wait")


def test_scripts_are_never_used_unchecked_and_an_open_page_takes_new_ones(visit, server):
    page, answers = visit("about:blank"), []
    page.on("response", lambda one: "/static/" in one.url and answers.append(one))
    cable = Cable(page, server)
    sign_up(page, "Upgrader")
    expect(page.get_by_label("Vitals")).to_contain_text("Upgrader")
    assert {one.headers["cache-control"] for one in answers} == {"no-cache"}
    assert all(re.search("/static/[0-9a-f]{12}/", one.url) for one in answers)

    page.locator("#line").fill("say not lost")
    cable.sockets[-1].send('["gmcp", ["Page.Scripts", {"version": "newer"}], {}]')
    cable.sockets[-1].send('["view", [], {"blocks": [{"text": "The game is back."}]}]')
    expect(page.get_by_role("log")).to_contain_text("The game is back.")
    expect(page.locator("#line")).to_have_value("say not lost")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text(re.compile('"not lost".*Welcome back'))
