"""What must hold of every kind of step in a case, so that a new one is covered by being written."""

import pytest

from world import areas
from world.areas.case_steps import OPTIONAL_KEYS, STEP_KINDS, StepKind
from world.building.edits import stories


def test_every_kind_that_is_written_is_listed():
    assert set(StepKind.__subclasses__()) == set(map(type, STEP_KINDS.values()))


@pytest.mark.parametrize("word", STEP_KINDS)
def test_the_step_command_has_a_template_for_it(word):
    assert stories.templates().steps[word].kind is STEP_KINDS[word]
    assert set(STEP_KINDS[word].needs) <= set(OPTIONAL_KEYS)


def test_the_journal_has_something_to_tell_a_player_to_do_at_every_step():
    area = areas.shipped("rookery")
    assert area.case.steps
    for step in area.case.steps:
        assert step.kind.command(step, area) or step.kind.advice(area)
