"""Our SQL must do to Evennia's tables all that Evennia's own code would."""

from unittest.mock import patch

import pytest
from django.db import connection
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultObject
from evennia.scripts.models import ScriptDB
from evennia.utils.create import create_script

from typeclasses.combat.handler import CombatHandler
from world.internals import tables


def statements(action):
    seen = []

    def note(execute, sql, values, *rest):
        seen.append((sql.replace('"', "").replace("objects_objectdb.", ""), list(values or ())))
        return execute(sql, values, *rest)

    with connection.execute_wrapper(note):
        action()
    return [one for one in seen if one[0].startswith(("UPDATE", "INSERT", "DELETE"))]


def test_a_move_is_saved_by_the_statement_that_evennia_would_use(game, ada):
    angel, street, moves = ada.angel, game.thing("street"), []
    with patch("world.internals.tables.save_location", moves.append):
        angel.location = street
    assert moves == [angel] and angel in street.contents

    ours = statements(lambda: angel.save(update_fields=["db_location"]))
    assert ObjectDB.objects.values_list("db_location").get(pk=angel.id) == (street.id,)
    theirs = statements(lambda: DefaultObject.save(angel, update_fields=["db_location"]))
    assert ours == theirs and len(ours) == 1


def test_nothing_refers_to_a_fights_script_and_nothing_is_left_of_it(game, ada):
    ada.type("spar", "attack")
    script = ada.angel.combat
    assert script.interval <= 0 and script.time_until_next_repeat() is None
    for link in ScriptDB._meta.get_fields(include_hidden=True):
        if link.one_to_many or link.one_to_one:
            assert not link.related_model.objects.filter(**{link.field.name: script.id}), link
    ada.type("yield")
    game.wait(120)
    assert not ScriptDB.objects.filter(pk=script.id)
    assert not ScriptDB.get_cached_instance(script.id)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL reads a small table through")
def test_a_name_in_any_case_is_found_by_its_index(db):
    accounts = AccountDB.objects.filter(username__iexact="ada")
    angels = ObjectDB.objects.filter(db_typeclass_path="a", db_key__iexact="ada")
    assert "accounts_accountdb_by_name" in accounts.explain()
    assert "objects_objectdb_by_name" in angels.explain()


def test_a_fights_script_is_made_as_evennia_would_make_it(game):
    street = game.thing("street")
    ours = tables.create_bare_script(CombatHandler, "combat", street)
    theirs = create_script(CombatHandler, key="combat", obj=street)
    rows = [ScriptDB.objects.values().get(pk=one.id) for one in (ours, theirs)]
    assert rows[0]["db_date_created"] == ours.db_date_created
    own = {"id": 0, "db_date_created": 0}
    assert rows[0] | own == rows[1] | own
    assert ScriptDB.objects.get(pk=ours.id) is ours and not ours._state.adding
    for hook in ("at_first_save", "basetype_setup", "at_script_creation"):
        assert hook not in vars(CombatHandler)
