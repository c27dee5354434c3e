"""Things, and how someone carries them. Fights and the world around them share these rules."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import (
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from game.character.sheet import Sheet
from game.documents.schema import Key, Problem, Schema, require
from game.rulebook import RuleBook
from game.rulebook.fields import Count, Label, documented
from game.text.english import indefinite
from game.text.matching import fold, match_names, spoken

MAX_WRITTEN = 100
SHORTEST_ENDING = 3

_ARTICLE = re.compile("^(an?|my) ")


@dataclass(frozen=True, slots=True)
class Thing:
    """A weapon, a piece of armour or an item.

    `spent` counts the shots or uses gone from its stock, and `fired` those since loading. `id` is
    for whoever keeps it between fights. The rules never read it. Nor do they read a `label` or an
    `about`, which stand in for the card's words: a crowbar is a club to them.
    """

    kind: str
    id: int = 0
    spent: int = 0
    fired: int = 0
    broken: bool = False
    label: str = ""
    about: str = ""

    def noun(self) -> str:
        """Return what it is called, with no article."""
        return self.label or spoken(self.kind)

    def name(self) -> str:
        """Return its noun, with "broken" before it if it is."""
        return f"broken {self.noun()}" if self.broken else self.noun()

    def in_event(self) -> dict[str, str]:
        """Return the keys that name it in a fight's event."""
        return {"thing": self.kind, "label": self.label} if self.label else {"thing": self.kind}

    def called(self, book: RuleBook) -> str:
        """Return its name as it stands in a sentence: `a knife`, `riot gear`."""
        if not self.label and (own := book.cards[self.kind].called):
            return own
        return indefinite(self.name())

    def left(self, book: RuleBook) -> int | None:
        """Return the shots or uses that remain, or None for a thing that has none to count."""
        stock = book.cards[self.kind].stock
        return max(0, stock - self.spent) if stock else None

    def loaded(self, book: RuleBook) -> int:
        """Return the shots or throws to be had without loading. A knife has one."""
        left, shots = self.left(book), book.weapons[self.kind].shots
        if left is None:
            return 1
        return min(left, max(0, shots - self.fired)) if shots else left


@dataclass(frozen=True, slots=True)
class Gear:
    """What someone holds, wears and carries. The first of `hands` is the good hand."""

    hands: tuple[Thing, ...] = ()
    worn: tuple[Thing, ...] = ()
    pack: tuple[Thing, ...] = ()

    def __iter__(self) -> Iterator[Thing]:
        return iter((*self.hands, *self.worn, *self.pack))

    def without(self, thing: Thing) -> "Gear":
        """Return the gear less one thing, which must be in it."""
        for place in ("hands", "pack", "worn"):
            if thing in (things := getattr(self, place)):
                return replace(self, **{place: but_one(things, thing)})
        raise ValueError(f"{thing} is not carried")

    def packing(self, thing: Thing) -> "Gear":
        """Return the gear with one more thing in the pack."""
        return replace(self, pack=(*self.pack, thing))

    def changing(self, thing: Thing, into: Thing) -> "Gear":
        """Return the gear with one thing replaced by another, in the same place."""
        for place in ("hands", "pack", "worn"):
            if thing in (things := getattr(self, place)):
                at = things.index(thing)
                return replace(self, **{place: (*things[:at], into, *things[at + 1 :])})
        raise ValueError(f"{thing} is not carried")

    def wielding(self, book: RuleBook, thing: Thing, as_second: bool) -> "Gear":
        """Return the gear with one more thing in hand. What has no hand left is put away."""
        kept = self.hands[:1] if as_second and self.has_hand_for(book, thing) else ()
        return Gear((*kept, thing), self.worn, (*self.pack, *self.hands[len(kept) :]))

    def wearing(self, thing: Thing) -> "Gear":
        """Return the gear with one more thing, worn in place of any other."""
        return Gear(self.hands, (thing,), (*self.pack, *self.worn))

    def has_hand_for(self, book: RuleBook, second: Thing) -> bool:
        """Return whether a second weapon can be held beside the first."""
        return not any(book.weapons[one.kind].two_handed for one in (*self.hands[:1], second))


