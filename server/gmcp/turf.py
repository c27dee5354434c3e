"""`Angels.Turf`: the season, and the blocks of the district that an Angel is in."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import ceil
from typing import TYPE_CHECKING

from game.war.state import City
from server.gmcp.panels import Json, Panel
from world.city.war import deeds, ground, holders, store, wording
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession


@dataclass
class _Drawn:
    """The panel for each block, which everyone in it shares until the war or the city changes."""

    edition: int = -1
    city: City | None = None
    panels: dict[str | None, Json] = field(default_factory=dict)


_drawn = Store(_Drawn)


def _turf(session: ServerSession) -> Json | None:
    if not ((angel := session.puppet) and angel.location and (city := ground.city()).blocks):
        return None
    drawn, here = _drawn(), ground.block_of(angel.location)
    if drawn.edition != store.edition() or drawn.city is not city:
        drawn.edition, drawn.city, drawn.panels = store.edition(), city, {}
    if here not in drawn.panels:
        drawn.panels[here] = _draw(here)
    return drawn.panels[here]


def _draw(here: str | None) -> Json:
    front = store.front()
    war, assault = front.war, front.war.assault
    near = front.city.districts[front.city.blocks[here].district] if here else ()
    return {
        "season": war.season,
        "gang": wording.called(war.gang),
        "strength": ceil(war.strength(war.gang)),
        "assault": assault and {"block": assault.block, "closes": int(assault.closes)},
        "here": here,
        "blocks": [
            {
                "id": block,
                "name": ground.name_of(block),
                "gang": wording.called(holder.gang) if holder.gang else None,
                "crew": holder.crew_name or None,
                "grip": deeds.percent(front, block) if holder.gang else 0,
            }
            for block in near
            for holder in [holders.holder(block)]
        ],
    }


PANELS = (Panel("Angels.Turf", _turf),)
