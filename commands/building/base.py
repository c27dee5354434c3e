"""What the building commands share."""

from __future__ import annotations

import re
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING

from commands.base import Command
from game.text.views import View
from world.building import drafts
from world.building.edits.workspace import EditResult, Workspace

if TYPE_CHECKING:
    from typeclasses.builders import BuilderAvatar

_NAMING = re.compile(r"\s*=\s*|\s+called\s+", re.IGNORECASE)

type Editing = Coroutine[object, object, View]


class BuilderCommand(Command):
    """The base of the commands that only builders have."""

    help_category = "Building"
    locks = "cmd:pperm(Builder)"
    short_forms = False


class EditCommand(BuilderCommand):
    """A command that works on the draft that its caller stands in."""

    caller: BuilderAvatar

    @property
    def workspace(self) -> Workspace:
        return drafts.workspace_of(self.caller)

    def edit(self, change: Callable[[Workspace], EditResult]) -> Editing:
        return drafts.edit(self.caller, change)

    def words(self, problem: str) -> str:
        if not self.args:
            raise self.usage(problem)
        return self.args


def with_name(typed: str) -> tuple[str, str]:
    """Split `club = crowbar` or `club called crowbar` into its two parts."""
    what, *name = _NAMING.split(typed, maxsplit=1)
    return what, "".join(name)
