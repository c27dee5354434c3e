"""What lasts is set aside from the collector, so what then goes must need no collector."""

import gc
import weakref

import pytest

from world.internals import garbage


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


def test_much_that_stays_is_set_aside_but_a_little_is_not(monkeypatch):
    monkeypatch.setattr(garbage, "MOST_OBJECTS", 5000)
    gc.collect()
    gc.freeze()
    kept = [[] for _ in range(1000)]
    gc.collect()
    garbage.collect_oldest()
    assert len(gc.get_objects()) > len(kept)
    kept += [[] for _ in range(5000)]
    gc.collect()
    garbage.collect_oldest()
    assert len(gc.get_objects()) < 1000


def test_a_fight_that_is_over_is_freed(game, ada, no_collector):
    ada.type("spar")
    fight = weakref.ref(ada.angel.combat)
    gc.freeze()
    ada.type("attack", "yield")
    game.wait(120)
    gc.collect()
    assert not fight()


def test_the_record_of_a_bout_that_is_over_is_freed(game, ada, bob, no_collector):
    ada.type("spar bob")
    bob.type("accept")
    record = weakref.ref(ada.angel.combat.record)
    gc.freeze()
    ada.type("yield")
    bob.type("wait")
    game.wait(120)
    gc.collect()
    assert not record()


def test_a_session_that_has_gone_is_freed(game, no_collector):
    # Evennia's cache of merged commands keeps the first to have used each entry.
    game.page("create First correct-horse", "quickstart 1")
    page = game.page("create Ada correct-horse", "quickstart 1")
    session = weakref.ref(page.session)
    gc.collect()
    gc.freeze()
    page.drop()
    game.wait(1)
    gc.collect()
    assert not session()


def test_a_criminal_who_is_deleted_is_freed(game, no_collector):
    thug = weakref.ref(game.thing("alley/thug 1"))
    thug().settle()
    gc.collect()
    gc.freeze()
    thug().delete()
    game.wait(1)
    gc.collect()
    assert not thug()


def test_what_was_left_for_a_session_that_is_freed_keeps_nobody_from_their_output(game, ada, bob):
    ada.session.show([])
    ada.drop()
    gc.collect()
    assert "The Dojo" in bob.type("look")
