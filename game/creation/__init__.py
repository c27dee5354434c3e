"""Making a character. A CharacterDraft holds the choices, and every client has the same steps."""

from game.creation.choices import choose
from game.creation.draft import CharacterDraft, CreationStep
from game.creation.suggestions import suggest
from game.creation.validation import Fault, faults

__all__ = ["CharacterDraft", "CreationStep", "Fault", "choose", "faults", "suggest"]
