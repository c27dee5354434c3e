"""`python -m tests.bench.reaches`: what each short cut in world/internals saves, in two minutes.

A small house is forked once for each, with that one undone. All play the same commands at once on
one core, so a slow spell of the machine falls on all alike.
"""

import gc
import multiprocessing
import os
import random
import time
from unittest.mock import patch

from django.db import connection

from tests.bench import seeding
from tests.bench.crowd import DISTRICTS, DRILLS, ORDERS, PACE
from tests.bench.inside import new_game
from tests.bench.reporting import table

PLAYERS = 50
# The first turns make the dojo's mats and fill the caches, and are not counted.
WARMING, TURNS = 8, 16


def undoings():
    """For each short cut, the attributes that put Evennia's own way in its place."""
    from evennia.commands.cmdset import CmdSet
    from evennia.commands.cmdsethandler import CmdSetHandler
    from evennia.objects.objects import DefaultObject
    from evennia.scripts.scripts import DefaultScript
    from evennia.utils.create import create_script

    from commands import parser

    def create_by_orm(typeclass, key, holder):
        return create_script(typeclass, key=key, obj=holder)

    shared = "world.internals.cmdsets.SharedCmdSet"
    return {
        "nothing": {},
        "SQL for a move": {"typeclasses.objects.Object.save": DefaultObject.save},
        "SQL for a script": {"world.internals.tables.delete_bare_script": DefaultScript.delete},
        "SQL to make a script": {"world.internals.tables.create_bare_script": create_by_orm},
        "merging when read": {
            "world.internals.cmdsets.LazyCmdSetHandler.update": CmdSetHandler.update
        },
        "shared commands": {
            f"{shared}.share": CmdSet.add,
            f"{shared}.fingerprint": CmdSet.fingerprint,
        },
        "the parser's index": {"commands.parser._index": parser._index.__wrapped__},
        "breaking cycles": {"world.internals.garbage.break_cycles": lambda gone: None},
    }


def next_line(number, angel, dice, turn):
    """As in `crowd`: lessons, sparring in pairs, and walking about."""
    role = number // 2 * 7 % 25
    if angel.combat:
        return dice.choice(["odds", *ORDERS])
    if role < 9:
        return f"spar {dice.choice(DRILLS)}"
    if role < 16:
        return f"spar {seeding.name(number ^ 1)}"
    if not turn:
        return f"travel {dice.choice(DISTRICTS)}"
    if dice.random() < 0.5:
        return dice.choice(sorted(way.key for way in angel.location.exits))
    return dice.choice(["look", "say Quiet night."])


def play(game):
    """Return the row of the table for one house."""
    random.seed(1)
    players, dice = [], random.Random(1)
    for number in range(PLAYERS):
        player = game.connect() if number % 5 else game.page()
        players.append(game.log_in(seeding.name(number), player))
    for turn in range(WARMING + TURNS):
        if turn == WARMING:
            began = time.process_time()
        for number, player in enumerate(players):
            player.send(next_line(number, player.angel, dice, turn))
            game.clock.pump([0, PACE / PLAYERS])
            game.sent.clear()
    command = 1000 * (time.process_time() - began) / TURNS / PLAYERS
    gc.collect()
    began, objects = time.process_time(), len(gc.get_objects())
    gc.collect()
    collection = 1000 * (time.process_time() - began)
    for player in players:
        player.drop()
    game.wait(1)
    return [f"{command:.2f}", objects // PLAYERS, f"{collection / PLAYERS:.2f}", gc.collect()]


def without(name, game, rows):
    for target, stock in undoings()[name].items():
        patch(target, stock).start()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    gc.disable()
    rows[name] = play(game)


def keep_in_memory():
    """So that each fork has a database of its own."""
    file, connection.connection = connection.connection, None
    connection.settings_dict = connection.settings_dict | {"NAME": ":memory:"}
    connection.connect()
    file.backup(connection.connection)


def main():
    forking = multiprocessing.get_context("fork")
    with forking.Manager() as manager, new_game(districts=True) as game:
        seeding.add_accounts(game, PLAYERS)
        keep_in_memory()
        gc.collect()
        gc.freeze()
        rows = manager.dict()
        forks = [forking.Process(target=without, args=(one, game, rows)) for one in undoings()]
        for fork in forks:
            fork.start()
        for fork in forks:
            fork.join()
        headings = ["Without", "CPU ms a command", "Objects a player"]
        headings += ["Full collection, ms a player", "Objects left in cycles as all leave"]
        table("The reaches into Evennia", headings, ([one, *rows[one]] for one in undoings()))


if __name__ == "__main__":
    main()
