"""The gang war."""

import re

from commands.city.base import PatrolCommand
from game.text.matching import fold
from game.text.views import Line, Tone, View
from world.city.war import keeping, turf_view


class CmdTurf(PatrolCommand):
    """See how the gang war stands, and keep a block for your crew.

    Usage:
      turf [<block or district>]
      turf city
      turf roll [<season>]
      turf claim
      turf fund [<dollars>]
      turf release

    By itself it shows the season, the blocks around you, and the operations that you know of.
    `turf roll` is the roll of honour.

    `turf claim` takes the free block that you stand in for your crew, for ${war.claim}. `turf fund`
    buys watch for it at ${war.watch-price} a point, or fills it if you name no sum. `turf release`
    gives it up. See `help war`.
    """

    key = "turf"
    aliases = ["territory"]

    def run(self) -> View | None:
        angel, typed = self.caller, fold(self.args)
        match typed.split():
            case []:
                return turf_view.summary(angel)
            case ["city" | "all"]:
                return turf_view.whole_city()
            case ["roll", *season]:
                return turf_view.roll(angel, self._number(season, "A season"))
            case ["claim"]:
                keeping.claim(angel)
                return None
            case ["fund", *dollars]:
                return [Line(keeping.fund(angel, self._number(dollars, "A sum")), Tone.GOOD)]
            case ["release"]:
                return [Line(keeping.release(angel))]
            case ["claim" | "release", *_]:
                raise self.usage("That takes no more words: a claim is made where you stand.")
        return turf_view.named(angel, typed)

    def _number(self, words: list[str], what: str) -> int | None:
        if not words:
            return None
        if not (found := re.fullmatch(r"\$?([1-9][0-9]{0,8})", " ".join(words).replace(",", ""))):
            raise self.usage(f"{what} is a whole number, from 1 up.")
        return int(found[1])


WAR = (CmdTurf,)
