"""Lines that are typed in the play page's Chat tab."""

import pytest

from tests.support.harness import PASSWORD


@pytest.fixture
def cy(game):
    return game.page(f"create Cy {PASSWORD}", "quickstart 1")


@pytest.fixture
def far(game):
    """Someone in another room, and on every channel."""
    far = game.angel("Megan")
    far.type("channel join chat", "south")
    return far


def chat(page, line, **more):
    messages = page.request("Page.Ask", {"desk": "chat", "line": line, **more})
    answers = [data for name, data in messages if name == "Page.Answer"]
    assert all(one["desk"] == "chat" for one in answers)
    return [block for one in answers for block in one["blocks"]]


def words(blocks):
    return " ".join(block.get("text", "") for block in blocks)


def test_a_line_that_may_be_private_or_for_other_ears_is_heard_by_nobody(game, cy, ada, far):
    cy.type("alias m mail Megan")
    cy.session.account.permissions.add("Admin")
    ada.read()
    for line in (
        *("Chat later", "newbie here", "ooc brb", "gossip is fun", "announce it", "ban Megan"),
        *("tell me about it", "tel Megan hush", "tlel Megan hush", "whisper Megan hush", "m hush"),
        *("r hush", "w Megan hush"),
        *("crew hush", "report Ada is rude", 'pasword old-horse "a new horse"', "connect Cy horse"),
    ):
        assert "nobody has heard" in words(chat(cy, line)).lower(), line
        assert ada.read() == far.read() == "", line


def test_each_button_of_the_question_does_what_it_says(cy, ada, far):
    say, send = chat(cy, "Chat later")[1]["controls"]
    chat(cy, say["command"], number=1)
    assert 'Cy says, "Chat later"' in ada.read() and far.read() == ""
    chat(cy, send["command"], number=2)
    assert "[chat] Cy: later" in far.read()


@pytest.mark.parametrize(
    "line", ["look out", "kick him", "well done Megan", "sword or staff", "i see"]
)
def test_plain_words_are_said_to_the_room(cy, ada, far, line):
    assert chat(cy, line) == []
    assert f'Cy says, "{line}"' in ada.read() and far.read() == ""


def test_a_private_command_is_done_and_answered_in_the_chat(game, cy, ada, far):
    ada.read()
    assert "password is changed" in words(chat(cy, f"password {PASSWORD} another-horse"))
    assert "Megan" in words(chat(cy, "mail Megan hush"))
    chat(cy, "tell Megan psst")
    assert 'Cy tells you, "psst"' in far.read() and "hush" in far.type("mail read")
    assert ada.read() == ""


def test_a_password_that_is_asked_for_in_the_chat_is_not_said(cy, ada):
    ada.read()
    chat(cy, "password")
    chat(cy, PASSWORD)
    while cy.session.is_hiding:
        chat(cy, "another-horse")
    assert "password is changed" in str(cy.messages) and ada.read() == ""


def test_a_refusal_and_whatever_else_a_line_brings_come_to_the_chat(game, cy):
    assert "no tell to answer" in words(chat(cy, "reply hello"))
    assert "Canal Street" in words(chat(cy, "/south"))
    game.admin("Ann", "mute Cy")
    assert "muted" in words(chat(cy, "hello"))


def test_no_alias_stands_for_a_command_that_takes_a_password(ada):
    assert "would show a password" in ada.says(f"alias x password {PASSWORD} $*")
    assert "no aliases" in ada.says("alias")
