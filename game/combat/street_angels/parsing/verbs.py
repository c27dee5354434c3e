"""The word that an order begins with."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.orders import OTHER_SKILLS, Action, OrderKind
from game.combat.street_angels.model.state import Fighter
from game.combat.street_angels.parsing.refusals import SEE_MOVES
from game.rulebook import RuleBook
from game.rulebook.book import per_book
from game.rulebook.effects import disarms
from game.text.english import choices, listed
from game.text.matching import fold, match_phrase, nearest, spoken, titled
from game.text.refusal import Mistake

ASSIST = "assist"
ALIASES: Mapping[str, tuple[str, ...]] = {
    Action.ATTACK: ("kill", "hit", "fight", "k"),
    Action.COUNTER: ("counterattack",),
    Action.GUARD: ("protect",),
    Action.STAND: ("stand up", "get up"),
    Action.CLOSE: ("advance", "charge"),
    Action.BACK_OFF: ("retreat",),
    Action.DIVE: ("take cover",),
    Action.WIELD: ("get", "take", "pick up", "grab", "draw", "ready"),
    Action.STOW: ("unwield", "remove"),
    Action.AID: ("first aid", "bandage", "revive"),
    Action.CHASE: ("pursue",),
    Action.DISENGAGE: ("flee", "run"),
    Action.YIELD: ("surrender",),
    OrderKind.AMBUSH: ("blindside",),
    OrderKind.LURE: ("martial counter",),
}


@dataclass(frozen=True, slots=True)
class Shorthand:
    """The plain attack, at a part of the foe or else at whoever a friend is fighting."""

    aim: str | None = None


type Word = Action | OrderKind | Shorthand | str
# The words of every fight, those of the techniques, and the techniques that share one.
type _Vocabulary = tuple[dict[str, Word], dict[str, Word], list[str]]


def _every_word(book: RuleBook, fighter: Fighter, initial: str = "") -> dict[str, Word]:
    """Return every word that can begin an order, and what it means to this fighter.

    With an `initial`, it may leave out those that begin otherwise.
    """
    plain, techniques, sharing = _vocabularies(book).get(initial) or _vocabularies(book)[""]
    return plain | _shared_out(book, fighter, dict(techniques), sharing)


def technique_words(book: RuleBook, fighter: Fighter, keys: Collection[str]) -> dict[str, Word]:
    """Return the words that name these techniques, for this fighter."""
    return _shared_out(book, fighter, _names(book, keys), keys)


@per_book
def _vocabularies(book: RuleBook) -> dict[str, _Vocabulary]:
    """Return the book's words by their first letter, and under "" all of them."""
    words: dict[str, Word] = {ASSIST: Shorthand()}
    for word in (*(one for one in Action if one not in OTHER_SKILLS), *OrderKind):
        words |= dict.fromkeys((word.value, *ALIASES.get(word, ())), word)
    words |= {aim.word: Shorthand(key) for key, aim in book.aims.items() if aim.word}
    names, techniques = _names(book, book.techniques), book.techniques.items()
    return {
        initial: (
            {name: word for name, word in words.items() if name.startswith(initial)},
            {name: word for name, word in names.items() if name.startswith(initial)},
            [key for key, one in techniques if any(w.startswith(initial) for w in one.shares)],
        )
        for initial in {"", *(name[0] for name in words | names)}
    }


def sure_word(book: RuleBook, fighter: Fighter, typed: str) -> Word | None:
    """Return what a first word means, if they know it and it could begin nothing else."""
    word = _sure_words(book).get(typed)
    return word if _knows(book, fighter, word) else None


@per_book
def _sure_words(book: RuleBook) -> dict[str, Word]:
    """Return the whole words that no techniques share, and that begin no longer phrase."""
    plain, techniques, _ = _vocabularies(book)[""]
    shared = [word for one in book.techniques.values() for word in one.shares]
    rivals = (*shared, *(phrase for phrase in plain | techniques if " " in phrase))
    return {
        name: word
        for name, word in (plain | techniques).items()
        if not any(rival.startswith(name) for rival in rivals)
    }


