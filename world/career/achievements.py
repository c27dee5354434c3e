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


def done(state: CharacterState, deed: Deed, gang: str | None = None) -> int:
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
    return counts[deed]


def so_many(number: int, deed: Deed, gang: str | None = None) -> str:
    """`3 rescues`, `1 arrest among the Magpies`."""
    whose = f" among the {titled(gang)}" if gang else ""
    return f"{number:,} {NOUNS[deed][number != 1]}{whose}"


def progress(state: CharacterState, title: Honour) -> int:
    return min(done(state, title.counts, title.gang), title.needs)


def earned(book: RuleBook, state: CharacterState) -> list[str]:
    return [key for key, one in book.titles.items() if progress(state, one) == one.needs]


def unearned(book: RuleBook, state: CharacterState) -> list[str]:
    """The furthest along first, and otherwise as the book lists them."""
    shares = {key: progress(state, one) / one.needs for key, one in book.titles.items()}
    return sorted((key for key in shares if shares[key] < 1), key=lambda key: -shares[key])


def belts(book: RuleBook) -> list[str]:
    """Lowest first."""
    return sorted(book.belts, key=lambda key: book.belts[key].standing)


def belt_worn(book: RuleBook, state: CharacterState) -> str | None:
    return next((key for key in reversed(belts(book)) if key in state.career.belts), None)


def next_belt(book: RuleBook, state: CharacterState) -> str | None:
    return next((key for key in belts(book) if key not in state.career.belts), None)


def open_trial(book: RuleBook, state: CharacterState) -> str | None:
    """The belt that they may try for now."""
    key = next_belt(book, state)
    return key if key and state.reputation.standing >= book.belts[key].standing else None


def belt_name(key: str | None) -> str:
    return f"{spoken(key or 'white')} belt"
