"""Reading an order as a player types it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from game import gear
from game.names import fold, match_phrase, nearest, spoken, titled
from game.prose import called, capital, choices, listed
from game.refusal import Mistake, Refusal
from game.rulebook import RuleBook
from game.street_angels import options, targets
from game.street_angels.legality import can_blindside
from game.street_angels.orders import DEFENDING, WAIT, Action, Manner, Order
from game.street_angels.refusals import advice, check_legal
from game.street_angels.state import Fight, Fighter
from game.street_angels.words import Shorthand, Word, every_word, first_word, technique_words

_SUFFIX = re.compile(
    r"(?:^|[ ,])(?:(?P<luck>with luck)|(?P<offhand>off[- ]?hand)|(?P<running>on the run)"
    r"|(?P<manoeuvring>man(?:oeuvr|euver)ing)|(?:to|in|at) the (?P<aim>[a-z]+))$",
    re.IGNORECASE,
)
_NEXT = re.compile(r"; ?next ", re.IGNORECASE)
_UNTIL = re.compile(r";? until ", re.IGNORECASE)
_TOWARD = re.compile("^(in on|on|with|to|at|after) ", re.IGNORECASE)
_NATURAL = {Action.DIVE: "for cover", Action.CALL: "for help"}
_AT_A_FRIEND = (Action.GUARD, Action.RESCUE, Action.AID, Action.OPERATE)


def parse(book: RuleBook, fight: Fight, fighter: Fighter, text: str) -> Order:
    order = read(book, fight, fighter, text)
    check_legal(book, fight, fighter, order)
    return order


def read(book: RuleBook, fight: Fight, fighter: Fighter, text: str) -> Order:
    """The order that the text stands for, whether or not it can be carried out."""
    now, *later = _NEXT.split(" ".join(text.split()), maxsplit=1)
    if not now:
        raise Mistake("That is no order at all. `moves` lists what you can do.")
    reader = _Reader(book, fight, fighter)
    order = reader.order(now)
    if later:
        order = replace(order, next=reader.order(later[0]))
    return options.within_reason(book, fight, fighter, order)


class _Reader:
    def __init__(self, book: RuleBook, fight: Fight, fighter: Fighter) -> None:
        self.book, self.fight, self.fighter = book, fight, fighter
        self.words = every_word(book, fighter)

    def order(self, text: str) -> Order:
        word, rest = first_word(self.book, self.fighter, text, self.words)
        said = text.removesuffix(rest).strip().lower()
        if type(word) is str and self.book.techniques[word].pairs is not None:
            word = Manner.TWIN
        until = None
        if word is Manner.HOLD and not any(_UNTIL.search(name) for name in self.fight.fighters):
            rest, *awaited = _UNTIL.split(rest, maxsplit=1)
            until = self._foe(awaited[0]) if awaited else None
        names_people = word not in (Action.DEFEND, Action.COUNTER) and not self._is_defence(word)
        rest, suffixes = self._suffixes(rest, self.fight.fighters if names_people else ())
        if word is Manner.HOLD and not rest:
            order = WAIT
        elif isinstance(word, Manner):
            order = replace(self._in_a_manner(word, rest), manner=word, until=until)
        else:
            order = self._plain_order(word, rest, said)
        self._check_suffixes(order, suffixes)
        return replace(order, **suffixes) if suffixes else order

    def _is_defence(self, word: Word) -> bool:
        return type(word) is str and not self.book.techniques[word].attacks

    def _in_a_manner(self, manner: Manner, rest: str) -> Order:
        """A manner is followed by an attack, or just by its target."""
        word: Word = Action.ATTACK
        if rest and not targets.meant(self.fight, rest):
            word, rest = first_word(self.book, self.fighter, rest, self.words)
        is_technique = type(word) is str and not self._is_defence(word)
        if not (
            is_technique or word is Action.ATTACK or (isinstance(word, Shorthand) and word.aim)
        ):
            raise Mistake(f"`{manner}` goes before an attack, as in `{manner} attack`.")
        if manner is Manner.FINISH:
            fallen = targets.find_fallen(self.fight, self.fighter, rest)
            return Order(Action.ATTACK, str(word) if is_technique else None, (fallen.name,))
        return self._plain_order(word, rest, manner)

    def _plain_order(self, word: Word, rest: str, said: str) -> Order:
        match word:
            case Shorthand(aim=None):
                return self._assist(rest)
            case Shorthand(aim=aim):
                return replace(self._attack(None, rest), aim=aim)
            case Action.ATTACK:
                return self._attack(None, rest)
            case Action.GUARD if not self._names_someone(rest):
                return Order(Action.DEFEND, self._technique(rest, "defence"))
            case Action.DEFEND:
                return Order(Action.DEFEND, self._technique(rest, "defence"))
            case Action.COUNTER:
                named = "" if self._names_someone(rest) else rest.removeprefix("with ")
                return Order(Action.COUNTER, self._technique(named, "attack"))
            case Action():
                return self._deed(word, rest, said)
        technique = self.book.techniques[str(word)]
        if technique.attacks:
            return self._attack(str(word), rest)
        if not technique.defends:
            raise Mistake(f"{titled(str(word))} needs no order: it works by itself when needed.")
        # A defence meets every attacker, so naming one of them changes nothing.
        return Order(Action.DEFEND, str(word))

    def _deed(self, action: Action, rest: str, said: str) -> Order:
        book, fight, fighter = self.book, self.fight, self.fighter
        if action in _AT_A_FRIEND:
            return Order(action, friend=targets.find_friend(fight, fighter, action, rest).name)
        if action in (Action.CLOSE, Action.AIM, Action.CHASE):
            foe = self._foe(rest if self._names_someone(rest) else _TOWARD.sub("", rest))
            return Order(action, targets=() if action is Action.CHASE else (foe,))
        if action in (Action.WIELD, Action.STOW, Action.DROP):
            return Order(action, thing=targets.find_thing(book, fight, fighter, action, rest))
        if action is Action.DISENGAGE and rest and fight.arena.exits:
            return Order(action, thing=self._way(rest, said))
        if rest and fold(rest) != _NATURAL.get(action):
            raise Mistake(f"`{said}` takes nothing after it. Type just `{said}`.")
        return Order(action)

    def _names_someone(self, typed: str) -> bool:
        return bool(typed and targets.meant(self.fight, typed))

    def _foe(self, typed: str) -> str:
        return targets.find_foe(self.fight, self.fighter, typed).name

    def _way(self, typed: str, said: str) -> str:
        exits = self.fight.arena.exits
        initials = {"".join(re.findall("^.|(?<=th)[ew]", way)): way for way in exits}
        ways = [way for way in exits if way == initials.get(fold(typed), fold(typed))]
        if not ways:
            raise Refusal(
                f"You cannot go that way. Try {choices(f'{said} {one}' for one in exits)}."
            )
        return ways[0]

    def _assist(self, typed: str) -> Order:
        fight, fighter = self.fight, self.fighter
        friend = targets.find_friend(fight, fighter, "assist", typed)
        foe = fight.present_foe(friend) if friend.active else None
        if not foe or foe.side == fighter.side:
            raise Refusal(f"{capital(called(friend.name))} is not fighting anyone. Try `attack`.")
        manner = Manner.AMBUSH if can_blindside(fight, fighter, foe) else None
        return Order(Action.ATTACK, None, (foe.name,), manner=manner)

    def _technique(self, typed: str, sort: str) -> str | None:
        """The defence that follows `defend`, or the attack that follows `counter`."""
        if not typed:
            return None
        book, verb = self.book, "defend" if sort == "defence" else "counter"
        keys = [
            k
            for k, one in book.techniques.items()
            if (one.defends if verb == "defend" else one.attacks)
        ]
        words = technique_words(book, self.fighter, keys)
        found, rest = match_phrase(typed, words)
        if rest or not found:
            known = [f"{verb} {spoken(key)}" for key in keys if self.fighter.sheet.knows(book, key)]
            article = "a" if sort == "defence" else "an"
            raise Mistake(f"'{typed}' is not {article} {sort}. Try {choices([verb, *known[:4]])}.")
        return str(first_word(book, self.fighter, typed, words)[0])

    def _attack(self, key: str | None, typed: str) -> Order:
        book, fight, fighter = self.book, self.fight, self.fighter
        thing, at, beyond = typed.partition(" at ")
        if key and not self._names_someone(typed) and thing and gear.named(thing, fighter.gear):
            typed = beyond if at else ""
        least = book.techniques[key].targets.least if key else 1
        parts = targets.each_named(fight, typed)
        self._check_spelling(key, parts)
        names = tuple(self._foe(part) for part in parts or [""])
        foes = tuple(foe.name for foe in fight.foes(fighter))
        most = options.target_limit(book, fight, fighter, Order(Action.ATTACK, key, names))
        if not parts and least > 1:
            near = (name for name in foes if fight[name].spot == fight[names[0]].spot)
            names = tuple(dict.fromkeys((*names, *near)))[:most]
        if len(set(names)) == len(names) and least <= len(names) <= most:
            return Order(Action.ATTACK, key, names)
        word = spoken(key) if key else "attack"
        if most == 1:
            error = Refusal if fighter.gear.hands else Mistake
            raise error(f"`{word}` takes one target, as in `{word} {names[0]}`.")
        count = listed(map(str, range(least, most + 1)), "or")
        if len(foes) < least or not parts:
            instead = advice(book, fight, fighter, fight[names[0]])
            raise Refusal(
                f"{titled(word)} needs {count} foes, and you have {len(names)}. {instead}"
            )
        example = ", ".join(foes[: max(least, 2)])
        raise Mistake(f"{titled(word)} needs {count} different foes, as in `{word} {example}`.")

    def _check_spelling(self, key: str | None, parts: list[str]) -> None:
        """`spin kik thug` is a slip in the technique, and not a foe called `kik thug`."""
        if key and parts and not targets.meant(self.fight, parts[0]):
            stray = parts[0].partition(" ")[0]
            if nearest(stray, spoken(key).split()[1:]):
                raise Mistake(f"'{stray}' is not part of any order. Did you mean `{spoken(key)}`?")

    def _suffixes(self, text: str, names: Iterable[str]) -> tuple[str, dict[str, Any]]:
        """Take `with luck` and the like off the end, unless they are the end of someone's name."""
        suffixes: dict[str, Any] = {}
        taken = {fold(name) for name in names}
        while (found := _SUFFIX.search(text)) and fold(text.rpartition(",")[2]) not in taken:
            if found["aim"] and found["aim"].lower() not in self.book.aims:
                break
            suffixes[found.lastgroup or ""] = found["aim"].lower() if found["aim"] else True
            text = text[: found.start()].rstrip(" ,")
        return text, suffixes

    def _check_suffixes(self, order: Order, suffixes: dict[str, Any]) -> None:
        action, wrong = order.action, suffixes.keys() - {"manoeuvring"}
        if action is Action.ATTACK:
            technique = self.book.techniques[order.technique] if order.technique else None
            if "aim" in suffixes and technique and not technique.strikes:
                raise Mistake(
                    f"{titled(order.technique or '')} cannot be aimed. Try a plain `attack`."
                )
            return
        wrong -= {"luck", "offhand"} if action in DEFENDING else set()
        wrong -= {"offhand"} if action is Action.WIELD else set()
        if wrong & {"luck", "offhand"}:
            raise Mistake(
                f"Luck and the off hand are for attack and defence. Type just `{action}`."
            )
        if wrong:
            raise Mistake(f"Only an attack can be aimed, or made on the run. Type just `{action}`.")
