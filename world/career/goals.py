"""How far an Angel has come, and which long goals are nearest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.english import capital
from game.text.matching import spoken, titled
from game.text.views import BLANK, Line, Table, Tone, View
from world.career import achievements, day_job, master_techniques, titles
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character

MOST_GOALS = 4
NONE_LEFT = "You have every belt and title there is, and `board` shows who is catching you up."


def nearest(angel: Character) -> str:
    """Return their nearest goal: one sentence, with what to type."""
    return goals(angel)[0]


def goals(angel: Character) -> list[str]:
    """Return their goals: what can be done at once, and then whatever is furthest along."""
    book, state = live_rules().book, angel.body.state
    ahead: list[tuple[float, str]] = []
    if belt := achievements.open_trial(book, state):
        name = achievements.belt_name(belt)
        ahead.append((1, f"You may try for the {name}: `trial begin`, in the dojo."))
    elif belt := achievements.next_belt(book, state):
        name, needed = achievements.belt_name(belt), book.belts[belt].standing
        short = needed - state.reputation.standing
        text = f"Another {short:,} standing opens the `trial` for the {name}."
        ahead.append((state.reputation.standing / needed, text))
    for key in master_techniques.within_reach(book, angel):
        fee = master_techniques.fee(book, state, key)
        text = f"For ${fee:,} a master will show you {titled(key)}: `teach me {spoken(key)}`."
        ahead.append((1 if state.cash >= fee else state.cash / fee, text))
    for key in achievements.unearned(book, state):
        title = book.titles[key]
        so_far = achievements.progress(state, title)
        left = achievements.so_many(title.needs - so_far, title.counts, title.gang)
        text = f"You are {left} short of being {angel.key} {title.reads}: see `title`."
        ahead.append((so_far / title.needs, text))
    return [text for _, text in sorted(ahead, key=lambda goal: -goal[0])] or [NONE_LEFT]


def summary(angel: Character) -> View:
    """Return their career so far, and the nearest goals."""
    book, state = live_rules().book, angel.body.state
    career = state.career
    collars = sorted(career.collars.items(), key=lambda pair: -pair[1])
    counts = {
        "Rescues": career.rescues,
        "Cases closed": achievements.done(state, "cases"),
        "Rivals put away": achievements.done(state, "rivals"),
        "Residents helped": achievements.done(state, "residents"),
        "Jobs as a mentor": career.mentored,
        "Champions beaten": achievements.done(state, "champions"),
    }
    facts = [
        ("Standing", f"{state.reputation.standing:,}"),
        ("Belt", titled(achievements.belt_worn(book, state) or "white")),
        ("Titles", f"{len(achievements.earned(book, state))} of {len(book.titles)}"),
        (
            "Arrests",
            f"{state.reputation.arrests:,}"
            + f", {career.clean:,} clean" * bool(state.reputation.arrests),
        ),
        ("By gang", ", ".join(f"{titled(gang)} {count:,}" for gang, count in collars)),
        *((label, f"{count:,}") for label, count in counts.items() if count),
        ("Day job", capital(day_job.status(angel))),
    ]
    return [
        Line(f"{angel.key} {titles.worn(angel)}".strip(), Tone.TITLE),
        Table((), [fact for fact in facts if fact[1]]),
        BLANK,
        *(Line(goal, Tone.HINT) for goal in goals(angel)[:MOST_GOALS]),
    ]
