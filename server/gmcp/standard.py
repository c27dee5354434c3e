"""The `Char` and `Room` packages, which clients' scripts know as Iron Realms laid them out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.matching import spoken
from server.gmcp.panels import Json, Panel
from world.areas.compass import DIRECTIONS, ORIGIN
from world.areas.live import sync as live_areas

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession


def _vitals(session: ServerSession) -> Json | None:
    """In a fight they are the fight's, since a lesson has its own."""
    if not (angel := session.puppet):
        return None
    if angel.combat:
        me = angel.combat.view_of(angel)
        vitals, full = me.vitals, me.max_hp
    else:
        vitals, full = angel.body.vitals, angel.body.full_hp
    return {"hp": vitals.hp, "maxhp": full, "luck": vitals.luck}


def _status(session: ServerSession) -> Json | None:
    if not (angel := session.puppet):
        return None
    body, combat = angel.body, angel.combat
    return {
        "name": angel.key,
        "style": body.sheet.style or "",
        "occupation": spoken(body.profile.occupation or ""),
        "xp": body.state.training.experience,
        "money": body.state.cash,
        "state": "beaten" if angel.beaten or angel.out_cold else "fighting" if combat else "free",
        "conditions": angel.conditions,
        "target": (combat and combat.view_of(angel).foe) or "",
    }


def _room(session: ServerSession) -> Json | None:
    if not ((angel := session.puppet) and (room := angel.location)):
        return None
    place, ways = room.place, room.ways_for(angel)
    area = "/".join(filter(None, room.site))
    spot = live_areas.layout(room.site).get(room.placement.key, ORIGIN)
    kinds = {"clinic": place.clinic, "haven": place.haven, "shop": place.sells, "dark": place.dark}
    return {
        "num": room.id,
        "name": room.key,
        "area": area,
        "environment": next((kind for kind, fits in kinds.items() if fits), "urban"),
        "coords": ",".join(map(str, (area, *spot))),
        "exits": {DIRECTIONS[key].short: way.destination.id for key, way in ways.items()},
    }


PANELS = (
    Panel("Char.Vitals", _vitals, clears=False),
    Panel("Char.Status", _status, clears=False),
    Panel("Room.Info", _room, clears=False, can_wait=True),
)
