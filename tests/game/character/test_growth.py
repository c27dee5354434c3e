"""Spending experience, and measuring the fights that earn it."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.character import experience as character_experience
from game.character import prerequisites
from game.character.experience import Student
from game.combat.protocol import Status
from game.text.refusal import Refusal
from tests.support.fights import BOOK, RULES, angel, begin, sheet, thug

ART = "martial-arts"


def student(skills=None, experience=500, lessons=(), **rest):
    return Student(sheet(skills, **rest), experience, lessons)


def trained(one, skill, points=1):
    for _ in range(points):
        one = character_experience.train(BOOK, one, skill)
    return one


def beginner(style="hard"):
    return trained(character_experience.take_up_style(student(), style), ART)


@pytest.mark.parametrize(("bonus", "alone", "taught"), [(2, 2, 1), (5, 5, 3), (12, 12, 6)])
def test_a_point_costs_the_new_bonus_or_half_after_a_lesson(bonus, alone, taught):
    for lessons, cost in (((), alone), (("dodge",), taught)):
        after = trained(student({"dodge": bonus - 1}, 20, lessons), "dodge")
        assert after == student({"dodge": bonus}, 20 - cost)


def test_a_lesson_that_saves_nothing_keeps_for_the_next_point():
    first = trained(student(experience=2, lessons=("dodge",)), "dodge")
    assert (first.experience, first.lessons) == (1, ("dodge",))
    assert trained(first, "dodge") == student({"dodge": 2}, 0)


def test_nobody_trains_on_credit():
    with pytest.raises(Refusal, match="costs 5 experience, and you have 4"):
        trained(student({"dodge": 4}, 4), "dodge")


def test_levels_come_at_one_four_eight_and_twelve_and_there_it_ends():
    levels = [trained(student(), "law", n).sheet.level(BOOK, "law") for n in range(1, 13)]
    assert levels == [*["familiar"] * 3, *["capable"] * 4, *["professional"] * 4, "expert"]
    with pytest.raises(Refusal, match="no higher than Expert"):
        trained(student({"law": 12}), "law")


@pytest.mark.parametrize("lessons", [(), ("dodge",)])
@pytest.mark.parametrize("bonus", range(12))
def test_the_way_to_the_next_level_is_what_it_then_costs(bonus, lessons):
    before = student({"dodge": bonus}, lessons=lessons)
    level, points, cost = character_experience.next_level(BOOK, before, "dodge")
    after = trained(before, "dodge", points)
    assert (after.sheet.skills["dodge"], 500 - after.experience) == (BOOK.levels[level].bonus, cost)


def test_martial_arts_begins_with_a_style_and_its_basics_and_the_style_is_for_life():
    with pytest.raises(Refusal, match="`learn hard style`"):
        trained(student(), ART)
    one = beginner("grappling")
    assert one.sheet.techniques == ("simple-throw", "breakfall", "ground-fighting")
    with pytest.raises(Refusal, match="A style is for life"):
        character_experience.take_up_style(one, "soft")


@pytest.mark.parametrize("style", ["hard", "soft", "grappling"])
def test_subskills_fall_due_point_by_point_and_are_free(style):
    one, counts = beginner(style), []
    for _ in range(9):
        while due := prerequisites.due(BOOK, one.sheet):
            one = character_experience.learn(BOOK, one, due[0])
        counts.append(len(one.sheet.techniques))
        one = trained(one, ART)
    assert counts == [3, 4, 5, 7, 8, 9, 10, 11, 11]
    assert one.experience == 500 - sum(range(11))


def test_a_subskill_that_is_not_due_is_refused():
    with pytest.raises(Refusal, match="gives 3 subskills, not 4"):
        character_experience.learn(BOOK, beginner(), "spin-kick")


def test_another_styles_subskill_takes_a_lesson_experience_and_its_prerequisite():
    one = beginner()
    with pytest.raises(Refusal, match="`teach me sweep`"):
        character_experience.learn(BOOK, one, "sweep")
    one = replace(one, experience=11, lessons=("sweep", "takedown", "trap"))
    with pytest.raises(Refusal, match="needs Simple Throw first"):
        character_experience.learn(BOOK, one, "takedown")
    one = character_experience.learn(BOOK, one, "sweep")
    assert (one.experience, one.lessons) == (5, ("takedown", "trap"))
    with pytest.raises(Refusal, match="costs 6 experience, and you have 5"):
        character_experience.learn(BOOK, one, "trap")


@pytest.mark.parametrize("skill", ["sai", "priest-feet"])
def test_an_advanced_skill_takes_capable_martial_arts_and_a_first_lesson(skill):
    with pytest.raises(Refusal, match="needs Capable Martial Arts"):
        trained(replace(trained(beginner(), ART, 2), lessons=(skill,)), skill)
    capable = trained(beginner(), ART, 3)
    with pytest.raises(Refusal, match="Nobody begins"):
        trained(capable, skill)
    assert trained(replace(capable, lessons=(skill,)), skill, 3).sheet.skills[skill] == 3


def test_a_package_lags_behind_martial_arts_until_expert():
    one = student({ART: 11, "sai": 10}, style="hard")
    with pytest.raises(Refusal, match="must lag behind Martial Arts until Expert"):
        trained(one, "sai")
    assert trained(trained(one, ART), "sai", 2).sheet.skills["sai"] == 12


def test_a_package_gives_its_second_subskill_at_capable():
    one = student({ART: 8, "sai": 3}, style="hard")
    assert prerequisites.due(BOOK, one.sheet) == []
    one = character_experience.learn(BOOK, trained(one, "sai"), "break")
    assert prerequisites.due(BOOK, one.sheet) == []


def test_each_level_of_critical_damage_covers_one_known_attack():
    one = student({ART: 8, "critical-damage": 1}, style="hard", critical=[])
    with pytest.raises(Refusal, match="an attack that is known"):
        character_experience.make_critical(BOOK, one, "sweep")
    one = character_experience.make_critical(BOOK, one, "spin-kick")
    with pytest.raises(Refusal, match=r"covers 1 attack\."):
        character_experience.make_critical(BOOK, one, "jump-kick")


def test_a_teacher_needs_a_higher_level_and_not_just_a_higher_rating():
    teacher = sheet({"dodge": 11})
    assert character_experience.can_teach(BOOK, teacher, sheet({"dodge": 7}), "dodge")
    assert not character_experience.can_teach(BOOK, teacher, sheet({"dodge": 8}), "dodge")


def test_someone_with_more_subskills_than_the_rules_now_give_can_grow_into_them():
    one = student({ART: 4}, style="hard")
    assert prerequisites.free_places(BOOK, one.sheet) == -3
    assert prerequisites.free_places(BOOK, trained(one, ART).sheet) == -2


def test_no_run_of_training_breaks_a_rule_or_makes_experience():
    skills = [*[ART] * 4, "dodge", "sai", "stick-package", "shuriken", "critical-damage"]
    subskills, done = prerequisites.subskills(BOOK), Counter()

    @settings(derandomize=True, deadline=None, database=None, max_examples=40)
    @given(st.integers(0, 2**32), st.sampled_from([*BOOK.styles]), st.integers(0, 400))
    def run(seed, style, experience):
        rng, one = random.Random(seed), student(experience=experience, style=style)
        for _ in range(150):
            act = rng.choice(
                [
                    character_experience.train,
                    character_experience.train,
                    character_experience.learn,
                    character_experience.make_critical,
                ]
            )
            key = rng.choice(skills if act is character_experience.train else subskills)
            before = replace(one, lessons=(key,) * (rng.random() < 0.5))
            try:
                one = act(BOOK, before, key)
            except Refusal:
                continue
            done[act] += 1
            bonuses, known = one.sheet.skills, one.sheet.techniques
            assert list(prerequisites.breaches(BOOK, one.sheet)) == []
            assert 0 <= one.experience <= before.experience - (act is character_experience.train)
            assert len(set(known)) == len(known) and max(bonuses.values()) <= 12
            assert bonuses.get("sai", -1) < bonuses.get(ART, 0) or bonuses[ART] == 12

    run()
    assert len(done) == 3 and min(done.values()) > 10


def challenge(*entrants, **changes):
    """For Mei, after ten rounds that have left all the gang out cold."""
    fight = begin(*entrants).but(round=11)
    for one in entrants:
        beaten = {"status": Status.UNCONSCIOUS} if one.side == "gang" else {}
        fight = fight.changed(one.name, **beaten | changes.get(one.name, {}))
    return RULES.challenge(fight, "Mei")


def test_an_equal_is_a_full_challenge():
    assert challenge(angel(), angel(name="Twin", side="gang")) == pytest.approx(1)


def test_two_foes_are_more_than_twice_the_challenge_of_one():
    assert challenge(angel(), thug(), thug("other")) > 2 * challenge(angel(), thug()) > 0


def test_a_wounded_foe_counts_only_for_what_was_left_of_them():
    assert challenge(angel(), thug(hp=13)) == pytest.approx(challenge(angel(), thug()) / 2)


def test_coming_wounded_makes_no_fight_more_of_a_challenge():
    assert challenge(angel(hp=3), thug()) == challenge(angel(), thug())


def test_a_foe_who_got_away_counts_for_nothing():
    assert challenge(angel(), thug(), thug={"status": Status.DISENGAGED}) == 0


def test_a_friend_takes_most_of_the_challenge_away_and_less_for_coming_late():
    alone, cast = challenge(angel(), thug()), (angel(), angel(name="Kim"), thug())
    assert challenge(*cast) == pytest.approx(alone / 3)
    assert alone / 3 < challenge(*cast, Kim={"in_from_round": 9}) < alone


def test_a_late_joiner_gets_only_their_share():
    cast = (angel(), angel(name="Kim"), thug())
    assert 0 < challenge(*cast, Mei={"in_from_round": 10}) < challenge(*cast) / 3
