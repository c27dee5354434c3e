"""Crews."""

from typing import Any

from typeclasses import areas
from world.records.models import Member


def crewmates(angel: Any) -> list[Any]:
    """The others of their crew who are in play."""
    rows = Member.objects.filter(crew__members__angel=angel.id).exclude(angel=angel.id)
    rows = rows.filter(angel__db_location__isnull=False)
    return [areas.live(pk) for pk in rows.values_list("angel", flat=True)]
