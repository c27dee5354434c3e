"""Counting what an Angel has done, and which belts and titles that comes to."""

from collections.abc import Mapping

from game.rulebook import RuleBook
from game.rulebook.sections.careers import Deed, Honour
from game.text.matching import spoken, titled
from world.records.character_state import CharacterState

# For one, and for more.
NOUNS: Mapping[Deed, tuple[str, str]] = {
    "arrests": ("arrest", "arrests"),
    "clean": ("clean arrest", "clean arrests"),
    "rescues": ("rescue", "rescues"),
    "mentored": ("job beside a newcomer", "jobs beside a newcomer"),
    "cases": ("case closed", "cases closed"),
    "districts": ("district with a case closed", "districts with a case closed"),
    "rivals": ("rival put away", "rivals put away"),
    "collars": ("arrest", "arrests"),
    "residents": ("resident helped", "residents helped"),
    "belts": ("belt", "belts"),
    "champions": ("ring's champion beaten", "rings' champions beaten"),
}


def done(state: CharacterState, achievement: Deed, gang: str | None = None) -> int:
    """Return how many of this they have to their name."""
    career = state.career
    counts: Mapping[Deed, int] = {
        "arrests": state.reputation.arrests,
        "clean": career.clean,
        "rescues": career.rescues,
        "mentored": career.mentored,
        "cases": sum(career.closed.values()),
        "districts": sum(map(bool, career.closed.values())),
        "rivals": sum(career.rivals.values()),
        "collars": career.collars.get(gang or "", 0),
        "residents": len(career.favours),
        "belts": len(career.belts),
        "champions": sum(one.endswith("/champion") for one in career.laurels),
    }
    return counts[achievement]


def so_many(number: int, achievement: Deed, gang: str | None = None) -> str:
    """Return a count in words: `3 rescues`, `1 arrest among the Magpies`."""
    whose = f" among the {titled(gang)}" if gang else ""
    return f"{number:,} {NOUNS[achievement][number != 1]}{whose}"


def progress(state: CharacterState, title: Honour) -> int:
    """Return their count toward a title, up to what it needs."""
    return min(done(state, title.counts, title.gang), title.needs)


def earned(book: RuleBook, state: CharacterState) -> list[str]:
    """Return the keys of the titles that they have earned."""
    return [key for key, one in book.titles.items() if progress(state, one) == one.needs]


def unearned(book: RuleBook, state: CharacterState) -> list[str]:
    """Return the keys of the other titles, the furthest along first."""
    shares = {key: progress(state, one) / one.needs for key, one in book.titles.items()}
    return sorted((key for key in shares if shares[key] < 1), key=lambda key: -shares[key])


def belts(book: RuleBook) -> list[str]:
    """Return the keys of the belts, the lowest first."""
    return sorted(book.belts, key=lambda key: book.belts[key].standing)


def belt_worn(book: RuleBook, state: CharacterState) -> str | None:
    """Return the highest belt that they have won."""
    return next((key for key in reversed(belts(book)) if key in state.career.belts), None)


def next_belt(book: RuleBook, state: CharacterState) -> str | None:
    """Return the lowest belt that they have not won."""
    return next((key for key in belts(book) if key not in state.career.belts), None)


def open_trial(book: RuleBook, state: CharacterState) -> str | None:
    """Return the belt that they have the standing to try for, if any."""
    key = next_belt(book, state)
    return key if key and state.reputation.standing >= book.belts[key].standing else None


def belt_name(key: str | None) -> str:
    return f"{spoken(key or 'white')} belt"
