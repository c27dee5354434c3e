"""The obstacles in an Angel's room, and how each stands for that Angel."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.character import obstacles
from game.character.checks import Check
from game.character.luck import LuckOffer
from game.character.skills import skill_title
from game.rulebook.sections.obstacles import Obstacle
from game.text.english import capital, choices
from game.text.matching import spoken
from game.text.views import Line, Table, Tone, View
from world.areas import SHIPPED
from world.areas.live import doors
from world.areas.schema import Fixture
from world.characters import dice as character_dice
from world.records import obstacles as records
from world.records.obstacles import Tried
from world.records.rulebooks import live_rules
from world.runtime import clock, durations

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

# A job whose `retry` is no longer than this is written to be tried again at once, as a lesson is.
AT_ONCE = 5


@dataclass(frozen=True, slots=True)
class Objective:
    """An obstacle of an incident or a case. Passing it calls `done`, with whoever did.

    One that is tried `openly` can be tried in front of criminals. One whose obstacle has no ways
    takes no roll, and is passed. One with a `way` of its own is rolled for by that alone,
    which Luck cannot buy. `trained` is added to any other way that the Angel is trained for.
    `price` is what a last resort costs, in words.
    """

    key: str
    obstacle: Obstacle
    sign: str
    done: Callable[[Character], None]
    openly: bool = False
    failed: Callable[[Character], None] | None = None
    way: obstacles.Way | None = None
    trained: int = 0
    price: str = ""


@dataclass(frozen=True, slots=True)
class ObstacleView:
    """An obstacle as it stands for one Angel: its definition, and their last try at it.

    `key` is what the try is stored under. One on a thing or a door is wrapped in a plain Fixture.
    """

    name: str
    key: str
    fixture: Fixture
    tried: Tried | None
    doorway: doors.Doorway | None = None
    objective: Objective | None = None
    # Whether it stands between the Angel and an exit.
    bars: bool = False

    @property
    def can_be_forced(self) -> bool:
        """Whether it bars a way and has been failed, unless it was written as a single chance."""
        return bool(self.bars and self.tried and not self.tried.passed and self.fixture.retry)

    @property
    def overcome(self) -> bool:
        """Whether the Angel has passed it."""
        return bool(self.tried and self.tried.passed)

    @property
    def in_sight(self) -> bool:
        """Whether the Angel is shown it. A hidden one is shown only once it has been found."""
        return self.overcome if self.fixture.hidden else not self.fixture.unasked

    @property
    def own_way(self) -> obstacles.Way | None:
        """The one way by which it is rolled for, with no Luck, if it has such a way."""
        return self.objective.way if self.objective else None

    @property
    def trained(self) -> int:
        """What training adds to a way at it."""
        return self.objective.trained if self.objective else 0

    def ways(self, angel: Character) -> list[obstacles.Way]:
        """Return this Angel's ways to try it, the likeliest first."""
        if self.own_way:
            return [self.own_way]
        return obstacles.ways(live_rules().book, angel.body.doer, self.fixture, self.trained)

    def best_way(self, angel: Character) -> obstacles.Way:
        """Return the way to try it that gives this Angel the best chance."""
        return self.ways(angel)[0]

    def findable_by(self, angel: Character) -> bool:
        """Return whether it is still hidden, and the Angel has some way of searching it out."""
        return self.fixture.hidden and not self.overcome and bool(self.best_way(angel).check)

    def why_not_now(self) -> str:
        """Return why it cannot be tried now, or "" if it can."""
        if not self.tried:
            return ""
        if self.can_be_forced:
            again = "search" if self.fixture.hidden else f"try {self.name}"
            return f"That leaves force: outside a fight, `{again}` is now sure, loud and painful."
        wait = self.tried.until and durations.wait(self.tried.until - clock.now())
        if self.overcome:
            return "You have seen to it" + (f", for the next {wait}." if wait else " for good.")
        if wait and (self.fixture.retry or 0) >= live_rules().book.city.setback:
            return "You have had your go at that for a good while. There is other work: see `hint`."
        return f"You can try again in {wait}." if wait else "You have had your one chance at it."

    def appearance(self, looker: Character) -> View:
        """Return what looking at it shows."""
        heading = [Line(capital(self.name), Tone.TITLE), Line(self.fixture.about)]
        if self.overcome:
            return [
                *heading,
                *map(Line, filter(None, (self.fixture.passed.tells, self.why_not_now()))),
            ]
        return [*heading, *self.odds(looker)]

    def odds(self, looker: Character) -> View:
        """Return the table of the ways to try it, with the looker's chance at each."""
        if not self.fixture.ways:
            price = self.objective.price if self.objective else ""
            but = f", but {price}" * bool(price)
            return [Line(f"`try {self.name}` takes no roll{but}.", Tone.HINT)]
        book = live_rules().book
        ways = self.ways(looker)
        rows = [
            (
                skill_title(way.key),
                spoken(way.difficulty),
                f"{way.check.chance(book):.0%}" if way.check else way.why_not,
            )
            for way in ways
        ]
        best = f"`try {self.name}` takes your best chance."
        if ways[0].check and not self.own_way:
            best += self._with_luck(looker, ways[0].check)
        hint = self.why_not_now() or (best if ways[0].check else "No way is open to you just now.")
        return [Table(("With", "Difficulty", "Your chance"), rows), Line(hint, Tone.HINT)]

    def _with_luck(self, looker: Character, check: Check) -> str:
        """Return what each offer of Luck makes of the chance, if it is more than the one before."""
        book = live_rules().book
        gains, last = [], check.chance_with(book, 0)
        for offer in (LuckOffer.SOME, LuckOffer.ALL):
            chance = check.chance_with(book, character_dice.offered(looker, offer).most(book))
            if chance > last:
                gains.append(f"`try {self.name} {offer}` makes it {chance:.0%}")
                last = chance
        cost = f"Luck costs {book.luck.least_spend} or more, if it is needed."
        return f" {', and '.join(gains)}. {cost}" if gains else ""


