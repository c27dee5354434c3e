"""The habits of tactics: what there is to see, and the order that it calls for."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, assert_never

from game.character.gear import Thing
from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.orders import DEFENDING, Order
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.legality import bar, bar_to_giving, tell_of
from game.combat.street_angels.parsing import parser
from game.rulebook import RuleBook
from game.rulebook.fields import Cover
from game.rulebook.sections.tactics import Cue, Habit
from game.text.refusal import Refusal

# Rounds running that make something a habit, to an onlooker.
TELLING = 2
MOB = 3


class Plan(NamedTuple):
    """An order, with the one that is shown in its place and a habit's own words, if it has them."""

    order: Order
    feint: Order | None = None
    shows: str = ""


class HabitMatcher:
    """A fight as one fighter sees it, with one foe in mind. Orders are no part of it."""

    def __init__(self, book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> None:
        self.book, self.fight, self.fighter, self.foe = book, fight, fighter, foe
        self.commits = fighter.commits(book)

    def plan(self, habits: Iterable[Habit], whim: Callable[[], float]) -> Plan | None:
        """Return the legal order of the first habit that fits, if any does."""
        for habit in habits:
            text = habit.do or (habit.announce if self.commits else "")
            order = text and self._fits(habit, whim) and self._read(text)
            if not order or (self.commits and habit.chance < 1 and self._is_again(order)):
                continue
            if self.commits and self.fighter.prone and order.action in DEFENDING:
                continue
            if not bar_to_giving(self.book, self.fight, self.fighter, order):
                return Plan(order, self._read(habit.feint) if habit.feint else None, habit.shows)
        return None

    def _is_again(self, order: Order) -> bool:
        fighter = self.fighter
        if order.action in DEFENDING:
            return bool(fighter.defended)
        return bool(
            order.technique and fighter.repeated and order.technique == fighter.last_technique
        )

    def announcement(self, habits: Iterable[Habit], whim: Callable[[], float]) -> Order | None:
        """Return the order to announce for next round, from the first habit that fits."""
        for habit in habits:
            order = habit.announce and self._fits(habit, whim) and self._read(habit.announce)
            if (
                order
                and tell_of(self.book, order)
                and not bar(self.book, self.fight, self.fighter, order)
            ):
                return order
        return None

    def _fits(self, habit: Habit, whim: Callable[[], float]) -> bool:
        book, foe, fighter = self.book, self.foe, self.fighter
        since = self.fight.round - habit.from_round
        if since < 0 or since % (habit.every or 1):
            return False
        if habit.after and not (fighter.repeated and fighter.last_technique in habit.after):
            return False
        if habit.foe_is and not set(habit.foe_is) & self.fight.exploitable(book, foe, self.fighter):
            return False
        if habit.foe_used:
            last = foe.last_technique or weapon_use.plain_key(book, self.fight, foe)
            if not foe.repeated or book.techniques[last].kind not in habit.foe_used:
                return False
        if not all(map(self._sees, habit.when)) or any(map(self._sees, habit.unless)):
            return False
        return habit.chance == 1 or whim() <= habit.chance

    def _sees(self, cue: Cue) -> bool:
        fight, fighter, foe = self.fight, self.fighter, self.foe
        match cue:
            case "hurt":
                return fighter.is_hurt(self.book)
            case "losing":
                return self._share(fighter.side) < self._share(foe.side)
            case "alone":
                return not fight.friends(fighter)
            case "outnumbered":
                return fight.is_outnumbered(fighter)
            case "in-a-mob":
                return len(fight.friends(fighter)) >= MOB - 1
            case "unarmed":
                return not any(map(self._is_a_weapon, fighter.gear.hands))
            case "carrying":
                return any(map(self._is_a_weapon, fighter.gear.pack))
            case "near":
                return not all(map(fighter.distance, fight.foes(fighter)))
            case "far":
                return bool(fighter.distance(foe))
            case "exposed-to-fire":
                return fighter.cover is Cover.NONE and any(
                    map(self._has_a_shot, fight.foes(fighter))
                )
            case "foe-armed":
                return bool(foe.gear.hands)
            case "foe-defends":
                return foe.defended >= TELLING
            case "foe-repeats":
                return foe.repeated >= TELLING
            case "leader-pressed":
                return bool((leader := self._leader()) and fight.pressing(leader))
            case "friend-pressed":
                return bool((friend := self._friend()) and friend.active and fight.pressing(friend))
            case "friend-hurt":
                return bool((friend := self._friend()) and friend.is_hurt(self.book))
            case "friend-down":
                return bool((friend := self._friend()) and friend.senseless)
            case "intents":
                return self.commits
            case "held":
                return bool(fighter.held)
            case "down":
                return fighter.prone
            case "runner":
                return fighter.role == "runner"
            case _:
                assert_never(cue)

    def _read(self, text: str) -> Order | None:
        foes = self.fight.foes(self.fighter)
        others = (one for one in foes if one is not self.foe and one.defended < TELLING)
        people: dict[str, Callable[[], Fighter | None]] = {
            "{leader}": self._leader,
            "{friend}": self._friend,
            "{ward}": lambda: next((one for one in foes if one.role == "ward"), None),
            "{other}": lambda: min(others, key=lambda one: one.defended, default=None),
        }
        for slot, find in people.items():
            if slot in text:
                if not (person := find()):
                    return None
                text = text.replace(slot, person.name)
        with suppress(Refusal):
            facing = self.fight.changed(self.fighter.name, foe=self.foe.name)
            return parser.read(self.book, facing, facing[self.fighter.name], text)
        return None

    def _share(self, side: str) -> float:
        members = [one for one in self.fight.fighters.values() if one.side == side]
        left = sum(one.hp for one in members if one.active)
        return left / sum(one.sheet.max_hp(self.book) for one in members)

    def _is_a_weapon(self, thing: Thing) -> bool:
        return thing.kind in self.book.weapons and thing.left(self.book) != 0

    def _has_a_shot(self, foe: Fighter) -> bool:
        weapons = (self.book.weapons[one.kind] for one in foe.gear.hands)
        return bool(foe.distance(self.fighter)) and any(not one.melee for one in weapons)

    def _leader(self) -> Fighter | None:
        return next((one for one in self.fight.friends(self.fighter) if one.role == "leader"), None)

    def _friend(self) -> Fighter | None:
        friends = [
            one
            for one in self.fight.fighters.values()
            if one.side == self.fighter.side and one is not self.fighter
            if one.active or one.senseless
        ]
        return min(friends, key=lambda one: (one.active, one.hp), default=None)
