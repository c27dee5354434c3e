"""Accounts, and the making of a character."""

import pytest
from evennia.accounts.models import AccountDB
from evennia.server.models import ServerConfig
from twisted.internet.defer import Deferred

from tests.support.harness import PASSWORD


@pytest.fixture
def slow_hashes(monkeypatch):
    """Call the result to let every hash that is waiting finish."""
    waiting = []

    def later(function, *args):
        waiting.append(Deferred().addCallback(lambda _: function(*args)))
        return waiting[-1]

    def finish():
        while waiting:
            waiting.pop().callback(None)

    monkeypatch.setattr("world.accounts.passwords.deferToThread", later)
    return finish


def test_create_logs_in_and_never_repeats_the_password(game):
    reply = game.connect().type(f"create ada {PASSWORD}")
    assert "Welcome, Ada." in reply and "quickstart <number>" in reply
    assert PASSWORD not in reply


@pytest.mark.parametrize(
    "line", ["conect ada {}", "create ada", "create ada {} {}", "connect {0} x y"]
)
def test_no_refusal_repeats_the_password(game, line):
    reply = game.connect().type(line.format(PASSWORD, PASSWORD))
    assert "`" in reply and PASSWORD not in reply


def test_a_password_in_quotes_may_have_spaces(game):
    game.connect().type('create ada "two words here"')
    assert "Welcome" in game.connect().type('connect ADA "two words here"')


@pytest.mark.parametrize("password", ["short", "password", "1234598765"])
def test_a_weak_password_is_refused(game, password):
    assert "Begin again, with another" in game.connect().says(f"create ada {password}")
    assert not AccountDB.objects.filter(username="Ada").exists()


@pytest.mark.parametrize("name", ["a", "x" * 25, "|rRed", "{x}", "2pac", "Аda", "a--b", '"a b"'])  # noqa: RUF001
def test_a_name_must_be_one_plain_word(game, name):
    assert "A name is one word" in game.connect().type(f"create {name} {PASSWORD}")


@pytest.mark.parametrize("name", ["thug", "Sensei", "north", "me", "off-hand"])
def test_a_name_may_not_mean_something_else(game, name):
    assert "already means something" in game.connect().type(f"create {name} {PASSWORD}")


def test_accounts_and_characters_share_one_stock_of_names(game):
    player = game.connect()
    player.type(f"create ada {PASSWORD}")
    assert "is taken" in player.type("quickstart 1 OWNER")
    player.type("quickstart 1 Viper")
    assert player.angel.key == "Viper"
    for name in ("viper", "ADA"):
        assert "is taken" in game.connect().type(f"create {name} {PASSWORD}")


def test_a_bare_number_chooses_an_angel_whose_name_then_logs_in(game):
    game.connect().type(f"create ada {PASSWORD}", "3 Viper", "quit")
    assert "Welcome back, Viper" in game.log_in("viper").read()


def test_of_two_who_ask_for_one_name_at_once_only_one_gets_it(game, slow_hashes):
    players = game.connect(), game.connect()
    for player in players:
        player.send(f"create ada {PASSWORD}")
    slow_hashes()
    assert ["is taken" in player.read() for player in players] == [False, True]


def test_lines_typed_during_a_login_wait_for_it(game, slow_hashes):
    player = game.connect()
    for line in (f"create ada {PASSWORD}", "quickstart 2", "south"):
        player.send(line)
    assert player.read() == ""
    slow_hashes()
    assert player.angel.location.key == "Canal Street"


def test_too_many_waiting_lines_are_refused_at_once(game, slow_hashes):
    player = game.connect()
    for line in [f"create ada {PASSWORD}"] + ["look"] * 51:
        player.send(line)
    assert player.read() == "There are 50 lines waiting already, so that one was ignored."
    slow_hashes()


def test_someone_who_hangs_up_during_a_login_is_not_logged_in(game, ada, slow_hashes):
    game.log_in("Ada").drop()
    slow_hashes()
    assert "The Dojo" in ada.type("look")


def test_a_second_login_takes_over_from_the_first(game, ada):
    again = game.log_in("Ada")
    assert "The Dojo" in again.read()
    assert again.type("who").count("Ada") == 1


