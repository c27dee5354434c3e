"""Choices that a table would ask for in mid-round, made beforehand."""

from typing import Annotated, Literal

from pydantic import Field

from game.rulebook import RuleBook
from game.schema import Key, Keyed, Schema, require

type Reaction = Literal["off", "always", "hurt", "armed", "announced"]
type LuckUse = Literal["attack", "defence", "damage", "movement"]

Percent = Annotated[int, Field(ge=0, le=100, strict=True)]


class Policies(Schema):
    """Luck is spent unasked on `luck`, once Hit Points are down to `luck_below` percent."""

    react: Annotated[Reaction, Keyed] = "off"
    react_with: Key | None = None
    luck: tuple[Annotated[LuckUse, Keyed], ...] = ()
    luck_below: Percent = 100
    wimpy: Percent = 0
    manoeuvre: bool = False

    def check(self, book: RuleBook) -> None:
        if self.react_with:
            defences = [key for key, technique in book.techniques.items() if technique.defends]
            require(self.react_with, defences, "defence", "react-with")


NONE = Policies()
