"""Paying Angels for their work in the city: all of them in one transaction, and then telling."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from game.prose import listed
from game.views import Line, Tone
from typeclasses.career import titles
from typeclasses.company import crews
from world.records.rulebooks import live_rules
from world.records.sheets import Shape

type Shapes = dict[Any, Shape]


def sharers(angels: Iterable[Any], room: Any) -> list[Any]:
    """Those who did the work, and any of their crews who are there with them."""
    workers = list(angels)
    mates = (mate for one in workers for mate in crews.crewmates(one) if mate.location == room)
    return list(dict.fromkeys((*workers, *mates)))


def share(dollars: int, among: Iterable[Any]) -> int:
    """Rounded up, so that nobody is a dollar short of a friend."""
    return -(-dollars // len(list(among)))


def lucky(shape: Shape, luck: int) -> Shape:
    return replace(shape, luck=max(shape.luck, min(shape.luck + luck, live_rules().book.luck.cap)))


def mentored(shapes: Shapes) -> Shapes:
    """Old hands are paid for working beside a newcomer."""
    patrol = live_rules().book.patrol
    if all(one.body.shape.standing >= patrol.newcomer for one in shapes):
        return shapes
    return {
        angel: shape.gaining(standing=patrol.mentoring, mentored=shape.career.mentored + 1)
        if angel.body.shape.standing >= max(patrol.mentor, patrol.newcomer)
        else shape
        for angel, shape in shapes.items()
    }


def tell(before: Mapping[Any, Shape]) -> None:
    """What each has gained since they were in that Shape."""
    for angel, was in before.items():
        now = angel.body.shape
        gains = {
            "${}": now.cash - was.cash,
            "{} standing": now.standing - was.standing,
            "{} XP": now.earned - was.earned,
            "{} Luck": now.luck - was.luck,
        }
        text = listed(form.format(gain) for form, gain in gains.items() if gain > 0)
        why = " Some of that is for showing a newcomer how." * (
            now.career.mentored > was.career.mentored
        )
        angel.show([Line(f"You gain {text}.{why}", Tone.GOOD)] * bool(text))
        angel.show(titles.newly_earned(was, now))


def as_they_are(angels: Iterable[Any]) -> Shapes:
    return {angel: angel.body.shape for angel in angels}
