"""Making a character. A Draft holds the choices, and any client offers the same steps on it."""

from game.creation.choices import choose
from game.creation.draft import CharacterDraft, CreationStep
from game.creation.suggestions import suggest
from game.creation.validation import Fault, faults

__all__ = ["CharacterDraft", "CreationStep", "Fault", "choose", "faults", "suggest"]
