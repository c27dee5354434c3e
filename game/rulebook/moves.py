"""The vocabulary that techniques, conditions, holds and tactics are written in."""

from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from game.rulebook.fields import Bonus, Count, Phrases, Share, Stat, means
from game.schema import Key, Keyed, Schema, keyed


class Stance(StrEnum):
    """Who is on the ground, as the attacker sees it."""

    STANDING = "standing"
    ABOVE = "above"
    BELOW = "below"
    GROUND = "ground"


class Blow(Schema):
    bonus: Bonus = means("Points added to the damage.", 0)
    half_floor: bool = means("The table gives at least half of Max Damage.", False)
    minimum: bool = means("Row 1 of the table, with no roll and no bonuses.", False)
    as_strength: Count | None = means("As if of this Strength at most, with no bonuses.", None)


class Damage(Schema):
    damage: Blow


class Apply(Schema):
    apply: Key
    to: Literal["foe", "self"] = "foe"


class Stun(Schema):
    stun: Stat = means("The stat that the foe tests to shake it off.")


class KnockDown(Schema):
    knock_down: Literal["foe", "self"]


class Seize(Schema):
    hold: Key


class TieUp(Schema):
    tie_up: Literal["foe"] = means("The foe makes no more attacks this round.")


_EFFECTS = ("damage", "apply", "stun", "knock-down", "hold", "tie-up")


def _effect_word(effect: Any) -> str | None:
    words = keyed(dict(effect)) if isinstance(effect, dict | Schema) else ()
    return next((word for word in _EFFECTS if word in words), None)


type Effect = Annotated[
    Annotated[Damage, Tag("damage")]
    | Annotated[Apply, Tag("apply")]
    | Annotated[Stun, Tag("stun")]
    | Annotated[KnockDown, Tag("knock-down")]
    | Annotated[Seize, Tag("hold")]
    | Annotated[TieUp, Tag("tie-up")],
    Discriminator(
        _effect_word,
        custom_error_type="effect",
        custom_error_message=f"an effect is one of {', '.join(_EFFECTS)}",
    ),
]


class Targets(Schema):
    least: Annotated[int, Field(ge=1, le=4)] = means("The fewest foes it is aimed at.", 1)
    most: Annotated[int, Field(ge=1, le=4)] = means("The most foes it is aimed at.", 1)
    each_extra: Bonus = means("On the Skill Rating, for each foe past the fewest.", 0)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.least > self.most:
            raise ValueError("least cannot be more than most")
        return self


class Telling(Schema):
    """A blow is told as "<start>, and <hit>." or "<start>, but <miss or the foe's block>."."""

    start: Phrases = ()
    hit: Phrases = ()
    miss: Phrases = ()
    block: Phrases = ()


class Technique(Schema):
    """An attack if it has `on-hit`, a defence if it has `on-block`, and otherwise a knack."""

    about: str
    kind: Key = means("The family that other rules know it by.")
    aliases: tuple[str, ...] = ()
    styles: tuple[Key, ...] = means("The styles that teach it as a subskill.", ())
    comes_with: Key | None = means("The subskill that it is another use of.", None)
    needs: tuple[Key, ...] = means("Subskills that must be learnt first.", ())
    level: Key | None = means("The least level of Martial Arts that can learn it.", None)
    uses: Annotated[tuple[Key, ...], Field(min_length=1)] = means(
        "It is rolled on the best of these skills.", ("martial-arts",)
    )
    noun: str = means("What one use of it is called, if its name will not do.", "")
    stances: Annotated[tuple[Stance, ...], Field(min_length=1)] = means(
        "Where it can be used from.", (Stance.STANDING,)
    )
    targets: Targets = Targets()
    initiative: Bonus = means("On Initiative in the round that it is declared.", 0)
    skill: Bonus = means("On the Skill Rating.", 0)
    skill_against: dict[Key, Bonus] = means("In place of that, against a foe in this state.", {})
    after_foe_unless: tuple[Key, ...] | None = means(
        "It waits for the foe's action, unless the foe is in one of these states.", None
    )
    needs_hold: Key | None = means("It works only through this hold, with no roll.", None)
    contested: bool = means("A ground fighter resists it, and turns it round by winning.", False)
    at_home_on_ground: bool = means("Knowing it lifts the penalty when both are down.", False)
    softens: tuple[Key, ...] = means("A free test softens these kinds of attack.", ())
    on_hit: tuple[Effect, ...] | None = None
    on_miss: tuple[Effect, ...] = ()
    on_use: tuple[Effect, ...] = ()
    on_block: tuple[Effect, ...] | None = None
    phrases: Telling = Telling()

    @property
    def attacks(self) -> bool:
        return self.on_hit is not None

    @property
    def defends(self) -> bool:
        return self.on_block is not None

    @property
    def holds(self) -> list[str]:
        """The holds that a hit takes."""
        return [effect.hold for effect in self.on_hit or () if isinstance(effect, Seize)]


class Opening(Schema):
    bonus: Bonus = means("On attacks against the sufferer.")
    kinds: tuple[Key, ...] = means("Only for these kinds of technique, if any are named.", ())
    if_faster: bool = means("Only if the attacker won Initiative over the sufferer.", False)
    personal: bool = means("Only for the foe who brought the condition about.", False)


class Condition(Schema):
    """A passing state. It lasts until the end of the round after the one that caused it."""

    about: str
    at_once: bool = means("It starts at once, and not with the next round.", False)
    fleeting: bool = means("It ends early, once used or when the sufferer next acts.", False)
    personal: bool = means("Only the foe who brought it about can exploit it.", False)
    initiative: Bonus = means("On the sufferer's Initiative.", 0)
    skill: Bonus = means("On the sufferer's Skill Ratings.", 0)
    opening: Opening | None = None
    only_moves: bool = means("The sufferer can do nothing but move.", False)
    twice: Key | None = means("What it becomes if caused twice in a round.", None)
    then: Key | None = means("What follows it for one more round.", None)
    phrases: Phrases = ()


class Hold(Schema):
    about: str
    escape_skills: Annotated[tuple[Key, ...], Field(min_length=1)] = means(
        "An escape is rolled on the best of these skills."
    )
    escape: Bonus = means("On that Skill Rating.", 0)
    contest: Bonus | None = means(
        "Escape is a contest, either side may use Strength, and the holder gets this.", None
    )
    may_defend: bool = means("The held fighter may Defend.", False)
    allows: tuple[Key, ...] = means("What the holder can do to them without letting go.", ())
    passes_out_after: Count | None = means("Rounds until they must test Strength.", None)
    weakening: Bonus = means("On that test, for each further round.", 0)
    phrases: Phrases = ()


class Style(Schema):
    about: str
    damage: dict[Key, Bonus] = means("On the damage of these kinds of technique.", {})


class Tactics(Schema):
    """How a fighter chooses when nobody steers: by mean damage, plus the `worth` of effects."""

    about: str
    plain: bool = means("Uses no technique but `attack`.", False)
    target: Annotated[Literal["present", "weakest"], Keyed] = means("Whom it fights.", "present")
    worth: dict[Key, Annotated[float, Field(ge=-20, le=20)]] = means(
        "What a condition, a hold or `prone` is worth to it, in points of damage.", {}
    )
    whim: Share = means("How far chance sways its choice.", 0)
    defends: Share = means("How often it defends.", 0)
    yields_at: Share = means("It gives up with this share of its Hit Points left.", 0)
    yields_held: Count | None = means("It gives up after this many rounds in a hold.", None)
