"""How an area's fights would go, found by playing them on the real rules, triggers and all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from statistics import fmean

from game.character import healing
from game.character.policies import AT_FIRST
from game.character.sheet import Vitals
from game.combat.protocol import ANGELS, CRIMINALS, AnyRuleSet, Entrant, FightView, Status
from game.dice import Dice
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import HIDDEN, RUNNER
from game.scenarios.simulate import MAX_ROUNDS
from game.text.matching import unused_name
from game.text.refusal import Refusal
from world.areas.npc_schema import Moment, Occupant, Trigger
from world.areas.schema import Area
from world.areas.trigger_events import CALL, MOST_CRIMINALS, moments_for
from world.characters.pregens import Pregen, ready_made, seasoned

CREW = 3
# The nine ready-made Angels take turns, so these are multiples of nine.
MOST_TRIALS, FEWEST_TRIALS = 90, 18
# About how many fights each party has in all, so that a large area takes no longer.
BUDGET = 450

# An NPC: their room, and their name in it.
type Who = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Odds:
    """For each party, the share of tries that it wins, and the mean number of fights won in one.

    With no `room`, it is the whole raid.
    """

    room: str | None
    wins: Sequence[float]
    fights: Sequence[float]
    trials: int


def _angel(book: RuleBook, angel: Pregen, name: str, is_seasoned: bool = False) -> Entrant:
    sheet = seasoned(book, angel.sheet(book)) if is_seasoned else angel.sheet(book)
    fresh = Vitals.fresh(book, sheet)
    return Entrant(name, ANGELS, sheet, fresh, gear=angel.gear(book), policies=AT_FIRST)


def _nth(number: int) -> Pregen:
    return ready_made()[number % len(ready_made())]


PARTIES: Mapping[str, Callable[[RuleBook, int], list[Entrant]]] = {
    "new Angel": lambda book, n: [_angel(book, _nth(n), "Angel")],
    "seasoned": lambda book, n: [_angel(book, _nth(n), "Angel", is_seasoned=True)],
    "crew": lambda book, n: [_angel(book, _nth(n + 2 * k), f"Angel {k + 1}") for k in range(CREW)],
}


def encounters(area: Area) -> list[str]:
    """Return the rooms that have criminals, the nearest to the entrance first."""
    return [key for key in area.walk if _criminals(area, key)]


def route(area: Area) -> list[str]:
    """Return the encounters of a whole raid: those of the hideout if it has any, or else all."""
    rooms = encounters(area)
    return [key for key in rooms if area.rooms[key].hideout] or rooms


def simulate(rules: AnyRuleSet, area: Area) -> Iterator[Odds]:
    """Yield the Odds of each encounter for a fresh party, and then of the whole raid."""
    rooms = encounters(area)
    trials = min(MOST_TRIALS, max(FEWEST_TRIALS, BUDGET // (2 * len(rooms)) // 9 * 9))
    for room, way in (*((key, [key]) for key in rooms), (None, route(area))):
        ends = [
            [_Raid(rules, area, party(rules.book, n), n).run(way) for n in range(trials)]
            for party in PARTIES.values()
        ]
        wins = [fmean(won == len(way) for won in tries) for tries in ends]
        yield Odds(room, wins, list(map(fmean, ends)), trials)


def _criminals(area: Area, room: str) -> list[Who]:
    return [
        (room, name) for name, one in area.cast(room).items() if area.everyone[one.person].criminal
    ]


@dataclass
class _Raid:
    """One party's one try. They walk in openly, never rest, and leave the fallen behind."""

    rules: AnyRuleSet
    area: Area
    party: list[Entrant]
    seed: int
    gone: set[Who] = field(default_factory=set)
    alarm: bool = False
    rounds: int = 0

    def run(self, route: Sequence[str]) -> int:
        """Fight through the rooms in turn, and return how many the party clears."""
        for cleared, room in enumerate(route):
            if not self._clear(room):
                return cleared
        return len(route)

    def _clear(self, room: str) -> bool:
        """Fight one room's criminals, and return whether the party won."""
        self.room, self.calling = room, set[str]()
        self.cast = {name: (room, name) for _, name in self._standing(room)}
        if all(self._occupant(who).role == "reserve" for who in self.cast.values()):
            return True
        place = self.area.rooms[room]
        foes = [self._entrant(who, name) for name, who in self.cast.items()]
        floor = [one.thing() for one in place.things]
        self.fight = self.rules.begin([*foes, *self._renamed()], place.arena(), floor)
        opening: tuple[Moment, ...] = (
            ("alarm", "enter", "fight") if self.alarm else ("enter", "fight")
        )
        for moment in opening:
            self._fire_triggers(place.triggers, moment, None)
            for name, who in list(self.cast.items()):
                self._fire_triggers(self._occupant(who).triggers, moment, name)
        end = self._play()
        self.gone |= set(self.cast.values())
        book = self.rules.book
        self.party = [
            replace(one, vitals=healing.after_a_fight(book, one.sheet, me.vitals), gear=me.gear)
            for one in self.party
            if (me := end.fighters[one.name]).status is Status.FIGHTING
        ]
        return end.sides == {ANGELS}

    def _renamed(self) -> list[Entrant]:
        self.party = [replace(one, name=unused_name(one.name, self.cast)) for one in self.party]
        return self.party

    def _play(self) -> FightView:
        rules, view = self.rules, self.rules.view(self.fight)
        for _ in range(MAX_ROUNDS):
            if view.over:
                break
            self.rounds += 1
            dice, before = Dice(self.seed, self.rounds), view
            orders = {one.name: self._order(one.name, dice) for one in view.active}
            self.fight = rules.resolve(self.fight, orders, dice)[0]
            view = rules.view(self.fight)
            for name, who in [] if view.over else list(self.cast.items()):
                triggers = self._occupant(who).triggers
                for moment in moments_for(before, view, name) if triggers else ():
                    self._fire_triggers(triggers, moment, name)
            view = (
                rules.view(self.fight)
                if len(self.cast) + len(self.party) > len(view.fighters)
                else view
            )
        return view

    def _order(self, name: str, dice: Dice) -> object:
        if name in self.calling:
            self.calling.remove(name)
            with suppress(Refusal):
                self.fight = self.rules.direct(self.fight, name, CALL)
                return self.rules.parse(self.fight, name, CALL)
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
        return [who for who in _criminals(self.area, room) if who not in self.gone]

    def _occupant(self, who: Who) -> Occupant:
        return self.area.cast(who[0])[who[1]]

    def _entrant(self, who: Who, name: str) -> Entrant:
        occupant = self._occupant(who)
        person = self.area.everyone[occupant.person]
        entrant = person.entrant(self.rules.book, name, CRIMINALS, occupant.role)
        return replace(entrant, conditions=(HIDDEN,) * occupant.lurks)
