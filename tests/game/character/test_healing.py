import pytest

from game.character.healing import after_a_fight, dies_at, rested, weekly
from game.character.sheet import Vitals
from tests.support.fights import BOOK, sheet


@pytest.mark.parametrize(
    ("traits", "at_home", "in_hospital"),
    [
        ([], 2, 4),
        (["rapid healing"], 4, 8),
        (["regeneration"], 7, 7),
        (["rapid healing", "regeneration"], 7, 8),
    ],
)
def test_a_week_heals_at_the_best_rate_that_applies(traits, at_home, in_hospital):
    assert [weekly(BOOK, sheet(traits=traits), rate) for rate in (2, 4)] == [at_home, in_hospital]


@pytest.mark.parametrize(("weeks", "hp", "wounds"), [(0, 10, 7), (2, 14, 3), (50, 20, 0)])
def test_rest_closes_wounds_and_stops_at_full_health(weeks, hp, wounds):
    assert rested(BOOK, sheet(), Vitals(10, 3, wounds=7), weeks, 2) == Vitals(hp, 3, wounds=wounds)


@pytest.mark.parametrize("vitals", [Vitals(5, 3, bleeding=True), Vitals(-2, 3, dying=True)])
def test_rest_is_no_help_to_the_bleeding_or_the_dying(vitals):
    assert rested(BOOK, sheet(traits=["regeneration"]), vitals, 10, 4) == vitals


@pytest.mark.parametrize(
    ("traits", "before", "after"),
    [([], 10, 10), (["rapid healing"], 10, 11), (["rapid healing"], 20, 20)],
)
def test_some_bodies_mend_as_soon_as_a_fight_is_over(traits, before, after):
    assert after_a_fight(BOOK, sheet(traits=traits), Vitals(before, 0)).hp == after


def test_regeneration_puts_death_further_off():
    assert [dies_at(BOOK, sheet(traits=one)) for one in ([], ["regeneration"])] == [-10, -20]
