"""The protocols through which a fight is seen, whatever its rules, and the values that they pass.

A `RuleSet` plays a fight (`Rules`), and has a `narration` (`Narration`) and a `help` (`Help`).
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, Literal, NamedTuple, Protocol

from game.character import policies
from game.character.gear import Gear, Thing
from game.character.policies import Policies
from game.character.sheet import Sheet, Vitals
from game.combat.arena import OPEN_GROUND, Arena, FightObstacle
from game.combat.coaching import Coach
from game.dice import Dice
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import AUTO
from game.rulebook.sections.tactics import Habit
from game.text.english import Pronouns
from game.text.reading_styles import IN_FULL, ReadingMode
from game.text.views import Line, View

# Plain JSON values, with the kind under "event". docs/developers/scenarios.md lists them.
type Event = dict[str, Any]
# A leader is the one whom the others guard. A reserve comes only when called. A ward is to be
# protected and a runner stopped, if the fight's objective says so.
type Role = Literal["leader", "reserve", "ward", "runner"]
type Verdict = Literal["open", "met", "failed"]

# The sides of a fight on the street.
ANGELS, CRIMINALS = "angels", "criminals"


class Status(StrEnum):
    """Whether a fighter is still fighting and, if not, why. The value is also an event's kind."""

    FIGHTING = "fighting"
    UNCONSCIOUS = "unconscious"
    YIELDED = "yielded"
    DISENGAGED = "disengaged"
    LEFT = "left"
    DEAD = "dead"
    OUTPOINTED = "outpointed"
    DRAWN = "drawn"
    WAITING = "waiting"

    @property
    def beaten(self) -> bool:
        return self in (Status.UNCONSCIOUS, Status.YIELDED, Status.DEAD, Status.OUTPOINTED)


@dataclass(frozen=True, slots=True)
class Entrant:
    """Someone about to fight. The name is theirs alone within the fight.

    Some rules have an `npc` roll otherwise than a player's character does. Their own `habits`
    come before those of their tactics.
    """

    name: str
    side: str
    sheet: Sheet
    vitals: Vitals
    pronouns: Pronouns = "they"
    tactics: str = AUTO
    conditions: tuple[str, ...] = ()
    gear: Gear = field(default_factory=Gear)
    policies: Policies = policies.NONE
    role: Role | None = None
    npc: bool = False
    habits: tuple[Habit, ...] = ()


class FighterView(NamedTuple):
    """A fighter as the game around the rules needs them. Anyone may see `state`.

    Those `in_play` can still affect the fight or be affected by it. `distance` is to their foe,
    where that is worth saying, and `way` is the exit that they run by.
    """

    name: str
    side: str
    status: Status
    gauges: str
    state: str
    conditions: tuple[str, ...]
    foe: str | None
    has_choice: bool
    vitals: Vitals
    gear: Gear
    in_play: bool
    distance: str
    way: str | None
    max_hp: int
    gagged: bool = False


@dataclass(frozen=True, slots=True)
class Intent:
    """What an NPC means to do in the coming round, as far as one reader can tell.

    `threat` is a key of the rule book's, if it calls for one of the `answers`, which are in words.
    It is a `feint` if the reader has seen through one, and this is the truth behind it.
    """

    who: str
    action: str
    threat: str | None
    target: str | None
    text: str
    answers: tuple[str, ...]
    feint: bool


@dataclass(frozen=True, slots=True)
class PropView:
    """Something to fight with: its `word` is the order, and it has `uses` left."""

    kind: str
    name: str
    word: str
    uses: int


@dataclass(frozen=True, slots=True)
class ObjectiveView:
    """What a fight asks for besides winning: the `task` and its `progress`, both in words."""

    key: str
    task: str
    progress: str
    verdict: Verdict


