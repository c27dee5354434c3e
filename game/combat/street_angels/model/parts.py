"""The small records that a fighter or a fight holds. They are immutable, and stored with it."""

from dataclasses import dataclass

from game.character.gear import Thing
from game.combat.street_angels.model.orders import Order


@dataclass(frozen=True, slots=True)
class Affliction:
    """A condition, in force from round `starts` to round `ends`. `by` may exploit it."""

    key: str
    by: str | None
    starts: int
    ends: int


@dataclass(frozen=True, slots=True)
class Grip:
    """A hold, as the one who is in it carries it."""

    key: str
    by: str
    since: int


@dataclass(frozen=True, slots=True)
class FloorItem:
    """A thing on the floor. One that was there from the start is near enough to anyone."""

    thing: Thing
    spot: int | None = None


@dataclass(frozen=True, slots=True)
class Prop:
    """Something in the room to fight with, and how many more times it can be."""

    kind: str
    name: str
    uses: int


@dataclass(frozen=True, slots=True)
class Feint:
    """The intent that an NPC shows in place of their own, and who is not fooled."""

    order: Order
    threat: str | None
    seen_by: tuple[str, ...]
