"""What `hint` says of a case. It does the reasoning, and picks the leads that suit the Angel."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.character import obstacles as rules
from game.text.english import capital
from game.text.matching import fold
from world.areas import case_solver
from world.areas.case_schema import Asked, Lead
from world.areas.gangs import gang_words
from world.areas.live import districts
from world.city.cases import contacts, guesses, leads, progress
from world.city.cases.leads import Inquiry
from world.city.cases.open_case import OF_THE_RAID, OpenCase
from world.exploration.challenges import name_of
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character

# What a lead is worth beside a task's chance, if it is had for the asking, or from a prisoner, or
# only by its last resort. A task that the Angel is good at comes before any of them.
FOR_THE_ASKING, FROM_A_PRISONER, BY_LAST_RESORT = 0.6, 0.3, 0.05
# With fewer rescues than this to each generated case closed, calls are advised before another.
CALLS_TO_A_CASE = 7


def advice(angel: Character, one: OpenCase) -> str:
    """Return the next thing to do in a case, as a sentence or two that begin with its name."""
    return _advice(angel, one, best_lead(angel, one))


def _advice(angel: Character, one: OpenCase, inquiry: Inquiry | None) -> str:
    if inquiry:
        return f"{one.case.name}. {_orders(*_to_follow(inquiry))}{contacts.reminder(angel, one)}"
    names = _likeliest(one)
    if name := names.get("who"):
        why = f"Your notes leave only {name}." if one.is_proved("who") else "It comes to a guess."
        there = [] if guesses.is_plain(angel, one, name) else [f"travel {one.area.name}"]
        return f"{one.case.name}. {why} {_orders([*there, f'accuse {name}'])}"
    raid = " ".join(["raid", *(names[asked] for asked in OF_THE_RAID if asked in names)])
    orders = _orders([*_travel(angel, one, _likeliest_door(one)), raid])
    help_ = " The dojo has a `companion`, if you want one." * (not angel.companion)
    return f"{one.case.name}. {orders}{help_}"


def here(angel: Character) -> Iterator[str]:
    """Yield the advice for the local case, if it can be taken without leaving the room."""
    if one := progress.local(angel):
        if inquiry := best_lead(angel, one):
            is_here = one.is_in(angel.location, inquiry.lead.room)
        else:
            is_here = not one.is_settled("who") or one.is_in(angel.location, _likeliest_door(one))
        if is_here:
            yield _advice(angel, one, inquiry)


def elsewhere(angel: Character) -> Iterator[str]:
    """Yield advice on cases to go on with, or to open."""
    room, state, open_cases = angel.location, angel.body.state, progress.open_cases(angel)
    yield from (advice(angel, one) for one in progress.nearest_first(angel) if _is_solved(one))
    yield from (advice(angel, one) for one in open_cases if one.is_written)
    for area_key, area in districts.every().items():
        if area.case and area_key not in state.career.closed and area.district.gang:
            gang = capital(gang_words(area.district.gang)["gang"])
            there = (
                "Listen to" if area_key == room.placement.area else f"`travel {area.name}`, with"
            )
            yield f"{gang} still run {area.name}. {there} the `scanner`, for a first clue."
    generated = sum(max(0, closed - 1) for closed in state.career.closed.values())
    is_behind = state.career.rescues < generated * CALLS_TO_A_CASE
    calls = "A case will keep, and the `scanner` has people who will not. Or else: " * is_behind
    # The oldest first, or a district whose cases keep opening would put off the others for ever.
    by_age = sorted(open_cases, key=lambda one: list(state.career.cases).index(one.area_key))
    yield from (calls + advice(angel, one) for one in by_age)


def _is_solved(one: OpenCase) -> bool:
    """Return whether all that is left of a case is to name the answer, or to go in."""
    return one.may_raid or (not one.step and len(one.solutions()) <= 1)


def best_lead(angel: Character, one: OpenCase) -> Inquiry | None:
    """Return the lead to follow next, or None if the answer is known or nothing more would help.

    The choice does not depend on where the Angel is, so it holds while they walk there.
    """
    every = leads.inquiries(angel, one)
    if one.step:
        return every[0]
    if len(left := one.solutions()) <= 1:
        return None
    ease = {it.key: _ease(it) for it in every}
    ease |= {key: _ease(Inquiry(angel, one, key, lead)) for key, lead in _to_come(one).items()}
    rules_out = {
        key: {n for n, it in enumerate(left) if not case_solver.holds(one.case, lead.facts, it)}
        for key, lead in one.case.leads.items()
        if key in ease
    }

    def worth(keys: set[str]) -> int:
        return len({n for key in _reached(one, keys) for n in rules_out[key]})

    # Do without each lead that the rest can make up for, beginning with the hardest.
    wanted = {key for key in ease if ease[key]}
    most = worth(wanted)
    for key in sorted(wanted, key=lambda key: (ease[key], key)):
        if worth(wanted - {key}) == most:
            wanted.remove(key)
    return max((it for it in every if it.key in wanted), key=lambda it: ease[it.key], default=None)


def _to_come(one: OpenCase) -> dict[str, Lead]:
    known = {*one.found, *one.lost, *one.leads}
    return {key: lead for key, lead in one.case.leads.items() if key not in known}


def _reached(one: OpenCase, wanted: set[str]) -> list[str]:
    """Return those of the `wanted` leads that can be come to by following no others."""
    found: list[str] = []
    while more := wanted.intersection(case_solver.known_leads(one.case, [*one.found, *found])):
        found += more
    return found


def _ease(inquiry: Inquiry) -> float:
    """Return how well a lead suits the Angel, from 1 down to 0 for one that they have no way at."""
    if inquiry.lead.source == "prisoner":
        return FROM_A_PRISONER
    if not inquiry.lead.tasks:
        return FOR_THE_ASKING
    if not (ways := inquiry.objectives()):
        return 0
    book, obstacle = live_rules().book, ways[0].obstacle
    check = obstacle.ways and rules.ways(book, inquiry.angel.body.doer, obstacle)[0].check
    return max(BY_LAST_RESORT, check.chance(book) if check else 0)


def _to_follow(inquiry: Inquiry) -> tuple[list[str], str]:
    """Return what to type to follow a lead, and what must be done besides."""
    angel, one, lead = inquiry.angel, inquiry.case, inquiry.lead
    if lead.source == "prisoner":
        gang = str(one.area.district.gang)
        is_there = districts.gang_of(angel.location.placement.area) == gang
        besides = f"let the `scanner` find you one of {gang_words(gang)['gang']} to `arrest`"
        return [f"travel {one.area.name}"] * (not is_there), besides
    if ways := inquiry.objectives():
        command = f"try {name_of(ways[0])}"
    else:
        command = f"ask {fold(one.area.everyone[lead.person].name)} about {inquiry.name}"
    return [*_travel(angel, one, lead.room), command], ""


def _travel(angel: Character, one: OpenCase, room: str) -> list[str]:
    return [f"travel {one.area.rooms[room].title}"] * (not one.is_in(angel.location, room))


def _orders(commands: list[str], besides: str = "") -> str:
    steps = [*(f"`{command}`" for command in commands), *filter(None, [besides])]
    return f"Next, {', and then '.join(steps)}."


def _guess(one: OpenCase) -> dict[Asked, str]:
    """Return an option for each open question. Of several that fit, it is the first shown."""
    asks = [asked for asked in one.case.questions if not one.is_settled(asked)]
    shown = {asked: list(guesses.options(one, asked)) for asked in asks}
    best = min(
        one.solutions() or [case_solver.answer(one.case)],
        key=lambda solution: [shown[asked].index(solution[asked]) for asked in asks],
    )
    return {asked: best[asked] for asked in asks}


def _likeliest(one: OpenCase) -> dict[Asked, str]:
    return {
        asked: one.case.questions[asked].options[key].name for asked, key in _guess(one).items()
    }


def _likeliest_door(one: OpenCase) -> str:
    place = _guess(one).get("where")
    return one.door_of(one.case.questions["where"].options[place]) if place else one.door
