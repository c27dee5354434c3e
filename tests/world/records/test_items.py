"""What a holder has is read once, and again after anything that could have changed it."""

from contextlib import suppress

from django.db import transaction

from game.character.gear import Thing
from world.records import items
from world.records.models import ThingRecord


def test_gear_is_read_again_only_after_a_write_to_its_table(game, django_assert_num_queries):
    street = game.thing("street")
    assert street.lying == ()
    street.update_placement(until=1)
    with django_assert_num_queries(0):
        assert street.lying == ()
    knife = items.make(street.id, Thing("knife"))
    assert street.lying == (knife,)
    ThingRecord.objects.filter(pk=knife.id).update(broken=True)
    assert street.lying[0].broken
    ThingRecord.objects.filter(pk=knife.id).delete()
    assert street.lying == ()


def test_gear_that_is_rolled_back_is_not_remembered(game):
    street = game.thing("street")
    with suppress(LookupError), transaction.atomic():
        knife = items.make(street.id, Thing("knife"))
        assert street.lying == (knife,)
        raise LookupError
    assert street.lying == ()
