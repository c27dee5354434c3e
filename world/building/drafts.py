"""Making, changing and unmaking a draft. An edit is read, made and saved with no pause between."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from game.documents import as_problem
from game.documents.schema import Problem
from game.text.english import capital, choices
from game.text.matching import match_names, spoken
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.accounts import contact
from world.areas import SHIPPED, checks, files, loading, reward_caps, shipped
from world.areas.live import sync_queue
from world.areas.schema import Area, Document
from world.areas.text import slug
from world.building import avatar
from world.building.edits import diff
from world.building.edits.workspace import MOST_NAMED, Done, Workspace
from world.characters.online import playing
from world.records import areas as records
from world.records import audit
from world.records.areas import DRAFT, PUBLISHED, State
from world.records.models import AreaEdit, AreaRecord
from world.records.rulebooks import live_rules
from world.runtime import clock

MOST_AREAS = 20
# How far back to look for the edit that stands in the way of an undo.
MOST_SEARCHED = 200


def open_to(account: Any) -> list[AreaRecord]:
    """Their own, and those shared with them. An admin may see to any."""
    every = records.headings()
    if account.administers:
        return list(every)
    return list((every.filter(owner=account.id) | every.filter(shared=account.id)).distinct())


def called(account: Any, typed: str) -> AreaRecord:
    mine = {spoken(record.key): record for record in open_to(account)}
    names = match_names(spoken(slug(typed)), mine) if slug(typed) else []
    if len(names) == 1:
        return mine[names[0]]
    if names:
        raise Refusal(f"Which area: {choices(mine[name].key for name in names[:MOST_NAMED])}?")
    if key := shipped_as(typed):
        raise Refusal(f"That comes with the game. `area copy {key} = <name>` makes it yours.")
    if other := records.headings().filter(key=slug(typed)).first():
        whose = other.owner.key if other.owner else "somebody else"
        raise Refusal(f"That area is {whose}'s. They can let you in, with `area share`.")
    raise Refusal(f"You have no area called '{typed}'. `area list` shows those that you have.")


def shipped_as(typed: str) -> str | None:
    """The key of the shipped area that it names, unless a builder's has that name as its key."""
    if records.headings().filter(key=slug(typed)).exists():
        return None
    return next((key for key in SHIPPED if slug(typed) in (key, slug(shipped(key).name))), None)


def check_owner(account: Any, record: AreaRecord) -> None:
    if not (account.administers or record.owner_id == account.id):
        whose = record.owner.key if record.owner else "an admin"
        raise Refusal(f"Only {whose} can do that, whose area this is. You can edit and test it.")


def key_for(account: Any, name: str) -> str:
    """For a new area, if they may have one by that name."""
    if not (key := slug(name)):
        raise Refusal("An area needs a name, with a letter or a digit in it.")
    if key in SHIPPED or records.headings().filter(key=key).exists():
        mine = any(record.key == key for record in open_to(account))
        back = f", or go back to it with `area edit {key}`" * mine
        raise Refusal(f"There is an area called {key} already. Choose another name{back}.")
    if records.headings().filter(owner=account.id).count() >= MOST_AREAS:
        raise Refusal(f"You have {MOST_AREAS} areas, which is the limit. `area delete` makes room.")
    return key


async def create(account: Any, name: str, document: Document, summary: str) -> AreaRecord:
    await clock.in_slices(loading.warming(document))
    draft = _checked(document, None).document()
    record: AreaRecord = records.create(key_for(account, name), account.id, draft, summary)
    await sync_queue.sync((records.placed_as(record.pk), DRAFT))
    return record


async def area_of(record: AreaRecord) -> Area:
    """The draft as it stands when this returns."""
    await clock.in_slices(loading.warming(records.document(record.pk) or {}))
    return loading.opened(_draft(record.pk))


def bench_of(figure: Any) -> Workspace:
    if not figure.location:
        raise Refusal("You are no longer in that draft. `area list` shows those that you have.")
    document, here = _draft(figure.db.area), figure.location.placement.key
    if here not in document["rooms"]:
        raise Refusal("This room has been deleted, and will go as soon as the fight in it is over.")
    return Workspace(live_rules().book, document, loading.opened(document), here)


async def edit(figure: Any, change: Callable[[Workspace], Done]) -> View:
    bench = bench_of(figure)
    done = change(bench)
    if not _save(figure.account, figure.db.area, bench.area, bench.document, done.summary):
        return [Line("It was that way already.")]
    _tell_the_others(figure, done.summary)
    site, sights, warnings = figure.site, [], _new_excesses(bench)
    if done.to and bench.here not in bench.document["rooms"] and not figure.combat:
        figure.go(done.to)
    waits = await _lined_up(figure.db.area)
    if done.to and figure.location and figure.site == site and not figure.combat:
        sights = figure.go(done.to)
    hint = [Line(done.hint, Tone.HINT)] * bool(done.hint)
    return [Line(done.summary, Tone.GOOD), *sights, *waits, *warnings, *hint]


