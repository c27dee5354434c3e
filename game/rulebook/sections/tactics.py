"""The vocabulary that tactics are written in."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.fields import ABOUT, Count, Phrase, Share, documented

type Cue = Literal[
    "hurt",
    "losing",
    "alone",
    "in-a-mob",
    "outnumbered",
    "unarmed",
    "carrying",
    "near",
    "far",
    "exposed-to-fire",
    "foe-armed",
    "foe-defends",
    "foe-repeats",
    "leader-pressed",
    "friend-pressed",
    "friend-hurt",
    "friend-down",
    "intents",
    "held",
    "down",
    "runner",
]
type Quarry = Literal["present", "weakest", "friends-foe", "deadliest", "announcer"]


class Habit(Schema):
    """An order, as a player would type it, and when to give it.

    It is aimed at the foe of the moment. `{other}` is another foe, `{leader}` the leader, and
    `{friend}` whichever friend is worst off, and `{ward}` whoever the Angels must protect. One that
    would be refused is passed over. Where intents are shown, so is one that is left to chance and
    would repeat the last round's order, and `announce` is the same as `do`.
    """

    when: tuple[Annotated[Cue, Keyed], ...] = documented("All of these must be so.", ())
    unless: tuple[Annotated[Cue, Keyed], ...] = documented("None of these may be so.", ())
    foe_is: tuple[Key, ...] = documented("The foe must be in one of these states.", ())
    foe_used: tuple[Key, ...] = documented(
        "The foe's last attack must be of one of these kinds.", ()
    )
    after: tuple[Key, ...] = documented("Its own last order must be one of these attacks.", ())
    from_round: Count = documented("The first round in which it fits.", 1)
    every: Count = documented("After that it fits only once in this many rounds.", 1)
    chance: Share = documented("How often it is followed, when it fits.", 1)
    do: str = documented("This round's order.", "")
    announce: str = documented("Next round's order, given away now.", "")
    feint: str = documented("The order that it shows as its intent, in place of the real one.", "")
    shows: Phrase = documented("Its own line for that intent, with {t} for the target.", "")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if bool(self.do) == bool(self.announce):
            raise ValueError("a habit has either `do` or `announce`")
        return self


Habits = Annotated[tuple[Habit, ...], Field(max_length=20)]


class Tactics(Schema):
    """How a fighter chooses when nobody steers: by habit, or else by mean damage and `worth`."""

    about: str = documented(ABOUT)
    offered: bool = documented("Players may choose it for `auto`.", False)
    plain: bool = documented("Where no habit fits, it uses no technique but `attack`.", False)
    stands: bool = documented("Once floored, it gets up before a plain attack.", True)
    target: Annotated[Quarry, Keyed] = documented("Whom it fights.", "present")
    habits: tuple[Habit, ...] = documented("Orders that it gives by rote: the first that fits.", ())
    worth: dict[Key, Annotated[float, Field(ge=-20, le=20)]] = documented(
        "What a condition, a hold, a threat, `prone` or `disarmed` is worth, in points of damage.",
        {},
    )
    answers: bool = documented("It meets its foe's intent with an answer, before any habit.", False)
    looks_ahead: bool = documented("It works out the coming round for each order.", False)
    whim: Share = documented("How far chance sways its choice.", 0)
    defends: Share = documented("How often it defends.", 0)
    manoeuvres: bool = documented("It keeps a crowd in each other's way.", False)
    spends_luck: bool = documented("It attacks `with luck`.", False)
    chases: bool = documented("It goes after those who run.", False)
    flees_at: Share = documented("It runs with this share of its Hit Points left.", 0)
    yields_at: Share = documented("It gives up with this share of its Hit Points left.", 0)
    yields_held: Count | None = documented("It gives up after this many rounds in a hold.", None)
