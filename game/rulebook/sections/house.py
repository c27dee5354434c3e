"""The house rules that make a round a decision: intents, props, objectives and teamwork.

An order is matched by its words: its action, such as `defend`; its technique, and that one's kind;
the part that it is aimed at; and any of `ORDER_WORDS` that fit.
"""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.effects import Effect
from game.rulebook.fields import ABOUT, Bonus, Count, Phrase, Phrases, Share, documented

ARMED, AT_WARD, WITH_PROP = "armed", "at-ward", "prop"
ORDER_WORDS = {
    ARMED: "a blow with a weapon in the hand",
    AT_WARD: "an attack on someone whom the Angels must protect",
    WITH_PROP: "any use of a prop",
}
# What an objective can count. So can the key of a threat: each time that it lands on an Angel.
MARKS = {
    "round": "a round goes by",
    "read": "an Angel's answer to a threat works",
    "misread": "a threat lands on an Angel",
    "hit": "any attack lands on an Angel",
    "cut": "a weapon lands on an Angel",
    "floored": "an Angel is put on the ground, or in a hold",
    "repeat": "an Angel makes the same attack twice running",
    "prop": "an Angel's use of a prop works",
    "ward-hit": "the ward is hurt",
    "ward-works": "a round goes by in which the ward is not hurt",
    "runner-away": "the runner gets away",
    "called": "a foe calls for help",
    "prize": "an Angel snatches the prize",
    "got-away": "an Angel breaks away after that",
}

type Words = Annotated[tuple[Key, ...], Field(min_length=1)]


class HouseRules(Schema):
    intents: bool = documented("NPCs commit to their orders first, and show them.")
    feints: bool = documented("An expert may show one intent and have another.")
    props: bool = documented("A room's props can be fought with.")
    objectives: bool = documented("A fight may ask for more than winning.")
    teamwork: bool = documented("A friend's set-up is waited for, and pays more to finish.")
    retargeting: bool = documented("An Angel's order whose target has fallen finds another.")
    luck_limit: bool = documented("`with luck` spends only a share of the pool at a time.")
    luck_share: Share = documented("That share.")
    feint_test: Bonus = documented("On the test of Combat Awareness that sees through a feint.")
    answer_initiative: Bonus = documented("On Initiative, for an answer to what a foe intends.")
    shows: dict[Key, Phrase] = documented(
        "How an intent that is no threat is told, by its action. Any other is told as `wait`."
    )


SWITCHES = tuple(name for name, one in HouseRules.model_fields.items() if one.annotation is bool)


class Answer(Schema):
    """A good reply to a threat. It acts first, and an attack gets past the foe's guard."""

    by: Words = documented("The words of the orders that are this answer.")
    says: str = documented(
        "What it is called in a hint, such as 'a kick'. With none, it is not.", ""
    )
    skill: Bonus = documented("On its Skill Rating, against this foe alone.", 0)
    damage: Bonus = documented("On its damage.", 0)
    then: tuple[Effect, ...] = documented("What else it does to the foe, when it works.", ())
    phrases: Phrases = documented("How its working is told, with {t} for the foe.", ())


class Threat(Schema):
    """A kind of intent that calls for an answer. An attack that answers it and lands spoils it."""

    about: str = documented(ABOUT)
    of: Words = documented("The words of the orders that are this threat. The first to fit counts.")
    shows: Phrase = documented("Its line, with {t} for its target and {thing} for what is used.")
    initiative: Bonus = documented("On the foe's Initiative.", 0)
    skill: Bonus = documented("On the foe's attack, or defence.", 0)
    damage: Bonus = documented("On the foe's damage.", 0)
    resists: dict[Key, Bonus] = documented("On attacks with these words that do not answer it.", {})
    riposte: tuple[Effect, ...] = documented("What the foe does to one whose blow it stops.", ())
    ripostes: Phrases = documented("How that is told.", ())
    answers: Annotated[tuple[Answer, ...], Field(min_length=1)] = documented(
        "The good replies. The first to fit counts."
    )
    spoilt: Phrases = documented("How its being spoilt is told, with {t} for the foe.", ())

    @cached_property
    def hint(self) -> list[str]:
        return [one.says for one in self.answers if one.says]


class PropKind(Schema):
    """Something in a room that can be fought with. The technique whose `prop` it is uses it."""

    about: str = documented(ABOUT)
    uses: Annotated[int, Field(ge=1, le=10, strict=True)] = documented(
        "How often it can be used in one fight, by both sides together."
    )
    everywhere: str = documented("Every fight has one, which is called this.", "")
    spent: Phrases = documented("How its last use is told, with {thing} for its name.", ())


class ObjectiveKind(Schema):
    """What a fight asks of the Angels besides winning it, in counts of what happens."""

    about: str = documented(ABOUT)
    says: Phrase = documented("The task, with {t} for the ward or runner and {thing} the prize.")
    needs: dict[Key, Count] = documented("Each of these must happen this often.", {})
    allows: dict[Key, Count] = documented("It fails if any of these happens more often.", {})
    counts: dict[Key, str] = documented("What each count is called, if it is to be shown.", {})
    ends: Annotated[Literal["win", "foes-run", "foes-yield", "at-once"], Keyed] = documented(
        "Once it has its needs: the fight must still be won, the foes run or yield, or it is met.",
        "win",
    )
    met: Phrase = documented("How success is told.")
    failed: Phrase = documented("How failure is told.")


class Combo(Schema):
    """One Angel's finish to another's set-up."""

    about: str = documented(ABOUT)
    after: Words = documented("The states, brought on by a friend, that it follows.")
    by: Words = documented("The words of the attacks that finish it.")
    skill: Bonus = documented("On the Skill Rating.", 0)
    damage: Bonus = documented("On the damage.", 0)
    phrases: Phrases = documented("How it is told, with {t} for the friend.", ())
