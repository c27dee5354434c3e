"""Bots that solve cases, or guess at them. They are handed each case, and start in its district."""

import re
from itertools import cycle, islice
from math import sqrt
from statistics import mean

import pytest

from tests.slow.bots.players import Follower
from tests.slow.bots.reasoner import QUESTIONS, Reasoner
from tests.slow.bots.screen import HOUR, Screen
from tests.slow.bots.staging import set_skills
from tests.slow.bots.story import masked
from world.areas.live import districts
from world.city.cases import plans
from world.city.cases import progress as cases
from world.records.careers import CaseFile

# The doorman and the locksmith, who have the same stats, and the skills that each is given.
SOCIAL = 3, ("convince", "streetwise", "social-grace", "disguise", "merchant", "journalism")
TECHNICAL = 8, ("lockpicking", "electronics", "computer-operation", "research", "traps", "notice")
ASKED = dict(zip(QUESTIONS, ("who", "where", "when"), strict=True))

pytestmark = pytest.mark.usefixtures("city")


def hand_over(bot, key, is_generated, plan=None):
    """Make a new case in a district the bot's only one, and return it. It may be given its plan."""
    angel, area = bot.screen.player.angel, districts.every()[key]
    for one in cases.open_cases(angel):
        angel.body.change(cases.close(angel, one, angel.body.state, paid=False))
    if plan and is_generated:
        plans.keep(angel, key, plan)
    closed = dict.fromkeys(districts.every(), 1) | {key: int(is_generated)}
    files = {key: CaseFile(generated=is_generated)}
    rescues = max(1, angel.body.state.career.rescues)
    angel.body.change(angel.body.up().gaining(cases=files, closed=closed, rescues=rescues))
    angel.location = bot.screen.player.game.thing(f"{key}:{area.entrance}")
    return cases.open_case(angel, key)


def written():
    return [(key, False) for key, area in districts.every().items() if area.case]


def generated(number):
    return list(islice(cycle((key, True) for key, _ in written()), number))


def test_twenty_generated_cases_in_a_row_have_no_opening_chain_or_ending_alike(game):
    """For every twenty running, out of sixty. A chain is its leads, whatever their order."""
    bot = Reasoner(Screen(game))
    every = [hand_over(bot, *one).case for one in generated(60)]
    parts = {
        "opening": [masked(one.opening) for one in every],
        "chain": [frozenset(masked(it.journal) for it in one.leads.values()) for one in every],
        "ending": [masked(one.closing) for one in every],
    }
    fewest = {
        name: min(len(set(all_[at : at + 20])) for at in range(len(every) - 19))
        for name, all_ in parts.items()
    }
    chains = parts["chain"]
    shared = max(
        len(one & other) for at, one in enumerate(chains) for other in chains[at + 1 :][:19]
    )
    print(f"Different in any 20 running: {fewest}. Two share at most {shared} leads.")
    assert set(fewest.values()) == {20}


def test_a_reasoner_accuses_rightly_nine_times_in_ten(game):
    bot, right, whole, minutes = Reasoner(Screen(game)), [], [], []
    game.patrol()
    for key, is_generated in (*written(), *generated(45)):
        one, began = hand_over(bot, key, is_generated), bot.screen.now
        solution = bot.investigate()
        right.append(bot.accuse(solution["Suspects"]) if "Suspects" in solution else None)
        whole.append(all(one.answer(ASKED[it]).name.lower() == solution[it] for it in solution))
        minutes.append((bot.screen.now - began) / 60)
        print(f"{one.case.name}: {right[-1]}, {whole[-1]}, {minutes[-1]:.0f} minutes", flush=True)
    accused = [one for one in right if one is not None]
    print(
        f"The reasoner accused rightly in {sum(accused)} of {len(accused)} cases, and had the "
        f"whole answer in {sum(whole)} of {len(whole)}, after {mean(minutes):.0f} minutes each."
    )
    assert not any(one.command == "hint" for one in bot.screen.messages)
    assert mean(accused) >= 0.9
    assert mean(whole) >= 0.9


def test_accusing_at_once_is_no_better_than_chance_and_accusing_everyone_pays_little(game):
    """It goes down the list of suspects, so that a bias to any place in the list would show."""
    bot, places, pay, chances = Reasoner(Screen(game)), [], [], []
    for one in generated(200):
        hand_over(bot, *one)
        suspects = list(bot.journal().options["Suspects"])
        places.append(next(place for place, name in enumerate(suspects) if bot.accuse(name)))
        pay.append(bot.journal().pay)
        chances.append(1 / len(suspects))
    chance, shares = (
        mean(chances),
        [places.count(at) / len(places) for at in range(max(places) + 1)],
    )
    print(
        f"Of {len(places)} cases, accusing at once was right in {shares[0]:.0%}, where chance is "
        f"{chance:.0%}. By place in the list: {', '.join(f'{one:.0%}' for one in shares)}. "
        f"Accusing in turn kept {mean(pay):.0%} of the pay, before any guess at a place or a time."
    )
    assert max(shares) <= chance + 3 * sqrt(chance * (1 - chance) / len(places))
    assert mean(pay) < 0.5


def trained(game, name, number, skills):
    """Return a follower who is a Professional in these skills, and who trains only to fight."""
    bot = Follower(Screen(game, name, number), skills=["martial arts"])
    set_skills(bot, "professional", *skills)
    return bot


def steps_to_close(bot, name):
    """Return the `ask` and `try` commands that `hint` gave for a case, up to its closing."""
    hints, began = len(bot.hints), bot.screen.now
    bot.closed.clear()
    while name not in bot.closed:
        assert bot.screen.now < began + 2 * HOUR, bot.screen.transcript(60)
        bot.step()
    theirs = (one for one in bot.hints[hints:] if one.startswith(name))
    return {step for one in theirs for step in re.findall("^[^`]*`((?:ask|try) .*?)`", one)}


def test_a_social_and_a_technical_angel_close_the_same_case_by_mostly_different_steps(game):
    social, technical = trained(game, "Sal", *SOCIAL), trained(game, "Tec", *TECHNICAL)
    game.patrol()
    shares = {False: [], True: []}
    for key, is_generated in (*written(), *generated(5)):
        plan, steps = None, []
        for bot in (social, technical):
            one = hand_over(bot, key, is_generated, plan)
            plan = one.plan
            steps.append(steps_to_close(bot, one.case.name))
            bot.type("recall")
            bot.type("scanner off")
        both = steps[0] & steps[1]
        shares[is_generated].append(len(both) / mean(map(len, steps)))
        print(
            f"{one.case.name}: {len(both)} in common, of {len(steps[0])} and {len(steps[1])}: "
            f"{sorted(both)}",
            flush=True,
        )
    print(
        f"In common: {mean(shares[False]):.0%} if written, {mean(shares[True]):.0%} if generated."
    )
    assert mean(shares[False]) < 0.5
    assert mean(shares[True]) < 0.5
