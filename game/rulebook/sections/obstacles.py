"""Obstacles: locks, climbs, hidden things, computers and witnesses are all this one thing."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.fields import Count, Label, Phrase, Seconds, means

Wait = Annotated[int, Field(ge=1, le=7 * 24 * 3600, strict=True)]


class Result(Schema):
    says: Phrase = means("What the room sees, with {a} for whoever tried.")
    tells: str = means("What only they find out.", "")
    experience: Count = means("Experience gained.", 0)
    luck: Count = means("Luck gained.", 0)
    cash: Count = means("Dollars gained.", 0)
    gives: Key | None = means("A thing that they get.", None)
    named: Label = means("What that thing is called, if not by its kind.", "")
    harm: Count = means("The Max of the damage that they take. It never knocks out.", 0)
    apply: Key | None = means("A condition that they suffer.", None)
    lasts: Seconds = means("For how many seconds.", 60)
    alerts: bool = means("They are no longer hidden, and any criminals there attack.", False)


class Obstacle(Schema):
    """Each character meets it separately: what one has overcome still stands for the next."""

    about: str = means("What `look` shows.")
    ways: Annotated[dict[str, Key], Field(min_length=1), Keyed] = means(
        "Each skill or stat that can overcome it, and how hard that is."
    )
    calls_on: tuple[Key, ...] = means("What it calls on, besides what the skill does.", ())
    passed: Result
    failed: Result
    retry: Wait | None = means("Seconds after a failure until the next try; null for never.", 30)
    renews: Wait | None = means("Seconds after a pass until it stands again, if it does.", None)
