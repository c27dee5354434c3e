"""Starting and stopping the world. No timer outlives the Server, so all are set again here."""

from game.tuning import keys
from typeclasses import areas, routes, travelling, triggers, works
from typeclasses.career import belts, prizefights  # noqa: F401  Fights resume with their stakes.
from typeclasses.characters import Character
from typeclasses.city import dispatch, incidents, raids
from typeclasses.combat import faults, sparring
from typeclasses.combat.handler import CombatHandler
from typeclasses.company import ladder  # noqa: F401  And with these.
from typeclasses.npcs import NPC
from typeclasses.objects import playing
from typeclasses.staff import refereeing
from world import clock
from world.records import arrests, pruning
from world.records.models import FightRecord
from world.tuning import editions


def wake() -> None:
    """Call this once the sessions are back, so that each fight knows who is steering."""
    editions.upgrade()
    # Drawn up now, since the first to ask for it would stop the game for a fifth of a second.
    keys.schema()
    areas.adopt()
    works.resume()
    raids.resume()
    incidents.resume()
    triggers.recall_alarms()
    FightRecord.objects.filter(over=False, room=None).update(over=True, kept_since=clock.now())
    for record in FightRecord.objects.filter(over=False):
        with faults.resuming(record):
            CombatHandler.resume(record)
    for handler in CombatHandler.objects.all():
        if handler.obj.combat is not handler:
            handler.delete()
    refereeing.recall_watchers()
    for npc in NPC.objects.all_family():
        npc.take_sheet()
        npc.settle()
    for character in Character.objects.filter_family(db_location__isnull=False):
        travelling.resume(character)
        sparring.recall_offer(character)
        character.settle()
    arrests.week().catch_up()
    pruning.start()
    dispatch.start()
    clock.in_slices(routes.warming())


def suspend() -> None:
    for angel in playing():
        travelling.interrupt(angel)
    for handler in CombatHandler.objects.all():
        handler.suspend()
