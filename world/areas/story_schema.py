"""What happens in an area: its incidents and its case. docs/builders/areas.md is their manual.

Neither names a reward. The rule book says what a rescue, an arrest and a closed case pay.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, GetPydanticSchema, model_validator
from pydantic_core.core_schema import literal_schema

from game.documents.schema import Key, Keyed, Problem, Schema
from game.rulebook.fields import Count, Label, Phrase, SomePhrases, Title, documented
from game.rulebook.sections.obstacles import Obstacle
from game.text.english import Pronouns, capital
from world.areas.case_steps import OPTIONAL_KEYS, STEP_KINDS, StepKind
from world.areas.npc_schema import Ref

type Venue = Literal["street", "shop", "home", "roof", "water", "platform", "works", "park"]
type Venues = Annotated[tuple[Annotated[Venue, Keyed], ...], Field(max_length=8)]

PROTECT = "protect"

Name = Annotated[Label, Field(min_length=1, max_length=40)]
Head = Annotated[int, Field(ge=0, le=6, strict=True)]
StepWord = Annotated[str, GetPydanticSchema(lambda *_: literal_schema(list(STEP_KINDS))), Keyed]


class District(Schema):
    """How the city's life goes on in an area."""

    gang: Key | None = documented(
        "The gang whose ground it is. With none, it has no incidents.", None
    )
    safety: Count = documented("How safe it is, from 0 to 100, when it is left alone.", 50)
    danger: Annotated[float, Field(ge=0.05, le=0.6)] = documented(
        "The share of its incidents' fights that an Angel on `auto` is meant to lose.", 0.15
    )
    safe: tuple[str, ...] = documented("Sentences for its streets while it is safe.", ())
    uneasy: tuple[str, ...] = documented("The same, while it is neither safe nor lawless.", ())
    lawless: tuple[str, ...] = documented("The same, while it is lawless.", ())


class Task(Schema):
    """An obstacle that pays nothing of itself, and can always be tried again."""

    name: Name = documented("What a player types after `try`.")
    sign: str = documented("Its line in the room, which should hold its name.")
    about: str = documented("What `look` shows.")
    ways: Annotated[dict[str, Key], Field(min_length=1, max_length=20), Keyed] = documented(
        "Each skill or stat that can overcome it, and how hard that is."
    )
    calls_on: tuple[Key, ...] = documented("What it calls on, besides what the skill does.", ())
    passed: Phrase = documented("What the room sees on a pass, with {a} for whoever tried.")
    failed: Phrase = documented("The same, on a failure.")
    harm: Annotated[int, Field(ge=0, le=10)] = documented("The Max of the damage of a failure.", 0)

    def obstacle(self, **failure: object) -> Obstacle:
        """Return the task as an Obstacle, with more keys for the result of a `failure`."""
        facts = self.model_dump(include={"about", "ways", "calls_on"})
        failed = {"says": self.failed, "harm": self.harm, **failure}
        return Obstacle.model_validate(facts | {"passed": {"says": self.passed}, "failed": failed})


class Approach(Task):
    """A way through an incident that is not a fight."""

    how: Annotated[Literal["talk", "sneak", "work"], Keyed] = documented(
        "Talk makes the criminals give up. Sneaking takes hiding, and gets the victim away. Work "
        "is for an incident with no criminals."
    )


class Victim(Schema):
    name: Name = documented("In lower case for a type, such as nurse.")
    pronouns: Annotated[Pronouns, Keyed] = documented("He, she or they.", "they")
    description: str = documented("What `look` shows.")
    doing: Phrase = documented("Their line in the room, with {a} for their name.")
    thanks: str = documented("What they say when they are safe.")
    threatened: bool = documented("They are caught up in any fight, and can be hurt in it.", False)


class Incident(Schema):
    """A kind of trouble. In its texts, $place is the room and $gang the gang."""

    name: Title = documented("With its article, as in: a mugging.")
    venues: Annotated[Venues, Field(min_length=1)] = documented(
        "The kinds of room where it can be."
    )
    hours: Annotated[Literal["any", "day", "night"], Keyed] = documented("When it can be.", "any")
    lasts: Annotated[int, Field(ge=60, le=900)] = documented(
        "Seconds until it has run its course.", 240
    )
    call: str = documented("What the scanner says.")
    scene: str = documented("Its line in the room.")
    victim: Victim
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
        if fewest > most or bool(fewest) != bool(most):
            raise Problem("give [the fewest, the most], or [0, 0] for none", "criminals")
        for index, one in enumerate(self.approaches):
            if (one.how == "work") == bool(most):
                cause = "`work` is for an incident with no criminals, and the others are not"
                raise Problem(cause, "approaches", index, "how")
        return self


def _ways_to_step() -> str:
    *others, last = (kind.summary for kind in STEP_KINDS.values())
    return capital(f"{', '.join(others)}, or {last}.")


class CaseStep(Schema):
    """One entry in the journal."""

    do: StepWord = documented(_ways_to_step())
    journal: str = documented("Why, in the journal's words. The game adds where, and what to type.")
    room: Ref = documented("Where, for `ask` and `try`.", "")
    person: Ref = documented("Whom, for `ask`.", "")
    topic: Label = documented("About what, for `ask`.", "")
    task: Task | None = documented("The task, for `try`.", None)
    learns: str = documented("What they find out. For `ask`, it is what the person says.")

    @property
    def kind(self) -> StepKind:
        """What its `do` means."""
        return STEP_KINDS[self.do]

    @model_validator(mode="after")
    def _has_what_it_needs(self) -> Self:
        needs = self.kind.needs
        for key in OPTIONAL_KEYS:
            if bool(getattr(self, key)) != (key in needs):
                wants = "needs" if key in needs else "takes no"
                raise Problem(f"`{self.do}` {wants} '{key}'", "do")
        return self


class Case(Schema):
    """It opens with a first clue, and ends with a raid on the area's hideout."""

    name: Annotated[Title, Field(min_length=1)] = documented("Its title in the journal.")
    opening: str = documented("What the first clue is.")
    steps: Annotated[tuple[CaseStep, ...], Field(max_length=20)] = ()
    raid: str = documented("What the journal says once only the raid is left.")
    boss: Ref = documented("The person in the hideout whose arrest closes it.")
    closing: str = documented("What is read when it is closed.")
