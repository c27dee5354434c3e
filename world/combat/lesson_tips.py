"""What Sensei says during a lesson."""

from collections.abc import Collection
from functools import cache

from game.combat.protocol import FighterView, FightView
from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from world import DATA


class Tip(Schema):
    """Advice that fits when the student has the condition `you`, and their partner has `foe`.

    One about a `prop`, by the word that uses it, fits while there is any of that left.
    """

    say: str
    you: str | None = None
    foe: str | None = None
    prop: str | None = None


class Drill(Schema):
    """A lesson, in the room of the same key on the mats. The student has its `conditions`."""

    about: str
    opening: str
    conditions: tuple[Key, ...] = ()


class Lesson(Schema):
    """The file of drills and tips."""

    drills: dict[Key, Drill]
    tips: tuple[Tip, ...]

    def next_tip(
        self, you: FighterView, fight: FightView, heard: Collection[str], basics: bool
    ) -> str | None:
        """Return the first tip that fits and has not been heard. `basics` fit at any time."""
        foe = fight.fighters[you.foe or you.name]
        props = [one.word for one in fight.props if one.uses]
        fitting = (
            tip.say
            for tip in self.tips
            if (basics or tip.you or tip.foe) and tip.prop in (None, *props)
            if tip.you in (None, *you.conditions) and tip.foe in (None, *foe.conditions)
        )
        return next((say for say in fitting if say not in heard), None)


@cache
def lesson() -> Lesson:
    """Return the shipped drills and tips."""
    return Shipped(DATA / "lesson.yaml").parse(Lesson)
