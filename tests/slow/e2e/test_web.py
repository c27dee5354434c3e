"""The web client's forms, panels and other pages, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.slow.e2e.browsing import DESKTOP, PHONE, check_usable, enter, press, sign_up
from tests.support.live import PASSWORD

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize(
    ("name", "friend", "size", "theme"),
    [("Desk", "Tel", DESKTOP, "dark"), ("Fone", "Net", PHONE, "light")],
    ids=["desktop", "phone"],
)
def test_a_newcomer_signs_up_fights_beside_a_friend_refreshes_and_shares_it_without_typing(
    visit, server, name, friend, size, theme
):
    ally = server.angel(friend)
    page = visit(viewport=size, color_scheme=theme, reduced_motion="reduce")
    expect(page.get_by_label("Welcome")).to_contain_text(friend)
    check_usable(page)
    sign_up(page, name)
    expect(page.get_by_label("Vitals")).to_contain_text("25/25")
    check_usable(page)

    # A bout has no end but theirs, as a street fight might.
    rival = server.angel(f"{friend}foe")
    ally.ask(f"spar {friend}foe", "to accept")
    rival.ask("accept", "put up their hands")
    press(page, f"Join {friend}")
    sides, clock = page.get_by_label("The sides"), page.locator("#clock")
    expect(sides).to_contain_text(re.compile(f"Your side.*{friend}.*Against you{friend}foe"))
    page.get_by_role("button", name=re.compile(r"^Spin kick \d+% · [\d.]+ dmg")).click()
    expect(clock).to_contain_text(re.compile(rf"Waiting for {friend}, {friend}foe\d+ s"))
    rival.send("wait")
    ally.ask("wait", f"Round 1.*{name}")
    expect(sides.get_by_role("listitem")).to_have_count(3)
    page.locator(".blow summary", has_text="You").first.click()
    expect(page.get_by_text(f"Your spin kick at {friend}foe: needed")).to_be_visible()

    page.reload()
    expect(page.get_by_role("log")).to_contain_text(re.compile("Round 1.*still in a fight"))
    expect(sides).to_contain_text(f"{name} (you)")
    rival.ask("yield", "Waiting|over")
    ally.send("wait")
    press(page, "Wait")
    press(page, "Past fights")
    page.get_by_role("row", name=f"against {friend}foe").get_by_role("button").click()
    press(page, "Share this fight")

    replay = visit(
        page.get_by_role("log").get_by_role("link").inner_text(), size, color_scheme=theme
    )
    press(replay, "Next")
    expect(replay.locator("#frame")).to_contain_text(re.compile(f"Round 1.*{name}"))
    check_usable(replay)
    replay.get_by_label("Round").press("End")
    expect(replay.get_by_label("The sides")).to_contain_text("Yielded")


@pytest.mark.parametrize(
    ("name", "size", "theme"), [("Kay", DESKTOP, "light"), ("Kim", PHONE, "dark")]
)
def test_an_angel_is_made_with_forms_and_fights_by_the_keys(visit, name, size, theme):
    page = visit(viewport=size, color_scheme=theme)
    sign_up(page, name, "Make my own")
    page.get_by_label("Fighting style").select_option("soft")
    page.get_by_label("Age", exact=True).fill("3")
    page.get_by_label("Strength", exact=True).focus()
    expect(page.locator("#lobby-answer")).not_to_be_empty()
    page.get_by_label("Age", exact=True).fill("25")
    page.get_by_text("Traits", exact=True).click()
    page.get_by_role("checkbox", name="Alertness").click()
    expect(page.locator("summary", has_text="Traits")).to_contain_text("Alertness")
    expect(page.get_by_role("checkbox", name="Alertness")).to_be_focused()
    press(page, "Fill in the rest")
    expect(page.get_by_label("Occupation")).not_to_have_value(" ")
    check_usable(page)
    press(page, "Finish")
    expect(page.locator("#sheet")).to_contain_text(re.compile("StyleSoft.*alertness"))

    press(page, "Take a lesson")
    expect(page.locator("#clock")).to_contain_text("Your move")
    page.keyboard.press("1")
    expect(page.get_by_role("log")).to_contain_text("Round 1")
    check_usable(page)
    page.keyboard.press(page.get_by_role("button", name="Yield").get_attribute("aria-keyshortcuts"))
    expect(page.get_by_role("log")).to_contain_text("The lesson is over")


def test_the_log_completes_searches_stays_put_and_is_bounded(page, server):
    line, log = page.get_by_label("Command"), page.get_by_role("log")
    enter(page, f"create Logan {PASSWORD}", "quickstart 1", "help", "help fighting")
    expect(log).to_contain_text("A fight goes in rounds")
    for keys in ("inv", "Tab"), ("Control+a",), ("loo", "Tab", "sif", "Tab"):
        for key in keys:
            (page.keyboard.press if key[0].isupper() else page.keyboard.type)(key)
    expect(line).to_have_value("look sifu kwok ")
    line.clear()

    log.evaluate("log => log.scrollTo(0, 50)")
    expect(page.get_by_role("button", name="Latest")).to_be_visible()
    server.angel("Talker").ask("tell logan over here", "You tell")
    expect(page.get_by_role("button", name="Chat (1)")).to_be_visible()
    assert log.evaluate("log => log.scrollTop") == 50

    page.get_by_label("Search the story").fill("OVER HERE")
    expect(log.locator("> :visible")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(log.locator("> [hidden]")).to_have_count(0)
    press(page, "Chat")
    expect(page.locator("#talk")).to_contain_text('Talker tells you, "over here"')
    enter(page, "2 of them")
    expect(page.locator("#talk")).to_contain_text('You say, "2 of them"')
    press(page, "Story")

    page.evaluate(
        "import(new URL('log.js', document.querySelector('script').src)).then(({show}) => {"
        "for (let n = 0; n < 1100; n++) show([{text: 'x'}]) })"
    )
    expect(page.locator("#log > div")).to_have_count(1000)


def test_a_dropped_connection_comes_back_by_itself_and_the_map_walks(visit, server):
    page, links = visit("about:blank"), []
    page.route_web_socket(
        re.compile(".*"), lambda link: links.append((link, link.connect_to_server()))
    )
    page.goto(server.page)
    sign_up(page, "Drop")
    expect(page.locator("#room")).to_have_text("The Dojo")
    links[0][0].close(code=4000)
    expect(page.get_by_role("log")).to_contain_text("Welcome back, Drop")
    press(page, "Canal Street, to the south")
    expect(page.locator("#room")).to_have_text("Canal Street")


def test_what_builders_and_players_write_is_text_in_every_panel(page, server):
    enter(page, f"connect owner {server.owner_password}", f"build blank {MARKUP}")
    enter(page, f"dig east {MARKUP}", f"thing knife = <b>{MARKUP}", "west", f"name {MARKUP}")
    enter(page, f"thing club = {MARKUP}", "npc thug = <i>Al</i>", f"say {MARKUP}", "playtest")
    enter(page, "east", f"get <b>{MARKUP}", "west")
    for panel in ("#room", "#map", "#exits", "#here", "#things", "#talk", "#log"):
        expect(page.locator(panel)).to_contain_text(MARKUP)
    enter(page, "attack")
    expect(page.get_by_role("log")).to_contain_text("Round 1")
    expect(page.locator("img, b, i")).to_have_count(0)
    enter(page, "area leave")
    expect(page.locator("#prompt")).to_have_text("No Angel")


def test_staff_tune_the_rules_and_move_an_area_and_the_reference_follows(page, visit, server):
    enter(page, f"connect owner {server.owner_password}", "build blank Desk")
    expect(page.locator("#prompt")).to_contain_text("Building")
    enter(page, "area leave")
    # Leaving play brings the story back to the front, whichever tab was open.
    expect(page.locator("#prompt")).not_to_contain_text("Building")
    for name in ("Rules", "techniques", "jump-kick", "Show every key", "skill"):
        press(page, name, exact=True)
    page.get_by_label("New value").fill("banana")
    press(page, "Draft it")
    expect(page.locator("#rules .refusal")).to_be_visible()
    page.get_by_label("New value").fill("-7")
    press(page, "Draft it")
    press(page, "Preview")
    expect(page.get_by_role("figure")).to_contain_text(re.compile(r"Live\d+%.*Draft\d+%"))
    check_usable(page)
    page.get_by_label("Reason").fill(MARKUP)
    [(before,)] = server.query("SELECT count(*) FROM records_ruleedition")
    press(page, "Make it live")
    expect(page.locator("#rules")).to_contain_text(f"Version {before + 1} is live")

    reference = visit(f"{server.page}/rules/")
    reference.get_by_label("Search the rules").fill("jump kick")
    reference.get_by_role("link", name="Jump Kick", exact=True).click()
    expect(reference.get_by_role("article")).to_contain_text("Martial Arts -7")
    check_usable(reference)

    press(page, "History")
    expect(page.locator("#rules")).to_contain_text(MARKUP)
    page.get_by_role("button", name="1", exact=True).click()
    press(page, "Revert to version 1")
    expect(page.locator("#rules")).to_contain_text(f"Version {before + 2} is live")

    press(page, "Areas")
    with page.expect_download() as download:
        press(page, "Download desk")
    # With a comment long enough to go up in several pieces.
    content = download.value.path().read_bytes() + b"# filler\n" * 12_000
    file = {"name": "desk-two.yaml", "mimeType": "application/yaml", "buffer": content}
    page.get_by_label("Upload an area").set_input_files(file)
    expect(page.locator("#areas")).to_contain_text("It is the new draft desk-two")
