"""Who is playing, and how a group of people is named."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import evennia

from game.text.english import called, listed
from world.accounts.names import match_angel

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter


def names_of(people: Iterable[Fighter], last: str = "and") -> str:
    """Return their names as they stand in a sentence: `the lookout, thug 2 and Ada`."""
    return listed((called(one.label) for one in people), last)


def playing() -> list[Character]:
    """Return every character that a session is playing."""
    return [one.puppet for one in evennia.SESSION_HANDLER.get_sessions() if one.puppet]


def refresh(players: Iterable[Character], scene_only: bool = True) -> None:
    """Have these players' panels read again, after a change that has no words to say so.

    The scene is who and what is around them, and whom a round is waiting for.
    """
    for player in players:
        for session in player.sessions.all():
            session.refresh(scene_only)


def angel_in_play(typed: str) -> Character:
    """Return the Angel who is being played under this name, or refuse."""
    nobody = f"Nobody called '{typed}' is playing. `who` lists those who are."
    return match_angel(playing(), typed, nobody)
