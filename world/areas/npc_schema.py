"""The people of an area: what kind each is, where they stand, and what sets them off."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.character.gear import WrittenGear
from game.character.policies import NONE, Policies
from game.character.sheet import Vitals, WrittenSheet
from game.combat.protocol import Entrant, Role
from game.documents.schema import Key, Keyed, Problem, Schema
from game.documents.shipped import Shipped
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import AUTO
from game.rulebook.fields import Label, Phrase, documented
from game.rulebook.sections.bouts import Grade
from game.rulebook.sections.tactics import Habits
from game.text.english import Pronouns
from game.text.matching import fold, unaccented
from world import DATA
from world.areas.compass import COMPASS
from world.runtime.spans import DAY

type Moment = Literal["enter", "noise", "alarm", "fight", "hit", "hurt", "alone", "beaten"]
type Deed = Literal["say", "alarm", "call", "tactics", "flee"]

MOMENTS: Mapping[Moment, str] = {
    "enter": "An Angel walks in without hiding.",
    "noise": "An Angel gives themself away, by failing at an obstacle that alerts.",
    "alarm": "An alarm goes off anywhere in the area.",
    "fight": "A fight begins.",
    "hit": "They take their first wound.",
    "hurt": "They are down to half their Hit Points.",
    "alone": "The last of their friends is out of the fight.",
    "beaten": "They give up, or are knocked out.",
}
DEEDS: Mapping[Deed, str] = {
    "say": "They speak the words, unless they are out cold. From a room, the words are shown as "
    "they are.",
    "alarm": "For a while, every criminal in the area attacks on sight.",
    "call": "Reserves come out, and the criminals in the rooms next door come running.",
    "tactics": "They fight by other tactics from then on.",
    "flee": "They run for it.",
}
# What a room can have. The rest take a body.
ROOM_MOMENTS: tuple[Moment, ...] = ("enter", "noise", "alarm", "fight")
ROOM_DEEDS: tuple[Deed, ...] = ("say", "alarm", "call")
GREETING = "hello"

_RESERVED = {*COMPASS, "me", "self", "you", "all", "here", "room", "area", "the", "luck"}


# The key of a room, a person or an obstacle, in which an accent makes no difference.
Ref = Annotated[Key, AfterValidator(unaccented)]


class Trigger(Schema):
    when: Annotated[Moment, Keyed] = documented("What sets it off.")
    do: Annotated[Deed, Keyed] = documented("What then happens.")
    text: str = documented("The words, for `say`.", "")
    tactics: Key | None = documented("The new tactics, for `tactics`.", None)

    @model_validator(mode="after")
    def _has_what_it_needs(self) -> Self:
        for deed, key in (("say", "text"), ("tactics", "tactics")):
            if (self.do == deed) != bool(getattr(self, key)):
                raise Problem(f"a trigger has '{key}' if it is to `{deed}`, and only then", "do")
        if self.when == "beaten" and self.do in ("tactics", "flee"):
            raise Problem(f"it is too late for `{self.do}` once they are beaten", "do")
        return self


Triggers = Annotated[tuple[Trigger, ...], Field(max_length=20)]
# Each under the words that a player types for it.
Passages = Annotated[
    dict[Annotated[Label, Field(min_length=1), AfterValidator(fold)], str], Field(max_length=50)
]


def _fit_for_a_person(name: str) -> str:
    if fold(name) in _RESERVED:
        raise ValueError(f"'{name}' already means something in a command")
    return name


class _Character(Schema):
    name: Annotated[
        Label, Field(min_length=1, max_length=40), AfterValidator(_fit_for_a_person)
    ] = documented(
        "In lower case for a type, such as thug, and with a capital for someone in particular."
    )
    description: str = documented("What `look` shows.", "")
    pronouns: Annotated[Pronouns, Keyed] = documented("He, she or they.", "they")
    criminal: bool = documented("They can be fought.", False)
    grade: Annotated[Grade, Keyed] | None = documented(
        "In a ring they spar with anyone, as a novice, a regular or a champion.", None
    )
    tactics: Key = documented("How they fight.", AUTO)
    talk: Passages = documented(
        f"What they say when asked about each topic. `talk` gets {GREETING}.", {}
    )
    grateful: str = documented("What they say first to an Angel who has done them a good turn.", "")
    declines: str = documented("What is read by whoever attacks someone who is no criminal.", "")
    parting: str = documented(
        "What the room reads when they are beaten. If it has speech, only when they give up.", ""
    )
    yielding: str = documented("In place of that, if they give up.", "")
    teaches: tuple[Key, ...] = documented("The skills that they teach for a fee.", ())


class Person(WrittenGear, WrittenSheet, _Character):
    """A kind of NPC."""

    policies: Policies = NONE
    habits: Habits = documented(
        "Their own habits in a fight, which come before their tactics'.", ()
    )

    def entrant(self, book: RuleBook, name: str, side: str, role: Role | None = None) -> Entrant:
        """Return this person, unhurt, as an Entrant for a fight."""
        sheet = self.sheet(book)
        vitals, gear = Vitals.fresh(book, sheet), self.gear(book)
        habits = self.pronouns, self.tactics, (), gear, self.policies
        return Entrant(name, side, sheet, vitals, *habits, role, True, self.habits)


class Occupant(Schema):
    """One NPC in a room."""

    person: Ref = documented("Who they are: one of this area's people, or a template.")
    doing: Phrase = documented("Their line in the room, with {a} for their name.", "{a} is here.")
    greeting: Phrase = documented(
        "What arrivals read while they are unhurt, likewise with {a}.", ""
    )
    role: Annotated[Role, Keyed] | None = documented(
        "The others guard a leader. A reserve is out of sight until called.", None
    )
    lurks: bool = documented("They ambush whoever walks in.", False)
    figured_out: bool = documented(
        "They fight a little worse, and no feint of theirs works.", False
    )
    patrol: Annotated[tuple[Ref, ...], Field(max_length=20)] = documented(
        "The rooms that they walk to in turn, before coming back here.", ()
    )
    respawn: Annotated[int, Field(ge=1, le=DAY, strict=True)] | None = documented(
        "Seconds until they are replaced, if not the usual. A day is the most.", None
    )
    parting: str = documented("In place of the person's own, in this room.", "")
    triggers: Triggers = ()

    @property
    def answers_calls(self) -> bool:
        """Whether they come when called. Leaders, reserves and those in ambush do not."""
        return not (self.role or self.lurks)


class Roster(Schema):
    people: dict[Key, Person]


@cache
def roster() -> Mapping[str, Person]:
    """Return the templates: people whom any area may use, beside its own."""
    return Shipped(DATA / "people.yaml").parse(Roster).people
