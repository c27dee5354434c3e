"""Rest, and seeing to wounds."""

from commands.base import Command
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world import signals
from world.characters import dice as character_dice
from world.characters import healing, health_timer
from world.exploration import postures
from world.records.rulebooks import live_rules


class CmdRest(Command):
    """Sit down and get your Hit Points back.

    Each {healing.week} s brings back {healing.rest}, or {healing.tended} in the dojo. You can talk
    and look about meanwhile. Walking, fighting or `stand` ends it. Criminals who see you sit down
    will attack, and in a raid it may raise the alarm: see `help hideouts`.
    """

    key = "rest"
    aliases = ["sit", "sit down", "sleep"]
    help_category = "Character"

    def run(self) -> None:
        angel = self.caller
        postures.rest(angel)
        seconds = health_timer.weeks_to_mend(angel) * live_rules().book.healing.week
        angel.show([Line(f"You sit down to rest, and will be fit in {seconds} s.", Tone.QUIET)])
        signals.sat_down.send(angel)


class CmdStand(Command):
    """Get up from resting."""

    key = "stand"
    aliases = ["stand up", "get up", "wake", "wake up"]
    help_category = "Character"

    def run(self) -> View:
        self.caller.check_on_feet()
        if not self.caller.body.resting:
            raise Refusal("You are already on your feet.")
        self.caller.stop_resting()
        return [Line("You get to your feet.")]


class CmdAid(Command):
    """Tend to your own wounds, or to another Angel's.

    Usage:
      aid [<player>] [with luck]

    With no name it means anyone who is down, or else yourself.
    """

    key = "aid"
    aliases = ["first aid", "bandage", "revive"]
    help_category = "Character"

    def run(self) -> None:
        healing.aid(self.caller, *character_dice.split_luck(self.caller, fold(self.args)))


class CmdTreat(Command):
    """Have the clinic's doctor see to you.

    It is free. It stops any bleeding and gives back {healing.hospital} Hit Points, unless you have
    had First Aid since you were last hurt.
    """

    key = "treat"
    aliases = ["heal"]
    instead = "To tend someone yourself, `aid <player>`."
    help_category = "Character"

    def run(self) -> None:
        healing.treat(self.caller)


RESTING = (CmdRest, CmdStand, CmdAid, CmdTreat)