def in_room(angel: Character, room: Room) -> list[ObstacleView]:
    """Return a room's objectives and obstacles, but for those after one not yet overcome."""
    return [*_objectives(angel, room), *_fixtures(angel, room)]


def _objectives(angel: Character, room: Room) -> list[ObstacleView]:
    if not (objectives := {one.key: one for one in room.objectives(angel)}):
        return []
    fixtures = {key: _as_fixture(one.obstacle, one.sign) for key, one in objectives.items()}
    return [replace(one, objective=objectives[one.key]) for one in _views_of(angel, fixtures)]


def _fixtures(angel: Character, room: Room) -> list[ObstacleView]:
    if not (fixtures := room.place.obstacles):
        return []
    at = f"{room.placement.area}/{room.placement.key}"
    found = _views_of(angel, {f"{at}/{name}": one for name, one in fixtures.items()})
    passed = {one.name for one in found if one.overcome}
    barring = set(map(spoken, room.place.in_the_way))
    is_shipped = room.placement.area in SHIPPED
    return [
        replace(one, bars=True) if one.name in barring else _as_job(one) if is_shipped else one
        for one in found
        if not one.fixture.after or spoken(one.fixture.after) in passed
    ]


def _as_job(one: ObstacleView) -> ObstacleView:
    """Return an obstacle that bars no way with a wait, after a failure, not worth sitting out."""
    fixture, setback = one.fixture, live_rules().book.city.setback
    if fixture.unasked or not AT_ONCE < (fixture.retry or 0) < setback:
        return one
    return replace(one, fixture=fixture.model_copy(update={"retry": setback}))


def at_hand(angel: Character) -> list[ObstacleView]:
    """Return all that an Angel could try: the room's obstacles, those on things, and locks."""
    items, room = live_rules().book.items, angel.location
    kinds = [thing.kind for thing in (*angel.gear, *room.lying) if thing.kind in items]
    on_things = {
        f"thing/{kind}": _as_fixture(one) for kind in kinds if (one := items[kind].obstacle)
    }
    return [*in_room(angel, room), *_views_of(angel, on_things), *locks(angel)]


def locks(angel: Character) -> list[ObstacleView]:
    """Return an obstacle for each locked door in the Angel's room."""
    found = {one.tries_key: (one, lock) for one in doors.in_room(angel) if (lock := one.lock)}
    tried = records.current_tries(angel.id, list(found), clock.now()) if found else {}
    return [
        ObstacleView(doorway.name, key, lock, tried.get(key), doorway, bars=True)
        for key, (doorway, lock) in found.items()
    ]


def try_hint(angel: Character) -> str:
    """Return a sentence that suggests `try`, or "" if there is nothing here to try.

    It goes at the end of a refusal, as they may have been trying an obstacle in their own words.
    """
    if angel.combat:
        return ""
    standing = [one for one in at_hand(angel) if one.in_sight and not one.tried]
    ways = choices(f"try {one.name}" for one in standing)
    return f" Or did you want {ways}?" if ways else ""


def blocked_exits(angel: Character, room: Room) -> dict[str, ObstacleView | None]:
    """Return each exit that is shut to an Angel, with its obstacle, or None if that is secret."""
    if angel.ghost or not room.place.barred:
        return {}
    by_name = {one.name: one for one in _fixtures(angel, room)}
    shut: dict[str, ObstacleView | None] = {}
    for name, fixture in room.place.obstacles.items():
        one = by_name.get(spoken(name))
        if fixture.exit and not (one and one.overcome) and not shut.get(fixture.exit):
            shut[fixture.exit] = one if one and one.in_sight else None
    return shut


def _as_fixture(obstacle: Obstacle, sign: str = "") -> Fixture:
    return Fixture.model_construct(**dict(obstacle), sign=sign)


def _views_of(angel: Character, fixtures: dict[str, Fixture]) -> list[ObstacleView]:
    tried = records.current_tries(angel.id, list(fixtures), clock.now()) if fixtures else {}
    return [
        ObstacleView(spoken(key.rpartition("/")[2]), key, fixture, tried.get(key))
        for key, fixture in fixtures.items()
    ]
