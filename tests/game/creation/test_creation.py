"""Making a character: the book's examples, and that nothing illegal gets through."""

import json
import random
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.character.experience import Student
from game.character.sheet import Vitals
from game.creation import CharacterDraft, CreationStep, choose, faults, suggest, views
from game.documents.schema import Problem
from game.help.sheet import sheet_page
from game.text.refusal import Refusal
from tests.support.fights import BOOK, text

seeded = settings(derandomize=True, deadline=None, database=None)


def made(*lines, draft=None):
    draft = draft or CharacterDraft()
    for line in lines:
        step, _, typed = line.partition(" ")
        draft = choose(BOOK, draft, CreationStep(step), typed)
    return draft


def rules_broken(draft):
    return [fault.rule for fault in faults(BOOK, draft) if not fault.missing]


@pytest.mark.parametrize(
    ("roll", "points"), [(None, 21), (2, 16), (3, 17), (8, 19), (15, 23), (16, 23), (20, 25)]
)
def test_stat_points_are_flat_or_fifteen_and_half_the_roll(roll, points):
    assert CharacterDraft(rolled=roll).stat_points(BOOK) == points


@pytest.mark.parametrize(
    ("stats", "hp"), [("5 7 5 4", 20), ("5 7 3 4", 16), ("5 5 7 4", 25), ("5 4 10 2", 30)]
)
def test_health_multiplies_strength_into_hit_points_rounded_up(stats, hp):
    assert made(f"stats {stats}").sheet(BOOK).max_hp(BOOK) == hp


@pytest.mark.parametrize(
    ("age", "skill_points", "ageing"),
    [(17, 9, 1), (21, 9, 1), (22, 16, 0), (40, 16, 0), (41, 20, -1), (60, 20, -1)],
)
def test_age_gives_skill_points_and_moves_the_stats(age, skill_points, ageing):
    draft = made(f"age {age}")
    assert (draft.skill_points(BOOK), draft.stats_left(BOOK)) == (skill_points, 13 + ageing)


@pytest.mark.parametrize(
    ("traits", "balance"),
    [
        ("toughness, one eye", 0),
        ("toughness, bad temper, impulsive", 0),
        ("alertness, charisma, one eye", 0),
        ("toughness", -2),
        ("one eye, impulsive", 3),
        ("absolute timing", 0),
        ("absolute timing, speed reading", -1),
        ("absolute timing, speed reading, slight limp", 0),
        ("slight limp", 0),
        (
            "absolute timing, alertness, reputation tough on crime, overconfident, "
            "obsession with justice",
            1,
        ),
    ],
)
def test_traits_are_balanced_in_skill_points(traits, balance):
    assert made(f"traits {traits}").skill_points(BOOK) == 16 + balance


def test_two_familiar_skills_pay_to_raise_capable_to_professional():
    before = made("skills dodge capable, law, notice")
    after = made("skills remove law, notice", "skills dodge professional", draft=before)
    assert before.skills_left(BOOK) == after.skills_left(BOOK) == 12


def test_points_left_over_become_experience():
    assert made("skills dodge professional, sell swimming").experience(BOOK) == 13


def test_remove_takes_back_a_sale():
    assert made("skills sell swimming", "skills remove sell swimming") == CharacterDraft()


def test_a_capable_resident_adds_nine_in_the_citys_language():
    draft = made("stats 5 7 5 4", "tongue spanish", "skills language english capable")
    assert draft.sheet(BOOK).rating(BOOK, "language:english") == 4 + 9


@pytest.mark.parametrize("style", ["hard", "soft", "grappling"])
@pytest.mark.parametrize(("level", "count"), [("familiar", 3), ("capable", 7), ("pro", 11)])
def test_martial_arts_gives_three_seven_or_eleven_subskills(style, level, count):
    draft = suggest(
        BOOK, made(f"style {style}", f"skills martial arts {level}"), CreationStep.SUBSKILLS
    )
    assert len(draft.sheet(BOOK).techniques) == count


def test_another_styles_subskill_costs_a_point_and_no_place():
    draft = made("style hard", "skills martial arts professional", "subskills sweep")
    assert (draft.skills_left(BOOK), len(draft.sheet(BOOK).techniques)) == (11, 12)


