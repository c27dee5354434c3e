"""The dojo's mats. There are as many for each drill as have ever been in use at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.views import BLANK, Line, Tone
from world.areas import MAT, shipped
from world.areas.live import sync as live_areas
from world.records.models import Placement
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


_mats = Store(dict[str, dict["Room", bool]])


def free_mat(drill: str = MAT) -> Room:
    """Return a mat for a drill with no player or fight on it, making one if need be."""
    mats = mats_for(drill)
    mat = next((one for one in mats if not (one.combat or one.players)), None)
    if not (mat and mats[mat]):
        site = mat.site if mat else (MAT, f"{drill} {len(mats) + 1}")
        list(live_areas.AreaSync(site, shipped(MAT), only=drill))
        mat = live_areas.placed(site, drill)
        mats[mat] = True
    return mat


def step_on(mat: Room, player: Character, how: str = "steps behind a screen, onto a mat") -> None:
    """Move a player onto a mat, and describe it to them."""
    player.location.announce([Line(f"{player.key} {how}.", Tone.QUIET)], exclude=player)
    player.move_to(mat, quiet=True, move_hooks=False)
    player.show([Line(mat.key, Tone.TITLE), Line(mat.place.description), BLANK])


def mats_for(drill: str) -> dict[Room, bool]:
    """Return a drill's mats, each with whether it has been synced since the Server started."""
    if drill not in _mats():
        ids = (
            Placement.objects.filter(area=MAT, key=drill)
            .order_by("pk")
            .values_list("pk", flat=True)
        )
        _mats()[drill] = dict.fromkeys(map(live_areas.live, ids), False)
    return _mats()[drill]
