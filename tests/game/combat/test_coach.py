"""The coach, and the rollouts by which it judges."""

from dataclasses import replace
from itertools import count

from game.combat.coaching import Position
from game.combat.street_angels.ai import guesswork
from game.combat.street_angels.ai.rollouts import TRIALS, Comparison, Judge, candidates
from game.combat.street_angels.model.orders import WAIT
from game.combat.street_angels.model.state import Feint
from game.combat.street_angels.narration import advice
from game.dice import Dice
from tests.support.fights import BOOK, RULES, SLIPS, angel, begin, thug
from tests.support.random_fights import played


def facing(intent, *others, hp=None, foe_hp=None, **room):
    fight = begin(angel(hp=hp), thug(npc=True, tactics="underling", hp=foe_hp), *others, **room)
    return RULES.direct(fight, "thug", intent)


def order(fight, text):
    return RULES.parse(fight, "Mei", text)


def review(fight, *texts, has_time=lambda: True):
    positions = [
        Position(fight.but(round=round), {"Mei": order(fight, text)})
        for round, text in enumerate(texts, 1)
    ]
    return RULES.coach.review(positions, "Mei", has_time)


def first_choice(fight):
    return str(Judge(BOOK, fight, "Mei").ranked()[0][1])


def for_only(steps):
    taken = count()
    return lambda: next(taken) < steps


def test_a_blunder_is_found_with_its_round_the_answer_and_the_cost():
    fight = facing("wild swing Mei", hp=6)
    (found,) = review(fight, first_choice(fight), "spin kick").findings
    assert (found.round, found.given, found.measure) == (2, "spin kick", "wins")
    assert found.seen == ("The thug winds up a heavy blow at you!",)
    assert found.better.startswith("defend") and "answers the thug's wild swing" in found.reason
    assert found.with_better - found.with_given > found.error > 0


def test_where_the_fight_was_safe_the_cost_is_in_hit_points():
    (found,) = review(facing("wild swing Mei", foe_hp=12), "wait").findings
    assert found.measure == "hit-points" and found.with_given - found.with_better >= 1


def test_its_own_choice_is_never_doubted():
    fight = facing("wild swing Mei", hp=6)
    result = review(fight, first_choice(fight), f"{first_choice(fight)} with luck")
    assert (result.findings, result.choices, result.doubted) == ((), 2, 0)


def test_a_toss_up_is_played_out_and_passed_over():
    fight = facing("wait", foe_hp=12)
    result = review(fight, "spin kick")
    assert (result.findings, result.tested) == ((), 1)


def test_it_does_not_judge_on_too_few_trials():
    result = review(facing("wild swing Mei", hp=6), "spin kick", has_time=for_only(2 * TRIALS - 10))
    assert (result.findings, result.doubted, result.tested) == ((), 1, 0)


def test_of_a_long_fight_it_reads_the_end_and_counts_the_rest():
    fight = facing("wild swing Mei")
    result = review(fight, *[first_choice(fight)] * 50)
    assert (result.choices, result.unread) == (50, 20)


def test_what_the_player_could_not_see_changes_nothing():
    seen = facing("wild swing Mei", foe_hp=25)
    truth = facing("wild swing Mei", thug("boss", npc=True, role="reserve"), foe_hp=22)
    shown = Feint(seen["thug"].intent, seen["thug"].threat, seen_by=())
    truth = truth.changed("thug", intent=WAIT, threat=None, feint=shown, came_with=25)
    assert guesswork.known_to(BOOK, truth, "Mei") == guesswork.known_to(BOOK, seen, "Mei")


def test_a_foes_hit_points_are_guessed_among_those_that_look_the_same():
    fight = facing("wait", foe_hp=22)
    known = guesswork.known_to(BOOK, fight, "Mei")
    guesses = [guesswork.guessed(BOOK, known, "Mei", Dice(seed, 0)) for seed in range(30)]
    looks = {RULES.view(one).fighters["thug"].state for one in (fight, *guesses)}
    assert len(looks) == 1 and len({one["thug"].hp for one in guesses}) > 3


def test_a_shout_shows_that_somebody_is_near_but_not_who():
    fight = facing("call", angel(name="boss", side="gang", npc=True, role="reserve"))
    known = guesswork.known_to(BOOK, fight, "Mei")
    assert "boss" not in known.fighters and known[guesswork.STRANGER].sheet == fight["thug"].sheet
    judge = Judge(BOOK, fight, "Mei")
    assert judge.play([WAIT], 3) and len(judge.endings[WAIT]) == 3


def test_a_fight_is_not_won_without_its_objective():
    ward = thug("clerk", side="angels", npc=True, role="ward", tactics="victim")

    def wins(**room):
        judge = Judge(BOOK, facing("wild swing clerk", ward, foe_hp=12, **room), "Mei")
        judge.play([WAIT], 40)
        return sum(one.won for one in judge.endings[WAIT])

    assert wins() > 34 and wins(objective="protect") < 20


def test_orders_meet_the_same_dice():
    fight = facing("wild swing Mei")
    judge, plain = Judge(BOOK, fight, "Mei"), order(fight, "attack")
    twin = replace(plain, manoeuvring=True)
    judge.play([plain, twin], 20)
    assert judge.endings[plain] == judge.endings[twin] and len(set(judge.endings[plain])) > 1


def test_the_best_of_several_must_do_more_and_is_credited_with_less():
    result = Comparison(WAIT, "wins", usual=50, gain=10, error=5)
    assert result.is_clear(comparisons=1) and not result.is_clear(comparisons=8)
    assert result.picked_from(1).gain == 10 and 6 < result.picked_from(3).gain < 8


def test_any_round_of_any_fight_can_be_played_out_and_put_into_words():
    judged = 0
    for one in (one for seed in range(4) for one in played(seed)[::4]):
        for name, given in one.orders.items():
            judge = Judge(BOOK, one.asked, name)
            fight, me = judge.fight, judge.fight[name]
            if me.active and not me.npc and (better := candidates(judge.ranked())):
                assert judge.play([given, better[0]], 1)
                words = advice.reason(BOOK, fight, me, given, better[0])
                assert not SLIPS.search(f"Because {words}.")
                assert RULES.parse(fight, name, advice.as_typed(BOOK, fight, me, better[0]))
                judged += 1
    assert judged > 8
