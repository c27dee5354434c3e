"""A character sheet, as it is shown."""

from collections.abc import Sequence

from game.character import experience, prerequisites
from game.character.alike_sheets import once_for_alike
from game.character.experience import Student
from game.character.sheet import Sheet, Vitals
from game.character.skills import skill_title
from game.creation.draft import Profile
from game.help.traits import traits_of
from game.rulebook import RuleBook
from game.rulebook.sections.skills import family
from game.text.matching import spoken, titled
from game.text.views import BLANK, Line, Table, Tone, View


def sheet_page(
    book: RuleBook,
    name: str,
    profile: Profile,
    student: Student,
    vitals: Vitals,
    more: Sequence[tuple[str, str]] = (),
) -> View:
    """Return a character's sheet as a page, with `more` rows among its facts."""
    sheet = student.sheet
    who = (spoken(profile.occupation or ""), f"aged {profile.age}" * bool(profile.age))
    awareness = sheet.awareness(book)
    facts = [
        ("Who", ", ".join(filter(None, (*who, profile.pronouns)))),
        ("Style", titled(sheet.style or "none")),
        ("Hit Points", f"{vitals.hp} of {sheet.max_hp(book)}"),
        ("Luck", str(vitals.luck)),
        ("Max Damage", str(sheet.max_damage(book))),
        ("Initiative", f"{awareness:+}, for Combat Awareness" * bool(awareness)),
        ("Stats", ", ".join(f"{titled(stat)} {score}" for stat, score in sheet.stats)),
        ("Subskills", ", ".join(map(spoken, sheet.techniques))),
        ("Traits", traits_of(sheet)),
        ("Critical", ", ".join(map(spoken, sheet.critical))),
        ("Born to", titled(sheet.tongue or "")),
        ("Sold", ", ".join(map(spoken, sheet.sold))),
        ("Experience", f"{student.experience} XP to spend"),
        ("Lessons", ", ".join(map(skill_title, student.lessons))),
        *more,
    ]
    skills = [
        (
            skill_title(key),
            titled(sheet.level(book, key)),
            str(sheet.rating(book, key)),
            _ahead(book, student, key),
        )
        for key in trained_skills(book, sheet)
    ]
    return [
        Line(name, Tone.TITLE),
        Table((), [(label, text) for label, text in facts if text]),
        BLANK,
        *[Table(("Skill", "Level", "Rating", "Next level"), skills)] * bool(skills),
        Line("Most other skills can be tried on the bare stat.", Tone.QUIET),
    ]


def trained_skills(book: RuleBook, sheet: Sheet) -> list[str]:
    """Return their skills, the best first, and otherwise as the book lists them."""
    order = list(book.skills)
    keys = filter(sheet.trained, sheet.skills)
    return sorted(keys, key=lambda key: (-sheet.rank(book, key), order.index(family(key))))


@once_for_alike
def unclaimed(book: RuleBook, sheet: Sheet) -> View:
    """Return a reminder of whatever their training has earned, and they have not chosen."""
    if prerequisites.due(book, sheet):
        return [Line("You are due a new subskill. `learn` lists them.", Tone.HINT)]
    if prerequisites.free_critical(book, sheet) > 0:
        return [Line("`learn critical <attack>` puts your Critical Damage to use.", Tone.HINT)]
    return []


def _ahead(book: RuleBook, student: Student, skill: str) -> str:
    if not (way := experience.next_level(book, student, skill)):
        return "none higher"
    level, points, cost = way
    return f"{titled(level)}: {points} more, {cost} XP"
