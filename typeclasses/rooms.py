"""Rooms, and how they look."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING

from evennia.objects.objects import DefaultExit, DefaultRoom

from game.character import senses
from game.character.gear import Gear, Thing
from game.combat.protocol import Event, FightView
from game.combat.registry import DEFAULT
from game.text.matching import fold, match_names
from game.text.views import Line, Tone, View
from typeclasses.exits import Exit
from typeclasses.objects import NO_AREA, Placed
from world import markup, signals
from world.areas import CITY, DOJO, MAT
from world.areas.compass import DIRECTIONS
from world.areas.live import daylight, private_scenes, street_exits
from world.areas.live import sync as live_areas
from world.areas.plans import Entry
from world.areas.schema import Place
from world.characters import evennia_objects, inventory, namesakes
from world.city.incidents import ownership
from world.city.war import openings, streets
from world.exploration import crowds, fight_obstacles, obstacles, on_enter, room_view, triggers
from world.records import items
from world.records.areas import DRAFT, PUBLISHED
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.fighters import Fighter
    from typeclasses.npcs import NPC
    from world.city.incidents.incident import ActiveIncident

_AGE = attrgetter("id")


class Room(Placed, DefaultRoom):
    """A room: who and what is in it, its exits, and the hooks that a fight in it calls."""

    combat: CombatHandler | None = None
    incident: ActiveIncident | None = None
    # Until then, the fight here knows its obstacles as they are.
    obstacles_hold_until = 0.0
    derived = ("amenities", "short_cuts", "_by_day", "_by_night")

    @cached_property
    def crowd_timer(self) -> clock.Timer:
        return clock.Timer()

    @property
    def place(self) -> Place:
        """What the area says of it, as it is at this hour and at this point in the war."""
        place = self._by_night if self._by_day.unlit and daylight.is_night() else self._by_day
        for one in self.amenities:
            if one.written.sells and one.is_open:
                place = place.model_copy(update={"sells": (*place.sells, *one.written.sells)})
        return place

    @cached_property
    def amenities(self) -> tuple[openings.Amenity, ...]:
        """The shops, teachers and short cuts here that depend on who holds a block."""
        return openings.read(self)

    @cached_property
    def short_cuts(self) -> dict[str, openings.Amenity]:
        """Those of its amenities that are exits, open or shut, by direction."""
        return {one.way: one for one in self.amenities if one.way}

    @property
    def street_life(self) -> str:
        """The sentence that whoever holds its block adds to its description, if any."""
        return streets.sentence(self)

    @property
    def whose_block(self) -> str:
        """A sentence that says who holds its block, if it is in one."""
        return streets.held_by(self)

    @cached_property
    def _by_day(self) -> Place:
        return Place.model_validate(self.written("place"))

    @cached_property
    def _by_night(self) -> Place:
        return self._by_day.model_copy(update={"dark": True})

    def take_entry(self, entry: Entry, was: Entry) -> None:
        super().take_entry(entry, was)
        self.key = self._by_day.title
        self.at_obstacles_changed()
        changed = entry["place"].get("things") != was.get("place", {}).get("things")
        if changed and self.placement.area != MAT:
            items.recall(self.id)
            self.restock()

    def at_object_delete(self) -> bool:
        """Move everyone out unharmed, and give back whatever players have left here."""
        self.crowd_timer.cancel()
        if self.incident:
            self.incident.clear()
        private_scenes.at_room_deleted(self)
        for one in (*self.all_npcs, *self.players):
            one.evacuate()
        if self.placement.instance != DRAFT:
            inventory.give_back(self, live_areas.dojo())
        items.recall(self.id)
        return True

    def at_fight(self) -> None:
        """Set off the triggers for a fight that begins here."""
        triggers.fire(self, "fight")

    def offer_obstacles(self) -> None:
        """Tell the fight here which obstacles its fighters may try."""
        fight_obstacles.offer(self)

    def at_obstacles_changed(self) -> None:
        """Have any fight here told of its obstacles and doors again, after the round."""
        self.obstacles_hold_until = 0.0

    def settle_tries(self, events: Sequence[Event], roster: dict[str, Fighter]) -> None:
        """Apply what came of a round's tries at obstacles."""
        fight_obstacles.settle(self, events, roster)

    def at_fallen(self, npc: NPC) -> None:
        """Note that an NPC who belongs here has been beaten."""
        signals.npc_fell.send(npc)

    def greet(self, angel: Character, came_from: Room) -> None:
        """Run what happens on arrival, for someone who has come in by no exit."""
        on_enter.arrive(angel, came_from)

    def objectives(self, angel: Character) -> Iterator[obstacles.Objective]:
        """Yield what an incident, a case or a criminal here gives this Angel to try."""
        if self.incident and self.admits(angel):
            yield from self.incident.objectives(angel)
        yield from signals.room_objectives.collect(self, angel)

    def after_round(self, before: FightView, after: FightView, roster: dict[str, Fighter]) -> None:
        """Set off the triggers that a round calls for."""
        triggers.after_round(self, before, after, roster)
        fight_obstacles.after_round(self, before, after)

    @property
    def is_private(self) -> bool:
        """Whether it is a private scene: a copy of a street, for one incident."""
        return "street" in self.placement.entry

    @property
    def street(self) -> Room:
        """The room that it lies off, if it is a private scene, or else itself."""
        street: Room = live_areas.live(self.placement.entry["street"]) if self.is_private else self
        return street

    def side_ways(self, angel: Fighter) -> dict[str, Room]:
        """Return the private scenes off it that this Angel may enter, by direction."""
        rooms = (call.room for call in reversed(ownership.calls_of(angel)))
        scenes = (one for one in rooms if one is not self and one.street is self)
        return {private_scenes.way_in(one): one for one in scenes}

    def admits(self, angel: Fighter) -> bool:
        """Return whether an Angel may take a hand here, as they may not in another's incident."""
        return not ((self.incident or self.combat) and ownership.held_against(angel, self))

    def check_admits(self, angel: Character) -> None:
        """Refuse an Angel who would take a hand in another's incident, unasked."""
        ownership.check_admitted(angel, self)

    def criminals_for(self, angel: Fighter) -> list[NPC]:
        """Return the criminals here, unless they are some other Angel's to deal with."""
        return self.criminals if self.admits(angel) else []

    @property
    def is_dojo(self) -> bool:
        return (*self.site, self.placement.key) == (CITY, PUBLISHED, DOJO)

    @property
    def ruleset(self) -> str:
        """The name of the rules that a bout here is fought under."""
        return self.place.ruleset or DEFAULT

    @property
    def opponents(self) -> list[NPC]:
        """The NPCs who will spar with anyone, in a ring."""
        return [npc for npc in self.npcs if npc.person.grade and self.place.ruleset]

    @property
    def healing(self) -> int:
        """Hit Points regained in a week of rest here."""
        healing, place = live_rules().book.healing, self.place
        return healing.hospital if place.clinic else healing.tended if place.haven else healing.rest

    @property
    def people(self) -> list[Fighter]:
        """Everyone in sight: NPCs as the area lists them, then players."""
        return [*(one for one in self.all_npcs if not one.offstage), *self.players]

    @property
    def players(self) -> list[Character]:
        return sorted(self.contents_get(content_type="player"), key=_AGE)

    @property
    def all_npcs(self) -> list[NPC]:
        """Every NPC here, even the beaten and those out of sight."""
        return sorted(self.contents_get(content_type="npc"), key=_AGE)

    @property
    def angels(self) -> list[Character]:
        """The players whom criminals could see and fight."""
        seen = (one for one in self.players if not (one.ghost or one.hidden or one.beaten))
        return list(filter(self.admits, seen))

    @property
    def npcs(self) -> list[NPC]:
        """The NPCs who are in sight, and have not been beaten."""
        return [one for one in self.all_npcs if not (one.offstage or one.beaten)]

    @property
    def criminals(self) -> list[NPC]:
        """The criminals who are in sight, and have not been beaten."""
        return [npc for npc in self.npcs if npc.person.criminal]

    @property
    def lurkers(self) -> list[NPC]:
        """The criminals who lie in wait, which none does until their wounds have healed."""
        return [one for one in self.criminals if one.occupant.lurks and not one.body.hurt]

    @property
    def reserves(self) -> list[NPC]:
        """The NPCs who wait out of sight, in case the criminals call."""
        return [one for one in self.all_npcs if one.offstage and not one.beaten]

    @property
    def lying(self) -> tuple[Thing, ...]:
        """The gear on the floor."""
        return items.held_by(self.id).pack

    def restock(self) -> None:
        """Put back the things that the area says lie here."""
        stock = Gear(pack=tuple(one.thing() for one in self.place.things))
        items.restock(self.id, self.id, stock, self.placement.area)
        self.update_placement(until=clock.now() + live_rules().book.building.restock)

    def restock_if_due(self) -> None:
        """Restock if it is time, so that a key which one player took is there for the next."""
        if self.place.things and self.placement.until <= clock.now() and not self.combat:
            self.restock()

    @property
    def ways(self) -> dict[str, Exit]:
        """The exits by direction, in the order of the compass."""
        found = self.contents_get(content_type="exit")
        exits = {way.db_key: way for way in found if isinstance(way, Exit)}
        for direction, one in self.short_cuts.items():
            if not one.is_open:
                exits.pop(direction, None)
        return {direction: exits[direction] for direction in DIRECTIONS if direction in exits}

    @property
    def other_exits(self) -> list[DefaultExit]:
        """The exits that are on no map, each of which is a command, as anywhere in Evennia."""
        return [way for way in self.contents_get(content_type="exit") if not _is_way(way)]

    @property
    def offers_commands(self) -> bool:
        """Whether it, or anything in it but a player, may have a command set."""
        exits = self.contents_get(content_type="exit")
        if self.contents_get(content_type="object") or not all(map(_is_way, exits)):
            return True
        parts = self, *exits, *self.contents_get(content_type="npc")
        return any(one.has_commands for one in parts)

    @property
    def ways_in(self) -> list[Exit]:
        """The exits of other rooms that lead here, but for short cuts."""
        ways = filter(_is_way, self.destinations_set.order_by("pk"))
        return [way for way in ways if way.key not in way.location.short_cuts]

    @property
    def way_home(self) -> Exit | None:
        """The exit that someone running for the dojo would take."""
        out = (way for way in self.ways.values() if way.placement.key == street_exits.OUT)
        return self.ways.get(self.placement.entry["home"]) or next(out, None)

    @property
    def ways_to_run(self) -> dict[str, Exit]:
        """The exits that nothing bars and nobody guards, with the way home first.

        A short cut is none of them, since it could shut in the middle of a chase.
        """
        home, guarded = self.way_home, {*self.place.guarded, *self.place.barred, *self.short_cuts}
        ways = sorted(self.ways.items(), key=lambda way: way[1] is not home)
        return {key: way for key, way in ways if key not in guarded and not way.is_locked}

    def find(self, typed: str) -> list[Fighter]:
        """Return the people whom `typed` may name. `me` is never the start of a name."""
        people = {} if fold(typed) in ("me", "self") else namesakes.labels(self)
        names = match_names(typed, people.values())
        return [one for one, name in people.items() if name in names]

    def announce(self, view: View, exclude: Fighter | None = None) -> None:
        """Show a view to the players here, but for `exclude` and those who ignore them."""
        crowds.announce(self, view, exclude)

    def narrate(self, story: str, tone: Tone = Tone.PLAIN) -> None:
        """Tell the players here a story, in which whatever is quoted must be heard."""
        for player in self.players:
            heard = senses.overheard(live_rules().book, player.body.senses, story, self.place.dark)
            player.show([Line(heard, tone)])

    def ways_for(self, angel: Fighter) -> dict[str, Exit]:
        """Return the exits that this Angel knows of, by direction."""
        if not (shut := obstacles.blocked_exits(angel, self)):
            return self.ways
        return {direction: way for direction, way in self.ways.items() if shut.get(direction, True)}

    def exits_line(self, angel: Fighter) -> str:
        others = (one.key for one in self.filter_visible(self.other_exits, angel))
        ways = *self.ways_for(angel), *self.side_ways(angel), *others
        return f"Exits: {', '.join(ways) or 'none'}"

    def appearance(self, looker: Character, arriving: bool = False) -> View:
        """Return the game's view of it, with what Evennia keeps: its `desc`, and any objects."""
        title, *rest, exits = room_view.room(self, looker, arriving)
        is_bare = self.placement.area == NO_AREA
        description = markup.to_view(self.get_display_desc(looker)) if is_bare else []
        return [title, *description, *rest, *evennia_objects.in_room(looker, self), exits]


def _is_way(way: DefaultExit) -> bool:
    return isinstance(way, Exit) and way.is_direction
