"""The ways through a beat of an incident or a lead of a case: tasks, and a last resort."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.fields import Label, Phrase, documented
from game.rulebook.sections.obstacles import Obstacle

Name = Annotated[Label, Field(min_length=1, max_length=40)]
Harm = Annotated[int, Field(ge=0, le=10)]


class Task(Schema):
    """One way through a challenge. It pays nothing of itself, and is tried once.

    An Angel has only those of its `ways` that are bare stats, or skills that they are trained in.
    """

    name: Name = documented("What a player types after `try`.")
    sign: str = documented("Its line in the room, which should hold its name.")
    about: str = documented("What `look` shows.")
    ways: Annotated[dict[str, Key], Field(min_length=1, max_length=20), Keyed] = documented(
        "Each skill or stat that can overcome it, and how hard that is."
    )
    calls_on: tuple[Key, ...] = documented("What it calls on, besides what the skill does.", ())
    passed: Phrase = documented("What the room sees on a pass, with {a} for whoever tried.")
    failed: Phrase = documented("The same, on a failure.")
    harm: Harm = documented("The Max of the damage of a failure.", 0)
    only_for: tuple[Key, ...] = documented(
        "Occupations or traits, one of which it takes to have this way at all.", ()
    )

    def obstacle(self, **failure: object) -> Obstacle:
        """Return the task as an Obstacle, with more keys for the result of a `failure`."""
        facts = self.model_dump(include={"about", "ways", "calls_on"})
        failed = {"says": self.failed, "harm": self.harm, **failure}
        return Obstacle.model_validate(
            facts | {"passed": {"says": self.passed}, "failed": failed, "retry": None}
        )


type Tasks = Annotated[tuple[Task, ...], Field(max_length=6)]


class LastResort(Schema):
    """The way that is left when a task has failed, or there is none. It takes no roll."""

    name: Name = documented("What a player types after `try`.")
    sign: str = documented("Its line in the room, which should hold its name, and hint at a price.")
    says: Phrase = documented("What the room sees, with {a} for whoever took it.")
    harm: Harm = documented("The Max of the damage that it does them.", 0)
    cash: Annotated[int, Field(ge=0, le=100)] = documented(
        "The dollars that it costs, or all that they have if that is less.", 0
    )
