"""Playing a room's fight on the real rules, with its triggers, props and objective, and no game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.character import healing
from game.combat.protocol import ANGELS, CRIMINALS, AnyRuleSet, Entrant, Event, FightView
from game.dice import Dice
from game.rulebook.builtin_keys import HIDDEN, RUNNER
from game.scenarios.simulate import MAX_ROUNDS
from game.text.matching import unused_name
from game.text.refusal import Refusal
from world.areas.npc_schema import Moment, Occupant, Trigger
from world.areas.schema import Area
from world.areas.trigger_events import CALL, MOST_CRIMINALS, moments_for
from world.combat import objectives

# An NPC: their room, and their name in it.
type Who = tuple[str, str]
# Given the fight, an Angel's name and the round's dice, it returns that Angel's order.
type Orders = Callable[[object, str, Dice], object]


def criminals(area: Area, room: str) -> list[Who]:
    return [
        (room, name) for name, one in area.cast(room).items() if area.everyone[one.person].criminal
    ]


@dataclass
class Encounter:
    """A party's fights in an area. They walk in openly, never rest, and leave the fallen behind.

    With no `orders`, they fight by their tactics. `events` are those of the last fight.
    """

    rules: AnyRuleSet
    area: Area
    party: list[Entrant]
    seed: int
    orders: Orders | None = None
    gone: set[Who] = field(default_factory=set)
    alarm: bool = False
    rounds: int = 0
    events: list[Event] = field(default_factory=list)

    def is_guarded(self, room: str) -> bool:
        """Return whether anyone is left there to fight."""
        return any(self._occupant(who).role != "reserve" for who in self._standing(room))

    def play(self, room: str) -> FightView:
        """Fight a guarded room's criminals, and return the fight as it ends."""
        self._begin(room)
        end, book = self._play(), self.rules.book
        self.gone |= set(self.cast.values())
        self.party = [
            replace(one, vitals=healing.after_a_fight(book, one.sheet, me.vitals), gear=me.gear)
            for one in self.party
            if not (me := end.fighters[one.name]).status.beaten
        ]
        return end

    def _begin(self, room: str) -> None:
        book, place, everyone = self.rules.book, self.area.rooms[room], self.area.everyone
        self.room, self.calling, self.events = room, set[str](), []
        self.cast = {name: (room, name) for _, name in self._standing(room)}
        foes = [self._entrant(who, name) for name, who in self.cast.items()]
        wards = [
            objectives.as_ward(everyone[one.person].entrant(book, name, ANGELS))
            for name, one in self.area.cast(room).items()
            if one.role == "ward" and not everyone[one.person].criminal
        ]
        taken = [one.name for one in (*foes, *wards)]
        self.party = [replace(one, name=unused_name(one.name, taken)) for one in self.party]
        entrants = [*foes, *self.party, *wards]
        arena = objectives.fitted(book, place.arena(), entrants)
        self.fight = self.rules.begin(entrants, arena, [one.thing() for one in place.things])
        opening: tuple[Moment, ...] = (
            ("alarm", "enter", "fight") if self.alarm else ("enter", "fight")
        )
        for moment in opening:
            self._fire_triggers(place.triggers, moment, None)
            for name, who in list(self.cast.items()):
                self._fire_triggers(self._occupant(who).triggers, moment, name)

    def _play(self) -> FightView:
        rules, view = self.rules, self.rules.view(self.fight)
        for _ in range(MAX_ROUNDS):
            if view.over or not any(view.fighters[one.name].in_play for one in self.party):
                break
            self.rounds += 1
            dice, before = Dice(self.seed, self.rounds), view
            orders = {one.name: self._order(one.name, dice) for one in view.active}
            self.fight, events = rules.resolve(self.fight, orders, dice)
            self.events += events
            view = rules.view(self.fight)
            for name, who in [] if view.over else list(self.cast.items()):
                triggers = self._occupant(who).triggers
                for moment in moments_for(before, view, name) if triggers else ():
                    self._fire_triggers(triggers, moment, name)
            if self.cast.keys() - view.fighters.keys():
                view = rules.view(self.fight)
        return view

    def _order(self, name: str, dice: Dice) -> object:
        if name in self.calling:
            self.calling.remove(name)
            with suppress(Refusal):
                self.fight = self.rules.direct(self.fight, name, CALL)
                return self.rules.parse(self.fight, name, CALL)
        if self.orders and any(one.name == name for one in self.party):
            return self.orders(self.fight, name, dice)
        return self.rules.choose(self.fight, name, dice)

    def _fire_triggers(self, triggers: Sequence[Trigger], moment: Moment, name: str | None) -> None:
        for trigger in (one for one in triggers if one.when == moment):
            if trigger.do == "alarm":
                self.alarm = True
            elif trigger.do == "call":
                self.calling.add(name or next(iter(self.cast)))
                self._bring_help()
            elif name and trigger.do != "say":
                self.fight = self.rules.set_tactics(self.fight, name, trigger.tactics or RUNNER)

    def _bring_help(self) -> None:
        """Bring in the criminals next door. No call is heard into or out of a hideout."""
        rooms = self.area.rooms
        for room in self.area.graph.predecessors(self.room):
            is_near = rooms[room].hideout == rooms[self.room].hideout
            for who in self._standing(room) if is_near else ():
                if len(self.cast) >= MOST_CRIMINALS:
                    return
                if self._occupant(who).answers_calls and who not in self.cast.values():
                    name = unused_name(who[1], self.rules.view(self.fight).fighters)
                    self.cast[name] = who
                    entrant = replace(self._entrant(who, name), conditions=())
                    self.fight = self.rules.join(self.fight, entrant)[0]

    def _standing(self, room: str) -> list[Who]:
        return [who for who in criminals(self.area, room) if who not in self.gone]

    def _occupant(self, who: Who) -> Occupant:
        return self.area.cast(who[0])[who[1]]

    def _entrant(self, who: Who, name: str) -> Entrant:
        occupant = self._occupant(who)
        person = self.area.everyone[occupant.person]
        entrant = person.entrant(self.rules.book, name, CRIMINALS, occupant.role)
        return replace(entrant, conditions=(HIDDEN,) * occupant.lurks)
