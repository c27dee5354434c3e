"""Areas as files, in the data folder's `areas`."""

from typing import Any

from game.prose import counted
from game.refusal import Refusal
from game.views import Line, Tone, View
from typeclasses.building import drafts
from world import errands
from world.areas.text import slug
from world.building import jobs, reports
from world.records import areas as records
from world.records.models import AreaRecord
from world.shelves import Shelf

SHELF = Shelf("areas", "area")


async def export(record: AreaRecord) -> str:
    """Returns what to say of it."""
    text = await errands.run(jobs.write, document=(await drafts.area_of(record)).document())
    return SHELF.write(record.key, text)


async def check(typed: str) -> View:
    path = SHELF.find(typed)
    reading = await errands.run(jobs.read, path=str(path))
    found = reading["mistakes"] or reading["faults"]
    return reports.lines(found) if found else [Line(f"{path.name} has no faults.", Tone.GOOD)]


async def bring_in(account: Any, typed: str, name: str) -> tuple[AreaRecord | None, View]:
    """Into the area that has the file's name, which is made if there is none."""
    path = SHELF.find(typed)
    key = slug(name or path.stem)
    if records.headings().filter(key=key).exists():
        if key not in (one.key for one in drafts.open_to(account)):
            raise Refusal(
                f"The area {key} is someone else's. `area import {path.stem} as <name>` makes a "
                "new one."
            )
    else:
        drafts.key_for(account, key)
    reading = await errands.run(jobs.read, path=str(path))
    if mistakes := reading["mistakes"]:
        return None, [*reports.lines(mistakes), Line("So nothing was imported.", Tone.REFUSAL)]
    summary, document = f"Imported {path.name}.", reading["document"]
    if record := next((one for one in drafts.open_to(account) if one.key == key), None):
        changed = await drafts.replace(account, record, document, summary)
        news = "It replaces the draft, which `undo` brings back." if changed else "Nothing differs."
    else:
        record = await drafts.create(account, key, document, summary)
        news = f"It is the new draft {key}."
    faults = len(reading["faults"])
    hint = f"It has {counted(faults, 'fault')}, which `area check` lists."
    return record, [Line(f"{summary} {news}", Tone.GOOD), *[Line(hint, Tone.HINT)] * bool(faults)]
