"""Reading an order as a player types it."""

import re
from collections.abc import Iterable

from game.names import fold, match_names, match_phrase, nearest, spoken, titled
from game.prose import called, capital, choices, listed
from game.refusal import Mistake, Refusal
from game.rulebook import RuleBook
from game.ruleset import Status
from game.street_angels.refusals import advice, check_legal
from game.street_angels.state import Action, Fight, Fighter, Order

ALIASES = {
    Action.ATTACK: ("kill", "hit", "fight", "k"),
    Action.DEFEND: ("guard",),
    Action.STAND: ("stand up", "get up"),
    Action.DISENGAGE: ("flee", "run"),
    Action.WAIT: ("hold",),
    Action.YIELD: ("surrender",),
}

_SUFFIX = re.compile(r"(?:^|[ ,])(with luck|off[- ]?hand)$", re.IGNORECASE)
_AND = re.compile(r"(?:^| )and ", re.IGNORECASE)
_AT = re.compile(r"^at ", re.IGNORECASE)

type Word = Action | str


def parse(book: RuleBook, fight: Fight, fighter: Fighter, text: str) -> Order:
    text = " ".join(text.split())
    if not text:
        raise Mistake("That is no order at all. `moves` lists what you can do.")
    word, rest = _first_word(book, fighter, text, _words(book, book.techniques, Action))
    action, technique = (word, None) if isinstance(word, Action) else (Action.ATTACK, word)
    aimed = book.techniques[technique].attacks if technique else action is Action.ATTACK
    rest, suffixes = _suffixes(rest, fight.fighters if aimed else ())
    if action is Action.DEFEND and rest:
        technique, rest = _defence(book, fighter, rest), ""
    elif technique and not book.techniques[technique].attacks:
        if not book.techniques[technique].defends:
            raise Mistake(f"{titled(technique)} needs no order: it works by itself when needed.")
        # A defence meets every attacker, so naming one of them changes nothing.
        action, rest = Action.DEFEND, ""
    if action is not Action.ATTACK and rest:
        said = text.partition(f" {rest}")[0].lower()
        raise Mistake(f"`{said}` takes nothing after it. Type just `{said}`.")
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
    named = [fight[name] for name in _meant(fight, typed)]
    if not named:
        raise Mistake(f"Nobody called '{typed}' is here to fight.{instead}{_slip(fight, typed)}")
    if standing := [one for one in named if one.name in foes]:
        return present if present in standing else standing[0]
    if named[0] is fighter:
        raise Mistake(f"You cannot fight yourself.{instead}")
    who = capital(called(named[0].name))
    if named[0].side == fighter.side:
        raise Mistake(f"{who} is on your side.{instead}")
    out = {Status.UNCONSCIOUS: "is out cold", Status.YIELDED: "has given up"}
    raise Refusal(f"{who} {out.get(named[0].status, 'has left the fight')}.{instead}")


def _slip(fight: Fight, typed: str) -> str:
    """A word on the likely slip behind a name that nobody has."""
    first, *others = fold(typed).split()
    if "luck" in (first, *others):
        return " To spend Luck, end the order `with luck`."
    if (
        others
        and _meant(fight, first)
        and any(word.isalpha() and _meant(fight, word) for word in others)
    ):
        return " Put a comma between targets."
    return ""


def _meant(fight: Fight, typed: str) -> list[str]:
    """A name typed in full is that name, whatever else it might be short for."""
    exact = [name for name in fight.fighters if fold(name) == fold(typed)]
    return exact or match_names(typed, fight.fighters)


def _suffixes(text: str, names: Iterable[str]) -> tuple[str, set[str]]:
    """Take `with luck` and `offhand` off the end, unless they are the end of someone's name."""
    suffixes, taken = set(), {fold(name) for name in names}
    while (found := _SUFFIX.search(text)) and fold(text.rpartition(",")[2]) not in taken:
        suffixes.add("luck" if found[1].lower().endswith("luck") else "offhand")
        text = text[: found.start()].rstrip(" ,")
    return text, suffixes


def _each_named(fight: Fight, typed: str) -> list[str]:
    """Targets are parted by commas, and by an `and` that is not in a name."""
    parts: list[str] = []
    for part in filter(None, map(str.strip, typed.split(","))):
        part = part if _meant(fight, part) else _AT.sub("", part)
        parts += [part] if _meant(fight, part) else filter(None, _AND.split(part))
    return parts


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
    parts = _each_named(fight, typed)
    names = tuple(find_foe(fight, fighter, part).name for part in parts or [""])
    foes = tuple(foe.name for foe in fight.foes(fighter))
    if not parts:
        names = tuple(dict.fromkeys(names + foes))[:most]
    if len(set(names)) == len(names) and least <= len(names) <= most:
        return names
    word = spoken(key) if key else "attack"
    if most == 1:
        raise Mistake(f"`{word}` takes one target, as in `{word} {names[0]}`.")
    count = listed(map(str, range(least, most + 1)), "or")
    if len(foes) < least:
        instead = advice(book, fight, fighter, fight[names[0]])
        raise Refusal(f"{titled(word)} needs {count} foes, and you have {len(foes)}. {instead}")
    raise Mistake(
        f"{titled(word)} needs {count} different foes, as in `{word} {', '.join(foes[:least])}`."
    )
