"""The folders of YAML files that staff can read and write from inside the game."""

import os
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings

from game.names import nearest
from game.refusal import Refusal
from game.views import Line, Table, Tone, View
from world.areas.text import slug

ENDINGS = (".yaml", ".yml")


@dataclass(frozen=True)
class Shelf:
    """One in the data folder, whose files `command` works with. None elsewhere can be named."""

    name: str
    command: str

    @property
    def folder(self) -> Path:
        path: Path = settings.DEPLOYMENT.data / self.name
        path.mkdir(exist_ok=True)
        return path

    def listing(self) -> View:
        rows = [(path.name, f"{path.stat().st_size:,} bytes") for path in self._files()]
        where = f"the data folder's `{self.name}`"
        if not rows:
            return [
                Line(
                    f"There is nothing in {where}. `{self.command} export` writes a file.",
                    Tone.HINT,
                )
            ]
        hint = f"These are in {where}. `{self.command} import <file>` reads one."
        return [Table((), rows), Line(hint, Tone.HINT)]

    def find(self, typed: str) -> Path:
        """It is looked up among those that are there, and never made into a path."""
        names = {slug(name): path for path in self._files() for name in (path.name, path.stem)}
        if path := names.get(slug(typed.removeprefix(f"{self.name}/"))):
            return path
        guess = "".join(f" Did you mean {names[one].name}?" for one in nearest(slug(typed), names))
        raise Refusal(
            f"There is no file called '{typed}'.{guess} `{self.command} files` lists them."
        )

    def write(self, stem: str, text: str) -> str:
        """Returns what to say of it. A file that it replaces is kept: it may have been edited."""
        path, fresh = self.folder / f"{stem}.yaml", self.folder / f"{stem}.new"
        fresh.write_bytes(text.encode())
        if differs := path.is_file() and path.read_bytes() != text.encode():
            path.replace(path.with_suffix(".bak"))
        fresh.replace(path)
        kept = f" The one that was there is now {stem}.bak." * differs
        return f"Wrote {self.name}/{path.name} in the game's data folder.{kept}"

    def _files(self) -> list[Path]:
        plain = (path for path in self.folder.iterdir() if path.is_file() and not path.is_symlink())
        return sorted(
            path for path in plain if path.suffix.lower() in ENDINGS and path.name.isprintable()
        )


def without_folder(folder: Path, message: object) -> str:
    """Where the data folder lies is no business of anyone in the game."""
    return str(message).replace(f"{folder}{os.sep}", "")
