"""What `pg_restore` says of a dump, and the script that it makes of one."""

import re
import secrets
from collections.abc import Callable, Collection
from pathlib import Path

from server.databases.ownership import HALLMARK, REGISTER, UNREGISTERED

ENTRY = re.compile(r"^(\d+); (.*)(?:\n;\tdepends on: (.*))?", re.MULTILINE)
# 1259 is the number of pg_class. The schema, the name and the owner follow.
RELATION = re.compile(r"1259 \d+ (TABLE|VIEW|MATERIALIZED VIEW|FOREIGN TABLE|SEQUENCE) (.*)")
# After the schema comes the table that has the key.
FOREIGN_KEY = re.compile(r"\d+ \d+ FK CONSTRAINT \S+ (\S+)")
SETTING = re.compile(rb"SET (\w+) = ")
# The kinds of entry that the game never makes, and those that it shares with an owner.
THEIRS = re.compile(r"\d+ \d+ (ACL|COMMENT|POLICY|ROW SECURITY|RULE|STATISTICS(?! DATA)|TRIGGER) ")
KEYS = re.compile(r"\d+ \d+ (INDEX|CONSTRAINT|FK CONSTRAINT) ")
# In a script, an entry's name, its kind and its statements.
STATEMENTS = re.compile(
    rb"^-- Name: ([^\n]*); Type: ([A-Z ]+);[^\n]*\n--\n(.*?)"
    rb"(?=^--\n-- (?:Name: |PostgreSQL database dump complete))",
    re.MULTILINE | re.DOTALL,
)
# None of these can befall an entry that needs only our own tables.
ATTEMPT = b"""DO $%(tag)s$ BEGIN EXECUTE $%(tag)s_$%(statements)s$%(tag)s_$;
EXCEPTION WHEN undefined_table OR undefined_column OR undefined_function OR undefined_object
    OR invalid_schema_name OR invalid_foreign_key OR invalid_table_definition
    OR foreign_key_violation OR insufficient_privilege
THEN RAISE WARNING 'left out %%: %%', $%(tag)s_$%(name)s$%(tag)s_$, SQLERRM;
END $%(tag)s$;
"""
LEFT_OUT = re.compile(r": +left out (.*)")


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

    def tables(self) -> str:
        """Return the `--use-list` of our tables and their rows, which need nothing else."""
        return self._chosen(lambda entry: not (KEYS.match(entry) or THEIRS.match(entry)))

    def keys(self) -> str:
        """Return the `--use-list` of our tables' indexes and constraints."""
        return self._chosen(KEYS.match)

    def additions(self) -> str:
        """Return the `--use-list` of what an owner added: triggers, grants and the like."""
        return self._chosen(THEIRS.match)

    def _chosen(self, wanted: Callable[[str], object]) -> str:
        """Return the `--use-list` of the wanted entries that are ours.

        A dump with no register may hold another program's tables too.
        """
        others = set() if self._has(REGISTER) else self._others()
        ours = (number for number, entry, _ in self._entries if wanted(entry))
        return "".join(f"{number};\n" for number in ours if number not in others)

    def _has(self, table: str) -> bool:
        relations = (RELATION.match(entry) for _, entry, _ in self._entries)
        return any(found and table in found[2].split() for found in relations)

    def _others(self) -> set[str]:
        """Return the numbers of other programs' entries. Each comes after all that it needs."""
        others: set[str] = set()
        for number, entry, needs in self._entries:
            if (key := FOREIGN_KEY.match(entry)) and key[1] in UNREGISTERED:
                continue
            found = RELATION.match(entry)
            # The sequence of a table's column goes with the table.
            stands_alone = found and not (found[1] == "SEQUENCE" and needs)
            named = set(found[2].split()) if found else set()
            if (stands_alone and not named & UNREGISTERED) or others.intersection(needs.split()):
                others.add(number)
        return others


def make_optional(script: Path) -> None:
    """Rewrite a script so that an entry that needs something missing only warns."""
    tag = f"q{secrets.token_hex(8)}".encode()

    def attempt(found: re.Match[bytes]) -> bytes:
        name, kind, statements = found.groups()
        kind = {b"ACL": b"grants on", b"FK CONSTRAINT": b"foreign key"}.get(kind, kind.lower())
        return ATTEMPT % {b"tag": tag, b"name": kind + b" " + name, b"statements": statements}

    script.write_bytes(STATEMENTS.sub(attempt, script.read_bytes()))


def keep_settings(script: Path, known: Collection[str]) -> None:
    """Comment out the SETs that open a script, but for those that the server knows."""
    with script.open("r+b") as file:
        while (line := file.readline()) and not line.startswith(b"CREATE "):
            if (found := SETTING.match(line)) and found[1].decode() not in known:
                file.seek(-len(line), 1)
                file.write(line.replace(b"SET", b"-- ", 1))
