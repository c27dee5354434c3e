"""The one way to turn a player down."""

from collections.abc import Iterable

from game.text.english import listed
from game.text.matching import titled


class Refusal(Exception):
    """Something a player asked for cannot be done. The message says why, and what would work."""


class Mistake(Refusal):
    """A refusal that no turn of events could lift, such as an unknown move or name."""


def which_of(keys: Iterable[str]) -> Refusal:
    """Return the Refusal for words that could mean several entries in the rule book."""
    return Refusal(f"Which do you mean: {listed(map(titled, keys), 'or')}?")
