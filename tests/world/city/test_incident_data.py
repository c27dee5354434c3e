"""The shipped situations and complications, against the rule book and the rules of writing them."""

import re
from string import Template

from game.rulebook import shipped
from game.rulebook.builtin_keys import STATS
from world.areas import story_checks
from world.city.incidents.cast import cast, stock_lines
from world.city.incidents.catalogue import complications, situations

BOOK = shipped()
WORDS = {"place", "gang", "mark", "victim", "crook"}


def beats():
    both = (*situations().items(), *complications().items())
    return [(key, one.beat) for key, one in both if one.beat]


def words_in(model, **options):
    return {word.lower() for word in Template(model.model_dump_json(**options)).get_identifiers()}


def is_for_anybody(task):
    return not task.only_for and bool(set(task.ways) & set(STATS))


def test_they_name_only_what_the_rule_book_has():
    found = [
        str(problem)
        for key, one in situations().items()
        for problem in story_checks.mistakes_in_incident(BOOK, one, key)
    ]
    found += [
        str(it) for key, one in beats() for it in story_checks.mistakes_in_beat(BOOK, one, key)
    ]
    assert not found
    for key, beat in beats():
        assert {it for one in beat.tasks for it in one.only_for} <= {
            *BOOK.occupations,
            *BOOK.traits,
        }, key


def test_they_use_only_the_words_that_are_filled_in():
    for key, one in situations().items():
        words = WORDS if one.criminals[1] else WORDS - {"crook"}
        assert words_in(one, exclude={"saved"}) <= words and words_in(one) <= {*words, "angel"}, key
    for key, one in complications().items():
        assert words_in(one) <= (WORDS if one.fits == "crime" else WORDS - {"crook"}), key


def test_anybody_has_a_way_and_can_see_what_to_type():
    groups = [(key, [*one.tasks, one.last_resort]) for key, one in beats()]
    groups += [(key, [*one.approaches, one.last_resort]) for key, one in situations().items()]
    for key, ways in groups:
        assert any(map(is_for_anybody, ways[:-1])), key
        names = [one.name for one in ways if one]
        assert len(set(names)) == len(names), key
        for one in filter(None, ways):
            assert re.fullmatch("[a-z ]+", one.name) and one.name in one.sign.lower(), (
                key,
                one.name,
            )


def test_each_situation_has_a_beat_and_each_accident_a_last_resort():
    for key, one in situations().items():
        assert one.beat and (one.criminals[1] or one.last_resort), key


def test_the_cast_is_large_and_nobody_can_be_taken_for_anybody_else():
    everyone = [one.first_name for one in (*cast().people, *cast().crooks)] + list(cast().animals)
    assert len(cast().people) >= 90 and len(cast().crooks) >= 80
    assert len(set(everyone)) == len(everyone)
    assert {one.pronouns for one in cast().people} == {"he", "she", "they"}
    assert set(stock_lines().helps) == {"warning", "way", "clue"}
