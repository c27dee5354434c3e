"""Ways for a game's database to fail, each for as long as its `with` lasts."""

import re
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager


@contextmanager
def full_disk(server):
    """No process of the game can write to any file, its log included. Only Linux can do this."""
    pids = list(map(int, re.findall(r"\d+", server.must("status").partition("Processes:")[2])))
    _, most = usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    for pid in pids:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, most))
    try:
        yield
    finally:
        # The Server has gone, and the supervisor hands its own limit to the next.
        for pid in reversed(pids[:-1]):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.data / "game.sqlite3", timeout=60)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def moved(server):
    file = server.data / "game.sqlite3"
    away = file.rename(server.folder / file.name)
    try:
        yield
    finally:
        away.rename(file)


@contextmanager
def half_copied(server):
    """The file has been moved away, and a copy of it is on its way back."""
    file = server.data / "game.sqlite3"
    away = file.rename(server.folder / file.name)
    file.write_bytes(away.read_bytes()[: away.stat().st_size * 3 // 4])
    try:
        yield
    finally:
        shutil.copyfile(away, file)


@contextmanager
def stopped(cluster):
    cluster.stop()
    try:
        yield
    finally:
        cluster.start()
