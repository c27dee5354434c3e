import pytest

from world.city.incidents.catalogue import situations
from world.city.incidents.incident import ActiveIncident
from world.city.incidents.script import Script
from world.city.incidents.squads import ladder


@pytest.fixture
def stage(game):
    """Sets off the first incident that `fits`, with its weakest squad."""

    def stage(fits="mugging", room="bridge", squad=0):
        kinds = situations()
        kind = kinds[fits] if isinstance(fits, str) else next(filter(fits, kinds.values()))
        squads = ladder(["magpies"], kind.criminals, 0)
        return ActiveIncident.begin(game.thing(room), Script(kind), squads[squad])

    return stage
