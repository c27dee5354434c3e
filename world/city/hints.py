"""The `hint` command's advice: the next thing for an Angel to do."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.character.sheet import BADLY_HURT
from world.areas.live import districts
from world.career import achievements, goals
from world.career.belts import GRADING
from world.city import arrest_hints, funding, police
from world.city.cases import hints as case_hints
from world.city.cases import progress as case_progress
from world.city.incidents import beat_hints
from world.city.incidents import hints as incident_hints
from world.city.raids import hints as raid_hints
from world.city.war import assault, operations
from world.exploration import obstacles
from world.records.models import Participant
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character

# The experience that is worth a reminder.
WORTH_SPENDING = 6
# The fights after one try at a belt, in which there is other advice than to try again.
BETWEEN_TRIALS = 10
# The share of their Hit Points with which they are fit to go on.
FIT = 0.85
# The same, where a rest would raise a raid's alarm.
FIT_AT_A_PINCH = 0.6


def hint(angel: Character) -> str:
    """Return the most pressing advice for this Angel."""
    return next(_hints(angel))


def _hints(angel: Character) -> Iterator[str]:
    """Yield every piece of advice that applies, the most pressing first."""
    yield from _urgent(angel)
    yield from _in_this_room(angel)
    if _needs_rest(angel):
        yield "You are mending. Give it a moment." if angel.body.resting else "`rest`, and mend."
    yield from filter(None, [raid_hints.briefing(angel)])
    experience = angel.body.state.training.experience
    spend = f" You also have {experience} XP, to `train` with." * (experience >= WORTH_SPENDING)
    spend += funding.reminder(angel)
    yield from (text + spend for text in _elsewhere(angel))


def _needs_rest(angel: Character) -> bool:
    """Return whether to advise rest. A scratch can wait, but one who has sat down may finish."""
    body = angel.body
    if not body.hurt:
        return False
    fit = FIT_AT_A_PINCH if raid_hints.is_rest_dear(angel) else FIT
    return bool(body.resting or body.vitals.hp < body.full_hp * fit)


def _elsewhere(angel: Character) -> Iterator[str]:
    room, state = angel.location, angel.body.state
    fought = Participant.objects.filter(character=angel)
    if room.is_dojo and not (state.career.scanner or fought.exists()):
        yield "`spar` gives you a short lesson that cannot hurt. To skip it, turn on the `scanner`."
    if not districts.gang_of(room.placement.area):
        yield "There is no work for you in here. `recall` takes you back to the dojo."
    yield from beat_hints.elsewhere(angel)
    yield from incident_hints.elsewhere(angel)
    belt = achievements.open_trial(live_rules().book, state)
    lately = fought.order_by("-fight_id").values_list("fight__stakes", flat=True)[:BETWEEN_TRIALS]
    if belt and GRADING.key not in lately:
        yield (
            f"You have the standing for the {achievements.belt_name(belt)}. See `trial`, at the "
            "dojo."
        )
    yield from assault.hints(angel)
    yield from operations.hints(angel)
    yield from case_hints.elsewhere(angel)
    yield f"Listen to the `scanner`, here or in another district. {goals.nearest(angel)}"


def _urgent(angel: Character) -> Iterator[str]:
    if angel.beaten or angel.out_cold:
        yield "You are down, and it costs you little. You will come round in a moment."
    if angel.combat and angel.body.state.career.rescues >= angel.book.patrol.gentle_incidents:
        yield "`odds` puts this round's best moves first, and `auto` lets your training fight."
    if angel.combat:
        yield "`attack` will do. `odds` rates every move, and `auto` lets your training fight."
    yield from raid_hints.when_tied(angel)
    yield from raid_hints.before_the_boss(angel)
    if left := police.time_left(angel):
        yield f"The cell opens in {left} s, or there is `bail`."
    if angel.body.vitals.bleeding and angel.location.criminals_for(angel):
        yield f"You are bleeding, and they will not wait while you see to it. {_way_out(angel)}"
    if angel.body.vitals.bleeding:
        yield "You are bleeding. `aid me` stops it."


def _way_out(angel: Character) -> str:
    """Return how to get out of the sight of the criminals here."""
    known = angel.location.ways_for(angel)
    ways = [way for key, way in angel.location.ways_to_run.items() if key in known]
    if way := min(ways, key=lambda way: bool(way.destination.criminals), default=None):
        return f"`{way.key}` takes you out of their sight."
    return "There is no way out but to `attack`."


def _in_this_room(angel: Character) -> Iterator[str]:
    room = angel.location
    is_theirs = bool(room.combat or room.criminals) and incident_hints.is_their_trouble(angel)
    if is_theirs and room.combat and room.combat.kind.in_earnest:
        yield "`join` takes you into the fight."
    if room.opponents and not (room.combat or angel.body.state.career.laurels):
        rival = room.opponents[0].label
        yield f"`spar {rival}` is a bout that cannot hurt. `spar` lists the others."
    yield from beat_hints.here(angel)
    objectives = [one for one in obstacles.in_room(angel, room) if one.objective]
    if not (is_theirs or room.combat) and room.criminals_for(angel) and _needs_rest(angel):
        yield f"You cannot rest in front of them. {_way_out(angel)}"
    if is_theirs and room.criminals:
        if angel.body.vitals.state(live_rules().book, angel.body.sheet) in BADLY_HURT:
            yield f"You are in no shape for them, and cannot rest here. {_way_out(angel)}"
        talk = "".join(
            f" Or `try {one.name}`." for one in objectives if one.objective and one.objective.openly
        )
        yield f"`attack` starts the fight, and `consider` gives the odds.{talk}"
    yield from arrest_hints.here(angel)
    # A case's own advice knows which of its leads are worth following.
    others = (one for one in objectives if not one.key.startswith(case_progress.TRIES))
    for obstacle in sorted(others, key=lambda one: bool(one.tried)):
        yield obstacle.why_not_now() if obstacle.tried else f"`try {obstacle.name}`."
    if not _needs_rest(angel):
        yield from case_hints.here(angel)
