"""What criminals do about an Angel whom they can see, and who has not started a fight."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.text.english import capital
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.areas import RAID
from world.characters.online import names_of
from world.combat import start as start_fight
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room

NOTICED = "noticed"


class _Notice(NamedTuple):
    """How an Angel stands with one room's criminals. It is an Attribute, to outlast a reload.

    In a hideout, they are `due` a warning or, once `warned`, an attack.
    """

    room: int
    due: float
    warned: bool


def provoke(angel: Character) -> None:
    """Refuse something that takes an Angel's eyes off the criminals who can see them.

    It also starts the fight, but for a newcomer's first such slip in a room on the street.
    """
    room = angel.location
    if angel.hidden or not (watchers := _watchers(angel)):
        return
    is_new = angel.body.state.reputation.standing < live_rules().book.patrol.newcomer
    if is_new and not (_is_hideout(room) or _notice(angel)):
        _store(angel, _Notice(room.id, 0, warned=True))
        raise Refusal(
            f"Not under the nose of {names_of(watchers)}: do that again, and it is a fight. "
            "`attack` first, or step out, `hide` and come back."
        )
    angel.act("{a} {a:take} {a:his} eyes off the opposition.")
    start_fight.alert_criminals(angel)
    raise Refusal("That will have to wait. `odds` rates your moves, and `flee` gets you out.")


def check_unwatched(angel: Character) -> None:
    """Refuse, at no cost, something that cannot be done while criminals can see the Angel."""
    if not angel.hidden and (watchers := _watchers(angel)):
        raise Refusal(
            f"Not under the nose of {names_of(watchers)}. "
            "`attack` first, or step out, `hide` and come back."
        )


def watch(angel: Character) -> None:
    """Follow any change in who can see an Angel: end their rest, and keep a hideout's time."""
    angel.guard_timer.cancel()
    room, watchers = angel.location, _watchers(angel)
    if not watchers:
        _store(angel, None)
        return
    if angel.body.resting and not angel.beaten:
        angel.stop_resting()
        angel.show([Line(f"There is no resting in front of {names_of(watchers)}. You get up.")])
    notice = _notice(angel)
    if _is_hideout(room):
        patience = live_rules().book.patrol.patience
        notice = notice or _Notice(room.id, clock.now() + patience, warned=False)
        angel.guard_timer.set(notice.due, partial(_lose_patience, angel))
    _store(angel, notice)


def look_round(room: Room) -> None:
    """Have the criminals in a room take note of whoever is there."""
    for angel in room.players:
        watch(angel)


def _lose_patience(angel: Character) -> None:
    room, notice, watchers = angel.location, _notice(angel), _watchers(angel)
    if not (notice and watchers and angel in room.angels):
        _store(angel, None)
    elif notice.warned:
        start_fight.attack_on_sight(room)
    else:
        seconds = live_rules().book.patrol.last_warning
        _store(angel, _Notice(room.id, clock.now() + seconds, warned=True))
        text = (
            f"{capital(names_of(watchers[:1]))} has looked at you for long enough, and starts "
            f"forward. You have {seconds} seconds to `attack`, or to leave."
        )
        angel.show([Line(text, Tone.BAD)])
    watch(angel)


def _watchers(angel: Character) -> list[NPC]:
    """Return the criminals who are with an Angel, and have no fight to keep them busy."""
    room = angel.location
    return room.criminals_for(angel) if room and not (angel.ghost or room.combat) else []


def _is_hideout(room: Room) -> bool:
    return room.place.hideout or room.placement.area.startswith(RAID)


def _notice(angel: Character) -> _Notice | None:
    stored = angel.noticed
    return _Notice(*stored) if stored and stored[0] == angel.location.id else None


def _store(angel: Character, notice: _Notice | None) -> None:
    if notice == angel.noticed:
        return
    angel.noticed = notice
    if notice:
        angel.attributes.add(NOTICED, tuple(notice))
    else:
        angel.attributes.remove(NOTICED)
