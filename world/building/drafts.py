"""Creating, editing and deleting an area's draft, with undo and redo.

An edit is read, made and saved with no `await` between, so two builders cannot overwrite each
other.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain
from typing import TYPE_CHECKING

from pydantic import ValidationError

from game.documents import as_problem
from game.documents.schema import Problem
from game.text.english import capital, choices
from game.text.matching import match_names, spoken
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.accounts import contact
from world.areas import SHIPPED, checks, fight_checks, files, loading, reward_caps, shipped
from world.areas.live import sync_queue
from world.areas.schema import Area, Document
from world.areas.text import slug
from world.building import reports
from world.building.avatar import avatars_in, eject
from world.building.edits import diff
from world.building.edits.workspace import MOST_NAMED, EditResult, Workspace
from world.characters.online import playing
from world.records import areas as records
from world.records import audit
from world.records.areas import DRAFT, PUBLISHED, State
from world.records.models import AreaEdit, AreaRecord
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.accounts import Account
    from typeclasses.builders import BuilderAvatar


MOST_AREAS = 20
# How far back to look for the edit that stands in the way of an undo.
MOST_SEARCHED = 200


def editable_by(account: Account) -> list[AreaRecord]:
    """Return the areas that an account owns or has had shared with it. An admin has all."""
    every = records.without_documents()
    if account.administers:
        return list(every)
    return list((every.filter(owner=account.id) | every.filter(shared=account.id)).distinct())


def find_area(account: Account, typed: str) -> AreaRecord:
    """Return the one area of theirs that `typed` names, or raise a Refusal."""
    mine = {spoken(record.key): record for record in editable_by(account)}
    names = match_names(spoken(slug(typed)), mine) if slug(typed) else []
    if len(names) == 1:
        return mine[names[0]]
    if names:
        raise Refusal(f"Which area: {choices(mine[name].key for name in names[:MOST_NAMED])}?")
    if key := shipped_key(typed):
        raise Refusal(f"That comes with the game. `area copy {key} = <name>` makes it yours.")
    if other := records.without_documents().filter(key=slug(typed)).first():
        whose = other.owner.key if other.owner else "somebody else"
        raise Refusal(f"That area is {whose}'s. They can let you in, with `area share`.")
    raise Refusal(f"You have no area called '{typed}'. `area list` shows those that you have.")


def shipped_key(typed: str) -> str | None:
    """Return the key of the shipped area that `typed` names, unless a builder's has that key."""
    if records.without_documents().filter(key=slug(typed)).exists():
        return None
    return next((key for key in SHIPPED if slug(typed) in (key, slug(shipped(key).name))), None)


def check_owner(account: Account, record: AreaRecord) -> None:
    """Raise a Refusal unless the account owns the area, or is an admin."""
    if not (account.administers or record.owner_id == account.id):
        whose = record.owner.key if record.owner else "an admin"
        raise Refusal(f"Only {whose} can do that, whose area this is. You can edit and test it.")


def new_key(account: Account, name: str) -> str:
    """Return the key for a new area. Refuse if it is taken, or the account has too many."""
    if not (key := slug(name)):
        raise Refusal("An area needs a name, with a letter or a digit in it.")
    if key in SHIPPED or records.without_documents().filter(key=key).exists():
        mine = any(record.key == key for record in editable_by(account))
        back = f", or go back to it with `area edit {key}`" * mine
        raise Refusal(f"There is an area called {key} already. Choose another name{back}.")
    if records.without_documents().filter(owner=account.id).count() >= MOST_AREAS:
        raise Refusal(f"You have {MOST_AREAS} areas, which is the limit. `area delete` makes room.")
    return key


async def create(account: Account, name: str, document: Document, summary: str) -> AreaRecord:
    """Validate a document, store it as a new draft, and make its live rooms."""
    await clock.in_slices(loading.preload_steps(document))
    draft = _validate(document, None).document()
    record: AreaRecord = records.create(new_key(account, name), account.id, draft, summary)
    await sync_queue.sync((records.placed_as(record.pk), DRAFT))
    return record


async def area_of(record: AreaRecord) -> Area:
    """Return the draft as an Area, as it stands after the slow loading is done."""
    await clock.in_slices(loading.preload_steps(records.document(record.pk) or {}))
    return loading.load_area(_draft(record.pk))


