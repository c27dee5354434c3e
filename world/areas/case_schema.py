"""A case: a chain of steps, a mystery, or both. docs/builders/cases.md is its manual.

None of it names a reward. The rule book says what a closed case pays.
"""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, GetPydanticSchema, model_validator
from pydantic_core.core_schema import literal_schema

from game.documents.schema import Key, Keyed, Problem, Schema
from game.rulebook.fields import Label, Title, documented
from game.text.english import capital
from game.text.matching import fold, unaccented
from world.areas.case_steps import OPTIONAL_KEYS, STEP_KINDS, StepKind
from world.areas.npc_schema import Ref
from world.areas.task_schema import LastResort, Name, Task, Tasks

type Asked = Literal["who", "where", "when"]
type Edge = Literal["guard", "back-way", "signature", "leverage"]

StepWord = Annotated[str, GetPydanticSchema(lambda *_: literal_schema(list(STEP_KINDS))), Keyed]


# Words that name nothing, and that a player may leave out or put in.
SMALL_WORDS = frozenset(("a", "an", "the", "at", "on", "in", "of", "s"))


def naming_words(name: str) -> list[str]:
    """Return the words by which a suspect, a place or a time is told from another."""
    return [one for one in re.findall(r"\w+", unaccented(fold(name))) if one not in SMALL_WORDS]


def _ways_to_step() -> str:
    *others, last = (kind.summary for kind in STEP_KINDS.values())
    return capital(f"{', '.join(others)}, or {last}.")


class CaseStep(Schema):
    """One entry in the journal."""

    do: StepWord = documented(_ways_to_step())
    journal: str = documented("Why, in the journal's words. The game adds where.")
    room: Ref = documented("Where, for `ask` and `try`.", "")
    person: Ref = documented("Whom, for `ask`.", "")
    topic: Label = documented("About what, for `ask`.", "")
    task: Task | None = documented("The task, for `try`.", None)
    last_resort: LastResort | None = documented(
        "For `try`, what is left if the task fails. The game has one of its own.", None
    )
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
        if self.last_resort and not self.task:
            raise Problem(f"`{self.do}` takes no 'last-resort'", "do")
        return self


class Option(Schema):
    """A suspect, a place or a time."""

    name: Name = documented("What a player types to name it.")
    about: str = documented("A line about it, for the journal.")
    marks: tuple[Key, ...] = documented("Those of its question's marks that are true of it.", ())
    room: Ref = documented("For a place, the room from which it is raided.", "")
    wrong: str = documented("What is read on naming it wrongly. The answer needs none.", "")

    @property
    def words(self) -> list[str]:
        return naming_words(self.name)


class Question(Schema):
    """One thing to be found out. Keys of marks and options are unique in the whole case."""

    asks: str = documented("As the journal puts it: Who keeps the second set of books?")
    subject: str = documented("What the answer is called in a note: the book-keeper.")
    marks: Annotated[dict[Key, tuple[str, str]], Field(max_length=8)] = documented(
        "What tells options apart, as it is and is not true: [is left-handed, is right-handed].", {}
    )
    options: Annotated[dict[Key, Option], Field(min_length=2, max_length=6)]
    answer: Key = documented("The key of the right option.")
    solved: str = documented("For `who`, what is read on accusing rightly.", "")


class Fact(Schema):
    """What a lead shows of the answers. Each key is that of a mark or of an option."""

    fits: Key | None = documented("This is true of the answer to its question.", None)
    rules_out: Key | None = documented("This is not.", None)
    given: Key | None = documented("It holds only if this is true of its own answer.", None)

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if bool(self.fits) == bool(self.rules_out):
            raise Problem("give either `fits` or `rules-out`")
        return self


class Lead(Schema):
    """Where a clue is to be had. With no tasks, it is had for the asking."""

    source: Annotated[Literal["witness", "scene", "record", "prisoner"], Keyed] = documented(
        "A prisoner is any of the gang, under arrest. The others are in a `room`."
    )
    name: Name = documented("What a player asks a witness about, or examines.")
    journal: str = documented("Why it is worth following, in the journal's words. No orders.")
    room: Ref = documented("Where, but for a prisoner.", "")
    person: Ref = documented("Who, for a witness.", "")
    after: tuple[Key, ...] = documented("It is known of once any of these leads is followed.", ())
    tasks: Tasks = documented("The ways to get the clue quietly.", ())
    last_resort: LastResort | None = documented(
        "The way that always works, and raises the alarm. With none, the lead can be lost.", None
    )
    learns: str = documented("What they find out. For a witness, it is what the person says.")
    facts: Annotated[tuple[Fact, ...], Field(max_length=4)] = documented("What it proves.", ())
    edge: Annotated[Edge, Keyed] | None = documented(
        "What it changes in the raid: a `guard` fewer, a `back-way`, the boss's `signature` known, "
        "or `leverage` for talking the boss down.",
        None,
    )

    @property
    def is_sure(self) -> bool:
        """Whether any Angel who knows of it can get its clue."""
        return bool(self.last_resort or not self.tasks)


class Case(Schema):
    """It opens with a first clue, and ends with a raid on the area's hideout."""

    name: Annotated[Title, Field(min_length=1)] = documented("Its title in the journal.")
    opening: str = documented("What the first clue is.")
    steps: Annotated[tuple[CaseStep, ...], Field(max_length=20)] = ()
    questions: Annotated[dict[Annotated[Asked, Keyed], Question], Field(max_length=3)] = documented(
        "What must be found out once the steps are done: `who`, `where` and `when`.", {}
    )
    leads: Annotated[dict[Key, Lead], Field(max_length=20)] = documented(
        "Where its clues are to be had, in any order.", {}
    )
    raid: str = documented("What is read once only the raid is left.")
    boss: Ref = documented("The person in the hideout whose arrest closes it.")
    closing: str = documented("What is read when it is closed.")
