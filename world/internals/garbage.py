"""Run the garbage collector between turns, and never so much at once that a player would notice.

A full collection stops the game for most of a millisecond a player. So what has survived one
is frozen, once there is much of it. A frozen object is still freed when nothing refers to it,
unless it is in a cycle. So whatever lasts long and then goes must pass through `break_cycles`.
"""

import gc
from types import MethodType

from django.db.models import Model
from evennia.commands.cmdhandler import _COMMAND_NESTING
from evennia.commands.cmdsethandler import CmdSetHandler
from evennia.locks.lockhandler import LockHandler
from evennia.objects.models import ContentsHandler
from evennia.objects.objects import ObjectSessionHandler
from evennia.scripts.scripthandler import ScriptHandler
from evennia.server.serversession import ServerSession
from evennia.typeclasses.attributes import AttributeHandler, DbHolder
from evennia.typeclasses.tags import TagHandler
from twisted.internet.task import LoopingCall

YOUNG_SECONDS, OLD_SECONDS = 0.5, 1
MOST_OBJECTS = 10_000
OLD = 2

_HANDLERS = (
    *(AttributeHandler, DbHolder, TagHandler, LockHandler),
    *(CmdSetHandler, ScriptHandler, ContentsHandler, ObjectSessionHandler, MethodType),
)


def start() -> None:
    """Turn off Python's own schedule of collections, and start ours."""
    gc.collect()
    gc.freeze()
    gc.disable()
    LoopingCall(gc.collect, OLD - 1).start(YOUNG_SECONDS)
    LoopingCall(collect_oldest).start(OLD_SECONDS)


def collect_oldest() -> None:
    """Collect the oldest generation once it is large, and freeze it if much survives."""
    if len(gc.get_objects(OLD)) > MOST_OBJECTS:
        gc.collect()
        if len(gc.get_objects(OLD)) > MOST_OBJECTS // 2:
            gc.freeze()


def break_cycles(gone: Model | ServerSession) -> None:
    """Drop the handlers of a deleted object or script, or a closed session. Each refers to it."""
    for name, part in list(vars(gone).items()):
        if isinstance(part, _HANDLERS):
            del vars(gone)[name]
        if isinstance(part, AttributeHandler):
            # These two make a cycle of their own.
            del part.backend


def free_object(deleted: Model) -> None:
    """Let a deleted object be freed. A row that it was reached by refers to it, and it to that."""
    break_cycles(deleted)
    deleted._state.fields_cache.clear()


def free_session(closed: ServerSession) -> None:
    """Let a closed session be freed. Evennia would count its commands for ever."""
    _COMMAND_NESTING.pop(closed, None)
    break_cycles(closed)
