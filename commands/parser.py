"""Finding the command that a line begins with: Evennia's COMMAND_PARSER."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from evennia.commands.cmdparser import cmdparser
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command

from game.text.matching import fold, match_phrase
from world.areas.compass import COMPASS
from world.internals.cmdsets import per_merged_set

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession


def usable(
    commands: Iterable[Command], caller: object, session: ServerSession | None
) -> Iterator[Command]:
    """Yield the commands that the caller may type."""
    verdicts = {}
    for command in commands:
        if (lock := _lock(command)) not in verdicts:
            verdicts[lock] = command.access(caller, "cmd", session=session)
        if verdicts[lock] and not command.key.startswith("__"):
            yield command


def usable_keys(
    commands: Iterable[Command], caller: object, session: ServerSession | None
) -> list[frozenset[str]]:
    """Return the keys of the commands that the caller may type, in a set for each lock.

    Players share their commands, so this is quick enough to ask at every line.
    """
    groups = _by_lock(_SameCommands(commands))
    return [keys for one, keys in groups if one.access(caller, "cmd", session=session)]


def _lock(command: Command) -> object:
    """Return what decides who may type a command. Dozens have the same, and it is slow to check."""
    return type(command).access, command.locks


class _SameCommands(tuple[Command, ...]):
    """A cache key for these very instances. To Evennia, any two of one name are equal."""

    def __hash__(self) -> int:
        return hash(tuple(map(id, self)))


@lru_cache(maxsize=64)
def _by_lock(commands: _SameCommands) -> list[tuple[Command, frozenset[str]]]:
    """Return one command with each lock, and the keys of all that have it."""
    groups: dict[object, list[Command]] = {}
    for command in commands:
        if not command.key.startswith("__"):
            groups.setdefault(_lock(command), []).append(command)
    return [(alike[0], frozenset(one.key for one in alike)) for alike in groups.values()]


def by_name(
    commands: Iterable[Command], caller: object, session: ServerSession | None
) -> dict[str, Command]:
    """Return the commands that the caller may type, under every name that they answer to."""
    return {
        name.removeprefix("@"): command
        for command in usable(sorted(commands, key=attrgetter("key")), caller, session)
        for name in (command.key, *command.aliases)
    }


def parse(
    line: str, cmdset: CmdSet, caller: object, session: ServerSession | None = None, **kwargs: Any
) -> list[Any]:
    """Return the commands that a line may mean, in the form of Evennia's matches.

    A plain Evennia command is found by Evennia's parser, and comes first. For the game's own, any
    unambiguous short form will do, but a direction is never short for anything else.
    """
    stock, claimants, starts = _index(cmdset)
    if stock and (theirs := cmdparser(line, stock, caller, session=session)):
        return list(theirs)
    for command in claimants:
        # For a word that is this command only sometimes, as the room or the rest of the line says.
        if command.claims(line, session) and command.access(caller, "cmd", session=session):
            name = command.key
            return [(name, f" {line.partition(' ')[2]}", command, len(name), 1, name)]
    start = fold(line).partition(" ")[0][: 2 if line[0].isalnum() else 1]
    names = by_name(starts.get(start, ()), caller, session)
    if not line[0].isalnum() and line[0] in names:
        line = f"{line[0]} {line[1:]}"
    folded = fold(line)
    first = folded.partition(" ")[0]
    phrases = {
        name: command
        for name, command in names.items()
        if f"{folded} ".startswith(f"{name} ")
        or (first not in COMPASS and _shortens(name, command))
    }
    found, rest = match_phrase(line, phrases)
    matches = [(name, f" {rest}", command, len(name), 1, name) for name, command in found.items()]
    # Between orders the rules choose, since they also know those that the caller has not learnt.
    only_orders = all(hasattr(command, "attacks") for command in found.values())
    return matches[:1] if only_orders else matches


@per_merged_set
def _index(cmdset: CmdSet) -> tuple[list[Command], list[Command], dict[str, list[Command]]]:
    """Return the plain Evennia commands, ours that may claim a line, and ours by first letters."""
    starts: dict[str, list[Command]] = {}
    for command in filter(is_ours, cmdset):
        names = [name.removeprefix("@") for name in (command.key, *command.aliases)]
        for start in {name[:letters] for name in names for letters in (1, 2)}:
            starts.setdefault(start, []).append(command)
    stock = [command for command in cmdset if not is_ours(command)]
    return stock, [command for command in cmdset if hasattr(command, "claims")], starts


def is_ours(command: Command) -> bool:
    """Whether it is written for this game's parser and help, and not for Evennia's."""
    return hasattr(command, "short_forms")


def _shortens(name: str, command: Command) -> bool:
    """Whether a name may be cut short. Not a long alias, or `get knife` would be `get up`."""
    return bool(command.short_forms) and (name == command.key or " " not in name)
