"""The day job."""

import pytest

from game.character import day_job
from game.character.skill_tests import Doer
from game.dice import Dice
from game.rulebook import shipped
from world.areas.live import daylight
from world.characters.pregens import ready_made

BOOK = shipped()
FIRST, SECOND = "shift dodge", "shift gambling"


def test_every_occupation_has_a_shift_of_its_own():
    assert set(BOOK.shifts) == set(BOOK.occupations)


def test_anyone_can_work_at_anything():
    sheet = ready_made()[0].sheet(BOOK).but(traits=("blindness", "mute"))
    for occupation in (*BOOK.occupations, None):
        done = day_job.work(BOOK, Doer(sheet), occupation, Dice(1, 1), "Ada")
        assert done.pay and len(done.throws) == day_job.TESTS


@pytest.mark.parametrize(("first", "second", "pay"), [(20, 20, 50), (2, 20, 100), (2, 2, 150)])
def test_the_tests_set_the_pay(game, ada, first, second, pay):
    cash = ada.angel.body.state.cash
    game.dice({FIRST: first, SECOND: second})
    assert f"You earn ${pay}." in ada.says("work")
    assert ada.angel.body.state.cash == cash + pay


def test_there_is_one_shift_a_day_from_a_haven_and_missed_ones_do_not_add_up(game, ada):
    assert "somewhere safe" in ada.says("south", "work")
    assert "You earn" in ada.says("north", "work")
    game.reload()
    game.clock.advance(daylight.seconds_until(0) - 2)
    assert "begins in 1 minute." in ada.says("work")
    game.clock.advance(3)
    assert "You earn" in ada.says("work")
    game.clock.advance(5 * BOOK.city.day)
    assert "You earn" in ada.says("work")
    assert "today's shift" in ada.says("work")
