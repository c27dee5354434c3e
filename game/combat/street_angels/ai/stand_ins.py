"""A fight with stand-ins for its fighters, so that all who fight one like it share its odds."""

from dataclasses import replace

from game.character.alike_sheets import first_alike
from game.character.gear import Gear, Thing
from game.combat.protocol import Move
from game.combat.street_angels.model.orders import Order
from game.combat.street_angels.model.parts import Feint
from game.combat.street_angels.model.state import Fight, Fighter
from game.rulebook import RuleBook

# Each stand-in's name is one of the code points that Unicode keeps out of all text.
_FIRST_NAME = 0xFDD0


class StandIns:
    """`fight` has lost what the odds do not go by: names, the ids of things, and any objective."""

    def __init__(self, book: RuleBook, fight: Fight) -> None:
        self._real = dict(enumerate(fight.fighters, _FIRST_NAME))
        self._names = {name: chr(code) for code, name in self._real.items()}
        fighters = (self._fighter(book, fight, one) for one in fight.fighters.values())
        self.fight = fight.but(
            fighters={one.name: one for one in fighters},
            floor=tuple(replace(one, thing=_unnumbered(one.thing)) for one in fight.floor),
            objective=None,
            marks=(),
        )

    def of(self, fighter: Fighter) -> Fighter:
        """Return whoever stands in for a fighter."""
        return self.fight[self._names[fighter.name]]

    def named(self, move: Move) -> Move:
        """Return a stand-in's move with the fighters' own names in it."""
        if move.order.isascii() and not (move.answers or move.same_as):
            return move
        real = self._real
        return replace(
            move,
            word=move.word.translate(real),
            order=move.order.translate(real),
            answers=tuple(name.translate(real) for name in move.answers),
            same_as=move.same_as.translate(real),
        )

    def _fighter(self, book: RuleBook, fight: Fight, one: Fighter) -> Fighter:
        name, gear = self._name, one.gear
        return replace(
            one,
            name=name(one.name),
            sheet=first_alike(book, one.sheet),
            gear=Gear(*(tuple(map(_unnumbered, at)) for at in (gear.hands, gear.worn, gear.pack))),
            foe=one.foe and name(one.foe),
            closed_in=_rank(fight, one),
            aiming_at=one.aiming_at and name(one.aiming_at),
            floored_by=name(one.floored_by) if one.prone and one.floored_by else None,
            held=one.held and replace(one.held, by=name(one.held.by)),
            afflictions=tuple(replace(ill, by=ill.by and name(ill.by)) for ill in one.afflictions),
            studied=tuple((name(foe), what) for foe, what in one.studied if foe in self._names),
            intent=one.intent and self._order(one.intent),
            feint=one.feint and self._feint(one.feint),
        )

    def _feint(self, feint: Feint) -> Feint:
        return Feint(self._order(feint.order), feint.threat, tuple(map(self._name, feint.seen_by)))

    def _order(self, order: Order) -> Order:
        return replace(
            order,
            targets=tuple(map(self._name, order.targets)),
            friend=order.friend and self._name(order.friend),
            until=order.until and self._name(order.until),
            next=order.next and self._order(order.next),
        )

    def _name(self, name: str) -> str:
        return self._names.get(name, name)


def _rank(fight: Fight, fighter: Fighter) -> int:
    """Return the least `closed_in` that keeps their place round their foe."""
    rivals = (one for one in fight.fighters.values() if one.foe == fighter.foe)
    return sum(0 < one.closed_in <= fighter.closed_in for one in rivals)


def _unnumbered(thing: Thing) -> Thing:
    return replace(thing, id=0) if thing.id else thing
