"""What the building commands share."""

import re
from collections.abc import Callable, Coroutine
from typing import Any

from commands.base import Command
from game.text.views import View
from world.building import drafts
from world.building.edits.workspace import EditResult, Workspace

_NAMING = re.compile(r"\s*=\s*|\s+called\s+", re.IGNORECASE)

type Editing = Coroutine[Any, Any, View]


class BuilderCommand(Command):
    help_category = "Building"
    locks = "cmd:pperm(Builder)"
    short_forms = False


class EditCommand(BuilderCommand):
    """One that works on the draft that its caller stands in."""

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
    """`club = crowbar` and `club called crowbar`, in their two parts."""
    what, *name = _NAMING.split(typed, maxsplit=1)
    return what, "".join(name)