@dataclass(frozen=True)
class FightView:
    """A fight as the game around the rules needs it.

    `round` is the next to be played. Those who are out of the fight stay in `fighters`.

    A `heading` is the exit that a chase has just gone through: the fight now needs a `move`.
    """

    round: int
    fighters: Mapping[str, FighterView]
    floor: tuple[Thing, ...] = ()
    heading: str | None = None
    props: tuple[PropView, ...] = ()
    objective: ObjectiveView | None = None

    @cached_property
    def active(self) -> Sequence[FighterView]:
        return [one for one in self.fighters.values() if one.status is Status.FIGHTING]

    @property
    def sides(self) -> set[str]:
        return {fighter.side for fighter in self.active}

    @cached_property
    def over(self) -> bool:
        """Whether fewer than two sides are still fighting."""
        return len(self.sides) < 2


@dataclass(frozen=True, slots=True)
class Verb:
    """A word that begins an order.

    A `learnt` one works only for those who know it. One that `attacks` can start a fight.
    Help lists it under `category`. One that `uses_prop` has no short form.
    """

    word: str
    aliases: tuple[str, ...]
    summary: str
    help: View
    learnt: bool = False
    attacks: bool = False
    category: str = "Orders"
    uses_prop: bool = False


@dataclass(frozen=True, slots=True)
class Move:
    """A legal order. `about` says what it is, and `summary` what it does besides damage.

    `damage` is the mean when it lands; either figure may not apply. Where intents are shown, `risk`
    is the mean damage taken this round, and it `answers` the threats of these foes. It may use a
    `prop`, by name. One that comes to the `same_as` an earlier move has that move's word.
    """

    word: str
    order: str
    about: str
    summary: str
    chance: float | None = None
    damage: float | None = None
    risk: float | None = None
    answers: tuple[str, ...] = ()
    prop: str = ""
    same_as: str = ""

    @property
    def precedence(self) -> tuple[bool, bool]:
        """The key that sorts answers first, and then props."""
        return not self.answers, not self.prop


class Story(Protocol):
    """Some events, ready to be told to any number of readers."""

    def told(self, reader: str | None, mode: ReadingMode = IN_FULL) -> list[Line]:
        """Return the lines that a fighter reads or, with no reader, that an onlooker does."""