def test_wrong_passwords_shut_out_only_that_account_from_that_address(game, ada, bob):
    guesser = game.connect()
    for _ in range(5):
        assert "not the password" in guesser.type("connect ada wrong-guess")
    assert "too many wrong passwords" in guesser.type(f"connect ada {PASSWORD}")
    assert "Welcome back" in guesser.type(f"connect bob {PASSWORD}")
    assert "Welcome back" in game.connect("192.0.2.2").type(f"connect ada {PASSWORD}")


def test_guesses_made_all_at_once_are_still_counted(game, ada, slow_hashes):
    guessers = [game.connect() for _ in range(6)]
    for guesser in guessers:
        guesser.send("connect ada wrong-guess")
    assert "too many wrong passwords" in guessers[-1].read()
    slow_hashes()


@pytest.fixture
def checked(monkeypatch):
    """The passwords that have been checked, in order. Each is taken for wrong."""
    checked = []
    monkeypatch.setattr(
        "world.accounts.passwords.hashers.check_password", lambda one, _: checked.append(one)
    )
    return checked


def test_one_addresss_guesses_hold_up_another_by_two_at_most(game, ada, bob, slow_hashes, checked):
    for name in ["ada", "bob"] * 4:
        game.connect().send(f"connect {name} guess")
    game.connect("192.0.2.2").send("connect ada mine")
    slow_hashes()
    assert checked.index("mine") == 2


def test_a_first_try_goes_before_a_neighbours_further_guesses(game, ada, bob, slow_hashes, checked):
    for _ in range(5):
        game.connect().send("connect ada guess")
    game.connect().send("connect bob mine")
    slow_hashes()
    assert checked.index("mine") == 1


def test_no_guess_is_checked_for_someone_who_has_hung_up(game, ada, slow_hashes, checked):
    players = [game.connect() for _ in range(4)]
    for number, player in enumerate(players):
        player.send(f"connect ada guess{number}")
    for player in players[1:3]:
        player.drop()
    slow_hashes()
    assert checked == ["guess0", "guess3"]


def test_a_class_can_sign_up_from_one_address_but_a_flood_cannot(game):
    replies = [game.connect().type(f"create pupil{n} {PASSWORD}") for n in range(61)]
    assert all("Welcome" in reply for reply in replies[:60])
    assert "Too many accounts" in replies[60]


def test_registration_can_be_closed(game, settings):
    settings.NEW_ACCOUNT_REGISTRATION_ENABLED = False
    assert "not taking new players" in game.connect().type(f"create ada {PASSWORD}")


def test_a_ban_is_honoured(game, ada):
    ServerConfig.objects.conf("server_bans", [("ada", "", None, "", "")])
    assert "You are banned" in game.log_in("Ada").read()


@pytest.mark.parametrize("banned", ["ada", "viper"])
@pytest.mark.parametrize("typed", ["Ada", "Viper"])
def test_a_ban_on_either_of_a_players_names_holds_for_both(game, banned, typed):
    game.connect().type(f"create ada {PASSWORD}", "quickstart 1 Viper", "quit")
    ServerConfig.objects.conf("server_bans", [(banned, "", None, "", "")])
    assert "You are banned" in game.log_in(typed).read()


def test_quickstart_offers_every_style(game):
    player = game.connect()
    offer = player.type(f"create ada {PASSWORD}", "quickstart")
    assert all(f" {style} " in offer for style in ("hard", "soft", "grappling"))


def test_quickstart_ends_in_the_dojo_with_what_to_type_next(game):
    reply = game.connect().type(f"create ada {PASSWORD}", "quickstart 3")
    assert "You are Ada" in reply and "The Dojo" in reply
    assert reply.splitlines()[-1].startswith("Type `spar`")


@pytest.mark.parametrize("choice", ["0", "10", "-1", "one", "²"])
def test_quickstart_needs_a_number_from_the_list(game, choice):
    reply = game.connect().type(f"create ada {PASSWORD}", f"quickstart {choice}")
    assert "from 1 to 9" in reply


def test_quickstart_never_replaces_a_character(ada):
    assert "You already have an Angel" in ada.type("quickstart 2")
    assert ada.angel.body.sheet.style == "hard"
