"""What players type stays text, and nobody below a Developer can run code."""

import pytest
from evennia.accounts.models import AccountDB

from commands.base import FAULT

MARKUP = [
    "100% $5 a|b",
    "|rred|n ||r |/ |_ |[500",
    "|lc|lclook|ltx|le|lequit|lthere|le",
    "|luhttp://example.com|lthere|le",
    ":-{ {you} {0} {a} {t:his}",
    "$You() $conj(wave) $eval(1+1)",
    "<b>&amp;</b> `quit`",
]


@pytest.mark.parametrize("text", MARKUP)
@pytest.mark.parametrize("command", ["say", "emote", "pose", "tell bob"])
def test_markup_reaches_others_as_it_was_typed(game, ada, command, text):
    bob = game.angel("Bob", MXP=True)
    ada.type(f"{command} {text}")
    assert text in bob.read()


@pytest.mark.parametrize(
    "control", ["\x1b[2J", "\r\n", "\n", "\x07", "\x9b", "\x00", "\u2028", "\u202e", "\ud800"]
)
def test_control_characters_reach_nobody(ada, bob, control):
    ada.type(f"say one{control}two")
    heard = bob.read()
    assert heard.startswith('Ada says, "one') and heard.endswith('two"') and heard.isprintable()


def test_padding_cannot_pass_speech_off_as_a_line_of_the_games(ada, bob):
    ada.type(f"say {'x' * 60}{' ' * 20}Exits: north")
    assert not any(line.startswith("Exits") for line in bob.read().splitlines())


@pytest.mark.parametrize("rank", ["Builder", "Admin"])
@pytest.mark.parametrize(
    "word",
    ["spawn", "@force", "cpattr", "mvattr", "tag", "py", "@py", "!", "perm", "@set", "batchcode"],
)
def test_staff_have_none_of_the_stock_building_commands(ada, rank, word):
    ada.session.account.permissions.add(rank)
    ada.angel.permissions.add(rank)
    assert "is not a command" in ada.type(f"{word} 1+1")


def test_the_owner_can_run_python(game):
    owner = AccountDB.objects.get(id=1)
    owner.set_password("a test password")
    owner.save()
    assert "42" in game.connect().type('connect owner "a test password"', "py 6*7")


def test_a_client_can_ask_for_nothing_but_text(game, ada):
    ada.session.data_in(monitor=[[], {"name": "location"}], login=[[], {"name": "owner"}])
    ada.session.data_in(text=[["look"], {"cmdobj": "py", "caller": None}])
    assert ada.read().startswith("The Dojo")


def test_an_empty_line_gets_only_the_prompt(game, ada):
    visitor = game.connect()
    ada.prompt = ""
    assert visitor.type("") == ada.type("  ") == ""
    assert (visitor.prompt, ada.prompt) == ("", "HP 25/25, Luck 15")


def test_a_fault_shows_no_traceback(ada, monkeypatch):
    monkeypatch.setattr("typeclasses.rooms.Room.appearance", lambda *args: {}["a secret"])
    assert ada.says("look") == FAULT
