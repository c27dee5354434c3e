"""Keeping garbage collections short, by setting aside what has proved that it will stay.

A full collection stops the game for a millisecond for every 2,000 objects, and a player has
hundreds. What is set aside is still freed when nothing refers to it, unless it is in a cycle. So
that is done only when much has been added, and never in a game that is level.
"""

import gc

MOST_OBJECTS = 150_000
OLDEST = 2


def start() -> None:
    gc.collect()
    gc.freeze()
    gc.callbacks.append(_after_collecting)


def _after_collecting(phase: str, info: dict[str, int]) -> None:
    is_full = phase == "stop" and info["generation"] == OLDEST
    if is_full and len(gc.get_objects(OLDEST)) > MOST_OBJECTS:
        gc.freeze()