class Rules[Fight, Order](Protocol):
    """How a fight is played. A Fight is immutable, and `str(order)` parses back to the order."""

    def begin(
        self, entrants: Sequence[Entrant], arena: Arena = OPEN_GROUND, floor: Sequence[Thing] = ()
    ) -> Fight:
        """Return a new fight, before its first round."""

    def move(self, fight: Fight, arena: Arena, floor: Sequence[Thing]) -> Fight:
        """Return the same fight in another place."""

    def set_policies(self, fight: Fight, name: str, policies: Policies) -> Fight: ...

    def set_tactics(self, fight: Fight, name: str, tactics: str) -> Fight: ...

    def direct(self, fight: Fight, name: str, text: str) -> Fight:
        """Make an order an NPC's intent, or raise a Refusal. Without intents, change nothing."""

    def heal(self, fight: Fight, name: str) -> Fight:
        """Make a fighter whole again, and conscious, if they are still in play."""

    def set_luck(self, fight: Fight, name: str, luck: int) -> Fight: ...

    def set_obstacles(self, fight: Fight, name: str, obstacles: Sequence[FightObstacle]) -> Fight:
        """Set what a fighter can `try`, or has got past. With no change, return the same fight."""

    def rest(self, fight: Fight, weeks: int) -> Fight:
        """Give everyone some weeks of rest where they are."""

    def contenders(self, fight: Fight) -> Mapping[str, str]:
        """Return the side of each who is still fighting. `view` has it too, at much more cost."""

    def admit(self, entrant: Entrant) -> None:
        """Raise a Problem if these rules cannot take the entrant as given."""

    def join(self, fight: Fight, entrant: Entrant) -> tuple[Fight, list[Event]]:
        """Add a fighter, or raise a Refusal if they may not come in just now."""

    def leave(self, fight: Fight, name: str) -> tuple[Fight, list[Event]]:
        """Take a fighter out between rounds."""

    def parse(self, fight: Fight, name: str, text: str) -> Order:
        """Read an order, or raise a Refusal."""

    def is_effort(self, order: Order) -> bool:
        """Whether the order is fighting, or helping a friend to, and not just being there."""

    def standing_order(self, fight: Fight, name: str) -> Order:
        """Return the order of a fighter who was asked for one and gave none."""

    def choose(self, fight: Fight, name: str, dice: Dice) -> Order:
        """Return the order that a fighter's tactics pick. They see intents, but nobody's orders."""

    def resolve(
        self, fight: Fight, orders: Mapping[str, Order], dice: Dice
    ) -> tuple[Fight, list[Event]]:
        """Play one round. Whoever has no order does nothing."""

    def legal_orders(self, fight: Fight, name: str) -> list[Move]:
        """Return what a fighter can do now, with the odds of each against the likeliest foe."""

    def odds(self, fight: Fight, name: str, target: str = "") -> tuple[str, list[Move]]:
        """Return the foe whom `target` names, and the orders against them that differ."""

    def intents(self, fight: Fight, reader: str | None) -> list[Intent]:
        """Return what a fighter can see of their foes' intents, or an onlooker of every NPC's."""

    def view(self, fight: Fight) -> FightView:
        """Return the fight in terms that are the same under every rule set."""

    def challenge(self, fight: Fight, name: str) -> float:
        """Return the might of the foes beaten so far, as a share of that of the fighter's side."""

    def report(self, fight: Fight) -> list[Event]:
        """Return one event for each fighter as they now stand."""

    def rolls(self) -> Mapping[str, range]:
        """Return each purpose that dice are asked for, and the totals that they can show."""

    def dump(self, fight: Fight) -> str:
        """Return the fight as the text of a JSON object, with a format number."""

    def load(self, data: Mapping[str, Any]) -> Fight:
        """Return the fight that `dump` stored, from its parsed JSON."""


class Narration[Fight](Protocol):
    """How a fight is told. It works from events, so a stored fight can be told long after."""

    def story(self, fight: Fight, events: Sequence[Event]) -> Story:
        """Return the events, ready to be told to each reader."""

    def explain(self, events: Sequence[Event], reader: str | None) -> list[Line]:
        """Return the rolls behind the events, as `why` shows them."""

    def turn_order(self, events: Sequence[Event]) -> list[str]:
        """Return who went first in that round, who next, and so on."""

    def retrace(self, fight: Fight, events: Sequence[Event]) -> Fight:
        """Apply the wounds and the falls that the events tell of. The result is only for `view`."""


class Help(Protocol):
    """What a rule set says of itself, in `help`, `moves` and `sheet`. It needs no fight."""

    def verbs(self, sheet: Sheet | None = None) -> list[Verb]:
        """Return the words open to someone with this sheet; with none, all of them."""

    def conversion(self, entrant: Entrant) -> View:
        """Return what these rules make of a sheet, or nothing if they take it as it is."""

    def chapters(self) -> Mapping[str, View]:
        """Return the pages on the rules, by topic."""

    def states(self) -> Mapping[str, View]:
        """Return a page for each word that may stand in a fighter's conditions, and other terms."""


class RuleSet[Fight, Order](Rules[Fight, Order], Hashable, Protocol):
    """A named set of rules, bound to one rule book, with its narration, help and any coach."""

    name: str
    title: str
    book: RuleBook

    @property
    def narration(self) -> Narration[Fight]: ...

    @property
    def help(self) -> Help: ...

    @property
    def coach(self) -> Coach[Fight, Order] | None: ...


# Each rule set has its own types of fight and order, which are opaque outside its package.
type AnyRuleSet = RuleSet[Any, Any]


def with_format(number: int, fight: bytes) -> str:
    """Return a fight's JSON with a format number, put in as text to save a second pass over it."""
    return f'{{"format":{number},{fight.decode().removeprefix("{")}'
