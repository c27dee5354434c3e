"""Who listens to each of `world/signals.py`, in the order in which they are called."""

from __future__ import annotations

from typing import TYPE_CHECKING

from world import signals
from world.city import police
from world.city import views as city_views
from world.city.cases import interviews
from world.exploration import obstacles
from world.rings import queue as ring_queue

if TYPE_CHECKING:
    from typeclasses.characters import Character


def connect() -> None:
    """Connect every receiver. The Server calls this as it starts."""
    signals.entered_room.connect(police.maybe_frisk)
    signals.npc_answered.connect(interviews.note_answer)
    signals.fight_ended.connect(ring_queue.call_the_next)

    signals.room_lines.connect(city_views.activity_lines)
    signals.npc_topics.connect(interviews.topics)
    signals.nobody_to_fight_hints.connect(_try_hints)


def _try_hints(angel: Character) -> list[str]:
    return [obstacles.try_hint(angel)]
