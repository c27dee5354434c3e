"""`make balance`: prints the tables of docs/admins/balance.md, and fails if a target is missed."""

import sys
from collections import Counter
from collections.abc import Mapping
from itertools import product
from multiprocessing import Pool

from game.scenarios.simulate import DEVIATIONS
from server.cli.simulate import cores
from tests.bench import trials
from tests.bench.matches import ANGELS, BOSS, OPPONENTS, PUSHOVERS
from tests.bench.reporting import Verdicts, conclude, table
from tests.bench.scores import Score, surely_most_firsts
from tests.bench.trials import ANSWERS, TELLS, Row
from world.characters.pregens import ready_made

LEAST_DUELS = 300
LEAST_LEAD = 10
# For the three styles together, and for each: they do not have the same Hit Points.
ABOUT_SIXTY, ROUGHLY_SIXTY = (55, 65), (50, 70)
REAL_WAY = 50
WIDEST_GAP = 15

type Scores = Mapping[str, Score]


def judge_moves(style: str, rows: Mapping[str, Row]) -> Verdicts:
    def cells(opponent: str, row: Row) -> list[object]:
        best, second = (f"{move} {score}" for move, score in list(row.moves.items())[:2])
        return [opponent, best, second, row.auto, row.reader]

    headings = ["Opponent", "Best move", "Next", "auto", "reader"]
    table(f"Wins in 100: {style}", headings, (cells(*pair) for pair in rows.items()))
    tough = [row.moves for opponent, row in rows.items() if opponent not in PUSHOVERS]
    [(move, firsts)] = Counter(row.best for row in rows.values()).most_common(1)
    most = surely_most_firsts(tough)
    outright = f"{style}: {move} is best against {firsts} of {len(rows)} opponents"
    surely = f"{style}: surely no move is best against more than {most} of {len(tough)} tough ones"
    return {outright: 2 * firsts <= len(rows), surely: 2 * most <= len(tough)}


def judge_boss(scores: Mapping[str, Scores], best: Mapping[str, str]) -> Verdicts:
    rows = (
        [style, one["reader"], one["blind"], f"{best[style]} {one['repeating']}"]
        for style, one in scores.items()
    )
    table("Wins in 100: the boss", ["Style", "reader", "Blind to tells", "Best move"], rows)
    verdicts = {}
    for style, one in scores.items():
        reader, repeating = one["reader"], one["repeating"]
        lead, sure = reader.rate - repeating.rate, reader.sure_lead(repeating)
        said = f"{style}: reading the boss wins {lead:.0f} more in 100, and surely {sure:.0f}"
        verdicts[said] = sure >= LEAST_LEAD
    return verdicts


def judge_crowd(scores: Scores) -> Verdicts:
    together, (low, high) = sum(scores.values(), Score()), ABOUT_SIXTY
    error = DEVIATIONS * together.error
    said = f"reader beats three underlings {together} times in 100, give or take {error:.0f}"
    verdicts = {said: low + error <= together.rate <= high - error}
    low, high = ROUGHLY_SIXTY
    for style, score in scores.items():
        said = f"{style}: it does so {score} times, give or take {DEVIATIONS * score.error:.0f}"
        verdicts[said] = low <= score.rate <= high
    return verdicts


def judge_answers(scores: Mapping[str, Mapping[str, Scores]]) -> Verdicts:
    rows = (
        [tell, style, *(one.get(answer, "-") for answer in ANSWERS)]
        for tell, by_style in scores.items()
        for style, one in by_style.items()
    )
    table("Wins in 100: each answer to each tell", ["Tell", "Style", *ANSWERS], rows)
    verdicts = {}
    for tell, by_style in scores.items():
        styles, advised = list(by_style.values()), TELLS[tell][1]
        pooled = {answer: sum((one[answer] for one in styles), Score()) for answer in styles[0]}
        right = pooled.pop(advised)
        sure = min(map(right.sure_lead, pooled.values()))
        verdicts[f"{tell}: {advised} beats any other answer, surely by {sure:.0f}"] = sure > 0
    return verdicts


def judge_gunman(scores: Mapping[str, Scores]) -> Verdicts:
    ways = list(next(iter(scores.values())))
    rows = ([way, *(one[way] for one in scores.values())] for way in ways)
    table("Wins in 100: the gunman", ["Approach", *scores], rows)
    verdicts = {}
    for style, by_way in scores.items():
        real = sum(one.rate - DEVIATIONS * one.error > REAL_WAY for one in by_way.values())
        verdicts[f"{style}: {real} approaches surely beat the gunman more often than not"] = (
            real > 1
        )
    return verdicts


def judge_angels(scores: Mapping[str, Mapping[int, Score]]) -> Verdicts:
    rows = ([title, *one.values()] for title, one in scores.items())
    table("Wins in 100: the ready-made Angels", ["Angel", "One thug", "Two", "Three"], rows)
    worst, *_, best = sorted((one[2] for one in scores.values()), key=lambda one: one.rate)
    gap, most = best.rate - worst.rate, -worst.sure_lead(best)
    said = f"against two thugs the Angels are {gap:.0f} apart, and surely within {most:.0f}"
    return {said: most <= WIDEST_GAP}


def main() -> int:
    speed = trials.duels_a_second()
    print(f"{speed:.0f} plain duels a second on one core. The rest takes some minutes.", flush=True)
    verdicts = {f"{speed:.0f} plain duels a second": speed >= LEAST_DUELS}
    styles, rows = list(ANGELS), {}
    with Pool(cores()) as pool:
        # These are queued at once, so that no core waits for the end of a table.
        racing = {pair: pool.apply_async(trials.row, pair) for pair in product(styles, OPPONENTS)}
        mobbed = {style: pool.apply_async(trials.crowd, [style]) for style in styles}
        told = {pair: pool.apply_async(trials.answers, pair) for pair in product(styles, TELLS)}
        shot_at = {style: pool.apply_async(trials.approaches, [style]) for style in styles}
        made = {
            one.title: pool.apply_async(trials.thugs, [n]) for n, one in enumerate(ready_made())
        }
        for style in styles:
            rows[style] = {opponent: racing[style, opponent].get() for opponent in OPPONENTS}
            verdicts |= judge_moves(style, rows[style])
        best = {style: rows[style][BOSS].best for style in styles}
        boss = dict(zip(styles, pool.starmap(trials.boss, best.items()), strict=True))
        crowd = {style: job.get() for style, job in mobbed.items()}
        answers = {tell: {style: told[style, tell].get() for style in styles} for tell in TELLS}
        gunman = {style: job.get() for style, job in shot_at.items()}
        angels = {title: job.get() for title, job in made.items()}
    verdicts |= judge_boss(boss, best) | judge_crowd(crowd)
    verdicts |= judge_answers(answers) | judge_gunman(gunman) | judge_angels(angels)
    results = {"duels_a_second": speed, "opponents": rows, "boss": boss, "crowd": crowd}
    results |= {"answers": answers, "gunman": gunman, "angels": angels, "balance_targets": verdicts}
    return conclude(verdicts, results)


if __name__ == "__main__":
    sys.exit(main())
