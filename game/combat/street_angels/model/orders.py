"""What a fighter means to do in one round."""

from dataclasses import dataclass
from enum import StrEnum

from game.character.luck import LuckOffer
from game.text.matching import spoken


class Action(StrEnum):
    """What an order does. Its value is the word that is typed."""

    ATTACK = "attack"
    DEFEND = "defend"
    COUNTER = "counter"
    GUARD = "guard"
    RESCUE = "rescue"
    STAND = "stand"
    ESCAPE = "escape"
    CLOSE = "close"
    BACK_OFF = "back off"
    DIVE = "dive"
    AIM = "aim"
    LOAD = "load"
    WIELD = "wield"
    STOW = "stow"
    DROP = "drop"
    AID = "aid"
    OPERATE = "operate"
    TRY = "try"
    CHECK = "check"
    CALL = "call"
    CHASE = "chase"
    DISENGAGE = "disengage"
    WAIT = "wait"
    YIELD = "yield"


class OrderKind(StrEnum):
    """A word that goes before an attack, and changes how it is made."""

    HOLD = "hold"
    AMBUSH = "ambush"
    LURE = "lure"
    TWIN = "twin"
    FINISH = "finish"


DEFENDING = (Action.DEFEND, Action.COUNTER, Action.GUARD)
LEAVING = (Action.DISENGAGE, Action.BACK_OFF)
MOVING = (*LEAVING, Action.CLOSE, Action.CHASE, Action.DIVE)
# Outside a fight these are commands of their own, and they are never shortened.
OTHER_SKILLS = (Action.TRY, Action.CHECK)
# The tests that `with luck` covers in each order, besides an attack's roll and a defence's.
LUCKY_TESTS: dict[Action, tuple[str, ...]] = {
    Action.ATTACK: ("stealth", "lure", "tug"),
    Action.RESCUE: ("rescue",),
    Action.STAND: ("stand",),
    Action.ESCAPE: ("escape",),
    Action.AID: ("aid",),
    Action.OPERATE: ("surgery",),
    Action.TRY: ("task",),
    Action.CHECK: ("task",),
    Action.CHASE: ("chase",),
    Action.DISENGAGE: ("chase",),
}


@dataclass(frozen=True, slots=True)
class Order:
    """One fighter's order for one round.

    An attack or a defence with no technique is the plain one. A counter's is its attack.

    `thing` is a kind of thing, or the exit to run by. A held attack waits for `until`, or else for
    its target. `next` is announced now, and binding in the round after. `test` is the skill or stat
    of a `try` or a `check`, as it is typed. `all_luck` lifts the limit on Luck for the round.
    """

    action: Action
    technique: str | None = None
    targets: tuple[str, ...] = ()
    luck: bool = False
    offhand: bool = False
    friend: str | None = None
    thing: str | None = None
    aim: str | None = None
    manner: OrderKind | None = None
    running: bool = False
    manoeuvring: bool = False
    until: str | None = None
    next: "Order | None" = None
    obstacle: str | None = None
    test: str | None = None
    # A defence that is made on the spur, by policy. It answers no threat.
    reaction: bool = False
    all_luck: bool = False

    def __str__(self) -> str:
        words = [
            self.manner,
            "" if self.action is Action.ATTACK and self.technique else self.action,
            self.technique and spoken(self.technique),
            ", ".join(self.targets),
            self.friend,
            self.thing and spoken(self.thing),
            self.obstacle and f"{self.obstacle}{' with' * bool(self.test)}",
            self.test,
            self.aim and f"to the {spoken(self.aim)}",
            "offhand" * self.offhand,
            "on the run" * self.running,
            "manoeuvring" * self.manoeuvring,
            LuckOffer.ALL if self.all_luck else LuckOffer.SOME * self.luck,
        ]
        until = f"; until {self.until}" if self.until else ""
        then = f"; next {self.next}" if self.next else ""
        return " ".join(filter(None, words)) + until + then


WAIT = Order(Action.WAIT)
