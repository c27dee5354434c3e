"""The timer that tells an Angel, outside a fight, how their bleeding or their rest is going."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from game.character.healing import weekly
from game.combat.protocol import Status
from game.text.views import Line, Tone
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character

# Seconds between the prompts that show a rest's progress, if its weeks are shorter.
PROMPT_EVERY = 5


def weeks_to_mend(angel: Character) -> int:
    """Return the weeks of their present rest that it will take an Angel to be unhurt."""
    body = angel.body
    rate = weekly(live_rules().book, body.sheet, body.state.health.healing)
    return math.ceil((body.full_hp - body.vitals.hp) / max(1, rate))


def start(angel: Character) -> None:
    """Set their timer for the next loss of blood or news of their rest, if either is due."""
    health, book = angel.body.state.health, live_rules().book
    if (since := health.bleeding_since) is not None:
        angel.timer.set(_next(since, book.injury.bleeds_every), partial(_bleed, angel))
    elif (since := health.resting_since) is not None:
        week = book.healing.week
        weeks = max(1, min(weeks_to_mend(angel), PROMPT_EVERY // week))
        angel.timer.set(_next(since, week) + (weeks - 1) * week, partial(_feel_better, angel))


def _bleed(angel: Character) -> None:
    book, body = live_rules().book, angel.body
    if body.vitals.hp > book.shock.unconscious_at:
        angel.show([Line("You are still losing blood. `aid me` stops it.", Tone.BAD)])
    else:
        body.change(body.up().down(Status.UNCONSCIOUS, clock.now() + book.timing.wake))
        angel.show([Line("You have lost too much blood, and everything goes dark.", Tone.BAD)])
        angel.let_others_know(f"{angel.key} collapses.")
    angel.settle()


def _feel_better(angel: Character) -> None:
    if angel.body.hurt:
        angel.show([])
        angel.settle()
    else:
        angel.stop_resting()
        angel.show([Line("You get to your feet, as good as new.", Tone.GOOD)])


def _next(since: float, period: int) -> float:
    return clock.now() + period - (clock.now() - since) % period
