"""Shared commands lean on Evennia's running a copy, and on its keying merges by `fingerprint`."""

from unittest.mock import patch

from evennia.commands.cmdset import CmdSet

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


def test_sets_that_were_merged_for_one_player_are_not_merged_again_for_another(game, ada, bob):
    ada.type("who")
    cy = game.angel("Cy")
    with patch.object(CmdSet, "__add__", autospec=True, side_effect=CmdSet.__add__) as add:
        assert "Cy" in cy.type("who")
    assert not [call for call in add.mock_calls if all(one and one.commands for one in call.args)]
