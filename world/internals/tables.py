"""Plain SQL on Evennia's tables, for the two writes that play makes all the time."""

from evennia.objects.models import ObjectDB
from evennia.scripts.models import ScriptDB

from world.internals import garbage
from world.records import sql
from world.runtime import transactions

_MOVE = "UPDATE objects_objectdb SET db_location_id = %s WHERE id = %s"


def save_location(thing: ObjectDB) -> None:
    """Do what `save(update_fields=["db_location"])` does, without the ORM and its signals.

    A mere step loses nothing if a power cut undoes it, so nobody waits for the disk.
    """
    with transactions.manager.unsynced():
        sql.run(_MOVE, thing.db_location_id, thing.id)


def delete_bare_script(script: ScriptDB) -> None:
    """Delete a script that has no timer, Attribute or Tag. Evennia would search for each."""
    with transactions.manager.unsynced():
        sql.run("DELETE FROM scripts_scriptdb WHERE id = %s", script.id)
    script.flush_from_cache(force=True)
    garbage.break_cycles(script)