def on_offer(book: RuleBook, kinds: Iterable[str]) -> list[Thing]:
    """Return the things that a shop or a rack lists, but for any that are retired."""
    return [Thing(kind) for kind in kinds if not book.cards[kind].retired]


def price(book: RuleBook, buyer: Sheet, kind: str) -> int:
    """Return what a thing costs this buyer, after the best discount of their traits."""
    discount = max((trait.discount for trait in buyer.has(book)), default=0)
    return round(book.cards[kind].price * (1 - discount))


def but_one[T](things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """Return a tuple without the first of its items that equals `thing`."""
    at = things.index(thing)
    return things[:at] + things[at + 1 :]


def named(typed: str, things: Iterable[Thing]) -> list[Thing]:
    """Return the things that `typed` may mean, the soundest first."""
    things = sorted(things, key=lambda thing: (thing.broken, thing.spent))
    wanted = _ARTICLE.sub("", spoken(fold(typed)))
    for name_of in (Thing.noun, Thing.name, lambda thing: thing.kind):
        every = [spoken(fold(name_of(one))) for one in things]
        names = match_names(wanted, every)
        if wanted not in every and len(wanted) >= SHORTEST_ENDING:
            # `gun` is a handgun or a shotgun.
            names += [name for name in every if name.endswith(wanted)]
        if names:
            return [thing for thing, name in zip(things, every, strict=True) if name in names]
    return []


class WrittenThing(Schema):
    """A thing as files give it: its name will do, if it is as good as new."""

    kind: Key = documented("What it is to the rules: a weapon, armour or item of the rule book.")
    name: Label = documented("What it is called, if not by its kind.", "")
    about: str = documented("What `look` shows, in place of the rule book's words.", "")
    spent: Count = documented("The shots or uses that are gone from it.", 0)
    fired: Count = documented("The shots fired since it was loaded.", 0)
    broken: bool = documented("It is no use as a weapon.", False)

    @model_validator(mode="before")
    @classmethod
    def _name_alone(cls, data: object) -> object:
        return {"kind": data} if isinstance(data, str) else data

    @model_serializer(mode="wrap")
    def _shortest(self, dump: SerializerFunctionWrapHandler) -> object:
        fields = dump(self)
        return self.kind if list(fields) == ["kind"] else fields

    def thing(self) -> Thing:
        return Thing(self.kind, 0, self.spent, self.fired, self.broken, self.name, self.about)


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value] if value else []


WrittenThings = Annotated[
    tuple[WrittenThing, ...], Field(max_length=MAX_WRITTEN), BeforeValidator(_as_list)
]


class WrittenGear(Schema):
    wields: WrittenThings = documented("The weapons in their hands.", ())
    wears: WrittenThings = documented("Their armour.", ())
    carries: WrittenThings = documented("What is in their pockets.", ())

    def gear(self, book: RuleBook) -> Gear:
        """Return it as Gear. Raise a Problem for what `book` lacks, or what will not fit."""
        gear = Gear(
            known_things(self.wields, book.weapons, "weapon", "wields"),
            known_things(self.wears, book.armour, "armour", "wears"),
            known_things(self.carries, book.cards, "thing", "carries"),
        )
        if gear.hands[2:] or (gear.hands[1:] and not gear.has_hand_for(book, gear.hands[1])):
            raise Problem("wields: that takes more than two hands", "wields")
        if gear.worn[1:]:
            raise Problem("wears: one piece of armour is all that can be worn", "wears")
        return gear


def known_things(
    things: Iterable[WrittenThing], cards: Iterable[str], kind: str, where: str
) -> tuple[Thing, ...]:
    """Return written things as Things. Raise a Problem for a kind that is not in `cards`."""
    for index, one in enumerate(things):
        require(one.kind, list(cards), kind, where, index)
    return tuple(one.thing() for one in things)


def written_things(things: Iterable[Thing]) -> list[object]:
    """Return things as a file gives them."""
    return [_written(thing) for thing in things]


def _written(thing: Thing) -> object:
    wear = {"spent": thing.spent, "fired": thing.fired, "broken": thing.broken}
    worn = {key: value for key, value in ({"name": thing.label} | wear).items() if value}
    return {"kind": spoken(thing.kind), **worn} if worn else spoken(thing.kind)
