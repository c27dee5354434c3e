"""Carrying out a technique's effects, and what they can do. They are in `rulebook/effects/`."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.character.gear import Thing
from game.combat.street_angels.actions import holds, injury, weapon_handling
from game.combat.street_angels.actions.conditions import afflict, trigger_traits
from game.combat.street_angels.model.orders import OrderKind
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fighter
from game.combat.street_angels.model.weapon_use import Attempt, weapon_at_stake
from game.combat.street_angels.numbers import damage
from game.combat.street_angels.numbers.checks import stat_check
from game.rulebook.effects import Blow, Effect
from game.rulebook.sections.techniques import Stance


def carry_out(
    round: Round,
    effects: Iterable[Effect],
    use: Attempt,
    foe: str,
    stance: Stance,
    softened: bool = False,
) -> None:
    """Resolve each of the effects that applies, in order."""
    for effect in effects:
        if effect.applies(hit := Hit(round, use, foe, stance, softened)):
            effect.resolve(hit)


@dataclass(slots=True)
class Hit:
    """One use of a technique on one foe, as an effect sees it. It may be a miss or a block, too.

    It is `softened` if the foe made a Breakfall. For anything that has no method here, an effect
    has `round.change` to alter a fighter and `round.emit` to record an event.
    """

    round: Round
    use: Attempt
    foe_name: str
    stance: Stance
    softened: bool

    @property
    def user(self) -> Fighter:
        """Whoever uses the technique, as they are at this instant."""
        return self.round[self.use.user.name]

    @property
    def foe(self) -> Fighter:
        """Whoever it is used on, as they are at this instant."""
        return self.round[self.foe_name]

    @property
    def finishes(self) -> bool:
        """Whether the order was to finish off a foe who is out cold."""
        return self.use.order.manner is OrderKind.FINISH and self.foe.senseless

    @property
    def foes_weapon(self) -> Thing | None:
        """The weapon that the foe holds, or is drawing."""
        return weapon_at_stake(self.foe)

    def passes(
        self, who: Fighter, purpose: str, stat: str, difficulty: int = 0, against: str = ""
    ) -> bool:
        """Roll a test of a stat, and record it. The effect lists the `purpose` in its `tests`."""
        check = stat_check(self.round.book, who, stat).plus(("the blow", difficulty))
        if against:
            return self.round.test(who.name, purpose, check, against=against).passed
        return self.round.test(who.name, purpose, check).passed

    def strike(self, blow: Blow) -> None:
        """Roll the damage of a blow and deal it, with whatever a wound brings on."""
        round, use, foe, book = self.round, self.use, self.foe_name, self.round.book
        wound = damage.wound(book, round.fight, use, blow, round[foe], self.stance)
        amount = injury.hurt(round, use.user.name, foe, wound)
        if not (amount and round[foe].active):
            return
        maims = book.aims[use.order.aim].maims if use.order.aim else None
        if maims and amount >= book.hindrance.maims_from:
            afflict(round, foe, maims, use.user.name)
        if not use.technique.ranged:
            trigger_traits(round, foe, "struck", amount)

    def hurt_by_fall(self, feet: int) -> None:
        """Deal the foe the damage of a fall from that height."""
        wound = damage.fall(self.round.book, self.foe, feet, self.softened)
        injury.hurt(self.round, self.user.name, self.foe_name, wound)

    def shock(self, cause: str, difficulty: int) -> None:
        """Knock the foe out, unless they pass a System Shock test."""
        if not injury.stands_shock(self.round, self.foe_name, cause, difficulty):
            injury.knock_out(self.round, self.foe_name)

    def afflict(self, who: Fighter, condition: str, by: Fighter, rounds: int = 1) -> None:
        """Put one of the rule book's conditions on a fighter."""
        afflict(self.round, who.name, condition, by.name, rounds)

    def knock_down(self, who: Fighter, told: bool = False) -> None:
        """Put a fighter on the ground. It is `told` if no technique's own phrases speak of it."""
        self.round.rising.discard(who.name)
        if not self.round[who.name].prone:
            house = self.round.book.house
            by = self.use.user.name if house.teamwork or house.objectives else None
            self.round.change(who.name, prone=True, floored_by=by)
            self.round.emit("floored" if told else "fell", who.name)
            self.break_holds(who)

    def take_hold(self, hold: str) -> None:
        """Put the foe in one of the rule book's holds, if the user still can."""
        holds.seize(self.round, self.user.name, self.foe_name, hold)

    def break_holds(self, who: Fighter) -> None:
        """End the hold that a fighter is in, at either end of it."""
        holds.come_apart(self.round, who.name)

    def take_weapon(self, thing: Thing, keeps: bool) -> None:
        """Part the foe from a weapon. The user `keeps` it, or else it falls."""
        round, user, foe = self.round, self.user.name, self.foe_name
        if keeps:
            round.change(foe, gear=round[foe].gear.without(thing))
            round.change(user, gear=round[user].gear.packing(thing))
            round.emit("seized", foe, against=user, **thing.in_event())
        else:
            weapon_handling.let_fall(round, foe, thing)
