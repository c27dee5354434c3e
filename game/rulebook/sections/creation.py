"""The sections of the rule book on making a character, and on their growth."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Schema
from game.rulebook.fields import ABOUT, Bonus, Count, Seconds, Share, Steps, documented


class Creation(Schema):
    flat_points: Count = documented("Stat points for whoever does not roll.")
    rolled_from: Count = documented("Stat points for whoever does: this, and half the dice.")
    least_stat: Count = documented("The fewest points that go into a stat.")
    least_aged: Count = documented("How far age can take one below that.")
    most_stat: Annotated[int, Field(ge=1, le=20)] = documented("The most that a stat can be.")
    trait_points: Count = documented("The most points of abilities, and the most of disabilities.")
    free_knacks: Count = documented("Zero-point abilities that need no balancing.")
    unbalanced: Count = documented(
        "Points of abilities that need no balancing, in a cinematic game."
    )
    costs: dict[Key, Count] = documented("Skill points for each level.")
    cross_style: Count = documented("Skill points for a subskill of another style.")
    credit: Count = documented("Experience for each skill point left over.")
    tongue: Key = documented("The language of the city.")
    resident: Count = documented("On that language, for those who came to it from another.")
    oldest: Annotated[int, Field(ge=1, le=200)] = documented("The greatest age.")
    characters: Annotated[int, Field(ge=1, le=100)] = documented("The most Angels to an account.")
    retire_hours: Count = documented(
        "Hours between two retirements, since each Angel brings money."
    )


class Suggested(Schema):
    """What `suggest` aims for."""

    age: Annotated[int, Field(ge=1, le=200)] = documented("The age of a new draft.")
    occupation: Key = documented("The occupation that `suggest` picks.")
    style: Key = documented("The style.")
    stats: dict[Key, Annotated[int, Field(ge=1, le=20)]] = documented(
        "The proportions of the stats."
    )
    traits: tuple[Key, ...] = documented("The traits.")
    skills: tuple[Key, ...] = documented("The skills that follow those of the occupation.")
    subskills: tuple[Key, ...] = documented("The subskills that it takes before any others.")


class Stage(Schema):
    """A stage of life. Its skills are a budget, which may be spent in any other way."""

    about: str = documented(ABOUT)
    from_age: Annotated[int, Field(ge=1, le=200)] = documented("The age at which it begins.")
    skills: Annotated[dict[Key, Count], Field(min_length=1)] = documented("Skills at each level.")
    stats: Bonus = documented("Shared among Strength, Coordination and Health.", 0)
    playable: bool = documented("Players may choose it.", False)


class Occupation(Schema):
    about: str = documented(ABOUT)
    looks: str = documented("The description that `suggest` gives.")
    pay: Annotated[int, Field(ge=0, le=100_000)] = documented("What is left of a week's pay.")
    skills: tuple[Key, ...] = documented("What `suggest` picks for it, the likeliest first.", ())
    style: Key | None = documented("The style that it picks, if not the usual one.", None)
    traits: tuple[Key, ...] = documented("The traits, likewise.", ())


class Growth(Schema):
    taught: Share = documented("The share of its cost that a point of skill has after a lesson.")
    cross_style: Count = documented("Experience for a subskill of another style.")
    teaching: Bonus = documented("On a player's Teaching test.")
    lesson_wait: Seconds = documented(
        "Seconds until a teacher can try a student again, after a failure."
    )
    fee: Count = documented("A master's dollars, for each point of the bonus being reached.")
    challenge: Steps[Count] = documented(
        "From beaten foes of this many percent of your side's might, the experience earned."
    )
    stale: Annotated[int, Field(ge=0, le=86_400)] = documented(
        "Seconds for which the same gang has nothing more to teach."
    )
    respite: Seconds = documented(
        "Seconds for which a trait, once set off, leaves its owner alone."
    )
