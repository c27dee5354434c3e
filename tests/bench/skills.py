"""How often each skill and ability comes up in ten hours: `python -m tests.bench.skills`.

docs/players/skills.md has the method, and the tables that this prints.
"""

import os
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from random import Random

import django
from django.apps import apps

# The composer's module imports models, though nothing here reads a database.
if not apps.ready:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()

from game import rulebook
from game.character import obstacles
from game.character.sheet import Sheet, Stats
from game.character.skill_tests import Doer
from game.character.skills import skill_title
from game.rulebook.builtin_keys import COMBAT_AWARENESS, DODGE, MARTIAL_ARTS
from game.rulebook.sections.skills import MARK, family
from game.text.matching import titled
from tests.bench.reporting import table
from world import areas
from world.areas.task_schema import Task
from world.city.cases.generator import plan_case
from world.city.incidents.catalogue import complications, kinds
from world.city.incidents.composing import Composer
from world.city.incidents.memories import Memory
from world.city.raids.lines import raid_lines
from world.exploration.challenges import open_ways

BOOK = rulebook.shipped()
DISTRICTS = [areas.shipped(key) for key in (areas.CITY, *areas.DISTRICTS)]
DISTRICTS = [area for area in DISTRICTS if area.district.gang]
PLAIN = Sheet(
    stats=Stats(strength=5, coordination=6, health=5, intellect=5),
    skills={},
    style=None,
    techniques=(),
)
LEVELS = ("capable", "professional")

# What ten hours hold.
INCIDENTS, CASES, PRISONERS_WITH_CLUES, ROPES, HAGGLES = 140, 20, 40, 7, 5
SHARE_OF_OBSTACLES = 1 / 3
# The rooms with venues that are near enough for a call.
NEARBY = 8
LEAST = 2

FIGHTING = {
    *(MARTIAL_ARTS, DODGE, COMBAT_AWARENESS, "brawling"),
    *(key for key, skill in BOOK.skills.items() if skill.advanced),
}
# The fields of a trait that tell in any fight.
IN_ANY_FIGHT = {"shock", "staying_awake", "soak", "either_hand"}


@dataclass(frozen=True, slots=True)
class Trial:
    """Something to get through by any one of its tasks. If `untrained`, anyone has every way."""

    tasks: tuple[Task, ...]
    untrained: bool = False

    def ways(self, doer, occupation=None):
        """Yield each task that they can try, with each of their ways at it."""
        for task in self.tasks:
            if self.untrained:
                found = [way for way in obstacles.ways(BOOK, doer, task) if way.check]
            else:
                found = open_ways(BOOK, doer, occupation, task)
            yield from ((task, way) for way in found)


@dataclass(slots=True)
class Tally:
    """How often something came up, and the sums of the best chances without it and with it."""

    times: float = 0
    without: float = 0
    with_it: float = 0

    def add(self, times, without, with_it):
        self.times += times
        self.without += times * without
        self.with_it += times * with_it

    def chances(self):
        return [f"{one / self.times:.0%}" for one in (self.without, self.with_it) if self.times]


def _roll(ways, calls_on=(), harm=0):
    task = Task.model_construct(ways=ways, calls_on=calls_on, harm=harm)
    return Trial((task,), untrained=True)


