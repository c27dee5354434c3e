"""Talking criminals into giving up: those of an incident, or a raid's boss."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.combat.protocol import Status
from game.text.views import Line, Tone
from world.records.careers import Custody
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character

GIVEN_UP = Line("They have given up. `arrest` them.", Tone.HINT)


def talk_down(angels: Sequence[Character], counts: bool = True) -> None:
    """Make every criminal in the room yield to these Angels, of whom the first did the talking.

    Unless it `counts`, the prisoners are worth nothing at a handover.
    """
    book, angel = live_rules().book, angels[0]
    angel.hidden = False
    custody = Custody(by={one.id: book.law.talked_down * counts for one in angels})
    for one in angel.location.criminals:
        state = one.body.up().down(Status.YIELDED, clock.now() + book.city.lingers)
        one.body.change(replace(state, custody=custody))
        one.settle()
