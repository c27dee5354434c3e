"""Spending experience: on points of skill, on subskills, and for less after a lesson."""

import math
from dataclasses import dataclass, replace

from game.character import prerequisites
from game.character.sheet import Sheet
from game.character.skill_tests import Doer
from game.character.skills import skill_title, skill_words
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import MARTIAL_ARTS
from game.text.english import capital, choices
from game.text.matching import did_you_mean, match_phrase, spoken, titled
from game.text.refusal import Refusal, which_of


@dataclass(frozen=True, slots=True)
class Student:
    """A sheet, with the experience that it has to spend.

    `lessons` are the skills and subskills that they have been taught, and not yet taken up.
    """

    sheet: Sheet
    experience: int
    lessons: tuple[str, ...] = ()

    def after(self, sheet: Sheet, lesson: str | None, cost: int) -> "Student":
        """Return the student with a new sheet, less its cost and the lesson that it used."""
        lessons = tuple(one for one in self.lessons if one != lesson)
        return Student(sheet, self.experience - cost, lessons)


def point_cost(book: RuleBook, bonus: int, taught: bool = False) -> int:
    """Return the experience that it costs to bring a skill up to this bonus by one point."""
    return math.ceil(bonus * book.growth.taught) if taught else bonus


def next_cost(book: RuleBook, student: Student, skill: str) -> int:
    """Return the experience that this student's next point of a skill costs."""
    return point_cost(book, student.sheet.skills.get(skill, 0) + 1, skill in student.lessons)


def fee(book: RuleBook, student: Sheet, subject: str) -> int:
    """Return what a master charges for a lesson, in dollars."""
    is_skill = subject not in prerequisites.subskills(book)
    points = student.skills.get(subject, 0) + 1 if is_skill else book.growth.cross_style
    return book.growth.fee * points


def next_level(book: RuleBook, student: Student, skill: str) -> tuple[str, int, int] | None:
    """Return a skill's next level, the points to it, and their cost with no more lessons."""
    sheet = student.sheet
    for level in book.ladder[sheet.rank(book, skill) + 1 :]:
        bonuses = range(sheet.skills.get(skill, 0) + 1, book.levels[level].bonus + 1)
        cost = next_cost(book, student, skill) + sum(point_cost(book, n) for n in bonuses[1:])
        return level, len(bonuses), cost
    return None


def raised(book: RuleBook, sheet: Sheet, skill: str) -> Sheet:
    """Return the sheet with one more point, or refuse if no price would allow it."""
    name, bonus = skill_title(skill), sheet.skills.get(skill, 0) + 1
    if sheet.is_fluent(book, skill):
        raise Refusal(f"You are fluent in {name}, and have nothing to learn. Try another.")
    if reason := Doer(sheet).cannot_use(book, skill):
        raise Refusal(f"{name} would be no use to you. {reason} Try another.")
    if bonus > book.top_bonus:
        raise Refusal(f"{name} can go no higher than {titled(book.ladder[-1])}. Try another.")
    if skill == MARTIAL_ARTS and not sheet.style:
        ways = choices(f"learn {style} style" for style in book.styles)
        raise Refusal(f"Martial Arts is learnt in a style. Choose yours first: {ways}.")
    after = sheet.but(skills=sheet.skills | {skill: bonus})
    if skill == MARTIAL_ARTS and sheet.style and bonus == 1:
        after = after.but(techniques=(*book.styles[sheet.style].basics, *sheet.techniques))
    return _check_prerequisites(book, sheet, after, "`train martial arts` comes first.")


def train(book: RuleBook, student: Student, skill: str) -> Student:
    """Return the student with one more point of a skill, paid for, or raise a Refusal."""
    after, cost = raised(book, student.sheet, skill), next_cost(book, student, skill)
    unbegun = not student.sheet.trained(skill) and skill not in student.lessons
    if book.skill(skill).advanced and unbegun:
        raise Refusal(
            f"Nobody begins {titled(skill)} alone. In the dojo, `teach me {skill_words(skill)}` "
            "asks a master for the first lesson."
        )
    _check_experience(student, cost, f"The next point of {skill_title(skill)}")
    # A lesson that made no difference to the price keeps for the next point.
    used = cost < point_cost(book, after.skills[skill])
    return student.after(after, skill if used else None, cost)


