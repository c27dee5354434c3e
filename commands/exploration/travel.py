"""Getting about the city."""

import math

from commands.base import Command
from game.text.english import counted
from game.text.matching import fold
from game.text.views import Line, View
from world.areas.live import daylight
from world.city.incidents import scanner
from world.exploration import directions, journeys, map_view
from world.exploration.pathfinding import Pathfinder
from world.runtime.spans import MINUTE


class TravelCommand(Command):
    """The base of the commands for maps and journeys."""

    help_category = "World"
    short_forms = False


class CmdMap(TravelCommand):
    """Draw the rooms round you, or list the city's districts.

    Usage:
      map
      map city

    North is up. It shows the level that you are on, and only the exits that you know of.
    """

    key = "map"

    def run(self) -> View:
        if fold(self.args) not in ("", "city", "districts"):
            raise self.usage("`where` gives the way to one place.")
        return map_view.city(self.caller) if self.args else map_view.streets(self.caller)


class CmdScan(TravelCommand):
    """See who is about, along each way out.

    You can see {travel.sight} rooms in a straight line, but not through a shut door or into the
    dark. Anyone who is hiding, or lying in wait, stays unseen.
    """

    key = "scan"

    def run(self) -> View:
        return map_view.scan(self.caller)


class CmdTravel(TravelCommand):
    """Walk to a place, a district or a resident, without typing each step.

    Usage:
      travel [<place, district or resident>]
      travel call

    By itself it lists the landmarks. You go round criminals where you can, and take the subway
    when that is quicker: the fare is ${travel.fare}, or whatever you have. You can talk and look
    about on the way. A fight, a step of your own or `stop` ends the journey.
    """

    key = "travel"
    aliases = ["ride", "subway"]

    def run(self) -> View | None:
        if not self.args:
            return directions.landmarks(self.caller)
        self.caller.check_at_liberty()
        typed = fold(self.args).removeprefix("to ")
        if typed.removeprefix("the ").removeprefix("my ") in ("call", "incident"):
            room = scanner.room_of_call(self.caller)
        else:
            _, room = directions.find(Pathfinder(self.caller), typed)
        journeys.start_walk(self.caller, room)
        return None


class CmdRecall(TravelCommand):
    """Go back to the dojo, from anywhere.

    It takes {travel.recall} seconds of standing still. It cannot be done in a fight, in a cell,
    or where there are criminals.
    """

    key = "recall"

    def run(self) -> None:
        journeys.recall(self.caller)


class CmdStop(TravelCommand):
    """End a journey that `travel` or `recall` began."""

    key = "stop"
    instead = "`follow off` stops following, and `stand` ends a rest."

    def run(self) -> None:
        journeys.stop(self.caller)


class CmdTime(TravelCommand):
    """Tell the hour in the city.

    Its days are shorter than ours. By night some streets are dark, and there is more crime.
    """

    key = "time"

    def run(self) -> View:
        night = daylight.is_night()
        seconds = daylight.seconds_until(daylight.DAWN if night else daylight.DUSK)
        now, change = ("night", "gets light") if night else ("day", "gets dark")
        wait = counted(math.ceil(seconds / MINUTE), "minute")
        return [Line(f"It is {daylight.time()}, and {now}. It {change} in {wait} of your time.")]


TRAVEL: tuple[type[Command], ...] = (CmdMap, CmdScan, CmdTravel, CmdRecall, CmdStop, CmdTime)
