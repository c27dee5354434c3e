"""The day job: one shift in each of the city's days."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from game.character import day_job
from game.character.luck import LuckOffer
from game.character.skills import skill_title
from game.text.english import counted
from game.text.matching import spoken
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.areas.live import daylight
from world.characters import dice as character_dice
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character

SHIFT = "shift"


def status(angel: Character) -> str:
    """Return their job and when its next shift is, in words."""
    job = spoken(angel.body.profile.occupation or "odd jobs")
    wait = _wait(angel)
    return f"{job}, with the next shift in {wait}" if wait else f"{job}, with a shift to `work`"


def do_shift(angel: Character, lucky: LuckOffer = LuckOffer.NONE) -> View:
    """Roll for today's shift, pay them, and return the story of it."""
    angel.check_at_liberty()
    book, body, now = live_rules().book, angel.body, clock.now()
    if wait := _wait(angel):
        raise Refusal(f"You have done today's shift. The city's next day begins in {wait}.")
    if not angel.location.place.haven:
        raise Refusal("You go to work from somewhere safe, such as the dojo. `recall` goes there.")
    staked = character_dice.luck_to_spend(angel, lucky)
    done = day_job.work(
        book, body.doer, body.profile.occupation, character_dice.dice(), angel.key, staked
    )
    character_dice.pay(angel, sum(one.luck for one in done.throws.values()))
    until_midnight = math.ceil((daylight.day() + 1) * book.city.day - now)
    body.change(body.state.gaining(cash=done.pay).waiting(SHIFT, now, until_midnight))
    gone = f"{angel.key} goes off to work, and comes back with the day's pay."
    angel.location.announce([Line(gone, Tone.QUIET)], exclude=angel)
    return [
        Line(done.opening),
        *(Line(one.in_full(skill_title(key)), Tone.QUIET) for key, one in done.throws.items()),
        Line(done.ending),
        Line(f"You earn ${done.pay}. There is another shift in {_wait(angel)}.", Tone.GOOD),
    ]


def _wait(angel: Character) -> str:
    seconds = angel.body.state.wait_for(SHIFT, clock.now())
    return counted(math.ceil(seconds / 60), "minute") if seconds else ""
