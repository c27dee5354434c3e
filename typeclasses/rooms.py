"""Rooms, and how they look."""

from typing import TYPE_CHECKING, Any

from evennia.objects.objects import DefaultRoom

from game.gear import Gear, Thing
from game.names import match_names, spoken
from game.refusal import Refusal
from game.views import Block, Line, Tone, View
from typeclasses import sights
from typeclasses.objects import Placed
from world.areas import DOJO
from world.areas.format import DIRECTIONS, Place
from world.records import things
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.combat.handler import CombatHandler


class Room(Placed, DefaultRoom):
    combat: "CombatHandler | None" = None

    @property
    def place(self) -> Place:
        return self.area.rooms[self.placement.key]

    @property
    def healing(self) -> int:
        """Hit Points regained in a week of rest here."""
        healing, place = live_rules().book.healing, self.place
        return healing.hospital if place.clinic else healing.tended if place.haven else healing.rest

    @property
    def people(self) -> list[Any]:
        """NPCs as the area lists them, then players."""
        return [one for one in self._everyone if not one.offstage]

    @property
    def _everyone(self) -> list[Any]:
        present = self.contents_get(content_type="character")
        return sorted(present, key=lambda one: (one.is_player, one.id))

    @property
    def players(self) -> list[Any]:
        return [one for one in self._everyone if one.is_player]

    @property
    def criminals(self) -> list[Any]:
        """Those who have not been beaten."""
        npcs = (one for one in self.people if not one.is_player)
        return [npc for npc in npcs if npc.person.criminal and not npc.beaten]

    @property
    def lurkers(self) -> list[Any]:
        """Those who lie in wait, which nobody does until their wounds have healed."""
        return [one for one in self.criminals if one.occupant.lurks and not one.body.hurt]

    @property
    def reserves(self) -> list[Any]:
        """Those who wait out of sight, in case the criminals call."""
        return [one for one in self._everyone if one.offstage and not one.beaten]

    @property
    def lying(self) -> tuple[Thing, ...]:
        return things.held_by(self.id).pack

    def restock(self) -> None:
        things.restock(self.id, self.id, Gear(pack=tuple(one.thing() for one in self.place.things)))

    @property
    def ways(self) -> dict[str, Any]:
        """The exits by direction, in the order of the compass."""
        exits = {way.key: way for way in self.exits}
        return {direction: exits[direction] for direction in DIRECTIONS if direction in exits}

    @property
    def way_home(self) -> Any:
        """The exit that someone running for the dojo would take."""
        return self.ways.get(self.area.way(self.placement.key, DOJO) or "")

    @property
    def ways_to_run(self) -> dict[str, Any]:
        """The exits that nobody guards, with the way home first."""
        home, guarded = self.way_home, self.place.guarded
        ways = sorted(self.ways.items(), key=lambda way: way[1] is not home)
        return {direction: way for direction, way in ways if direction not in guarded}

    def find(self, typed: str) -> list[Any]:
        people = self.people
        names = match_names(typed, [one.key for one in people])
        return [one for one in people if one.key in names]

    def announce(self, view: View, exclude: Any = None) -> None:
        for player in self.players:
            if player is not exclude:
                player.show(view)

    def appearance(self, looker: Any, arriving: bool = False) -> View:
        view: list[Block] = [Line(self.key, Tone.TITLE), Line(self.place.description)]
        view += [Line(text, Tone.QUIET) for text in sights.features(self.place)]
        view += [Line(one.presence(looker)) for one in self.people if one is not looker]
        view += sights.things_here(live_rules().book, self.place, self.lying)
        if self.combat and not looker.combat and not looker.beaten:
            view.append(Line("There is a fight going on. `join` takes you into it.", Tone.HINT))
        elif arriving and not self.combat:
            view += self._confrontation(looker)
        return [*view, Line(self.exits_line())]

    def _confrontation(self, arrival: Any) -> View:
        """Fresh criminals have a greeting. The advice is for whoever has yet to fight any."""
        criminals, view = self.criminals, []
        if criminals and arrival.hidden:
            return [Line("Nobody has noticed you. `ambush` makes the most of that.", Tone.HINT)]
        fresh = [one for one in (*criminals, *self.reserves) if not one.body.hurt]
        if self.place.greeting and len(fresh) == len(self.place.occupants):
            view.append(Line(self.place.greeting, Tone.SPEECH))
        if criminals and not (arrival.has_fought_crime or self.lurkers):
            name = criminals[0].person.name.lower()
            hint = f"`consider {name}` gives the odds, and `attack {name}` starts the fight."
            view.append(Line(hint, Tone.HINT))
        return view

    def exits_line(self) -> str:
        return f"Exits: {', '.join(self.ways) or 'none'}"

    def look_at(self, typed: str, looker: Any) -> View:
        """A person, a detail, a way out or a thing. A name in full beats the start of another."""
        seen: dict[str, View] = {name: [Line(text)] for name, text in self.place.details.items()}
        seen |= {direction: way.appearance() for direction, way in self.ways.items()}
        seen |= {one.key: one.appearance(looker) for one in self.people}
        offered = map(Thing, (*self.place.rack, *self.place.sells))
        held = [thing for one in self.people for thing in one.gear.hands]
        for thing in (*offered, *held, *self.lying, *looker.gear):
            seen[spoken(thing.kind)] = sights.thing(live_rules().book, thing)
        for name in match_names(typed, seen):
            return seen[name]
        worth = ", ".join(self.place.details)
        raise Refusal(f"You see no '{typed}' here." + f" Worth a look: {worth}." * bool(worth))
