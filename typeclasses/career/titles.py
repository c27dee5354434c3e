"""Titles: earning, listing and wearing them."""

from typing import Any

from game.names import spoken
from game.views import Line, Tone, View
from typeclasses.career import deeds
from world.records.rulebooks import live_rules
from world.records.sheets import Shape


def worn(angel: Any) -> str:
    """As it reads after their name and a space, or nothing."""
    title = live_rules().book.titles.get(angel.body.shape.career.title)
    return title.reads if title else ""


def newly_earned(before: Shape, after: Shape) -> View:
    """The titles that a gain has earned, and the trial that it has opened."""
    book = live_rules().book
    had = deeds.earned(book, before)
    news = [
        f"People have begun to add '{book.titles[key].reads}' to your name. "
        f"`title {spoken(key)}` wears it."
        for key in deeds.earned(book, after)
        if key not in had
    ]
    if (belt := deeds.open_trial(book, after)) and belt != deeds.open_trial(book, before):
        news.append(
            f"Sensei thinks that you may be ready for the {deeds.belt_name(belt)}. "
            "`trial` says what it takes."
        )
    return [Line(text, Tone.GOOD) for text in news]
