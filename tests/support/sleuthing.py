"""Playing a case by what `hint` says of it."""

import re

from world.areas.live import districts
from world.city.cases import hints
from world.city.cases import progress as cases


def follow_hints(game, player, district):
    """Type each command up to the raid, but for the walking and the hunt for a prisoner.

    Returns all that was advised, which ends with the `raid` that is yet to be typed.
    """
    angel, area, typed = player.angel, districts.every()[district], []
    cases.tip_off(angel, district, area.district.gang)
    for _ in range(80):
        advice = hints.advice(angel, cases.open_case(angel, district))
        command = re.findall("`(.*?)`", advice)[0]
        if "`scanner`" in advice:
            assert cases.clue(angel, district, area.district.gang)
        elif command.startswith("travel "):
            rooms = area.public.rooms
            named = (key for key in rooms if command == f"travel {rooms[key].title}")
            angel.location = game.thing(f"{district}:{next(named, area.entrance)}")
        elif command.startswith("raid"):
            return [*typed, command]
        else:
            player.type(command)
            typed.append(command)
    raise AssertionError(f"The hints go round in a circle: {typed[-5:]}")
