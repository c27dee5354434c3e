"""The Chat tab, and passwords at the line, in a real browser."""

from playwright.sync_api import expect

from tests.slow.e2e.browsing import PHONE, check_usable, enter, press, sign_up
from tests.support.live import PASSWORD


def remembered(page):
    lines = []
    for _ in range(10):
        page.locator("#line").press("ArrowUp")
        lines.append(page.locator("#line").input_value())
    page.locator("#line").clear()
    return set(lines)


def test_a_line_of_chat_is_answered_there_and_reaches_only_whom_it_was_meant_for(visit, server):
    near, page = server.angel("Earwig"), visit(viewport=PHONE)
    near.ask("channel join chat")
    sign_up(page, "Chatty")
    line, talk = page.locator("#line"), page.locator("#talk")
    expect(page.get_by_label("Vitals")).to_contain_text("Chatty")
    line.fill("newbie half a line")
    press(page, "Chat")
    expect(line).to_have_value("")
    line.focus()
    enter(page, f"password {PASSWORD} marmalade-1", "mail Earwig marmalade", "reply what")
    expect(talk).to_contain_text("Your password is changed")
    expect(talk.locator(".refusal")).to_contain_text("no tell to answer")
    enter(page, "Chat later")
    expect(talk).to_contain_text("Nobody has heard that yet")
    check_usable(page)
    press(page, "Say it to the room")
    expect(talk).to_contain_text('You say, "Chat later"')
    expect(talk.get_by_role("button")).to_have_count(0)
    heard = near.until('Chatty says, "Chat later"')
    assert "marmalade" not in heard and "[chat]" not in heard
    assert remembered(page) == {"mail Earwig marmalade", "reply what", "Chat later"}

    press(page, "Story")
    expect(line).to_have_value("newbie half a line")
    assert remembered(page) == {"newbie half a line"}
    page.get_by_label("Search the story").fill("nothing like it")
    line.focus()
    enter(page, "xyzzy")
    expect(page.get_by_role("log").get_by_text("'xyzzy' is not a command")).to_be_visible()


def test_no_password_is_shown_or_remembered_however_it_is_typed(page):
    line, log = page.locator("#line"), page.get_by_role("log")
    enter(page, "marmalade-0", "Hush marmalade-0", f"create Hush {PASSWORD}", "quickstart 1")
    expect(page.get_by_label("Vitals")).to_contain_text("Hush")
    enter(page, "pasword marmalade-1 marmalade-2", "alias x password marmalade-1 marmalade-2")
    # Pasted, so that the password has gone before the game has asked for it.
    page.evaluate(
        """(lines) => lines.forEach((text) => {
          document.getElementById("line").value = text;
          document.getElementById("form").requestSubmit();
        })""",
        ["password", "marmalade-3"],
    )
    expect(line).to_have_attribute("type", "password")
    line.fill("marmalade-4")
    page.get_by_text("Menu").click()
    press(page, "Who is on")
    expect(line).to_have_attribute("type", "text")
    expect(line).to_have_value("")
    expect(log).not_to_contain_text("marmalade")
    assert remembered(page) == {"quickstart 1", "password"}
