"""The packages that clients' scripts already know, in the shape that Iron Realms gave them."""

from typing import Any

from game.character.sheet import Vitals
from game.text.matching import spoken
from server.gmcp.panels import Panel
from world.areas.compass import DIRECTIONS, ORIGIN
from world.areas.live import sync as live_areas


def vitals_of(angel: Any) -> tuple[Vitals, int]:
    """With their full Hit Points. A lesson has its own of both."""
    if angel.combat:
        me = angel.combat.view_of(angel)
        return me.vitals, me.max_hp
    return angel.body.vitals, angel.body.full_hp


def _vitals(session: Any) -> Any:
    if not session.puppet:
        return None
    vitals, full = vitals_of(session.puppet)
    return {"hp": vitals.hp, "maxhp": full, "luck": vitals.luck}


def _status(session: Any) -> Any:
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


def whereabouts(session: Any) -> object:
    """What others do to doors and exits shows at the next command."""
    if not ((angel := session.puppet) and (room := angel.location)):
        return None
    return room, room.place.dark, not angel.combat and session.cmd_total


def _room(session: Any) -> Any:
    if not (room := session.puppet and session.puppet.location):
        return None
    place, ways = room.place, room.ways_for(session.puppet)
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
    Panel("Room.Info", _room, whereabouts, clears=False),
)