def _names(book: RuleBook, keys: Iterable[str]) -> dict[str, Word]:
    return {name: key for key in keys for name in (spoken(key), key, *book.techniques[key].aliases)}


def _shared_out(
    book: RuleBook, fighter: Fighter, words: dict[str, Word], keys: Iterable[str]
) -> dict[str, Word]:
    """Give each word that techniques share to one of them.

    A shared word means the weapon's technique if that can be used, or the other is not known.
    """
    for key in keys:
        technique = book.techniques[key]
        if technique.shares and fighter.sheet.knows(book, key):
            usable = weapon_use.weapon_for(book, fighter, technique)
            for word in technique.shares:
                if usable or (technique.learnt and not _knows(book, fighter, words.get(word))):
                    words[word] = key
    return words


def first_word(
    book: RuleBook, fighter: Fighter, text: str, words: Mapping[str, Word] | None = None
) -> tuple[Word, str]:
    """Return what the text's first word means, and the rest. `words` limits the choice."""
    initial = text[0].casefold()
    near = words or _every_word(book, fighter, initial)
    found, rest = _match(book, text, {k: word for k, word in near.items() if k[0] == initial})
    usable = [phrase for phrase, word in found.items() if _knows(book, fighter, word)]
    # A short form is not made unclear by moves that need a weapon which they do not have.
    usable = [one for one in usable if _equipped(book, fighter, found[one])] or usable
    if len(usable) == 1:
        return found[usable[0]], rest
    if usable:
        raise Mistake(f"Which do you mean: {choices(usable)}?")
    if found:
        unlearnt = listed((titled(str(word)) for word in found.values()), "or")
        raise Mistake(f"You have not learnt {unlearnt}. {_instead(book, found.values())}")
    words = words or _every_word(book, fighter)
    mine = [phrase for phrase, word in words.items() if _knows(book, fighter, word)]
    guess = nearest(" ".join(text.split()[:2]), mine) or nearest(text.partition(" ")[0], mine)
    hint = f"Did you mean `{guess[0]}`?" if guess else SEE_MOVES
    raise Mistake(f"'{text}' is not an order. {hint}")


def _match(book: RuleBook, text: str, words: Mapping[str, Word]) -> tuple[dict[str, Word], str]:
    """Match the first words. A house rule's move takes no short form from another order."""
    found, rest = match_phrase(text, words)
    house = [phrase for phrase, word in found.items() if _is_a_house_move(book, word)]
    typed = fold(text).split()
    if not house or any(typed[: len(one.split())] == one.split() for one in house):
        return found, rest
    others = {phrase: word for phrase, word in words.items() if not _is_a_house_move(book, word)}
    instead = match_phrase(text, others)
    return instead if instead[0] else (found, rest)


def _is_a_house_move(book: RuleBook, word: Word) -> bool:
    return type(word) is str and bool(book.techniques[word].prop or book.techniques[word].common)


def _instead(book: RuleBook, unlearnt: Iterable[Word]) -> str:
    """Return advice for someone who typed a technique that they have not learnt.

    `disarm` is a weapon's subskill, but whoever types it wants any way of doing that.
    """
    if not any(book.techniques[str(word)].disarms for word in unlearnt):
        return SEE_MOVES
    ways = [spoken(key) for key, one in book.techniques.items() if one.disarms and not one.learnt]
    ways += [aim.word for aim in book.aims.values() if aim.word and disarms(aim.instead or ())]
    return f"Against a weapon, anyone can use {choices(ways)}." if ways else SEE_MOVES


def _knows(book: RuleBook, fighter: Fighter, word: Word | None) -> bool:
    return weapon_use.knows(book, fighter, word) if type(word) is str else word is not None


def _equipped(book: RuleBook, fighter: Fighter, word: Word) -> bool:
    if type(word) is not str or not book.techniques[word].weapon:
        return True
    return bool(weapon_use.weapon_for(book, fighter, book.techniques[word]))
