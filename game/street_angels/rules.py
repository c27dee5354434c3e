"""The RuleSet itself: a thin front on the rest of this package."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from game.dice import Dice
from game.names import spoken
from game.refusal import Refusal
from game.rulebook import RuleBook
from game.rulebook.book import PRONE, UNCONSCIOUS
from game.ruleset import Entrant, Event, FighterView, FightView, Move, Status, Verb
from game.schema import Problem, require
from game.sheet import Sheet, Vitals
from game.street_angels import chapters, odds, parser, reference, resolution, tactics
from game.street_angels.explanation import TESTS, explain
from game.street_angels.injury import put_out
from game.street_angels.legality import keeps_hold
from game.street_angels.narration import Narrator
from game.street_angels.refusals import word_of
from game.street_angels.round import Round
from game.street_angels.state import Action, Affliction, Fight, Fighter, Order
from game.views import Line, View

FORMAT = 1

_STORED = TypeAdapter(Fight)


class StreetAngels:
    name = "street-angels"

    def __init__(self, book: RuleBook) -> None:
        self.book = book

    def begin(self, entrants: Sequence[Entrant]) -> Fight:
        return Fight(1, {entrant.name: self._fighter(entrant, 1) for entrant in entrants})

    def admit(self, entrant: Entrant) -> None:
        book, full = self.book, entrant.sheet.max_hp(self.book)
        require(entrant.tactics, book.tactics, "tactics", "tactics")
        for index, key in enumerate(entrant.conditions):
            require(key, [*book.conditions, PRONE, UNCONSCIOUS], "condition", "conditions", index)
        if not book.shock.fists_stop_at <= entrant.vitals.hp <= full:
            raise Problem(f"hp: should be from {book.shock.fists_stop_at} to {full}", "hp")
        if not 0 <= entrant.vitals.luck <= book.luck.cap:
            raise Problem(f"luck: should be from 0 to {book.luck.cap}", "luck")

    def join(self, fight: Fight, entrant: Entrant) -> tuple[Fight, list[Event]]:
        if any(fighter.name == entrant.name for fighter in fight.active):
            raise Problem(f"there is already a fighter called '{entrant.name}'", "name")
        before = fight.fighters.get(entrant.name)
        if before and before.status is Status.DISENGAGED and fight.round == before.out_in_round + 1:
            raise Refusal("You have only just broken away. Let one round go by, and then join.")
        joined = {**fight.fighters, entrant.name: self._fighter(entrant, fight.round)}
        event = {"event": "joined", "round": fight.round, "who": entrant.name, "side": entrant.side}
        return replace(fight, fighters=joined), [event]

    def leave(self, fight: Fight, name: str) -> tuple[Fight, list[Event]]:
        """Someone who is already out stays as they went: leaving does not undo a beating."""
        if not fight[name].active:
            return fight, []
        round = Round(self.book, Dice(0, fight.round), fight, {})
        put_out(round, name, Status.LEFT)
        return round.fight, round.events

    def parse(self, fight: Fight, name: str, text: str) -> Order:
        return parser.parse(self.book, fight, fight[name], text)

    def standing_order(self, fight: Fight, name: str) -> Order:
        return tactics.carry_on(self.book, fight, fight[name])

    def choose(self, fight: Fight, name: str, dice: Dice) -> Order:
        return tactics.choose(self.book, fight, fight[name], dice)

    def resolve(
        self, fight: Fight, orders: Mapping[str, Order], dice: Dice
    ) -> tuple[Fight, list[Event]]:
        round = Round(self.book, dice, fight, orders)
        resolution.play(round)
        return round.fight, round.events

    def legal_orders(self, fight: Fight, name: str) -> list[Move]:
        return self.odds(fight, name)[1]

    def odds(self, fight: Fight, name: str, target: str = "") -> tuple[str, list[Move]]:
        book, fighter = self.book, fight[name]
        foe = parser.find_foe(fight, fighter, target)
        return foe.name, [
            Move(
                word_of(order),
                str(order),
                self._gist(fight, fighter, order),
                odds.chance(book, fight, fighter, order, foe),
                odds.mean_damage(book, fighter, order, foe),
            )
            for order in odds.open_orders(book, fight, fighter, foe)
        ]

    def view(self, fight: Fight) -> FightView:
        views = {name: self._view(fight, fighter) for name, fighter in fight.fighters.items()}
        return FightView(fight.round, views)

    def report(self, fight: Fight) -> list[Event]:
        return [
            {
                "event": "fighter",
                "who": fighter.name,
                "hp": fighter.hp,
                "luck": fighter.luck,
                "conditions": list(fighter.conditions),
                "status": fighter.status.value,
            }
            for fighter in fight.fighters.values()
        ]

    def narrate(self, fight: Fight, events: Sequence[Event], reader: str | None) -> list[Line]:
        return Narrator(self.book, fight, reader).narrate(events)

    def explain(self, events: Sequence[Event], reader: str | None) -> list[Line]:
        return explain(self.book, events, reader)

    def verbs(self, sheet: Sheet | None = None) -> list[Verb]:
        return [
            verb
            for key, verb in self._verbs.items()
            if not (sheet and verb.learnt) or sheet.knows(self.book, key)
        ]

    def chapters(self) -> Mapping[str, View]:
        return chapters.chapters(self.book)

    def states(self) -> Mapping[str, View]:
        return chapters.states(self.book)

    def rolls(self) -> Mapping[str, range]:
        dice = self.book.dice
        others = {"initiative": dice.initiative.totals, "damage": dice.damage.totals}
        return others | dict.fromkeys(TESTS, dice.test.totals)

    def dump(self, fight: Fight) -> dict[str, Any]:
        return {"format": FORMAT, **_STORED.dump_python(fight, mode="json")}

    def load(self, data: Mapping[str, Any]) -> Fight:
        if data["format"] != FORMAT:
            raise ValueError(f"this fight is in format {data['format']}, from a later release")
        return _STORED.validate_python(data)

    @cached_property
    def _verbs(self) -> dict[str, Verb]:
        return reference.verbs(self.book)

    def _gist(self, fight: Fight, fighter: Fighter, order: Order) -> str:
        gist = reference.GISTS[order.action]
        if order.technique:
            gist = reference.gist(self.book, order.technique, order.action is Action.DEFEND)
        captive = fight.captive(fighter)
        lets_go = captive and not keeps_hold(self.book, fighter, order, captive)
        return ", ".join(filter(None, ("ends your hold" if lets_go else "", gist)))

    def _fighter(self, entrant: Entrant, round: int) -> Fighter:
        hp, given = entrant.vitals.hp, entrant.conditions
        out = UNCONSCIOUS in given or hp <= self.book.shock.unconscious_at
        return Fighter(
            entrant.name,
            entrant.side,
            entrant.sheet,
            entrant.pronouns,
            entrant.tactics,
            hp,
            entrant.vitals.luck,
            status=Status.UNCONSCIOUS if out else Status.FIGHTING,
            prone=out or PRONE in given,
            afflictions=tuple(
                Affliction(key, None, round, round) for key in given if key in self.book.conditions
            ),
        )

    def _view(self, fight: Fight, fighter: Fighter) -> FighterView:
        sheet, vitals = fighter.sheet, Vitals(fighter.hp, fighter.luck)
        foe = fight.present_foe(fighter) if fighter.active else None
        return FighterView(
            fighter.name,
            fighter.side,
            fighter.status,
            gauges=vitals.gauges(self.book, sheet),
            state=vitals.state(self.book, sheet),
            conditions=tuple(map(spoken, fighter.conditions)),
            foe=foe.name if foe else None,
            has_choice=not tactics.is_committed(self.book, fight, fighter),
            vitals=vitals,
        )
