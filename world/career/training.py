"""Training, learning and teaching."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from game.character import experience, prerequisites, skill_tests
from game.character.experience import Student
from game.character.luck import LuckOffer
from game.character.skills import find_one_skill, skill_title, skill_words
from game.help.sheet import unclaimed
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import MARTIAL_ARTS, STATS, TEACHING
from game.text.english import called, capital, counted, listed
from game.text.matching import spoken, titled, to_key
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.accounts import contact
from world.career import master_techniques
from world.characters import dice as character_dice
from world.characters import gifts, haggling
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room


def train(angel: Character, typed: str) -> View:
    """Spend experience on one point of a skill."""
    angel.check_free()
    book, before = live_rules().book, angel.body.student
    if to_key(typed) in STATS:
        raise Refusal("Stats never change. `train` lists the skills that build on them.")
    skill = _subject(book, typed, "train")
    if skill in prerequisites.subskills(book):
        raise Refusal(f"{titled(skill)} is a subskill. Type {_take_up(book, skill)}.")
    after = _grow(angel, experience.train(book, before, skill))
    sheet, name = after.sheet, skill_title(skill)
    text = (
        f"You work at {name}, and its rating is now {sheet.rating(book, skill)}. That took "
        f"{before.experience - after.experience} XP, and leaves {after.experience}."
    )
    lines = [Line(text)]
    if sheet.rank(book, skill) > before.sheet.rank(book, skill):
        lines.append(Line(f"Your {name} is now {titled(sheet.level(book, skill))}.", Tone.GOOD))
    if basics := [key for key in sheet.techniques if key not in before.sheet.techniques]:
        lines.append(Line(f"You have learnt {listed(map(titled, basics))}.", Tone.GOOD))
    if way := experience.next_level(book, after, skill):
        level, points, cost = way
        ahead = f"{titled(level)} is {counted(points, 'point')} away, for {cost} XP."
        lines.append(Line(ahead, Tone.QUIET))
    return [*lines, *unclaimed(book, sheet)]


def learn(angel: Character, typed: str) -> View:
    """Take up a subskill, a style or a critical attack."""
    angel.check_free()
    book, before = live_rules().book, angel.body.student
    if (style := typed.removesuffix(" style")) in book.styles:
        _grow(angel, experience.take_up_style(before, style))
        return [Line(f"You settle on the {style} style. `train martial arts` begins it.")]
    if attack := experience.critical_attack(typed):
        key = experience.find_subskill(book, attack)
        _grow(angel, experience.make_critical(book, before, key))
        return [Line(f"From now on your {titled(key)} wounds as a weapon does.", Tone.GOOD)]
    key = _subject(book, typed, "train")
    if key not in prerequisites.subskills(book):
        raise Refusal(f"{skill_title(key)} is a skill. `train {skill_words(key)}` raises it.")
    after = _grow(angel, experience.learn(book, before, key))
    cost = before.experience - after.experience
    text = f"You have learnt {titled(key)}" + f", for {cost} XP" * bool(cost)
    return [Line(f"{text}. {book.techniques[key].about}", Tone.GOOD), *unclaimed(book, after.sheet)]


def teach(
    teacher: Character, student: Character, typed: str, lucky: LuckOffer = LuckOffer.NONE
) -> None:
    """Roll for one Angel's lesson to another, which makes the subject cheaper."""
    teacher.check_free()
    if student is teacher or not student.is_player:
        raise Refusal("Only another Angel can be your student. `teach me <skill>` asks a master.")
    if student.combat or student.beaten:
        raise Refusal(f"{student.key} is in no state for a lesson. Try again when they are free.")
    contact.check_welcome(teacher.account, contact.named(student))
    book, now = live_rules().book, clock.now()
    subject = _subject(book, typed, f"teach {student.key}")
    name = skill_title(subject)
    if not experience.can_teach(book, teacher.body.sheet, student.body.sheet, subject):
        raise Refusal(
            f"You cannot teach {student.key} {name}. A subskill takes knowing it, and a skill "
            "takes a higher level than the student's, not just a higher rating."
        )
    try:
        _check_worth_teaching(book, student.body.student, subject)
    except Refusal as refusal:
        raise Refusal(f'It would do no good. {student.key} would be told: "{refusal}"') from refusal
    # A specialty is in the teacher's own words.
    contact.speak(teacher.account, f"teach {student.key} {typed}", contact.named(student))
    puzzled = f"lesson/{teacher.id}"
    if wait := student.body.state.wait_for(puzzled, now):
        raise Refusal(f"{student.key} is still puzzling over your last lesson. Give it {wait} s.")
    saved = experience.fee(book, student.body.sheet, subject) * gifts.is_newcomer(teacher)
    taught = gifts.taking(student, saved, teacher)
    check = skill_tests.task(
        book, teacher.body.doer, TEACHING, ("one to one", book.growth.teaching)
    )
    thrown = character_dice.throw(teacher, check, character_dice.luck_to_spend(teacher, lucky))
    teacher.show([Line(thrown.in_full("Teaching"), Tone.QUIET)])
    if thrown.passed:
        student.body.change(taught)
        _give_lesson(teacher, student, subject)
    else:
        student.body.change(student.body.state.waiting(puzzled, now, book.growth.lesson_wait))
        student.act("{t} {t:try} to explain {thing}, and {t:leave} {a} no wiser.", name, teacher)