def test_gear_comes_out_of_a_weeks_pay():
    assert made("occupation nurse", "gear rope, first aid kit").cash(BOOK) == 125 - 20 - 25


FOUR_PROFESSIONS = "skills martial arts pro, dodge pro, law pro, notice pro"


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ("stats 11 4 4 2", "Limits of Strength: .*from 2 to 10"),
        ("stats 5 5 1 5", "Limits of Health"),
        ("stats 6 6 6 4", "Stat points: those come to 22, and you have 21"),
        ("age 50; stats 1 1 5 5", "Age and stats"),
        ("age 50; stats 5 5 5 1", "Limits of Intellect"),
        ("age 16", "Playable ages"),
        ("age elder", "Playable ages"),
        ("traits toughness, danger sense", "The limit on abilities: 3 points"),
        ("traits one eye, mute", "The limit on disabilities: 3 points"),
        ("traits acute hearing, deafness", "nobody can have both"),
        ("traits fear of bananas", "Fear: say what it is about: `traits fear rats`"),
        ("traits fear of rats, phobia of rats", "about different things"),
        ("skills dodge expert", "Age and Dodge: no Adult begins above Professional"),
        ("age 18; skills dodge professional", "no Young Adult begins above Capable"),
        (f"{FOUR_PROFESSIONS}, running", "Skill points: that is 1 point more than the 16"),
        (f"style hard; {FOUR_PROFESSIONS}; subskills sweep", "Skill points"),
        ("skills language", "one specialty at a time"),
        ("skills language english", "you are fluent already"),
        ("skills sell dodge", "Only Swimming can be sold"),
        ("skills martial arts familiar, priest feet", "needs Capable Martial Arts"),
        ("skills martial arts capable, sai capable", "Sai must lag behind Martial Arts"),
        ("style hard; skills martial arts; subskills spin kick", "gives 3 subskills, not 4"),
        ("style grappling; skills martial arts; subskills spin kick", "needs Simple Kick first"),
        ("style hard; skills martial arts capable; subskills nerve strike", "of Professional"),
        ("style hard; skills martial arts pro, sai; subskills break", "Sai gives 1 .*, not 2"),
        (
            "style hard; skills martial arts pro; subskills critical spin kick",
            "0 attacks.*`skills`",
        ),
        ("occupation drifter; gear leather", r"A week's pay: that is \$20 more"),
        ("gear knife", "No weapons"),
        (f"description {'x' * 601}", "600 characters at most. Cut 1"),
    ],
    ids=lambda value: value[:40],
)
def test_a_refusal_names_the_rule(lines, rule):
    *before, last = lines.split("; ")
    draft = made(*before)
    with pytest.raises(Refusal, match=rule):
        made(last, draft=draft)


def test_what_a_choice_upsets_in_another_step_is_reported_and_not_refused():
    assert rules_broken(made("stats 5 7 5 4", "age 50")) == ["Stat points"]


def test_too_many_subskills_can_be_dropped_one_at_a_time():
    draft = made(
        "style hard",
        "skills martial arts capable",
        "subskills spin kick, jump kick, hard strike",
        "skills martial arts familiar",
    )
    for key in ("spin kick", "jump kick", "hard strike"):
        assert rules_broken(draft)
        draft = made(f"subskills remove {key}", draft=draft)
    assert not rules_broken(draft)


CHOICES = [
    "name Mei",
    "pronouns she",
    "occupation nurse",
    "age 45",
    "stats 5 6 5 4",
    "traits alertness, fear of rats",
    "skills sai, critical damage, martial arts capable, language english capable",
    "style soft",
    "subskills sweep, spin kick, hard strike",
    "gear rope",
    "description Tall.",
    "background Long.",
]


@pytest.mark.exhaustive
@seeded
@given(st.permutations(CHOICES))
def test_any_order_of_the_same_choices_gives_the_same_sheet(lines):
    draft = made("tongue spanish", *lines)
    assert not faults(BOOK, draft)
    assert draft == made("tongue spanish", *CHOICES)


