"""Trying out the orders in an NPC's habits, which a real fight passes over in silence."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from game.character.sheet import Vitals, WrittenSheet
from game.combat.arena import Arena
from game.combat.protocol import Entrant
from game.combat.street_angels.model import entrants, weapon_use
from game.combat.street_angels.model.bar import Bar
from game.combat.street_angels.model.state import Fight
from game.combat.street_angels.numbers.legality import bar
from game.combat.street_angels.parsing import parser
from game.combat.street_angels.parsing.refusals import SEE_MOVES
from game.rulebook import RuleBook, formats
from game.rulebook.book import per_book
from game.rulebook.builtin_keys import STATS
from game.rulebook.sections.house import SWITCHES
from game.rulebook.sections.tactics import Habit
from game.text.english import listed
from game.text.matching import fold, spoken
from game.text.refusal import Mistake, Refusal

# Who stands in for each slot of an order, and on which side.
_FRIENDS = {"{leader}": "Stand-In 1", "{friend}": "Stand-In 2"}
_FOES = {"{other}": "Stand-In 3", "{ward}": "Stand-In 4"}
SLOTS = _FRIENDS | _FOES


def orders_of(habit: Habit) -> dict[str, str]:
    """Return the orders that a habit has, each under its key."""
    orders = {"do": habit.do, "announce": habit.announce, "feint": habit.feint}
    return {key: order for key, order in orders.items() if order}


@per_book
def _with_house_rules(book: RuleBook) -> RuleBook:
    """A habit is no worse for a switch's being off today."""
    has_all = all(getattr(book.house, switch) for switch in SWITCHES)
    return book if has_all else book.changed(formats.house_rules(on=True))


class Rehearsal:
    """An NPC in a fight with stand-ins, where an order may also name `friends` and `exits`."""

    def __init__(
        self,
        book: RuleBook,
        npc: Entrant,
        friends: Iterable[str] = (),
        exits: Collection[str] = (),
    ) -> None:
        self.shows_intents = book.house.intents
        self.book = book = _with_house_rules(book)
        self.name = npc.name
        others = {fold(name): name for name in friends if fold(name) != fold(npc.name)}
        cast = [npc, *(replace(npc, name=one) for one in (*_FRIENDS.values(), *others.values()))]
        cast += [replace(npc, name=one, side=f"not {npc.side}") for one in _FOES.values()]
        arena = Arena(exits=tuple(exits))
        self.fight = Fight(1, entrants.line_up(book, cast, arena), arena, ())
        master = npc.sheet.model_copy(update={"techniques": tuple(book.techniques)})
        self.as_a_master = self.fight.changed(npc.name, sheet=master)

    def slip(self, order: str) -> str | None:
        """Return why an order could not be read even if they knew every move, or None."""
        text = _with_stand_ins(order)
        if set("{}") & set(text):
            return f"The slots of an order are {listed(SLOTS)}."
        return self._slip(self.fight, text) and self._slip(self.as_a_master, text)

    def lacking(self, habits: Iterable[Habit]) -> list[str]:
        """Return the moves that these habits call for, and that the sheet does not have."""
        book, npc, moves = self.book, self.fight[self.name], list[str]()
        for habit in habits:
            if not (self.shows_intents and "intents" in habit.unless):
                moves += filter(None, map(self._lack, orders_of(habit).values()))
                if not any(weapon_use.knows(book, npc, key) for key in habit.after):
                    moves += map(spoken, habit.after)
        return list(dict.fromkeys(moves))

    def _slip(self, fight: Fight, text: str) -> str | None:
        try:
            parser.read(self.book, fight, fight[self.name], text)
        except Mistake as mistake:
            # What it would advise a player is about the stand-ins.
            return str(mistake).replace(SEE_MOVES, "").partition(" You can go for")[0].strip()
        except Refusal:
            pass  # It is an order, and only the moment is wrong.
        return None

    def _lack(self, written: str) -> str | None:
        text = _with_stand_ins(written)
        is_unlearnt = bool(self._slip(self.fight, text))
        fight = self.as_a_master if is_unlearnt else self.fight
        try:
            order = parser.read(self.book, fight, fight[self.name], text)
        except Refusal as refusal:
            return written if is_unlearnt and not isinstance(refusal, Mistake) else None
        if is_unlearnt:
            return spoken(order.technique or written)
        is_beyond_them = bar(self.book, fight, fight[self.name], order) is Bar.UNTRAINED
        return str(order.manner or order.action) if is_beyond_them else None


@per_book
def plain_rehearsal(book: RuleBook) -> Rehearsal:
    """Return the Rehearsal of nobody in particular, for the habits of tactics."""
    sheet = WrittenSheet.model_validate({"stats": dict.fromkeys(STATS, 5)}).sheet(book)
    return Rehearsal(book, Entrant("Anyone", "gang", sheet, Vitals.fresh(book, sheet), npc=True))


def _with_stand_ins(order: str) -> str:
    for slot, name in SLOTS.items():
        order = order.replace(slot, name)
    return order
