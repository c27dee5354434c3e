"""Storing builders' areas, and the history of each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from django.db import transaction

from world.records.models import AreaEdit, AreaRecord
from world.runtime import clock

if TYPE_CHECKING:
    from django.db.models import QuerySet

PUBLISHED, DRAFT = "", "draft"
State = AreaEdit.State
# As JSON: `world.areas` has the schemas that read these.
type Stored = dict[str, Any]


def placed_as(area_id: int) -> str:
    """Return the `area` of its Placements, which no shipped area's key can ever be."""
    return f"#{area_id}"


def id_of(placed: str) -> int | None:
    """Return the id of the builder's area that a Placement names, or None for a shipped one."""
    return int(placed[1:]) if placed.startswith("#") else None


def without_documents() -> QuerySet[AreaRecord]:
    """Return every area without its documents, which can be large."""
    return AreaRecord.objects.defer("draft", "published").order_by("key")


def document(area_id: int, instance: str = DRAFT) -> Stored | None:
    """Return an area's draft or published document, read afresh so that it may be changed."""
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
    """Add a line to an area's history that changes nothing in its draft."""
    _log(area_id, account_id, summary, State.NOTE, [])


@transaction.atomic
def edit(
    area_id: int, account_id: int, draft: Stored, summary: str, changes: Sequence[Any]
) -> None:
    """Save an edited draft and log the edit. What that builder had undone cannot then be redone."""
    edits_by(area_id, account_id, State.UNDONE).update(state=State.DROPPED)
    _log(area_id, account_id, summary, State.DONE, changes)
    AreaRecord.objects.filter(pk=area_id).update(draft=draft)


@transaction.atomic
def set_edit_state(edit: AreaEdit, state: str, draft: Stored) -> None:
    """Mark an edit as undone or redone, and save the draft that results."""
    AreaEdit.objects.filter(pk=edit.pk).update(state=state)
    AreaRecord.objects.filter(pk=edit.area_id).update(draft=draft)


def edits_by(area_id: int, account_id: int, state: str) -> QuerySet[AreaEdit]:
    """Return one builder's edits of an area that are in this state, the oldest first."""
    return AreaEdit.objects.filter(area_id=area_id, account_id=account_id, state=state)


@transaction.atomic
def publish(area_id: int, published: Stored, frontage: Stored, lot: Stored) -> None:
    """Save the document that players get, with where it joins the city."""
    row = {"published": published, "frontage": frontage, "lot": lot}
    AreaRecord.objects.filter(pk=area_id).update(**row)


def withdraw(area_id: int) -> None:
    """Unpublish an area. Its draft stays."""
    AreaRecord.objects.filter(pk=area_id).update(published=None, frontage=None, lot=None)


def frontages() -> dict[str, tuple[Stored, Stored | None]]:
    """Return the frontage and the lot of every published area, the oldest first."""
    rows = AreaRecord.objects.filter(frontage__isnull=False).order_by("pk")
    found = rows.values_list("pk", "frontage", "lot")
    return {placed_as(pk): (frontage, lot) for pk, frontage, lot in found}


@transaction.atomic
def move(placed: str, lot: Stored | None, where: str) -> None:
    """Give a published area another lot, and say so in its history."""
    area_id = int(placed[1:])
    AreaRecord.objects.filter(pk=area_id).update(lot=lot)
    _log(area_id, None, f"Its lot was gone, so it is now {where}.", State.NOTE, [])


def _log(
    area_id: int, account_id: int | None, summary: str, state: str, changes: Sequence[Any]
) -> None:
    AreaEdit.objects.create(
        area_id=area_id,
        account_id=account_id,
        made=clock.now(),
        summary=summary,
        changes=changes,
        state=state,
    )