@pytest.mark.parametrize("step", [None, *CreationStep])
def test_a_suggestion_never_writes_over_a_legal_choice(step):
    draft = made("tongue spanish", *CHOICES)
    after = suggest(BOOK, draft, step)
    for field in ("occupation", "age", "style", "description", "background", "stats"):
        assert getattr(after, field) == getattr(draft, field)
    for field in ("traits", "skills", "subskills", "buys"):
        assert set(getattr(after, field)) >= set(getattr(draft, field))


def test_a_suggestion_makes_room_for_the_citys_language_and_keeps_the_rest():
    draft = suggest(BOOK, made(FOUR_PROFESSIONS, "tongue russian"))
    assert not faults(BOOK, draft)
    assert {"language:english", "martial-arts", "dodge", "law", "notice"} <= set(draft.skills)


def test_a_suggestion_gives_up_bought_subskills_that_leave_no_room_for_martial_arts():
    bought = (
        "subskills parry, sweep, trap, cavity strike, simple throw, breakfall, chokes, takedown, "
        "hard throw, ground fighting"
    )
    assert not faults(BOOK, suggest(BOOK, made("style hard", bought, "age 18")))


# The oracle: the book's numbers, written out again. Only names come from the rule book.

COSTS = {1: 1, 4: 2, 8: 4}
STAGES = {range(17, 22): (9, 4, 1), range(22, 41): (16, 8, 0), range(41, 61): (20, 8, -1)}
ABILITIES = {
    0: "absolute-direction absolute-timing speed-reading",
    1: "acute-hearing acute-vision alertness ambidexterity charisma peripheral-vision reputation "
    "photographic-memory resistance-to-disease resistance-to-toxins strong-will",
    2: "danger-sense immunity-to-aging rapid-healing toughness",
    3: "intuition regeneration",
}
DISABILITIES = {
    0: "absent-minded mild-allergy no-sense-of-smell odious-habits slight-limp speech-impediment",
    1: "bad-temper compulsion fear hearing-impairment impulsive overconfident severe-allergy "
    "severe-limp vision-impairment weight-problem",
    2: "dangerous-allergy deafness illiteracy limited-manipulation limited-movement mute "
    "low-pain-threshold obsession one-eye phobia",
    3: "addiction blindness combat-paralysis restricted-movement terror mania",
}
# The three basics come first.
STYLES = {
    "hard": "simple-strike simple-kick hard-block hard-strike heavy-strike nerve-strike "
    "multiple-strike jump-kick spin-kick indirect-strike indirect-kick",
    "soft": "simple-strike simple-kick parry sweep trap cavity-strike nerve-strike "
    "multiple-strike spin-kick indirect-strike indirect-kick",
    "grappling": "simple-throw breakfall ground-fighting locks-and-bars chokes trap parry "
    "takedown hard-throw simple-strike simple-kick",
}
NEEDS = {
    "simple-strike": "hard-strike heavy-strike indirect-strike cavity-strike",
    "simple-kick": "jump-kick spin-kick indirect-kick",
    "simple-throw": "takedown hard-throw",
    "snap-toss": "rapid-toss",
}
# What each can teach below Professional.
PACKAGES = {
    "staff-package": "weapon-parry weapon-hard-strike weapon-heavy-strike hand-combination "
    "weapon-lock disarm",
    "stick-package": "weapon-parry weapon-hard-strike hand-combination disarm",
    "nunchaku": "weapon-hard-strike weapon-lock weapon-choke disarm weapon-multiple-strike",
    "sai": "weapon-parry weapon-hard-block weapon-hard-strike break",
    "shuriken": "snap-toss rear-toss twin-toss rapid-toss",
}
SPECIAL = ["martial-movement", "second-hand", "critical-damage", "martial-counter", "priest-feet"]
EMPTY_HAND = sorted({key for keys in STYLES.values() for key in keys.split()})
ARMED = sorted({key for keys in PACKAGES.values() for key in keys.split()})
BY_SPECIALTY = {"language", "knowledge", "sports", "mechanic", "riding", "navigation", "survival"}


def points(table, traits):
    return [cost for key in traits for cost, keys in table.items() if key in keys.split()]


