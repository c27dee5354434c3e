import pytest

from game.character.policies import Policies
from tests.support.fights import RULES, angel, begin, holding, play, text, thug


def why(fight, orders, rolls, reader="Mei"):
    return text(RULES.narration.explain(play(fight, orders, rolls)[1], reader)).splitlines()


def test_why_shows_every_step_of_a_hit():
    rolls = {"Mei": {"initiative": 6, "attack": 9, "damage": 2}, "thug": {"initiative": 7}}
    assert why(begin(angel(), thug()), {"Mei": "hard strike"}, rolls) == [
        "Initiative: thug on 7; you on 5 (rolled 6, hard strike -1).",
        "Your hard strike at the thug: needed 13 or less, rolled 9. Hit.",
        "  Martial Arts 15, hard strike -2",
        "Damage 6: rolled 2 on Max 6 for 1, raised to 3 (half of Max), hard strike +2, "
        "Professional +1.",
    ]


def test_an_onlooker_reads_names_and_no_you():
    lines = why(begin(angel(), thug()), {"Mei": "kick"}, {"Mei": {"attack": 16}}, reader=None)
    assert "Mei's simple kick at the thug: needed 15 or less, rolled 16. Miss." in lines
    assert "you" not in " ".join(lines).lower()


def test_a_contest_shows_both_margins_and_who_won():
    rolls = {"Mei": {"initiative": 1, "defense": 12}, "thug": {"initiative": 9, "attack": 6}}
    assert why(begin(angel(), thug()), {"Mei": "block", "thug": "attack"}, rolls)[1:] == [
        "The thug's swing at you: needed 10 or less, rolled 6. Margin +4.",
        "  Brawling 11, target's guard -1",
        "Your hard block against the thug: needed 17 or less, rolled 12. Margin +5.",
        "  Martial Arts 15, trained defence +2",
        "The defence wins. It takes a pass and the larger margin to win.",
    ]


@pytest.mark.parametrize(
    ("orders", "defence", "dice", "payment"),
    [
        (("defend with luck", "attack"), 16, "The blow lands.", "You spend 5 Luck"),
        (("defend", "attack with luck"), 7, "The blow fails.", "The thug spends 7 Luck"),
    ],
)
def test_luck_is_shown_changing_what_the_dice_gave(orders, defence, dice, payment):
    rolls = {"Mei": {"initiative": 1, "defense": defence}, "thug": {"initiative": 9, "attack": 6}}
    lines = why(begin(angel(), thug()), dict(zip(("Mei", "thug"), orders, strict=True)), rolls)
    assert lines[5].startswith(dice)
    assert lines[6] == f"{payment} to change that."


def test_one_payment_of_luck_is_shown_to_cover_a_second_target():
    fight = begin(angel(), thug(), thug("punk"))
    lines = why(fight, {"Mei": "multi with luck"}, {"Mei": {"attack": 15}})
    assert "The Luck already spent changes that too." in lines


def test_a_roll_that_overrules_its_target_says_so():
    fight = begin(angel(), thug(conditions=("prone",)))
    lines = why(fight, {"Mei": "indirect kick"}, {"Mei": {"attack": 20}})
    assert "needed 19 or less, rolled 20. Miss." in "\n".join(lines)
    assert "always" not in "\n".join(lines)
    fight = begin(angel(), thug(conditions=("prone", "unbalanced")))
    lines = why(fight, {"Mei": "indirect kick"}, {"Mei": {"attack": 20}})
    assert "needed 20 or less, rolled 20. Miss. A roll of 20 always fails." in "\n".join(lines)


@pytest.mark.parametrize(
    ("roll", "verdict"),
    [
        (7, "Still held. It takes the larger margin to get free."),
        (6, "Free, by the larger margin."),
        (2, "Free, and by enough to reverse the hold."),
    ],
)
def test_an_escape_contest_ends_with_its_verdict(roll, verdict):
    fight = holding("lock", angel("grappling"), thug())
    lines = why(fight, {"thug": "escape"}, {"thug": {"escape": roll}, "Mei": {"hold": 10}})
    assert lines[-1] == verdict


def test_system_shock_names_its_cause_and_the_doubled_stat():
    rolls = {"thug": {"attack": 2, "damage": 11}, "Mei": {"shock": 11}}
    assert why(begin(angel(hp=8), thug()), {"thug": "attack"}, rolls)[-2:] == [
        "Your System Shock test (worn down): needed 10 or less, rolled 11. Failed.",
        "  Health 5 x 2 = 10",
    ]


def test_halved_and_minimum_damage_say_so():
    below = begin(angel(conditions=("prone",)), thug())
    rolls = {"Mei": {"attack": 2, "damage": 11}}
    assert why(below, {"Mei": "kick"}, rolls)[-1] == (
        "Damage 3: rolled 11 on Max 6 for 4, Professional +1, cut to 50% from the ground."
    )
    standing = begin(angel(), thug())
    assert "Damage 1: the minimum on Max 6 for 1." in why(standing, {"Mei": "nerve"}, rolls)


def test_luck_spent_on_damage_is_shown_softening_the_blow():
    fight = begin(angel(policies=Policies(luck=["damage"])), thug())
    assert why(fight, {"thug": "attack"}, {"thug": {"attack": 2, "damage": 11}})[-2:] == [
        "You spend 5 Luck to soften the blow.",
        "Damage 2: rolled 11 (Luck -5) on Max 6 for 2.",
    ]


@pytest.mark.parametrize(
    ("stealth", "verdict"), [(2, "Unseen, by the larger margin."), (20, "Seen in time.")]
)
def test_a_contest_of_stealth_ends_with_its_verdict(stealth, verdict):
    fight = begin(angel(conditions=("hidden",)), thug())
    rolls = {"Mei": {"stealth": stealth}, "thug": {"notice": 10}}
    assert why(fight, {"Mei": "attack"}, rolls)[5] == verdict


def test_no_events_need_no_explaining():
    assert RULES.narration.explain([], "Mei") == []