async def replace(account: Any, record: AreaRecord, document: Document, summary: str) -> bool:
    """As one edit. It says whether that changed anything."""
    await clock.in_slices(loading.warming(document))
    changed = _save(account, record.pk, await area_of(record), document, summary)
    await _lined_up(record.pk)
    return changed


async def undo(figure: Any) -> View:
    last = records.edits_by(figure.db.area, figure.account.id, State.DONE).last()
    if not last:
        raise Refusal(
            "You have no edit here to undo. `area history` lists everyone's, and `area delete` "
            "throws the whole area away."
        )
    return await _turn(figure, last, diff.reversed_(last.changes), State.UNDONE)


async def redo(figure: Any) -> View:
    last = records.edits_by(figure.db.area, figure.account.id, State.UNDONE).first()
    if not last:
        raise Refusal("There is nothing to redo: you have undone nothing since your last edit.")
    return await _turn(figure, last, last.changes, State.DONE)


async def delete(account: Any, record: AreaRecord) -> None:
    audit.record(account.key, "delete", f"Deleted the area {record.key}.")
    for figure in avatar.inside(record):
        avatar.put_out(figure, f"The area {record.key} has been deleted.")
    placed = records.placed_as(record.pk)
    record.delete()
    for instance in (PUBLISHED, DRAFT):
        await sync_queue.sync((placed, instance))


async def _turn(figure: Any, edit: AreaEdit, steps: list[diff.Change], state: Any) -> View:
    document, verb = _draft(edit.area_id), "undo" if state == State.UNDONE else "redo"
    _check_may_write(figure.account, edit.area_id)
    before = loading.opened(document)
    try:
        diff.apply(document, steps)
        document = _checked(document, before).document()
    except (diff.Conflict, Refusal) as error:
        raise Refusal(f'You cannot {verb} "{edit.summary}" {_in_the_way(edit, error)}') from error
    records.turn(edit, state, document)
    summary = f"{capital(verb.replace('do', 'did'))}: {edit.summary}"
    _tell_the_others(figure, summary)
    return [Line(summary, Tone.GOOD), *await _lined_up(edit.area_id)]


def _in_the_way(edit: AreaEdit, error: Exception) -> str:
    """Their own later edits are all undone, so it is someone else's that depends on this one."""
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


def _new_excesses(bench: Workspace) -> View:
    """A draft may be over a cap, but its builder should hear of it at once."""
    had = set(map(str, reward_caps.excesses(bench.book, bench.area)))
    found = map(str, reward_caps.excesses(bench.book, loading.opened(bench.document)))
    return [
        Line(f"It cannot be published like this: {one}.", Tone.BAD)
        for one in found
        if one not in had
    ]


def _draft(area_id: int) -> Document:
    if document := records.document(area_id):
        return document
    raise Refusal("That area has been deleted. `area list` shows those that you have.")


def _checked(document: Document, before: Area | None) -> Area:
    """A mistake that was there before, from a change in the rules, holds up no other edit."""
    book = live_rules().book
    try:
        area = loading.opened(document)
        files.check_size(document)
        found = list(checks.mistakes(book, area))
        known = set(map(str, checks.mistakes(book, before))) if found and before else set()
        for mistake in (one for one in found if str(one) not in known):
            raise mistake
    except (Problem, ValidationError) as error:
        cause = capital(str(as_problem(error)))
        raise Refusal(f"{cause}{'.' * (cause[-1] not in '.?')} Nothing has changed.") from error
    return area


def _save(account: Any, area_id: int, before: Area, document: Document, summary: str) -> bool:
    _check_may_write(account, area_id)
    after = _checked(document, before).document()
    if steps := list(diff.between(before.document(), after)):
        records.edit(area_id, account.id, after, summary, steps)
    return bool(steps)


def _check_may_write(account: Any, area_id: int) -> None:
    """Someone who is muted may go on with a draft that no other builder reads."""
    if not AreaRecord.objects.filter(pk=area_id, owner=account.id, shared=None).exists():
        contact.check_unmuted(account)


async def _lined_up(area_id: int) -> View:
    done = await sync_queue.sync((records.placed_as(area_id), DRAFT))
    return [] if done else [Line("Some of it will show once a fight here is over.", Tone.QUIET)]


def _tell_the_others(figure: Any, summary: str) -> None:
    for other in contact.audience(playing(), figure):
        if other is not figure and other.location.site == figure.site:
            other.show([Line(f"{figure.key}: {summary}", Tone.QUIET)])
