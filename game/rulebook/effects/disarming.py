"""The effect that parts a foe from their weapon."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, final

from game.documents.schema import Schema
from game.rulebook.builtin_keys import DISARMED, DRAWING
from game.rulebook.effects.base import BaseEffect, RollText
from game.rulebook.fields import Phrases, Stat, documented
from game.text.matching import titled

if TYPE_CHECKING:
    from game.combat.street_angels.actions.hit import Hit
    from game.combat.street_angels.ai.estimate import Estimate
    from game.combat.street_angels.help.glossary import Glossary
    from game.rulebook.book import RuleBook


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


def disarms(effects: Iterable[BaseEffect]) -> list[Disarming]:
    """Return the options of each `disarm` among the effects."""
    return [effect.disarm for effect in effects if isinstance(effect, Disarm)]
