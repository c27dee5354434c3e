"""Areas are documents. The live rooms, exits and NPCs are made from them."""

from functools import cache
from pathlib import Path

from game.documents.shipped import Shipped
from game.rulebook import shipped as shipped_book
from world.areas.schema import Area

DATA = Path(__file__).parent / "data"

CITY = "canal-street"
DOJO = "dojo"
CLINIC = "clinic"
STREET = "street"
CELLS = "cells"
MAT = "mat"
# How the key of each raid's own copy of a hideout begins. No area's key can.
RAID = "+raid"
# The other districts, each with the room of the first that it is joined to, and which way.
DISTRICTS = {
    "rookery": ("square", "west"),
    "saltgate": ("towpath", "south"),
    "temple-hill": ("avenue", "north"),
    "exchange": ("avenue", "west"),
    "ashfield": ("towpath", "west"),
}
SHIPPED = (CITY, *DISTRICTS, MAT)


@cache
def shipped(key: str) -> Area:
    """Return an area that ships with the game. A mistake in it raises a DocumentError."""
    # The checks know of the gangs, whose file is read with this package's schemas.
    from world.areas import checks

    document = Shipped(DATA / f"{key}.yaml")
    area = document.parse(Area)
    with document.blame():
        for mistake in checks.mistakes(shipped_book(), area):
            raise mistake
    return area
