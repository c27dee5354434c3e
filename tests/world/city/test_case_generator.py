"""Generated cases: each has one answer that anyone can reach, and none is like the last few."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from game import rulebook
from game.documents.shipped import Shipped
from game.rulebook.cross_checks import check_obstacle
from world import DATA
from world.areas import case_checks
from world.areas.case_schema import Case
from world.areas.case_solver import answer, holds, known_leads, solutions
from world.areas.schema import Area
from world.areas.text import slug
from world.city.cases.casebook import APPROACHES, ASKED, casebook
from world.city.cases.generator import plan_case
from world.city.cases.mysteries import bosses
from world.city.cases.raids import den

DISTRICTS = ("canal-street", "rookery", "saltgate", "temple-hill", "exchange", "ashfield")
FIGHTING = {"brawling", "dodge", "martial-arts", "combat-awareness"}
ONE_STREET = {
    "format": 1,
    "name": "Nowhere",
    "district": {"gang": "dockers"},
    "rooms": {"lane": {"name": "The Lane", "venues": ["street"]}},
}


@cache
def district(key):
    return Shipped(DATA.parent / "areas" / "data" / f"{key}.yaml").parse(Area)


@cache
def run_of_cases(angel_id):
    """Return 24 cases in a row, of an Angel who goes round the districts."""
    areas = [district(DISTRICTS[number % len(DISTRICTS)]) for number in range(24)]
    return [(area, plan_case(area, 1, angel_id, n).case) for n, area in enumerate(areas)]


def stock_leads():
    return [lead for pool in casebook().leads.values() for lead in pool]


def keys_of(approach):
    return {slug(lead.name) for asked in ASKED for lead in casebook().leads[asked, approach]}


def reachable(case: Case, allowed):
    found = []
    while more := [key for key in known_leads(case, found) if key in allowed]:
        found += more
    return found


@pytest.mark.parametrize("angel_id", [1, 2, 3])
def test_every_case_passes_area_check_and_has_no_word_unfilled(angel_id):
    for area, case in run_of_cases(angel_id):
        assert case_checks.problems(rulebook.shipped(), area, case) == []
        assert "$" not in case.model_dump_json()
        assert len({lead.edge for lead in case.leads.values()} - {None}) == 4


def test_either_approach_solves_a_case_alone_and_needs_all_its_leads():
    for _, case in run_of_cases(1):
        for approach in APPROACHES:
            leads = reachable(case, keys_of(approach))
            assert solutions(case, leads) == [answer(case)]
            assert all(len(solutions(case, set(leads) - {one})) > 1 for one in leads)


def test_marks_alone_settle_one_question_and_the_others_take_a_link():
    for _, case in run_of_cases(1):
        for approach in APPROACHES:
            facts = [
                fact
                for key in keys_of(approach) & set(case.leads)
                for fact in case.leads[key].facts
            ]
            plain = [fact for fact in facts if not fact.given]
            left = [one for one in solutions(case, ()) if holds(case, plain, one)]
            assert sorted(len({one[asked] for one in left}) for asked in ASKED) == [1, 2, 2]


def test_the_den_is_the_place_that_was_named_and_has_the_boss_who_was():
    premises = {one.name: one for one in casebook().options.premises}
    for number, key in enumerate(DISTRICTS):
        plan = plan_case(district(key), 1, 1, number)
        document, boss = den(district(key), plan, 1)
        where, who = plan.case.questions["where"], plan.case.questions["who"]
        place = premises[where.options[where.answer].name]
        rooms = document["rooms"]
        assert rooms[document["entrance"]]["name"].lower() == f"outside {place.name}"
        assert place.lair in {room["name"] for room in rooms.values()}
        assert all(boss in told for told in (plan.case.opening, who.solved, plan.case.raid))


def test_no_two_of_twenty_share_an_opening_a_chain_of_clues_or_an_ending():
    cases = [case for _, case in run_of_cases(2)]
    for part in (lambda c: c.name, lambda c: frozenset(c.leads), lambda c: c.closing):
        assert len(set(map(part, cases))) == len(cases)


def test_no_lead_or_suspect_comes_twice_in_eight_cases():
    last = {}
    for number, (_, case) in enumerate(run_of_cases(3)):
        suspects = [one.name for one in case.questions["who"].options.values()]
        for name in (*set(case.leads) - {"prisoner"}, *suspects):
            assert number - last.get(name, -8) >= 7, name
            last[name] = number


def test_cases_in_a_row_differ_in_shape():
    shapes = [
        sorted(Counter(lead.after for lead in case.leads.values()).values())
        for _, case in run_of_cases(1)
    ]
    assert sum(one != other for one, other in pairwise(shapes)) > 12


def test_the_answer_is_as_likely_to_be_any_option():
    cases = [case for angel_id in (1, 2, 3) for _, case in run_of_cases(angel_id)]
    places = Counter(
        list(one.options).index(one.answer) for case in cases for one in case.questions.values()
    )
    assert len(places) == 4
    assert all(36 <= count <= 72 for count in places.values())


def test_the_same_arguments_give_the_same_case_whose_door_is_its_answer():
    plan = plan_case(district("rookery"), 2, 7)
    where = plan.case.questions["where"]
    assert plan == plan_case(district("rookery"), 2, 7) != plan_case(district("rookery"), 2, 8)
    assert plan.door == where.options[where.answer].room


def test_residents_are_the_witnesses():
    people = {lead.person for _, case in run_of_cases(1) for lead in case.leads.values()}
    assert len(people) > 15


def test_one_street_with_nobody_in_it_is_enough():
    area = Area.model_validate(ONE_STREET)
    for number in range(12):
        case = plan_case(area, number, 1).case
        assert case_checks.problems(rulebook.shipped(), area, case) == []


def test_an_area_with_no_gang_has_no_case():
    assert plan_case(Area.model_validate(ONE_STREET | {"district": {}}), 0, 1) is None


def test_no_two_ways_share_a_name_so_that_any_can_share_a_room():
    clues = casebook().clues
    ways = [*clues.pressing, *clues.forcing, *(t for lead in stock_leads() for t in lead.tasks)]
    names = Counter(one.name for one in (*ways, *stock_leads()))
    assert [name for name, count in names.items() if count > 1] == []


def test_every_skill_that_is_not_for_fighting_is_a_way_to_some_lead():
    book, tasks = rulebook.shipped(), [one for lead in stock_leads() for one in lead.tasks]
    for task in tasks:
        check_obstacle(book, task.obstacle())
    used = {way.partition(":")[0] for task in tasks for way in task.ways}
    plain = {key for key, one in book.skills.items() if one.group and one.group != "weapon"}
    assert plain - FIGHTING - used == set()


def test_the_if_of_a_link_is_true_about_half_the_time():
    truths = [
        fact.given in answer(case).values()
        for angel_id in (1, 2, 3)
        for _, case in run_of_cases(angel_id)
        for lead in case.leads.values()
        for fact in lead.facts
        if fact.given
    ]
    assert 0.4 < sum(truths) / len(truths) < 0.6


def test_a_boss_in_a_cell_is_passed_over_or_said_to_be_there():
    area = district("rookery")
    free, *inside = [one.name for one in bosses(area)]
    for number in range(3):
        plan = plan_case(area, 1, 1, number, inside)
        assert plan.boss == free and "from a cell" not in plan.case.opening
    assert "from a cell" in plan_case(area, 1, 1, 0, [free, *inside]).case.opening
