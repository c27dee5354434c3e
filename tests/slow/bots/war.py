"""The war alone, fought by players who work as fast as a bot has."""

from game.war.events import Freed
from tests.support.war import simulate

SEASONS, SHORTEST, LONGEST = 3, 11, 17
# The players, the runs, and the share of seasons that may be late. The war waits for a lone player,
# so one who happens to miss most of a week makes a season late.
TRIALS = (1, 40, 0.05), (10, 5, 0), (200, 1, 0)


def check_the_seasons(rates):
    for players, runs, late in TRIALS:
        outcomes = [simulate(players, rates, seed, SEASONS) for seed in range(runs)]
        lengths = sorted(days for outcome in outcomes for days in outcome.lengths)
        over = sum(days > LONGEST for days in lengths)
        print(
            f"The war, with {players} playing: {len(lengths)} seasons of {lengths[0]:.1f} to "
            f"{lengths[-1]:.1f} days, and {over} over {LONGEST}."
        )
        assert len(lengths) == SEASONS * runs
        assert lengths[0] >= SHORTEST
        assert over <= late * len(lengths)
        assert all(outcome.days_of(Freed)[0] < 1 for outcome in outcomes)
