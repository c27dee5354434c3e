"""The few rooms in which an operation or a part of the assault is raided, and who is in them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from game.combat.roles import roles_for
from game.rulebook import RuleBook
from world.areas.blueprints import schema as blueprints
from world.areas.blueprints.generator import BuildOptions, generate_area
from world.areas.blueprints.schema import Blueprint, Part
from world.areas.gangs import Member, Rank, gang_words, gangs
from world.areas.schema import Document
from world.areas.text import filled, slug
from world.areas.war_schema import Ward, assault_plan
from world.city.incidents.casting import VICTIM_STATS
from world.city.incidents.catalogue import shipped_catalogue

CAUGHT_OUT = "It has been a long week for $gang, and it shows."
WARD_DOING = "{a} is in the middle of it, and cannot get out."


@dataclass(frozen=True, slots=True)
class Rung:
    """How hard a den is: who is with the boss, and any cap on the boss's stats and skill points."""

    escort: tuple[Rank, ...] = ()
    cap: tuple[int, int] | None = None


_SOLDIER: tuple[Rank, ...] = ("soldier",)
# From the easiest.
RUNGS = (
    *(Rung(cap=cap) for cap in ((3, 1), (4, 3), (5, 5), (6, 7))),
    Rung(),
    Rung(("lookout",)),
    *(Rung(_SOLDIER * many) for many in range(1, 5)),
)


@dataclass(frozen=True, slots=True)
class Den:
    """What is to be raided. The same Den always has the same rooms.

    A `lair` takes the place of the blueprint's own room for its boss. A runner has the `prize`.
    """

    blueprint: str
    seed: int
    gang: str
    boss: Member
    scene: str
    objective: str | None = None
    ward: Ward | None = None
    lair: Part | None = None
    prize: str = ""

    def document(self, book: RuleBook, rung: int) -> Document:
        """Return its area document. The watch is in the first room, and the boss in the last."""
        dice = Random(self.seed)
        cut = _cut_down(blueprints.read(blueprints.files()[self.blueprint]), self.lair, dice)
        name = dice.choice(assault_plan().places[self.blueprint])
        document = generate_area(cut, BuildOptions(name, self.seed, "small", "easy", self.gang))
        rooms = list(document["rooms"].values())
        for room in rooms:
            for key in ("occupants", "obstacles", "objective", "triggers"):
                room.pop(key, None)
        people: dict[str, Document] = {}
        watch, *_, lair = cut.parts.values()
        lookout = self._member("lookout" if RUNGS[rung].cap else "soldier", self.seed)
        lookout = _capped(book, lookout, RUNGS[rung].cap)
        rooms[0]["greeting"] = self.scene
        rooms[0]["occupants"] = [self._post(people, "watch", lookout, dice.choice(watch.doing))]
        rooms[-1]["occupants"] = list(
            self._lair(book, people, RUNGS[rung], dice.choice(lair.doing))
        )
        rooms[-1] |= {"objective": self.objective} if self.objective else {}
        return document | {"people": people, "about": str(rung)}

    def _lair(
        self, book: RuleBook, people: dict[str, Document], rung: Rung, doing: str
    ) -> Iterator[Document]:
        """Yield the boss, the escort, and whoever the objective is about."""
        habits = shipped_catalogue().habits.get(self.objective or "", ())
        roles = roles_for(book.objectives[self.objective]) if self.objective else set()
        boss = _capped(book, self.boss, rung.cap)
        if rung.cap:
            boss = boss.model_copy(update={"description": f"{boss.description} {CAUGHT_OUT}"})
        if "reserve" in roles:
            boss = boss.model_copy(update={"habits": (*habits, *boss.habits)})
        yield self._post(people, "boss", boss, doing)
        for place, rank in zip(count(self.seed), rung.escort):
            member = self._member(rank, place)
            yield self._post(people, slug(member.name), member, "{a} is keeping close.")
        for role in sorted(roles - {"ward"}):
            helper = _capped(book, self._member("lookout", self.seed), rung.cap)
            helper = helper.model_copy(update={"habits": habits if role == "runner" else ()})
            held = f"{self.prize} under one arm, and " * bool(self.prize and role == "runner")
            doing = f"{{a}} has {held}one eye on the way out."
            yield self._post(people, role, helper, doing) | {"role": role}
        if self.ward:
            people["ward"] = self.ward.as_written() | {"stats": VICTIM_STATS}
            yield {"person": "ward", "role": "ward", "doing": WARD_DOING}

    def _member(self, rank: Rank, variant: int) -> Member:
        members = gangs().gangs[self.gang].ranks[rank]
        return members[variant % len(members)]

    def _post(self, people: dict[str, Document], key: str, member: Member, doing: str) -> Document:
        """Add a gang member to the people, and return an occupant who raises no alarm."""
        person = filled(member.as_written(), gang_words(self.gang))
        triggers = [one for one in person.pop("triggers", ()) if one["do"] in ("say", "tactics")]
        people[key] = person
        return {"person": key, "doing": doing, "triggers": triggers}


def _cut_down(blueprint: Blueprint, own_lair: Part | None, dice: Random) -> Blueprint:
    """Return a blueprint of only its entrance and its boss's room, and perhaps one between."""
    first, *rest = blueprint.parts
    lair = next(key for key in rest if blueprint.parts[key].post == "boss")
    between = [key for key in rest if first in blueprint.parts[key].off and key != lair]
    keys, parts = [first, *between[: dice.randint(0, 1)], lair], {}
    for place, key in enumerate(keys):
        plain = {"count": {}, "meets": (), "entries": (), "off": tuple(keys[:place][-1:])}
        part = own_lair if own_lair and key == lair else blueprint.parts[key]
        doing = tuple(one for one in part.doing if "$" not in one)
        parts[key] = part.model_copy(update=plain | {"doing": doing})
    return blueprint.model_copy(update={"parts": parts})


def _capped(book: RuleBook, member: Member, cap: tuple[int, int] | None) -> Member:
    """Return a gang member unarmed, and with no stat or skill above the cap, if there is one."""
    if not cap:
        return member
    stat, points = cap
    stats = {key: min(score, stat) for key, score in member.stats}
    skills = {key: min(has, points) for key, has in member.sheet(book).skills.items()}
    bare = member.as_written("wields", "wears", "carries")
    return Member.model_validate(bare | {"stats": stats, "skills": skills})
