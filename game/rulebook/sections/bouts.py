"""What the sections of the rule sets for bouts share, and what a ring's opponents pay."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from game.documents.schema import Schema
from game.rulebook.fields import Count, SomePhrases, documented
from game.rulebook.sections.core import Cap

type Grade = Literal["novice", "regular", "champion"]

Worth = Annotated[float, Field(ge=-20, le=20)]
WORTH = "What it is worth to those who choose by tactics, in points of damage."


class Telling(Schema):
    """Phrases, by the kind of event."""

    hit: SomePhrases = documented("How an attack that lands ends, after 'and'.")
    miss: SomePhrases = documented("How one that fails by itself ends, after 'but'.")
    blocked: SomePhrases = documented("How one that the foe stops ends, after 'but'.")
    waited: SomePhrases
    stood: SomePhrases
    unconscious: SomePhrases
    yielded: SomePhrases
    outpointed: SomePhrases
    drawn: SomePhrases
    joined: SomePhrases
    left: SomePhrases

    def of(self, kind: str) -> Sequence[str]:
        phrases: Sequence[str] = getattr(self, kind.replace("-", "_"))
        return phrases


class Prize(Schema):
    rating: Cap = documented("The rating at which they stand on the ladder.")
    purse: Cap = documented("Dollars for beating them.")
    experience: Count = documented("For the first win over them.")
    standing: Cap = documented("Likewise.")


class Bouts(Schema):
    """Each grade of opponent pays by itself under each rule set."""

    novice: Prize = documented("What the weakest opponent in one of the city's rings pays.")
    regular: Prize = documented("And the middling one.")
    champion: Prize = documented("And the strongest.")
    renews: Cap = documented("Seconds until the same purse can be won again.")

    def prize(self, grade: str) -> Prize:
        prize: Prize = getattr(self, grade)
        return prize
