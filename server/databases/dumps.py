"""What `pg_restore` says of a dump, and the script that it makes of one."""

import re
from collections.abc import Collection
from pathlib import Path

from server.databases.ownership import HALLMARK, REGISTER, UNREGISTERED

ENTRY = re.compile(r"^(\d+); (.*)(?:\n;\tdepends on: (.*))?", re.MULTILINE)
# 1259 is the number of pg_class. The schema, the name and the owner follow.
RELATION = re.compile(r"1259 \d+ (TABLE|VIEW|MATERIALIZED VIEW|FOREIGN TABLE|SEQUENCE) (.*)")
SETTING = re.compile(rb"SET (\w+) = ")


class Listing:
    """The output of `pg_restore --list --verbose`."""

    def __init__(self, text: str) -> None:
        self._entries: list[tuple[str, str, str]] = ENTRY.findall(text)
        self.server, self.dumper = (
            int(re.findall(rf"Dumped {by} version: (\d+)", text)[0])
            for by in ("from database", "by pg_dump")
        )

    @property
    def is_a_game(self) -> bool:
        return self._has(HALLMARK)

    def ours(self) -> str:
        """For `--use-list`. A dump with no register may hold another program's tables too."""
        others = set() if self._has(REGISTER) else self._others()
        return "".join(f"{number};\n" for number, _, _ in self._entries if number not in others)

    def _has(self, table: str) -> bool:
        relations = (RELATION.match(entry) for _, entry, _ in self._entries)
        return any(found and table in found[2].split() for found in relations)

    def _others(self) -> set[str]:
        """An entry comes after all that it depends on."""
        others: set[str] = set()
        for number, entry, needs in self._entries:
            found = RELATION.match(entry)
            # The sequence of a table's column goes with the table.
            stands_alone = found and not (found[1] == "SEQUENCE" and needs)
            named = set(found[2].split()) if found else set()
            if (stands_alone and not named & UNREGISTERED) or others.intersection(needs.split()):
                others.add(number)
        return others


def keep_settings(script: Path, known: Collection[str]) -> None:
    """A script begins by turning off whatever its own version has, which a server may not have."""
    with script.open("r+b") as file:
        while (line := file.readline()) and not line.startswith(b"CREATE "):
            if (found := SETTING.match(line)) and found[1].decode() not in known:
                file.seek(-len(line), 1)
                file.write(line.replace(b"SET", b"-- ", 1))
