from dataclasses import replace

import pytest


@pytest.fixture
def grant():
    """Hand a player standing, money, arrests, or anything in a Career."""

    def give(player, arrests=0, **gains):
        body = player.angel.body
        body.change(replace(body.shape.gaining(**gains), arrests=body.shape.arrests + arrests))

    return give
