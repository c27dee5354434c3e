"""Roles, sanctions, reports, passwords, registration and the audit log."""

import re

import pytest

from commands.staff.sets import ADMIN
from tests.support.harness import HARMLESS, PASSWORD
from world.accounts import resume_tokens
from world.records.models import AuditEntry

AGAINST = ("role {} player", "mute {}", "boot {}", "ban {}", "password reset {}")


def is_on(player):
    return player.sessid in player.game.sessions


@pytest.mark.parametrize("word", [one.key for one in ADMIN])
def test_an_admins_command_is_not_for_a_builder(game, word):
    """To anyone else, `ban` is short for `bandage`."""
    said = game.builder("Bea").says(f"{word} Bea admin")
    assert ("`aid me`" if word == "ban" else "That is for admins") in said


def test_the_owner_makes_admins_and_admins_make_builders(game, ada, bob):
    owner = game.owner()
    assert "Ada is now an admin" in owner.says("role ada admin")
    assert "Only the game's owner" in ada.says("role Bob admin")
    ada.type("role Bob builder")
    assert "You are now a builder" in bob.reads() and bob.session.account.builds
    owner.type("role Ada player")
    assert "That is for admins" in ada.says("rules") and not ada.session.account.builds


@pytest.mark.parametrize("line", AGAINST)
def test_an_admin_cannot_act_against_the_owner_another_admin_or_themself(ann, max_, line):
    assert "owns the game" in ann.says(line.format("owner"))
    assert "only the game's owner" in ann.says(line.format("Max"))
    assert "your own account" in ann.says(line.format("Ann"))
    assert not AuditEntry.objects.exists()


@pytest.mark.parametrize("line", ["py 6*7", "@py 6*7", "! 6*7", "reload", "shutdown"])
def test_no_permission_but_owning_the_game_runs_python(ann, line):
    for one in (ann.session.account, ann.angel):
        one.permissions.add("Developer")
    assert re.search("not a command|the word is `load`", ann.says(line))


def test_the_muted_can_play_and_report_but_not_be_heard_until_it_runs_out(game, ann, ada, bob):
    ann.type("mute Ada 30m Shouting")
    assert "muted, for 30 minutes. The reason given: Shouting" in ada.reads()
    game.reload()
    bob.read()
    for line in ("say hi", "emote waves", "tell bob hi", "write hi", "description Rude words."):
        assert "You are muted" in ada.says(line)
    assert bob.read() == "" and "Thank you" in ada.says("report That was unfair")
    game.clock.advance(30 * 60)
    assert "You say" in ada.says("say hi")
    ann.type("mute Ada", "unmute Ada")
    assert "You say" in ada.says("say hi")


def test_kick_disconnects_a_player_but_is_still_a_blow_at_a_foe(game, ann, ada, bob):
    game.dice(HARMLESS)
    assert "There is no account" in ann.says("kick nobody") and "Whom?" in ann.says("kick")
    assert "Ada is disconnected" in ann.says("kick ada Cool off") and not is_on(ada)
    assert "Welcome back" in game.log_in("Ada").reads()
    ann.type("spar bob")
    bob.type("accept")
    assert "Your order is `simple kick Bob`" in ann.says("kick bob") and is_on(bob)
    ann.type("gm end")
    ann.go("underpass")
    assert "Round 1" in ann.says("kick mugger")


def test_a_ban_throws_out_keeps_out_by_any_name_and_takes_nothing(game, ann):
    ada = game.connect()
    ada.type(f"create ada {PASSWORD}", "quickstart 1 Viper")
    ann.type("ban viper 2d Cheating")
    assert not is_on(ada) and "Ada Ann for 2 days Cheating" in ann.says("ban")
    for name in ("Ada", "Viper"):
        assert (
            "banned from this game, for 2 days. The reason given: Cheating"
            in game.log_in(name).reads()
        )
    assert "Cheating" not in game.connect().says("connect Ada wrong-password")
    ann.type("unban Ada")
    assert "Welcome back, Viper" in game.log_in("Ada").reads()


def test_a_ban_on_a_range_keeps_out_old_and_new_accounts_but_no_admin(game, ann, ada):
    assert "Connected from 192.0.2.1" in ann.says("whois Ada")
    assert "too wide" in ann.says("ban 192.0.0.0/8") and "not an address" in ann.says("ban 1.2.3")
    ann.type("ban 192.0.2.9/24")
    assert is_on(ann) and not is_on(ada)
    assert "banned" in game.log_in("Ada").reads()
    assert "banned" in game.connect().says(f"create Cy {PASSWORD}")
    assert "Welcome" in game.connect("198.51.100.1").says(f"create Cy {PASSWORD}")
    assert "Welcome" in game.connect("2001:db8::1").says(f"create Di {PASSWORD}")
    assert "Welcome back" in game.log_in("Ann").reads()


