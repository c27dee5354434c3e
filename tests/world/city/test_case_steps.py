"""What must hold of every kind of step in a case, so that a new one is covered by being written."""

import pytest

from world.areas.case_steps import OPTIONAL_KEYS, STEP_KINDS, StepKind
from world.building.edits import stories


def test_every_kind_that_is_written_is_listed():
    assert set(StepKind.__subclasses__()) == set(map(type, STEP_KINDS.values()))


@pytest.mark.parametrize("word", STEP_KINDS)
def test_the_step_command_has_a_template_for_it(word):
    assert stories.templates().steps[word].kind is STEP_KINDS[word]
    assert set(STEP_KINDS[word].needs) <= set(OPTIONAL_KEYS)
