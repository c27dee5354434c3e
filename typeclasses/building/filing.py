"""Areas as files, in the data folder's `areas`. No builder can name a file anywhere else."""

from pathlib import Path
from typing import Any

from django.conf import settings

from game.names import nearest
from game.prose import counted
from game.refusal import Refusal
from game.views import Line, Table, Tone, View
from typeclasses.building import drafts
from world.areas.text import slug
from world.building import errands, jobs, reports
from world.records import areas as records
from world.records.models import AreaRecord

FOLDER, ENDINGS = "areas", (".yaml", ".yml")


def folder() -> Path:
    path: Path = settings.DEPLOYMENT.data / FOLDER
    path.mkdir(exist_ok=True)
    return path


def listing() -> View:
    rows = [(path.name, f"{path.stat().st_size:,} bytes") for path in _files()]
    hint = f"These are in `{FOLDER}`, in the game's data folder. `area import <file>` reads one."
    if not rows:
        hint = f"There is nothing in the data folder's `{FOLDER}`. `area export` writes a file."
    return [*[Table((), rows)] * bool(rows), Line(hint, Tone.HINT)]


async def export(record: AreaRecord) -> str:
    """Returns what to say of it. A file that it replaces is kept, since it may have been edited."""
    text = await errands.run(jobs.write, document=(await drafts.area_of(record)).document())
    path, fresh = folder() / f"{record.key}.yaml", folder() / f"{record.key}.new"
    fresh.write_bytes(text.encode())
    if differs := path.is_file() and path.read_bytes() != text.encode():
        path.replace(path.with_suffix(".bak"))
    fresh.replace(path)
    kept = f" The one that was there is now {record.key}.bak." * differs
    return f"Wrote {FOLDER}/{path.name} in the game's data folder.{kept}"


async def check(typed: str) -> View:
    path = _file(typed)
    reading = await errands.run(jobs.read, path=str(path))
    found = reading["mistakes"] or reading["faults"]
    return reports.lines(found) if found else [Line(f"{path.name} has no faults.", Tone.GOOD)]


async def bring_in(account: Any, typed: str, name: str) -> tuple[AreaRecord | None, View]:
    """Into the area that has the file's name, which is made if there is none."""
    path = _file(typed)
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


def _files() -> list[Path]:
    plain = (path for path in folder().iterdir() if path.is_file() and not path.is_symlink())
    return sorted(
        path for path in plain if path.suffix.lower() in ENDINGS and path.name.isprintable()
    )


def _file(typed: str) -> Path:
    """It is looked up among those that are there, and never made into a path."""
    names = {slug(name): path for path in _files() for name in (path.name, path.stem)}
    if path := names.get(slug(typed.removeprefix(f"{FOLDER}/"))):
        return path
    guess = "".join(f" Did you mean {names[one].name}?" for one in nearest(slug(typed), names))
    raise Refusal(f"There is no file called '{typed}'.{guess} `area files` lists them.")
