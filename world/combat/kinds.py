"""The kinds of fight, and what comes of each. `world/fight_kinds.py` lists them all."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.character import healing
from game.character.gear import Gear, Thing
from game.character.sheet import Vitals
from game.combat.arena import Arena
from game.combat.protocol import Entrant, FighterView, FightView, Status
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import FLEEING
from game.text.english import called, capital, listed
from game.text.views import BLANK, Line, Tone, View
from world import signals
from world.areas import MAT
from world.characters import inventory
from world.characters.body import Body
from world.combat import objectives, verdicts
from world.combat.lesson_tips import lesson
from world.combat.outcome import DREW, WON, Departure, outcome
from world.combat.rewards import Reward
from world.combat.seats import Seat, Seats
from world.records.character_state import CharacterState
from world.records.items import Holdings
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

FLED = "fled"


class FightKind:
    """What a fight is for, and so what comes of it. Subclasses override what differs.

    As it stands it is a friendly bout: everyone begins at full health, and leaves as they came.
    """

    key = "bout"
    has_deadline = True
    # Whether wounds, and who holds what, outlast the fight.
    in_earnest = False
    may_be_joined = True

    def arena(self, room: Room) -> Arena:
        """Return the ground on which the rules play the fight. It has no objective."""
        rounds = live_rules().book.timing.bout_rounds
        arena: Arena = room.place.arena(friendly=True, rounds=rounds, objective=None)
        return arena

    def objective(self, room: Room, lineup: Mapping[Fighter, Entrant]) -> str | None:
        """Return what is asked of a fight that begins here, besides winning it."""
        return None

    def opening_arena(self, room: Room, lineup: Mapping[Fighter, Entrant]) -> Arena:
        """Return the ground on which these fighters begin, with their objective."""
        arena = self.arena(room).model_copy(update={"objective": self.objective(room, lineup)})
        return objectives.fitted(live_rules().book, arena, lineup.values())

    def floor(self, room: Room) -> Sequence[Thing]:
        """Return the things that lie within the fighters' reach."""
        return ()

    def entrant(self, fighter: Fighter, name: str, side: str) -> Entrant:
        """Return a fighter as the rules are to see them at the start."""
        entrant: Entrant = fighter.entrant(name, side)
        if self.in_earnest:
            return entrant
        fresh = Vitals(fighter.body.full_hp, entrant.vitals.luck)
        return replace(entrant, vitals=fresh, conditions=())

    def state_after(self, departure: Departure) -> CharacterState:
        """Return the state to store for a fighter who is leaving."""
        state: CharacterState = departure.fighter.body.state
        return state

    def holdings(
        self, before: FightView, after: FightView, roster: Seats, room: Room, book: RuleBook
    ) -> Holdings:
        """Return what each now has, of those whose things a step has changed."""
        return {}

    def commentary(self, seat: Seat, me: FighterView, fight: FightView) -> View:
        """Return what a player who is steering hears after a round."""
        return []

    def verdict(self, departure: Departure) -> View:
        """Return what a player hears as they leave."""
        if departure.won:
            whose = "goes to your side" if departure.me.status.beaten else "is yours"
            return [Line(f"The bout {whose}. You bow, none the worse for it.", Tone.GOOD)]
        if outcome(departure.me, departure.fight) == DREW:
            return [Line("The bout is a draw. You bow, none the worse for it.")]
        return [Line("That is your bout over. You get your breath back, none the worse for it.")]

    def share_the_win(self, player: Character, room: Room) -> None:
        """Tell a player who gave up earlier that their side has won in `room`."""
        player.show([Line("Your side has won the bout.", Tone.GOOD)])

    def departure_lines(self, departure: Departure) -> list[Line]:
        """Return what the whole room reads of anyone who leaves."""
        return []

    def ending(self, fight: FightView) -> str:
        """Return what onlookers read at the end."""
        if not fight.active:
            return "The bout is a draw."
        won = (one for one in fight.fighters.values() if outcome(one, fight) == WON)
        winners = listed(called(one.name) for one in won)
        return f"The bout goes to {winners}." if winners else "The bout is broken off."

    def after_departure(self, departure: Departure) -> None:
        """Do whatever follows once a player has left and been told, such as moving them."""


