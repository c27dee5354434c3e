"""What a line means that is typed in the play page's Chat tab, where words are said to the room.

A line that might be meant for other ears is never guessed at: its writer is asked.
"""

from typing import TYPE_CHECKING

from commands.account import login
from commands.account.reports import CmdBug, CmdReport
from commands.base import Command
from commands.crews import CmdCrew
from commands.social.channels import CmdMail, CmdReply
from commands.social.groups import CORRESPONDENCE
from commands.social.speech import SPEAKING, CmdTell
from commands.staff import owner
from commands.staff.sets import ADMIN
from game.text.controls import Button, Controls
from game.text.matching import fold, nearest
from game.text.views import Line, Tone, View
from world.characters.online import playing

if TYPE_CHECKING:
    from typeclasses.accounts import Account

# The reply target of such a line.
CHAT = "chat"
COMMAND, SPEECH = "/", "'"
# How other games begin private words, and our command for each.
HABITS = dict.fromkeys(("t", "tel", "msg", "pm", "dm", "w", "whisper"), "tell")
HABITS |= dict.fromkeys(("r", "re", "rep", "retell"), "reply")
# Of a slip of the finger to the word that was meant: a short word, and a long one.
LIKENESS, LONG_LIKENESS = 0.75, 0.8

NOT_SAID = Line(
    f"That may have a password in it, so nobody has heard it. To say it aloud, put {SPEECH} in "
    "front. `password` changes yours.",
    Tone.REFUSAL,
)


def _names(*commands: type[Command]) -> set[str]:
    return {name.removeprefix("@") for one in commands for name in (one.key, *one.aliases)}


_TELLS, _CREW = _names(CmdTell), _names(CmdCrew)
# Taken for a command, each reaches the room at most.
_SAFE = _names(*SPEAKING, CmdReply, CmdMail, login.CmdPassword) - _TELLS
_TAKE_PASSWORDS = {*_names(login.CmdConnect, login.CmdCreate), "pass", "pw", "pwd"}
_DOUBTFUL = _names(*CORRESPONDENCE, CmdTell, CmdCrew, CmdReport, CmdBug, login.CmdQuit)
_STAFF = _names(*ADMIN, owner.CmdPy, owner.CmdReload, owner.CmdShutdown)


def meant(writer: "Account", line: str) -> str | View:
    """Return the command to run for a line of chat, or else a view that asks what was meant."""
    if line.startswith(COMMAND):
        return line.removeprefix(COMMAND).strip()
    first, second, third, *more = [*fold(line).split(), "", "", ""]
    if first in writer.preferences.aliases:
        return _question(line, line)
    if not line or line[0] in _SAFE or first in _SAFE or (first in _CREW and second == "say"):
        return line
    if _is_like_password(first) or (first in _TAKE_PASSWORDS and third and not any(more)):
        return [NOT_SAID]
    is_to_someone = any(fold(one.key) == second for one in playing())
    if first in _TELLS and is_to_someone:
        return line
    if first in HABITS:
        return _question(line, f"{HABITS[first]} {line.partition(' ')[2]}")
    if first in _DOUBTFUL or (first in _STAFF and writer.administers):
        return _question(line, line)
    if is_to_someone and (slips := nearest(first, (CmdTell.key, CmdMail.key), likeness=LIKENESS)):
        return _question(line, f"{slips[0]} {line.partition(' ')[2]}")
    return f"say {line}"


def _is_like_password(word: str) -> bool:
    return bool(nearest(word, [login.CmdPassword.key], likeness=LONG_LIKENESS))


def _question(line: str, command: str) -> View:
    word = command.split()[0].lower()
    text = (
        f"Nobody has heard that yet, as it may be speech or the command `{word}`. Choose, or put "
        f"{SPEECH} in front of speech and {COMMAND} in front of a command."
    )
    ways = [
        Button("Say it to the room", f"{SPEECH}{line}"),
        Button(f"Send it as {COMMAND}{word}", f"{COMMAND}{command}"),
    ]
    return [Line(text, Tone.REFUSAL), Controls(ways)]
