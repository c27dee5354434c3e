"""Skills outside a fight."""

from collections import Counter

import pytest

from game.character import obstacles
from game.character.sheet import WrittenSheet
from game.character.skill_tests import Doer, read_test, task
from game.character.skills import find_one_skill, find_skill
from game.dice import Dice
from game.rulebook import shipped
from game.rulebook.sections.obstacles import Obstacle
from game.text.matching import spoken
from game.text.refusal import Refusal

BOOK = shipped()
STATS = {"strength": 4, "coordination": 6, "health": 7, "intellect": 5}
LISTED = [key for key, skill in BOOK.skills.items() if skill.group]


def doer(skills=None, things=(), conditions=(), **more):
    sheet = WrittenSheet.model_validate({"stats": STATS, "skills": skills or {}}).sheet(BOOK)
    return Doer(sheet.but(**more), conditions, things)


def target(key, skills=None, **more):
    return task(BOOK, doer(skills, **more), key).target


def test_there_are_seventy_seven_skills():
    groups = Counter(BOOK.skills[key].group for key in LISTED)
    counts = (groups["personal"], groups["physical"] + groups["weapon"], groups["mental"])
    assert counts == (9, 32, 36)


@pytest.mark.parametrize(
    ("level", "adds"), [("familiar", 1), ("capable", 4), ("professional", 8), ("expert", 12)]
)
def test_each_level_adds_to_the_stat_of_every_skill(level, adds):
    for key in LISTED:
        assert target(key, {key: level}) == STATS[BOOK.skills[key].stat] + adds, key


def test_a_stat_is_tested_at_double():
    assert target("health") == 14


@pytest.mark.parametrize(("key", "rating"), [("lifting", 4), ("lockpicking", 6), ("law", 5)])
def test_the_untrained_use_the_bare_stat(key, rating):
    assert target(key) == rating


@pytest.mark.parametrize(
    "key", ["medicine", "civil-engineering", "language:spanish", "priest-feet"]
)
def test_some_skills_cannot_be_tried_untrained(key):
    with pytest.raises(Refusal, match=f"`train {spoken(key).replace(':', ' ')}`"):
        target(key)


def test_one_specialty_is_no_help_with_another():
    skills = {"mechanic:boat": "capable"}
    assert [target(key, skills) for key in ("mechanic:boat", "mechanic:automobile")] == [9, 5]
    assert target("mechanic", skills) == 9


def test_wrestling_is_a_sport():
    skills = {"wrestling": "capable"}
    assert find_skill(BOOK, "sports wrestling") == "wrestling"
    assert [target(key, skills) for key in ("wrestling", "sports", "sports:football")] == [
        10,
        10,
        6,
    ]


def test_general_law_and_a_specialty_replace_each_other_at_two_less():
    assert target("law:criminal", {"law": "capable"}) == 7
    assert target("law", {"law:criminal": "capable"}) == 7
    assert target("law:property", {"law:criminal": "capable"}) == 5


def test_a_first_language_is_expert_and_a_resident_gains_five_in_the_citys():
    assert target("language:english") == 17
    assert target("language:spanish", tongue="spanish") == 17
    assert target("language:english", {"language:english": "capable"}, tongue="spanish") == 5 + 9
    assert target("language:russian", {"language:russian": "capable"}) == 5 + 4


@pytest.mark.parametrize(
    ("key", "had", "rating"),
    [
        ("computer-technology", "electronics", 7),
        ("first-aid", "medicine", 9),
        ("first-aid", "veterinary", 7),
        ("stealth", "priest-feet", 10),
    ],
)
def test_one_skill_stands_in_for_another(key, had, rating):
    assert target(key, {had: "capable"}) == rating


def test_a_stand_in_is_not_used_when_it_is_worse():
    assert target("first-aid", {"veterinary": "familiar"}) == 5


