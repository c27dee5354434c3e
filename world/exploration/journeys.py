"""Journeys that go on by themselves: walking, the subway, and being recalled to the dojo.

One ends with a line that begins "You have arrived" or "You stop". None outlives the Server.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rulebook.builtin_keys import SIGHT
from game.text.english import counted
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.areas.live import sync as live_areas
from world.characters import movement
from world.characters.online import names_of
from world.crews import following
from world.exploration import side_ways
from world.exploration.pathfinding import SUBWAY, Leg, Pathfinder, has_criminals
from world.exploration.room_view import CROWD
from world.records.areas import DRAFT
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


class Journey:
    """Something that moves an Angel on a timer. Starting one ends any that they were on.

    At each pace it looks for a reason to stop, so nothing else has to know of it.
    """

    # Whether the Angel is being moved by it at this moment, to somewhere short of its end.
    passing = False

    def __init__(self, angel: Character) -> None:
        self.angel, self.room = angel, angel.location
        self._timer = clock.Timer()
        if earlier := angel.ndb.journey:
            earlier.end()
        if angel.body.resting:
            angel.stop_resting()
        angel.ndb.journey, angel.db.travelling = self, True

    def end(self, text: str = "", tone: Tone = Tone.HINT) -> None:
        """Cancel the journey, and show the Angel `text` if there is any."""
        self._timer.cancel()
        self.angel.ndb.journey = None
        if self.angel.pk:
            self.angel.db.travelling = False
        if text:
            self.angel.show([Line(text, tone)])

    def arrive(self, room: Room) -> None:
        """End the journey, and tell the Angel that they are there."""
        self.end(f"You have arrived at {room.key}.", Tone.GOOD)

    def after(self, seconds: float, action: Callable[[], None]) -> None:
        """Call `action` in so many seconds, unless the journey has to stop first."""
        self._wait(clock.now() + seconds, action)

    def _wait(self, due: float, action: Callable[[], None]) -> None:
        step = min(due, clock.now() + live_rules().book.travel.pace)
        self._timer.set(step, lambda: self._pace(due, action))

    def _pace(self, due: float, action: Callable[[], None]) -> None:
        if not (self.angel.pk and self.angel.location):
            self.end()
        elif why := self.reason_to_stop():
            self.end(f"You stop: {why}.")
        elif clock.now() < due:
            self._wait(due, action)
        else:
            action()

    def reason_to_stop(self) -> str:
        """Return the words that follow "You stop:", or "" if the journey can go on."""
        angel = self.angel
        if angel.combat:
            return "you have a fight on your hands"
        try:
            angel.check_at_liberty()
        except Refusal:
            return "you are in no position to go on"
        if angel.location != self.room:
            return "you have gone another way"
        return "you have sat down to rest" * bool(angel.body.resting)


class Walk(Journey):
    """A journey along a route, on foot and by subway. It plans again if the way changes."""

    def __init__(self, angel: Character, goal: Room, legs: list[Leg]) -> None:
        super().__init__(angel)
        self.goal, self.legs, self._is_to_a_call = goal, deque(legs), goal.is_private
        # Each room's criminals are thought about once, or a patrol could turn a walker for ever.
        self._reckoned = {leg.to for leg in legs if has_criminals(leg.to, angel)} | {goal}

    def go_on(self) -> None:
        """Set the timer for the next leg."""
        travel = live_rules().book.travel
        if self.legs[0].way == SUBWAY:
            self.angel.show([Line("You wait on the platform for a train.", Tone.QUIET)])
        self.after(travel.ride if self.legs[0].way == SUBWAY else travel.pace, self._advance)

    def _advance(self) -> None:
        """Take the next leg, or plan a new route if that leg will not do."""
        if self._is_sound(self.legs[0]):
            self._take(self.legs.popleft())
        elif self.goal.pk and (legs := Pathfinder(self.angel).journey(self.goal)):
            self._reckoned |= {leg.to for leg in legs if has_criminals(leg.to, self.angel)}
            self._reckoned |= {self.legs[0].to} if self.legs[0].to.pk else set()
            self.legs = deque(legs)
            self.go_on()
        else:
            why = "that call is over" if self._is_to_a_call else "there is no longer any way there"
            self.end(f"You stop: {why}.")

    def _is_sound(self, leg: Leg) -> bool:
        """Return whether a leg still leads where it did, with no criminals new to the plan."""
        if self._is_to_a_call and self.goal not in self.angel.private_scenes:
            return False
        if self._is_to_a_call and leg.to is self.goal:
            return self.goal.street is self.room
        way = self.room.ways.get(leg.way)
        leads_there = leg.to.pk and (leg.way == SUBWAY or (way and way.destination == leg.to))
        is_expected = leads_there and (
            leg.to in self._reckoned or not has_criminals(leg.to, self.angel)
        )
        return bool(is_expected)

    def _take(self, leg: Leg) -> None:
        angel, self.passing = self.angel, bool(self.legs)
        try:
            if leg.way == SUBWAY:
                _ride(angel, leg.to)
            elif leg.to.is_private:
                side_ways.enter(angel, leg.to)
            else:
                self.room.ways[leg.way].at_traverse(angel, leg.to)
        finally:
            self.passing = False
        was, self.room = self.room, leg.to
        if angel.location == self.goal:
            self.arrive(self.goal)
        elif angel.location == was and not angel.combat:
            self.end(f"You stop at {was.key}, and get no further.")
        elif why := self.reason_to_stop():
            self.end(f"You stop: {why}.")
        elif self.room.combat and self.room.admits(angel):
            self.end("You stop: there is a fight going on here.")
        else:
            self.go_on()


class Recall(Journey):
    """A wait in one room, and then a jump to the dojo."""

    def reason_to_stop(self) -> str:
        if why := super().reason_to_stop():
            return why
        watchers = self.room.criminals_for(self.angel)
        return f"there is no slipping away from {names_of(watchers)}" if watchers else ""

    def go_home(self) -> None:
        """Move the Angel to the dojo, and end the journey."""
        dojo = live_areas.dojo()
        movement.teleport(
            self.angel, dojo, "{a} slips off by the back ways.", "{a} comes in from the street."
        )
        self.arrive(dojo)


def start_walk(angel: Character, room: Room) -> None:
    """Start an Angel walking to a room and tell them so, or refuse before they have moved."""
    angel.check_at_liberty()
    legs = Pathfinder(angel).journey(room)
    if legs is None:
        raise Refusal(f"You know of no way from here to {room.key}. `recall` takes you home.")
    walk = Walk(angel, room, legs)
    if not legs:
        walk.end(f"You have arrived already: this is {room.key}.", Tone.GOOD)
        return
    rides = sum(leg.way == SUBWAY for leg in legs)
    far = counted(len(legs) - rides, "step") + " and a ride on the subway" * bool(rides)
    far = far.removeprefix("0 steps and ")
    angel.show([Line(f"You set out for {room.key}: {far}. `stop` ends the journey.")])
    walk.go_on()


def recall(angel: Character) -> None:
    """Start an Angel's wait to be taken to the dojo, or raise a Refusal."""
    angel.check_at_liberty()
    room, seconds = angel.location, live_rules().book.travel.recall
    if room.placement.instance == DRAFT:
        raise Refusal("There is no dojo in a draft. `goto` takes you to any of its rooms.")
    if room.is_dojo:
        raise Refusal("You are in the dojo already. `travel` lists other places to go.")
    if watchers := room.criminals_for(angel):
        raise Refusal(f"Not under the nose of {names_of(watchers, 'or')}. Step away first.")
    journey = Recall(angel)
    text = f"You wait for a quiet moment to slip home. Keep still for {seconds} s."
    angel.show([Line(text, Tone.HINT)])
    journey.after(seconds, journey.go_home)


