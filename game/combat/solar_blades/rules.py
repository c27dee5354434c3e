"""The RuleSet for Solar Blades."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from pydantic import TypeAdapter

from game.combat.bouts.orders import PLAIN, WAIT, Order, Rating, Word
from game.combat.bouts.round import Round
from game.combat.bouts.rules import BoutRules
from game.combat.bouts.state import Basics, Fight
from game.combat.bouts.story import Teller
from game.combat.protocol import Entrant
from game.combat.solar_blades import choices, turns, words
from game.combat.solar_blades import fighter as solar_blade_fighter
from game.combat.solar_blades.choices import Bout
from game.combat.solar_blades.fighter import (
    CLOSE,
    ESCAPE,
    HURT,
    PUNCH,
    RETREAT,
    SHOOT,
    SWING,
    SolarBladesFighter,
)
from game.rulebook.fields import BANDS
from game.text.views import View


class SolarBlades(BoutRules[SolarBladesFighter]):
    """Bouts with one d20, and Vitality. `BoutRules` says what each method does."""

    name = "solar-blades"
    title = "Solar Blades"
    stored = TypeAdapter(Fight[SolarBladesFighter])
    meanings = words.MEANINGS

    def convert(self, entrant: Entrant, basics: Basics) -> SolarBladesFighter:
        return SolarBladesFighter.of(self.book, entrant.sheet, basics)

    def enter(self, fight: Bout, fighter: SolarBladesFighter) -> SolarBladesFighter:
        """Place a fighter. The first two sides begin the room's range apart, in its middle."""
        size, apart = BANDS.index(fight.arena.size), BANDS.index(fight.arena.range)
        friends = (one.place for one in fight.active if one.side == fighter.side)
        start = (size - apart) // 2 + apart * bool(fight.fighters)
        return replace(fighter, place=next(friends, start))

    def figures(self, fighter: SolarBladesFighter) -> Mapping[str, object]:
        armed = SHOOT if solar_blade_fighter.gun(self.book, fighter) else SWING
        return {
            "Physique": fighter.physique,
            "Agility": fighter.agility,
            "Level": fighter.level,
            "Vitality": fighter.full,
            "Damage": solar_blade_fighter.harm(
                self.book, fighter, armed if fighter.gear.hands else PUNCH
            ),
        }

    def vocabulary(self) -> Mapping[str, Word]:
        return words.vocabulary(self.book)

    def spelt_out(self, fight: Bout, me: SolarBladesFighter, order: Order) -> Order:
        foe = fight[order.target] if order.target else None
        if foe and (order.action == PLAIN or (order.action == PUNCH and foe.held_by == me.name)):
            plain = self.plain(fight, me, foe)
            word = self.words[plain.action]
            options = tuple(one for one in order.options if one in word.options)
            return replace(plain, options=options, then=order.then if word.follows else None)
        return order

    def plain(self, fight: Bout, me: SolarBladesFighter, foe: SolarBladesFighter) -> Order:
        if me.held_by:
            return Order(ESCAPE)
        orders = (Order(action, foe.name) for action in (HURT, SHOOT, SWING, PUNCH, CLOSE))
        return next((one for one in orders if not self.bar(fight, me, one)), WAIT)

    def bar(self, fight: Bout, me: SolarBladesFighter, order: Order) -> str:
        return choices.bar(self.book, fight, me, order)

    def candidates(
        self, fight: Bout, me: SolarBladesFighter, foe: SolarBladesFighter
    ) -> Iterable[Order]:
        blows = (one for one in solar_blade_fighter.BLOWS if one != PUNCH or foe.held_by != me.name)
        yield from (Order(action, foe.name) for action in blows)
        yield Order(SHOOT, foe.name, then=Order(RETREAT))
        yield from (Order(action, foe.name) for action in (*solar_blade_fighter.GRAPPLES, CLOSE))
        yield from (Order(ESCAPE), Order(RETREAT), *[WAIT] * (foe.held_by == me.name))

    def rate(
        self, fight: Bout, me: SolarBladesFighter, order: Order, foe: SolarBladesFighter
    ) -> Rating:
        return choices.rate(self.book, fight, me, order, foe)

    def play(self, round: Round[SolarBladesFighter]) -> None:
        """Play each turn. Whoever is seized has had their roll against it for this round."""
        before = round.fight
        for name in turns.running_order(round):
            if not round.begins_turn(name):
                continue
            me, was = round[name], before[name]
            if not me.held_by:
                turns.take(round, name, self.now(round, name))
            elif (me.held_by, me.hold) == (was.held_by, was.hold):
                turns.struggle(round, name)

    def distance(self, me: SolarBladesFighter, foe: SolarBladesFighter) -> str:
        return f"{solar_blade_fighter.RANGES[me.distance(foe)]} range" * bool(me.distance(foe))

    def teller(self) -> Teller:
        return words.SolarBladesTeller(self.book)

    def chapter(self) -> View:
        return words.chapter(self.book)

    def rolls(self) -> Mapping[str, range]:
        figures = self.book.solar_blades
        most = max(dice.totals.stop for _, dice in figures.damage)
        others = {"initiative": figures.initiative.totals, "damage": range(1, most)}
        return others | dict.fromkeys(words.TESTS, range(1, figures.die + 1))
