"""Naming skills and their specialties, and reading the names that people type."""

import re

from game.documents.schema import Problem, require
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import NOTICE, STATS
from game.rulebook.sections.skills import MARK
from game.text.english import choices
from game.text.matching import did_you_mean, fold, match_names, match_phrase, spoken, titled, to_key
from game.text.refusal import Refusal, which_of

LONGEST_SPECIALTY = 24

_SPECIALTY = re.compile(rf"[a-z][a-z0-9-]{{1,{LONGEST_SPECIALTY - 1}}}")
_PUNCTUATION = re.compile(r"[-:()/_]")
_OTHER_NAMES = {"observe": NOTICE, "notice observe": NOTICE, "driving": "automobile"}


def skill_title(key: str) -> str:
    """Return a skill's key as a heading: `Language (Spanish)`."""
    skill, _, specialty = key.partition(MARK)
    return titled(skill) + f" ({titled(specialty)})" * bool(specialty)


def skill_words(key: str) -> str:
    """Return a skill's key as a player would type it: `language spanish`."""
    return spoken(key).replace(MARK, " ")


def require_skill(book: RuleBook, key: str, *where: str | int) -> None:
    """Raise a Problem unless a key is a skill, or a specialty of one."""
    skill, marked, specialty = key.partition(MARK)
    require(skill, book.skills, "skill", *where)
    if marked and not (book.skills[skill].specialties and _SPECIALTY.fullmatch(specialty)):
        raise Problem(f"'{specialty}' is no specialty of {titled(skill)}", *where)


def find_skill(book: RuleBook, typed: str, stats: bool = False) -> str:
    """Return the skill, or with `stats` the stat, that `typed` means, or raise a Refusal."""
    words = fold(_PUNCTUATION.sub(" ", typed))
    names = {spoken(key): key for key in (*book.skills, *(STATS if stats else ()))}
    names |= {stat[:3]: stat for stat in STATS if stats}
    others = {name: key for name, key in _OTHER_NAMES.items() if key in book.skills}
    found, rest = match_phrase(words, names | others)
    if len(found) > 1 and not rest:
        raise which_of(found.values())
    for key in found.values():
        if not rest:
            return key
        if len(found) == 1 and key in book.skills and book.skills[key].specialties:
            return _specialty(book, key, rest)
    alone = {
        spoken(specialty): f"{key}{MARK}{specialty}"
        for key, skill in book.skills.items()
        for specialty in skill.specialties
    }
    if words in alone:
        return alone[words]
    guess = did_you_mean(words, [*names, *alone])
    kind = "skill or stat" if stats else "skill"
    raise Refusal(f"There is no {kind} called '{typed}'.{guess} `help skills` lists them.")


def find_one_skill(book: RuleBook, typed: str, verb: str) -> str:
    """Do as `find_skill` does, but refuse if a specialty is needed and is not named."""
    key = find_skill(book, typed)
    skill = book.skill(key)
    if MARK not in key and skill.needs_specialty:
        ways = choices(f"{verb} {spoken(key)} {spoken(one)}" for one in skill.specialties[:2])
        raise Refusal(f"{titled(key)} is learnt one specialty at a time, as in {ways}.")
    return key


def _specialty(book: RuleBook, skill: str, typed: str) -> str:
    listed_ones = match_names(typed, [spoken(one) for one in book.skills[skill].specialties])
    specialty = to_key(listed_ones[0] if len(listed_ones) == 1 else typed)
    if specialty in book.skills and book.skills[specialty].specialty_of == skill:
        return specialty
    if not _SPECIALTY.fullmatch(specialty):
        raise Refusal(
            f"A specialty is 2 to {LONGEST_SPECIALTY} plain letters, digits and spaces. "
            f"`help {spoken(skill)}` suggests some."
        )
    return f"{skill}{MARK}{specialty}"
