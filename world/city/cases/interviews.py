"""The step of a case in which an Angel asks an NPC about something."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.rulebook.builtin_keys import HEARING
from game.text.matching import fold
from game.text.views import Line
from world.areas import text
from world.city.cases import progress as cases

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC


def topics(angel: Character, npc: NPC) -> Iterator[tuple[str, str]]:
    """Yield the topic and the answer, if the next step of the Angel's case is to ask this NPC."""
    if (case := cases.asking(angel, npc)) and case.step:
        yield fold(case.step.topic), text.painted(case.step.learns)


def note_answer(angel: Character, npc: NPC, topic: str, answer: str) -> None:
    """Advance the Angel's case, if this is the question that it was waiting on."""
    if (case := cases.asking(angel, npc)) and case.step and topic == fold(case.step.topic):
        # They may not have heard it, and a case must not hang on that.
        if angel.lacks(HEARING):
            angel.show([Line(f"It is written down for you: {answer}")])
        cases.advance(case, angel)