def _incidents(seed):
    random, met = Random(seed), Counter()
    for number in range(INCIDENTS):
        area = DISTRICTS[number * len(DISTRICTS) // INCIDENTS]
        venues = [room.venues for room in area.public.rooms.values() if room.venues]
        near, among = random.sample(venues, NEARBY), kinds(area)
        hour = "night" if number // 14 % 2 else "day"
        twists = {**complications(), **area.complications}
        composer = Composer(Memory(met), random, BOOK.patrol, number, hour, twists)
        key, room = composer.situation(among, near)
        script = composer.script(key, among[key], near[room], area.district.gang)
        met.update(script.met)
        yield from (script.kind.approaches, *(beat.tasks for beat in script.beats))


def _cases(seed):
    """Each district's written case, and then generated ones."""
    for number, area in zip(range(CASES), cycle(DISTRICTS)):
        case = plan_case(area, number // len(DISTRICTS), seed, number).case
        yield from ((step.task,) for step in case.steps if step.task)
        yield from (lead.tasks for lead in case.leads.values())


@cache
def ten_hours(careers):
    """Return each Trial, and how often it is met, on average over so many Angels."""
    times, trials = Counter(), {}
    for seed in range(1, careers + 1):
        for tasks in (*_incidents(seed), *_cases(seed)):
            key = tuple((one.name, *one.ways.items()) for one in tasks)
            trials[key] = Trial(tuple(tasks))
            times[key] += 1 / careers
    ropes = raid_lines().ropes.values()
    fixtures = (
        one for area in DISTRICTS for room in area.rooms.values() for one in room.obstacles.values()
    )
    return [
        *((trials[key], count) for key, count in times.items()),
        *((Trial(tuple(one.tasks)), ROPES / len(ropes)) for one in ropes),
        *((_roll(one.ways, one.calls_on, one.failed.harm), SHARE_OF_OBSTACLES) for one in fixtures),
        (_roll(BOOK.law.searching), PRISONERS_WITH_CLUES),
        (_roll(BOOK.law.questioning), PRISONERS_WITH_CLUES / 2),
        (_roll(BOOK.patrol.sneaking), CASES),
        (_roll(BOOK.money.haggling), HAGGLES),
    ]


def _best(ways):
    return max((way.check.chance(BOOK) for _, way in ways), default=0)


def _serving(key):
    """The skills by which a way may be taken."""
    others = (
        name for name, one in BOOK.skills.items() if key in (*one.stands_in, one.specialty_of)
    )
    return (key, *others) if key in BOOK.skills or MARK in key else ()


def skills(careers, level=LEVELS[0]):
    """Return a Tally for each skill, and for each specialty that some way names."""
    tallies, bonus = defaultdict(Tally), BOOK.levels[level].bonus
    for trial, times in ten_hours(careers):
        without = _best(trial.ways(Doer(PLAIN)))
        named = {one for task in trial.tasks for key in task.ways for one in _serving(key)}
        for key in {one for name in named for one in _choices(name)}:
            ways = list(trial.ways(Doer(PLAIN.but(skills={key: bonus}))))
            if any(key in (*_serving(way.key), *_choices(way.key)) for _, way in ways):
                tallies[key].add(times, without, _best(ways))
    return {key: tallies[key] for name in BOOK.skills for key in _choices(name)}


def _choices(key):
    """What can be bought that is this skill: itself, or each of its listed specialties."""
    skill = BOOK.skills.get(key)
    if not (skill and skill.needs_specialty):
        return [key]
    own = PLAIN.first_language(BOOK)
    apart = {name for name, one in BOOK.skills.items() if one.specialty_of == key}
    keys = (one if one in apart else f"{key}{MARK}{one}" for one in skill.specialties)
    return [one for one in keys if one != own]


def abilities(careers):
    """Return a Tally for each ability, and for each thing that one can be about."""
    sheets = {
        f"{key}{MARK}{focus}" if focus else key: PLAIN.but(
            traits=(key,), focus={key: focus} if focus else {}
        )
        for key, trait in BOOK.traits.items()
        if not trait.hinders
        for focus in BOOK.foci_of(key) or [None]
    }
    tallies = {key: Tally() for key in sheets}
    for trial, times in ten_hours(careers):
        plain = list(trial.ways(Doer(PLAIN)))
        aspects = {one for task, way in plain for one in (*task.calls_on, *_calls_on(way.key))}
        reserved = {one for task in trial.tasks for one in task.only_for}
        for key, sheet in sheets.items():
            (trait,) = sheet.has(BOOK)
            helps = [
                *trait.tests,
                *(one for it in sheet.focus.values() for one in BOOK.foci[it].tests),
            ]
            if family(key) not in reserved and aspects.isdisjoint((*helps, *trait.resists)):
                continue
            ways = list(trial.ways(Doer(sheet)))
            spared = any(task.harm and set(task.calls_on) & set(trait.resists) for task, _ in ways)
            if spared or _targets(ways) > _targets(plain):
                tallies[key].add(times, _best(plain), _best(ways))
    return tallies


def _calls_on(key):
    return BOOK.skill(key).calls_on if family(key) in BOOK.skills else ()


def _targets(ways):
    """The sum of their chances at each task, by the best way."""
    best = defaultdict(float)
    for task, way in ways:
        best[id(task)] = max(best[id(task)], way.check.chance(BOOK))
    return sum(best.values())


def in_every_fight(key):
    """Whether a skill or an ability tells in any fight, so that it needs no other use."""
    trait = BOOK.traits.get(family(key))
    if not trait:
        return key in FIGHTING
    begins = any(one.when == "fight-begins" for one in trait.triggers)
    return begins or bool(IN_ANY_FIGHT & trait.model_fields_set)


def main(careers=10):
    def times(tally):
        return f"{tally.times:.0f}"

    capable, professional = (skills(careers, level) for level in LEVELS)
    rows = [
        [skill_title(key), times(one), *one.chances(), *professional[key].chances()[1:]]
        for key, one in capable.items()
        if not in_every_fight(key)
    ]
    headings = ["Skill", "Times", "Without", *map(titled, LEVELS)]
    table("Skills", headings, [[*row, "", "", ""][: len(headings)] for row in rows])
    found = abilities(careers)
    rows = [
        [skill_title(key), times(one), *(one.chances() or ["", ""])]
        for key, one in found.items()
        if one.times >= LEAST or not in_every_fight(key)
    ]
    table("Abilities", ["Ability", "Times", "Without", "With"], rows)
    print("\nIn every fight:", ", ".join(map(titled, filter(in_every_fight, (*capable, *found)))))


if __name__ == "__main__":
    main()
