"""Things and money, outside a fight. Inside one, most of these words are orders."""

import re
from functools import partial

from evennia.objects.objects import DefaultObject

from commands.base import Command
from game.character.gear import Gear, named, on_offer
from game.rulebook import RuleBook
from game.text.refusal import Refusal
from game.text.views import Line, Table, View
from world.characters import ailments, evennia_objects, haggling, inventory, residents
from world.combat import props
from world.exploration import item_view
from world.records.rulebooks import live_rules

_DOLLARS = re.compile(r"\$? ?([0-9]{1,9})(?: ?(?:dollars?|bucks|cash))?", re.IGNORECASE)
_OFF_HAND = re.compile(r" (?:in (?:my )?)?off[- ]?hand$", re.IGNORECASE)


class GearCommand(Command):
    """The base of the commands that handle things."""

    help_category = "Gear"

    @property
    def thing(self) -> str:
        if not self.args:
            raise self.usage(f"{self.key.title()} what?")
        return self.args

    def carried_object(self, typed: str) -> DefaultObject | None:
        """Return the plain Evennia object of theirs that is meant, if it is one."""
        angel = self.caller
        return evennia_objects.find(typed, evennia_objects.held_by(angel, angel), angel.gear)


class CmdInventory(GearCommand):
    """List all that you carry, and your money.

    You can carry {money.carried} things. `look` at one for its figures.
    """

    key = "inventory"
    aliases = ["i", "money"]

    def run(self) -> View:
        gear, book = self.caller.gear, self.caller.book
        rows = [*_in_use(book, gear), ("Pockets", item_view.counted(book, gear.pack) or "nothing")]
        if others := evennia_objects.names(self.caller, self.caller):
            rows.append(("Also", others))
        return [Table((), [*rows, ("Money", f"${self.caller.body.state.cash}")])]


class CmdEquipment(GearCommand):
    """Show what you have in your hands, and your armour."""

    key = "equipment"
    aliases = ["eq"]

    def run(self) -> View:
        return [Table((), _in_use(self.caller.book, self.caller.gear))]


def _in_use(book: RuleBook, gear: Gear) -> list[tuple[str, str]]:
    rows = [("In hand", item_view.counted(book, gear.hands[:1]) or "nothing")]
    rows += [("Off hand", item_view.counted(book, [one])) for one in gear.hands[1:]]
    return [*rows, ("Armour", item_view.counted(book, gear.worn) or "none")]


class CmdGet(GearCommand):
    """Pick something up, or borrow it from the dojo's rack.

    Usage:
      get <thing>

    What you borrow stays in the dojo when you leave. In a fight, this is `wield`.
    """

    key = "get"
    aliases = ["take", "pick up", "grab", "borrow"]

    def run(self) -> None:
        angel, room = self.caller, self.caller.location
        gear = [*room.lying, *on_offer(angel.book, room.place.rack)]
        if one := evennia_objects.find(self.thing, evennia_objects.held_by(room, angel), gear):
            evennia_objects.get(angel, one)
        else:
            inventory.take(angel, self.thing.removesuffix(" from rack"))


class CmdDrop(GearCommand):
    """Put something down. It lies there until someone picks it up.

    Usage:
      drop <thing>
    """

    key = "drop"

    def run(self) -> None:
        if _DOLLARS.fullmatch(self.args):
            raise Refusal("It would blow away. `give <dollars> to <player>` passes it on.")
        if one := self.carried_object(self.thing):
            evennia_objects.drop(self.caller, one)
        else:
            inventory.drop(self.caller, self.thing)


class CmdWield(GearCommand):
    """Take a weapon in hand, from your pockets, the floor or the rack.

    Usage:
      wield <weapon> [offhand]

    A second one of the same kind goes in your other hand. `remove` puts it away again.
    """

    key = "wield"
    aliases = ["draw", "ready"]

    def run(self) -> None:
        typed, offhand = _OFF_HAND.subn("", self.thing)
        inventory.wield(self.caller, typed, bool(offhand))


