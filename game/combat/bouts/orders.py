"""An order in a bout: `<verb> [<foe>] [with <option>, ...] [then <verb> [with ...]]`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.text.matching import spoken


@dataclass(frozen=True, slots=True)
class Order:
    """One fighter's order for one round.

    `numbers` has the value of each of the `options` that takes one.
    """

    action: str
    target: str = ""
    options: tuple[str, ...] = ()
    numbers: tuple[tuple[str, int], ...] = ()
    then: "Order | None" = None

    def __str__(self) -> str:
        numbers = dict(self.numbers)
        options = ", ".join(f"{spoken(one)} {numbers.get(one, '')}".strip() for one in self.options)
        more = f" with {options}" * bool(options) + f" then {self.then}" * bool(self.then)
        return f"{spoken(self.action)} {self.target}".strip() + more

    def at(self, target: str) -> "Order":
        """Return the same order, aimed at that target."""
        return replace(self, target=target)

    def number(self, option: str, default: int = 0) -> int:
        """Return the number that was given with an option."""
        return dict(self.numbers).get(option, default)

    def plus(self, option: str, number: int | None = None) -> "Order":
        """Return the same order with one more option."""
        numbers = self.numbers if number is None else (*self.numbers, (option, number))
        return replace(self, options=(*self.options, option), numbers=numbers)


WAIT, YIELD = Order("wait"), Order("yield")
PLAIN = "attack"


@dataclass(frozen=True, slots=True)
class Option:
    """What may follow `with` in an order. One that has `numbers` is followed by one of them."""

    about: str
    aliases: tuple[str, ...] = ()
    numbers: range | None = None


@dataclass(frozen=True, slots=True)
class Word:
    """What an order can begin with. One that is `aimed` takes a foe.

    `follows` has the words that can come after `then`. One that is `short_for` an order is read
    as that order is. `more` is for its page of help.
    """

    about: str
    aliases: tuple[str, ...] = ()
    aimed: bool = False
    options: Mapping[str, Option] = field(default_factory=dict)
    follows: Sequence[str] = ()
    short_for: Order | None = None
    more: str = ""


@dataclass(frozen=True, slots=True)
class Rating:
    """What an order promises. `damage` is the mean when it works.

    `value` is the mean of all that may come of it, in points of damage. Tactics go by that.
    """

    chance: float | None = None
    damage: float | None = None
    value: float = 0
    summary: str = ""


COMMON = {
    WAIT.action: Word("Lets the round go by, and lets go of nothing."),
    YIELD.action: Word("Gives up the bout.", aliases=("surrender",)),
}
