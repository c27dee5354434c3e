"""The journal, and the lines that a case adds to a room."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.text.english import counted
from game.text.views import BLANK, Block, Line, Tone, View
from world.areas import text
from world.areas.live import districts
from world.city.cases import progress as cases
from world.city.raids import sites
from world.city.raids.hints import briefing
from world.records.areas import PUBLISHED

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


def journal(angel: Character) -> View:
    """Return what `journal` shows: each open case, and its next step."""
    view: list[Block] = []
    raid = sites.of(angel.location)
    for one in cases.open_cases(angel):
        steps = len(one.case.steps) + 1
        title = f"{one.case.name} ({one.area.name}), step {min(one.done + 1, steps)} of {steps}"
        last = (
            one.case.steps[: one.done][-1].learns
            if one.done and one.case.steps
            else one.case.opening
        )
        so_far = Line(f"So far: {text.painted(last)}", Tone.QUIET)
        inside = raid and raid.area == one.area_key and not (one.step or raid.closed)
        view += [Line(title, Tone.TITLE), so_far, *([] if inside else one.next_step(angel)), BLANK]
    view += [Line(briefing(angel), Tone.HINT)] * bool(raid)
    if not view:
        hint = (
            "You have no case open. Answer the `scanner`: a rescue or a prisoner will give you one."
        )
        view.append(Line(hint, Tone.HINT))
    closed = sum(angel.body.state.career.closed.values())
    view += [Line(f"You have closed {counted(closed, 'case')}.", Tone.QUIET)] * bool(closed)
    return view[:-1] if view[-1] is BLANK else view


def room_lines(room: Room, looker: Character) -> Iterator[Line]:
    """Yield a room's line for a case that leads here."""
    if (found := cases.here(looker)) and not (found.step and found.step.task):
        yield Line(f"{found.case.name}. {found.orders(looker)}", Tone.HINT)
    elif room.site[1] == PUBLISHED and (area := districts.every().get(room.site[0])) and area.case:
        door, way, _ = area.thresholds[0]
        if door == room.placement.key:
            yield Line(f"The way {way} is shut to you until a case leads there.", Tone.QUIET)
