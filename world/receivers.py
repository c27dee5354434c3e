"""Who listens to each of `world/signals.py`, in the order in which they are called."""

from __future__ import annotations

from typing import TYPE_CHECKING

from world import signals
from world.city import police, posts
from world.city import views as city_views
from world.city.cases import leads
from world.city.cases import raids as case_raids
from world.city.cases import views as case_views
from world.city.incidents import dispatch
from world.city.incidents import views as incident_views
from world.city.raids import alarm, ropes, showdown
from world.city.raids import endings as raid_endings
from world.city.war import assault, keeping, openings, operations, streets
from world.city.war import deeds as war_deeds
from world.city.war import paper as war_paper
from world.exploration import guards, obstacles
from world.rings import queue as ring_queue

if TYPE_CHECKING:
    from typeclasses.characters import Character


def connect() -> None:
    """Connect every receiver. The Server calls this as it starts."""
    signals.entered_room.connect(dispatch.note_arrival, posts.fill_for, police.maybe_frisk)
    signals.looking_away.connect(guards.provoke)
    signals.npc_answered.connect(dispatch.note_absorbed, leads.note_answer)
    signals.sat_down.connect(alarm.note_sitting_down)
    signals.way_forced.connect(alarm.rouse)
    signals.taken_captive.connect(ropes.tie_up)
    signals.npc_fell.connect(raid_endings.note_the_fallen)
    signals.raid_won.connect(case_raids.close, operations.finish, assault.finish)
    signals.objective_failed.connect(operations.note_failed_objective)
    signals.fight_ended.connect(ring_queue.call_the_next)
    signals.rescued.connect(war_deeds.rescued)
    signals.arrested.connect(war_deeds.arrested)
    signals.case_closed.connect(war_deeds.case_closed)
    signals.crew_ended.connect(keeping.disband)

    signals.block_changed.connect(openings.tell_of_change)
    signals.room_lines.connect(streets.memorials, openings.room_lines)
    signals.room_lines.connect(incident_views.room_lines)
    signals.room_lines.connect(city_views.station_lines)
    signals.room_lines.connect(case_views.room_lines)
    signals.room_details.connect(streets.memorial_details)
    signals.room_objectives.connect(leads.objectives, showdown.objectives, ropes.objectives)
    signals.room_objectives.connect(assault.objectives)
    signals.npc_topics.connect(leads.topics)
    signals.news_since.connect(war_paper.news_since)
    signals.city_standing.connect(war_paper.standing)
    signals.nobody_to_fight_hints.connect(_try_hints)


def _try_hints(angel: Character) -> list[str]:
    return [obstacles.try_hint(angel)]