class Lesson(FightKind):
    """A bout on a mat, with no deadline and with Sensei's tips."""

    key = "lesson"
    has_deadline = False

    def arena(self, room: Room) -> Arena:
        arena: Arena = room.place.arena(friendly=True, objective=None)
        return arena

    def objective(self, room: Room, lineup: Mapping[Fighter, Entrant]) -> str | None:
        objective: str | None = room.place.objective
        return objective

    def floor(self, room: Room) -> Sequence[Thing]:
        return [one.thing() for one in room.place.things]

    def commentary(self, seat: Seat, me: FighterView, fight: FightView) -> View:
        first = seat.fighter.location.placement.key == MAT
        tip = lesson().next_tip(me, fight, seat.tips, basics=first)
        if not tip:
            return []
        seat.tips.append(tip)
        return [Line(f'Sensei says, "{tip}"', Tone.HINT)]

    def verdict(self, departure: Departure) -> View:
        partner = capital(called(departure.foes[0].name))
        if departure.won:
            result = Line(
                f"{partner} gets his breath back and bows, delighted. You win.", Tone.GOOD
            )
        elif departure.me.status.beaten:
            result = Line(f"{partner} helps you up and dusts you off. That one was his.")
        else:
            result = Line(f"{partner} lowers his hands, and bows you off the mat.")
        hint = (
            "The lesson is over, and you are back in the dojo, none the worse. `spar` again, see "
            "the `drills`, or turn on the `scanner`: somebody out there needs you."
        )
        return [result, Line(hint, Tone.HINT)]


class Trial(Lesson):
    """An admin's lesson, under a draft of the rules."""

    key = "trial"

    def commentary(self, seat: Seat, me: FighterView, fight: FightView) -> View:
        return []

    def verdict(self, departure: Departure) -> View:
        hint = "That was under your draft. `rules try` again, or `rules apply <reason>` it."
        return [super().verdict(departure)[0], Line(hint, Tone.HINT)]


