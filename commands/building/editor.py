"""A line editor for descriptions. What is in it is stored, so it outlasts a lost connection."""

import re
from dataclasses import replace
from typing import Any

from evennia.commands.cmdhandler import CMD_NOMATCH
from evennia.commands.cmdset import CmdSet
from evennia.utils.dbserialize import deserialize

from commands.building.base import EditCommand
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.areas.text import LONGEST_TEXT
from world.building import drafts
from world.building.editor_state import HELP, numbered
from world.building.edits import set_value, targets
from world.building.edits.targets import Subject
from world.building.edits.workspace import EditResult, Workspace

ORDERS = ("save", "abort", "list", "edit", "delete", "clear")
# These lose text, so they answer only to their whole names.
DRASTIC = ("abort", "clear")

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def begin(avatar: Any, workspace: Workspace, subject: Subject) -> View:
    """Open the editor on a subject's present text, a sentence to a line."""
    avatar.check_free()
    text = set_value.text_of(workspace, subject)
    lines = list(filter(None, _SENTENCE_END.split(text)))
    avatar.db.editor = {
        "room": workspace.here,
        "subject": subject.name,
        "was": text,
        "lines": lines,
    }
    return [Line(f"Describing {subject.title}", Tone.TITLE), *numbered(lines), HELP]


class CmdLine(EditCommand):
    key = CMD_NOMATCH

    async def run(self) -> View:
        self.state = deserialize(self.caller.db.editor)
        typed, lines = self.raw_string.strip(), self.state["lines"]
        if typed == ".":
            return await self._save()
        if not typed.startswith("/") or typed.startswith("//"):
            return self._keep([*lines, typed.removeprefix("/")], listing=False)
        word, _, rest = typed[1:].partition(" ")
        match _orders(fold(word)):
            case ["save"] if not rest:
                return await self._save()
            case ["abort"] if not rest:
                self.caller.db.editor = None
                return [Line("It stays as it was.")]
            case ["list"] if not rest:
                return numbered(lines)
            case ["clear"] if not rest:
                return self._keep([])
            case ["edit" | "delete" as order]:
                number, _, text = rest.strip().partition(" ")
                if number not in map(str, range(1, len(lines) + 1)):
                    raise Refusal("That takes the number of a line. `/list` shows them.")
                if order == "edit" and not text:
                    raise Refusal(f"The new text goes after it, as in `/edit {number} It is dark.`")
                if order == "delete" and text:
                    raise Refusal(f"That takes one number, as in `/delete {number}`.")
                lines[int(number) - 1 : int(number)] = [text] * (order == "edit")
                return self._keep(lines)
        unknown = "That is no order, and has not been added. Begin with `//` to write a slash."
        return [Line(unknown, Tone.REFUSAL), HELP]

    def _keep(self, lines: list[str], listing: bool = True) -> View:
        if len(" ".join(lines)) > LONGEST_TEXT:
            raise Refusal(
                f"That would pass the limit of {LONGEST_TEXT:,} characters. Cut some first."
            )
        self.caller.db.editor = self.state | {"lines": lines}
        return numbered(lines) if listing else []

    async def _save(self) -> View:
        view = await drafts.edit(self.caller, self._describe)
        self.caller.db.editor = None
        return view

    def _describe(self, workspace: Workspace) -> EditResult:
        try:
            if self.state["room"] not in workspace.area.rooms:
                raise Refusal
            workspace = replace(workspace, here=self.state["room"])
            subject = targets.named(workspace, self.state["subject"])
        except Refusal as error:
            raise Refusal(
                "What you were describing is gone. `/list` shows your text, and `/abort` leaves."
            ) from error
        if (now := set_value.text_of(workspace, subject)) != self.state["was"]:
            self.caller.db.editor = self.state | {"was": now}
            raise Refusal(
                f'Someone has changed it meanwhile, to: "{now}" Your text is still here. `.` again '
                "replaces theirs, and `/abort` leaves it."
            )
        return set_value.describe(workspace, subject, " ".join(self.state["lines"]))


def _orders(word: str) -> list[str]:
    return [
        one for one in ORDERS if word and (one == word if one in DRASTIC else one.startswith(word))
    ]


class EditorCmdSet(CmdSet):
    """Replaces all other commands while the editor is open."""

    key = "Editor"
    priority = 200
    mergetype = "Replace"

    def at_cmdset_creation(self) -> None:
        self.add(CmdLine)
