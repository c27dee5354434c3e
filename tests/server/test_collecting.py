import gc

import pytest

from server.conf import collecting


@pytest.fixture
def collector(monkeypatch):
    monkeypatch.setattr(collecting, "MOST_OBJECTS", 5000)
    collecting.start()
    yield
    gc.callbacks.pop()


def test_much_that_stays_is_set_aside_but_a_little_is_not(collector):
    kept = [[] for _ in range(1000)]
    gc.collect()
    assert len(gc.get_objects()) > len(kept)
    kept += [[] for _ in range(5000)]
    gc.collect()
    assert len(gc.get_objects()) < 1000
