"""What `area check` finds wrong with a case's questions and leads."""

from copy import deepcopy

import pytest

from game.rulebook import shipped as shipped_book
from tests.support.sleuthing import MYSTERY
from world import areas
from world.areas import case_checks, story_checks
from world.areas.case_schema import Case


def changed(path, value):
    written = deepcopy(MYSTERY)
    *steps, last = path.split(".")
    node = written
    for step in steps:
        node = node[int(step) if step.isdigit() else step]
    node[last] = value
    return Case.model_validate(written)


def problems(case):
    return " ".join(map(str, case_checks.problems(shipped_book(), areas.shipped("rookery"), case)))


def test_a_sound_case_has_none():
    assert not problems(Case.model_validate(MYSTERY))


@pytest.mark.parametrize(
    ("path", "value", "problem"),
    [
        ("questions.who.answer", "nam", "did you mean 'nan'"),
        ("questions.when.marks", {"left": ["a", "b"]}, "key of another"),
        ("questions.who.options.moll.marks", ["tall"], "unknown mark"),
        ("questions.who.options.moll.name", "The Nan Pegler", "tells it from the others"),
        ("questions.where.options.cellar.room", "", "needs a room"),
        ("leads.hands.person", "nobody", "unknown person"),
        ("leads.hands.person", "ezekiel", "must stand in that room"),
        ("leads.soot.room", "peglar", "did you mean 'pegler'"),
        ("leads.soot.room", "", "a scene needs 'room'"),
        ("leads.soot.after", ["soot"], "nobody can come to"),
        ("leads.soot.name", "sums", "used twice"),
        ("leads.soot.name", "jar with soot", "cannot be typed"),
        ("leads.soot.facts", [{"fits": "loft"}], "unknown mark or option"),
        ("leads.soot.facts", [{"fits": "cellar"}], "not true of the answer"),
        ("leads.sid.last-resort", None, "do not rule out Sid Pegler"),
        ("leads.sid.tasks.0.only-for", ["wizard"], "unknown occupation or trait"),
        ("leads.hour.tasks", MYSTERY["leads"]["sid"]["tasks"], "takes no tasks"),
    ],
)
def test_each_problem_is_found(path, value, problem):
    assert problem in problems(changed(path, value))


def test_nothing_may_be_in_the_hideout_and_the_right_place_is_its_door():
    area = areas.shipped("rookery")
    assert "in the hideout" in problems(changed("leads.soot.room", area.hideout.entrance))
    moved = area.model_copy(update={"case": changed("questions.where.options.attics.room", "pots")})
    assert "must be raided from ridge" in " ".join(map(str, story_checks.faults(moved)))
