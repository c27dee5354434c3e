"""The war alone, at the bots' rates. RESCUES, ARRESTS and CASES give others, by the hour."""

import os
from dataclasses import asdict

import pytest

from game.war.events import Freed
from tests.support.war import USUAL, Rates, simulate, summary

RATES = Rates(*(float(os.environ.get(key.upper(), rate)) for key, rate in asdict(USUAL).items()))


@pytest.mark.parametrize(("players", "runs"), [(1, 20), (10, 5), (200, 1)])
def test_three_seasons_each_end_in_about_two_weeks(players, runs):
    outcomes = [simulate(players, RATES, seed, season_count=3) for seed in range(runs)]
    print(*map(summary, outcomes), sep="\n")
    for outcome in outcomes:
        assert len(outcome.lengths) == 3
        assert all(11 <= days <= 17 for days in outcome.lengths)
        assert outcome.days_of(Freed)[0] < 1
