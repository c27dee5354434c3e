"""The schemas of techniques, aims and styles. What a technique does is in `../effects/`."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.effects import Damage, Disarming, Effect, Fall, KnockDown, Seize, disarms
from game.rulebook.fields import ABOUT, RETIRED, Bonus, Count, Phrases, Stat, documented
from game.text.matching import spoken


class Stance(StrEnum):
    """Who is on the ground, as the attacker sees it."""

    STANDING = "standing"
    ABOVE = "above"
    BELOW = "below"
    GROUND = "ground"


class Use(StrEnum):
    """A way of hurting someone with a weapon."""

    MELEE = "melee"
    THROWN = "thrown"
    FIRED = "fired"


class Targets(Schema):
    least: Annotated[int, Field(ge=1, le=4)] = documented("The fewest foes it is aimed at.", 1)
    most: Annotated[int, Field(ge=1, le=12)] = documented("The most foes it is aimed at.", 1)
    each_extra: Bonus = documented("On the Skill Rating, for each foe past the fewest.", 0)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.least > self.most:
            raise ValueError("least cannot be more than most")
        return self


class Telling(Schema):
    """A blow is told as "<start>, and <hit>." or "<start>, but <miss or the foe's block>."."""

    start: Phrases = documented(
        "How a blow begins, with {a} for the attacker and {t} the target.", ()
    )
    hit: Phrases = documented("What follows the start, after 'and', when it lands.", ())
    miss: Phrases = documented("What follows the start, after 'but', when it does not.", ())
    block: Phrases = documented("What follows a foe's start when it stops their blow.", ())


class Secret(Schema):
    """How a master's own technique is come by. It is open to every style, and takes no place."""

    master: Key = documented("The style whose master, in the dojo, teaches it.")
    belt: Key = documented("The belt that a student must have won.")
    fee: Annotated[int, Field(ge=0, le=100_000, strict=True)] = documented("Its price in dollars.")
    lesson: str = documented("What the student reads as they are taught.")


