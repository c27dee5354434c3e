"""Reading an order as a player types it."""

import re
from collections.abc import Iterable

from game.names import match_names, match_phrase, nearest, spoken, titled
from game.prose import called, capital, choices, listed
from game.refusal import Mistake, Refusal
from game.rulebook import RuleBook
from game.ruleset import Status
from game.street_angels.refusals import check_legal
from game.street_angels.state import Action, Fight, Fighter, Order

ALIASES = {
    Action.ATTACK: ("kill", "hit", "fight", "k"),
    Action.DEFEND: ("guard",),
    Action.STAND: ("stand up", "get up"),
    Action.DISENGAGE: ("flee", "run"),
    Action.WAIT: ("hold",),
    Action.YIELD: ("surrender",),
}

_SUFFIX = re.compile(r"(?:^|\s)(with\s+luck|off[- ]?hand)$", re.IGNORECASE)
_BETWEEN_TARGETS = re.compile(r"\s*,\s*|\s+and\s+", re.IGNORECASE)

type Word = Action | str


def parse(book: RuleBook, fight: Fight, fighter: Fighter, text: str) -> Order:
    text, suffixes = text.strip(), set()
    while found := _SUFFIX.search(text):
        suffixes.add("luck" if found[1].lower().endswith("luck") else "offhand")
        text = text[: found.start()].rstrip()
    word, rest = _first_word(book, fighter, text, _words(book, book.techniques, Action))
    action, technique = (word, None) if isinstance(word, Action) else (Action.ATTACK, word)
    if action is Action.DEFEND and rest:
        technique, rest = _defence(book, fighter, rest), ""
    elif technique and not book.techniques[technique].attacks:
        if not book.techniques[technique].defends:
            raise Mistake(f"{titled(technique)} needs no order: it works by itself when needed.")
        # A defence meets every attacker, so naming one of them changes nothing.
        action, rest = Action.DEFEND, ""
    if action is not Action.ATTACK and rest:
        raise Mistake(f"`{action}` takes nothing after it. Type just `{action}`.")
    if suffixes and action not in (Action.ATTACK, Action.DEFEND):
        raise Mistake(f"Luck and the off hand are for attack and defence. Type just `{action}`.")
    targets = _targets(book, fight, fighter, technique, rest) if action is Action.ATTACK else ()
    order = Order(action, technique, targets, "luck" in suffixes, "offhand" in suffixes)
    check_legal(book, fight, fighter, order)
    return order


def find_foe(fight: Fight, fighter: Fighter, typed: str) -> Fighter:
    """The foe whom `typed` names. Of several alike, it means the one already being fought."""
    present, foes = fight.present_foe(fighter), [foe.name for foe in fight.foes(fighter)]
    if not typed:
        if not present:
            raise Refusal("There is nobody left to fight.")
        return present
    instead = f" You can go for {listed(map(called, foes), 'or')}." if foes else ""
    named = [fight[name] for name in match_names(typed, fight.fighters)]
    if not named:
        raise Mistake(f"Nobody called '{typed}' is in this fight.{instead}")
    if standing := [one for one in named if one.name in foes]:
        return present if present in standing else standing[0]
    if named[0] is fighter:
        raise Mistake(f"You cannot fight yourself.{instead}")
    who = capital(called(named[0].name))
    if named[0].side == fighter.side:
        raise Mistake(f"{who} is on your side.{instead}")
    out = {Status.UNCONSCIOUS: "is out cold", Status.YIELDED: "has given up"}
    raise Refusal(f"{who} {out.get(named[0].status, 'has left the fight')}.{instead}")


def _words(book: RuleBook, keys: Iterable[str], actions: Iterable[Action] = ()) -> dict[str, Word]:
    words: dict[str, Word] = {}
    for action in actions:
        words |= dict.fromkeys((action.value, *ALIASES.get(action, ())), action)
    for key in keys:
        words |= dict.fromkeys((spoken(key), key, *book.techniques[key].aliases), key)
    return words


def _first_word(
    book: RuleBook, fighter: Fighter, text: str, words: dict[str, Word]
) -> tuple[Word, str]:
    def known(word: Word) -> bool:
        return isinstance(word, Action) or fighter.sheet.knows(book, word)

    found, rest = match_phrase(text, words)
    usable = [phrase for phrase, word in found.items() if known(word)]
    if len(usable) == 1:
        return found[usable[0]], rest
    if usable:
        raise Mistake(f"Which do you mean: {choices(usable)}?")
    if found:
        unlearnt = listed(map(titled, found.values()), "or")
        raise Mistake(f"You have not learnt {unlearnt}. `moves` lists what you can do.")
    mine = [phrase for phrase, word in words.items() if known(word)]
    guess = nearest(" ".join(text.split()[:2]), mine) or nearest(text.partition(" ")[0], mine)
    hint = f"Did you mean `{guess[0]}`?" if guess else "`moves` lists what you can do."
    raise Mistake(f"'{text}' is not an order. {hint}")


def _defence(book: RuleBook, fighter: Fighter, typed: str) -> str:
    defences = [key for key, technique in book.techniques.items() if technique.defends]
    words = _words(book, defences)
    found, rest = match_phrase(typed, words)
    if rest or not found:
        known = (f"defend {spoken(key)}" for key in defences if fighter.sheet.knows(book, key))
        raise Mistake(f"'{typed}' is not a defence. Try {choices(['defend', *known])}.")
    return _first_word(book, fighter, typed, words)[0]


def _targets(
    book: RuleBook, fight: Fight, fighter: Fighter, key: str | None, typed: str
) -> tuple[str, ...]:
    wanted = book.techniques[key].targets if key else None
    least, most = (wanted.least, wanted.most) if wanted else (1, 1)
    whole = match_names(typed, fight.fighters) if typed else ()
    parts = [typed] if whole else _BETWEEN_TARGETS.split(typed.removeprefix("at "))
    names = tuple(find_foe(fight, fighter, part).name for part in parts)
    foes = tuple(foe.name for foe in fight.foes(fighter))
    if not typed:
        names = tuple(dict.fromkeys(names + foes))[:most]
    if len(set(names)) == len(names) and least <= len(names) <= most:
        return names
    word = spoken(key) if key else "attack"
    if most == 1:
        raise Mistake(f"`{word}` takes one target, as in `{word} {names[0]}`.")
    count = listed(map(str, range(least, most + 1)), "or")
    if len(foes) < least:
        raise Refusal(f"{titled(word)} needs {count} foes, and you have one. Try `attack`.")
    raise Mistake(
        f"{titled(word)} needs {count} different foes, as in `{word} {', '.join(foes[:least])}`."
    )
