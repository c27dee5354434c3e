"""Whatever costs points comes up in ordinary play."""

from game.rulebook.sections.skills import family
from tests.bench import skills as census
from world.characters.pregens import ready_made
from world.city import skill_uses
from world.city.cases.contacts import shipped_contacts

BOOK = census.BOOK
CAREERS = 2
SOCIAL = {"convince", "streetwise", "merchant", "social-grace", "journalism", "performance"}
TECHNICAL = {
    *("lockpicking", "forgery", "electronics", "mechanic", "first-aid", "poisons"),
    *("seamanship", "navigation"),
}


def test_each_skill_and_ability_comes_up_twice_in_ten_hours_and_betters_the_chance():
    found = census.skills(CAREERS) | census.abilities(CAREERS)
    assert set(map(family, found)) >= set(BOOK.skills)
    found = {key: one for key, one in found.items() if not census.in_every_fight(key)}
    assert [key for key, one in found.items() if one.times < census.LEAST] == []
    assert [key for key, one in found.items() if one.with_it <= one.without] == []


def test_help_names_a_use_for_each_skill_that_is_not_for_fighting():
    unused = [key for key in BOOK.skills if not skill_uses.of_skill(BOOK, key)]
    assert set(unused) <= census.FIGHTING


def test_each_ready_made_angel_has_a_social_skill_and_a_technical_one():
    for angel in ready_made():
        sheet = angel.sheet(BOOK)
        good = {family(key) for key in sheet.skills if sheet.reaches(BOOK, key, "capable")}
        assert good & SOCIAL and good & TECHNICAL, angel.title


def test_each_occupation_has_a_contact_of_its_own():
    contacts = shipped_contacts().contacts
    assert set(contacts) == set(BOOK.occupations)
    assert len({one.name for one in contacts.values()}) == len(contacts)
