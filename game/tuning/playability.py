"""What a book must satisfy to be played by a whole game, beyond what one scenario needs of it."""

import json
import re
from collections.abc import Collection, Iterator

from game.combat.habit_checks import orders_of, plain_rehearsal
from game.combat.registry import rule_set
from game.documents.schema import Problem
from game.rulebook import RuleBook, shipped
from game.text.english import listed
from game.text.matching import is_plain, spoken, titled
from game.tuning import diff, keys
from game.tuning.diff import Changes
from game.tuning.editing import WRITABLE

LONGEST_NAME = 30
LONGEST_TEXT = 500
MOST_ROWS = 40
# Of all of a game's changes together, so that they always fit in a file that can be imported.
MOST_CHARACTERS = 200_000

_NAME = re.compile("[a-z]+(-[a-z]+)*")
_WORDS = re.compile("[a-z]+( [a-z]+)*")


def validate_edit(book: RuleBook, edit: Changes, commands: Collection[str] = ()) -> RuleBook:
    """Return `book` with an edit, or raise a Problem if a game could not be played on it.

    No technique may take the name of one of `commands`.
    """
    for key, value in edit.items():
        _check_size(key, value)
    changed = book.changed(edit)
    for key in diff.between(book, changed):
        if not keys.lookup(book, key):
            _check_new_entry(key)
    if len(json.dumps(diff.between(shipped(), changed))) > MOST_CHARACTERS:
        raise Problem(f"a game's changes may come to {MOST_CHARACTERS:,} characters at most")
    check_complete(book, changed)
    _check_words(book, changed, commands)
    _check_orders(book, changed)
    return changed


def check_complete(old: RuleBook, book: RuleBook) -> None:
    """Raise a Problem if a book would leave players stuck, or take what they have."""
    for problem in _gaps(old, book):
        raise problem


def _check_size(key: str, value: object) -> None:
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise Problem(f"text may be {LONGEST_TEXT} characters long at most", key)
    if isinstance(value, str) and not all(map(is_plain, value)):
        raise Problem("text is one plain line, with no control characters", key)
    if isinstance(value, list | dict) and len(value) > MOST_ROWS + len(_fields(value)):
        raise Problem(f"a list or a table may have {MOST_ROWS} rows at most", key)
    if isinstance(value, list | dict):
        for inner in (*value, *(value.values() if isinstance(value, dict) else ())):
            _check_size(key, inner)


def _fields(value: object) -> Collection[str]:
    """Return an entry's keys, which do not count as rows."""
    return value if isinstance(value, dict) and "about" in value else ()


def _check_new_entry(key: str) -> None:
    section, _, name = key.partition(".")
    if section not in WRITABLE.values():
        raise Problem(f"new entries can go only into {listed(WRITABLE.values())}", key)
    if not _NAME.fullmatch(name) or len(name) > LONGEST_NAME:
        raise Problem(f"a name is words of the letters A to Z, {LONGEST_NAME} letters at most", key)


def _gaps(old: RuleBook, book: RuleBook) -> Iterator[Problem]:
    """Yield each way in which a book would leave players stuck, or take what they have."""
    for section in keys.whole(old).parts.values():
        for name in section.parts if section.is_group else ():
            if name not in book.plain[section.key]:
                yield Problem("an entry cannot be taken away, only retired", section.key)
    if book.luck.start > book.luck.cap:
        yield Problem(f"it cannot be below luck.start, which is {book.luck.start}", "luck.cap")
    if book.creation.least_stat > book.creation.most_stat:
        yield Problem("it cannot be above creation.most-stat", "creation.least-stat")
    for level in sorted(old.creation.costs.keys() - book.creation.costs.keys()):
        yield Problem(f"it needs a cost for {level}, which skills are bought at", "creation.costs")
    if not any(stage.playable for stage in book.stages.values()):
        yield Problem("one stage of life must be playable", "stages")
    starts = [stage.from_age for stage in book.stages.values()]
    if len(set(starts)) < len(starts) or max(starts) > book.creation.oldest:
        yield Problem("each must begin at an age of its own, up to creation.oldest", "stages")
    for key, technique in book.techniques.items():
        if not all(map(_WORDS.fullmatch, technique.shares)):
            yield Problem("should be words of small letters", f"techniques.{key}.shares")
        if key in _needed_by(book, key):
            yield Problem("it cannot be needed for itself", f"techniques.{key}.needs")
    if book.ladder != old.ladder or len({one.bonus for one in book.levels.values()}) < len(
        old.ladder
    ):
        yield Problem(f"the bonuses must rise through {listed(old.ladder)}", "levels")
    needed = {
        **dict.fromkeys((*book.melee.plain, *book.arms.plain.values()), "`attack`"),
        **{
            need: titled(k)
            for k, one in book.techniques.items()
            if not one.retired
            for need in one.needs
        },
        **{key: f"the {style} style" for style, one in book.styles.items() for key in one.basics},
    }
    for key, by in needed.items():
        if book.techniques[key].retired:
            yield Problem(f"it cannot retire while {by} needs it", f"techniques.{key}")


def _needed_by(book: RuleBook, key: str) -> list[str]:
    needed = list(book.techniques[key].needs)
    for one in needed:
        needed += [need for need in book.techniques[one].needs if need not in needed]
    return needed


def _check_words(old: RuleBook, book: RuleBook, commands: Collection[str]) -> None:
    """Raise a Problem unless each new word that an order can begin with means one thing."""
    had = _words(old)
    if not (new := [one for one in _words(book) if one not in had]):
        return
    taken = {
        name for verb in rule_set(book=old).help.verbs() for name in (verb.word, *verb.aliases)
    }
    taken |= {*map(spoken, commands), *(w for one in old.techniques.values() for w in one.shares)}
    longer = {name.partition(" ")[0]: name for name in sorted(taken) if " " in name}
    for key, word in new:
        if not _WORDS.fullmatch(word):
            raise Problem(f"'{word}' should be words of small letters, from a to z", key)
        if word in taken:
            raise Problem(f"'{word}' is a command, an order or a direction already", key)
        if word in longer:
            raise Problem(f"'{word}' is what players type for `{longer[word]}`", key)
        taken.add(word)


def _check_orders(old: RuleBook, book: RuleBook) -> None:
    """Raise a Problem if a habit that is new to some tactics has an order that cannot be read."""
    for key, tactics in book.tactics.items():
        had = old.tactics[key].habits if key in old.tactics else ()
        for habit in (one for one in tactics.habits if one not in had):
            for slip in filter(None, map(plain_rehearsal(book).slip, orders_of(habit).values())):
                raise Problem(slip.removesuffix("."), f"tactics.{key}.habits")


def _words(book: RuleBook) -> list[tuple[str, str]]:
    return [
        *((f"aims.{key}", one.word) for key, one in book.aims.items() if one.word),
        *(
            (f"techniques.{key}", word)
            for key, one in book.techniques.items()
            for word in (spoken(key), *one.aliases)
        ),
    ]
