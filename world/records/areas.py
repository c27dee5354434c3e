"""Keeping builders' areas, and the history of each."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction

from world.areas import lots as area_lots
from world.areas.lots import Frontage, Frontages, Joins, Lot
from world.areas.schema import Document
from world.records.models import AreaEdit, AreaRecord
from world.runtime import clock

PUBLISHED, DRAFT = "", "draft"
State = AreaEdit.State


def placed_as(area_id: int) -> str:
    """The `area` of its Placements, which no shipped area's key can ever be."""
    return f"#{area_id}"


def id_of(placed: str) -> int | None:
    """None for a shipped area."""
    return int(placed[1:]) if placed.startswith("#") else None


def headings() -> Any:
    """Every area, without its documents, which can be large."""
    return AreaRecord.objects.defer("draft", "published").order_by("key")


def document(area_id: int, instance: str = DRAFT) -> Document | None:
    """Read afresh, so that it is the caller's to change."""
    column = "draft" if instance == DRAFT else "published"
    found: Document | None = (
        AreaRecord.objects.filter(pk=area_id).values_list(column, flat=True).first()
    )
    return found


@transaction.atomic
def create(key: str, account_id: int, draft: Document, summary: str) -> AreaRecord:
    record: AreaRecord = AreaRecord.objects.create(key=key, owner_id=account_id, draft=draft)
    note(record.pk, account_id, summary)
    return record


def note(area_id: int, account_id: int, summary: str) -> None:
    _log(area_id, account_id, summary, State.NOTE, [])


@transaction.atomic
def edit(
    area_id: int, account_id: int, draft: Document, summary: str, changes: Sequence[Any]
) -> None:
    edits_by(area_id, account_id, State.UNDONE).update(state=State.DROPPED)
    _log(area_id, account_id, summary, State.DONE, changes)
    AreaRecord.objects.filter(pk=area_id).update(draft=draft)


@transaction.atomic
def turn(edit: AreaEdit, state: Any, draft: Document) -> None:
    """Undo an edit, or redo it."""
    AreaEdit.objects.filter(pk=edit.pk).update(state=state)
    AreaRecord.objects.filter(pk=edit.area_id).update(draft=draft)


def edits_by(area_id: int, account_id: int, state: Any) -> Any:
    return AreaEdit.objects.filter(area_id=area_id, account_id=account_id, state=state)


@transaction.atomic
def publish(area_id: int, published: Document, frontage: Frontage, lot: Lot) -> None:
    row = {"published": published, "frontage": frontage.model_dump(), "lot": lot.model_dump()}
    AreaRecord.objects.filter(pk=area_id).update(**row)


def withdraw(area_id: int) -> None:
    AreaRecord.objects.filter(pk=area_id).update(published=None, frontage=None, lot=None)


def joins() -> tuple[Frontages, Joins]:
    """Of every published area, the oldest first."""
    rows = AreaRecord.objects.filter(frontage__isnull=False).order_by("pk")
    found = {placed_as(pk): rest for pk, *rest in rows.values_list("pk", "frontage", "lot")}
    frontages = {area: Frontage(**frontage) for area, (frontage, _) in found.items()}
    lots = {area: Lot(**lot) if lot else None for area, (_, lot) in found.items()}
    return area_lots.with_the_city(frontages, lots)


@transaction.atomic
def move(placed: str, lot: Lot | None, where: str) -> None:
    area_id = int(placed[1:])
    AreaRecord.objects.filter(pk=area_id).update(lot=lot and lot.model_dump())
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