def test_sold_swimming_loses_the_stat_for_good():
    assert target("swimming") == 6
    with pytest.raises(Refusal, match="`train swimming`"):
        target("swimming", sold=("swimming",))
    assert target("swimming", {"swimming": "capable"}, sold=("swimming",)) == 4


def test_a_tool_helps_its_own_skill_once():
    things = ("lockpicks", "lockpicks", "brick")
    assert (target("lockpicking", things=things), target("stealth", things=things)) == (8, 6)


def test_a_tool_is_no_help_to_one_who_cannot_find_it_or_see_by_it():
    assert target("notice", things=("flashlight",)) == 6
    assert target("notice", things=("flashlight",), conditions=("muddled",)) == 5
    assert target("notice", things=("flashlight",), traits=("blindness",)) == 5


def test_an_ailment_weighs_on_skills_and_not_on_stats():
    assert [target(key, conditions=("uneasy",)) for key in ("dodge", "health")] == [4, 14]


def test_the_harm_of_a_poison_is_rolled_on_one_die_by_those_who_resist_it():
    results = {"passed": {"says": "Fine."}, "failed": {"says": "Not fine.", "harm": 20}}
    gas = Obstacle.model_validate(
        {"about": "Gas.", "ways": {"health": "easy"}, "calls-on": ["toxin"], **results}
    )

    def worst(who):
        way, dice = obstacles.ways(BOOK, who, gas)[0], {("Ada", "test"): [20]}
        tries = (
            obstacles.attempt(BOOK, who, gas, way, Dice(n, 1, dice), "Ada") for n in range(500)
        )
        return max(one.harm for one in tries)

    assert (worst(doer()), worst(doer(traits=("resistance-to-toxins",)))) == (20, 10)


@pytest.mark.parametrize(
    ("typed", "key", "amount"),
    [
        ("lockpicking", "lockpicking", 0),
        ("lockpicking very easy", "lockpicking", 4),
        ("lockpicking easy", "lockpicking", 2),
        ("strength above average", "strength", -2),
        ("first aid at difficult", "first-aid", -4),
        ("Dodge VERY-DIFFICULT", "dodge", -6),
        ("language spanish -2", "language:spanish", -2),
        ("dodge +20", "dodge", 20),
        ("dodge 0", "dodge", 0),
    ],
)
def test_a_difficulty_is_a_name_or_a_signed_figure(typed, key, amount):
    found, (_, modifier) = read_test(BOOK, typed)
    assert (found, modifier) == (key, amount)


@pytest.mark.parametrize("ending", ["3", "-21", "+999", "hard", "-\N{SUPERSCRIPT TWO}", "- 2"])
def test_any_other_difficulty_is_refused_with_the_list(ending):
    with pytest.raises(Refusal, match=r"very easy \(\+4\)"):
        read_test(BOOK, f"dodge {ending}")


def test_every_skill_is_found_by_its_own_name():
    assert [find_skill(BOOK, spoken(key), stats=True) for key in BOOK.skills] == list(BOOK.skills)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("lockp", "lockpicking"),
        ("Sleight-of-Hand", "sleight-of-hand"),
        ("notice/observe", "notice"),
        ("computer op", "computer-operation"),
        ("Language (Spanish)", "language:spanish"),
        ("cantonese", "language:cantonese"),
        ("knowledge: old films", "knowledge:old-films"),
    ],
)
def test_skills_are_named_as_people_type_them(typed, key):
    assert find_skill(BOOK, typed) == key


def test_an_ambiguous_name_asks_which():
    with pytest.raises(Refusal, match="Which do you mean: Computer Operation, "):
        find_skill(BOOK, "computer")


def test_a_specialty_must_be_named_to_be_learnt_unless_the_skill_can_be_general():
    assert find_one_skill(BOOK, "law", "train") == "law"
    with pytest.raises(Refusal, match="`train riding horse`"):
        find_one_skill(BOOK, "riding", "train")