def test_a_report_waits_in_the_queue_and_its_answer_waits_for_its_sender(game, ann, ada, bob):
    ada.type("spar", "yield")
    number = re.search(r"number (\d+)", ada.says("report Bob keeps |rfollowing|n me"))[1]
    assert f"Ada has sent a report. `reports {number}`" in ann.reads()
    bob.type("bug The map is upside down")
    ada.drop()
    ann.drop()
    ann = game.log_in("Ann")
    assert "2 reports waiting" in ann.reads()
    shown = ann.says(f"reports {number}")
    assert "Bob keeps |rfollowing|n me" in shown and f"`replay {game.fight.pk}`" in shown
    assert "Round 1" in ann.says(f"replay {game.fight.pk}")
    ann.type(f"reports close {number} I have had a word.")
    assert "following" not in (queue := ann.says("reports")) and "upside down" in queue
    ada = game.log_in("Ada")
    assert "I have had a word." in ada.reads()
    ada.drop()
    assert "a word" not in game.log_in("Ada").reads()


def test_one_player_cannot_flood_the_queue(ada):
    assert "Thank you" in ada.says(*["bug It broke"] * 10)
    assert "which is the limit" in ada.says("bug It broke")


def test_a_player_changes_their_password(game, ada):
    assert "not the password" in ada.says("password wrong-one battery-staple")
    assert "too short" in ada.says(f"password {PASSWORD} abc")
    assert "not the password" in ada.says("password reset battery-staple")
    ada.type(f'password {PASSWORD} "battery staple"')
    assert "not the password" in game.log_in("Ada").reads()
    assert "Welcome back" in game.connect().says('connect Ada "battery staple"')


def test_a_reset_throws_out_whoever_is_on_and_is_logged_without_the_password(game, ann, ada):
    password = ann.says("password reset Ada").split()[-1]
    assert not is_on(ada) and "not the password" in game.log_in("Ada").reads()
    assert "Welcome back" in game.connect().says(f"connect Ada {password}")
    assert "Reset the password of Ada" in (log := ann.says("audit")) and password not in log


def test_closed_registration_lasts_and_lets_in_only_those_who_are_given_an_account(game, ann):
    ann.type("registration closed")
    game.reload()
    assert "not taking new players" in game.connect().says(f"create Cy {PASSWORD}")
    password = ann.says("registration add Cy").split()[-1]
    assert "Welcome, Cy" in game.connect().says(f"connect Cy {password}")
    ann.type("registration open")
    assert "Welcome, Di" in game.connect().says(f"create Di {PASSWORD}")


def test_an_announcement_reaches_those_who_are_on_and_waits_for_the_rest(game, ann, ada, bob):
    bob.drop()
    game.wait(1)
    ann.type("announce Tournament at `eight`.")
    assert "Ann: Tournament at `eight`." in ada.reads()
    bob = game.log_in("Bob")
    assert "`news`" in bob.reads() and "Tournament" in bob.says("news")
    assert "news" not in game.connect().says(f"create Cy {PASSWORD}")


def test_every_staff_action_is_logged(game, ann, ada, bob, folder):
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("attack")
    ticket = re.search(r"number (\d+)", bob.says("bug It broke"))[1]
    deeds = (
        *("gm watch Ada", "gm pause", "gm step", "gm resume", "gm add thug", "gm remove thug 2"),
        *("gm as thug 1 say Hi", "gm as thug 1 wait", "gm heal Ada", "gm award Ada 1 xp", "gm end"),
        *("gm goto Ada", "gm summon Bob", "role Bob builder", "mute Bob", "unmute Bob", "kick Bob"),
        *("ban Bob", "unban Bob", "password reset Bob", f"reports close {ticket}", "announce Hi"),
        *("registration closed", "registration add Cy", "rules apply More.", "rules export"),
        "rules revert 1",
    )
    ann.type("rules set luck.cap 40")
    for count, line in enumerate(deeds, 1):
        said = ann.says(line)
        assert AuditEntry.objects.filter(by="Ann").count() == count, (line, said)
    game.owner().type("py 6*7")
    assert "owner py py 6*7" in ann.says("audit")
    assert "Ann ban Bob" in (found := ann.says("audit bob")) and "luck" not in found
    assert "Watched fight" in ann.says("audit page 2")


def test_a_kick_logs_out_a_page_that_is_away_for_a_moment(ann, ada):
    account = ada.session.account
    token = resume_tokens.issue(account)
    ada.drop()
    assert resume_tokens.account_for(token) == account
    assert "any page of theirs is logged out" in ann.says("kick ada")
    assert resume_tokens.account_for(token) is None