class Street(FightKind):
    """A fight in earnest: wounds last, Luck is spent and earned, and the beaten are out a while."""

    key = "street"
    in_earnest = True

    def arena(self, room: Room) -> Arena:
        ways = room.ways_to_run
        refuges = [direction for direction, way in ways.items() if way.destination.place.haven]
        arena: Arena = room.place.arena(exits=list(ways), refuges=refuges, objective=None)
        return arena

    def objective(self, room: Room, lineup: Mapping[Fighter, Entrant]) -> str | None:
        """Return an incident's, or else the room's if this is its standing fight."""
        if room.incident and lineup.keys() & room.incident.cast:
            return room.incident.objective
        objective: str | None = room.place.objective
        return objective if any(one.belongs_in(room) for one in room.criminals) else None

    def floor(self, room: Room) -> Sequence[Thing]:
        lying: Sequence[Thing] = room.lying
        return lying

    def state_after(self, departure: Departure) -> CharacterState:
        book, status = departure.book, departure.me.status
        body: Body = departure.fighter.body
        vitals = departure.me.vitals
        if status is not Status.DEAD and vitals.hp < body.vitals.hp:
            vitals = healing.after_a_fight(book, body.sheet, vitals)
        if departure.fighter.is_put_back:
            return body.up(Vitals.fresh(book, body.sheet))
        if not departure.fighter.is_player:
            state = body.up(Vitals(vitals.hp, vitals.luck))
            if status.beaten or status is Status.DISENGAGED:
                how = status.value if status.beaten else FLED
                state = replace(state, custody=departure.custody())
                return state.down(how, clock.now() + departure.fighter.respawn(book))
            return state.resting(clock.now(), book.healing.rest)
        # A thug is a different man next time, but someone with a name is not.
        remembers = any(trait.remembers_foes for trait in body.sheet.has(book))
        kept = tuple(one for one in vitals.studied if remembers or one[0][0].isupper())
        reward = Reward.of(departure)
        state = reward.added_to(body.up(replace(vitals, studied=kept)), book)
        stays_up = not status.beaten or (status is Status.YIELDED and departure.won)
        return state if stays_up else state.down(status.value, clock.now() + book.timing.wake)

    def holdings(
        self, before: FightView, after: FightView, roster: Seats, room: Room, book: RuleBook
    ) -> Holdings:
        """Count stars and arrows as gathered up, so that they are, however the fight ends."""
        changed = {
            seat.fighter.id: after.fighters[name].gear
            for name, seat in roster.items()
            if name in before.fighters and before.fighters[name].gear != after.fighters[name].gear
        }
        if before.floor != after.floor:
            changed[room.id] = Gear(pack=after.floor)
        return {holder: _gathered(book, gear) for holder, gear in changed.items()}

    def commentary(self, seat: Seat, me: FighterView, fight: FightView) -> View:
        """Explain a chase as it begins, since the room has not yet changed to show it."""
        tip = ""
        if FLEEING in me.conditions:
            tip = "`flee` or a direction keeps you running. Any other order turns you to fight."
        elif me.foe and FLEEING in fight.fighters[me.foe].conditions:
            tip = "`chase` goes after them, and so does an attack. Other orders let them go."
        if not tip or tip in seat.tips:
            return []
        seat.tips.append(tip)
        return [Line(tip, Tone.HINT)]

    def verdict(self, departure: Departure) -> View:
        return verdicts.on_the_street(departure)

    def share_the_win(self, player: Character, room: Room) -> None:
        if player.location == room and player.body.state.health.beaten == Status.YIELDED:
            player.body.change(player.body.up())
            player.show([Line("Your side has won, and you get back on your feet.", Tone.GOOD)])
            player.settle()
        else:
            player.show([Line(f"Word comes from {room.key}: your side has won.", Tone.GOOD)])

    def departure_lines(self, departure: Departure) -> list[Line]:
        npc = departure.fighter
        if npc.is_put_back:
            return [Line(npc.told("{a} crawls clear, and will mend."))] * departure.me.status.beaten
        if not npc.is_player and departure.me.status is Status.DISENGAGED:
            # A runner's going has been told with the objective.
            is_told = npc.occupant.role == "runner" and departure.fight.objective
            gone = Line(f"{capital(called(departure.me.name))} is gone.", Tone.QUIET)
            return [] if is_told else [gone]
        if npc.is_player or not departure.me.status.beaten:
            return []
        told = npc.occupant.parting or npc.person.parting
        if departure.me.status is Status.YIELDED:
            told = npc.occupant.parting or npc.person.yielding or told
        elif '"' in told:
            # It has speech in it, and they are past speaking.
            return []
        return [Line(told)] if told else []

    def ending(self, fight: FightView) -> str:
        standing = [called(one.name) for one in fight.active]
        verb = "are" if len(standing) > 1 else "is"
        return f"The fight is over. {capital(listed(standing or ['nobody']))} {verb} left standing."

    def after_departure(self, departure: Departure) -> None:
        runner, shaken_off = departure.fighter, departure.fight.heading
        inventory.drop_excess(runner)
        if runner.is_player and objectives.verdict(departure.fight) == "failed":
            signals.objective_failed.send(runner)
        if departure.won and runner.beaten:
            runner.db.among_friends_until = runner.body.state.health.back_at
        way = (
            runner.location.ways.get(shaken_off or departure.me.way or "")
            or runner.location.way_home
        )
        if departure.me.status is Status.DISENGAGED and way:
            there = " you in there" if way.destination.place.haven else ""
            text = (
                "You have shaken them off."
                if shaken_off
                else f"You run for it, and nobody follows{there}."
            )
            runner.show([Line(text), BLANK])
            way.take(runner, running=True)


def _gathered(book: RuleBook, gear: Gear) -> Gear:
    """Return the gear with its thrown and shot weapons picked up again."""
    for thing in gear:
        if thing.spent and thing.kind in book.weapons and book.weapons[thing.kind].gathered:
            gear = gear.changing(thing, replace(thing, spent=0, fired=0))
    return gear


FRIENDLY, LESSON, TRIAL, STREET = FightKind(), Lesson(), Trial(), Street()
