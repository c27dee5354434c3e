"""Doors. Unlike an obstacle, a door is the same for everyone: one Angel can open it for all."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from game.rulebook.builtin_keys import LOCKPICKING
from game.rulebook.sections.obstacles import Result
from game.text.english import capital, choices
from game.text.matching import fold, match_names
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.areas import RAID
from world.areas.compass import COMPASS, DIRECTIONS, opposite
from world.areas.schema import Door, DoorState, Fixture
from world.records import items, obstacles
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.exits import Exit
    from typeclasses.fighters import Fighter


FORCE = "strength"


@dataclass(frozen=True, slots=True)
class Doorway:
    """A door as seen along the exit `way`. Its state is kept by the exit that leads `inward`."""

    door: Door
    way: Exit
    inward: Exit

    @classmethod
    def on(cls, way: Exit) -> Self | None:
        """Return the Doorway on an exit, from whichever side its door is written, or None."""
        if door := way.location.place.doors.get(way.key):
            return cls(door, way, way)
        beyond, back = way.destination, opposite(way.key)
        inward = beyond.ways.get(back) if back in beyond.place.doors else None
        if inward and inward.destination == way.location:
            return cls(beyond.place.doors[back], way, inward)
        return None

    @property
    def name(self) -> str:
        return self.door.name

    @property
    def tries_key(self) -> str:
        """The key under which an Angel's try at its lock is stored."""
        return f"{self.way.placement.area}/{self.way.placement.key}"

    @property
    def state(self) -> str:
        """Open, closed or locked: as someone lately left it, or else as it is written.

        In a raid it stays as it was left.
        """
        kept = self.inward.placement
        holds = kept.until > clock.now() or (kept.state and kept.area.startswith(RAID))
        return str(kept.state) if holds else self.door.state

    @property
    def bars(self) -> bool:
        """Whether it is locked against this side. From the inside there is a latch."""
        return self.way is self.inward and self.state == "locked"

    @property
    def lock(self) -> Fixture | None:
        """The obstacle to `try`, if any. Forcing it is a step harder than picking it."""
        if not (self.bars and self.door.lock):
            return None
        ladder = list(live_rules().book.difficulties)
        harder = ladder[min(ladder.index(self.door.lock) + 1, len(ladder) - 1)]
        return Fixture(
            about=f"{self.door.about} {self.line()}".strip(),
            ways={LOCKPICKING: self.door.lock, FORCE: harder},
            passed=Result(says="{a} {a:work} at the {thing}, and it gives."),
            failed=Result(says="{a} {a:work} at the {thing}. It holds, noisily.", alerts=True),
            retry=live_rules().book.building.doors,
            renews=1,
        )

    def line(self) -> str:
        """Return its sentence in the room's description."""
        state = "closed" if self.state == "locked" and not self.bars else self.state
        return f"The {self.name} {DIRECTIONS[self.way.key].place} is {state}."

    def appearance(self, looker: Fighter) -> View:
        """Return what `look` shows of it."""
        words = filter(None, (self.door.about, self.line()))
        hint = [Line(self._ways_in(looker), Tone.HINT)] if self.bars else []
        return [Line(capital(self.name), Tone.TITLE), Line(" ".join(words)), *hint]

    def has_key(self, angel: Fighter) -> bool:
        keys = items.keys_held(angel.id, self.way.placement.area) if self.door.key else []
        return any(fold(key.noun()) == fold(self.door.key) for key in keys)

    def let_through(self, angel: Fighter) -> None:
        """Open it if it is shut, so that nobody has to type `open` before they walk."""
        if self.state != "open":
            self.open(angel)

    def open(self, angel: Fighter) -> None:
        """Open it, unlocking it if they have the key, or raise a Refusal."""
        if self.state == "open":
            raise Refusal(f"The {self.name} is open already. `{self.way.key}` goes through it.")
        if self.bars and not self.has_key(angel):
            raise Refusal(f"The {self.name} is locked. {self._ways_in(angel)}")
        verbs = "{a:unlock} and {a:open}" if self.bars else "{a:open}"
        angel.act(f"{{a}} {verbs} the {{thing}}.", self.name)
        self.become("open")

    def shut(self, angel: Fighter) -> None:
        if self.state != "open":
            raise Refusal(f"The {self.name} is shut already. `open {self.name}` opens it.")
        angel.act("{a} {a:shut} the {thing}.", self.name)
        self.become("closed")

    def lock_up(self, angel: Fighter) -> None:
        if self.state == "locked":
            raise Refusal(f"The {self.name} is locked already. `open {self.name}` opens it.")
        if not self.has_key(angel):
            why = f"That takes the {self.door.key}" if self.door.key else "It has no key"
            raise Refusal(f"{why}. You can still `shut {self.name}`.")
        angel.act("{a} {a:lock} the {thing}.", self.name)
        self.become("locked")

    def become(self, state: DoorState) -> None:
        """Change its state for a while, after which it is as its builder left it."""
        was = self.state
        self.inward.update_placement(
            state=state, until=clock.now() + live_rules().book.building.doors
        )
        self.way.location.at_obstacles_changed()
        self.way.destination.at_obstacles_changed()
        if "open" in (was, state):
            seen = f"The {self.name} {'opens' if state == 'open' else 'shuts'}."
            self.way.destination.announce([Line(seen, Tone.QUIET)])

    def _ways_in(self, angel: Fighter) -> str:
        if self.has_key(angel):
            return f"You have the {self.door.key}, so `{self.way.key}` will take you through."
        by_key = [f"It takes the {self.door.key}."] * bool(self.door.key)
        tried = obstacles.current_tries(angel.id, [self.tries_key], clock.now())
        has_failed = any(not one.passed for one in tried.values())
        verbs = ("force",) if has_failed else ("pick", "force")
        tries = choices(f"{verb} {self.name}" for verb in verbs)
        return " ".join(
            (*by_key, f"You can {tries}." if self.door.lock else "It will not be forced.")
        )


def in_room(angel: Fighter) -> list[Doorway]:
    """Return the doors of an Angel's room, but for those on exits they do not know of."""
    room = angel.location
    found = [doorway for way in room.ways.values() if (doorway := way.doorway)]
    known = room.ways_for(angel) if found else {}
    return [doorway for doorway in found if doorway.way.key in known]


def named(angel: Fighter, typed: str) -> Doorway | None:
    """Return the door that `typed` names, by name or direction. `door` will do for any."""
    doorways, typed = in_room(angel), COMPASS.get(fold(typed), fold(typed)).removeprefix("the ")
    names = {f"{one.way.key} {one.name}": one for one in doorways}
    exact = [one for one in doorways if typed in (one.way.key, fold(one.name))]
    found = exact or [names[name] for name in match_names(typed, names)]
    found = found or (doorways if typed == "door" else [])
    if typed == "lock" and typed not in angel.location.place.obstacles:
        found = found or [one for one in doorways if one.bars]
    if found[1:]:
        raise Refusal(f"Which door? Name its direction: {choices(one.way.key for one in found)}.")
    return found[0] if found else None


def work(angel: Fighter, verb: str, typed: str) -> bool:
    """Shut or lock a door if that is what was typed, and return whether it was.

    In a fight it never is, since `close` and `lock` are then orders.
    """
    actions = {"shut": Doorway.shut, "close": Doorway.shut, "lock": Doorway.lock_up}
    if verb not in actions or angel.combat or not (doorway := named(angel, typed or "door")):
        return False
    angel.check_free()
    actions[verb](doorway, angel)
    return True
