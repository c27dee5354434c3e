"""Keeping builders' areas, and the history of each."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction

from world.records.models import AreaEdit, AreaRecord
from world.runtime import clock

PUBLISHED, DRAFT = "", "draft"
State = AreaEdit.State
# As JSON: `world.areas` has the schemas that read these.
type Stored = dict[str, Any]


def placed_as(area_id: int) -> str:
    """The `area` of its Placements, which no shipped area's key can ever be."""
    return f"#{area_id}"


def id_of(placed: str) -> int | None:
    """None for a shipped area."""
    return int(placed[1:]) if placed.startswith("#") else None


def headings() -> Any:
    """Every area, without its documents, which can be large."""
    return AreaRecord.objects.defer("draft", "published").order_by("key")


def document(area_id: int, instance: str = DRAFT) -> Stored | None:
    """Read afresh, so that it is the caller's to change."""
    column = "draft" if instance == DRAFT else "published"
    found: Stored | None = (
        AreaRecord.objects.filter(pk=area_id).values_list(column, flat=True).first()
    )
    return found


@transaction.atomic
def create(key: str, account_id: int, draft: Stored, summary: str) -> AreaRecord:
    record: AreaRecord = AreaRecord.objects.create(key=key, owner_id=account_id, draft=draft)
    note(record.pk, account_id, summary)
    return record


def note(area_id: int, account_id: int, summary: str) -> None:
    _log(area_id, account_id, summary, State.NOTE, [])


@transaction.atomic
def edit(
    area_id: int, account_id: int, draft: Stored, summary: str, changes: Sequence[Any]
) -> None:
    edits_by(area_id, account_id, State.UNDONE).update(state=State.DROPPED)
    _log(area_id, account_id, summary, State.DONE, changes)
    AreaRecord.objects.filter(pk=area_id).update(draft=draft)


@transaction.atomic
def turn(edit: AreaEdit, state: Any, draft: Stored) -> None:
    """Undo an edit, or redo it."""
    AreaEdit.objects.filter(pk=edit.pk).update(state=state)
    AreaRecord.objects.filter(pk=edit.area_id).update(draft=draft)


def edits_by(area_id: int, account_id: int, state: Any) -> Any:
    return AreaEdit.objects.filter(area_id=area_id, account_id=account_id, state=state)


@transaction.atomic
def publish(area_id: int, published: Stored, frontage: Stored, lot: Stored) -> None:
    row = {"published": published, "frontage": frontage, "lot": lot}
    AreaRecord.objects.filter(pk=area_id).update(**row)


def withdraw(area_id: int) -> None:
    AreaRecord.objects.filter(pk=area_id).update(published=None, frontage=None, lot=None)


def frontages() -> dict[str, tuple[Stored, Stored | None]]:
    """Return the frontage and the lot of every published area, the oldest first."""
    rows = AreaRecord.objects.filter(frontage__isnull=False).order_by("pk")
    found = rows.values_list("pk", "frontage", "lot")
    return {placed_as(pk): (frontage, lot) for pk, frontage, lot in found}


@transaction.atomic
def move(placed: str, lot: Stored | None, where: str) -> None:
    area_id = int(placed[1:])
    AreaRecord.objects.filter(pk=area_id).update(lot=lot)
    _log(area_id, None, f"Its lot was gone, so it is now {where}.", State.NOTE, [])


def _log(
    area_id: int, account_id: int | None, summary: str, state: Any, changes: Sequence[Any]
) -> None:
    AreaEdit.objects.create(
        area_id=area_id,
        account_id=account_id,
        made=clock.now(),
        summary=summary,
        changes=changes,
        state=state,
    )
