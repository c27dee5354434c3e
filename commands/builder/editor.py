"""A line editor for descriptions. What is in it is stored, so it outlasts a lost connection."""

import re
from typing import Any

from evennia.commands.cmdhandler import CMD_NOMATCH
from evennia.commands.cmdset import CmdSet
from evennia.utils.dbserialize import deserialize

from commands.builder.base import EditCommand
from game.names import match_names
from game.refusal import Refusal
from game.views import Line, Table, Tone, View
from typeclasses.building import drafts
from world.areas.text import LONGEST_TEXT
from world.building import subjects, values
from world.building.bench import Bench, Done
from world.building.subjects import Subject

HELP = Line(
    "Each line that you type is added. `.` saves, and `/abort` does not. `/list` numbers the "
    "lines, `/edit <number> <text>` replaces one, `/delete <number>` removes one and `/clear` all.",
    Tone.HINT,
)
ORDERS = ("save", "abort", "list", "edit", "delete", "clear")

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def begin(figure: Any, bench: Bench, subject: Subject) -> View:
    """It opens on the text that there is, a sentence to a line."""
    figure.check_free()
    text = values.text_of(bench, subject)
    lines = list(filter(None, _SENTENCE_END.split(text)))
    figure.db.editor = {"room": bench.here, "subject": subject.name, "was": text, "lines": lines}
    return [Line(f"Describing {subject.title}", Tone.TITLE), *_numbered(lines), HELP]


class CmdLine(EditCommand):
    key = CMD_NOMATCH

    async def run(self) -> View:
        self.state = deserialize(self.caller.db.editor)
        typed, lines = self.raw_string.strip(), self.state["lines"]
        if not (typed == "." or typed.startswith("/")):
            return self._keep([*lines, typed], listing=False)
        word, _, rest = typed.replace(".", "/save", typed == ".")[1:].partition(" ")
        match match_names(word, ORDERS) if word else []:
            case ["save"]:
                return await self._save()
            case ["abort"]:
                self.caller.db.editor = None
                return [Line("It stays as it was.")]
            case ["list"]:
                return _numbered(lines)
            case ["clear"]:
                return self._keep([])
            case ["edit" | "delete" as order]:
                number, _, text = rest.strip().partition(" ")
                if number not in map(str, range(1, len(lines) + 1)):
                    raise Refusal("That takes the number of a line. `/list` shows them.")
                if order == "edit" and not text:
                    raise Refusal(f"The new text goes after it, as in `/edit {number} It is dark.`")
                lines[int(number) - 1 : int(number)] = [text] * (order == "edit")
                return self._keep(lines)
        return [HELP]

    def _keep(self, lines: list[str], listing: bool = True) -> View:
        if len(" ".join(lines)) > LONGEST_TEXT:
            raise Refusal(
                f"That would pass the limit of {LONGEST_TEXT:,} characters. Cut some first."
            )
        self.caller.db.editor = self.state | {"lines": lines}
        return _numbered(lines) if listing else []

    async def _save(self) -> View:
        view = await drafts.edit(self.caller, self._describe)
        self.caller.db.editor = None
        return view

    def _describe(self, bench: Bench) -> Done:
        try:
            if bench.here != self.state["room"]:
                raise Refusal
            subject = subjects.named(bench, self.state["subject"])
        except Refusal as error:
            raise Refusal(
                "What you were describing is gone. `/list` shows your text, and `/abort` leaves."
            ) from error
        if (now := values.text_of(bench, subject)) != self.state["was"]:
            self.caller.db.editor = self.state | {"was": now}
            raise Refusal(
                f'Someone has changed it meanwhile, to: "{now}" Your text is still here. `.` again '
                "replaces theirs, and `/abort` leaves it."
            )
        return values.describe(bench, subject, " ".join(self.state["lines"]))


def _numbered(lines: list[str]) -> View:
    rows = [(str(number), line) for number, line in enumerate(lines, 1)]
    return [Table((), rows)] if rows else [Line("There is no text yet.", Tone.QUIET)]


class EditorCmdSet(CmdSet):
    key = "Editor"
    priority = 200
    mergetype = "Replace"

    def at_cmdset_creation(self) -> None:
        self.add(CmdLine)
