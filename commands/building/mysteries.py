"""Giving a draft's case something to solve. `show`, `set` and `delete` do the rest."""

from commands.building.base import EditCommand, Editing, with_name
from world.building.edits import mysteries


class CmdOption(EditCommand):
    """Give this area's case suspects, places or times to choose among.

    Usage:
      option <who, where or when> <name>[, <name>...]

    The first two make the question, which `show question who` shows. Marks tell them apart: `set
    question who marks limp = walks with a limp / walks evenly`, and then `set option sal marks
    limp`. Give each place the room that it is raided from, as in `set option cellar room yard`.
    See also `lead`.
    """

    key = "option"

    def run(self) -> Editing:
        typed = self.words("For which question?")
        return self.edit(lambda workspace: mysteries.options(workspace, typed))


class CmdLead(EditCommand):
    """Add a lead to this area's case. Players follow them in any order.

    Usage:
      lead witness <npc> [about <topic>]
      lead scene [<name>]
      lead record [<name>]
      lead prisoner [<name>]

    All but a prisoner are in this room. Its clue is had for the asking until you give it a `way`,
    and proves nothing until you give it a `fact`. `set lead keys after <lead>` keeps it back, and
    `set lead keys edge guard` makes it count in the raid.
    """

    key = "lead"

    def run(self) -> Editing:
        typed = self.words("Of which kind?")
        return self.edit(lambda workspace: mysteries.lead(workspace, typed))


class CmdWay(EditCommand):
    """Give a lead a task to pass, or a last resort.

    Usage:
      way <lead> task [= <name>]
      way <lead or step> resort [= <name>]

    A task is tried once. The last resort always works, and raises the alarm. A lead with tasks and
    no last resort can be lost, so the case must be sound without it. They are named as in `show
    lead keys task 1` and `show lead keys resort`.
    """

    key = "way"

    def run(self) -> Editing:
        what, name = with_name(self.words("To which lead?"))
        return self.edit(lambda workspace: mysteries.way(workspace, what, name))


class CmdFact(EditCommand):
    """Say what a lead proves about the answers.

    Usage:
      fact <lead> fits <mark or option> [given <mark or option>]
      fact <lead> rules out <mark or option> [given <mark or option>]

    With `given`, it holds only if that is true too. They are numbered, as in `delete lead keys fact
    1`. `area check` proves that the facts are true, and that they leave one answer.
    """

    key = "fact"

    def run(self) -> Editing:
        typed = self.words("Of which lead?")
        return self.edit(lambda workspace: mysteries.fact(workspace, typed))


MYSTERIES = (CmdOption, CmdLead, CmdWay, CmdFact)