def workspace_of(avatar: BuilderAvatar) -> Workspace:
    """Return a Workspace on the avatar's draft, with a document of its own to change."""
    if not avatar.location:
        raise Refusal("You are no longer in that draft. `area list` shows those that you have.")
    document, here = _draft(avatar.db.area), avatar.location.placement.key
    if here not in document["rooms"]:
        raise Refusal("This room has been deleted, and will go as soon as the fight in it is over.")
    return Workspace(live_rules().book, document, loading.load_area(document), here)


async def edit(avatar: BuilderAvatar, change: Callable[[Workspace], EditResult]) -> View:
    """Make one edit to the avatar's draft, and return what to show the builder.

    `change` alters the Workspace's document. That is then validated, saved with its diff for
    `undo`, and synced to the live rooms.
    """
    workspace = workspace_of(avatar)
    done = change(workspace)
    if not _save(avatar.account, avatar.db.area, workspace.area, workspace.document, done.summary):
        return [Line("It was that way already.")]
    _notify_others(avatar, done.summary)
    site, warnings = avatar.site, [*_new_excesses(workspace), *_new_slips(workspace)]
    sights: View = []
    if done.to and workspace.here not in workspace.document["rooms"] and not avatar.combat:
        avatar.go(done.to)
    waits = await _sync_draft(avatar.db.area)
    if done.to and avatar.location and avatar.site == site and not avatar.combat:
        sights = avatar.go(done.to)
    hint = [Line(done.hint, Tone.HINT)] * bool(done.hint)
    return [Line(done.summary, Tone.GOOD), *sights, *waits, *warnings, *hint]


async def replace(account: Account, record: AreaRecord, document: Document, summary: str) -> bool:
    """Replace the whole draft, as one edit. Return whether that changed anything."""
    await clock.in_slices(loading.preload_steps(document))
    changed = _save(account, record.pk, await area_of(record), document, summary)
    await _sync_draft(record.pk)
    return changed


async def undo(avatar: BuilderAvatar) -> View:
    """Take back this builder's latest edit to the draft."""
    last = records.edits_by(avatar.db.area, avatar.account.id, State.DONE).last()
    if not last:
        raise Refusal(
            "You have no edit here to undo. `area history` lists everyone's, and `area delete` "
            "throws the whole area away."
        )
    return await _undo_or_redo(avatar, last, diff.invert(last.changes), State.UNDONE)


async def redo(avatar: BuilderAvatar) -> View:
    """Make again the edit that this builder last undid."""
    last = records.edits_by(avatar.db.area, avatar.account.id, State.UNDONE).first()
    if not last:
        raise Refusal("There is nothing to redo: you have undone nothing since your last edit.")
    return await _undo_or_redo(avatar, last, last.changes, State.DONE)


async def delete(account: Account, record: AreaRecord) -> None:
    """Delete an area, eject its builders, and remove its draft and published rooms."""
    audit.record(account.key, "delete", f"Deleted the area {record.key}.")
    for avatar in avatars_in(record):
        eject(avatar, f"The area {record.key} has been deleted.")
    placed = records.placed_as(record.pk)
    record.delete()
    for instance in (PUBLISHED, DRAFT):
        await sync_queue.sync((placed, instance))


async def _undo_or_redo(
    avatar: BuilderAvatar, edit: AreaEdit, steps: list[diff.Change], state: str
) -> View:
    """Apply `steps` to the draft, and mark `edit` as being in `state`."""
    document, verb = _draft(edit.area_id), "undo" if state == State.UNDONE else "redo"
    _check_may_write(avatar.account, edit.area_id)
    before = loading.load_area(document)
    try:
        diff.apply(document, steps)
        document = _validate(document, before).document()
    except (diff.Conflict, Refusal) as error:
        raise Refusal(
            f'You cannot {verb} "{edit.summary}" {_explain_conflict(edit, error)}'
        ) from error
    records.set_edit_state(edit, state, document)
    summary = f"{capital(verb.replace('do', 'did'))}: {edit.summary}"
    _notify_others(avatar, summary)
    return [Line(summary, Tone.GOOD), *await _sync_draft(edit.area_id)]


