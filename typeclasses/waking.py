"""Starting and stopping the world. No timer outlives the Server, so all are set again here."""

from evennia.utils import logger

from typeclasses import areas, works
from typeclasses.characters import Character
from typeclasses.combat.handler import CombatHandler
from typeclasses.npcs import NPC
from world import clock
from world.records import pruning
from world.records.models import FightRecord


def wake() -> None:
    """Call this once the sessions are back, so that each fight knows who is steering."""
    areas.adopt()
    works.resume()
    FightRecord.objects.filter(over=False, room=None).update(over=True, kept_since=clock.now())
    for record in FightRecord.objects.filter(over=False):
        try:
            CombatHandler.run(record)
        except Exception:
            logger.log_trace(f"Fight {record.pk} could not be taken up again.")
    for handler in CombatHandler.objects.all():
        if handler.obj.combat is not handler:
            handler.delete()
    for npc in NPC.objects.all():
        npc.take_sheet()
        npc.settle()
    for character in Character.objects.filter_family(db_location__isnull=False):
        character.settle()
    pruning.start()


def suspend() -> None:
    for handler in CombatHandler.objects.all():
        handler.suspend()
