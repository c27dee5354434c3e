"""Paying Angels for their work in the city: all of them in one transaction, and then telling."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from evennia.objects.models import ObjectDB

from game.text.english import listed
from game.text.views import Line, Tone
from world.career import titles
from world.characters import away
from world.city.incidents import ownership
from world.crews import lookup as crews
from world.records import obstacles
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character

type States = dict[Character, CharacterState]

STOOD_BY = Line(
    "You had no hand in that, so you have no share. Next time `join` the fight, or `try` a way.",
    Tone.QUIET,
)


def angels_of(ids: Collection[int]) -> list[Character]:
    """Return those of these Angels who still exist. One who has left the world is paid as well."""
    return [one for one in ObjectDB.objects.filter(pk__in=ids).order_by("pk") if one.is_player]


def with_crewmates(angel: Character) -> list[Character]:
    """Return an Angel, and those beside them who are of their crew, or in on the same call."""
    if not (room := angel.location):
        return [angel]
    call = ownership.call_for(room.incident)
    party = call.party if call and angel.id in call.members else []
    mates = dict.fromkeys((angel, *crews.crewmates(angel), *party))
    return [one for one in mates if one.location == room]


def helpers(angel: Character, objective_keys: Collection[str]) -> list[Character]:
    """Return an Angel, and those crewmates beside them who have tried any of these objectives."""
    return [
        one
        for one in with_crewmates(angel)
        if one is angel or any(obstacles.has_tried(one.id, key) for key in objective_keys)
    ]


def tell_bystanders(paid: Collection[Character]) -> None:
    """Tell unpaid crewmates in the room why they have no share, since they may expect one."""
    for one in {mate for angel in paid for mate in with_crewmates(angel)} - set(paid):
        one.show([STOOD_BY])


def share(dollars: int, among: Iterable[Character]) -> int:
    """Return an equal share, rounded up so that nobody is a dollar short of a friend."""
    return -(-dollars // len(list(among)))


def with_luck(state: CharacterState, luck: int) -> CharacterState:
    """Return a state with so much more Luck, up to the cap."""
    return replace(state, luck=max(state.luck, min(state.luck + luck, live_rules().book.luck.cap)))


def with_mentor_bonus(states: States) -> States:
    """Return the states with standing added for each old hand, if one of them is a newcomer's."""
    patrol = live_rules().book.patrol
    if all(one.body.state.reputation.standing >= patrol.newcomer for one in states):
        return states
    return {
        angel: state.gaining(standing=patrol.mentoring, mentored=state.career.mentored + 1)
        if angel.body.state.reputation.standing >= max(patrol.mentor, patrol.newcomer)
        else state
        for angel, state in states.items()
    }


def tell_gains(before: Mapping[Character, CharacterState], what: str = "") -> None:
    """Show each Angel their gains since their `snapshot`, for `what`, and any new title."""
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
        reason = f" for {what}" * bool(what)
        away.tell(angel, [Line(f"You gain {text}{reason}.{why}", Tone.GOOD)] * bool(text))
        away.tell(angel, titles.newly_earned(was, now))


def snapshot(angels: Iterable[Character]) -> States:
    """Return each Angel's present state, to pay from and to give to `tell_gains`."""
    return {angel: angel.body.state for angel in angels}
