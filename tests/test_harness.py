"""The `game` fixture commits for real, and a saved Angel stands for one who was just made."""

import pytest
from django.db import transaction

from tests.support.harness import Game
from world.records.models import ThingRecord
from world.runtime import transactions


def test_a_commit_that_the_database_refuses_fails_the_test(game, ada):
    """Foreign keys are checked only by a commit."""
    ada.holds("knife")
    with pytest.raises(pytest.fail.Exception, match="would have ended"):
        transactions.run(ThingRecord.objects.update, holder_id=10**6)
    assert game.halts.pop() and not ThingRecord.objects.filter(holder_id=10**6).exists()


def test_a_test_is_in_no_transaction_of_its_own(db):
    assert transaction.get_autocommit()


def test_a_saved_angel_sees_what_one_who_signs_up_sees(game, first_district):
    def seen(player):
        return player.prompt, [player.type(line) for line in ("look", "sheet", "inventory", "who")]

    ada = game.angel("Ada")
    loaded = seen(ada)
    game.sessions.clear()
    first_district.restore()
    game.reload(crash=True)
    assert seen(Game.angel(game, "Ada")) == loaded
