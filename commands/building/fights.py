"""Making a draft's fights particular: props for a room, and habits for an NPC."""

from commands.building.base import EditCommand, Editing
from game.text.views import View
from world.building import fight_views
from world.building.edits import habits, props


class CmdProp(EditCommand):
    """Give this room something to fight with.

    Usage:
      prop <kind> <name>

    By itself it lists the kinds, and this room's. As in `prop solid dumpster` or `prop missiles
    empty bottles`. A room has one of each kind at most. Two to four make a good fight, and
    they are best taken from its description. `delete prop <kind>` removes one. See also `set
    objective`.
    """

    key = "prop"
    aliases = ["props"]

    def run(self) -> View | Editing:
        if not self.args:
            return fight_views.props(self.workspace)
        return self.edit(lambda workspace: props.add(workspace, self.args))


class CmdHabit(EditCommand):
    """Give an NPC an order of their own, and say when they give it.

    Usage:
      habit <npc> <order>[; <setting> <value>]...

    By itself it lists the settings. As in `habit Vinnie bull rush; every 3; shows paws the
    ground`, or for a second phase `habit Vinnie wild swing; when hurt`. `shows` comes last.

    The first habit that fits is followed, and with none their tactics choose. `show` numbers them,
    for `set`, `delete` and `move Vinnie's habit 2 to 1`.
    """

    key = "habit"
    aliases = ["habits"]

    def run(self) -> View | Editing:
        if not self.args:
            return fight_views.habits(self.workspace.book)
        return self.edit(lambda workspace: habits.add(workspace, self.args))


FIGHTS = (CmdProp, CmdHabit)
