"""Which tables of a database are the game's. No other is backed up, restored or built beside.

Names cannot tell, since every Django or Evennia program has many of the same. So `migrate` lists
ours in a register before it makes any (`server/conf/migration_hooks.py`).
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

REGISTER = "street_angels_tables"
# Those of a game of format 4 or earlier, which has no register. The list never changes.
UNREGISTERED = frozenset(Path(__file__).with_name("unregistered-tables.txt").read_text().split())
# Only such a game has this table, and it has had it from the first.
HALLMARK = "records_fightrecord"
MIGRATIONS = "django_migrations"
# Those of ours that have migrations.
APPS = frozenset(
    {"admin", "auth", "contenttypes", "flatpages", "sessions", "sites", "records"}
    | {"accounts", "comms", "help", "objects", "scripts", "server", "typeclasses"}
)


@dataclass(frozen=True, slots=True)
class Contents:
    """The tables of a database, sorted into the game's and others."""

    ours: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    # Those of `records` that it has had. With none, it is not yet a game.
    migrations: tuple[str, ...] = ()
    # The apps of another Django program, which keeps rows in tables of ours.
    foreign_apps: tuple[str, ...] = ()

    @property
    def is_anothers(self) -> bool:
        """Whether it holds only another program's tables."""
        return bool(self.others and not self.ours)


def survey(tables: Iterable[str], ask: Callable[[str], list[str]]) -> Contents:
    """Return a database's Contents. `ask` runs a query and returns its one column."""
    present, ours = set(tables), set[str]()
    if REGISTER in present:
        ours = present & {REGISTER, *UNREGISTERED, *ask(f"SELECT name FROM {REGISTER}")}
    elif HALLMARK in present:
        ours = present & UNREGISTERED
    others, migrations, foreign_apps = present - ours, [], set[str]()
    if MIGRATIONS in ours:
        migrations = ask(f"SELECT name FROM {MIGRATIONS} WHERE app = 'records'")
        if others:
            foreign_apps = set(ask(f"SELECT app FROM {MIGRATIONS}")) - APPS
    return Contents(*(tuple(sorted(names)) for names in (ours, others, migrations, foreign_apps)))


def some(names: tuple[str, ...]) -> str:
    """Return the first three names, and a count of the rest, for a message."""
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if names[3:] else "")
