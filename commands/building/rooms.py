"""Digging rooms, and finding the way round a draft."""

import re

from commands.building.base import EditCommand, Editing
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone, View
from world.areas import maps
from world.building import case_playtest, drafts
from world.building.edits import rooms
from world.building.edits.workspace import direction_of
from world.characters.pregens import ready_made, seasoned
from world.exploration import on_enter
from world.records.rulebooks import live_rules

_ONE_WAY = re.compile(r"\s+one[- ]?way$", re.IGNORECASE)
_PLAYTEST = re.compile(r"(?:as )?(?:a )?(new|seasoned)? ?(?:angel)? ?([0-9]{0,3})")


class CmdDig(EditCommand):
    """Make a room, with an exit each way, and go into it.

    Usage:
      dig <direction> [<name>]

    With no name, digging where the map already has a room breaks through to that one.
    """

    key = "dig"

    def run(self) -> Editing:
        way, _, name = self.words("Which way?").partition(" ")
        name = name.strip().removeprefix("=").strip()
        return self.edit(lambda workspace: rooms.dig(workspace, direction_of(way), name))


class CmdBuildwalk(EditCommand):
    """Dig by walking: any direction that has no exit gets one.

    Usage:
      buildwalk [on|off]

    The prompt says Digging while it is on.
    """

    key = "buildwalk"

    def run(self) -> View:
        if fold(self.args) not in ("", "on", "off"):
            raise self.usage("It is on, or off.")
        self.caller.db.digs = on = fold(self.args) == "on" if self.args else not self.caller.db.digs
        if on:
            return [Line("Walk where there is no exit, and you will dig. `buildwalk off` stops.")]
        return [Line("Walking no longer digs.")]


class CmdLink(EditCommand):
    """Make an exit to a room that there already is.

    Usage:
      link <direction> <room> [one way]

    A room goes by its key or its name: `area rooms` lists them. It gets an exit back, unless you
    say `one way`.
    """

    key = "link"

    def run(self) -> Editing:
        typed = _ONE_WAY.sub("", self.args)
        way, _, room = typed.partition(" ")
        if not (room := room.strip().removeprefix("to ").removeprefix("=").strip()):
            raise self.usage("Which way, and to where?")
        both = typed == self.args
        return self.edit(lambda at: rooms.link(at, direction_of(way), at.find_room(room), both))


class CmdUnlink(EditCommand):
    """Remove an exit, with any door or obstacle on it. The room beyond stays.

    Usage:
      unlink <direction> [one way]

    The exit back goes too, unless you say `one way`.
    """

    key = "unlink"

    def run(self) -> Editing:
        way = _ONE_WAY.sub("", self.words("Which way?"))
        return self.edit(
            lambda workspace: rooms.unlink(workspace, direction_of(way), way == self.args)
        )


class CmdGoto(EditCommand):
    """Go straight to any room of this draft.

    Usage:
      goto <room>

    A room goes by its key, its name or its number: `map` and `area rooms` list them.
    """

    key = "goto"

    def run(self) -> View:
        self.caller.check_free()
        view: View = self.caller.go(self.workspace.find_room(self.words("Where to?")))
        return view


class CmdMap(EditCommand):
    """Draw the draft around you, a level at a time."""

    key = "map"

    def run(self) -> View:
        workspace = self.workspace
        return maps.drawn(workspace.area, workspace.here)


class CmdUndo(EditCommand):
    """Take back your last edit to this area.

    You can go on back to the first, even after a restart. Other builders' edits are left alone,
    so it is refused if one of theirs depends on yours. See also `redo` and `area history`.
    """

    key = "undo"
    instead = "It does one edit each time."

    def run(self) -> Editing:
        return drafts.undo(self.caller)


class CmdRedo(EditCommand):
    """Put back the edit that you last undid. Any new edit of yours ends the chance."""

    key = "redo"
    instead = CmdUndo.instead

    def run(self) -> Editing:
        return drafts.redo(self.caller)


class CmdPlaytest(EditCommand):
    """Walk the draft as an Angel would, with nothing gained and nothing lost.

    Usage:
      playtest [new|seasoned] [<number>] [here]
      playtest stop

    The number is one of the `quickstart` Angels. You begin at the entrance, or `here`. Doors,
    guards and triggers now work on you, and you can still edit. Other builders who playtest can
    `join` your fights. Stopping puts everyone and everything back.
    """

    key = "playtest"

    def run(self) -> View:
        avatar, typed, book = self.caller, fold(self.args), live_rules().book
        if typed in ("stop", "off", "end"):
            if avatar.ghost:
                raise Refusal("You are not playtesting. `playtest` begins.")
            avatar.stop_testing()
            return [Line("You are building again."), BLANK, *avatar.location.appearance(avatar)]
        found = _PLAYTEST.fullmatch(typed.removesuffix("here").strip())
        if not (found and 0 < (number := int(found[2] or 1)) <= len(ready_made())):
            raise self.usage(f"The Angels are numbered from 1 to {len(ready_made())}.")
        angel, old_hand = ready_made()[number - 1], found[1] == "seasoned"
        sheet = seasoned(book, angel.sheet(book)) if old_hand else angel.sheet(book)
        avatar.start_testing(sheet, angel.gear(book))
        elsewhere = ""
        if not typed.endswith("here") and avatar.location != avatar.entrance:
            elsewhere = " `playtest here` would have begun where you stood."
            avatar.step_to(avatar.entrance, "{a} arrives.")
        text = f"You are {angel.title}, {'seasoned' if old_hand else 'new to the streets'}."
        avatar.show([Line(f"{text} `playtest stop` ends it.{elsewhere}", Tone.HINT), BLANK])
        avatar.show(avatar.location.appearance(avatar, arriving=True))
        case_playtest.begin(avatar)
        on_enter.arrive(avatar, avatar.location)
        return []


ROOMS = (CmdDig, CmdBuildwalk, CmdLink, CmdUnlink, CmdGoto, CmdMap, CmdUndo, CmdRedo, CmdPlaytest)
