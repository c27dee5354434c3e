"""Holding what an area hands out to the caps in the rule book."""

from collections import Counter
from collections.abc import Iterator

from game.names import spoken
from game.prose import listed
from game.rulebook import RuleBook
from game.schema import Problem
from world.areas.format import Area, Place

TOTALS = {
    "experience": "experience from obstacles",
    "luck": "Luck from obstacles",
    "cash": "dollars from obstacles",
    "things": "things",
    "criminals": "criminals",
}


def totals(area: Area) -> Counter[str]:
    """Under the keys of TOTALS, which are those of the caps."""
    total = Counter[str]()
    for room in area.rooms.values():
        people = [area.everyone[one.person] for one in room.occupants]
        total["criminals"] += sum(one.criminal for one in people)
        total["things"] += len(room.things)
        total["things"] += sum(len((*one.wields, *one.wears, *one.carries)) for one in people)
        for prize in (one.passed for one in room.obstacles.values()):
            total.update(experience=prize.experience, luck=prize.luck, cash=prize.cash)
            total["things"] += bool(prize.gives)
    return total


def excesses(book: RuleBook, area: Area) -> Iterator[Problem]:
    for key, total in totals(area).items():
        if total > (cap := getattr(book.building, key)):
            yield Problem(f"it has {total} {TOTALS[key]} in all, and the cap is {cap}", "rooms")
    for key, room in area.rooms.items():
        yield from (Problem(str(one), "rooms", key, *one.where) for one in _in_room(book, room))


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
