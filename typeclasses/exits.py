"""The ways between rooms."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from evennia.objects.objects import DefaultExit, DefaultObject

from game.rulebook.builtin_keys import FLEEING, SIGHT
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone, View
from typeclasses.objects import NO_AREA, Placed
from world import markup
from world.areas.compass import DIRECTIONS, arriving
from world.areas.live import sync as live_areas
from world.areas.live.doors import Doorway
from world.areas.plans import Entry
from world.characters import dice as character_dice
from world.characters.online import names_of
from world.city.raids import sites as raids
from world.combat import start as start_fight
from world.crews import following
from world.exploration import obstacles, on_enter
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room


class Exit(Placed, DefaultExit):
    """A way from one room to another, with any door, obstacle or guard that the area gives it."""

    location: Room
    destination: Room

    @property
    def is_direction(self) -> bool:
        """Whether it is named for a direction, and so is on the map and is walked by `go`."""
        return self.db_key in DIRECTIONS

    def at_cmdset_get(self, **kwargs: Any) -> None:
        """Only an exit with some other name needs the command that Evennia gives to each."""
        if not self.is_direction:
            super().at_cmdset_get(**kwargs)

    def is_hidden_from(self, looker: DefaultObject) -> bool:
        is_angel = getattr(looker, "is_player", False)
        return is_angel and self.is_direction and self.key not in self.location.ways_for(looker)

    def take_entry(self, entry: Entry, was: Entry) -> None:
        super().take_entry(entry, was)
        live_areas.spots(self.site).clear()

    def at_object_delete(self) -> bool:
        live_areas.spots(self.site).clear()
        return True

    @property
    def sign(self) -> str:
        """Its line in the room, if it is one that the room's description cannot know of."""
        return str(self.placement.entry.get("sign", ""))

    @property
    def doorway(self) -> Doorway | None:
        """Its door, if it has one."""
        return Doorway.on(self) if self.is_direction else None

    @property
    def is_locked(self) -> bool:
        return bool((doorway := self.doorway) and doorway.bars)

    def locked_against(self, angel: Character) -> Doorway | None:
        """Return its door, if that is locked from this side and the Angel has no key to it."""
        doorway = self.doorway
        return doorway if doorway and doorway.bars and not doorway.has_key(angel) else None

    def appearance(self, looker: Character) -> View:
        if self.placement.area == NO_AREA and self.db.desc:
            return markup.to_view(self.get_display_desc(looker))
        if (doorway := self.doorway) and doorway.state != "open":
            return doorway.appearance(looker)
        unseen = looker.lacks(SIGHT) or self.key in self.location.place.barred
        there = "" if unseen else names_of(self.destination.people)
        seen = f" You can make out {there}." if there else ""
        return [Line(f"That way is {self.destination.key}.{seen}")]

    def at_traverse(
        self, traversing_object: Character, target_location: Room, **kwargs: Any
    ) -> None:
        """Walk through, or in a fight order them to flee this way. A refusal is shown to them."""
        if not self.is_direction:
            super().at_traverse(traversing_object, target_location, **kwargs)
            return
        try:
            combat = traversing_object.combat
            fleeing = combat and FLEEING in combat.view_of(traversing_object).conditions
            if combat and fleeing and self.key in self.location.ways_for(traversing_object):
                combat.give_order(traversing_object, f"flee {self.key}")
                return
            traversing_object.check_at_liberty()
            self.walk(traversing_object)
        except Refusal as refusal:
            traversing_object.show([Line(str(refusal), Tone.REFUSAL)])

    def walk(self, angel: Character) -> None:
        """Take them through, with any who follow them, or refuse."""
        origin, there = self.location, self.destination
        if not angel.ghost:
            self._check_open(angel)
            self._check_unguarded(angel)
            if self.location.criminals and raids.leads_further_in(self, angel):
                _slip_past(angel)
            if doorway := self.doorway:
                doorway.let_through(angel)
        there.restock_if_due()
        self.take(angel)
        on_enter.arrive(angel, origin)
        if angel.location == there:
            following.lead(angel, origin, self._follow)

    def _follow(self, angel: Character) -> None:
        if self.key not in self.location.ways_for(angel):
            raise Refusal("It was by some way that you have not found. `search` might find it.")
        self.walk(angel)

    def _check_open(self, angel: Character) -> None:
        if (cut := self.location.short_cuts.get(self.key)) and (why := cut.why_shut()):
            raise Refusal(why)
        if self.db_lock_storage and not self.access(angel, "traverse"):
            raise Refusal(self.db.err_traverse or f"The way {self.key} is not open to you.")
        shut = obstacles.blocked_exits(angel, self.location)
        if self.key not in shut:
            return
        if not (obstacle := shut[self.key]):
            raise Refusal(f"You cannot go {self.key} from here. {self.location.exits_line(angel)}")
        raise Refusal(
            f"First there is the {obstacle.name} to get past. `look {obstacle.name}` gives your "
            f"chances, and `try {obstacle.name}` takes the best."
        )

    def _check_unguarded(self, angel: Character) -> None:
        guards = self.location.criminals if self.key in self.location.place.guarded else []
        if guards:
            names = names_of(guards)
            why = " That way is too closely held for Stealth, but you can `ambush`." * angel.hidden
            raise Refusal(
                f"There is no way past {names} but through.{why} `consider` gives the odds."
            )

    def stampede(self, runners: Sequence[Fighter]) -> None:
        """Take a whole chase through, without anyone's leaving the fight."""
        there, way = self.destination, arriving(self.key)
        there.announce([Line(f"Running feet: {names_of(runners)} burst in {way}.")])
        for runner in runners:
            runner.move_to(there, quiet=True, move_hooks=False)
            runner.show([BLANK, Line(there.key, Tone.TITLE), Line(there.exits_line(runner))])

    def take(self, character: Fighter, running: bool = False) -> None:
        """Move someone through with no checks, and tell both rooms."""
        goes, arrives = ("runs", "comes running") if running else ("goes", "arrives")
        for trait in character.body.sheet.has(live_rules().book):
            if trait.gait and self.key not in ("up", "down"):
                goes, arrives = f"{trait.gait}s", f"{trait.gait}s in"
        name = character.told("{a}")
        leaving = f"{name} {goes} {self.key}."
        coming = f"{name} {arrives} {arriving(self.key)}."
        if character.move_to(self.destination, quiet=True, move_type="traverse"):
            self.location.announce([Line(leaving, Tone.QUIET)], exclude=character)
            self.destination.announce([Line(coming, Tone.QUIET)], exclude=character)


def _slip_past(angel: Character) -> None:
    """Roll to sneak past a raid's guards, and refuse if the Angel is seen."""
    if not angel.hidden:
        guards = names_of(angel.location.criminals)
        raise Refusal(
            f"You have been seen, and there is no getting past {guards}. "
            "`attack`, or go back, `hide`, and come again unseen."
        )
    if not character_dice.passes(angel, live_rules().book.patrol.sneaking):
        angel.hidden = False
        angel.act("A board creaks under {a}.")
        start_fight.alert_criminals(angel)
        raise Refusal("There is no slipping by now. `moves` lists what you can do.")
