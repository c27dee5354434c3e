"""The war alone, at the bots' rates. RESCUES, ARRESTS and CASES give others, by the hour."""

import os
from dataclasses import asdict

import pytest

from game.war.events import Freed
from tests.support.war import USUAL, Rates, simulate, summary

RATES = Rates(*(float(os.environ.get(key.upper(), rate)) for key, rate in asdict(USUAL).items()))


# The war waits for a lone player, so one who happens to miss most of a week makes a season late.
@pytest.mark.parametrize(("players", "runs", "late"), [(1, 40, 0.05), (10, 5, 0), (200, 1, 0)])
def test_three_seasons_each_end_in_about_two_weeks(players, runs, late):
    outcomes = [simulate(players, RATES, seed, season_count=3) for seed in range(runs)]
    print(*map(summary, outcomes), sep="\n")
    lengths = sorted(days for outcome in outcomes for days in outcome.lengths)
    over = sum(days > 17 for days in lengths)
    print(f"{players} playing: {lengths[0]:.1f} to {lengths[-1]:.1f} days, and {over} over 17")
    assert len(lengths) == 3 * runs
    assert lengths[0] >= 11
    assert over <= late * len(lengths)
    assert all(outcome.days_of(Freed)[0] < 1 for outcome in outcomes)
