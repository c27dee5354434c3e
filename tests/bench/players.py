"""The ways of playing that are set against each other. Each gives the Angel's order for a round."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.combat.street_angels.ai import legal_orders, tactics
from game.combat.street_angels.model.intents import as_seen
from game.combat.street_angels.model.orders import WAIT, Action, Order
from game.combat.street_angels.model.state import Fight
from game.combat.street_angels.numbers.legality import bar_to_giving, keeps_hold
from game.dice import Dice
from game.rulebook.builtin_keys import PRIZE
from game.text.matching import spoken
from tests.bench.sites import BOOK, NAME, RULES, Site

DEFENCES = {"counter": Order(Action.COUNTER), "defend": Order(Action.DEFEND)}
# Each follows the set-up before it, and cannot be given without it.
FOLLOW_UPS = {
    "locks-and-bars": ["pressure"],
    "takedown": ["pressure", "locks-and-bars", "ground-fighting"],
}
SET_UPS = {"unbalance": "hard-throw", "trap": "hard-throw", "parry": "sweep"}

type Player = Callable[[Fight, Dice], Order]


def by_tactics(key: str) -> Player:
    return lambda fight, dice: RULES.choose(fight.changed(NAME, tactics=key), NAME, dice)


def top_odds(fight: Fight, dice: Dice) -> Order:
    """The row of `odds` with the most damage to be expected, unless there is a need to get up."""
    if chore := _chore(fight):
        return chore
    foe = _quarry(fight)
    blows = [one for one in RULES.odds(fight, NAME, foe)[1] if one.chance and one.damage]
    if not blows:
        return RULES.standing_order(fight, NAME)
    return RULES.parse(fight, NAME, max(blows, key=lambda one: one.chance * one.damage).order)


@dataclass(frozen=True)
class Routine:
    """The first of some moves that can be made, whatever the foes intend.

    A `finisher` comes before them against a foe who has been set up. It does get up, get free, go
    for a runner and make off with a prize, as anybody would.
    """

    moves: tuple[str, ...]
    finisher: str = ""

    def __str__(self) -> str:
        return ", ".join(map(spoken, filter(None, (self.finisher, *self.moves))))

    def __call__(self, fight: Fight, dice: Dice) -> Order:
        if chore := _chore(fight, stays_down="ground-fighting" in self.moves):
            return chore
        me, foe = fight[NAME], fight[_quarry(fight)]
        known = {one.technique: one for one in legal_orders.attacks(BOOK, fight, me, foe)}
        known |= DEFENCES | {one.technique: one for one in legal_orders.defences(BOOK, me, foe)
                             if one.technique and one.technique not in known}  # fmt: skip
        is_open = fight.exploitable(BOOK, foe, me) & {"unbalanced", "overreached", "trapped"}
        for key in (*[self.finisher] * bool(is_open), *self.moves):
            order = known.get(key)
            if key == "wrest" and not foe.gear.hands:
                continue
            is_legal = order and not bar_to_giving(BOOK, fight, me, order)
            if is_legal and keeps_hold(BOOK, fight, me, order):
                return order
        if tactics.is_committed(BOOK, fight, me):
            return WAIT
        return RULES.standing_order(fight.changed(NAME, foe=foe.name), NAME)


def routines(site: Site, style: str) -> Iterator[Routine]:
    """Yield each move of a style and each set-up with its follow-up, with and without the props."""
    sheet, room = site.angel(style).sheet, site.area.rooms[site.room]
    uses = [BOOK.prop_moves[kind] for kind in (*room.props, "thug")]
    payoffs = tuple(key for key in uses if BOOK.techniques[key].only_against)
    others = tuple(key for key in uses if key not in payoffs)
    cast = (site.area.everyone[one.person] for one in room.occupants)
    disarms = ("wrest",) * any(one.wields or one.carries for one in cast)
    own = [
        key
        for key, one in BOOK.techniques.items()
        if one.learnt and sheet.knows(BOOK, key) and (one.attacks or one.defends)
        if "standing" in one.stances
    ]
    for key in (*own, *DEFENCES):
        finisher = SET_UPS[key] if SET_UPS.get(key) in own else ""
        moves = (*FOLLOW_UPS.get(key, ()), key)
        yield Routine((*disarms, *payoffs, *moves), finisher)
        yield Routine((*payoffs, *others, *moves), finisher)


def _chore(fight: Fight, stays_down: bool = False) -> Order | None:
    me = fight[NAME]
    wishes = [Order(Action.ESCAPE)] if me.held else []
    wishes += [Order(Action.STAND)] * (not stays_down and not fight.captive(me))
    wishes += [Order(Action.DISENGAGE)] * bool(dict(fight.marks).get(PRIZE))
    return next((one for one in wishes if not bar_to_giving(BOOK, fight, me, one)), None)


def _quarry(fight: Fight) -> str:
    """The foe to go for: whomever they hold, the nearest, a runner, and then the weakest."""
    me = fight[NAME]
    foes = as_seen(fight, NAME).foes(me)
    first = min(foes, key=lambda one: (me.distance(one), one.role != "runner", one.hp))
    return (fight.captive(me) or first).name
