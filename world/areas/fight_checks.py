"""What can be wrong with an area's props, objectives and habits. See `checks` for the kinds."""

from collections.abc import Iterable, Iterator

from game.combat.habit_checks import Rehearsal, orders_of
from game.combat.roles import roles_for
from game.documents.schema import Problem
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import PRIZE
from game.text.english import listed
from game.text.matching import fold, spoken
from world.areas.compass import DIRECTIONS
from world.areas.npc_schema import Person, Trigger
from world.areas.schema import Area


def rehearsal(book: RuleBook, person: Person, company: Iterable[Person] = ()) -> Rehearsal:
    """Return a person's Rehearsal, with any of `company` whom their habits may be naming."""
    words = {
        word
        for habit in person.habits
        for order in orders_of(habit).values()
        for word in fold(order).split()[1:]
    }
    named = (one.name for one in company if words & set(fold(one.name).split()))
    return Rehearsal(book, person.entrant(book, person.name, "gang"), named, DIRECTIONS)


def faults_in_room(book: RuleBook, area: Area, key: str) -> Iterator[Problem]:
    """Yield what a room's objective lacks, and each role that does not suit whoever has it."""
    room = area.rooms[key]
    for index, (name, occupant) in enumerate(area.cast(key).items()):
        where, criminal = ("occupants", index), area.everyone[occupant.person].criminal
        if criminal and occupant.role == "ward":
            yield Problem(f"{name} is a criminal, so cannot be the ward", *where, "role")
        if not criminal and (occupant.role not in (None, "ward") or occupant.lurks):
            yield Problem(f"{name} is no criminal, so cannot lurk or have a role but ward", *where)
    if not room.objective:
        return
    kind, task = book.objectives[room.objective], f"the objective {room.objective}"
    for role in sorted(roles_for(kind) - {one.role or "" for one in room.occupants}):
        yield Problem(f"{task} needs someone here whose role is {role}", "objective")
    if PRIZE in kind.needs and PRIZE not in room.props:
        yield Problem(f"{task} needs a prop of the kind {PRIZE}", "objective")


def faults_in_habits(
    book: RuleBook, person: Person, company: Iterable[Person] = ()
) -> Iterator[Problem]:
    """Yield each order in a person's own habits that cannot be read."""
    if not person.habits:
        return
    trial = rehearsal(book, person, company)
    for index, habit in enumerate(person.habits):
        for key, order in orders_of(habit).items():
            if slip := trial.slip(order):
                cause = f"habit {index + 1} cannot be followed: {slip.removesuffix('.')}"
                yield Problem(cause, "habits", index, key)


def lacking_moves(
    book: RuleBook, person: Person, company: Iterable[Person] = ()
) -> Iterator[Problem]:
    """Yield a warning if a person's habits or tactics call for moves that their sheet lacks."""
    trial, tactics = rehearsal(book, person, company), book.tactics[person.tactics]
    if moves := trial.lacking(person.habits):
        yield Problem(_calls_for("their habits", moves), "habits")
    if moves := trial.lacking(tactics.habits):
        yield Problem(_calls_for(f"the {spoken(person.tactics)} tactics", moves), "tactics")


def lacking_after_triggers(
    book: RuleBook, person: Person, triggers: Iterable[Trigger]
) -> Iterator[Problem]:
    """Yield a warning for each trigger whose new tactics call for moves that the sheet lacks."""
    for index, key in enumerate(one.tactics for one in triggers):
        if key and (moves := rehearsal(book, person).lacking(book.tactics[key].habits)):
            whose = f"the {spoken(key)} tactics, to which {person.name} turns,"
            yield Problem(_calls_for(whose, moves), "triggers", index)


def _calls_for(what: str, moves: list[str]) -> str:
    return f"{what} call for {listed(moves)}, which the sheet lacks"
