"""Paying Angels for their work in the city: all of them in one transaction, and then telling."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from game.text.english import listed
from game.text.views import Line, Tone
from world.career import titles
from world.crews import lookup as crews
from world.records import obstacles
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules

type States = dict[Any, CharacterState]

STOOD_BY = Line(
    "You had no hand in that, so you have no share. Next time `join` the fight, or `try` a way.",
    Tone.QUIET,
)


def with_crewmates(angel: Any) -> list[Any]:
    """They, and those of their crew who are there with them."""
    return [angel, *(mate for mate in crews.crewmates(angel) if mate.location == angel.location)]


def helpers(angel: Any, objective_keys: Collection[str]) -> list[Any]:
    """They, and those crewmates beside them who have had a try at any of these."""
    return [
        one
        for one in with_crewmates(angel)
        if one is angel or any(obstacles.has_tried(one.id, key) for key in objective_keys)
    ]


def tell_bystanders(paid: Collection[Any]) -> None:
    """Nobody is paid for being there, and a crewmate may expect to be."""
    for one in {mate for angel in paid for mate in with_crewmates(angel)} - set(paid):
        one.show([STOOD_BY])


def share(dollars: int, among: Iterable[Any]) -> int:
    """Rounded up, so that nobody is a dollar short of a friend."""
    return -(-dollars // len(list(among)))


def with_luck(state: CharacterState, luck: int) -> CharacterState:
    return replace(state, luck=max(state.luck, min(state.luck + luck, live_rules().book.luck.cap)))


def with_mentor_bonus(states: States) -> States:
    """Old hands are paid for working beside a newcomer."""
    patrol = live_rules().book.patrol
    if all(one.body.state.reputation.standing >= patrol.newcomer for one in states):
        return states
    return {
        angel: state.gaining(standing=patrol.mentoring, mentored=state.career.mentored + 1)
        if angel.body.state.reputation.standing >= max(patrol.mentor, patrol.newcomer)
        else state
        for angel, state in states.items()
    }


def tell_gains(before: Mapping[Any, CharacterState]) -> None:
    """What each has gained since they were in that CharacterState."""
    for angel, was in before.items():
        now = angel.body.state
        gains = {
            "${}": now.cash - was.cash,
            "{} standing": now.reputation.standing - was.reputation.standing,
            "{} XP": now.training.earned - was.training.earned,
            "{} Luck": now.luck - was.luck,
        }
        text = listed(form.format(gain) for form, gain in gains.items() if gain > 0)
        why = " Some of that is for showing a newcomer how." * (
            now.career.mentored > was.career.mentored
        )
        angel.show([Line(f"You gain {text}.{why}", Tone.GOOD)] * bool(text))
        angel.show(titles.newly_earned(was, now))


def snapshot(angels: Iterable[Any]) -> States:
    return {angel: angel.body.state for angel in angels}
