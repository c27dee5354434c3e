import pytest

from game.text.matching import (
    match_names,
    match_phrase,
    nearest,
    spoken,
    titled,
    to_key,
    unused_name,
)

PRESENT = ["thug", "thug 2", "thug 45", "Big Sal", "Jean-Luc", "O'Neil", "AK-47", "2x4", "Zoë"]
PHRASES = {"spin kick": 1, "simple kick": 2, "kick": 2, "k": 3, "stand": 4, "stand up": 4}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("thug", ["thug"]),
        ("th", ["thug", "thug 2", "thug 45"]),
        ("THUG  2", ["thug 2"]),
        ("2.thug", ["thug 2"]),
        ("2.th", ["thug 2"]),
        ("thug-2", ["thug 2"]),
        ("thug 1", ["thug"]),
        ("1.thug", ["thug"]),
        ("thug 3", []),
        ("sal", ["Big Sal"]),
        ("al", []),
        ("jean", ["Jean-Luc"]),
        ("o'neil", ["O'Neil"]),
        ("ak-47", ["AK-47"]),
        ("2x4", ["2x4"]),
        ("Zoe\u0308", ["Zoë"]),
    ],
)
def test_a_name_is_matched_by_the_start_of_a_word_and_its_own_number(typed, meant):
    assert match_names(typed, PRESENT) == meant


@pytest.mark.parametrize("typed", ["thug 1", "1.thug"])
def test_a_number_is_not_short_for_a_longer_one(typed):
    assert match_names(typed, ["thug", "thug 12"]) == ["thug"]


@pytest.mark.parametrize(
    ("line", "values", "rest"),
    [
        ("spin kick Big Sal", [1], "Big Sal"),
        ("sp k O'Neil", [1], "O'Neil"),
        ("spin thug 2", [1], "thug 2"),
        ("k thug", [3], "thug"),
        ("stand up", [4], ""),
        ("sta", [4], ""),
        ("s", [], "s"),
    ],
)
def test_a_phrase_may_be_cut_short_and_the_rest_is_kept_as_typed(line, values, rest):
    found, left = match_phrase(line, PHRASES)
    assert (list(found.values()), left) == (values, rest)


def test_a_key_has_a_spoken_and_a_titled_form():
    key = to_key(" Locks_AND  bars")
    assert (key, spoken(key), titled(key)) == ("locks-and-bars", "locks and bars", "Locks and Bars")


def test_a_typo_finds_the_nearest_word_and_nonsense_finds_none():
    assert nearest("SWEAP", ["Sweep", "Trap"]) == ["Sweep"]
    assert nearest("xyzzy", ["Sweep", "Trap"]) == []


def test_a_taken_name_gets_the_lowest_free_number():
    assert unused_name("thug", ["punk"]) == "thug"
    assert unused_name("thug", ["Thug", "thug 2", "thug 4"]) == "thug 3"