def stop(angel: Character) -> None:
    """End an Angel's journey at their own request."""
    if not (journey := angel.ndb.journey):
        raise Refusal("You are not on your way anywhere. `travel <place>` sets you going.")
    journey.end(f"You stop at {angel.location.key}.")


def interrupt(angel: Character) -> None:
    """End an Angel's journey because the Server is going down.

    It flushes their output, since the Server will not last until that would be sent.
    """
    if journey := angel.ndb.journey:
        journey.end("You stop, while the game restarts.")
        for session in angel.sessions.all():
            session.outbox.flush()


def resume(angel: Character) -> None:
    """Tell an Angel that their journey is over, if the Server crashed in the middle of it."""
    if angel.db.travelling:
        angel.db.travelling = False
        angel.show([Line("You stop, as the game has had to restart.", Tone.HINT)])


def passing_view(angel: Character) -> View | None:
    """Return one line to show in place of a room that a journey only passes through, or None."""
    room, journey = angel.location, angel.ndb.journey
    if not (journey and journey.passing) or (room.combat and room.admits(angel)):
        return None
    others = [] if angel.lacks(SIGHT) else [one for one in room.people if one is not angel]
    past = (
        ", through a crowd" if len(others) > CROWD else f", past {names_of(others)}" * bool(others)
    )
    return [Line(f"{room.key}{past}.", Tone.QUIET)]


def _ride(angel: Character, station: Room) -> None:
    """Take an Angel to a station by subway. Any who follow them pay their own fares."""
    body, platform = angel.body, angel.location
    fare = min(body.state.cash, live_rules().book.travel.fare)
    body.change(body.state.gaining(cash=-fare))
    paid = f"You pay ${fare}" if fare else "The guard looks the other way"
    angel.show([Line(f"{paid}, and the train rattles you across town.", Tone.QUIET)])
    movement.teleport(angel, station, "{a} boards a train.", "{a} steps off a train.")
    if angel.location == station:
        following.lead(angel, platform, lambda follower: _ride(follower, station))
