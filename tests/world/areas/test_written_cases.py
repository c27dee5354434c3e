"""The five written cases: each can be solved in two ways, and no two are of one shape."""

from functools import cache

import pytest

from game import rulebook
from game.documents.shipped import Shipped
from world import DATA
from world.areas import case_checks
from world.areas.case_solver import answer, known_leads, solutions
from world.areas.schema import Area

DISTRICTS = ("rookery", "saltgate", "temple-hill", "exchange", "ashfield")
SOCIAL = {"convince", "streetwise", "social-grace"}
TECHNICAL = {"computer-operation", "electronics", "research", "lockpicking"}

each_district = pytest.mark.parametrize("key", DISTRICTS)


@cache
def district(key):
    return Shipped(DATA.parent / "areas" / "data" / f"{key}.yaml").parse(Area)


def followed_with(case, skills):
    """Return the leads that take one of these skills or none, leaving out prisoners."""

    def suits(lead):
        ways = {way for task in lead.tasks if not task.only_for for way in task.ways}
        return lead.room and (not ways or ways & skills)

    found = []
    while more := [key for key in known_leads(case, found) if suits(case.leads[key])]:
        found += more
    return {key for key in found if case.leads[key].facts}


@each_district
def test_it_has_one_answer_that_anyone_can_reach(key):
    assert case_checks.problems(rulebook.shipped(), district(key), district(key).case) == []


@each_district
def test_it_has_every_source_and_every_edge(key):
    leads = district(key).case.leads.values()
    assert {one.source for one in leads} >= {"witness", "scene", "record", "prisoner"}
    assert {one.edge for one in leads} >= {"guard", "back-way", "signature", "leverage"}


@each_district
def test_a_social_and_a_technical_angel_solve_it_by_mostly_different_leads(key):
    case = district(key).case
    social, technical = followed_with(case, SOCIAL), followed_with(case, TECHNICAL)
    assert solutions(case, social) == solutions(case, technical) == [answer(case)]
    assert len(social & technical) <= 1


@each_district
def test_no_one_lead_names_the_culprit_or_the_place(key):
    case = district(key).case
    for lead in case.leads:
        left = solutions(case, [lead])
        assert len({one["who"] for one in left}) > 1 < len({one["where"] for one in left})


def test_no_two_have_the_same_shape():
    def shape(case):
        found, waves = [], []
        while more := known_leads(case, found):
            found += more
            waves.append(len(more))
        return tuple(waves)

    assert len({shape(district(key).case) for key in DISTRICTS}) == len(DISTRICTS)
