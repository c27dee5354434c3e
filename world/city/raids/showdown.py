"""The ways to end a raid without beating its boss: the evidence, or at last the police."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.character.checks import Check
from game.character.obstacles import Way, is_trained_for
from game.rulebook.sections.obstacles import Obstacle
from game.text.english import called
from game.text.views import Line, Tone
from world import areas
from world.areas import text
from world.characters import retainers
from world.city import payouts
from world.city.incidents import talk_down
from world.city.raids import alarm, endings, sites
from world.city.raids.lines import raid_lines
from world.city.raids.plans import Progress
from world.exploration.challenges import Challenge
from world.exploration.obstacles import Objective
from world.records import decks, obstacles
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room
    from world.records.models import RaidRecord

EVIDENCE = "evidence"
# What the test is listed under. It is the evidence that counts, and not this skill.
SKILL, DIFFICULTY = "convince", "average"
OUTMATCHED = (
    "In a fight you are outmatched. Train first, or bring a crew; "
    "and if you are beaten once, you can leave it to the police."
)
ABOUT = (
    "Names, dates and who saw what. The more of it that you have, the likelier that a boss is to "
    "give up. You have one try, with no Luck, and failing starts the fight."
)


def talk_check(angel: Character, progress: Progress) -> Check:
    """Return the test to talk a boss down, which hangs on the evidence far more than on skill."""
    book = live_rules().book
    rules, sheet = book.raids, angel.body.sheet
    has_leverage = "leverage" in progress.edges or progress.evidence >= 1
    base = rules.talk_base + round(rules.talk_evidence * min(progress.evidence, 1))
    return Check("Evidence", base).plus(
        ("leverage", rules.talk_leverage * has_leverage),
        (
            "training",
            rules.talk_trained * any(is_trained_for(book, sheet, k) for k in rules.talkers),
        ),
        ("retainers", sum(one.talk for one in retainers.of(angel))),
        ("alarm", -progress.alarm),
    )


def prospects(angel: Character, raid: RaidRecord, progress: Progress) -> list[Line]:
    """Return what an Angel is told of the alarm and of their chance with the boss, on going in."""
    chance = talk_check(angel, progress).chance(live_rules().book)
    talk = f"Your evidence will talk {called(raid.boss)} down {chance:.0%} of the time."
    hints = [*[alarm.told(progress)] * bool(progress.alarm), talk]
    hints += [OUTMATCHED] * progress.is_hopeless
    return [Line(hint, Tone.HINT) for hint in hints]


def deal_a_telling(angel: Character) -> int:
    """Return the number of the telling that an Angel's next showdown is to have."""
    return decks.deal(angel.id, "raid/showdowns", range(len(raid_lines().showdowns)))


def objectives(room: Room, angel: Character) -> Iterator[Objective]:
    """Yield the evidence, before a raid's boss, and the police, for one who keeps being beaten."""
    if not (raid := sites.of(room)) or raid.closed or angel.body.state.career.ropes:
        return
    progress = sites.progress(raid)
    if may_talk(raid, room, angel):
        yield _evidence(raid, progress, angel)
    if progress.defeats >= (1 if progress.is_hopeless else live_rules().book.raids.defeats):
        sirens = Challenge(
            room.placement.area,
            (),
            raid_lines().sirens,
            done=lambda caller, _: endings.leave_to_the_police(caller),
            failed=lambda *_: None,
            forfeit="leaves the raid to the police",
            openly=True,
        )
        yield from sirens.objectives(angel)


def may_talk(raid: RaidRecord, room: Room, angel: Character) -> bool:
    """Return whether the boss stands in this room, and has yet to hear the Angel's evidence."""
    is_here = any(one.key == raid.boss for one in room.criminals)
    return is_here and not obstacles.has_tried(angel.id, _key(raid))


def _key(raid: RaidRecord) -> str:
    return f"{sites.site_of(raid.pk)[0]}/{EVIDENCE}"


def _evidence(raid: RaidRecord, progress: Progress, angel: Character) -> Objective:
    tellings, boss = raid_lines().showdowns, {"boss": text.without_braces(called(raid.boss))}
    words = text.filled(tellings[progress.telling % len(tellings)].model_dump(), boss)
    obstacle = Obstacle.model_validate(
        {
            "about": ABOUT,
            "ways": {SKILL: DIFFICULTY},
            "passed": {"says": words["passed"]},
            "failed": {"says": words["failed"], "alerts": True},
            "retry": None,
        }
    )
    key = _key(raid)
    # Failing to talk down a builder's boss may be no risk at all.
    done = partial(_give_up, key=key, counts=raid.area in areas.SHIPPED)
    way = Way(SKILL, DIFFICULTY, talk_check(angel, progress))
    return Objective(key, obstacle, words["sign"], done, True, lambda _: None, way=way)


def _give_up(angel: Character, key: str, counts: bool) -> None:
    talk_down.talk_down(payouts.helpers(angel, [key, sites.fought_in(angel.location)]), counts)
    angel.show([talk_down.GIVEN_UP])
