"""The owner of what is kept in memory."""

from world.runtime import live_state
from world.runtime.live_state import LiveState, Store


def test_a_store_keeps_its_value_until_it_is_discarded(monkeypatch):
    monkeypatch.setattr(live_state, "current", LiveState())
    one, other = Store(list), Store(list)
    one().append(1)
    other().append(2)
    assert (one(), other()) == ([1], [2])
    one.discard()
    assert (one(), other()) == ([], [2])


def test_a_new_live_state_has_nothing_of_the_old(monkeypatch):
    store = Store(list)
    store().append(1)
    monkeypatch.setattr(live_state, "current", LiveState())
    assert store() == []
