"""What an incident is put together from. docs/builders/incidents.md is its manual.

None of it names a reward. The rule book says what a rescue pays.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.documents.schema import Key, Keyed, Problem, Schema
from game.rulebook.fields import Phrase, SomePhrases, Title, documented
from game.text.english import Pronouns
from world.areas.task_schema import LastResort, Name, Task, Tasks

type Venue = Literal["street", "shop", "home", "roof", "water", "platform", "works", "park"]
type Venues = Annotated[tuple[Annotated[Venue, Keyed], ...], Field(max_length=8)]

PROTECT = "protect"
# The stakes that take criminals, and when each can come.
STAKED_WHEN = {"surprise": "before", "crook": "after"}

Head = Annotated[int, Field(ge=0, le=6, strict=True)]
Hours = Annotated[Literal["any", "day", "night"], Keyed]
Age = Annotated[Literal["child", "adult", "old"], Keyed]
Stake = Annotated[Literal["surprise", "crook", "victim", "clue"], Keyed]
Twist = Annotated[Literal["outnumbered", "reserve", "runner", "hostage", "hurry"], Keyed]


class Approach(Task):
    """A way through an incident that is not a fight."""

    how: Annotated[Literal["talk", "sneak", "work"], Keyed] = documented(
        "Talk makes the criminals give up. Sneaking takes hiding, and gets the victim away. Work "
        "is for an incident with no criminals."
    )


class Victim(Schema):
    """The part that someone of the cast plays. In its incident's texts, $victim is their name."""

    name: Name = documented("In lower case for a type, such as nurse.")
    animal: bool = documented("It is given an animal's name.", False)
    pronouns: Annotated[Pronouns, Keyed] = documented("He, she or they.", "they")
    age: Age = documented("Who of the cast can play it: a child, an adult or someone old.", "adult")
    description: str = documented("What `look` shows.")
    doing: Phrase = documented("Their line in the room, with {a} for their name.")
    thanks: str = documented("What they say when they are safe.")
    threatened: bool = documented("They are caught up in any fight, and can be hurt in it.", False)


class Beat(Schema):
    """Something to be got through before an incident's main trouble, or after it."""

    when: Annotated[Literal["before", "after"], Keyed] = documented(
        "Whether it comes before the main trouble or after it."
    )
    stake: Stake = documented(
        "What hangs on passing one of its tasks: `surprise`, the criminals are caught off guard; "
        "`crook`, the ringleader does not get away; `victim`, they come off better, and will turn "
        "up again; `clue`, a lead."
    )
    scene: str = documented("What is read as it begins, which is then its line in the room.")
    tasks: Tasks = documented("The ways through it.")
    last_resort: LastResort = documented("The way that always works, and loses the stake.")

    @property
    def takes_criminals(self) -> bool:
        return self.stake in STAKED_WHEN

    @model_validator(mode="after")
    def _comes_in_time(self) -> Self:
        if (when := STAKED_WHEN.get(self.stake, self.when)) != self.when:
            raise Problem(f"a beat for the stake `{self.stake}` comes `{when}`", "when")
        return self


class Complication(Schema):
    """What makes one incident unlike another of its kind. It is a beat, a twist, or both."""

    fits: Annotated[Literal["any", "crime", "accident"], Keyed] = documented(
        "Whether it takes criminals, or there being none.", "any"
    )
    venues: Venues = documented("The kinds of room where it can be, if not any.", ())
    hours: Hours = documented("When it can be.", "any")
    beat: Beat | None = None
    says: str = documented("What is read with the main trouble, if it has a twist.", "")
    twist: Twist | None = documented(
        "`outnumbered`, there is a criminal more; `reserve`, one is within call; `runner`, one "
        "makes off with the loot; `hostage`, the victim is caught up in the fight; `hurry`, there "
        "is half the time.",
        None,
    )

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.beat or self.twist) or bool(self.twist) != bool(self.says):
            raise Problem("it needs a beat, or a twist and what that `says`")
        wants_criminals = self.twist not in (None, "hurry") or (
            self.beat and self.beat.takes_criminals
        )
        if wants_criminals and self.fits != "crime":
            raise Problem("its twist or its stake takes criminals, so it fits `crime`", "fits")
        return self


class Incident(Schema):
    """A situation. In its texts $place is the room, $gang the gang, and $crook the ringleader."""

    name: Title = documented("With its article, as in: a mugging.")
    venues: Annotated[Venues, Field(min_length=1)] = documented(
        "The kinds of room where it can be."
    )
    hours: Hours = documented("When it can be.", "any")
    lasts: Annotated[int, Field(ge=60, le=900)] = documented(
        "Seconds until it has run its course.", 240
    )
    call: str = documented("What the scanner says.")
    scene: str = documented("Its line in the room.")
    victim: Victim
    crook: Name | None = documented(
        "The ringleader's type, such as mugger, if not their own.", None
    )
    criminals: tuple[Head, Head] = documented("The fewest and the most.", (1, 4))
    feud: bool = documented("Every other criminal is of another gang.", False)
    objective: Key | None = documented(
        "What its fight asks for besides winning. With a threatened victim, it is `protect` unless "
        "another is named.",
        None,
    )
    doing: SomePhrases = documented("What each criminal is doing, with {a}.", ("{a} is here.",))
    greeting: Phrase = documented("What arrivals read, with {a} for the first criminal.", "")
    approaches: Annotated[tuple[Approach, ...], Field(min_length=1, max_length=6)]
    last_resort: LastResort | None = documented(
        "With no criminals, the way that is left. With any, that is the fight.", None
    )
    beat: Beat | None = documented("Its own second beat.", None)
    course: str = documented("What the room reads if it runs its course.")
    saved: str = documented("The paper's line if it is stopped, with $angel for who stopped it.")
    lost: str = documented("The paper's line if it is not.")

    @property
    def fought_for(self) -> str | None:
        """The objective of its fight, named or not."""
        return self.objective or (PROTECT if self.victim.threatened else None)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        fewest, most = self.criminals
        if self.objective and not most:
            raise Problem("with no criminals there is no fight to have one", "objective")
        if self.beat and self.beat.takes_criminals and not most:
            raise Problem("that stake takes criminals, and there are none", "beat", "stake")
        if fewest > most or bool(fewest) != bool(most):
            raise Problem("give [the fewest, the most], or [0, 0] for none", "criminals")
        for index, one in enumerate(self.approaches):
            if (one.how == "work") == bool(most):
                cause = "`work` is for an incident with no criminals, and the others are not"
                raise Problem(cause, "approaches", index, "how")
        return self
