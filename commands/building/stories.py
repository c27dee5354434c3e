"""Giving a draft its own incidents, and a case. `show`, `set` and `delete` do the rest."""

from commands.building.base import EditCommand, Editing, with_name
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import View
from world.building import case_playtest
from world.building import views as building_views
from world.building.edits import beats, stories, targets


class CmdIncident(EditCommand):
    """Write a kind of trouble that can break out in this area.

    Usage:
      incident <template> [= <name>]

    By itself it lists the area's own, and the templates. It can happen in any room that has one
    of its `venues`. Change it from anywhere in the draft, as in `set incident robbery lasts 300`
    or `set incident robbery victim name nurse`. In its texts, $place is the room and $gang the
    gang. See also `approach`, `beat` and `complication`. In a `playtest`, `scanner robbery` sets
    it off where you stand, and `scanner robbery with rain` adds that complication.
    """

    key = "incident"

    def run(self) -> View | Editing:
        what, name = with_name(self.args)
        if not what:
            return building_views.incidents(self.workspace)
        return self.edit(lambda workspace: stories.incident(workspace, what, name))


class CmdApproach(EditCommand):
    """Give an incident another way through that is not a fight.

    Usage:
      approach <incident> <talk, sneak or work> [= <name>]

    Talk makes the criminals give up, and sneaking gets the victim away. Work is for an incident
    that has no criminals. They are numbered, as in `show incident robbery approach 2`.
    """

    key = "approach"

    def run(self) -> Editing:
        what, name = with_name(self.args)
        if not what:
            raise self.usage("To which incident?")
        return self.edit(lambda workspace: stories.approach(workspace, what, name))


class CmdBeat(EditCommand):
    """Give an incident or a complication something to play before its main trouble, or after.

    Usage:
      beat <incident or complication> <surprise, crook, victim or clue>
      beat <incident or complication> task [= <name>]
      beat <incident> resort [= <name>]

    The last word is what hangs on it. It comes with a task and a last resort, and `task` adds
    another: see `show incident robbery beat`. `resort` gives an incident with no criminals a last
    resort of its own. In their texts, $victim and $crook are the names of those two.
    """

    key = "beat"

    def run(self) -> Editing:
        what, name = with_name(self.args)
        if not what:
            raise self.usage("To which incident?")
        return self.edit(lambda workspace: beats.beat(workspace, what, name))


class CmdComplication(EditCommand):
    """Write something that can go with any incident in this area, to make it unlike the last.

    Usage:
      complication <twist or stake> [= <name>]

    The twists are outnumbered, reserve, runner, hostage and hurry. With a stake, it is a `beat`.
    `incident` lists those that you have.
    """

    key = "complication"

    def run(self) -> Editing:
        what, name = with_name(self.args)
        if not what:
            raise self.usage("Of which kind?")
        return self.edit(lambda workspace: beats.complication(workspace, what, name))


class CmdCase(EditCommand):
    """Give this area a case: clues that lead to a raid on its hideout.

    Usage:
      case new [<name>]
      case clue

    By itself it shows the case. If no room has `hideout` set, one is dug from here with a boss in
    it, and whatever you dig from that is hideout too. Players see those rooms only in the raid.
    See also `step`, `option` and `lead`. In a `playtest`, `case clue` stands in for a prisoner.
    """

    key = "case"

    def run(self) -> View | Editing:
        workspace, (word, _, name) = self.workspace, self.args.partition(" ")
        if fold(word) == "new":
            name = name.strip().removeprefix("=").strip()
            return self.edit(lambda workspace: stories.case(workspace, name))
        if fold(self.args) == "clue":
            case_playtest.clue(self.caller)
            return []
        if word:
            raise self.usage("`set case` changes it.")
        if not (subject := targets.story(workspace, "case")):
            raise Refusal("This area has no case. `case new <name>` opens one.")
        return building_views.subject_page(workspace, subject)


class CmdStep(EditCommand):
    """Add a step to the end of this area's case.

    Usage:
      step ask <npc> [about <topic>]
      step try [<name>]
      step clue

    Players ask an NPC who stands here, try a task in this room, or get another clue out of the
    gang. Steps are numbered, as in `show step 2`, `move step 2 to 1` and `delete step 2`.
    """

    key = "step"

    def run(self) -> Editing:
        typed = self.words("Of which kind?")
        return self.edit(lambda workspace: stories.step(workspace, typed))


STORIES = (CmdIncident, CmdApproach, CmdBeat, CmdComplication, CmdCase, CmdStep)