def ask_for_lesson(student: Character, typed: str) -> None:
    """Buy a lesson from a master in the room."""
    student.check_free()
    book, body = live_rules().book, student.body
    if secret := master_techniques.find(book, typed):
        master_techniques.ask_for(student, secret)
        return
    subject = _subject(book, typed, "teach me")
    name = skill_title(subject)
    offering = [one for one in masters(student.location) if subject in set(subjects(one))]
    if not offering:
        check_not_shut(student.location)
        raise Refusal(
            f"No master here teaches {name}. `teach` lists what they do. An Angel who knows it "
            f"could `teach {student.key} {skill_words(subject)}`."
        )
    _check_worth_teaching(book, body.student, subject)
    able = [
        one for one in offering if experience.can_teach(book, one.body.sheet, body.sheet, subject)
    ]
    if not able:
        raise Refusal(
            f"{capital(called(offering[0].key))} has no higher level in {name} than you. `train` "
            "it alone."
        )
    if (fee := quoted(student, experience.fee(book, body.sheet, subject))) > body.state.cash:
        raise Refusal(
            f"That lesson is ${fee}, and you have ${body.state.cash}. Stopping crimes pays."
        )
    own_style = (one for one in able if one.body.sheet.style == body.sheet.style)
    _give_lesson(next(own_style, able[0]), student, subject, fee)


def quoted(student: Character, fee: int) -> int:
    """Return what a teacher in the student's room asks of them, after any haggling."""
    return round(fee * haggling.factor(student))


def masters(room: Room) -> list[NPC]:
    """Return the NPCs in the room who teach, but for any who wait for their block to be freed."""
    silenced = {one.written.teacher for one in room.amenities if not one.is_open}
    teachers = [one for one in room.people if not one.is_player and one.person.teaches]
    return [one for one in teachers if one.occupant.person not in silenced]


def check_not_shut(room: Room) -> None:
    """Refuse if a teacher here gives no lessons while a gang holds the block."""
    for one in room.amenities:
        if one.written.teacher and (why := one.why_shut()):
            raise Refusal(why)


def subjects(master: NPC) -> Iterator[str]:
    """Yield a master's skills, and the subskills of any arts among those."""
    skills, techniques = master.person.teaches, live_rules().book.techniques
    yield from skills
    for key in master.body.sheet.techniques:
        if set(skills).intersection(techniques[key].packages or [MARTIAL_ARTS]):
            yield key


def _subject(book: RuleBook, typed: str, verb: str) -> str:
    """Return the key of a subskill named in full, or else a skill, or a subskill cut short."""
    if to_key(typed) in prerequisites.subskills(book):
        return to_key(typed)
    if secret := master_techniques.find(book, typed):
        raise master_techniques.only_from_a_master(secret)
    try:
        return find_one_skill(book, typed, verb)
    except Refusal:
        with suppress(Refusal):
            return experience.find_subskill(book, typed)
        raise


def _check_worth_teaching(book: RuleBook, student: Student, subject: str) -> None:
    """Refuse a lesson that could not be used, so that nobody pays or rolls for it."""
    name, sheet = skill_title(subject), student.sheet
    if subject in student.lessons:
        raise Refusal(
            f"You have had a lesson in {name} already. {_take_up(book, subject)} uses it."
        )
    if subject in prerequisites.subskills(book):
        experience.with_subskill(book, sheet, subject)
        if not prerequisites.is_foreign(book, sheet.style, subject):
            raise Refusal(f"{name} takes no lesson, and is free. Just {_take_up(book, subject)}.")
        return
    experience.raised(book, sheet, subject)


def _take_up(book: RuleBook, subject: str) -> str:
    """Return the command that uses a lesson in the subject."""
    is_subskill = subject in prerequisites.subskills(book)
    return f"`learn {spoken(subject)}`" if is_subskill else f"`train {skill_words(subject)}`"


def _give_lesson(teacher: Fighter, student: Character, subject: str, fee: int = 0) -> None:
    book, body = live_rules().book, student.body
    body.change(
        replace(body.state, cash=body.state.cash - fee).with_training(
            lessons=(*body.state.training.lessons, subject)
        )
    )
    phrase = "{t} {t:take} {a} through {thing}, slowly, until it begins to make sense."
    student.act(phrase, skill_title(subject), teacher)
    is_subskill = subject in prerequisites.subskills(book)
    cost = (
        book.growth.cross_style
        if is_subskill
        else experience.next_cost(book, body.student, subject)
    )
    hint = f"You pay ${fee}. " * bool(fee) + f"{_take_up(book, subject)} now costs {cost} XP."
    if not (is_subskill or body.sheet.trained(subject)):
        hint += " The lesson will make the second point cheaper."
    student.show([Line(hint, Tone.HINT)])


def _grow(angel: Character, student: Student) -> Student:
    angel.body.grow(student)
    angel.relearn()
    return student
