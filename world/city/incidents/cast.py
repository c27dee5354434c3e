"""The people who play the parts in incidents, and the lines that any incident may need."""

from functools import cache
from typing import Annotated, Literal

from game.documents.schema import Keyed, Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import Phrase, documented
from game.text.english import Pronouns
from world import DATA
from world.areas.gangs import Choice
from world.areas.incident_schema import Age
from world.areas.task_schema import LastResort, Name

type Help = Literal["warning", "way", "clue"]


class Player(Schema):
    """Anybody with a part. No two have the same first name."""

    name: Name
    pronouns: Annotated[Pronouns, Keyed] = "they"
    look: str = documented("What `look` shows, whatever the part.", "")

    @property
    def first_name(self) -> str:
        return self.name.split()[0]


class Citizen(Player):
    age: Age = "adult"
    again: Phrase = documented("Their line in the room when they turn up again, with {a}.")


class Cast(Schema):
    """The contents of cast.yaml."""

    people: Choice[Citizen]
    animals: Choice[Name]
    crooks: Choice[Player]
    extras: dict[Annotated[Pronouns, Keyed], Choice[Name]] = documented(
        "First names for those who are with a ringleader."
    )


class StockLines(Schema):
    """The contents of incident_lines.yaml. Each list is a deck."""

    last_resort: LastResort = documented("For an accident that has none of its own.")
    hurt: Choice[Phrase] = documented("In place of thanks, from a victim who has been hurt.")
    shaken: Choice[Phrase] = documented("Likewise, if the rescue went badly in another way.")
    grudges: Choice[Phrase] = documented("From a crook who got away at $before.")
    helps: dict[Help, Choice[str]] = documented("What $friend, who was saved at $before, does.")


@cache
def cast() -> Cast:
    return Shipped(DATA / "cast.yaml").parse(Cast)


@cache
def stock_lines() -> StockLines:
    return Shipped(DATA / "incident_lines.yaml").parse(StockLines)
