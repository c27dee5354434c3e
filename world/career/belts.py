"""Belts, and the trials on the mat in which they are won."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from game.character.gear import Gear
from game.character.sheet import Vitals
from game.combat.protocol import Entrant, FighterView, FightView
from game.rulebook import RuleBook
from game.text.english import capital
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world import areas
from world.areas.live import dojo_mats
from world.areas.live import sync as live_areas
from world.career import achievements, master_techniques, titles
from world.career.belt_trial_text import Trial, room_of, trials
from world.combat import handlers, objectives
from world.combat.kinds import Lesson
from world.combat.outcome import Departure
from world.combat.seats import Seat
from world.combat.start import lineup
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter

ALL_WON = "You have every belt that the dojo gives. Sensei says that this is where it starts."


class Grading(Lesson):
    """The trial for a belt. All meet it rested, with empty hands and a newcomer's Luck."""

    key = "belt"

    def entrant(self, fighter: Fighter, name: str, side: str) -> Entrant:
        entrant = super().entrant(fighter, name, side)
        if not fighter.is_player:
            return entrant
        return replace(entrant, gear=Gear(), vitals=Vitals.fresh(live_rules().book, entrant.sheet))

    def state_after(self, departure: Departure) -> CharacterState:
        state = super().state_after(departure)
        belt = _at_stake(departure)
        if belt and _passed(departure):
            return state.gaining(belts=(*state.career.belts, belt))
        return state

    def commentary(self, seat: Seat, me: FighterView, fight: FightView) -> View:
        return []

    def verdict(self, departure: Departure) -> View:
        if not (belt := _at_stake(departure)):
            return []
        trial = trials()[belt]
        if not _passed(departure):
            again = "You are none the worse, and `trial begin` tries again whenever you like."
            return [*_why_not(departure, trial), Line(f"{trial.advice} {again}", Tone.HINT)]
        return [
            Line(trial.won),
            Line(f"You have won the {achievements.belt_name(belt)}.", Tone.GOOD),
            *titles.newly_earned(departure.state_before, departure.fighter.body.state),
            *master_techniques.opened_by(departure.book, belt),
        ]

    def after_departure(self, departure: Departure) -> None:
        if (belt := _at_stake(departure)) and _passed(departure):
            news = f"Word comes from the mats: {departure.fighter.key} has won the"
            live_areas.dojo().announce([Line(f"{news} {achievements.belt_name(belt)}.", Tone.GOOD)])


GRADING = Grading()


def _at_stake(departure: Departure) -> str | None:
    """Return the belt that a player is trying for.

    It goes by the fight's own rule book, which no change to the live one can reorder.
    """
    return (
        achievements.next_belt(departure.book, departure.state_before)
        if departure.fighter.is_player
        else None
    )


def _passed(departure: Departure) -> bool:
    """Return whether the bout is won, and any objective met."""
    is_won = departure.won and not any(foe.in_play for foe in departure.foes)
    return is_won and objectives.verdict(departure.fight) in (None, "met")


def _why_not(departure: Departure, trial: Trial) -> View:
    objective, is_beaten = departure.fight.objective, departure.me.status.beaten
    told = trial.lost if is_beaten else "The trial is broken off."
    if not objective or objective.verdict == "met":
        return [Line(told)]
    if departure.won and objective.verdict == "failed":
        told = "You have won the bout, but the bout was not the test."
    about = departure.book.objectives[objective.key].about
    return [Line(told), Line(f"{about} What it asked was this: {objectives.quoted(objective)}")]


def _test(book: RuleBook, belt: str) -> str:
    """Return what a belt's trial asks for besides winning, if anything."""
    mat = areas.shipped(areas.MAT).rooms.get(room_of(belt))
    objective = book.objectives.get(mat.objective or "") if mat else None
    return objective.about if objective else ""


def describe(angel: Character) -> View:
    """Return what their next trial takes, and what it opens."""
    book, state = live_rules().book, angel.body.state
    if not (belt := achievements.next_belt(book, state)):
        return [Line(ALL_WON)]
    trial, needed = trials()[belt], book.belts[belt].standing
    rows = [
        ("Standing", f"{needed:,}, and you have {state.reputation.standing:,}"),
        ("Against", trial.against),
        ("Test", _test(book, belt)),
        ("Advice", trial.advice),
        ("Opens", master_techniques.named_for(book, belt)),
    ]
    hint = (
        "In the dojo, `trial begin` fights it, with empty hands. Losing costs nothing."
        if achievements.open_trial(book, state)
        else "Rescues, arrests and cases bring standing. `scanner` says where you are needed."
    )
    return [
        Line(f"The trial for the {achievements.belt_name(belt)}", Tone.TITLE),
        Line(book.belts[belt].about),
        Table((), [row for row in rows if row[1]]),
        Line(hint, Tone.HINT),
    ]


def begin(angel: Character) -> None:
    """Begin the trial for their next belt, or refuse."""
    angel.check_free()
    book, state = live_rules().book, angel.body.state
    if not (belt := achievements.next_belt(book, state)):
        raise Refusal(f"{ALL_WON} `title` lists what else there is to earn.")
    if not achievements.open_trial(book, state):
        raise Refusal(
            f"{capital(f'the {achievements.belt_name(belt)}')} takes {book.belts[belt].standing:,} "
            f"standing, and you have {state.reputation.standing:,}. "
            "`scanner` says where to earn it."
        )
    if not angel.location.is_dojo:
        raise Refusal("Trials are held in the dojo. `recall` takes you there.")
    mat = dojo_mats.free_mat(room_of(belt))
    wards = [one for one in mat.npcs if one.is_ward]
    partners = [one for one in mat.all_npcs if not one.is_ward]
    roster = lineup(GRADING, student=[angel, *wards], partner=partners)
    dojo_mats.step_on(
        mat, angel, f"is called to the mat, to try for the {achievements.belt_name(belt)}"
    )
    handlers.begin(mat, GRADING, roster)
    hint = "Nobody will coach you. `odds` rates your moves, and `yield` ends it."
    angel.show([Line(trials()[belt].opening), Line(hint, Tone.HINT)])
