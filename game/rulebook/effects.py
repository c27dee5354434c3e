"""The effects that techniques are written in: each is one class, with its schema, rule and words.

To add one, subclass `BaseEffect` here and list it in `EFFECTS`. Nothing else needs to know of it.
Stored rule books name effects, so one that has been released must keep its word and its fields.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, final

from pydantic import Discriminator, GetPydanticSchema, Tag

from game.documents.schema import Key, Keyed, Schema, keyed
from game.rulebook.builtin_keys import DISARMED, DRAWING, PRONE, STUNNED
from game.rulebook.effect_base import BaseEffect, RollText
from game.rulebook.fields import Bonus, Count, Phrases, Stat, documented
from game.text.matching import spoken, titled

if TYPE_CHECKING:
    from game.combat.street_angels.actions.hit import Hit
    from game.combat.street_angels.ai.estimate import Estimate
    from game.combat.street_angels.help.glossary import Glossary
    from game.rulebook.book import RuleBook

Whom = Annotated[Literal["foe", "self"], Keyed]
Foe = Annotated[Literal["foe"], Keyed]


class Blow(Schema):
    bonus: Bonus = documented("Points added to the damage.", 0)
    half_floor: bool = documented("The table gives at least half of Max Damage.", False)
    minimum: bool = documented("Row 1 of the table, with no roll and no bonuses.", False)
    maximum: bool = documented("The last row of the table, with no roll.", False)
    as_strength: Count | None = documented("As if of this Strength at most, with no bonuses.", None)


@final
class Damage(BaseEffect):
    damage: Blow = documented("It hurts the foe.")

    worth_is_cacheable = True

    def applies(self, hit: Hit) -> bool:
        return hit.foe.active or hit.finishes

    def resolve(self, hit: Hit) -> None:
        hit.strike(
            self.damage.model_copy(update={"minimum": True}) if hit.softened else self.damage
        )

    def describe(self, glossary: Glossary) -> str:
        blow = self.damage
        if blow.minimum or blow.maximum:
            return "Minimum damage" if blow.minimum else "Maximum damage"
        text = f"Damage {blow.bonus:+}" if blow.bonus else "Normal damage"
        if blow.as_strength is not None:
            text = f"Damage as if of Strength {blow.as_strength}"
        return text + ", with the table giving at least half of your Max" * blow.half_floor

    def summary(self) -> str:
        return ""

    def worth(self, estimate: Estimate) -> float:
        return 0

    def mean_damage(self, estimate: Estimate) -> float:
        return estimate.mean_blow(self.damage)


@final
class Apply(BaseEffect):
    apply: Key = documented("The condition that it brings on.")
    to: Whom = documented("Who suffers it.", "foe")
    rounds: Count = documented("For how many rounds after this one.", 1)

    worth_is_cacheable = True

    def applies(self, hit: Hit) -> bool:
        return (hit.user if self.to == "self" else hit.foe).active

    def resolve(self, hit: Hit) -> None:
        sufferer, cause = (hit.user, hit.foe) if self.to == "self" else (hit.foe, hit.user)
        hit.afflict(sufferer, self.apply, by=cause, rounds=self.rounds)

    def describe(self, glossary: Glossary) -> str:
        subject = "You are" if self.to == "self" else "The foe is"
        lasting = f" for {self.rounds} more rounds" * (self.rounds > 1)
        return f"{subject} {spoken(self.apply)}{lasting} ({glossary.condition(self.apply)})"

    def summary(self) -> str:
        return f"foe {spoken(self.apply)}" if self.to == "foe" else ""

    def worth(self, estimate: Estimate) -> float:
        is_new = self.to == "foe" and self.apply not in estimate.foe.conditions
        return estimate.worth_of(self.apply) if is_new else 0

    def references(self) -> Iterable[tuple[str, str]]:
        yield "condition", self.apply


@final
class Stun(BaseEffect):
    stun: Stat = documented("The stat that the foe tests to shake it off.")

    tests: ClassVar = {"stun": RollText("{a's} test against stun", "Shaken off.", "Stunned.")}
    worth_is_cacheable = True

    def resolve(self, hit: Hit) -> None:
        if not (hit.softened or hit.passes(hit.foe, "stun", self.stun)):
            hit.afflict(hit.foe, STUNNED, by=hit.user)

    def describe(self, glossary: Glossary) -> str:
        return f"The foe tests {titled(self.stun)} or is stunned ({glossary.condition(STUNNED)})"

    def summary(self) -> str:
        return "may stun"

    def worth(self, estimate: Estimate) -> float:
        return estimate.worth_of(STUNNED) * estimate.foe_fails(self.stun)


@final
class KnockDown(BaseEffect):
    knock_down: Whom = documented("Who goes to the ground.")
    unless: Stat | None = documented("The stat that the foe tests to stay up.", None)
    difficulty: Bonus = documented("On that test.", 0)

    tests: ClassVar = {"balance": RollText("{a's} test to stay up", "Still standing.", "Down.")}
    worth_is_cacheable = True

    @classmethod
    def phrases(cls, book: RuleBook) -> Mapping[str, Phrases]:
        return {"floored": book.narration.floored}

    def applies(self, hit: Hit) -> bool:
        return self.knock_down == "self" or hit.foe.active

    def resolve(self, hit: Hit) -> None:
        if self.knock_down == "self":
            hit.knock_down(hit.user)
        elif not self.unless:
            hit.knock_down(hit.foe)
        elif not (hit.foe.prone or hit.passes(hit.foe, "balance", self.unless, self.difficulty)):
            hit.knock_down(hit.foe, told=True)

    def describe(self, glossary: Glossary) -> str:
        if self.unless:
            return f"The foe tests {titled(self.unless)}{glossary.at(self.difficulty)} or falls"
        return "You go to the ground" if self.knock_down == "self" else "The foe falls"

    def summary(self) -> str:
        if self.unless:
            return "may floor"
        return "foe falls" if self.knock_down == "foe" else "you go down too"

    def worth(self, estimate: Estimate) -> float:
        worth = estimate.worth_of(PRONE)
        if self.knock_down == "self":
            return 0 if estimate.user.prone else -worth
        return 0 if estimate.foe.prone else worth * estimate.foe_fails(self.unless)

    def stops(self, estimate: Estimate) -> float:
        falls = self.knock_down == "foe" and not estimate.foe.prone
        return estimate.foe_fails(self.unless) if falls else 0


@final
class GetUp(BaseEffect):
    get_up: Annotated[Literal["self"], Keyed] = documented("The user is free, and on their feet.")

    worth_is_cacheable = True

    def applies(self, hit: Hit) -> bool:
        return hit.user.active

    def resolve(self, hit: Hit) -> None:
        hit.break_holds(hit.user)
        hit.round.change(hit.user.name, prone=False)

    def describe(self, glossary: Glossary) -> str:
        return "You are out of any hold, and on your feet"

    def summary(self) -> str:
        return "gets you up"

    def worth(self, estimate: Estimate) -> float:
        return estimate.worth_of(PRONE) * estimate.user.prone


@final
class Seize(BaseEffect):
    hold: Key = documented("The hold that it takes.")

    worth_is_cacheable = True

    def resolve(self, hit: Hit) -> None:
        hit.take_hold(self.hold)

    def describe(self, glossary: Glossary) -> str:
        return f"The foe is {spoken(self.hold)}. To escape: {glossary.escape(self.hold)}"

    def summary(self) -> str:
        return f"foe {spoken(self.hold)}"

    def worth(self, estimate: Estimate) -> float:
        # A hold ties up the holder too, which is dear with other foes about.
        return estimate.worth_of(self.hold) / estimate.foe_count

    def stops(self, estimate: Estimate) -> float:
        return 1

    def references(self) -> Iterable[tuple[str, str]]:
        yield "hold", self.hold


@final
class TieUp(BaseEffect):
    tie_up: Foe = documented("The foe makes no more attacks this round.")

    worth_is_cacheable = True

    def resolve(self, hit: Hit) -> None:
        hit.round.tied_up.add(hit.foe.name)

    def describe(self, glossary: Glossary) -> str:
        return "The foe makes no more attacks this round"

    def summary(self) -> str:
        return ""

    def worth(self, estimate: Estimate) -> float:
        return 0

    def stops(self, estimate: Estimate) -> float:
        return 1


class Disarming(Schema):
    unless: Stat | None = documented("The stat that the foe tests to keep hold.", None)
    takes: bool = documented("The attacker ends up with it, and not the floor.", False)
    breaks: Stat | None = documented(
        "A blade snaps instead, if the attacker passes this test.", None
    )


@final
class Disarm(BaseEffect):
    disarm: Disarming = documented("It costs the foe their weapon.")

    tests: ClassVar = {
        "grip": RollText("{a's} grip on the weapon", "Held.", "Lost."),
        "break": RollText("{a's} twist at {t's} blade", "It snaps.", "It holds."),
    }
    worth_is_cacheable = True

    @classmethod
    def phrases(cls, book: RuleBook) -> Mapping[str, Phrases]:
        told = book.narration
        return {"seized": told.seized, "broke": told.broke, "kept-hold": told.kept_hold}

    def resolve(self, hit: Hit) -> None:
        how, round, user, foe = self.disarm, hit.round, hit.user, hit.foe
        if not (thing := hit.foes_weapon):
            return
        # Someone who is only now drawing a weapon has no grip to keep.
        grip = None if DRAWING in foe.conditions else how.unless
        if grip and hit.passes(foe, "grip", grip, against=user.name):
            round.emit("kept-hold", foe.name, **thing.in_event())
        elif how.breaks and round.book.weapons[thing.kind].blade and not thing.broken:
            if snaps := hit.passes(user, "break", how.breaks, against=foe.name):
                round.change(foe.name, gear=foe.gear.changing(thing, replace(thing, broken=True)))
            round.emit("broke" if snaps else "kept-hold", foe.name, **thing.in_event())
        else:
            if thing not in foe.gear.hands:
                round.tied_up.add(foe.name)
            hit.take_weapon(thing, keeps=how.takes)

    def describe(self, glossary: Glossary) -> str:
        how = self.disarm
        text = "You take the foe's weapon" if how.takes else "The foe drops their weapon"
        if how.unless:
            text += f" unless they pass a {titled(how.unless)} test"
        if how.breaks:
            stat = titled(how.breaks)
            text += f". A blade snaps instead, to half its Max, if you pass a {stat} test"
        return text

    def summary(self) -> str:
        return "may disarm" if self.disarm.unless or self.disarm.breaks else "disarms"

    def worth(self, estimate: Estimate) -> float:
        # A snapped blade still has half its Max.
        share = estimate.foe_fails(self.disarm.unless) / (2 if self.disarm.breaks else 1)
        return estimate.worth_of(DISARMED) * share / estimate.foe_count


@final
class Shock(BaseEffect):
    shock: Bonus = documented("On a System Shock test that the foe must pass to stay conscious.")

    def resolve(self, hit: Hit) -> None:
        hit.shock("a vital spot", self.shock)

    def describe(self, glossary: Glossary) -> str:
        return "The foe tests for System Shock or is knocked out"

    def summary(self) -> str:
        return "may knock out"

    def worth(self, estimate: Estimate) -> float:
        return estimate.foe.hp * estimate.foe_fails("health")


@final
class Fall(BaseEffect):
    fall: Foe = documented("The foe goes over the edge, where there is one.")

    worth_is_cacheable = True

    @classmethod
    def phrases(cls, book: RuleBook) -> Mapping[str, Phrases]:
        return {"plunged": book.narration.plunged}

    def resolve(self, hit: Hit) -> None:
        """They land a band away, with a climb ahead of them."""
        round, name, feet = hit.round, hit.foe.name, hit.round.fight.arena.height
        round.emit("plunged", name, feet=feet)
        hit.break_holds(hit.foe)
        hit.knock_down(hit.foe)
        round.change(name, spot=hit.foe.spot + 1, closed_in=0)
        round.tied_up.add(name)
        hit.hurt_by_fall(feet)

    def describe(self, glossary: Glossary) -> str:
        return "The foe goes over the edge, and takes damage on a Max of its height in feet"

    def summary(self) -> str:
        return "foe goes over"

    def worth(self, estimate: Estimate) -> float:
        return 0

    def mean_damage(self, estimate: Estimate) -> float:
        return estimate.mean_fall(estimate.fight.arena.height)


EFFECTS: tuple[type[BaseEffect], ...] = (
    Damage,
    Apply,
    Stun,
    KnockDown,
    GetUp,
    Seize,
    TieUp,
    Disarm,
    Shock,
    Fall,
)

_WORDS = tuple(kind.word() for kind in EFFECTS)


def _word_of(effect: object) -> str | None:
    if isinstance(effect, BaseEffect):
        return effect.word()
    keys = keyed(effect) if isinstance(effect, dict) else ()
    return next((word for word in _WORDS if word in keys), None)


_WHICH = Discriminator(
    _word_of,
    custom_error_type="effect",
    custom_error_message=f"an effect is one of {', '.join(_WORDS)}",
)
_TAGGED = reduce(or_, (Annotated[kind, Tag(kind.word())] for kind in EFFECTS))

# To mypy it is any BaseEffect. To Pydantic it is whichever of EFFECTS the row's word names.
type Effect = Annotated[
    BaseEffect,
    GetPydanticSchema(lambda _, handler: handler.generate_schema(Annotated[_TAGGED, _WHICH])),
]


def disarms(effects: Iterable[Effect]) -> list[Disarming]:
    """Return the options of each `disarm` among the effects."""
    return [effect.disarm for effect in effects if isinstance(effect, Disarm)]
