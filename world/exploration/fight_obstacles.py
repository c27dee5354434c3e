"""Obstacles in a street fight: the rules roll for them, and what they pay is settled here."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from math import inf
from typing import TYPE_CHECKING

from game.character.luck import LuckOffer
from game.character.obstacles import outcome_of
from game.combat.arena import FightObstacle, Toll
from game.combat.protocol import Event, FightView
from game.documents.schema import Problem
from game.text.refusal import Refusal
from world.exploration import obstacle_results, obstacles
from world.exploration.obstacles import ObstacleView
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

TRIES = {"overcame": True, "thwarted": False}


def offer(room: Room) -> None:
    """Tell the fight what each player in it has before them, if that has changed."""
    combat = room.combat
    if not (combat and combat.kind.in_earnest and (room.place.obstacles or room.place.doors)):
        return
    doorways = filter(None, (way.doorway for way in room.ways.values()))
    lapses = [one.inward.placement.until for one in doorways]
    for player in list(combat.players):
        name, known, every = combat.name_of(player), [], _before(player, room)
        lapses += [one.tried.until for one in every if one.tried and one.tried.until]
        for one in (*_standing(every, room), *_overcome(player, room)):
            # The fight may have begun under a book that has not all that the obstacle names.
            with suppress(Problem):
                one.check(combat.rules.book)
                known.append(one)
        fight = combat.rules.set_obstacles(combat.fight, name, known)
        if fight is not combat.fight:
            combat.amend({"obstacles": {name: [one.as_written() for one in known]}}, fight)
    room.obstacles_hold_until = min((one for one in lapses if one > clock.now()), default=inf)


def after_round(room: Room, before: FightView, after: FightView) -> None:
    """Offer the obstacles again if they may have changed, or someone may have picked up a key.

    Doing so after every round would add a sixth to its cost.
    """
    has_lapsed = room.obstacles_hold_until <= clock.now()
    if has_lapsed or any(one.gear != after.fighters[n].gear for n, one in before.fighters.items()):
        offer(room)


def order(
    angel: Character, combat: CombatHandler, obstacle: ObstacleView, means: str, lucky: LuckOffer
) -> None:
    """Make a try at an obstacle the Angel's order for the round."""
    room = angel.location
    if why_not := obstacle.why_not_now() or _must_wait(obstacle):
        raise Refusal(why_not)
    offer(room)
    named = _by_name(_before(angel, room))
    [name] = [name for name, one in named.items() if one.key == obstacle.key]
    words = ("try", name, means and f"with {means}", lucky)
    combat.give_order(angel, " ".join(filter(None, words)))


def settle(room: Room, events: Sequence[Event], cast: Mapping[str, Fighter]) -> None:
    """Apply the result of each try at an obstacle in the round just played."""
    tries = [(cast[one["who"]], one) for one in events if one["event"] in TRIES]
    # A door that one of them opens is no obstacle to the next, who tried it all the same.
    met = [_by_name(_before(angel, room)).get(event["obstacle"]) for angel, event in tries]
    for (angel, event), obstacle in zip(tries, met, strict=True):
        if obstacle and angel.location == room:
            book, passed = live_rules().book, TRIES[event["event"]]
            done = outcome_of(book, angel.body.sheet, obstacle.fixture, event["skill"], passed)
            obstacle_results.apply_result(angel, obstacle, done, angel.body.state)


def _must_wait(obstacle: ObstacleView) -> str:
    """Return why an obstacle cannot be tried in a fight, or "" if it can."""
    fixture = obstacle.fixture
    if fixture.person:
        return "Nobody will stop to talk in the middle of a fight. Finish it first."
    if obstacle.objective or obstacle.key.startswith("thing/"):
        return f"The {obstacle.name} will keep until the fight is over. Finish it first."
    if fixture.passed.gives or fixture.failed.gives:
        return f"There is no time to go through the {obstacle.name} in a fight. Finish it first."
    return ""


def _before(angel: Character, room: Room) -> list[ObstacleView]:
    return [*obstacles.in_room(angel, room), *obstacles.locks(angel)]


def _by_name(every: Sequence[ObstacleView]) -> dict[str, ObstacleView]:
    """Return what can be tried in a fight, by name. Doors named alike take their directions."""
    every = [one for one in every if one.in_sight and not _must_wait(one)]
    names = [one.name for one in every]

    def name_of(one: ObstacleView) -> str:
        alike = one.doorway and names.count(one.name) > 1
        return f"{one.doorway.way.key} {one.name}" if one.doorway and alike else one.name

    return {name_of(one): one for one in every}


def _standing(every: Sequence[ObstacleView], room: Room) -> Iterator[FightObstacle]:
    """Yield those that an Angel has yet to try, as the rules take them."""
    for name, one in _by_name(every).items():
        fixture = one.fixture
        if not one.tried:
            way = one.doorway.way.key if one.doorway else fixture.exit
            yield FightObstacle(
                name=name,
                ways=fixture.ways,
                calls_on=fixture.calls_on,
                exit=None if way in room.place.guarded else way,
                passed=Toll(harm=fixture.passed.harm, apply=fixture.passed.apply),
                failed=Toll(harm=fixture.failed.harm, apply=fixture.failed.apply),
            )


def _overcome(angel: Character, room: Room) -> Iterator[FightObstacle]:
    """Yield the exits that the Angel is past. No secret one is named: others may read the fight."""
    place = room.place
    secret = {one.exit for one in place.obstacles.values() if one.hidden}
    shut = {*obstacles.blocked_exits(angel, room), *place.guarded, *secret}
    for key, way in room.ways.items():
        locked = way.locked_against(angel)
        if (key in place.barred or key in place.doors) and not (key in shut or locked):
            yield FightObstacle(name=key, exit=key, overcome=True)
