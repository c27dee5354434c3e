import pytest

from game.character.prerequisites import breaches
from tests.support.fights import BOOK, sheet

FIRST = ["simple strike", "simple kick", "hard block"]
MA = "martial arts"


def broken(one):
    return [str(breach) for breach in breaches(BOOK, one)]


def hard(skills, *further):
    return sheet(skills, style="hard", techniques=[*FIRST, *further])


@pytest.mark.parametrize(
    "sound",
    [
        sheet({"brawling": 8}),
        *(sheet({MA: "professional"}, style=style) for style in BOOK.styles),
        hard({MA: 1}),
        hard({MA: 2}, "spin kick"),
        hard({MA: 1}, "sweep"),
        hard({MA: 4, "staff package": 3, "priest feet": 8}),
        hard({MA: 5, "staff package": 4}, "weapon parry"),
        hard({MA: 12, "shuriken": 12}, "snap toss", "rapid toss", "critical target"),
        sheet({"brawling": 4}, techniques=["haymaker"]),
    ],
)
def test_a_sheet_that_could_have_been_trained_for_passes(sound):
    assert broken(sound) == []


@pytest.mark.parametrize(
    ("unsound", "fault"),
    [
        (hard({MA: 1}, "spin kick"), "gives 3 subskills, not 4"),
        (hard({"brawling": 8}), "Simple Strike needs training in an art that teaches it"),
        (hard({MA: 7}, "nerve strike"), "Nerve Strike needs the level of Professional"),
        (hard({MA: 8}, "hard throw"), "Hard Throw needs Simple Throw first"),
        (hard({MA: 3, "second hand": 1}), "Second Hand needs Capable Martial Arts"),
        (hard({MA: 3, "sai": 1}), "Sai needs Capable Martial Arts"),
        (hard({MA: 8, "sai": 8}), "Sai must lag behind Martial Arts until Expert"),
        (hard({MA: 8, "sai": 3}, "break"), "that much Sai gives 1 subskill, not 2"),
        (hard({MA: 8}, "disarm"), "Disarm needs training in an art that teaches it"),
        (hard({MA: 12, "shuriken": 8}, "rapid toss"), "Rapid Toss needs Snap Toss first"),
        (hard({MA: 12, "sai": 7}, "twin weapon"), "Twin Weapon needs the level of Professional"),
    ],
)
def test_the_rule_of_training_that_is_broken_is_named(unsound, fault):
    assert fault in broken(unsound)[0]


def test_a_subskill_that_two_packages_teach_may_take_its_place_in_either():
    both = {MA: 8, "staff package": 4, "stick package": 1}
    assert broken(hard(both, "weapon parry")) == []
    two = ("weapon parry", "weapon heavy strike")
    assert "gives 2 subskills, not 3" in broken(hard(both, *two))[0]
    assert broken(hard(both | {"staff package": 5}, *two)) == []
    assert broken(hard(both | {"stick package": 4}, *two)) == []
    assert broken(hard({MA: 8, "staff package": 1, "stick package": 7}, *two)) != []
