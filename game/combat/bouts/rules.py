"""All of the RuleSet protocol that is the same in any bout. A rule set fills in the rest."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from pydantic import TypeAdapter

from game.character.gear import Thing
from game.character.policies import Policies
from game.character.sheet import Vitals, looks
from game.combat import targeting
from game.combat.arena import OPEN_GROUND, Arena, FightObstacle
from game.combat.bouts import help as bout_help
from game.combat.bouts import parser
from game.combat.bouts.orders import COMMON, WAIT, YIELD, Order, Rating, Word
from game.combat.bouts.round import Round
from game.combat.bouts.state import Basics, Fight, Fighter
from game.combat.bouts.story import BoutNarration, Teller
from game.combat.protocol import (
    Entrant,
    Event,
    FighterView,
    FightView,
    Intent,
    Move,
    Status,
    with_format,
)
from game.dice import PERCENT, Dice
from game.documents.schema import Problem, require
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import GAGGED, PRONE
from game.text.matching import spoken
from game.text.refusal import Refusal
from game.text.views import View

FORMAT = 1


class BoutRules[F: Fighter](ABC):
    """The base of a rule set for bouts, which fills in the abstract methods.

    A bout has no Luck, policies, traits or reserves, and nothing lies on its floor.
    """

    name: str
    title: str
    stored: ClassVar[TypeAdapter[Any]]
    # Help on each of its conditions and terms.
    meanings: ClassVar[Mapping[str, str]]
    coach = None

    def __init__(self, book: RuleBook) -> None:
        self.book = book
        self.narration = BoutNarration[F](self.teller)
        self.help = bout_help.BoutHelp(self)

    @abstractmethod
    def convert(self, entrant: Entrant, basics: Basics) -> F:
        """Return the entrant as an unhurt fighter of this rule set."""

    @abstractmethod
    def figures(self, fighter: F) -> Mapping[str, object]:
        """Return the rows that `sheet` shows for a fighter, by label."""

    @abstractmethod
    def vocabulary(self) -> Mapping[str, Word]:
        """Return each word that begins one of its orders, by action."""

    @abstractmethod
    def plain(self, fight: Fight[F], me: F, foe: F) -> Order:
        """Return the obvious order. It is never barred."""

    @abstractmethod
    def bar(self, fight: Fight[F], me: F, order: Order) -> str:
        """Return why the order cannot be given and what can instead, or "" if it can be."""

    @abstractmethod
    def candidates(self, fight: Fight[F], me: F, foe: F) -> Iterable[Order]:
        """The orders worth listing. Those that are barred will be left out."""

    @abstractmethod
    def rate(self, fight: Fight[F], me: F, order: Order, foe: F) -> Rating:
        """Return the exact chance and worth of an order."""

    @abstractmethod
    def play(self, round: Round[F]) -> None:
        """Play every turn of one round."""

    @abstractmethod
    def teller(self) -> Teller:
        """Return a new Teller, for one story."""

    @abstractmethod
    def chapter(self) -> View:
        """Return the rule set's page of help."""

    @abstractmethod
    def rolls(self) -> Mapping[str, range]: ...

    def enter(self, fight: Fight[F], fighter: F) -> F:
        """Return a fighter as placed among those who are in the bout so far."""
        return fighter

    def with_health(self, fighter: F, hp: int) -> F:
        """Return a fighter with only so much health left."""
        return replace(fighter, hp=hp)

    def spelt_out(self, fight: Fight[F], me: F, order: Order) -> Order:
        """Return the order that is meant, for a word that depends on how things stand."""
        return order

    def distance(self, me: F, foe: F) -> str:
        """Return how far off the foe is in words, or "" if that is not worth saying."""
        return ""

    @cached_property
    def words(self) -> Mapping[str, Word]:
        return {**self.vocabulary(), **COMMON}

    def now(self, round: Round[F], name: str) -> Order:
        """Their order as its turn comes. One that events have overtaken becomes the plain one."""
        fight, me, order = round.fight, round[name], round.order(name)
        foe = fight.present_foe(me)
        lost = order.target and not fight[order.target].active
        if foe and order != WAIT and (lost or self.bar(fight, me, order)):
            return self.plain(fight, me, foe)
        return order

    def begin(
        self, entrants: Sequence[Entrant], arena: Arena = OPEN_GROUND, floor: Sequence[Thing] = ()
    ) -> Fight[F]:
        fight: Fight[F] = Fight(1, {}, arena)
        for entrant in entrants:
            fight = fight.having(self.enter(fight, self.fighter_of(entrant)))
        return fight

    def move(self, fight: Fight[F], arena: Arena, floor: Sequence[Thing]) -> Fight[F]:
        return replace(fight, arena=arena)

    def set_policies(self, fight: Fight[F], name: str, policies: Policies) -> Fight[F]:
        return fight

    def set_tactics(self, fight: Fight[F], name: str, tactics: str) -> Fight[F]:
        return fight.changed(name, tactics=tactics)

    def direct(self, fight: Fight[F], name: str, text: str) -> Fight[F]:
        return fight

    def intents(self, fight: Fight[F], reader: str | None) -> list[Intent]:
        return []

    def heal(self, fight: Fight[F], name: str) -> Fight[F]:
        return fight.having(fight[name].healed()) if fight[name].active else fight

    def set_luck(self, fight: Fight[F], name: str, luck: int) -> Fight[F]:
        return fight.changed(name, luck=luck)

    def set_obstacles(
        self, fight: Fight[F], name: str, obstacles: Sequence[FightObstacle]
    ) -> Fight[F]:
        return fight

    def rest(self, fight: Fight[F], weeks: int) -> Fight[F]:
        return replace(fight, fighters={name: one.rested() for name, one in fight.fighters.items()})

    def contenders(self, fight: Fight[F]) -> Mapping[str, str]:
        return {one.name: one.side for one in fight.active}

    def admit(self, entrant: Entrant) -> None:
        require(entrant.tactics, self.book.tactics, "tactics", "tactics")
        for index, key in enumerate(entrant.conditions):
            require(key, (PRONE,), "condition", "conditions", index)
        if not 0 < entrant.vitals.hp <= (most := entrant.sheet.max_hp(self.book)):
            raise Problem(f"hp: it is from 1 to {most}, as under Street Angels", "hp")

    def join(self, fight: Fight[F], entrant: Entrant) -> tuple[Fight[F], list[Event]]:
        if entrant.name in fight.fighters:
            raise Refusal("You have had your turn in this bout. Wait for the next.")
        round = self._round(fight.having(self.enter(fight, self.fighter_of(entrant))))
        round.emit("joined", entrant.name, side=entrant.side)
        return round.fight, round.events

    def leave(self, fight: Fight[F], name: str) -> tuple[Fight[F], list[Event]]:
        round = self._round(fight)
        if fight[name].active:
            round.put_out(name, Status.LEFT)
        return round.fight, round.events

    def parse(self, fight: Fight[F], name: str, text: str) -> Order:
        order, me = parser.read(self.title, self.words, fight.fighters, text), fight[name]
        if order.action in COMMON:
            return order
        if self.words[order.action].aimed:
            order = order.at(self._foe(fight, me, order.target).name)
        order = self.spelt_out(fight, me, order)
        if why := self.bar(fight, me, order):
            raise Refusal(why)
        return order

    def is_effort(self, order: Order) -> bool:
        return order.action not in COMMON

    def standing_order(self, fight: Fight[F], name: str) -> Order:
        foe = fight.present_foe(fight[name])
        return self.plain(fight, fight[name], foe) if foe else WAIT

    def choose(self, fight: Fight[F], name: str, dice: Dice) -> Order:
        """Return the order that a fighter's tactics pick.

        Of a fighter's tactics, only `plain`, `whim` and `yields-at` bear on a bout.
        """
        me = fight[name]
        tactics, foe = self.book.tactics[me.tactics], fight.present_foe(me)
        if me.hp <= me.full * tactics.yields_at:
            return YIELD
        if tactics.plain or not foe:
            return self.standing_order(fight, name)

        def appeal(order: Order) -> float:
            sway = dice.roll(name, "whim", 1, PERCENT) / PERCENT * 2 - 1
            return self.rate(fight, me, order, foe).value * (1 + tactics.whim * sway)

        orders = dict.fromkeys((self.plain(fight, me, foe), *self._open(fight, me, foe)))
        return max(orders, key=appeal)

    def resolve(
        self, fight: Fight[F], orders: Mapping[str, Order], dice: Dice
    ) -> tuple[Fight[F], list[Event]]:
        round = Round(self.book, dice, fight, orders)
        for name, order in orders.items():
            if order == YIELD and round.begins_turn(name):
                round.put_out(name, Status.YIELDED)
            elif order.target:
                round.change(name, foe=order.target)
        if len(set(self.contenders(round.fight).values())) > 1:
            self.play(round)
        round.end()
        return round.fight, round.events

    def legal_orders(self, fight: Fight[F], name: str) -> list[Move]:
        return self.odds(fight, name)[1]

    def odds(self, fight: Fight[F], name: str, target: str = "") -> tuple[str, list[Move]]:
        """Return the foe and the rated orders.

        An order that is typed in place of a target is rated by itself.
        """
        me = fight[name]
        if parser.is_an_order(self.words, fight.fighters, target):
            order = self.parse(fight, name, target)
            foe, orders = self._foe(fight, me, order.target), [order]
            if order.action in COMMON or self.rate(fight, me, order, foe).chance is None:
                raise Refusal(f"`{order}` takes no roll. `odds` by itself rates what does.")
        else:
            foe = self._foe(fight, me, target)
            orders = self._open(fight, me, foe)
        rated = {one: self.rate(fight, me, one, foe) for one in orders}
        rated |= {one: Rating() for one in (WAIT, YIELD) if one not in rated}
        return foe.name, [bout_help.move(self.words, *pair) for pair in rated.items()]

    def view(self, fight: Fight[F]) -> FightView:
        views = {name: self._view(fight, one) for name, one in fight.fighters.items()}
        return FightView(fight.round, views)

    def challenge(self, fight: Fight[F], name: str) -> float:
        """Return 0, since no bout pays by the might of its foes."""
        return 0

    def report(self, fight: Fight[F]) -> list[Event]:
        return [
            {
                "event": "fighter",
                "who": one.name,
                "hp": one.hp,
                "conditions": one.conditions,
                "status": one.status.value,
                "wields": [thing.kind for thing in one.gear.hands],
            }
            for one in fight.fighters.values()
        ]

    def dump(self, fight: Fight[F]) -> str:
        return with_format(FORMAT, self.stored.dump_json(fight))

    def load(self, data: Mapping[str, Any]) -> Fight[F]:
        if data["format"] > FORMAT:
            raise ValueError(f"this bout is in format {data['format']}, from a later release")
        fight: Fight[F] = self.stored.validate_python(data)
        return fight

    def _round(self, fight: Fight[F]) -> Round[F]:
        return Round(self.book, Dice(0, fight.round), fight, {})

    def fighter_of(self, entrant: Entrant) -> F:
        """Convert an entrant. Whoever comes hurt has lost the same share under these rules."""
        basics = Basics(
            name=entrant.name,
            side=entrant.side,
            pronouns=entrant.pronouns,
            tactics=entrant.tactics,
            gear=entrant.gear,
            luck=entrant.vitals.luck,
            npc=entrant.npc,
            prone=PRONE in entrant.conditions,
        )
        fighter = self.convert(entrant, basics)
        hp = math.ceil(fighter.full * entrant.vitals.hp / entrant.sheet.max_hp(self.book))
        return self.with_health(fighter, min(max(1, hp), fighter.full))

    def _foe(self, fight: Fight[F], me: F, typed: str) -> F:
        return targeting.named_foe(fight.fighters, me, fight.present_foe(me), typed)

    def _open(self, fight: Fight[F], me: F, foe: F) -> list[Order]:
        return [one for one in self.candidates(fight, me, foe) if not self.bar(fight, me, one)]

    def _view(self, fight: Fight[F], me: F) -> FighterView:
        foe = fight.present_foe(me) if me.active else None
        return FighterView(
            me.name,
            me.side,
            me.status,
            gauges=me.gauges(),
            state=looks(self.book, me.hp, me.full),
            conditions=tuple(map(spoken, me.conditions)),
            foe=foe.name if foe else None,
            has_choice=me.active,
            vitals=Vitals(me.hp, me.luck),
            gear=me.gear,
            in_play=me.active,
            distance=self.distance(me, foe) if foe else "",
            way=None,
            max_hp=me.full,
            gagged=me.hold == GAGGED,
        )