def assert_legal(draft):
    sheet = draft.sheet(BOOK)
    ((budget, top, ageing),) = (row for ages, row in STAGES.items() if (draft.age or 30) in ages)
    assert draft.occupation and draft.description

    if "immunity-to-aging" in sheet.traits:
        ageing = max(0, ageing)
    assert draft.rolled is None or 2 <= draft.rolled <= 20
    stat_points = 15 + (draft.rolled + 1) // 2 if draft.rolled else 21
    stats = [score for _, score in sheet.stats]
    assert max(stats) <= 10
    # Age moves one physical stat, unless a point gained is left unspent.
    youths = [[score - ageing * (n == aged) for n, score in enumerate(stats)] for aged in range(3)]
    youths += [stats] * (ageing > 0)
    assert any(2 <= min(one) <= max(one) <= 10 and sum(one) <= stat_points for one in youths)

    good, bad = points(ABILITIES, sheet.traits), points(DISABILITIES, sheet.traits)
    assert len(good) + len(bad) == len(set(sheet.traits)) == len(sheet.traits)
    assert sum(good) <= 3 and sum(bad) <= 3
    assert {"fear", "phobia", "obsession", "addiction"} & set(sheet.traits) <= set(sheet.focus)
    assert not {"acute-hearing", "deafness"} <= set(sheet.traits)
    budget += sum(bad) - sum(good) - max(0, good.count(0) - bad.count(0) - 1)
    assert sheet.sold in ((), ("swimming",)) and not set(sheet.sold) & set(sheet.skills)
    budget += len(sheet.sold)

    art, known = sheet.skills.get("martial-arts", 0), set(sheet.techniques)
    assert all(bonus <= top for bonus in sheet.skills.values())
    assert not BY_SPECIALTY & set(sheet.skills)
    assert ("language:english" in sheet.skills) == (sheet.tongue not in (None, "english"))
    own = STYLES[sheet.style].split() if art else []
    bought = known.intersection(EMPTY_HAND).difference(own)
    left = budget - sum(COSTS[bonus] for bonus in sheet.skills.values()) - len(bought)
    assert left >= 0 and draft.experience(BOOK) == left
    assert art or not known
    assert set(own[:3]) <= known
    assert len(known.intersection(own)) <= {0: 0, 1: 3, 4: 7, 8: 11}[art]
    assert art == 8 or "nerve-strike" not in known
    assert all(need in known for need, keys in NEEDS.items() if known.intersection(keys.split()))
    assert art >= 4 or not {*SPECIAL, *PACKAGES} & set(sheet.skills)
    assert all(sheet.skills[key] < art for key in PACKAGES if key in sheet.skills)
    # A package at Capable has one place beyond its basic strike.
    roomy = [key for key in PACKAGES if sheet.skills.get(key) == 4]
    homes = [
        [one for one in roomy if key in PACKAGES[one].split()] for key in known - {*EMPTY_HAND}
    ]
    assert any(len(set(way)) == len(way) for way in product(*homes))
    most = {0: 0, 1: 1, 4: 2, 8: 3}[sheet.skills.get("critical-damage", 0)]
    assert len(set(sheet.critical)) == len(sheet.critical) <= most
    assert set(sheet.critical) <= known

    assert not set(draft.buys) & set(BOOK.weapons)
    prices = sum(BOOK.cards[kind].price for kind in draft.buys)
    assert 0 <= draft.cash(BOOK) == BOOK.occupations[draft.occupation].pay - prices


LEVELS = ["familiar", "capable", "capable", "professional", "expert"]
TRAITS = [(key, focus) for key in BOOK.traits for focus in [*BOOK.foci_of(key)[:3], None][:3]]
ARTS = [*["martial-arts"] * 6, *PACKAGES, *SPECIAL, "critical-damage"]
SKILLS = [*BOOK.skills, *ARTS * 6, *["language:english", "language:sign", "swimming"] * 4]
SUBSKILLS = [*EMPTY_HAND * 2, *ARMED, "twin-weapon", "critical-target"]
GEAR = ["leather", "rope", "toolbag", "camera", "lockpicks", "knife"]
STEPS = [
    *CreationStep,
    *[CreationStep.SKILLS, CreationStep.SUBSKILLS] * 5,
    *[CreationStep.TRAITS, CreationStep.STATS] * 2,
    CreationStep.AGE,
]


