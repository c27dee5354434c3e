import pytest

from world.city.incidents.catalogue import situations
from world.city.incidents.incident import ActiveIncident
from world.city.incidents.script import Script
from world.city.incidents.squads import ladder


@pytest.fixture
def stage(game):
    """Sets off the first incident that `fits`, with its weakest squad and only its main trouble."""

    def stage(fits="mugging", room="bridge", squad=0, whole=False):
        kinds = situations()
        kind = kinds[fits] if isinstance(fits, str) else next(filter(fits, kinds.values()))
        kind = kind if whole else kind.model_copy(update={"beat": None})
        squads = ladder(["magpies"], kind.criminals, 0)
        return ActiveIncident.begin(game.thing(room), Script(kind), squads[squad])

    return stage
