"""Putting things into a room of a draft, and changing or removing whatever is there."""

import re
from contextlib import suppress

from commands.building import editor
from commands.building.base import EditCommand, Editing, with_name
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import View
from world.building import views as building_views
from world.building.edits import contents, set_value, targets
from world.building.edits.targets import Subject
from world.building.edits.workspace import Workspace, direction_of
from world.records.rulebooks import live_rules

_TO = re.compile(r"(?:^|\s+)to\s+", re.IGNORECASE)
# With more words than this before an `=`, it is part of the text.
LONGEST_SUBJECT = 6


class CmdShow(EditCommand):
    """Print something as it is written, with the commands that would change it.

    Usage:
      show [<what>]

    By itself it shows this room, and lists what is in it. Name an NPC, a thing, a door, an
    obstacle, a detail, a trigger or a habit; or `room <room>`, `incident <name>`, `case`,
    `step <number>` or `area`.
    """

    key = "show"

    def run(self) -> View:
        workspace = self.workspace
        return building_views.subject_page(workspace, targets.named(workspace, self.args))


class CmdSet(EditCommand):
    """Change a setting of this room, or of something in it.

    Usage:
      set [<what>] <setting> <value>

    As in `set dark yes`, `set cover partial`, `set height 20`, `set thug strength 7`, `set thug
    skills brawling = expert` or `set thug patrol dock, office`. Commas go between the items of a
    list, and ` / ` between those that are sentences.

    `show` lists the settings. With no value, `set` explains one, and lists its choices.
    """

    key = "set"

    def run(self) -> View | Editing:
        workspace = self.workspace
        subject, setting, value = set_value.parse_setting(workspace, self.words("Set what?"))
        if not value:
            return set_value.explain(workspace, subject, setting)
        return self.edit(lambda workspace: set_value.assign(workspace, subject, setting, value))


class CmdUnset(EditCommand):
    """Put a setting back to what it is when nobody has set it.

    Usage:
      unset [<what>] <setting> [<one part of it>]

    As in `unset dark`, `unset thug patrol` or `unset thug skills knife`.
    """

    key = "unset"

    def run(self) -> Editing:
        typed = self.words("Unset what?")
        return self.edit(
            lambda workspace: set_value.clear(workspace, *set_value.parse_setting(workspace, typed))
        )


class CmdName(EditCommand):
    """Name this room, or something in it.

    Usage:
      name <name>
      name <what> = <name>

    An NPC with a capital letter is someone in particular: Vinnie, but the thug.
    """

    key = "name"
    aliases = ["rename"]

    def run(self) -> Editing:
        subject, name = _subject_and_text(self.workspace, self.words("Name it what?"))
        if not name:
            raise self.usage("Name it what?")
        return self.edit(lambda workspace: set_value.rename(workspace, subject, name))


class CmdDescribe(EditCommand):
    """Write what `look` shows of this room, or of something in it.

    Usage:
      describe <text>
      describe <what> = <text>
      describe [<what>]

    With no text it opens the editor, which takes a line at a time. A text is one paragraph, which
    is wrapped to fit each reader. `|r` begins red and `|n` ends it; the other colours are `|g`,
    `|y`, `|b`, `|m`, `|c` and `|w`. Anything else is shown as you type it.
    """

    key = "describe"
    aliases = ["desc", "description"]

    def run(self) -> View | Editing:
        workspace = self.workspace
        subject, text = _subject_and_text(workspace, self.args)
        with suppress(Refusal):
            subject, text = targets.named(workspace, self.args), ""
        if not text:
            return editor.begin(self.caller, workspace, subject)
        return self.edit(lambda workspace: set_value.describe(workspace, subject, text))


class CmdDetail(EditCommand):
    """Give players something here to `look` at.

    Usage:
      detail <name> [= <text>]

    With no text it opens the editor. `delete <name>` removes it. For one that has to be
    read, such as a sign, use `set writings <name> = <text>`.
    """

    key = "detail"

    async def run(self) -> View:
        name, _, text = (part.strip() for part in self.args.partition("="))
        if not name:
            raise self.usage("That takes a name.")
        place = self.workspace.place
        if text or fold(name) not in (*place.details, *place.writings):
            view = await self.edit(lambda workspace: contents.detail(workspace, name, text))
        if text:
            return view
        workspace = self.workspace
        every = targets.in_room(workspace, workspace.here)
        subject = next(one for one in every if one.kind == "detail" and one.path[-1] == fold(name))
        return editor.begin(self.caller, workspace, subject)


class CmdNpc(EditCommand):
    """Put an NPC in this room.

    Usage:
      npc <template> [= <name>]
      npc new <name>

    By itself it lists the templates. `npc new` starts from a plain sheet. Either way, `show` them
    to see their sheet, gear and tactics, and their `talk`, `patrol` and `respawn`. Changing one NPC
    never changes another.
    """

    key = "npc"

    def run(self) -> View | Editing:
        if not self.args:
            return building_views.templates(self.workspace.area, live_rules().book)
        return self.edit(lambda workspace: contents.npc(workspace, *with_name(self.args)))