def some_words(rng, step):
    pick = rng.choice
    if rng.random() < 0.04:
        return "clear"
    remove = "remove " * (rng.random() < 0.12)
    words = {
        CreationStep.PRONOUNS: lambda: pick(["he", "she", "it"]),
        CreationStep.OCCUPATION: lambda: pick([*BOOK.occupations]),
        CreationStep.AGE: lambda: str(
            pick([16, 17, 21, 22, 40, 41, 60, 61, "mature", "young adult"])
        ),
        CreationStep.STATS: lambda: " ".join(
            str(pick([1, 2, 3, 4, 5, 5, 6, 7, 10, 11])) for _ in "four"
        ),
        CreationStep.TRAITS: lambda: remove + " ".join(filter(None, pick(TRAITS))),
        CreationStep.SKILLS: lambda: (
            remove + pick([f"{pick(SKILLS)} {pick(LEVELS)}"] * 20 + ["sell swim"])
        ),
        CreationStep.STYLE: lambda: pick([*STYLES]),
        CreationStep.SUBSKILLS: lambda: (
            remove + "critical " * (rng.random() < 0.15) + pick(SUBSKILLS)
        ),
        CreationStep.GEAR: lambda: remove + pick(GEAR),
        CreationStep.TONGUE: lambda: pick(["english", "english", "spanish"]),
    }
    return words.get(step, lambda: "Words")()


@cache
def typed_at_random(seed):
    """Every draft that one erratic player passes through."""
    rng = random.Random(seed)
    drafts = [CharacterDraft(rolled=rng.choice([None, 2, 9, 20]))]
    for _ in range(rng.randint(10, 70)):
        step, draft = rng.choice(STEPS), drafts[-1]
        with suppress(Refusal):
            if (chance := rng.random()) < 0.01:
                drafts.append(suggest(BOOK, draft))
            elif chance < 0.1:
                drafts.append(suggest(BOOK, draft, step))
            else:
                drafts.append(choose(BOOK, draft, step, some_words(rng, step)))
    return drafts


# Few enough that the tests below share the work of typing.
seeds = st.integers(0, 199)
reachable = st.builds(lambda seed: typed_at_random(seed)[-1], seeds)


def finished(draft):
    """With no more than the blanks filled in, so that nothing is mended."""
    return draft.but(
        occupation=draft.occupation or "cook",
        description=draft.description or "Plain.",
        stats=draft.stats or {"strength": 3},
    )


def features(draft):
    sheet = draft.sheet(BOOK)
    has = {
        draft.stage(BOOK): True,
        sheet.style: sheet.techniques,
        "traits": sheet.traits,
        "bought": draft.foreign(BOOK),
        "package": set(PACKAGES) & set(sheet.skills),
        "armed": set(ARMED) & set(sheet.techniques),
        "critical": sheet.critical,
        "sold": sheet.sold,
        "tongue": sheet.tongue,
    }
    return {name for name, present in has.items() if present}


VARIETY = {"young-adult", "adult", "mature", *STYLES, "traits", "bought", "package", "armed"}
VARIETY |= {"critical", "sold", "tongue"}


@pytest.mark.exhaustive
@pytest.mark.slow
def test_every_sheet_that_creation_accepts_is_legal():
    reached, sheets, seen = [], set(), Counter()

    @settings(seeded, max_examples=200)
    @given(seeds)
    def accepted_is_legal(seed):
        legal = [one for one in map(finished, typed_at_random(seed)) if not faults(BOOK, one)]
        for draft in legal:
            assert_legal(draft)
        sheets.update(draft.sheet(BOOK).model_dump_json() for draft in legal)
        seen.update(set().union(*map(features, legal)))
        reached.append(any(draft.sheet(BOOK).techniques for draft in legal))

    accepted_is_legal()
    assert sum(reached) > len(reached) / 3
    assert len(sheets) > 500
    assert set(seen) >= VARIETY


@pytest.mark.exhaustive
@settings(seeded, max_examples=80)
@given(reachable)
def test_suggest_makes_any_draft_legal(draft):
    after = suggest(BOOK, draft)
    assert faults(BOOK, after) == []
    assert after.stats_left(BOOK) == 0
    assert_legal(after)


