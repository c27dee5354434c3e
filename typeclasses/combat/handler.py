"""The script that runs everyone who is fighting in one room."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from evennia.scripts.scripts import DefaultScript

from game.character.sheet import Sheet
from game.combat.protocol import Entrant, Event, FighterView, FightView
from game.dice import Dice
from game.scenarios.schema import WrittenFighter, written, written_policies, written_room
from game.text.reading_styles import BRAWL
from game.text.refusal import Refusal
from game.text.views import Line
from game.tuning import fit_fighter
from typeclasses.combat.faults import contained
from world import signals
from world.characters import recaps
from world.characters.online import refresh
from world.combat import crew_orders, deadlines, narration, seats, steps
from world.combat.seats import Seat, Seats
from world.combat.steps import FightUpdate
from world.fight_kinds import FIGHT_KINDS
from world.internals import tables
from world.records import fights
from world.records.character_state import CombatPreferences
from world.records.models import FightRecord
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.accounts import Account
    from typeclasses.fighters import Fighter
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room

PANEL_SECONDS = 0.5


class CombatHandler(DefaultScript):
    """Collects a fight's orders and keeps its time. The rules play it, and the records keep it.

    Every change is a step: saved in one transaction, then made in memory, then told. The script
    stores nothing itself, so it can always be made again from its FightRecord.
    `world.combat.handlers.begin` makes one.
    """

    is_over = is_faulty = False
    stored_seats: dict[str, Any]

    @cached_property
    def opening_sheets(self) -> dict[str, Sheet]:
        """The sheets that the fight began with, by name."""
        fighters = map(WrittenFighter.model_validate, self.record.fighters)
        return {one.name: one.sheet(self.rules.book) for one in fighters}

    @classmethod
    def resume(cls, record: FightRecord) -> None:
        """Take up a fight as it was last saved."""
        room, fight = record.room, fights.rules_of(record).load(record.state)
        handler = cls.objects.filter(db_obj=room).first()
        handler = handler or tables.create_bare_script(cls, "combat", room)
        roster = seats.load(fights.seats_of(record))
        handler.load(record, room, fight, roster, fights.last_round(record))
        narration.remind(handler)

    def load(
        self, record: FightRecord, room: Room, fight: object, roster: Seats, last: Sequence[Event]
    ) -> None:
        """Seat the fighters of a new or a resumed fight, and wait for the next round."""
        self.record, self.room, self.last_round = record, room, last
        self.rules, self.kind = fights.rules_of(record), FIGHT_KINDS[record.stakes]
        self.fight = fight
        self.view: FightView = self.rules.view(self.fight)
        self.timer, self._panels, self.opened = clock.Timer(), clock.Timer(), clock.now()
        # The accounts that follow it from elsewhere.
        self.watchers: set[Account] = set()
        self.room.combat = self
        self._seat(roster)
        if self.last_round:
            recaps.remember(self.room.players, self.rules, self.last_round, self.names)
        for name in [one.name for one in self.view.fighters.values() if one.in_play]:
            present = name in self.seats and self.seats[name].fighter.location == self.room
            if not (present or self.is_over):
                self._dismiss(name)
        with contained(self, {}):
            self._follow_the_chase()
            self.room.offer_obstacles()
        self.review()

    def name_of(self, fighter: Fighter) -> str:
        return self.names[fighter.id]

    def view_of(self, fighter: Fighter) -> FighterView:
        return self.view.fighters[self.name_of(fighter)]

    def sheet_of(self, fighter: Fighter) -> Sheet:
        """Return the sheet that they are fighting with, which in a lesson may be borrowed."""
        began_with = (
            None if self.kind.in_earnest else self.opening_sheets.get(self.name_of(fighter))
        )
        return began_with or fit_fighter.known_to(self.rules.book, fighter.body.sheet)

    def is_steering(self, fighter: Fighter) -> bool:
        return self.seats[self.name_of(fighter)].steering

    def give_order(self, fighter: Fighter, text: str) -> None:
        """Take their order for the round, and end `auto`. A refused one changes nothing."""
        fighter.check_on_feet()
        name = self.name_of(fighter)
        order, seat = self.rules.parse(self.fight, name, text), self.seats[name]
        was_away, was = seat.auto or seat.missed, seat.order
        seat.order, seat.auto, seat.missed = str(order), False, 0
        seat.read = self.fight, seat.order, order
        receipt = deadlines.receipt(self, seat.order)
        if receipt and was_away:
            self._keep_seats()
        elif receipt:
            fights.save_order(self.record.pk, fighter.id, seat.order)
            self.stored_seats[name]["order"] = seat.order
        if receipt:
            crew_orders.pass_on(self, fighter, was)
        fighter.show(receipt)
        self._go_on()

    def set_auto(self, fighter: Fighter, auto: bool) -> None:
        """Hand their orders to their tactics, or back to them."""
        seat = self.seats[self.name_of(fighter)]
        seat.auto, seat.missed, seat.order = auto, 0, None if auto else seat.order
        self.review()

    def hear_from(self, fighter: Fighter) -> None:
        """Restart the deadline, for a player who is typing and keeps nobody waiting."""
        if (
            deadlines.is_unhurried(self)
            and self.is_steering(fighter)
            and any(deadlines.awaited(self))
        ):
            self.opened = clock.now()
            self.review()

    def join(self, fighter: Fighter, entrant: Entrant) -> None:
        """Add a fighter. The round is due no later for it, if anyone was being waited for."""
        roster = self.seats | {entrant.name: Seat(fighter, is_new=True)}
        states = {fighter: fighter.body.up()}
        if fighter.is_player and deadlines.is_solo(self):
            opened = deadlines.opened_for_company(self)
        else:
            opened = self.opened
        with contained(self, inputs := {"joins": [written(entrant)]}):
            self._take(FightUpdate(inputs, *self.rules.join(self.fight, entrant), roster, states))
        if self.is_faulty:
            raise Refusal("That fight has stopped. `look` shows how things stand.")
        self.room.offer_obstacles()
        self.opened = opened
        self.review()

    def set_preferences(self, fighter: Fighter, preferences: CombatPreferences) -> None:
        """Change a player's tactics and policies, in the fight and in their record."""
        name, rules = self.name_of(fighter), self.rules
        if preferences.tactics not in rules.book.tactics:
            raise Refusal("This fight began before those tactics existed. Set them afterwards.")
        fight = rules.set_policies(self.fight, name, preferences.policies)
        inputs = {
            "policies": {name: written_policies(preferences.policies)},
            "tactics": {name: preferences.tactics},
        }
        fight = rules.set_tactics(fight, name, preferences.tactics)
        self._take(
            FightUpdate(inputs, fight, [], self.seats, preferences={fighter.id: preferences})
        )

    def amend(self, inputs: Mapping[str, Any], fight: object) -> None:
        """Take a change from outside that has no events. `inputs` is how a scenario writes it."""
        self._take(FightUpdate(inputs, fight, [], self.seats))

    def set_tactics(self, npc: NPC, tactics: str) -> None:
        """Change an NPC's tactics, if the fight's rule book has them."""
        name = self.name_of(npc)
        if tactics in self.rules.book.tactics:
            self.amend(
                {"tactics": {name: tactics}}, self.rules.set_tactics(self.fight, name, tactics)
            )

    def direct(self, npc: NPC, order: str) -> None:
        """Make this an NPC's next order, in place of their tactics' choice, if it is then legal."""
        name = self.name_of(npc)
        with suppress(Refusal):
            if (fight := self.rules.direct(self.fight, name, order)) is not self.fight:
                # The round's orders will record it.
                self.amend({}, fight)
        self.seats[name].order = order
        self._keep_seats()

    def play_at_once(self) -> None:
        """Play the round without asking for orders, so that nobody is late with one."""
        self._play_round(asked=False)

    def pause(self, until: float) -> None:
        """Hold the fight until that time. With 0, let it go on."""
        fights.pause(self.record.pk, until)
        self.record.paused_until, self.opened = until, clock.now()
        self.room.announce([narration.PAUSED if until else narration.RESUMED])
        self.review()

    def call_off(self, notice: Line) -> None:
        """End the fight by taking everyone out of it."""
        self.room.announce([notice])
        while not self.is_over:
            self._dismiss(next(iter(self.seats)))

    def dismiss(self, fighter: Fighter) -> None:
        """Take out someone who is being moved or deleted."""
        self._dismiss(self.name_of(fighter))
        self.review()

    def review(self) -> None:
        """Take up any change to the seats, or to who is there to fill them."""
        self._go_on()
        if not self.is_over:
            self._keep_seats()

    def _go_on(self) -> None:
        """Play the round if nobody is left to wait for, or else set the timer for it."""
        while not (self.is_over or self.players) and (stray := seats.stray(self.seats)):
            self._dismiss(stray)
        if self.is_over:
            return
        self._refresh()
        if deadlines.is_paused(self):
            self.timer.set(self.record.paused_until, lambda: self.pause(0))
        elif not any(deadlines.awaited(self)):
            if deadlines.has_an_order(self):
                self._play_round()
            else:
                self.timer.set(deadlines.unprompted(self), self._play_round)
        elif deadline := deadlines.deadline(self):
            self.timer.set(deadline, self._play_round)
        else:
            self.timer.cancel()

    def suspend(self) -> None:
        """Stop the timer, since the Server is going down."""
        self.timer.cancel()

    def close(self) -> None:
        """End the fight in this room, and delete the script."""
        if not self.is_over:
            self.is_over, self.room.combat = True, None
            self.timer.cancel()
            tables.delete_bare_script(self)

    def _refresh(self) -> None:
        """Redraw the players' panels. In a brawl it is on a timer, and not at each order."""
        if len(self.players) < BRAWL:
            refresh(self.players)
        elif not self._panels.pending:
            self._panels.set(clock.now() + PANEL_SECONDS, lambda: refresh(self.players))

    def _keep_seats(self) -> None:
        """Store what changes between steps: the waiting orders, and who is on `auto`."""
        if (roster := seats.dump(self.seats)) != self.stored_seats:
            fights.save_seats(self.record.pk, roster, seats.have_orders(self.stored_seats))
            self.stored_seats = roster

    def _seat(self, roster: Seats) -> None:
        self.seats, self.names, self.stored_seats = roster, seats.names(roster), seats.dump(roster)
        self.players = [seat.fighter for seat in roster.values() if seat.fighter.is_player]
        for seat in roster.values():
            if not seat.fighter.combat:
                seat.fighter.enter_fight(self)

    def _play_round(self, asked: bool = True) -> None:
        before, roster = self.view, {name: seat.fighter for name, seat in self.seats.items()}
        given: dict[str, str] = {}
        with contained(self, {"orders": given}):
            self._resolve(given, list(deadlines.awaited(self)) if asked else [])
            self.room.settle_tries(self.last_round, roster)
            self._follow_the_chase()
            self.room.after_round(before, self.view, roster)
        self.opened = clock.now()
        self.review()

    def _resolve(self, given: dict[str, str], late: list[str]) -> None:
        before, dice, orders = self.view, Dice(self.record.seed, self.view.round), {}
        for name in (one.name for one in before.active):
            orders[name] = self._order_of(name, dice)
            given[name] = str(orders[name])
        roster = {name: seat.for_next_round() for name, seat in self.seats.items()}
        for name, order in orders.items():
            roster[name].has_fought |= self.rules.is_effort(order)
        for name in late:
            roster[name].missed += not self.seats[name].is_new
            roster[name].auto = roster[name].missed >= self.rules.book.timing.missed_deadlines
        self._take(
            FightUpdate({"orders": given}, *self.rules.resolve(self.fight, orders, dice), roster)
        )
        narration.prompt_on(self, before, late)

    def _follow_the_chase(self) -> None:
        """Take the fight through the exit. Where another is going on, this one stays put."""
        if self.is_over or not self.view.heading:
            return
        way = self.room.ways.get(self.view.heading)
        there = way.destination if way and not way.destination.combat else self.room
        arena = self.kind.arena(there)
        floor = [one for one in self.kind.floor(there) if one.kind in self.rules.book.cards]
        fight = self.rules.move(self.fight, arena, floor)
        self._take(
            FightUpdate({"room": written_room(arena, floor)}, fight, [], self.seats, room=there)
        )
        there.at_obstacles_changed()
        if way and there is not self.room:
            self.room.combat, there.combat, self.room, self.obj = None, self, there, there
            way.stampede([seat.fighter for seat in self.seats.values()])
        elif way:
            there.announce([narration.DOUBLED_BACK])

    def _order_of(self, name: str, dice: Dice) -> object:
        """Return their order: the one given, or else a standing one, or their tactics' choice."""
        seat = self.seats[name]
        if seat.read and seat.read[0] is self.fight and seat.read[1] == seat.order:
            return seat.read[2]
        if seat.order and (order := crew_orders.read(self, name, seat.order)):
            return order
        if seat.steering:
            return self.rules.standing_order(self.fight, name)
        return self.rules.choose(self.fight, name, dice)

    def _dismiss(self, name: str) -> None:
        with contained(self, inputs := {"leaves": [name]}):
            self._take(FightUpdate(inputs, *self.rules.leave(self.fight, name), self.seats))

    def _take(self, step: FightUpdate) -> None:
        """Apply a step: save it, then change memory, then tell."""
        self.view, departures = steps.save(self, step)
        self.fight = step.fight
        self.last_round = step.events if step.is_round else self.last_round
        self._seat({name: seat for name, seat in step.roster.items() if name not in departures})
        for departure in departures.values():
            departure.fighter.leave_fight()
        if is_over := self.view.over:
            self.close()
        readers = seats.names(step.roster)
        refresh(self.players, scene_only=False)
        recaps.tell(self.room, self.rules, step.fight, step.events, readers, step.is_round)
        narration.relay(self, step.events, step.is_round)
        narration.announce_departures(self.room, self.kind, self.view, list(departures.values()))
        if is_over:
            signals.fight_ended.send(self.room)
