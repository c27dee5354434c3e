"""The same fights, on the same dice, under the live rules and under a draft. It runs as a job."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean, stdev
from typing import Any, TypedDict

from game.combat.registry import DEFAULT, rule_set
from game.documents.schema import Problem
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import AUTO
from game.scenarios.schema import WrittenFighter, WrittenRoom
from game.scenarios.simulate import DEVIATIONS, Matchup, Tally, interval
from game.text.matching import spoken
from game.text.refusal import Refusal
from game.tuning import fit_fighter
from game.tuning.diff import Changes

OURS, THEIRS = "ours", "theirs"
# Fights of each line-up: to see whether the change touches it, and at the most.
PROBES, MOST_FIGHTS = 5, 1000
SECONDS_TO_A_REPORT = 2
# Tactics that exist only here. No admin can give any this name.
INSISTENT = "insistent-1"

type Estimate = tuple[float, float]


@dataclass(frozen=True)
class Lineup:
    """One fight to preview: its fighters under each book, and its room, as in a scenario.

    The Angels are on `side`. If a `technique` is watched, it is theirs unless it is `of_foes`, and
    they may `insist` on using it whenever they can.
    """

    title: str
    casts: Sequence[Sequence[Mapping[str, Any]]]
    setting: Mapping[str, Any]
    side: str
    technique: str | None = None
    of_foes: bool = False
    insist: bool = False
    ruleset: str = DEFAULT


class BookStats(TypedDict):
    """How a line-up's fights went under one book.

    `best` is the Angels' favourite attack, and its share of them all. `watched` is the share that
    the changed technique has of its side's attacks, and of that, hits. `met` is the share of fights
    in which the objective was, if there is one.
    """

    wins: tuple[float, float, float]
    rounds: Estimate
    best: tuple[str, float] | None
    watched: tuple[float, float] | None
    met: float | None


class Result(TypedDict):
    """How a line-up's fights went under both books, and the difference.

    Each Estimate is a mean, and how far its 95% interval reaches to either side.
    """

    title: str
    fights: int
    differing: int
    technique: str | None
    of_foes: bool
    chooses: bool
    live: BookStats
    draft: BookStats
    wins: Estimate
    rounds: Estimate


@dataclass(eq=False)
class Trial:
    """A line-up's fights so far, each fought under both books."""

    lineup: Lineup
    matchups: Sequence[Matchup]
    seconds: float = 0
    pairs: list[Sequence[Tally]] = field(default_factory=list)

    def play(self) -> None:
        """Fight once more under each book, on the same dice."""
        began = time.process_time()
        self.pairs.append([one.play([len(self.pairs)]) for one in self.matchups])
        self.seconds += time.process_time() - began

    @property
    def differing(self) -> int:
        """How many of the fights came out differently under the two books."""
        return sum(live != draft for live, draft in self.pairs)

    def result(self) -> Result:
        live, draft = zip(*self.pairs, strict=True)
        return Result(
            title=self.lineup.title,
            fights=len(self.pairs),
            differing=self.differing,
            technique=self.lineup.technique,
            of_foes=self.lineup.of_foes,
            chooses=not self.lineup.insist,
            live=self._stats(live),
            draft=self._stats(draft),
            wins=_estimate([b.wins[OURS] - a.wins[OURS] for a, b in self.pairs]),
            rounds=_estimate([b.mean_rounds - a.mean_rounds for a, b in self.pairs]),
        )

    def _stats(self, fights: Sequence[Tally]) -> BookStats:
        total = Tally()
        for fight in fights:
            total.add(fight)

        def share(side: str, key: str) -> float:
            return total.attacks[side, key] / sum(
                n for k, n in total.attacks.items() if k[0] == side
            )

        ours = [key for (side, key), _ in total.attacks.most_common() if side == OURS]
        blow, won = (
            (THEIRS if self.lineup.of_foes else OURS, self.lineup.technique or ""),
            total.wins[OURS],
        )
        used = total.attacks[blow]
        return BookStats(
            wins=(won / len(fights), *interval(won, len(fights))),
            rounds=_estimate([fight.mean_rounds for fight in fights]),
            best=(ours[0], share(OURS, ours[0])) if ours else None,
            watched=(share(*blow), total.hits[blow] / used) if used else None,
            met=total.verdicts["met"] / len(fights) if total.verdicts else None,
        )


def preview(
    book: RuleBook,
    changes: Changes,
    lineups: list[dict[str, Any]],
    keep: int,
    until: float,
    progress: Callable[[int], None],
) -> list[Result]:
    """Return the results of `keep` line-ups, with those that the changes touch first.

    It stops at the time `until`, so a slow machine gives wider intervals, and no later.
    """
    books = book, book.changed(changes)
    trials = [_trial(books, Lineup(**one)) for one in lineups]
    chosen: list[Trial] = []
    for trial in trials if len(trials) > keep else ():
        while len(chosen) < keep and len(trial.pairs) < PROBES and time.time() < until:
            trial.play()
            if trial.differing:
                chosen.append(trial)
                break
    trials = [*chosen, *(one for one in trials if one not in chosen)][:keep]
    told = time.time()
    while waiting := [
        one for one in trials if len(one.pairs) < (MOST_FIGHTS if time.time() < until else 2)
    ]:
        min(waiting, key=lambda trial: trial.seconds).play()
        if time.time() > told + SECONDS_TO_A_REPORT:
            told = time.time()
            progress(sum(len(trial.pairs) for trial in trials) * len(books))
    return [trial.result() for trial in trials]


def _trial(books: Sequence[RuleBook], lineup: Lineup) -> Trial:
    try:
        return Trial(
            lineup, [_matchup(*pair, lineup) for pair in zip(books, lineup.casts, strict=True)]
        )
    except Problem as problem:
        raise Refusal(f"{lineup.title}: that cannot be fought again: {problem}.") from problem


def _matchup(book: RuleBook, written: Sequence[Mapping[str, Any]], lineup: Lineup) -> Matchup:
    cast = [
        fit_fighter.fitted(book, WrittenFighter.model_validate(one).entrant(book))
        for one in written
    ]
    cast = [replace(one, side=OURS if one.side == lineup.side else THEIRS) for one in cast]
    if lineup.insist and (key := lineup.technique) in book.techniques:
        habit = {"habits": [{"do": spoken(str(key))}]}
        book = book.changed({f"tactics.{INSISTENT}": book.plain["tactics"][AUTO] | habit})
        cast = [replace(one, tactics=INSISTENT) if one.side == OURS else one for one in cast]
    room = WrittenRoom.model_validate(lineup.setting)
    return Matchup(rule_set(lineup.ruleset, book), cast, room.arena(), room.floor(book))


def _estimate(samples: Sequence[float]) -> Estimate:
    return fmean(samples), DEVIATIONS * stdev(samples) / math.sqrt(len(samples))
