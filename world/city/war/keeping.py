"""Crews claiming, paying for and patrolling their blocks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.text.english import capital
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from game.war import keeping
from game.war.front import Front
from game.war.state import FULL, Keep
from world.career import titles
from world.characters.body import saving
from world.city.war import ground, reports, store, wording
from world.crews import lookup as crews
from world.records import decks
from world.records.models import Member

if TYPE_CHECKING:
    from typeclasses.characters import Character

# A crew is told when its watch falls past each of these, as well as when it is no longer well kept.
WARNINGS = (25, 10)


def claim(angel: Character) -> None:
    """Claim for an Angel's crew the block that they are in."""
    front, crew = store.front(), crews.membership(angel).crew
    if keep := keeping.kept(front, crew.pk):
        raise Refusal(
            f"{crew.name} keeps {wording.block_name(keep.block)}, and one block is all that "
            "a crew can watch. `turf release` gives it up."
        )
    if not (block := ground.block_of(angel.location)):
        raise Refusal("This is no part of any block. Stand in a free one: `turf city` lists them.")
    holding, name = front.holding(block), wording.block_name(block)
    if holding.gang:
        gang = wording.called(holding.gang)
        raise Refusal(f"{capital(name)} is held by {gang}. Rescues and arrests here will free it.")
    if holding.crew:
        keepers = front.war.keeps[holding.crew].name
        raise Refusal(
            f"{capital(name)} is kept by {keepers}. `turf city` shows which blocks are nobody's."
        )
    price = keeping.price(front, crew.pk)
    _check_can_pay(angel, price, "A claim")
    with saving({angel: angel.body.state.gaining(cash=-price)}):
        keeping.claim(front, crew.pk, crew.name, block)
        reports.settle(front)
    scene = decks.deal(angel.id, "war/claimed", wording.prose().claimed)
    cost = f"That cost ${price:,}." if price else "Your old claim covers it."
    angel.show(
        [
            Line(wording.told(scene, block, crew=crew.name), Tone.GOOD),
            Line(f"{cost} {describe(front, front.war.keeps[crew.pk])}", Tone.HINT),
        ]
    )
    crews.tell_crewmates(angel, f"{angel.key} has claimed {name} for the crew. See `turf`.")


def fund(angel: Character, dollars: int | None) -> str:
    """Buy watch for the crew's block, with so many dollars at most, or all that it has room for."""
    front, crew = store.front(), crews.membership(angel).crew.pk
    keep, each = _kept(front, crew), front.rules.watch_price
    if not (room := FULL - watch(keep)):
        raise Refusal(f"The watch on {wording.block_name(keep.block)} is full. Keep your money.")
    if not (points := room if dollars is None else min(room, dollars // each)):
        raise Refusal(f"A point of watch is ${each}, so give at least that.")
    _check_can_pay(angel, points * each, "That much watch")
    with saving({angel: angel.body.state.gaining(cash=-points * each)}):
        keeping.add_watch(front, crew, points)
        reports.settle(front)
    return (
        f"${points * each:,} goes on bulbs, bolts and flasks of tea. The watch on "
        f"{wording.block_name(keep.block)} stands at {watch(front.war.keeps[crew])}."
    )


def release(angel: Character) -> str:
    """Give up the crew's block, which only its leader may do."""
    front, crew = store.front(), crews.membership(angel).crew
    name = wording.block_name(_kept(front, crew.pk).block)
    if (leader := crews.members_of(crew)[0]) is not angel:
        raise Refusal(f"That is for {leader.key}, who leads the crew. Ask them, by `crew say`.")
    keeping.release(front, crew.pk)
    reports.settle(front)
    crews.tell_crewmates(angel, f"{angel.key} has given up {name}.")
    return f"You hand {name} back to its people. Your watch will go with your next `turf claim`."


def disband(crew: int) -> None:
    """Forget a crew that has come to an end."""
    if crew in store.war().keeps:
        keeping.release(front := store.front(), crew)
        del front.war.keeps[crew]
        reports.settle(front)


def patrol(front: Front, angels: Sequence[Character], block: str, points: int) -> None:
    """Count work for or against the watch of each crew that had a hand in it."""
    for crew, members in _crews_of(angels).items():
        before = keeping.kept(front, crew)
        keeping.patrol(front, crew, block, points)
        if before and (after := keeping.kept(front, crew)):
            limits = (front.rules.well_kept, *WARNINGS)
            if any(after.watch < limit <= before.watch for limit in limits):
                line = Line(describe(front, after), Tone.HINT)
            elif after.watch > before.watch:
                line = Line(f"Your crew's watch here: {watch(after)}.", Tone.QUIET)
            else:
                continue
            for angel in members:
                angel.show([line])


def reward(angels: Sequence[Character]) -> None:
    """Give standing for a rescue to each whose crew's block is well kept."""
    front = store.front()
    standing = front.rules.kept_standing
    for crew, members in _crews_of(angels).items() if standing else ():
        if (keep := keeping.kept(front, crew)) and keep.watch >= front.rules.well_kept:
            text = f"{standing} more standing, as a keeper of {wording.block_name(keep.block)}."
            for angel in members:
                angel.body.change((was := angel.body.state).gaining(standing=standing))
                angel.show([Line(text, Tone.QUIET), *titles.newly_earned(was, angel.body.state)])


def watch(keep: Keep) -> int:
    """Return a crew's watch as it is shown."""
    return max(1, int(keep.watch))


def describe(front: Front, keep: Keep) -> str:
    """Return how a crew's block stands, and what would improve it."""
    rules = front.rules
    worth = f"{rules.kept_standing} more standing for each rescue"
    state = (
        f"That is well kept, and brings {worth}"
        if keep.watch >= rules.well_kept
        else f"At {rules.well_kept} it brings {worth}, and at 0 the block is lost"
    )
    return (
        f"The watch on {wording.block_name(keep.block)} stands at {watch(keep)} of {FULL}. "
        f"{state}. Work there raises it, and so does `turf fund`, at ${rules.watch_price} a point."
    )


def _crews_of(angels: Sequence[Character]) -> dict[int, list[Character]]:
    """Return these Angels by crew. While no crew has a claim, it makes no query and finds none."""
    found: dict[int, list[Character]] = {}
    if store.war().keeps:
        by_id = {one.id: one for one in angels}
        for pk, crew in Member.objects.filter(angel__in=by_id).values_list("angel", "crew"):
            found.setdefault(crew, []).append(by_id[pk])
    return found


def _kept(front: Front, crew: int) -> Keep:
    if keep := keeping.kept(front, crew):
        return keep
    raise Refusal("Your crew keeps no block. Stand in a free one, and `turf claim` it.")


def _check_can_pay(angel: Character, dollars: int, what: str) -> None:
    if (cash := angel.body.state.cash) < dollars:
        raise Refusal(
            f"{what} costs ${dollars:,}, and you have ${cash:,}. The `scanner` has work that pays."
        )
