"""Holding what an area hands out to the caps in the rule book."""

from collections import Counter
from collections.abc import Iterator, Mapping

from game.documents.schema import Problem
from game.rulebook import RuleBook
from game.rulebook.sections.obstacles import Result
from game.text.english import listed
from game.text.matching import spoken
from world.areas.schema import Area, Place

TAKINGS = ("experience", "luck", "cash")
TOTALS = {
    "experience": "experience from obstacles",
    "luck": "Luck from obstacles",
    "cash": "dollars from obstacles",
    "things": "things",
    "valuables": "guns, and pieces of armour that nobody is wearing",
    "criminals": "criminals",
}


def totals(book: RuleBook, area: Area) -> Counter[str]:
    """Return how much an area holds or pays of each thing in TOTALS."""
    total = Counter[str]()
    for room in area.rooms.values():
        people = [area.everyone[one.person] for one in room.occupants]
        total["criminals"] += sum(one.criminal for one in people)
        total["things"] += len(room.things)
        total["things"] += sum(len((*one.wields, *one.wears, *one.carries)) for one in people)
        for prize in (one.passed for one in room.obstacles.values()):
            total.update(experience=prize.experience, luck=prize.luck, cash=prize.cash)
            total["things"] += bool(prize.gives)
        loose = [
            *(one.kind for one in room.things),
            *(one.passed.gives for one in room.obstacles.values()),
        ]
        held = [thing.kind for one in people for thing in (*one.wields, *one.carries)]
        guns = [key for key, weapon in book.weapons.items() if weapon.fired]
        total["valuables"] += sum(kind in guns or kind in book.armour for kind in loose)
        total["valuables"] += sum(kind in guns for kind in held)
    return total


def excesses(book: RuleBook, area: Area) -> Iterator[Problem]:
    """Yield a Problem for each cap that the area, or a room of it, is over."""
    for key, total in totals(book, area).items():
        if total > (cap := getattr(book.building, key)):
            yield Problem(f"it has {total} {TOTALS[key]} in all, and the cap is {cap}", "rooms")
    for key, room in area.rooms.items():
        yield from (Problem(str(one), "rooms", key, *one.where) for one in _in_room(book, room))


def capped_reward(book: RuleBook, result: Result, taken: Mapping[str, int]) -> Result:
    """Return a prize, cut down for an Angel who has lately `taken` so much from builders.

    Without this, an obstacle would pay again each time that it was renamed and published.
    """
    left = {key: max(0, getattr(book.building, key) - taken.get(key, 0)) for key in TAKINGS}
    return result.model_copy(update={key: min(getattr(result, key), left[key]) for key in TAKINGS})


def _in_room(book: RuleBook, room: Place) -> Iterator[Problem]:
    caps = book.building
    if len(room.occupants) > caps.crowd:
        yield Problem(
            f"it has {len(room.occupants)} people, and the cap is {caps.crowd}", "occupants"
        )
    for index, occupant in enumerate(room.occupants):
        if (occupant.respawn or caps.respawn) < caps.respawn:
            cause = f"nobody may respawn in less than {caps.respawn} seconds"
            yield Problem(cause, "occupants", index, "respawn")
    for kind in room.sells:
        if not book.cards[kind].price:
            yield Problem(f"the {spoken(kind)} has no price, so cannot be sold", "sells")
    for key, fixture in room.obstacles.items():
        where, name, won, lost = ("obstacles", key), spoken(key), fixture.passed, fixture.failed
        pays = won.experience or won.luck or won.cash or won.gives
        if max(won.experience, won.luck) > caps.one_prize:
            cause = f"the {name} may give at most {caps.one_prize} experience, and as much Luck"
            yield Problem(cause, *where, "passed")
        if pays and (fixture.renews or caps.renews) < caps.renews:
            cause = f"the {name} pays, so may not renew in less than {caps.renews} seconds"
            yield Problem(cause, *where, "renews")
        for result in (one for one in (won, lost) if one.apply):
            if result.apply not in caps.ailments or result.lasts > caps.ailing:
                mild = listed(caps.ailments, "or")
                cause = (
                    f"the {name} may only leave someone {mild}, for {caps.ailing} seconds at most"
                )
                yield Problem(cause, *where)
        if lost.experience or lost.luck or lost.cash or lost.gives:
            yield Problem(f"the {name} may not pay for failing", *where, "failed")
