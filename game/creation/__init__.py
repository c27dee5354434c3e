"""Making a character. A Draft holds the choices, and any client offers the same steps on it."""

from game.creation.choosing import choose
from game.creation.draft import Draft, Step
from game.creation.faults import Fault, faults
from game.creation.suggesting import suggest

__all__ = ["Draft", "Fault", "Step", "choose", "faults", "suggest"]