class Technique(Schema):
    """An attack if it has `on-hit`, a defence if it has `on-block`, and otherwise a knack."""

    about: str = documented(ABOUT)
    kind: Key = documented("The family that other rules know it by.")
    aliases: tuple[str, ...] = documented("Other words that order it.", ())
    shares: tuple[str, ...] = documented(
        "Other moves' words, which mean this while it can be used.", ()
    )
    styles: tuple[Key, ...] = documented("The styles that teach it as a subskill.", ())
    packages: tuple[Key, ...] = documented("The weapon packages that teach it.", ())
    anyone: bool = documented("It needs no teaching, though a package lists it.", False)
    rare: bool = documented("No style teaches it: only a sheet that names it has it.", False)
    common: bool = documented("Every NPC has this rare move, where intents are shown.", False)
    prop: Key | None = documented("The kind of prop that it is done with.", None)
    secret: Secret | None = documented("The terms on which a master teaches a rare one.", None)
    weapon: Annotated[Use, Keyed] | None = documented("It is done with the weapon in hand.", None)
    comes_with: Key | None = documented("The subskill that it is another use of.", None)
    needs: tuple[Key, ...] = documented("Subskills that must be learnt first.", ())
    level: Key | None = documented("The least level, in its art, that can learn it.", None)
    uses: Annotated[tuple[Key, ...], Field(min_length=1)] = documented(
        "Without a weapon, it is rolled on the best of these skills.", ("martial-arts",)
    )
    noun: str = documented("What one use of it is called, if its name will not do.", "")
    stances: Annotated[tuple[Stance, ...], Field(min_length=1)] = documented(
        "Where it can be used from.", (Stance.STANDING,)
    )
    targets: Targets = Targets()
    initiative: Bonus = documented("On Initiative in the round that it is declared.", 0)
    skill: Bonus = documented("On the Skill Rating.", 0)
    skill_against: dict[Key, Bonus] = documented(
        "In place of that, against a foe in this state.", {}
    )
    only_against: tuple[Key, ...] = documented("Its first target must be in such a state.", ())
    after_foe_unless: tuple[Key, ...] | None = documented(
        "It waits for the foe's action, unless the foe is in one of these states.", None
    )
    needs_hold: Key | None = documented("It works only through this hold, with no roll.", None)
    contested: bool = documented(
        "A ground fighter resists it, and turns it round by winning.", False
    )
    at_home_on_ground: bool = documented("Knowing it lifts the penalty when both are down.", False)
    softens: tuple[Key, ...] = documented("A free test softens these kinds of attack.", ())
    stat_contest: Stat | None = documented("It is a contest of this stat, and no skill.", None)
    tell: Key | None = documented("It must be announced, and this condition gives it away.", None)
    unblockable: bool = documented("Defending is no help against it.", False)
    sure: bool = documented("It needs no roll.", False)
    reaches: bool = documented("It works at any range, and no guard hits back at it.", False)
    from_hold: bool = documented("It is done only in a hold, and at the holder.", False)
    draws: bool = documented("It readies the weapon in the same motion.", False)
    burst: bool = documented("It is automatic fire.", False)
    burst_per: Count = documented("Its Burst Factor is the Skill Rating over this, if not 0.", 0)
    both_hands: bool = documented("It is two attacks, the second with the off hand.", False)
    rearward: bool = documented("It works in melee, at any foe but the one being faced.", False)
    pairs: Bonus | None = documented("Knowing it gives a matched pair this much Initiative.", None)
    combines: bool = documented("A free test lets empty hands work beside the weapon.", False)
    retired: bool = documented(RETIRED, False)
    on_hit: tuple[Effect, ...] | None = documented(
        "What a hit does. With none, it is no attack.", None
    )
    on_miss: tuple[Effect, ...] = documented("What a miss does.", ())
    on_use: tuple[Effect, ...] = documented("What it does whether it lands or not.", ())
    on_block: tuple[Effect, ...] | None = documented(
        "What stopping a blow does. With none, it is no defence.", None
    )
    phrases: Telling = Telling()

    @property
    def attacks(self) -> bool:
        return self.on_hit is not None

    @property
    def defends(self) -> bool:
        return self.on_block is not None

    def name_for(self, key: str) -> str:
        """What players call it: a weapon's parry is `parry`, to someone who holds the weapon."""
        word = spoken(key)
        return next((one for one in self.shares if word.endswith(f" {one}")), word)

    @cached_property
    def ranged(self) -> bool:
        return self.weapon in (Use.THROWN, Use.FIRED)

    @cached_property
    def learnt(self) -> bool:
        taught = self.styles or self.packages or self.comes_with or self.rare
        return self.retired or (bool(taught) and not self.anyone)

    @cached_property
    def disarms(self) -> list[Disarming]:
        return disarms(self.on_hit or ())

    @cached_property
    def strikes(self) -> bool:
        """Whether it is a blow at one place on the foe, which could as well be another."""
        first = next(iter(self.on_hit or ()), None)
        floors = any(isinstance(effect, KnockDown) for effect in self.on_hit or ())
        return isinstance(first, Damage) and not (floors or self.needs_hold or self.prop)

    @cached_property
    def needs_edge(self) -> bool:
        return any(isinstance(effect, Fall) for effect in self.on_hit or ())

    @cached_property
    def holds(self) -> list[str]:
        """The holds that a hit takes."""
        return [effect.hold for effect in self.on_hit or () if isinstance(effect, Seize)]


class Aim(Schema):
    """A small part of a foe that a blow may be aimed at."""

    about: str = documented(ABOUT)
    word: str = documented("An order that means the plain blow, aimed here.", "")
    skill: Bonus = documented("On the Skill Rating.")
    skill_against: dict[Key, Bonus] = documented(
        "In place of that, against a foe in this state.", {}
    )
    past_armour: bool = documented("Armour that covers only the body does not count.", False)
    instead: tuple[Effect, ...] | None = documented("What a hit does, in place of the usual.", None)
    maims: Key | None = documented("The condition that a heavy enough hit leaves.", None)


class Style(Schema):
    about: str = documented(ABOUT)
    basics: tuple[Key, ...] = documented("The subskills that come with its first lesson.", ())
    damage: dict[Key, Bonus] = documented("On the damage of these kinds of technique.", {})
