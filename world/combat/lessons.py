"""Starting a lesson on one of the dojo's mats, or an admin's trial of a draft of the rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.character.sheet import Vitals
from game.combat.protocol import Entrant
from game.rulebook import RuleBook
from game.text.english import listed
from game.text.matching import fold, match_names, titled
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from game.tuning import fit_fighter
from game.tuning.fit_fighter import Subject
from world.areas import MAT
from world.areas.live import dojo_mats
from world.characters.pregens import Loan, loans
from world.combat import handlers
from world.combat.kinds import LESSON, TRIAL, FightKind
from world.combat.lesson_tips import lesson
from world.combat.start import lineup
from world.records import rulebooks
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room


def take_lesson(student: Character, drill_key: str, lender: Loan | None, trait: str) -> None:
    """Begin a drill. With a `lender`, the student has that Angel's sheet and practice weapons."""
    check_can_spar(student)
    drill, book = lesson().drills[drill_key], live_rules().book
    mat, roster = _set_out(student, LESSON, drill_key, lender)
    me, notes = roster[student], [f"are {lender.title}"] if lender else []
    if trait:
        me = replace(me, sheet=fit_fighter.with_trait(book, me.sheet, trait))
        notes.append(f"have {titled(trait)}")
    dojo_mats.step_on(mat, student)
    handlers.begin(mat, LESSON, roster | {student: me})
    student.show([Line(drill.opening, Tone.HINT)])
    if notes:
        text = f"For this lesson you {listed(notes)}. `sheet` and `moves` say what that means."
        student.show([Line(text, Tone.HINT)])


def try_out(
    admin: Character, typed: str, book: RuleBook, subjects: Sequence[Subject], ruleset: str
) -> None:
    """Begin a drill under `book`, with the subjects. `typed` is `[<drill>] [as <Angel>]`."""
    admin.check_free()
    wanted, borrows, whose = f" {fold(typed)}".partition(" as ")
    if (wanted := wanted.strip() or MAT) not in lesson().drills:
        raise Refusal(f"There is no drill called '{wanted}'. `drills` lists them.")
    mat, roster = _set_out(admin, TRIAL, wanted, find_loan(whose) if borrows else None)
    for subject in subjects:
        roster[admin] = fit_fighter.given(book, roster[admin], subject)
    for one, entrant in roster.items():
        sheet = entrant.sheet if one is admin else one.person.sheet(book)
        roster[one] = replace(entrant, sheet=sheet, vitals=Vitals.fresh(book, sheet))
    dojo_mats.step_on(mat, admin)
    handlers.begin(mat, TRIAL, roster, ruleset, rulebooks.store(book))
    having = f" You have {listed(titled(one.key) for one in subjects)}." * bool(subjects)
    text = f"This bout is under your draft.{having} `odds` rates your moves, and `yield` ends it."
    admin.show([Line(text, Tone.HINT)])


def _set_out(
    student: Character, kind: FightKind, drill_key: str, lender: Loan | None
) -> tuple[Room, dict[Fighter, Entrant]]:
    """Return a free mat for the drill, and who will fight on it."""
    mat = dojo_mats.free_mat(drill_key)
    roster = lineup(kind, student=[student], partner=[*mat.people, *mat.reserves])
    me = replace(roster[student], conditions=lesson().drills[drill_key].conditions)
    if lender:
        vitals = Vitals.fresh(live_rules().book, lender.sheet)
        me = replace(me, sheet=lender.sheet, vitals=vitals, gear=lender.gear)
    return mat, roster | {student: me}


def find_loan(typed: str) -> Loan:
    """Return the ready-made Angel of that name, whose sheet a student may borrow."""
    angels = loans(live_rules().book)
    angels |= {fold(one.title).removeprefix("the "): one for one in angels.values()}
    for name in match_names(typed, angels):
        return angels[name]
    raise Refusal(f"There is no Angel '{typed}' to borrow from. `drills` lists them.")


def check_can_spar(character: Character) -> None:
    """Refuse unless they are free, and in the dojo."""
    character.check_free()
    if not character.location.is_dojo:
        raise Refusal(
            "Sparring is for the dojo, north of Canal Street, and for the `rings`. Out here, it is "
            "`attack`."
        )
