"""Shared commands lean on Evennia's running a copy, and on its keying merges by `fingerprint`."""

from unittest.mock import patch

from evennia.commands.cmdsethandler import CmdSetHandler

from commands.account.login import CmdWho


def who_of(player):
    return player.session.account.cmdset.current.get("who")


def test_players_share_a_command_and_evennia_runs_a_copy_of_it(ada, bob):
    shared = who_of(ada)
    assert shared is who_of(bob)
    before = dict(vars(shared))
    with patch.object(CmdWho, "func", autospec=True) as func:
        ada.type("who")
    (ran,) = func.call_args.args
    assert ran is not shared and vars(shared) == before


def merged_for(player):
    merged = []
    with patch.object(CmdWho, "func", lambda command: merged.append(command.cmdset)):
        player.type("who")
    return merged[0]


def test_evennia_parses_with_one_merged_set_for_all_who_have_the_same_commands(ada, bob):
    assert merged_for(ada) is merged_for(bob)


def test_a_change_of_commands_makes_a_new_merged_set_and_leaves_the_old_alone(ada):
    before = merged_for(ada)
    commands = list(before)
    ada.type("spar")
    assert merged_for(ada) is not before and list(before) == commands


def test_a_stack_is_merged_when_it_is_read_and_as_evennia_would_merge_it(ada):
    handler = ada.angel.cmdset
    for line in ("spar", "yield"):
        ada.type(line)
        assert "current" not in vars(handler)
        lazily = str(handler), handler.mergetype_stack, handler.current.commands
        CmdSetHandler.update(handler)
        assert lazily == (str(handler), handler.mergetype_stack, handler.current.commands)
