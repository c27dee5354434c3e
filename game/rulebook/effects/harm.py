"""The effects that hurt: a blow, a shock and a fall."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, final

from game.documents.schema import Schema
from game.rulebook.effects.base import BaseEffect, Foe
from game.rulebook.fields import Bonus, Count, Phrases, documented

if TYPE_CHECKING:
    from game.combat.street_angels.actions.hit import Hit
    from game.combat.street_angels.ai.estimate import Estimate
    from game.combat.street_angels.help.glossary import Glossary
    from game.rulebook.book import RuleBook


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
