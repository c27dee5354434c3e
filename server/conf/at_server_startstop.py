"""Starting and stopping the world. No timer outlives the Server, so all are set again here.

`server/runtime/service.py` calls these, and not `AT_SERVER_STARTSTOP_MODULE`. Evennia calls that
setting's start hooks before the sessions are back, and its stop hooks after they have let go of
their characters.
"""

from game.tuning import keys
from typeclasses.characters import Character
from typeclasses.combat import faults
from typeclasses.combat.handler import CombatHandler
from typeclasses.npcs import NPC
from world import receivers
from world.areas.live import sync_queue
from world.characters.online import playing
from world.city.incidents import catalogue, dispatch
from world.city.incidents import incident as incidents
from world.city.raids import sites as raids
from world.city.war import seasons
from world.exploration import journeys, pathfinding, triggers
from world.records import arrests, pruning
from world.records.models import FightRecord
from world.rings import sparring
from world.runtime import clock
from world.staff import gm_fights
from world.tuning import editions


def restore_world() -> None:
    """Connect the signals, and take up all that was going on: areas, fights, journeys, timers.

    Call this once the sessions are back, so that each fight knows who is steering.
    """
    receivers.connect()
    editions.upgrade()
    # Drawn up now, since the first to ask for it would stop the game for a fifth of a second.
    keys.book_schema()
    seasons.resume()
    sync_queue.resume()
    raids.resume()
    incidents.resume()
    triggers.restore_alarms()
    FightRecord.objects.filter(over=False, room=None).update(over=True, kept_since=clock.now())
    for record in FightRecord.objects.filter(over=False):
        with faults.resuming(record):
            CombatHandler.resume(record)
    for handler in CombatHandler.objects.all():
        if handler.obj.combat is not handler:
            handler.delete()
    dispatch.resume()
    gm_fights.restore_watchers()
    for npc in NPC.objects.all_family():
        npc.take_sheet()
        npc.settle()
    for character in Character.objects.filter_family(db_location__isnull=False):
        journeys.resume(character)
        character.settle()
    sparring.recall_offers()
    arrests.week().catch_up()
    pruning.start()
    dispatch.start()
    clock.in_slices(pathfinding.preload_rooms())
    clock.in_slices(catalogue.preload())


def suspend() -> None:
    """Stop journeys and fights where they are, since the Server is going down."""
    for angel in playing():
        journeys.interrupt(angel)
    for handler in CombatHandler.objects.all():
        handler.suspend()
