"""Beating prices down."""

from commands.character.inventory import GearCommand
from game.text.matching import fold
from game.text.refusal import Refusal
from world.career import training
from world.characters import dice as character_dice
from world.characters import haggling
from world.exploration import obstacles, skill_tests


class CmdHaggle(GearCommand):
    """Try to beat down the prices of a shop, or a teacher's fees.

    Usage:
      haggle [with luck]

    It is a test of Merchant, for all that is sold and taught where you stand. A pass brings your
    prices down for a while, and a failure puts them up a little. There is no second try until that
    wears off. The masters' own techniques have one price for everybody.
    """

    key = "haggle"
    aliases = ["bargain", "barter"]
    short_forms = False

    def run(self) -> None:
        angel, room = self.caller, self.caller.location
        rest, lucky = character_dice.split_luck(angel, fold(f"haggle {self.args}"))
        offered = (
            one.name for one in obstacles.in_room(angel, room) if one.in_sight and not one.tried
        )
        if way := next(
            (name for name in offered if {"haggle", self.cmdstring} & set(name.split())), ""
        ):
            skill_tests.attempt(angel, way, "", lucky)
            return
        if not (room.place.sells or training.masters(room)):
            shut = (
                one.why_shut() for one in room.amenities if one.written.sells or one.written.teacher
            )
            why = next(filter(None, shut), "Nothing is sold or taught here.")
            raise Refusal(f"{why} `travel shop` takes you to the nearest shop.")
        if rest != "haggle":
            raise self.usage("One roll settles every price here, so name nothing.")
        haggling.haggle(angel, lucky)
