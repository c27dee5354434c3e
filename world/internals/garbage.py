"""Collecting garbage between turns, and never so much at once that a player would notice.

A full collection stops the game for a millisecond for every thousand or two objects, and each
player has hundreds. So what has survived one is set aside, once there is much of it. That is still
freed when nothing refers to it, unless it is in a cycle: see `typeclasses.objects.unlink`.
"""

import gc

from twisted.internet.task import LoopingCall

YOUNG_SECONDS, OLD_SECONDS = 0.25, 0.5
MOST_OBJECTS = 10_000
OLD = 2


def start() -> None:
    gc.collect()
    gc.freeze()
    gc.disable()
    LoopingCall(gc.collect, OLD - 1).start(YOUNG_SECONDS)
    LoopingCall(collect_the_old).start(OLD_SECONDS)


def collect_the_old() -> None:
    if len(gc.get_objects(OLD)) > MOST_OBJECTS:
        gc.collect()
        if len(gc.get_objects(OLD)) > MOST_OBJECTS // 2:
            gc.freeze()