class CmdThing(EditCommand):
    """Put a weapon, a piece of armour or some other thing in this room.

    Usage:
      thing <kind> [= <name>]

    By itself it lists the kinds. The figures are those of the kind, and the name and the
    description are yours: `thing club = crowbar`. A key or a keepsake that an NPC carries is
    dropped when they are beaten.
    """

    key = "thing"

    def run(self) -> View | Editing:
        if not self.args:
            return building_views.things(live_rules().book)
        return self.edit(lambda workspace: contents.thing(workspace, *with_name(self.args)))


class CmdDoor(EditCommand):
    """Hang a door on an exit.

    Usage:
      door <direction> [<name>]

    You are standing outside it. From the inside it always opens, so that nobody is locked in. See
    also `key`.
    """

    key = "door"

    def run(self) -> Editing:
        way, _, name = self.words("On which exit?").partition(" ")
        name = name.strip().removeprefix("=").strip()
        return self.edit(lambda workspace: contents.door(workspace, direction_of(way), name))


class CmdKey(EditCommand):
    """Lock a door, and make the key that fits it.

    Usage:
      key <door or direction> [= <name>]

    Doors with keys of one name share one key. Without it, players can pick or force the lock,
    which is as hard as the door's `lock` says. With `set <door> lock none`, they cannot.
    """

    key = "key"

    def run(self) -> Editing:
        typed = self.words("For which door?")
        return self.edit(lambda workspace: contents.key(workspace, *with_name(typed)))


class CmdObstacle(EditCommand):
    """Put something here for players to `try` their skills on.

    Usage:
      obstacle <template> [<direction>] [= <name>]

    By itself it lists the templates. With a direction, it bars that exit. `show` it to change its
    words, its skills and its rewards. An area may give {building.experience} experience,
    {building.luck} Luck and ${building.cash} in all.
    """

    key = "obstacle"

    def run(self) -> View | Editing:
        what, name = with_name(self.args)
        if not what:
            return building_views.obstacles()
        return self.edit(lambda workspace: contents.obstacle(workspace, what, name))


class CmdTrigger(EditCommand):
    """Have this room, or an NPC in it, do something at some moment.

    Usage:
      trigger [<npc>] <moment> <deed> [<words or tactics>]

    By itself it lists the moments and the deeds. As in `trigger noise alarm`, `trigger thug fight
    call` or `trigger thug hurt tactics brawler`. `show` numbers them, for `delete`.
    """

    key = "trigger"

    def run(self) -> View | Editing:
        if not self.args:
            return building_views.triggers()
        return self.edit(lambda workspace: contents.trigger(workspace, self.args))


class CmdDelete(EditCommand):
    """Remove whatever `show` can show, a prop, or a whole room. `undo` brings it back.

    Usage:
      delete <what>
      delete prop <kind or name>
      delete room [<room>]
    """

    key = "delete"

    def run(self) -> Editing:
        typed = self.words("Delete what?")
        return self.edit(lambda workspace: contents.delete_named(workspace, typed))


class CmdCopy(EditCommand):
    """Copy an NPC, a thing or a room.

    Usage:
      copy <npc> [to <room>]
      copy <thing> [to <room or npc>]
      copy [room <room>] to <direction>

    The copy of a room has all that is in it, but for its exits and whatever is on them.
    """

    key = "copy"

    def run(self) -> Editing:
        what, to = _what_and_where(self.words("Copy what?"))
        return self.edit(
            lambda workspace: contents.copy(workspace, targets.named(workspace, what), to)
        )


class CmdMove(EditCommand):
    """Move an NPC to another room, or a thing to another room or to an NPC.

    Usage:
      move <npc or thing> to <room or npc>
      move step <number> to <number>
      move <habit> to <number>

    An NPC wields a weapon or wears armour, if they had none, and carries anything else.
    """

    key = "move"

    def run(self) -> Editing:
        what, to = _what_and_where(self.args)
        if not (what and to):
            raise self.usage("Move what, and to where?")
        return self.edit(
            lambda workspace: contents.move(workspace, targets.named(workspace, what), to)
        )


def _subject_and_text(workspace: Workspace, typed: str) -> tuple[Subject, str]:
    what, equals, text = typed.partition("=")
    if equals and len(what.split()) <= LONGEST_SUBJECT:
        return targets.named(workspace, what.strip()), text.strip()
    return targets.named(workspace, ""), typed


def _what_and_where(typed: str) -> tuple[str, str]:
    what, *to = _TO.split(fold(typed), maxsplit=1)
    return what, "".join(to)


CONTENTS = (
    *(CmdShow, CmdSet, CmdUnset, CmdName, CmdDescribe, CmdDetail, CmdNpc, CmdThing, CmdDoor),
    *(CmdKey, CmdObstacle, CmdTrigger, CmdDelete, CmdCopy, CmdMove),
)
