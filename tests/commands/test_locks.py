"""The short cuts in checking a command's lock give the verdict that Evennia would."""

import pytest
from evennia.commands.command import Command

from commands.building.base import BuilderCommand
from commands.staff.base import AdminCommand


@pytest.mark.parametrize("permission", ["Player", "Helper", "Builder", "Builders", "Admin"])
def test_a_staff_lock_is_judged_as_evennia_judges_it(game, permission):
    ann = game.angel("Ann")
    ann.session.account.permissions.add(permission)
    for player in (ann, game.owner()):
        for caller in filter(None, (player.angel, player.session.account, player.session)):
            for command in (BuilderCommand(), AdminCommand()):
                assert command.access(caller) == Command.access(command, caller, "cmd")


def test_a_player_is_refused_without_the_lock_being_read(game, monkeypatch):
    ann = game.angel("Ann")
    monkeypatch.delattr(Command, "access")
    assert not BuilderCommand().access(ann.angel) and not AdminCommand().access(ann.angel)