def _explain_conflict(edit: AreaEdit, error: Exception) -> str:
    """Say why an edit cannot be undone or redone.

    The builder's own later edits are all undone, so it is someone else's that depends on this one.
    """
    others = AreaEdit.objects.filter(area=edit.area_id, pk__gt=edit.pk, state=State.DONE)
    later = list(others.exclude(account=edit.account_id).reverse()[:MOST_SEARCHED])
    touching = [one for one in later if diff.overlap(one.changes, edit.changes)]
    for other in touching or later:
        who = other.account.key if other.account else "Someone"
        return (
            f'{who} has built on it since: "{other.summary}" They can `undo` that first, or you '
            "can change it by hand."
        )
    return f"The area has changed under it since, so change it by hand. {error}".strip()


def _new_excesses(workspace: Workspace) -> View:
    """Return a warning for each reward cap that this edit has newly exceeded.

    A draft may be over a cap, but its builder should hear of it at once.
    """
    had = set(map(str, reward_caps.excesses(workspace.book, workspace.area)))
    found = map(str, reward_caps.excesses(workspace.book, loading.load_area(workspace.document)))
    return [
        Line(f"It cannot be published like this: {one}.", Tone.BAD)
        for one in found
        if one not in had
    ]


def _new_slips(workspace: Workspace) -> View:
    """Return a warning for each order that someone whom this edit has changed cannot follow."""
    book, before, after = workspace.book, workspace.area, loading.load_area(workspace.document)

    def slips(area: Area, key: str) -> list[str]:
        person, company = area.people[key], area.everyone.values()
        if any(checks.mistakes_in_person(book, person)):
            return []
        found = chain(
            fight_checks.faults_in_habits(book, person, company),
            fight_checks.lacking_moves(book, person, company),
        )
        return [reports.sentence(area, Problem(str(one), "people", key)) for one in found]

    lines = []
    for key in (key for key, one in after.people.items() if one != before.people.get(key)):
        had = slips(before, key) if key in before.people else []
        lines += [Line(one, Tone.BAD) for one in slips(after, key) if one not in had]
    return lines


def _draft(area_id: int) -> Document:
    if document := records.document(area_id):
        return document
    raise Refusal("That area has been deleted. `area list` shows those that you have.")


def _validate(document: Document, before: Area | None) -> Area:
    """Return the document as an Area, or raise a Refusal for a mistake that is new.

    One that was there `before`, from a change in the rules, holds up no other edit.
    """
    book = live_rules().book
    try:
        area = loading.load_area(document)
        files.check_size(document)
        found = list(checks.mistakes(book, area))
        known = set(map(str, checks.mistakes(book, before))) if found and before else set()
        for mistake in (one for one in found if str(one) not in known):
            raise mistake
    except (Problem, ValidationError) as error:
        cause = capital(str(as_problem(error)))
        raise Refusal(f"{cause}{'.' * (cause[-1] not in '.?')} Nothing has changed.") from error
    return area


def _save(account: Account, area_id: int, before: Area, document: Document, summary: str) -> bool:
    """Validate and store an edited document. Return whether it differs."""
    _check_may_write(account, area_id)
    after = _validate(document, before).document()
    if steps := list(diff.between(before.document(), after)):
        records.edit(area_id, account.id, after, summary, steps)
    return bool(steps)


def _check_may_write(account: Account, area_id: int) -> None:
    """Refuse a muted builder, unless no other builder reads the draft."""
    if not AreaRecord.objects.filter(pk=area_id, owner=account.id, shared=None).exists():
        contact.check_unmuted(account)


async def _sync_draft(area_id: int) -> View:
    """Sync the draft's live rooms, and return a note if some must wait for a fight."""
    done = await sync_queue.sync((records.placed_as(area_id), DRAFT))
    return [] if done else [Line("Some of it will show once a fight here is over.", Tone.QUIET)]


def _notify_others(avatar: BuilderAvatar, summary: str) -> None:
    for other in contact.audience(playing(), avatar):
        if other is not avatar and other.location.site == avatar.site:
            other.show([Line(f"{avatar.key}: {summary}", Tone.QUIET)])
