"""Reading an order as a player types it."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import assert_never

from game.character import gear
from game.combat.street_angels.actions import other_skills
from game.combat.street_angels.ai import legal_orders
from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.orders import OTHER_SKILLS, WAIT, Action, Order, OrderKind
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.legality import bar_to_giving, can_blindside
from game.combat.street_angels.parsing import targets
from game.combat.street_angels.parsing.refusals import SEE_MOVES, advice, check_legal, offer
from game.combat.street_angels.parsing.suffixes import check_part, check_suffixes, split_suffixes
from game.combat.street_angels.parsing.verbs import (
    Shorthand,
    Word,
    first_word,
    sure_word,
    technique_words,
)
from game.rulebook import RuleBook
from game.rulebook.sections.techniques import Use
from game.text.english import called, capital, listed
from game.text.matching import fold, match_phrase, nearest, spoken, titled
from game.text.refusal import Mistake, Refusal

_NEXT = re.compile(r"; ?next ", re.IGNORECASE)
_UNTIL = re.compile(r"(?:^|;? )until ", re.IGNORECASE)
_TOWARD = re.compile("^(in on|on|with|to|at|after) ", re.IGNORECASE)
_THING_FIRST = re.compile(r"(?P<thing>.+?)(?: (?:at|from) (?P<foes>.+))?", re.IGNORECASE)
_THING_LAST = re.compile(r"(?:(?P<foes>.+) )?with (?P<thing>.+)", re.IGNORECASE)
_NATURAL = {Action.DIVE: "for cover", Action.CALL: "for help"}


def parse(book: RuleBook, fight: Fight, fighter: Fighter, text: str) -> Order:
    """Return the legal order that the text stands for, or raise a Refusal with advice."""
    if not fighter.active:
        # Whatever they typed, that is the answer.
        check_legal(book, fight, fighter, WAIT)
    order = _as_typed(book, fight, fighter, text)
    if order.action is not Action.ATTACK or bar_to_giving(book, fight, fighter, order):
        order = legal_orders.within_reason(book, fight, fighter, order)
        check_legal(book, fight, fighter, order)
    return order


def read(book: RuleBook, fight: Fight, fighter: Fighter, text: str) -> Order:
    """The order that the text stands for, whether or not it can be carried out."""
    return legal_orders.within_reason(book, fight, fighter, _as_typed(book, fight, fighter, text))


def _as_typed(book: RuleBook, fight: Fight, fighter: Fighter, text: str) -> Order:
    now, *later = _NEXT.split(" ".join(text.split()), maxsplit=1)
    if not now:
        raise Mistake(f"That is no order at all. {SEE_MOVES}")
    reader = _Reader(book, fight, fighter)
    order = reader.order(now)
    if later:
        # Footwork is chosen round by round, and is no part of what binds.
        order = replace(order, next=replace(reader.order(later[0]), manoeuvring=False))
    return order


class _Reader:
    def __init__(self, book: RuleBook, fight: Fight, fighter: Fighter) -> None:
        self.book, self.fight, self.fighter = book, fight, fighter

    def order(self, text: str) -> Order:
        word, rest = self._first_word(text)
        said = text.removesuffix(rest).strip().lower()
        if type(word) is str and self.book.techniques[word].pairs is not None:
            word = OrderKind.TWIN
        until = None
        if word is OrderKind.HOLD and not any(_UNTIL.search(name) for name in self.fight.fighters):
            rest, *awaited = _UNTIL.split(rest, maxsplit=1)
            until = self._foe(awaited[0]) if awaited else None
        names_people = word not in (Action.DEFEND, Action.COUNTER) and not self._is_defence(word)
        names: Collection[str] = self.fight.fighters if names_people else ()
        if word is Action.TRY:
            names = [one.name for one in self.fighter.pending]
        rest, suffixes = split_suffixes(self.book, rest, names)
        if word is OrderKind.HOLD and not (rest or until):
            order = WAIT
        elif isinstance(word, OrderKind):
            order = replace(
                self._order_of_kind(word, rest or until or ""), manner=word, until=until
            )
        else:
            order = self._plain_order(word, rest, said)
        if not suffixes:
            return order
        check_suffixes(self.book, order, suffixes)
        return replace(order, **suffixes)

    def _first_word(self, text: str) -> tuple[Word, str]:
        """Return what the text's first word means, and the rest.

        `throw knife` is no judo, even if the knife is still in a pocket.
        """
        said, _, rest = text.partition(" ")
        if (folded := fold(said)) in OTHER_SKILLS:
            return Action(folded), rest
        toss = self.book.arms.plain[Use.THROWN]
        if folded in self.book.techniques[toss].shares and self._weapon_named(rest)[0]:
            return toss, rest
        if word := sure_word(self.book, self.fighter, said.lower()):
            return word, rest
        return first_word(self.book, self.fighter, text)

    def _is_defence(self, word: Word) -> bool:
        return type(word) is str and not self.book.techniques[word].attacks

    def _order_of_kind(self, manner: OrderKind, rest: str) -> Order:
        """Parse what follows an OrderKind: an attack, or just its target."""
        word: Word = Action.ATTACK
        if rest and not targets.meant(self.fight, rest):
            word, rest = self._first_word(rest)
        is_technique = type(word) is str and not self._is_defence(word)
        if not (
            is_technique or word is Action.ATTACK or (isinstance(word, Shorthand) and word.aim)
        ):
            raise Mistake(f"`{manner}` goes before an attack, as in `{manner} attack`.")
        if manner is OrderKind.FINISH:
            fallen = targets.find_fallen(self.fight, self.fighter, rest)
            return Order(Action.ATTACK, str(word) if is_technique else None, (fallen.name,))
        return self._plain_order(word, rest, manner)

    def _plain_order(self, word: Word, rest: str, said: str) -> Order:
        match word:
            case Shorthand(aim=None):
                return self._assist(rest)
            case Shorthand(aim=aim):
                return replace(self._attack(None, rest, disarms=True), aim=aim)
            case Action.ATTACK:
                return self._attack(None, rest)
            case Action.GUARD if not self._names_someone(rest) and self._is_a_move(rest):
                return Order(Action.DEFEND, self._technique(Action.DEFEND, rest))
            case Action.DEFEND if self._names_a_friend(rest) and not self._is_a_move(rest):
                return self._other_order(Action.GUARD, rest, said)
            case Action.DEFEND:
                return Order(Action.DEFEND, self._technique(Action.DEFEND, rest))
            case Action.COUNTER:
                named = "" if self._names_someone(rest) else rest.removeprefix("with ")
                return Order(Action.COUNTER, self._technique(Action.COUNTER, named))
            case Action():
                return self._other_order(word, rest, said)
            case str():
                return self._technique_order(word, rest)
            case _:
                assert_never(word)

    def _technique_order(self, key: str, rest: str) -> Order:
        technique = self.book.techniques[key]
        if technique.prop:
            foe = self.fight[self._foe(targets.besides_prop(self.fight, technique.prop, rest))]
            names = legal_orders.caught(self.book, self.fight, self.fighter, key, foe)
            if len(names) < technique.targets.least:
                instead = advice(self.book, self.fight, self.fighter, foe)
                raise Refusal(f"{titled(key)} needs a second foe beside the first. {instead}")
            return Order(Action.ATTACK, key, names)
        if technique.attacks:
            return self._attack(key, rest, disarms=bool(technique.disarms))
        if not technique.defends:
            raise Mistake(f"{titled(key)} needs no order: it works by itself when needed.")
        # A defence meets every attacker, so naming one of them changes nothing.
        return Order(Action.DEFEND, key)

    def _other_order(self, action: Action, rest: str, said: str) -> Order:
        book, fight, fighter = self.book, self.fight, self.fighter
        match action:
            case Action.TRY:
                return other_skills.read_try(book, fight, fighter, rest)
            case Action.CHECK:
                return other_skills.read_check(book, fight, fighter, rest)
            case Action.GUARD | Action.RESCUE | Action.AID | Action.OPERATE:
                return Order(action, friend=targets.find_friend(fight, fighter, action, rest).name)
            case Action.CLOSE | Action.AIM | Action.CHASE:
                foe = self._foe(rest if self._names_someone(rest) else _TOWARD.sub("", rest))
                return Order(action, targets=() if action is Action.CHASE else (foe,))
            case Action.WIELD | Action.STOW | Action.DROP:
                return Order(action, thing=targets.find_thing(book, fight, fighter, action, rest))
            case Action.DISENGAGE:
                if self._names_someone(_TOWARD.sub("", rest)):
                    # `run at the gunman` is the opposite of `run`.
                    at = _TOWARD.match(rest)
                    return self._other_order(Action.CLOSE, rest, said) if at else Order(action)
                if rest and fight.exits(fighter):
                    return Order(action, thing=targets.find_way(book, fight, fighter, rest))
            case Action.STAND | Action.ESCAPE | Action.BACK_OFF | Action.DIVE | Action.LOAD:
                pass
            case Action.CALL | Action.WAIT | Action.YIELD:
                pass
            case Action.ATTACK | Action.DEFEND | Action.COUNTER:
                pass  # `_plain_order` has these.
            case _:
                assert_never(action)
        if rest and fold(rest) != _NATURAL.get(action):
            raise Mistake(f"`{said}` takes nothing after it. Type just `{said}`.")
        return Order(action)

    def _names_someone(self, typed: str) -> bool:
        return bool(typed and targets.meant(self.fight, typed))

    def _foe(self, typed: str) -> str:
        return targets.find_foe(self.fight, self.fighter, typed).name

    def _names_a_friend(self, typed: str) -> bool:
        named = targets.meant(self.fight, typed) if typed else []
        return any(one.name in named for one in self.fight.friends(self.fighter))

    def _is_a_move(self, typed: str) -> bool:
        """Whether the text names a technique. Nothing at all stands for the plain one."""
        moves = technique_words(self.book, self.fighter, self.book.techniques)
        return not typed or bool(match_phrase(typed, moves)[0])

    def _assist(self, typed: str) -> Order:
        fight, fighter = self.fight, self.fighter
        friend = targets.find_friend(fight, fighter, "assist", typed)
        foe = fight.present_foe(friend) if friend.active else None
        if not foe or foe.side == fighter.side:
            raise Refusal(f"{capital(called(friend.name))} is not fighting anyone. {SEE_MOVES}")
        manner = OrderKind.AMBUSH if can_blindside(fight, fighter, foe) else None
        return Order(Action.ATTACK, None, (foe.name,), manner=manner)

    def _technique(self, action: Action, typed: str) -> str | None:
        """The defence that follows `defend`, or the attack that follows `counter`."""
        if not typed:
            return None
        book, fighter, defends = self.book, self.fighter, action is Action.DEFEND
        keys = [
            k for k, one in book.techniques.items() if (one.defends if defends else one.attacks)
        ]
        words = technique_words(book, fighter, keys)
        found, rest = match_phrase(typed, words)
        if rest or not found:
            known = [key for key in weapon_use.repertoire(book, fighter) if key in keys]
            instead = offer(book, self.fight, fighter, (Order(action, k) for k in (None, *known)))
            raise Mistake(f"'{typed}' is not {'a defence' if defends else 'an attack'}. {instead}")
        return str(first_word(book, fighter, typed, words)[0])

    def _weapon_named(self, typed: str) -> tuple[list[str], str]:
        """The weapons that `knife at thug` or `thug with knife` may mean, and the targets."""
        if typed and not self._names_someone(typed):
            held = (thing for one in self.fight.fighters.values() for thing in one.gear.hands)
            weapons = [*map(gear.Thing, self.book.weapons), *(one for one in held if one.label)]
            for pattern in (_THING_LAST, _THING_FIRST):
                found = pattern.fullmatch(typed)
                things = found and gear.named(found["thing"], weapons)
                if found and things:
                    return [one.kind for one in things], found["foes"] or ""
        return [], typed

    def _attack(self, key: str | None, typed: str, disarms: bool = False) -> Order:
        """Parse what follows an attack's word: its targets, and any weapon.

        A weapon that is named is the one to use, but in `wrest knife` it is the foe's.
        """
        takes_one = not key or self.book.techniques[key].targets.least == 1
        if takes_one and (foe := targets.only_foe(self.fight, self.fighter, typed)):
            return Order(Action.ATTACK, key, (foe,))
        kinds, typed = self._weapon_named(typed)
        order = Order(Action.ATTACK, key, self._targets(key, typed))
        return self._with_weapon(order, kinds) if kinds and not disarms else order

    def _with_weapon(self, order: Order, kinds: list[str]) -> Order:
        """The attack by whichever hand holds the weapon that was named."""
        book, fight, fighter = self.book, self.fight, self.fighter
        for wish in (order, replace(order, offhand=True)):
            thing = weapon_use.attempt(book, fight, fighter, wish).thing
            if thing and thing.kind in kinds:
                return wish
        if held := [one for one in fighter.gear.hands if one.kind in kinds]:
            raise Refusal(f"You cannot do that with the {held[0].name()}. {SEE_MOVES}")
        instead = offer(book, fight, fighter, (Order(Action.WIELD, thing=kind) for kind in kinds))
        name = spoken(kinds[0]) if len(kinds) == 1 else "such thing"
        raise Refusal(f"You have no {name} in your hand. {instead}")

    def _targets(self, key: str | None, typed: str) -> tuple[str, ...]:
        book, fight, fighter = self.book, self.fight, self.fighter
        least = book.techniques[key].targets.least if key else 1
        parts = targets.each_named(fight, typed)
        self._check_spelling(key, parts)
        names = tuple(self._foe(part) for part in parts or [""])
        if len(names) == least == 1:
            return names
        foes = tuple(foe.name for foe in fight.foes(fighter))
        most = legal_orders.target_limit(book, fight, fighter, Order(Action.ATTACK, key, names))
        if not parts and least > 1:
            near = (name for name in foes if fight[name].spot == fight[names[0]].spot)
            names = tuple(dict.fromkeys((*names, *near)))[:most]
        if len(set(names)) == len(names) and least <= len(names) <= most:
            return names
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
        """Raise a Mistake for a target that is really a slip of another kind.

        `spin kik thug` is a slip in the technique, and not a foe called `kik thug`.
        """
        if not parts or targets.meant(self.fight, parts[0]):
            return
        if fold(parts[0]) in self.book.aims:
            raise Mistake(f"To aim at a part of your foe, end the order `to the {fold(parts[0])}`.")
        check_part(self.book, parts[0])
        stray = parts[0].partition(" ")[0]
        if key and nearest(stray, spoken(key).split()[1:]):
            raise Mistake(f"'{stray}' is not part of any order. Did you mean `{spoken(key)}`?")
