"""Judging orders by playing the rest of the fight many times, with the look-ahead playing on.

Trial 7 of one order meets the same dice as trial 7 of any other, so luck mostly cancels out.
What is left is still noisy: an order chosen by value is overruled only by clear evidence.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from game.character.sheet import BRUISED, FINISHED, HURT, UNHURT
from game.combat.coaching import HasTime, Measure
from game.combat.street_angels.ai import guesswork, look_ahead, tactics
from game.combat.street_angels.ai.commitment import commit
from game.combat.street_angels.model.intents import as_seen
from game.combat.street_angels.model.orders import Order
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.legality import bar_to_giving
from game.combat.street_angels.phases import objectives, resolution
from game.dice import PERCENT, Dice
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import AUTO

TRIALS = 100
# The first choice, and the rivals that are worth playing out beside it.
CANDIDATES = 3
# A trial that has gone on for this many rounds is not a win.
HORIZON = 25
# Against more foes than this the look-ahead is too slow, and `auto` plays until there are fewer.
MOST_FOES = 3
# Where both orders win this share of fights, they are told apart by the Hit Points that they cost.
SAFE = 0.85
# How often chance alone may pass for a difference, over all the comparisons that are made.
FALSE_ALARMS = 0.05
# The least difference that is worth a word, however sure it is.
WORTH_SAYING: Mapping[Measure, float] = {"wins": 5, "hit-points": 1}

_WORST_FIRST = (FINISHED, HURT, BRUISED, UNHURT)


class Ending(NamedTuple):
    """How one trial came out. It is `won` only with the objective met."""

    won: bool
    hp_lost: int


@dataclass(frozen=True, slots=True)
class Comparison:
    """What a `rival` order does better than the `usual` one, and the standard `error` of that."""

    rival: Order
    measure: Measure
    usual: float
    gain: float
    error: float

    @property
    def strength(self) -> float:
        """The gain, in standard errors."""
        return self.gain / self.error

    def is_clear(self, comparisons: int) -> bool:
        """Whether it is more than chance would give the best of so many comparisons."""
        needed = NormalDist().inv_cdf(1 - FALSE_ALARMS / comparisons)
        return self.strength >= needed and self.gain >= WORTH_SAYING[self.measure]

    def picked_from(self, rivals: int) -> "Comparison":
        """Return it less what the best of so many is flattered by, on average (Blom's rule).

        Rivals share the usual order's trials, so only half of the variance is their own.
        """
        flattery = NormalDist().inv_cdf((rivals - 0.375) / (rivals + 0.25)) * self.error / sqrt(2)
        return replace(self, gain=self.gain - flattery)


def candidates(ranking: Sequence[tuple[float, Order]]) -> list[Order]:
    """Return the best few of `look_ahead.ranked`, with only one of any that come to the same."""
    distinct: dict[float, Order] = {}
    for value, order in ranking:
        distinct.setdefault(round(value, 6), order)
    return list(distinct.values())[:CANDIDATES]


class Judge:
    """Plays out one fighter's orders for one round, from what that fighter can see.

    `friends` are the orders that they know others on their side to have given. Judges of one
    fighter in one fight may share `habits`, the look-ahead's choices so far, to save time.
    """

    def __init__(
        self,
        book: RuleBook,
        fight: Fight,
        name: str,
        friends: Mapping[str, Order] | None = None,
        habits: dict[Hashable, Order] | None = None,
    ) -> None:
        self.book, self.name, self.friends = book, name, friends or {}
        self.habits = {} if habits is None else habits
        self.fight = guesswork.known_to(book, fight, name).changed(name, tactics=_looks_ahead(book))
        self.endings: dict[Order, list[Ending]] = {}

    def ranked(self) -> list[tuple[float, Order]]:
        """Return the look-ahead's values, the best first."""
        return look_ahead.ranked(self.book, self.fight, self.fight[self.name])

    def play(self, orders: Sequence[Order], trials: int, has_time: HasTime = lambda: True) -> bool:
        """Bring each order up to so many trials, and return whether there was time to."""
        for trial in range(trials):
            for order in orders:
                if len(endings := self.endings.setdefault(order, [])) == trial:
                    if not has_time():
                        return False
                    endings.append(self._play_out(order, trial))
        return True

    def compare(self, usual: Order, rival: Order) -> Comparison:
        """Compare two orders over the trials that both have had, which must be two or more."""
        pairs = list(zip(self.endings[usual], self.endings[rival], strict=False))
        wins = [fmean(pair[side].won for pair in pairs) for side in (0, 1)]
        measure: Measure = "hit-points" if min(wins) >= SAFE else "wins"
        if measure == "wins":
            base, unit = wins[0] * PERCENT, PERCENT
            gains = [(theirs.won - ours.won) * PERCENT for ours, theirs in pairs]
        else:
            base, unit = fmean(ours.hp_lost for ours, _ in pairs), 1
            gains = [ours.hp_lost - theirs.hp_lost for ours, theirs in pairs]
        # Trials that all agree do not prove that none could differ.
        error = max(stdev(gains) / sqrt(len(gains)), unit / len(gains))
        return Comparison(rival, measure, base, fmean(gains), error)

    def _play_out(self, order: Order, trial: int) -> Ending:
        book, start, me = self.book, self.fight, self.fight[self.name]
        # No fight in the game has a seed below zero.
        seed, given = -1 - trial, {**self.friends, self.name: order}
        fight = guesswork.guessed(book, start, self.name, Dice(seed, 0))
        is_ours = objectives.our_side(start) == me.side
        counts = bool(start.objective) and start.verdict == "open" and is_ours
        for _ in range(HORIZON):
            dice = Dice(seed, fight.round)
            orders = {
                one.name: given.get(one.name) or self._order_of(fight, one.name, dice)
                for one in fight.active
            }
            round, given = Round(book, dice, fight, orders), {}
            resolution.play(round)
            fight, sides = round.fight, {one.side for one in round.fight.active}
            if len(sides) < 2 or me.side not in sides or (counts and fight.verdict == "failed"):
                break
            fight = commit(book, fight, dice)
        stands = sides == {me.side}
        won = fight.verdict == "met" and (stands or not fight[me.name].status.beaten)
        return Ending(won if counts else stands, me.hp - max(0, fight[me.name].hp))

    def _order_of(self, fight: Fight, name: str, dice: Dice) -> Order:
        book, me = self.book, fight[name]
        if name != self.name or not fight.foes(me):
            return tactics.choose(book, fight, me, dice)
        if len(fight.foes(me)) > MOST_FOES:
            fight = fight.changed(name, tactics=AUTO)
            return tactics.choose(book, fight, fight[name], dice)
        gist = _gist(book, as_seen(fight, name), me)
        if not (order := self.habits.get(gist)) or bar_to_giving(book, fight, me, order):
            order = self.habits[gist] = tactics.choose(book, fight, me, dice)
        return order


def _looks_ahead(book: RuleBook) -> str:
    return next((key for key, one in book.tactics.items() if one.looks_ahead), AUTO)


def _gist(book: RuleBook, fight: Fight, me: Fighter) -> Hashable:
    """Return what the look-ahead's choice mostly goes by, so that it need not be made again.

    In a crowd that is less, or no two rounds would be alike: of foes' wounds, only who is worst,
    and of their intents, only threats.
    """
    foes = fight.foes(me)
    words = [one.vitals.state(book, one.sheet) for one in foes]
    shown = [(one.name, one.conditions, me.distance(one)) for one in foes]
    if len(foes) > 1:
        detail: Hashable = min(range(len(foes)), key=lambda at: _WORST_FIRST.index(words[at]))
    else:
        detail = words[0], foes[0].intent, me.vitals.state(book, me.sheet), fight.props
    marks = (fight.marks, me.repeated and me.last_technique) if fight.objective else ()
    return me.conditions, me.intent, me.gear.hands, marks, detail, *shown