def learn(book: RuleBook, student: Student, key: str) -> Student:
    """Return the student with a subskill, or raise a Refusal.

    One of their own style is free when it is due. Another style's takes a lesson, and experience.
    """
    after = with_subskill(book, student.sheet, key)
    if not prerequisites.is_foreign(book, student.sheet.style, key):
        return student.after(after, key, 0)
    if key not in student.lessons:
        raise Refusal(
            f"{titled(key)} belongs to another style, so someone must show you. In the dojo, "
            f"`teach me {spoken(key)}` asks a master."
        )
    _check_experience(student, book.growth.cross_style, titled(key))
    return student.after(after, key, book.growth.cross_style)


def with_subskill(book: RuleBook, sheet: Sheet, key: str) -> Sheet:
    """Return the sheet with a subskill, or refuse if no price would allow it."""
    if key in sheet.techniques:
        raise Refusal(f"You know {titled(key)} already. `learn` lists what you do not.")
    return _check_prerequisites(
        book, sheet, prerequisites.knowing(sheet, key), "`learn` lists what is open to you."
    )


def take_up_style(student: Student, style: str) -> Student:
    """Return the student with a style, unless they have trained in one already."""
    if student.sheet.trained(MARTIAL_ARTS):
        raise Refusal(
            "A style is for life, once you have trained in it. You can still `learn` another's "
            "subskills, one by one."
        )
    return replace(student, sheet=student.sheet.but(style=style))


def make_critical(book: RuleBook, student: Student, key: str) -> Student:
    """Return the student with Critical Damage on one more attack, or raise a Refusal."""
    sheet = student.sheet
    if key in sheet.critical:
        raise Refusal(f"Your {titled(key)} does Critical Damage already. Name another attack.")
    after = sheet.but(critical=(*sheet.critical, key))
    hint = "Each level of it covers one more."
    return replace(student, sheet=_check_prerequisites(book, sheet, after, hint))


def can_teach(book: RuleBook, teacher: Sheet, student: Sheet, subject: str) -> bool:
    """Return whether a teacher has a higher level in a skill, or knows a subskill."""
    if subject in prerequisites.subskills(book):
        return subject in teacher.techniques and not book.techniques[subject].retired
    native = teacher.is_fluent(book, subject)
    return native or teacher.rank(book, subject) > student.rank(book, subject)


def find_subskill(book: RuleBook, typed: str) -> str:
    """Return the key of the subskill that `typed` means, or raise a Refusal."""
    names = {spoken(key): key for key in prerequisites.subskills(book)}
    found, rest = match_phrase(spoken(typed), names)
    if len(found) > 1 and not rest:
        raise which_of(found.values())
    if not found or rest:
        guess = did_you_mean(typed, names)
        raise Refusal(f"There is no subskill called '{typed}'.{guess} `help styles` lists them.")
    return next(iter(found.values()))


def critical_attack(typed: str) -> str:
    """Return the attack in `critical sweep`. Critical Target and Damage name none."""
    first, _, rest = typed.partition(" ")
    named = first == "critical" and not any(word.startswith(rest) for word in ("target", "damage"))
    return rest if named else ""


def _check_prerequisites(book: RuleBook, before: Sheet, after: Sheet, instead: str) -> Sheet:
    """Return `after`, or refuse if it newly breaks a rule of training."""
    for breach in prerequisites.new_breaches(
        book, list(prerequisites.breaches(book, before)), after
    ):
        raise Refusal(f"{capital(str(breach))}. {instead}")
    return after


def _check_experience(student: Student, cost: int, what: str) -> None:
    if cost > student.experience:
        raise Refusal(
            f"{what} costs {cost} experience, and you have {student.experience}. "
            "`help experience` says how it is earned."
        )
