"""Choices that a table would ask for in mid-round, made beforehand."""

from typing import Annotated, Literal

from pydantic import Field

from game.documents.schema import Key, Keyed, Schema, require
from game.rulebook import RuleBook
from game.rulebook.fields import documented

type Reaction = Literal["off", "always", "hurt", "armed", "announced"]
type LuckUse = Literal["attack", "defence", "damage", "movement", "tests"]

LUCK_USES = {
    "attack": "to make your attacks land",
    "defence": "to make your defences hold",
    "damage": "to soften every blow that you take",
    "movement": "on Martial Movement",
    "tests": "to pass tests of skill, such as a lock or an escape",
}

Percent = Annotated[int, Field(ge=0, le=100, strict=True)]


class Policies(Schema):
    react: Annotated[Reaction, Keyed] = documented("When they drop their plan to defend.", "off")
    react_with: Key | None = documented("The defence that they then use.", None)
    luck: tuple[Annotated[LuckUse, Keyed], ...] = documented("What they spend Luck on unasked.", ())
    luck_below: Percent = documented("But only with this percentage of Hit Points, or less.", 100)
    wimpy: Percent = documented("They run with this percentage of Hit Points left.", 0)
    manoeuvre: bool = documented("They keep a crowd in each other's way.", False)

    def check(self, book: RuleBook) -> None:
        """Raise a Problem if `react_with` is not a defence in this book."""
        if self.react_with:
            defences = [key for key, technique in book.techniques.items() if technique.defends]
            require(self.react_with, defences, "defence", "react-with")


NONE = Policies()
# Manoeuvring costs nothing, so nobody should have to know to ask for it.
AT_FIRST = Policies(manoeuvre=True)
