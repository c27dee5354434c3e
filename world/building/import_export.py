"""Importing and exporting areas as YAML files, in the data folder's `areas`."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from game.text.english import counted
from game.text.refusal import Refusal
from game.text.views import File, Line, Tone, View
from world.areas.files import MOST_BYTES
from world.areas.text import slug
from world.building import drafts, jobs, reports
from world.records import areas as records
from world.records.models import AreaRecord
from world.records.rulebooks import live_rules
from world.runtime import jobs as runtime_jobs
from world.runtime.yaml_folders import YamlFolder, check_kind

if TYPE_CHECKING:
    from typeclasses.accounts import Account


FOLDER = YamlFolder("areas", "area")


@dataclass(slots=True)
class Attachment:
    """A file on its way up from the play page. One that says it is too large is not kept."""

    name: str
    size: int
    content: bytearray = field(default_factory=bytearray)

    def extend(self, piece: bytes) -> None:
        """Add the next piece of the upload, unless it goes past the size that was given."""
        if len(self.content) + len(piece) <= self.size <= MOST_BYTES:
            self.content += piece

    def write_in(self, folder: str) -> Path:
        """Write the upload into a folder and return its path. Refuse if it is not whole."""
        if self.size > MOST_BYTES:
            raise Refusal(f"That file is over the limit of {MOST_BYTES:,} bytes. Split the area.")
        if len(self.content) != self.size:
            raise Refusal("Only part of that file arrived. Upload it again.")
        check_kind(self.name)
        path = Path(folder, f"{slug(PurePath(self.name).stem) or 'upload'}.yaml")
        path.write_bytes(self.content)
        return path


async def as_file(record: AreaRecord) -> File:
    """Return an area's draft as a YAML file to download."""
    text = await runtime_jobs.run(
        jobs.write, live_rules().book, document=(await drafts.area_of(record)).document()
    )
    return File(f"{record.key}.yaml", text)


async def export(record: AreaRecord) -> str:
    """Write an area's draft into the data folder, and return what to tell the builder."""
    return FOLDER.write(record.key, (await as_file(record)).text)


async def check(typed: str) -> View:
    """Return the mistakes, doubts, faults and warnings of a file, without importing it."""
    path = FOLDER.find(typed)
    reading = await runtime_jobs.run(jobs.read, live_rules().book, path=str(path))
    found = [*reading["mistakes"], *reading["doubts"], *reading["faults"]]
    sound = [Line(f"{path.name} has no faults.", Tone.GOOD)] * (not found)
    return [*reports.lines([*found, *reading["warnings"]]), *sound]


async def import_area(
    account: Account, file: str | Attachment, name: str
) -> tuple[AreaRecord | None, View]:
    """Import a file as the draft called `name`, or as the file is, creating it if need be.

    Returns the area, or None if the file has mistakes, and what to show.
    """
    with TemporaryDirectory() as folder:
        path = FOLDER.find(file) if isinstance(file, str) else file.write_in(folder)
        return await _import_path(account, path, name)


async def _import_path(account: Account, path: Path, name: str) -> tuple[AreaRecord | None, View]:
    key = slug(name or path.stem)
    if records.without_documents().filter(key=key).exists():
        if key not in (one.key for one in drafts.editable_by(account)):
            raise Refusal(
                f"The area {key} is someone else's. Rename the file, or `area import {path.name} "
                "as <name>`, to make a new one."
            )
    else:
        drafts.new_key(account, key)
    reading = await runtime_jobs.run(jobs.read, live_rules().book, path=str(path))
    if mistakes := reading["mistakes"]:
        return None, [*reports.lines(mistakes), Line("So nothing was imported.", Tone.REFUSAL)]
    summary, document = f"Imported {path.name}.", reading["document"]
    if record := next((one for one in drafts.editable_by(account) if one.key == key), None):
        changed = await drafts.replace(account, record, document, summary)
        news = "It replaces the draft, which `undo` brings back." if changed else "Nothing differs."
    else:
        record = await drafts.create(account, key, document, summary)
        news = f"It is the new draft {key}."
    faults = len(reading["faults"])
    hint = f"It has {counted(faults, 'fault')}, which `area check` lists."
    done = [Line(f"{summary} {news}", Tone.GOOD), *reports.lines(reading["doubts"])]
    return record, [*done, *[Line(hint, Tone.HINT)] * bool(faults)]
