"""Making an area from a blueprint: words and things for each room, then locks, then the gang."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from game.rulebook import shipped
from game.rulebook.builtin_keys import AUTO, KEY
from world.areas.blueprints.layout import Plot, lay_out
from world.areas.blueprints.schema import Blueprint, Size
from world.areas.compass import DIRECTIONS
from world.areas.gangs import RANKS, Member, Rank, gang_words, gangs
from world.areas.schema import FORMAT, Document
from world.areas.text import filled, free_key, words_of

ROUSING = ("alarm", "call")
USUAL_PROPS = 4
STOP_RUNNER = "stop-runner"


@dataclass(frozen=True, slots=True)
class BuildOptions:
    """What a builder asks for. With no `gang`, the seed chooses one. Likewise its `boss`."""

    name: str
    seed: int
    size: Size = "medium"
    difficulty: str = "normal"
    gang: str | None = None
    boss: str = ""


def generate_area(blueprint: Blueprint, options: BuildOptions) -> Document:
    """Return a new area's document. The same blueprint and options give the same area."""
    return _Generator(blueprint, options).document


class _Generator:
    """One run of the generator, which leaves its result in `document`."""

    def __init__(self, blueprint: Blueprint, options: BuildOptions) -> None:
        self.random = random = Random(options.seed)
        # Drawn in any case, so that naming a gang leaves the rooms of a seed as they were.
        by_chance = random.choice(list(gangs().gangs))
        gang_key = options.gang or by_chance
        self.gang, self.difficulty = (
            gangs().gangs[gang_key],
            gangs().difficulties[options.difficulty],
        )
        self.boss = options.boss
        self.decks: dict[tuple[str, ...], list[Any]] = {}
        self.words = {word: random.choice(choices) for word, choices in blueprint.words.items()}
        self.words |= {"name": options.name, **gang_words(gang_key)}
        self.plots = lay_out(blueprint, options.size, random)
        self.rooms: dict[str, Document] = {}
        self.people: dict[str, Document] = {}
        self.guns = 0
        for plot in self.plots:
            self.rooms[plot.key] = self._room(plot)
        for plot in self.plots:
            self._open_onto(plot)
        self._fill_posts()
        self._hide_the_keys()
        self._choose_a_runner()
        made = (
            f"size {options.size} gang {gang_key} difficulty {options.difficulty} "
            f"seed {options.seed}"
        )
        self.document: Document = {
            "format": FORMAT,
            "name": options.name,
            "about": f"Built with {made}.",
            "entrance": self.plots[0].key,
            "rooms": self.rooms,
            "people": self.people,
        }

    def _deal[T](self, choices: Sequence[T]) -> T:
        """Return a random choice. None comes up a second time until all have come up once."""
        deck = self.decks.setdefault(tuple(map(repr, choices)), [])
        deck += [] if deck else self.random.sample(list(choices), len(choices))
        card: T = deck.pop()
        return card

    def _filled(self, value: Any, **more: str) -> Any:
        return filled(value, self.words | more)

    def _room(self, plot: Plot) -> Document:
        part = plot.part
        sentences = [self._deal(choices) for choices in part.description]
        room = {
            "name": self._deal(part.names),
            "sound": self._deal(part.sounds),
            "smell": self._deal(part.smells),
            "exits": plot.exits,
        }
        for extra in part.extras:
            if self.random.random() < extra.chance:
                sentences.append(extra.says)
                _merge(room, extra.room)
        made: Document = self._filled(room | {"description": " ".join(sentences)})
        made["props"] = self._props(plot, made)
        # A lot is a direction that is free, which only the finished layout can say.
        made["lots"] = [way for way in made.get("lots", []) if way not in plot.exits]
        return made

    def _props(self, plot: Plot, room: Document) -> dict[str, str]:
        """Return the props that a room's extras gave it, and then those that it mentions.

        Nothing is drawn for them, so a blueprint's props have no bearing on the rest of a seed.
        """
        props, words = dict(room.get("props", {})), set(words_of(room["description"]))
        for kind, names in self._filled(plot.part.props).items():
            for name in [names] if isinstance(names, str) else names:
                if len(props) < USUAL_PROPS and words.intersection(words_of(name)[-1:]):
                    props.setdefault(kind, name)
        return props

    def _open_onto(self, plot: Plot) -> None:
        """Add to a plot's parent the sentence that shows it, and whatever shuts the way."""
        if not plot.parent:
            return
        outside, way = self.rooms[plot.parent.key], DIRECTIONS[plot.way].place
        if plot.part.seen:
            outside["description"] += " " + self._filled(self._deal(plot.part.seen), way=way)
        entries = (one for one in plot.part.entries if self.random.random() < one.chance)
        if not (entry := next(entries, None)):
            return
        if entry.door:
            _merge(outside, {"doors": {plot.way: self._filled(entry.door, way=way)}})
        for name, obstacle in self._filled(entry.obstacles, way=way).items():
            key = free_key(name, outside.setdefault("obstacles", {}), "obstacle")
            outside["obstacles"][key] = obstacle | {"exit": plot.way}
        if entry.guarded:
            _merge(outside, {"guarded": [plot.way]})

    def _fill_posts(self) -> None:
        """Put the gang's squads in their rooms, and give one guard a patrol."""
        guards = [plot for plot in self.plots if plot.part.post == "guard"]
        count = max(1, round(len(guards) * self.difficulty.manned))
        manned = self.random.sample(guards, min(count, len(guards)))
        for plot in self.plots:
            if plot.part.post and (plot in manned or plot.part.post != "guard"):
                self._fill_post(plot)
        for plot in manned if self.difficulty.patrols else ():
            empty = [key for key in plot.exits.values() if self._is_quiet(key)]
            last = self.rooms[plot.key]["occupants"][-1]
            if empty and not last.get("lurks"):
                last["patrol"] = [self.random.choice(empty)]
                break

    def _is_quiet(self, key: str) -> bool:
        room = self.rooms[key]
        return key != self.plots[0].key and not (room.get("occupants") or room.get("haven"))

    def _fill_post(self, plot: Plot) -> None:
        assert plot.part.post
        room, ranks = self.rooms[plot.key], self._deal(self.difficulty.squads[plot.part.post])
        members = [self._recruit(rank) for rank in ranks]
        squad = [self._occupant(plot, member) for member in members]
        if ranks[0] == "boss" and squad[1:]:
            squad[0]["role"] = "leader"
        if not squad[1:] and self.random.random() < plot.part.lurks:
            squad[0]["lurks"] = True
        else:
            squad[0]["greeting"] = self._filled(self._deal(self.gang.greetings[plot.part.post]))
        _merge(room, {"occupants": squad})

    def _recruit(self, rank: Rank) -> Member:
        """Return a gang member of a rank, or once the guns are given out, the best without one."""
        member = self._deal(self.gang.ranks[rank])
        if rank == "boss":
            return next((one for one in self.gang.ranks[rank] if one.name == self.boss), member)
        if not _shoots(member):
            return member
        self.guns += 1
        if self.guns <= gangs().guns:
            return member
        lesser = (one for each in RANKS[RANKS.index(rank) :: -1] for one in self.gang.ranks[each])
        return next((one for one in lesser if not _shoots(one)), member)

    def _occupant(self, plot: Plot, member: Member) -> Document:
        person = self._filled(member.as_written())
        triggers = [
            one
            for one in person.pop("triggers", [])
            if self.difficulty.rouses or one["do"] not in ROUSING
        ]
        doing = self._filled(self._deal(plot.part.doing))
        key = self._add_person(person)
        return {"person": key, "doing": doing, "respawn": gangs().respawn, "triggers": triggers}

    def _add_person(self, person: Document) -> str:
        alike = (key for key, other in self.people.items() if other == person)
        key = next(alike, None) or free_key(person["name"], self.people, "person")
        self.people[key] = person
        return key

    def _hide_the_keys(self) -> None:
        """Give each door's key to a gang member who is far in, but behind no lock."""
        doors = (door for room in self.rooms.values() for door in room.get("doors", {}).values())
        names = dict.fromkeys(door["key"] for door in doors if door.get("key"))
        within_reach = [plot for plot in self.plots if not any(map(self._is_shut, plot.lineage))]
        within_reach.sort(key=lambda plot: len(plot.lineage))
        holders = [
            one
            for plot in within_reach
            for one in self.rooms[plot.key].get("occupants", [])[:1]
            if self.people.get(one["person"], {}).get("criminal")
        ]
        for place, name in enumerate(names, 1):
            key = {"kind": KEY, "name": name}
            if not holders:
                _merge(self.rooms[within_reach[-1].key], {"things": [key]})
                continue
            holder = holders[-place % len(holders)]
            person = self.people[holder["person"]]
            holder["person"] = self._add_person(
                person | {"carries": [*person.get("carries", []), key]}
            )
        used = {one["person"] for room in self.rooms.values() for one in room.get("occupants", [])}
        self.people = {key: person for key, person in self.people.items() if key in used}

    def _choose_a_runner(self) -> None:
        """Give the loot to the first guard who has company, no round to walk, and no key."""
        for plot in self.plots if self.difficulty.runner else ():
            room = self.rooms[plot.key]
            if plot.part.post != "guard" or room.get("objective"):
                continue
            for one in room.get("occupants", [])[1:]:
                if not one.get("patrol") and _would_run(self.people.get(one["person"], {})):
                    one["role"], room["objective"] = "runner", STOP_RUNNER
                    return

    def _is_shut(self, plot: Plot) -> bool:
        outside = self.rooms[plot.parent.key] if plot.parent else {}
        barred = (one.get("exit") for one in outside.get("obstacles", {}).values())
        locked = outside.get("doors", {}).get(plot.way, {}).get("state") == "locked"
        return locked or (bool(plot.way) and plot.way in barred)


def _shoots(member: Member) -> bool:
    weapons, held = shipped().weapons, (*member.wields, *member.carries)
    return any(weapons[one.kind].fired for one in held if one.kind in weapons)


def _would_run(person: Document) -> bool:
    habits = shipped().tactics[person.get("tactics", AUTO)].habits
    return bool(person.get("criminal")) and any("runner" in one.when for one in habits)


def _merge(room: Document, keys: Mapping[str, Any]) -> None:
    """Merge keys into a room. Lists and mappings are added to, and all else is replaced."""
    for key, value in keys.items():
        if isinstance(value, Mapping):
            room[key] = {**room.get(key, {}), **value}
        else:
            room[key] = [*room.get(key, []), *value] if isinstance(value, list) else value