class CmdWear(GearCommand):
    """Put on a piece of armour, in place of any other.

    Usage:
      wear <armour>

    There is no time for it in a fight. `remove` takes it off.
    """

    key = "wear"

    def run(self) -> None:
        inventory.wear(self.caller, self.thing)


class CmdRemove(GearCommand):
    """Put away a weapon, or take off armour.

    Usage:
      remove [<thing>]
    """

    key = "remove"
    aliases = ["stow", "unwield"]

    def run(self) -> None:
        inventory.remove(self.caller, self.args)


class CmdGive(GearCommand):
    """Hand a thing or some money to another Angel.

    Usage:
      give <thing> to <player>
      give <dollars> to <player>

    Until you have {patrol.newcomer} standing you are a newcomer. An Angel may have ${money.start}
    in all of newcomers' money, things and lessons, however it comes to them.
    """

    key = "give"

    def run(self) -> None:
        what, _, who = self.args.rpartition(" ")
        what = re.sub(" to$", "", what, flags=re.IGNORECASE)
        if not what:
            raise self.usage("Give what to whom?")
        room = self.caller.location
        first = self.args.partition(" ")[0]
        if not (room.find(who) or _DOLLARS.fullmatch(first)) and room.find(first):
            who, what = first, self.args.partition(" ")[2]
        if not (found := room.find(who)):
            raise Refusal(f"Nobody called '{who}' is here. `look` shows who is.")
        if len(found) > 1 and all(one.is_player for one in found):
            raise Refusal(f"Whom do you mean? '{who}' could be more than one, so type it in full.")
        if dollars := _DOLLARS.fullmatch(what):
            inventory.pay(self.caller, int(dollars[1]), found[0])
        elif one := self.carried_object(what):
            evennia_objects.give(self.caller, one, found[0])
        else:
            inventory.give(self.caller, what, found[0])


class CmdBuy(GearCommand):
    """Buy something, where it is sold.

    Usage:
      buy [<thing>]

    By itself it lists what there is. Each criminal whom you beat brings in ${money.bounty}.
    """

    key = "buy"
    aliases = ["list"]
    short_forms = False

    def run(self) -> View:
        place, book = self.caller.location.place, live_rules().book
        if not place.sells:
            shut = (one.why_shut() for one in self.caller.location.amenities if one.written.sells)
            why = next(shut, "Nothing is sold here.")
            raise Refusal(f"{why} `travel shop` takes you to the nearest.")
        if self.args:
            inventory.buy(self.caller, self.args, self.shown)
            return []
        offer = " You could `haggle`." * haggling.may_haggle(self.caller)
        cash = Line(f"You have ${self.caller.body.state.cash}.{offer}")
        return [
            *item_view.things_here(book, place, (), partial(residents.price, self.caller)),
            cash,
        ]


class CmdUse(GearCommand):
    """Take a dose of something that you carry, or use one of the room's props on a foe.

    Usage:
      use <thing>
      use <prop> [on <foe>]

    Tools need no command: they help with a test by being in your pockets. Using a prop is an order,
    and starts a fight if there is none: see `help props`.
    """

    key = "use"
    aliases = ["drink", "swallow"]
    short_forms = False

    def run(self) -> None:
        angel = self.caller
        is_a_dose = not angel.combat and named(self.thing, list(angel.gear))
        if self.cmdstring == self.key and not is_a_dose:
            if found := props.meant(angel.location, self.thing):
                props.use(angel, *found)
                return
            if angel.combat:
                raise props.no_such(angel.location, self.thing)
        ailments.use(angel, self.thing)


GEAR = (
    *(CmdInventory, CmdEquipment, CmdGet, CmdDrop, CmdWield, CmdWear, CmdRemove),
    *(CmdGive, CmdBuy, CmdUse),
)
