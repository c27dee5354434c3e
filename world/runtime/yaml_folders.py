"""The folders of YAML files that staff can read and write from inside the game."""

import hashlib
import os
import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePath

from django.conf import settings

from game.documents import ENDINGS
from game.text.english import listed
from game.text.matching import fold, nearest, unaccented
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View


@dataclass(frozen=True)
class YamlFolder:
    """A folder in the data folder, whose files `command` works with. No others can be named."""

    name: str
    command: str

    @property
    def folder(self) -> Path:
        path: Path = settings.DEPLOYMENT.data / self.name
        path.mkdir(exist_ok=True)
        return path

    def listing(self) -> View:
        """Return a table of its files."""
        rows = [
            (path.name, f"{path.stat().st_size:,} bytes" + ", not YAML" * (not _is_yaml(path)))
            for path in self._files()
            if path.suffix != ".bak"
        ]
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

    def matches(self, typed: str) -> list[Path]:
        """Return the files, of any kind, named most like `typed`, which is never made a path."""
        name, files = typed.strip("\"'").removeprefix(f"{self.name}/"), self._files()
        for spelt in (str, fold, _loosely):
            whole = [path for path in files if spelt(path.name) == spelt(name)]
            stems = [path for path in files if spelt(path.stem) == spelt(name) and _is_yaml(path)]
            if whole or stems:
                return whole or stems
        return [path for path in files if fold(path.name).startswith(f"{fold(name)}.")]

    def find(self, typed: str) -> Path:
        """Return the one YAML file that `typed` names, or refuse."""
        found = self.matches(typed)
        if found[1:] and (readable := list(filter(_is_yaml, found))):
            found = readable
        if found[1:]:
            names = listed([path.name for path in found], "or")
            raise Refusal(f"'{typed}' could be {names}. Type the whole name, just as it is there.")
        if found:
            check_kind(found[0].name)
            return found[0]
        names_of = {name: path for path in self._files() for name in (path.name, path.stem)}
        guess = "".join(f" Did you mean {names_of[one].name}?" for one in nearest(typed, names_of))
        raise Refusal(
            f"There is no file called '{typed}'.{guess} `{self.command} files` lists them."
        )

    def write(self, stem: str, text: str) -> str:
        """Write a file, and return what to say of it. One that it replaces is kept as `.bak`."""
        path, fresh = self.folder / f"{stem}.yaml", self.folder / f".{stem}.new"
        fresh.write_bytes(text.encode())
        ledger = self.folder / f".{stem}.digests"
        ours = ledger.read_text().split() if ledger.is_file() else []
        if differs := path.is_file() and _digest(path) != _digest(fresh):
            _keep(path, ours)
        fresh.replace(path)
        ledger.write_text("\n".join([*dict.fromkeys([_digest(path), *ours])][:2]))
        kept = f" The one that was there is now {stem}.bak." * differs
        return f"Wrote {self.name}/{path.name} in the game's data folder.{kept}"

    def _files(self) -> list[Path]:
        plain = (path for path in self.folder.iterdir() if path.is_file() and not path.is_symlink())
        return sorted(path for path in plain if path.name.isprintable() and path.name[0] != ".")


def check_kind(name: str) -> None:
    """Refuse a file whose name is not that of a YAML file."""
    if not _is_yaml(PurePath(name)):
        raise Refusal(
            f"{name} is not a YAML file, and no other kind can be read. If it does hold YAML, "
            "rename it so that it ends in .yaml."
        )


def _is_yaml(path: PurePath) -> bool:
    return path.suffix.lower() in ENDINGS


def _loosely(name: str) -> str:
    """Return `My_Area` as `my area`."""
    return " ".join(re.findall(r"[^\W_]+", unaccented(fold(name)).replace("'", "")))


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _keep(path: Path, ours: Collection[str]) -> None:
    """Rename a file to `.bak`. An earlier `.bak` is numbered, unless it is as we exported it."""
    last = path.with_suffix(".bak")
    if last.is_file() and _digest(last) not in ours:
        numbered = (path.with_suffix(f".{number}.bak") for number in count(1))
        last.replace(next(one for one in numbered if not one.exists()))
    path.replace(last)


def without_folder(folder: Path, message: object) -> str:
    """Return a message without the data folder's path, which nobody in the game should see."""
    return str(message).replace(f"{folder}{os.sep}", "")