@pytest.mark.exhaustive
@settings(seeded, max_examples=40)
@given(reachable)
def test_every_page_draws_for_any_draft(draft):
    sheet = draft.sheet(BOOK)
    student, vitals = Student(sheet, draft.experience(BOOK)), Vitals.fresh(BOOK, sheet)
    assert "Hit Points" in text(sheet_page(BOOK, "Mei", draft.profile(BOOK), student, vitals))
    assert f"{draft.skills_left(BOOK)} skill point" in views.gauges(BOOK, draft)
    for step in CreationStep:
        assert f"`{step}`" in text(views.overview(BOOK, draft))
        assert views.chosen(BOOK, draft, step) in text(views.step_page(BOOK, draft, step))


@pytest.mark.exhaustive
@seeded
@given(reachable)
def test_a_draft_survives_being_stored(draft):
    stored = CharacterDraft.model_validate(json.loads(json.dumps(draft.model_dump(mode="json"))))
    stored.check(BOOK)
    assert stored == draft


WORDS = (
    "remove add sell critical clear none at of + , , - : ( ) 0 5 999 ٣ 2. a the style capable "
    "language sports fear rats dodge swimming sweep target strength rope mature ß İ _"
)
scraps = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=5).map(" ".join)


@pytest.mark.exhaustive
@settings(seeded, max_examples=250)
@given(st.integers(0, 5), scraps | st.text())
def test_any_text_is_either_a_choice_or_refused(seed, typed):
    for step in CreationStep:
        with suppress(Refusal):
            after = choose(BOOK, typed_at_random(seed)[-1], step, typed)
            after.check(BOOK)
            assert CharacterDraft.model_validate(after.model_dump(mode="json")) == after


def sent_at_random(rng):
    """A legal draft with a few fields overwritten, as any client might send it."""
    pick = rng.choice
    data = rng.choice(legal_drafts()).model_dump(mode="json")
    trait, focus = pick(TRAITS)
    changes = {
        "age": pick([1, 16, 17, 22, 41, 61, 200]),
        "rolled": pick([-4, 0, 1, 2, 20, 21, 90]),
        "stats": data["stats"] | {pick([*data["stats"], "luck"]): rng.randint(1, 12)},
        "traits": pick([[*data["traits"], trait], [trait] * 2, [trait], [""]]),
        "focus": {trait: focus or "rats"},
        "skills": data["skills"] | {pick(SKILLS): pick([*LEVELS, "untrained"])},
        "sold": pick([["swimming"], ["swimming"] * 3, ["dodge"]]),
        "style": pick([*STYLES, None, ""]),
        "subskills": [*data["subskills"], pick([*SUBSKILLS, "haymaker"])],
        "critical": [pick(SUBSKILLS)] * rng.randint(1, 2),
        "buys": rng.choices(GEAR, k=2),
        "tongue": pick(["english", "spanish", "", "?"]),
    }
    return CharacterDraft.model_validate(
        data | dict(rng.sample([*changes.items()], rng.randint(1, 2)))
    )


@cache
def legal_drafts():
    drafts = (finished(one) for seed in range(30) for one in typed_at_random(seed))
    return [one for one in drafts if one.skills and not faults(BOOK, one)]


@pytest.mark.exhaustive
def test_a_draft_sent_whole_is_held_to_the_same_rules():
    verdicts = Counter()
    for seed in range(3000):
        draft = sent_at_random(random.Random(seed))
        try:
            draft.check(BOOK)
        except Problem:
            verdicts["malformed"] += 1
            continue
        verdicts["illegal" if (found := faults(BOOK, draft)) else "legal"] += 1
        if not found:
            assert_legal(draft)
    assert min(verdicts[one] for one in ("malformed", "illegal", "legal")) > 300


@pytest.mark.parametrize("occupation", BOOK.occupations)
def test_each_occupation_is_suggested_all_of_its_traits_and_a_legal_sheet(occupation):
    draft = suggest(BOOK, CharacterDraft(occupation=occupation))
    assert faults(BOOK, draft) == []
    assert set(draft.traits) == set(BOOK.occupations[occupation].traits or BOOK.suggested.traits)
