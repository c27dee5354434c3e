import pytest

from world.city.incidents import difficulty
from world.city.incidents.catalogue import stock
from world.city.incidents.incident import ActiveIncident


@pytest.fixture
def stage(game):
    """Sets off the first incident that `fits`, with its weakest squad."""

    def stage(fits="mugging", room="bridge", squad=0):
        kinds = stock().incidents
        kind = kinds[fits] if isinstance(fits, str) else next(filter(fits, kinds.values()))
        squads = difficulty.ladder(["magpies"], kind.criminals, 0)
        return ActiveIncident.begin(game.thing(room), kind, squads[squad])

    return stage
