"""Who is playing, and how a group of people is named."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import evennia

from game.text.english import called, listed
from world.accounts.names import match_angel

if TYPE_CHECKING:
    from typeclasses.fighters import Fighter


def names_of(people: "Iterable[Fighter]", last: str = "and") -> str:
    """As they stand in a sentence: `the lookout, thug 2 and Ada`."""
    return listed((called(one.label) for one in people), last)


def playing() -> list[Any]:
    return [one.puppet for one in evennia.SESSION_HANDLER.get_sessions() if one.puppet]


def refresh(players: Iterable[Any]) -> None:
    """Something that their clients' panels show has changed, with no words to say so."""
    for player in players:
        for session in player.sessions.all():
            session.refresh()


def angel_in_play(typed: str) -> Any:
    """Return the Angel who is being played under this name, or refuse."""
    nobody = f"Nobody called '{typed}' is playing. `who` lists those who are."
    return match_angel(playing(), typed, nobody)
