"""Finding the rounds of a finished fight in which another order was clearly better.

The look-ahead's values pick out the doubtful orders, and rollouts settle each in turn.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace

from game.combat.coaching import Finding, HasTime, Position, Review
from game.combat.street_angels.ai import rollouts, tactics
from game.combat.street_angels.ai.rollouts import TRIALS, Comparison, Judge
from game.combat.street_angels.model.orders import DEFENDING, Action, Order
from game.combat.street_angels.model.state import Fight
from game.combat.street_angels.narration import advice
from game.combat.street_angels.numbers.legality import bound_to
from game.rulebook import RuleBook

MOST_FINDINGS = 2
# Of a long fight, only the last so many choices are read, and of any fight so many played out.
MOST_READ, MOST_TESTED = 30, 4
# An order whose value is within this of the best is not in doubt.
TOSS_UP = 0.3
# A rival that is no better after this many trials is given up.
GLANCE = 30
# A rival that leads by this many standard errors earns more trials.
PROMISING, MORE_TRIALS = 1.0, 300
# The standard errors in "give or take".
SPREAD = 2


@dataclass
class _Doubt:
    """A round whose order the look-ahead puts `regret` below its own, and the rivals to it."""

    judge: Judge
    given: Order
    rivals: list[Order]
    regret: float
    results: dict[Order, Comparison] = field(default_factory=dict)
    comparisons: int = 0

    @property
    def urgency(self) -> float:
        """The regret for each foe, since one order counts for less in a crowd, and costs more."""
        fight = self.judge.fight
        return self.regret / len(fight.foes(fight[self.judge.name]))

    @property
    def best(self) -> Comparison:
        """The strongest result, which there must be."""
        return max(self.results.values(), key=lambda one: one.strength)

    def weigh(self, rival: Order, trials: int, has_time: HasTime) -> None:
        """Play a rival out against the order given. With too few trials, it gets no result."""
        judge, both = self.judge, (self.given, rival)
        if not judge.play(both, GLANCE, has_time):
            return
        is_behind = judge.compare(*both).gain < 0
        if not is_behind:
            judge.play(both, trials, has_time)
        if is_behind or min(len(judge.endings[one]) for one in both) >= TRIALS:
            self.results[rival] = judge.compare(*both)
            self.comparisons += 1


class StreetAngelsCoach:
    """The Coach protocol for Street Angels."""

    def __init__(self, book: RuleBook) -> None:
        self.book = book

    def review(
        self, positions: Sequence[Position[Fight, Order]], name: str, has_time: HasTime
    ) -> Review:
        choices = [one for one in positions if self._had_a_choice(one, name)]
        habits, latest = dict[Hashable, Order](), reversed(choices[-MOST_READ:])
        read = [self._doubt(one, name, habits) for one in latest if has_time()]
        doubts = sorted(filter(None, read), key=lambda one: -one.urgency)
        tested = _settle(doubts[:MOST_TESTED], has_time)
        comparisons = sum(one.comparisons for one in tested)
        clear = [self._finding(one) for one in tested if one.best.is_clear(comparisons)]
        clear.sort(key=lambda one: (one.measure != "wins", -abs(one.with_better - one.with_given)))
        findings, unread = tuple(clear[:MOST_FINDINGS]), len(choices) - len(read)
        return Review(findings, len(choices), len(doubts), len(tested), unread)

    def _had_a_choice(self, position: Position[Fight, Order], name: str) -> bool:
        book, fight = self.book, position.fight
        if name not in position.orders or not fight.foes(me := fight[name]):
            return False
        return not (tactics.is_committed(book, fight, me) or bound_to(book, fight, me))

    def _doubt(
        self, position: Position[Fight, Order], name: str, habits: dict[Hashable, Order]
    ) -> _Doubt | None:
        fight, given = position.fight, position.orders[name]
        friends = {one.name for one in fight.friends(fight[name])}
        known = {who: order for who, order in position.orders.items() if who in friends}
        judge = Judge(self.book, fight, name, known, habits)
        if not (ranking := judge.ranked()):
            return None
        bare = replace(given, luck=False, all_luck=False, manoeuvring=False, next=None)
        worst = min(0, ranking[-1][0])
        value = next((value for value, order in ranking if order == bare), worst)
        better = [pair for pair in ranking if pair[0] > value + TOSS_UP]
        rivals = [_in_the_manner_of(given, one) for one in rollouts.candidates(better)]
        return _Doubt(judge, given, rivals, ranking[0][0] - value) if rivals else None

    def _finding(self, doubt: _Doubt) -> Finding:
        book, fight, best = self.book, doubt.judge.fight, doubt.best.picked_from(len(doubt.results))
        me = fight[doubt.judge.name]
        return Finding(
            fight.round,
            advice.seen(book, fight, me),
            advice.as_typed(book, fight, me, doubt.given),
            advice.as_typed(book, fight, me, best.rival),
            advice.reason(book, fight, me, doubt.given, best.rival),
            best.measure,
            best.usual,
            best.usual + (best.gain if best.measure == "wins" else -best.gain),
            SPREAD * best.error,
        )


def _settle(doubts: Sequence[_Doubt], has_time: HasTime) -> list[_Doubt]:
    """Try each round's first rival, and spend what time is left on the likeliest rounds."""
    for doubt in doubts:
        doubt.weigh(doubt.rivals[0], TRIALS, has_time)
    tested = sorted((one for one in doubts if one.results), key=lambda one: -one.best.strength)
    for doubt in tested[:MOST_FINDINGS]:
        for rival in doubt.rivals[1:]:
            doubt.weigh(rival, TRIALS, has_time)
        if doubt.best.strength >= PROMISING and has_time():
            doubt.weigh(doubt.best.rival, MORE_TRIALS, has_time)
    return tested


def _in_the_manner_of(given: Order, rival: Order) -> Order:
    """Give a rival the same footwork and Luck, so that only the choice of move is judged."""
    rival = replace(rival, manoeuvring=given.manoeuvring)
    if rival.action in (Action.ATTACK, Action.ESCAPE, Action.STAND, *DEFENDING):
        return replace(rival, luck=given.luck, all_luck=given.all_luck)
    return rival
