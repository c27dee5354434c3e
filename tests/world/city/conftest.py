import pytest

from typeclasses.city import sizing
from typeclasses.city.incidents import Trouble
from world.incidents import stock


@pytest.fixture
def stage(game):
    """Sets off the first incident that `fits`, with its weakest squad."""

    def stage(fits="mugging", room="bridge", squad=0):
        kinds = stock().incidents
        kind = kinds[fits] if isinstance(fits, str) else next(filter(fits, kinds.values()))
        squads = sizing.ladder(["magpies"], kind.criminals, 0)
        return Trouble.begin(game.thing(room), kind, squads[squad])

    return stage
