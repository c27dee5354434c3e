"""Obstacles: locks, climbs, hidden things, computers and witnesses are all this one thing."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.fields import Count, Label, Phrase, Seconds, documented

Wait = Annotated[int, Field(ge=1, le=7 * 24 * 3600, strict=True)]


class Result(Schema):
    says: Phrase = documented("What the room sees, with {a} for whoever tried.")
    tells: str = documented("What only they find out.", "")
    experience: Count = documented("Experience gained.", 0)
    luck: Count = documented("Luck gained.", 0)
    cash: Count = documented("Dollars gained.", 0)
    gives: Key | None = documented("A thing that they get.", None)
    named: Label = documented("What that thing is called, if not by its kind.", "")
    harm: Count = documented("The Max of the damage that they take. It never knocks out.", 0)
    apply: Key | None = documented("A condition that they suffer.", None)
    lasts: Seconds = documented("For how many seconds.", 60)
    alerts: bool = documented("They are no longer hidden, and any criminals there attack.", False)


class Obstacle(Schema):
    """Each character meets it separately: what one has overcome still stands for the next."""

    about: str = documented("What `look` shows.")
    ways: Annotated[dict[str, Key], Field(min_length=1), Keyed] = documented(
        "Each skill or stat that can overcome it, and how hard that is."
    )
    calls_on: tuple[Key, ...] = documented("What it calls on, besides what the skill does.", ())
    passed: Result
    failed: Result
    retry: Wait | None = documented(
        "Seconds after a failure until the next try; null for never.", 30
    )
    renews: Wait | None = documented(
        "Seconds after a pass until it stands again, if it does.", None
    )
