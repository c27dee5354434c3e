from itertools import count

import pytest


@pytest.fixture(autouse=True)
def real_dice(city, game, monkeypatch):
    """Every bot has the whole city, and dice that fall as they will."""
    monkeypatch.setattr("world.records.fights.new_seed", count().__next__)
    monkeypatch.setattr("commands.base.logger.log_err", print)
