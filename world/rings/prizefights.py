"""Bouts against the opponents of a ring, and what those in the city's own pay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rulebook import RuleBook
from game.text.english import capital, listed
from game.text.matching import spoken
from game.text.views import Line, Table, Tone, View
from world.areas import SHIPPED
from world.career import titles
from world.combat import handlers
from world.combat.outcome import Departure
from world.combat.start import lineup
from world.records import ladders
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules
from world.rings import catalogue as ring_catalogue
from world.rings import ladder
from world.runtime import clock, durations

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room


class Prizefight(ladder.Bout):
    """A bout against one of a ring's opponents, which nobody else may join."""

    key = "prize"
    may_be_joined = False

    def state_after(self, departure: Departure) -> CharacterState:
        state = super().state_after(departure)
        if not (laurel := _at_stake(departure)):
            return state
        prize = departure.book.bouts.prize(laurel.partition("/")[2])
        if laurel not in state.career.laurels:
            state = state.gaining(standing=prize.standing, laurels=(*state.career.laurels, laurel))
            state = state.earning(prize.experience)
        if state.wait_for(_purse(laurel), clock.now()):
            return state
        renews = departure.book.bouts.renews
        return state.gaining(cash=prize.purse).waiting(_purse(laurel), clock.now(), renews)

    def verdict(self, departure: Departure) -> View:
        if not (laurel := _at_stake(departure)):
            return super().verdict(departure)
        state_before, now = departure.state_before, departure.fighter.body.state
        if gains := departure.gains():
            news = Line(f"The prize is {gains}.", Tone.GOOD)
        else:
            news = Line(f"That purse is won already. {_next_purse(now, laurel)}", Tone.QUIET)
        return [*super().verdict(departure), news, *titles.newly_earned(state_before, now)]


PRIZEFIGHT = Prizefight()


def begin(angel: Character, opponent: NPC) -> CombatHandler:
    """Begin a prizefight, and enter it for the ladder if the ring is one of the city's own."""
    room = angel.location
    combat = handlers.begin(
        room, PRIZEFIGHT, lineup(PRIZEFIGHT, red=[angel], white=[opponent]), room.ruleset
    )
    if _pays(room):
        ladders.enter(combat.record.pk, combat.rules.book.bouts.prize(_grade(opponent)).rating)
    return combat


def card(angel: Character) -> View:
    """Return who can be fought in this ring, and for what."""
    room, rules = angel.location, angel.rules
    how = f"`help {spoken(rules.name)}` has the rules, and `sheet` your figures under them."
    if not (opponents := room.opponents):
        return [Line(f"Bouts here are under {rules.title}. `spar <player>` offers one. {how}")]
    rows = [
        (capital(one.label), _grade(one), _on_offer(rules.book, angel, one)) for one in opponents
    ]
    hint = f"`spar <name>` begins a bout, and `consider <name>` rates it first. {how}"
    return [
        Line(f"Bouts under {rules.title}", Tone.TITLE),
        Table(("Opponent", "Grade", "For a win"), rows, [f"spar {one.label}" for one in opponents]),
        Line(hint, Tone.HINT),
    ]


def directory(angel: Character) -> View:
    """Return the list of the city's rings, with whom the Angel has beaten in each."""
    laurels, rows = angel.body.state.career.laurels, []
    for name, ring in ring_catalogue.shipped().items():
        beaten = listed(grade for grade in ring.opponents if f"{name}/{grade}" in laurels)
        where = f"{ring.place.title}, in {ring.district}"
        rows.append((live_rules(name).title, beaten or "nobody yet", where))
    trips = [f"travel {ring.place.title}" for ring in ring_catalogue.shipped().values()]
    hint = (
        f"`{trips[0]}` takes you to the first. There, `spar` lists the opponents and their purses."
    )
    return [Table(("Rules", "You have beaten", "Ring"), rows, trips), Line(hint, Tone.HINT)]


def _pays(room: Room) -> bool:
    """Return whether the ring is a shipped one. A builder's champion may be made of straw."""
    return room.placement.area in SHIPPED


def _grade(opponent: NPC) -> str:
    """Return their grade, which all of a room's `opponents` have."""
    return opponent.person.grade or ""


def _laurel(opponent: NPC) -> str:
    """Return the key under which a win over this opponent is stored."""
    return f"{opponent.location.ruleset}/{_grade(opponent)}"


def _purse(laurel: str) -> str:
    return f"purse/{laurel}"


def _at_stake(departure: Departure) -> str | None:
    """Return the laurel, for an Angel who has just won a bout that pays."""
    room = departure.fighter.location
    if not (departure.fighter.is_player and departure.won and _pays(room)):
        return None
    beaten = (one for one in room.opponents if one.label == departure.foes[0].name)
    return next(map(_laurel, beaten), None)


def _next_purse(state: CharacterState, laurel: str) -> str:
    return f"There is another in {durations.wait(state.wait_for(_purse(laurel), clock.now()))}."


def _on_offer(book: RuleBook, angel: Character, opponent: NPC) -> str:
    state, laurel = angel.body.state, _laurel(opponent)
    prize = book.bouts.prize(_grade(opponent))
    if not _pays(angel.location):
        return "The practice."
    if state.wait_for(_purse(laurel), clock.now()):
        return f"You have had the purse. {_next_purse(state, laurel)}"
    first = f", and the first time {prize.experience} XP and {prize.standing} standing"
    return f"${prize.purse}{first * (laurel not in state.career.laurels)}."
