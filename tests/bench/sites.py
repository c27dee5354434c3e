"""The fights that ship, and the Angels who meet them."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle, islice

from game.character.gear import Gear
from game.character.policies import AT_FIRST
from game.character.sheet import Vitals
from game.combat.protocol import ANGELS, Entrant
from game.combat.street_angels.rules import StreetAngels
from game.rulebook import shipped
from game.rulebook.builtin_keys import MARTIAL_ARTS
from world import areas
from world.areas.gangs import gangs
from world.areas.incident_schema import Incident
from world.areas.npc_schema import Occupant
from world.areas.schema import Area
from world.building import simulation
from world.building.encounter import Encounter
from world.characters.pregens import ready_made, seasoned
from world.city.incidents import casting
from world.city.incidents.catalogue import situations
from world.city.incidents.squads import ladder

BOOK = shipped()
RULES = StreetAngels(BOOK)
STYLES = {str(angel.style): angel for angel in ready_made()[:3]}
NAME = "Angel"
# The Martial Arts with which players come to each district and belt. At the top they are seasoned.
NEW, TOP = 8, 12
DISTRICTS = {"saltgate": 9, "temple-hill": 9, "exchange": 10, "ashfield": 10}
BELTS = {"yellow": NEW, "orange": 9, "green": 10}
# How many incidents are tried in each district, and on how many fights each squad is judged.
INCIDENTS, SIZING_FIGHTS = 2, 20


@dataclass(frozen=True, eq=False)
class Site:
    """One fight. Its `kind` is boss, trial or street. An `incident` has yet to be `sized`."""

    kind: str
    name: str
    area: Area
    room: str
    strength: int
    incident: Incident | None = None

    def sized(self, style: str) -> "Site":
        """Return it with the hardest squad that `auto` beats as often as the district asks."""
        if not self.incident:
            return self
        gang = str(self.area.district.gang)
        rival = [next(key for key in gangs().gangs if key != gang)] * self.incident.feud
        staged = [self._with(one) for one in ladder([gang, *rival], self.incident.criminals, 0)]
        angel, least = self.angel(style), (1 - self.area.district.danger) * SIZING_FIGHTS

        def is_too_hard(site: Site) -> bool:
            fights = (Encounter(RULES, site.area, [angel], -n) for n in range(SIZING_FIGHTS))
            return sum(one.play(site.room).sides == {ANGELS} for one in fights) < least

        return staged[bisect_left(staged, True, 1, key=is_too_hard) - 1]

    def _with(self, squad: casting.Squad) -> "Site":
        """Return it as an area of one room. In an incident, nobody has anyone next door to call."""
        kind, cast = self.incident, casting.criminals(BOOK, self.incident, squad)
        people = {f"person-{n}": one.member for n, one in enumerate(cast)}
        occupants = [
            Occupant(
                person=key,
                role=one.role,
                triggers=[t for t in one.member.triggers if t.do in ("flee", "tactics")],
            )
            for key, one in zip(people, cast, strict=True)
        ]
        if casting.has_ward(BOOK, kind):
            people["victim"] = casting.victim(kind)
            occupants.append(Occupant(person="victim", role="ward"))
        changes = {
            "occupants": occupants,
            "objective": kind.fought_for,
            "exits": {},
            "triggers": (),
        }
        room = self.area.rooms[self.room].model_copy(update=changes)
        area = _changed(self.area, rooms={self.room: room}, people=people, entrance=self.room)
        return replace(self, area=area, incident=None)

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
    return _changed(mats, people=people)


def _changed(area: Area, **changes: object) -> Area:
    """Unlike `model_copy`, this keeps nothing that was worked out from the old one."""
    return Area.model_construct(
        None, **{key: getattr(area, key) for key in Area.model_fields} | changes
    )


@cache
def sites() -> dict[str, Site]:
    """Return every boss's room, belt trial and standing fight, and some incidents, by name."""
    found = [
        Site("trial", f"{belt} belt", _dojo(), f"{belt}-belt", BELTS.get(belt, TOP))
        for belt in BOOK.belts
    ]
    troubles = cycle(one for one in situations().items() if one[1].criminals[1])
    for key in (areas.CITY, *areas.DISTRICTS):
        area = areas.shipped(key)
        for room in simulation.encounters(area):
            people = {one.person for one in area.rooms[room].occupants}
            kind = "boss" if area.case and area.case.boss in people else "street"
            found.append(Site(kind, f"{key}/{room}", area, room, DISTRICTS.get(key, NEW)))
        places = ((name, kind, _venue(area, kind)) for name, kind in troubles)
        for name, kind, room in islice((one for one in places if one[2]), INCIDENTS):
            found.append(Site("street", f"{key}/{name}", area, room, DISTRICTS.get(key, NEW), kind))
    return {one.name: one for one in found}


def _venue(area: Area, kind: Incident) -> str | None:
    """Return the room nearest to the entrance in which such an incident can happen."""
    fit = (key for key in area.walk if set(kind.venues) & set(area.rooms[key].venues))
    return next(filter(area.is_quiet, fit), None)
