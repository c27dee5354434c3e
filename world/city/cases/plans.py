"""Which case an Angel has in an area: the written one, or one that was generated for them.

A generated one is stored whole, so that it outlasts any change to the generator or its phrases.
"""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError

from world.areas.schema import Area
from world.city import sentences
from world.city.cases.generator import CasePlan, can_generate, plan_case
from world.city.cases.mysteries import bosses
from world.records import decks
from world.records.careers import CaseFile
from world.records.models import GeneratedCase

if TYPE_CHECKING:
    from typeclasses.characters import Character


@cache
def _adapter() -> TypeAdapter[CasePlan]:
    return TypeAdapter(CasePlan)


def plan_of(angel: Character, area_key: str, area: Area, file: CaseFile) -> CasePlan | None:
    """Return the plan of the case that a file is about, or None if the area can have none."""
    if area.case and not file.generated:
        return plan_case(area, 0, angel.id)
    for row in GeneratedCase.objects.filter(angel_id=angel.id, area=area_key):
        with suppress(ValidationError):
            return _adapter().validate_python(row.plan)
    if not can_generate(area):
        return None
    inside = [one.name for one in bosses(area) if sentences.is_inside(angel.id, one.name)]
    if found := plan_case(area, 1, angel.id, decks.note(angel.id, "generated-cases"), inside):
        keep(angel, area_key, found)
    return found


def keep(angel: Character, area_key: str, plan: CasePlan) -> None:
    """Store a generated case as the Angel's in an area."""
    written = _adapter().dump_python(plan, mode="json", exclude_defaults=True)
    GeneratedCase.objects.update_or_create(
        angel_id=angel.id, area=area_key, defaults={"plan": written}
    )


def forget(angel: Character, area_key: str) -> None:
    GeneratedCase.objects.filter(angel_id=angel.id, area=area_key).delete()
