"""How a fight would go, found by playing it many times over on the real rules."""

import hashlib
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from statistics import fmean

from django.core.cache import cache

from game.character.gear import Thing
from game.character.policies import AT_FIRST
from game.character.sheet import Vitals
from game.combat.arena import OPEN_GROUND, Arena
from game.combat.protocol import AnyRuleSet, Entrant, FightView, Status
from game.creation import CharacterDraft
from game.scenarios.simulate import rounds
from world.areas.npc_schema import roster
from world.combat import objectives
from world.combat.cues import Cues, Rehearsal
from world.records.rulebooks import live_rules, live_version
from world.runtime import clock

TRIALS = 100
THUG = "thug"


@dataclass(frozen=True, slots=True)
class Forecast:
    """The share of fights that their side wins, and the mean cost of coming through one."""

    wins: float
    rounds: float
    hp_lost: float | None
    # The share in which the objective is met, if there is one.
    met: float | None = None


async def forecast(
    rules: AnyRuleSet,
    me: Entrant,
    entrants: Sequence[Entrant],
    arena: Arena = OPEN_GROUND,
    floor: Sequence[Thing] = (),
    trials: int = TRIALS,
    cues: Cues | None = None,
) -> Forecast:
    """Play the fight `trials` times, and return how it goes for `me`.

    The seeds are fixed, so the same question has the same answer, which can be kept.
    """
    facts = (live_version(), rules.name, me.name, entrants, arena, floor, trials, cues)
    question = hashlib.sha256(repr(facts).encode()).hexdigest()
    wards = {one.name for one in entrants if one.role == "ward"}
    answer: Forecast = cache.get(question) or await _play_out(
        rules, me, rules.begin(entrants, arena, floor), trials, wards, cues
    )
    cache.set(question, answer, timeout=None)
    return answer


async def _play_out(
    rules: AnyRuleSet, me: Entrant, start: object, trials: int, wards: Set[str], cues: Cues | None
) -> Forecast:
    hp = rules.view(start).fighters[me.name].vitals.hp
    steps = await clock.in_slices(_rounds(rules, start, trials, wards, cues))
    ends = [end for end in steps if end]
    wins = [end for end in ends if end.sides == {me.side}]
    unbeaten = [one for end in wins if (one := end.fighters[me.name]).status is Status.FIGHTING]
    return Forecast(
        len(wins) / trials,
        fmean(end.round - 1 for end in ends),
        fmean(hp - one.vitals.hp for one in unbeaten) if unbeaten else None,
        fmean(objectives.verdict(end) == "met" for end in ends) if ends[0].objective else None,
    )


def _rounds(
    rules: AnyRuleSet, start: object, trials: int, wards: Set[str], cues: Cues | None
) -> Iterator[FightView | None]:
    """Yield how each trial ends, and None after every round so that the game is not held up."""
    for seed in range(trials):
        end = start
        plain = (fight for fight, _ in rounds(rules, start, seed))
        for fight in Rehearsal(rules, start, cues).rounds(seed) if cues else plain:
            end = fight
            yield None
            if (
                wards
                and len({side for name, side in rules.contenders(end).items() if name not in wards})
                < 2
            ):
                # A ward does not fight on alone.
                break
        yield rules.view(end)


async def against_thugs(draft: CharacterDraft, count: int) -> Forecast:
    """Return how an Angel who is still being made would fare against so many thugs."""
    book, thug = live_rules().book, roster()[THUG]
    mine = draft.sheet(book)
    me = Entrant(
        "Angel", "angels", mine, Vitals.fresh(book, mine), gear=draft.gear(book), policies=AT_FIRST
    )
    thugs = [thug.entrant(book, f"{THUG} {n + 1}", "thugs") for n in range(count)]
    return await forecast(live_rules(), me, [*thugs, me])
