"""The script that runs everyone who is fighting in one room."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from evennia.scripts.scripts import DefaultScript
from evennia.utils import logger
from evennia.utils.create import create_script

from game.dice import Dice
from game.prose import listed
from game.refusal import Refusal
from game.ruleset import Entrant, Event, FighterView, FightView, Status
from game.scenario import written
from game.views import Line, Tone
from typeclasses.combat import seats, telling
from typeclasses.combat.seats import Seat, Seats
from typeclasses.combat.stakes import STAKES, Parting, Stakes
from world import clock
from world.records import fights
from world.records.fights import Standing
from world.records.models import FightRecord
from world.records.rulebooks import live_rules
from world.records.sheets import Shape


class CombatHandler(DefaultScript):
    """It collects orders and keeps time. The rules play the round, and the records keep it.

    Every change is a step: saved in one transaction, then made in memory, then told. The script
    stores nothing itself, so it can always be made again from its FightRecord.
    """

    @classmethod
    def begin(cls, room: Any, stakes: Stakes, lineup: Mapping[Any, Entrant]) -> "CombatHandler":
        rules, entrants = live_rules(), list(lineup.values())
        cast = {entrant.name: Seat(fighter) for fighter, entrant in lineup.items()}
        shapes = {fighter: Shape.of(fighter.body.vitals) for fighter in lineup}
        standing = Standing(
            rules.dump(rules.begin(entrants)), seats.dump(cast), shapes=_ids(shapes)
        )
        record = fights.begin(rules, stakes.key, room.id, entrants, standing, seats.players(cast))
        _take(shapes)
        return cls.run(record)

    @classmethod
    def run(cls, record: FightRecord) -> "CombatHandler":
        """Take up a fight as it was last saved."""
        room = record.room
        handler: CombatHandler = cls.objects.filter(db_obj=room).first() or create_script(
            cls, key="combat", obj=room
        )
        handler._load(record)
        return handler

    def _load(self, record: FightRecord) -> None:
        self.record, self.room = record, record.room
        self.rules, self.stakes = fights.rules_of(record), STAKES[record.stakes]
        self.fight = self.rules.load(record.state)
        self.view: FightView = self.rules.view(self.fight)
        self.seats: Seats = seats.load(record.seats)
        self.timer, self.opened = clock.Timer(), clock.now()
        self.room.combat = self
        for seat in self.seats.values():
            seat.fighter.enter_fight(self)
        if events := fights.last_round(record):
            telling.remember(self.room, self.rules, events, self._names())
        for name in [one.name for one in self.view.active]:
            present = name in self.seats and self.seats[name].fighter.location == self.room
            if not present and self.room.combat:
                self._dismiss(name)
        self.review()

    def name_of(self, fighter: Any) -> str:
        return self._names()[fighter]

    def view_of(self, fighter: Any) -> FighterView:
        return self.view.fighters[self.name_of(fighter)]

    def is_steering(self, fighter: Any) -> bool:
        return self.seats[self.name_of(fighter)].steering

    def give_order(self, fighter: Any, text: str) -> None:
        """Any order takes control back. A refused one changes nothing."""
        name = self.name_of(fighter)
        order, seat = str(self.rules.parse(self.fight, name, text)), self.seats[name]
        seat.order, seat.auto, seat.missed = order, False, 0
        if awaited := self._awaited():
            due = self._due()
            wait = f", {max(1, round(due - clock.now()))} s at most" if due else ""
            text = f"Your order is `{order}`. Waiting for {listed(awaited)}{wait}."
            fighter.show([Line(text, Tone.QUIET)])
        self.review()

    def set_auto(self, fighter: Any, auto: bool) -> None:
        seat = self.seats[self.name_of(fighter)]
        seat.auto, seat.missed, seat.order = auto, 0, None if auto else seat.order
        self.review()

    def hear_from(self, fighter: Any) -> None:
        """A player on their own has as long as they keep typing."""
        if self._solo() and self.is_steering(fighter) and self._awaited():
            self.opened = clock.now()
            self.review()

    def join(self, fighter: Any, entrant: Entrant) -> None:
        fight, events = self.rules.join(self.fight, entrant)
        cast = self.seats | {entrant.name: Seat(fighter)}
        shapes = {fighter: Shape.of(fighter.body.vitals)}
        self._step({"joins": [written(entrant)]}, fight, events, cast, shapes)
        self.opened = clock.now()
        self.review()

    def dismiss(self, fighter: Any) -> None:
        """Take out someone who is being moved or deleted."""
        self._dismiss(self.name_of(fighter))
        self.review()

    def review(self) -> None:
        """Play the round if nobody is left to wait for, or else set the timer for it."""
        if self.view.over:
            return
        if not self._awaited() and any(seat.order for seat in self.seats.values()):
            self._play_round()
        elif due := self._due():
            self.timer.set(due, self._play_round)
        else:
            self.timer.cancel()

    def suspend(self) -> None:
        """The Server is going down: keep the orders that are waiting for the round."""
        self.timer.cancel()
        standing = Standing(self.rules.dump(self.fight), seats.dump(self.seats), self.view.over)
        fights.update(self.record.pk, standing)

    def _names(self) -> dict[Any, str]:
        return {seat.fighter: name for name, seat in self.seats.items()}

    def _solo(self) -> bool:
        return sum(seat.fighter.is_player for seat in self.seats.values()) < 2

    def _awaited(self) -> list[str]:
        return [
            name
            for name, seat in self.seats.items()
            if not seat.order and seat.steering and self.view.fighters[name].has_choice
        ]

    def _due(self) -> float | None:
        timing = self.rules.book.timing
        if not self._awaited():
            return self.opened + timing.pace
        if not self.stakes.has_deadline:
            return None
        return self.opened + (timing.solo_deadline if self._solo() else timing.deadline)

    def _play_round(self) -> None:
        before = self.view
        try:
            self._resolve()
        except fights.NotSaved:
            logger.log_trace(f"Fight {self.record.pk}: a round could not be saved.")
            self.room.announce([telling.NOT_SAVED])
            self.timer.set(clock.now() + self.rules.book.timing.pace, self._play_round)
            return
        except Exception:
            logger.log_trace(f"Fight {self.record.pk} had a fault. `export-fight` writes it out.")
            # If the round was saved, it stands, and the fight goes on from there.
            if self.view is before:
                self._call_off()
        self.opened = clock.now()
        self.review()

    def _resolve(self) -> None:
        late, before, dice = self._awaited(), self.view, Dice(self.record.seed, self.view.round)
        orders = {name: self._order_of(name, dice) for name in self.seats}
        cast = {name: replace(seat, order=None) for name, seat in self.seats.items()}
        for name in late:
            cast[name].missed += 1
            cast[name].auto = cast[name].missed >= self.rules.book.timing.missed_deadlines
        inputs = {"orders": {name: str(order) for name, order in orders.items()}}
        self._step(inputs, *self.rules.resolve(self.fight, orders, dice), cast)

        for name, seat in self.seats.items():
            me = self.view.fighters[name]
            if name in late:
                seat.fighter.show([telling.TAKEN_OVER if seat.auto else telling.CARRIED_ON])
            if seat.steering:
                if before.fighters[name].has_choice and not me.has_choice:
                    seat.fighter.show([telling.HOLD_ON])
                seat.fighter.show(self.stakes.commentary(seat, me, self.view))

    def _order_of(self, name: str, dice: Dice) -> Any:
        seat = self.seats[name]
        if seat.order:
            # Its target may have been taken out of the fight since it was given.
            with suppress(Refusal):
                return self.rules.parse(self.fight, name, seat.order)
        if seat.steering:
            return self.rules.standing_order(self.fight, name)
        return self.rules.choose(self.fight, name, dice)

    def _dismiss(self, name: str) -> None:
        self._step({"leaves": [name]}, *self.rules.leave(self.fight, name), self.seats)

    def _call_off(self) -> None:
        """A fault in the rules would come up again every round, and hold everyone for good."""
        self.room.announce([telling.CALLED_OFF])
        while not self.view.over:
            self._dismiss(next(iter(self.seats)))

    def _step(
        self,
        inputs: Mapping[str, Any],
        fight: Any,
        events: Sequence[Event],
        cast: Seats,
        shapes: Mapping[Any, Shape] | None = None,
    ) -> None:
        view = self.rules.view(fight)
        partings = {
            name: Parting(seat.fighter, view.fighters[name], view, self.rules.book)
            for name, seat in cast.items()
            if view.over or view.fighters[name].status is not Status.FIGHTING
        }
        staying = {name: seat for name, seat in cast.items() if name not in partings}
        leaving = {one.fighter: self.stakes.shape_after(one) for one in partings.values()}
        shapes = {**(shapes or {}), **leaving}
        standing = Standing(self.rules.dump(fight), seats.dump(staying), view.over, _ids(shapes))
        fights.add_step(self.record.pk, inputs, events, standing, seats.players(cast))

        self.fight, self.view, self.seats = fight, view, staying
        _take(shapes)
        for seat in staying.values():
            if not seat.fighter.combat:
                seat.fighter.enter_fight(self)
        for fighter in leaving:
            fighter.leave_fight()
        if view.over:
            self.timer.cancel()
            self.room.combat = None

        readers = {seat.fighter: name for name, seat in cast.items()}
        telling.tell(self.room, self.rules, fight, events, readers, is_round="orders" in inputs)
        self._see_off(list(partings.values()))

    def _see_off(self, partings: Sequence[Parting]) -> None:
        players = [parting for parting in partings if parting.fighter.is_player]
        for parting in partings:
            self.room.announce(self.stakes.epitaph(parting))
        for parting in players:
            parting.fighter.hear_verdict(self.stakes.verdict(parting), parting.outcome)
        if self.view.over:
            for onlooker in set(self.room.players) - {parting.fighter for parting in players}:
                onlooker.show([Line(self.stakes.ending(self.view))])
        for parting in players:
            self.stakes.see_off(parting)
        for parting in partings:
            parting.fighter.settle()
        if self.view.over:
            self.delete()


def _ids(shapes: Mapping[Any, Shape]) -> dict[int, Shape]:
    return {fighter.id: shape for fighter, shape in shapes.items()}


def _take(shapes: Mapping[Any, Shape]) -> None:
    """Bring memory into line with what has just been saved."""
    for fighter, shape in shapes.items():
        fighter.body.shape = shape
