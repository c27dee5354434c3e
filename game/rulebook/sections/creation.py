"""The sections of the rule book on making a character, and on their growth."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Schema
from game.rulebook.fields import ABOUT, Bonus, Count, Seconds, Share, Steps, means


class Creation(Schema):
    flat_points: Count = means("Stat points for whoever does not roll.")
    rolled_from: Count = means("Stat points for whoever does: this, and half the dice.")
    least_stat: Count = means("The fewest points that go into a stat.")
    least_aged: Count = means("How far age can take one below that.")
    most_stat: Annotated[int, Field(ge=1, le=20)] = means("The most that a stat can be.")
    trait_points: Count = means("The most points of abilities, and the most of disabilities.")
    free_knacks: Count = means("Zero-point abilities that need no balancing.")
    unbalanced: Count = means("Points of abilities that need no balancing, in a cinematic game.")
    costs: dict[Key, Count] = means("Skill points for each level.")
    cross_style: Count = means("Skill points for a subskill of another style.")
    credit: Count = means("Experience for each skill point left over.")
    tongue: Key = means("The language of the city.")
    resident: Count = means("On that language, for those who came to it from another.")
    oldest: Annotated[int, Field(ge=1, le=200)] = means("The greatest age.")
    characters: Annotated[int, Field(ge=1, le=100)] = means("The most Angels to an account.")
    retire_hours: Count = means("Hours between two retirements, since each Angel brings money.")


class Suggested(Schema):
    """What `suggest` aims for."""

    age: Annotated[int, Field(ge=1, le=200)] = means("The age of a new draft.")
    occupation: Key = means("The occupation that `suggest` picks.")
    style: Key = means("The style.")
    stats: dict[Key, Annotated[int, Field(ge=1, le=20)]] = means("The proportions of the stats.")
    traits: tuple[Key, ...] = means("The traits.")
    skills: tuple[Key, ...] = means("The skills that follow those of the occupation.")
    subskills: tuple[Key, ...] = means("The subskills that it takes before any others.")


class Stage(Schema):
    """A stage of life. Its skills are a budget, which may be spent in any other way."""

    about: str = means(ABOUT)
    from_age: Annotated[int, Field(ge=1, le=200)] = means("The age at which it begins.")
    skills: Annotated[dict[Key, Count], Field(min_length=1)] = means("Skills at each level.")
    stats: Bonus = means("Shared among Strength, Coordination and Health.", 0)
    playable: bool = means("Players may choose it.", False)


class Occupation(Schema):
    about: str = means(ABOUT)
    looks: str = means("The description that `suggest` gives.")
    pay: Annotated[int, Field(ge=0, le=100_000)] = means("What is left of a week's pay.")
    skills: tuple[Key, ...] = means("What `suggest` picks for it, the likeliest first.", ())
    style: Key | None = means("The style that it picks, if not the usual one.", None)
    traits: tuple[Key, ...] = means("The traits, likewise.", ())


class Growth(Schema):
    taught: Share = means("The share of its cost that a point of skill has after a lesson.")
    cross_style: Count = means("Experience for a subskill of another style.")
    teaching: Bonus = means("On a player's Teaching test.")
    lesson_wait: Seconds = means(
        "Seconds until a teacher can try a student again, after a failure."
    )
    fee: Count = means("A master's dollars, for each point of the bonus being reached.")
    challenge: Steps[Count] = means(
        "From beaten foes of this many percent of your side's might, the experience earned."
    )
    stale: Annotated[int, Field(ge=0, le=86_400)] = means(
        "Seconds for which the same gang has nothing more to teach."
    )
    respite: Seconds = means("Seconds for which a trait, once set off, leaves its owner alone.")
