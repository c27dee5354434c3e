"""The effects that change how a fighter stands: conditions, holds, falling and rising."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, final

from game.documents.schema import Key, Keyed
from game.rulebook.builtin_keys import PRONE, STUNNED
from game.rulebook.effects.base import BaseEffect, Foe, RollText, Whom
from game.rulebook.fields import Bonus, Count, Phrases, Stat, documented
from game.text.matching import spoken, titled

if TYPE_CHECKING:
    from game.combat.street_angels.actions.hit import Hit
    from game.combat.street_angels.ai.estimate import Estimate
    from game.combat.street_angels.help.glossary import Glossary
    from game.rulebook.book import RuleBook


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
