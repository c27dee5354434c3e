"""What `area check` and `area test` print."""

from collections.abc import Iterable, Sequence
from math import sqrt

from game.documents.schema import Problem, Where
from game.text.english import capital, counted, listed
from game.text.views import Line, Table, Tone, View
from world.areas.schema import Area
from world.building import simulation
from world.building.simulation import CREW, PARTIES, Odds

MOST_LISTED = 30
# The lowest chance for a new Angel, a seasoned one or a crew at which a fight still suits them.
FAIR = 0.6


def faults(area: Area, found: Sequence[Problem]) -> View:
    """Return a table of an area's faults, each with its room or its part of the story."""
    places = [_place(area, one) for one in found]
    room = next((one for one in places if one in area.rooms), None)
    part = next((one for one in places if one not in area.rooms), None)
    hints = [
        *[f"`goto {room}` takes you to a room, where `show` lists what can be changed."]
        * bool(room),
        *[f"`show {part}` lists what can be changed in that, from any room."] * bool(part),
    ]
    return [
        Line(f"{area.name or 'It'} has {counted(len(found), 'fault')}.", Tone.BAD),
        *_table(area, found, "Fault"),
        Line(" ".join(hints), Tone.HINT),
    ]


def warnings(area: Area, found: Sequence[Problem]) -> View:
    """Return a table of an area's warnings, or nothing if it has none."""
    if not found:
        return []
    hint = "A warning does not stop it being published."
    if any(one.where[:1] != ("blocks",) for one in found):
        hint += (
            " In a fight those moves are passed over, so `set <npc> techniques` to give them, or "
            "choose other tactics."
        )
    return [*_table(area, found, "Warning"), Line(hint, Tone.HINT)]


def sentence(area: Area, problem: Problem) -> str:
    """Return a fault or a warning as a sentence, with the name of whoever has it."""
    text = capital(_whose(area, problem) + str(problem))
    return text + "." * (not text.endswith("?"))


def lines(found: Sequence[str]) -> View:
    """Return messages as lines, up to `MOST_LISTED` of them."""
    return [*map(Line, found[:MOST_LISTED]), *_more(found)]


def odds(area: Area, results: Iterable[Odds]) -> View:
    """Return the table of a simulation's results, of which the last is the whole raid."""
    *rooms, whole = results
    rows = [
        (str(one.room), *_shares(one), _foes(area, str(one.room)) + _suits(one)) for one in rooms
    ]
    reached = listed(f"{mean:.1f}" for mean in whole.fights)
    route = simulation.route(area)
    title = "the hideout" if area.rooms[route[0]].hideout else "whole raid"
    rows.append((title, *_shares(whole), f"They win {reached} of {len(route)} fights."))
    note = (
        f"Each figure is the share won of {whole.trials} tries, so it may be out by "
        f"{1 / sqrt(whole.trials):.0%}. The ready-made Angels take turns, {CREW} to a crew. They "
        "walk in openly and fight on `auto`. For the whole raid they take every room in turn, and "
        "never rest; a player who hides, rests and thinks will do better."
    )
    return [
        Line(f"The odds in {area.name}", Tone.TITLE),
        Table(("Room", *map(capital, PARTIES), "Against"), rows),
        Line(note, Tone.QUIET),
    ]


def _table(area: Area, found: Sequence[Problem], heading: str) -> View:
    rows = [(_place(area, one), sentence(area, one)) for one in found[:MOST_LISTED]]
    return [Table(("Where", heading), rows), *_more(found)]


def _shares(result: Odds) -> list[str]:
    return [f"{share:.0%}" for share in result.wins]


def _foes(area: Area, room: str) -> str:
    cast = area.cast(room).items()
    return capital(listed(name for name, one in cast if area.everyone[one.person].criminal)) + "."


def _suits(result: Odds) -> str:
    verdicts = ("", " Hard for a newcomer.", " It takes a crew.")
    fair = (text for text, share in zip(verdicts, result.wins, strict=True) if share >= FAIR)
    return next(fair, " Too hard even for a crew.")


def _more(found: Sequence[object]) -> View:
    return [Line(f"And {len(found) - MOST_LISTED} more.")] if found[MOST_LISTED:] else []


def _place(area: Area, fault: Problem) -> str:
    """Return the key of the room that has a fault, or else what `show` calls the part that has."""
    section, key, *_ = (*fault.where, "", "")
    if section == "people":
        rooms = (
            room for room in area.walk for one in area.rooms[room].occupants if one.person == key
        )
        return next(rooms, "area")
    if section in ("blocks", "incidents", "complications") and key:
        return f"{str(section).removesuffix('s')} {key}"
    if section == "case":
        return _part_of_the_case(fault.where[1:])
    return str(key) if key in area.rooms else "area"


def _part_of_the_case(where: Where) -> str:
    """Return what `show` calls the part of a case that is at these keys."""
    match where:
        case ("steps", int(index), *_):
            return f"step {index + 1}"
        case ("questions", _, "options", key, *_):
            return f"option {key}"
        case ("questions", asked, *_):
            return f"question {asked}"
        case ("leads", key, "facts", int(index), *_):
            return f"lead {key} fact {index + 1}"
        case ("leads", key, *_):
            return f"lead {key}"
    return "case"


def _whose(area: Area, fault: Problem) -> str:
    return f"{area.people[str(fault.where[1])].name}: " if fault.where[:1] == ("people",) else ""
