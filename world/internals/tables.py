"""Plain SQL on Evennia's tables, for the three writes that play makes all the time."""

from django.db import connection
from django.utils import timezone
from evennia.objects.models import ObjectDB
from evennia.scripts.models import ScriptDB
from evennia.server.signals import SIGNAL_SCRIPT_POST_CREATE

from world.internals import garbage
from world.records import sql
from world.runtime import transactions

_MOVE = "UPDATE objects_objectdb SET db_location_id = %s WHERE id = %s"
_ADD_SCRIPT = """INSERT INTO scripts_scriptdb (
    db_key, db_typeclass_path, db_date_created, db_obj_id, db_lock_storage, db_desc,
    db_interval, db_start_delay, db_repeats, db_persistent, db_is_active
) VALUES (%s, %s, %s, %s, '', '', -1, FALSE, 0, TRUE, FALSE) RETURNING id"""


def save_location(thing: ObjectDB) -> None:
    """Do what `save(update_fields=["db_location"])` does, without the ORM and its signals.

    A mere step loses nothing if a power cut undoes it, so nobody waits for the disk.
    """
    with transactions.manager.unsynced():
        sql.run(_MOVE, thing.db_location_id, thing.id)


def create_bare_script[T: ScriptDB](typeclass: type[T], key: str, holder: ObjectDB) -> T:
    """Do what `create_script` does, for a script with no timer and no hook for its creation."""
    script: T = typeclass(db_key=key, db_obj=holder, db_date_created=timezone.now())
    created = connection.ops.adapt_datetimefield_value(script.db_date_created)
    ((script.id,),) = sql.run(_ADD_SCRIPT, key, script.db_typeclass_path, created, holder.id)
    script._state.adding = False
    typeclass.cache_instance(script, new=True)
    SIGNAL_SCRIPT_POST_CREATE.send(sender=script)
    return script


def delete_bare_script(script: ScriptDB) -> None:
    """Delete a script that has no timer, Attribute or Tag. Evennia would search for each."""
    with transactions.manager.unsynced():
        sql.run("DELETE FROM scripts_scriptdb WHERE id = %s", script.id)
    script.flush_from_cache(force=True)
    garbage.break_cycles(script)
