"""The fights that ship, and the Angels who meet them."""

from dataclasses import dataclass, replace
from functools import cache

from game.character.gear import Gear
from game.character.policies import AT_FIRST
from game.character.sheet import Vitals
from game.combat.protocol import ANGELS, Entrant
from game.rulebook import shipped
from game.rulebook.builtin_keys import MARTIAL_ARTS
from world import areas
from world.areas.schema import Area
from world.building import simulation
from world.characters.pregens import ready_made, seasoned

BOOK = shipped()
STYLES = {str(angel.style): angel for angel in ready_made()[:3]}
NAME = "Angel"
# The Martial Arts with which players come to each district and belt. At the top they are seasoned.
NEW, TOP = 8, 12
DISTRICTS = {"saltgate": 9, "temple-hill": 9, "exchange": 10, "ashfield": 10}
BELTS = {"yellow": NEW, "orange": 9, "green": 10}


@dataclass(frozen=True, eq=False)
class Site:
    """One fight. Its `kind` is boss, trial or street."""

    kind: str
    name: str
    area: Area
    room: str
    strength: int

    def angel(self, style: str) -> Entrant:
        """Return the ready-made Angel of a style, with the training that they would have by now."""
        made = STYLES[style]
        sheet = made.sheet(BOOK)
        sheet = sheet.but(skills=sheet.skills | {MARTIAL_ARTS: self.strength})
        sheet = seasoned(BOOK, sheet) if self.strength == TOP else sheet
        angel = Entrant(NAME, ANGELS, sheet, Vitals.fresh(BOOK, sheet), policies=AT_FIRST)
        return replace(angel, gear=Gear() if self.kind == "trial" else made.gear(BOOK))


@cache
def _dojo() -> Area:
    """Return the mats, with the examiners as people who can be fought."""
    mats = areas.shipped(areas.MAT)
    people = {key: one.model_copy(update={"criminal": True}) for key, one in mats.people.items()}
    return Area.model_construct(
        None, **{name: getattr(mats, name) for name in Area.model_fields} | {"people": people}
    )


@cache
def sites() -> dict[str, Site]:
    """Return every boss's room, belt trial and standing fight, by name."""
    found = [
        Site("trial", f"{belt} belt", _dojo(), f"{belt}-belt", BELTS.get(belt, TOP))
        for belt in BOOK.belts
    ]
    for key in (areas.CITY, *areas.DISTRICTS):
        area = areas.shipped(key)
        for room in simulation.encounters(area):
            people = {one.person for one in area.rooms[room].occupants}
            kind = "boss" if area.case and area.case.boss in people else "street"
            found.append(Site(kind, f"{key}/{room}", area, room, DISTRICTS.get(key, NEW)))
    return {one.name: one for one in found}
