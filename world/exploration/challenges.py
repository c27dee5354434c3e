"""Getting through a beat of an incident or a lead of a case, where failure moves things on.

Each task is tried once. A failure closes it, and brings out the last resort, which always works.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.character import obstacles as rules
from game.character.skill_tests import Doer
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import STATS
from game.rulebook.sections.obstacles import Obstacle, Result
from game.text.english import choices, listed
from game.text.matching import fold, spoken
from game.text.views import Line, Tone
from world.areas.task_schema import LastResort, Task
from world.exploration.obstacles import Objective
from world.records import obstacles as records
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character


@dataclass(frozen=True, slots=True)
class Challenge:
    """Some tasks and a last resort. Tries are stored under `key`, which its owner must drop.

    `done` is called with whoever got through, and how. `failed` is called after each failure.
    `forfeit` is what else the last resort does, as in "raises the alarm".
    """

    key: str
    tasks: Sequence[Task]
    last_resort: LastResort | None
    done: Callable[[Character, Task | LastResort], None]
    failed: Callable[[Character, Task], None]
    openly: bool = False
    forfeit: str = ""

    def objectives(self, angel: Character) -> Iterator[Objective]:
        """Yield the ways that are open to this Angel now, the likeliest first.

        A long shot is called one. If there is nothing better, the last resort comes before it.
        """
        keys, city = [self._key_of(one) for one in self.tasks], live_rules().book.city
        tried = records.current_tries(angel.id, keys, clock.now())
        fair, long_shots = list[Objective](), list[Objective]()
        for task, chance in _rated(angel, self.tasks):
            if (key := self._key_of(task)) in tried:
                continue
            is_long = chance < city.long_shot
            sign = task.sign + f" For you it is a long shot: {chance:.0%}." * is_long
            done, failed = partial(self._pass, task), partial(self._fail, task)
            (long_shots if is_long else fair).append(
                Objective(
                    key, task.obstacle(), sign, done, self.openly, failed, trained=city.trained_way
                )
            )
        yield from fair
        if (resort := self.last_resort) and (tried or not fair):
            done = partial(self._pass, resort)
            key, price = self._key_of(resort), self._price_of(resort)
            yield Objective(key, _unrolled(resort), resort.sign, done, self.openly, price=price)
        yield from long_shots

    def failures(self, angel: Character) -> list[Task]:
        """Return the tasks that this Angel has tried and failed."""
        tasks = {self._key_of(one): one for one in self.tasks}
        tried = records.current_tries(angel.id, list(tasks), clock.now()) if tasks else {}
        return [one for key, one in tasks.items() if key in tried and not tried[key].passed]

    def offer(self, angel: Character) -> list[Line]:
        """Return the sign of each way that is open, and what to type."""
        ways = list(self.objectives(angel))
        return [Line(" ".join(one.sign for one in ways)), _what_to_type(ways)] if ways else []

    def _key_of(self, way: Task | LastResort) -> str:
        return f"{self.key}/{fold(way.name)}"

    def _price_of(self, resort: LastResort) -> str:
        cash, harm = f"costs ${resort.cash}", f"hurts (Max {resort.harm})"
        parts = cash * bool(resort.cash), harm * bool(resort.harm), self.forfeit
        return listed(filter(None, parts))

    def _pass(self, way: Task | LastResort, angel: Character) -> None:
        if isinstance(way, LastResort) and (price := min(way.cash, angel.body.state.cash)):
            angel.body.change(angel.body.state.gaining(-price))
            angel.show([Line(f"It costs you ${price}.", Tone.QUIET)])
        self.done(angel, way)

    def _fail(self, task: Task, angel: Character) -> None:
        self.failed(angel, task)
        if (resort := self.last_resort) and not angel.combat:
            angel.show([Line(resort.sign), _what_to_type(self.objectives(angel))])


def name_of(way: Objective) -> str:
    """Return what is typed after `try` to take a way."""
    return spoken(way.key.rpartition("/")[2])


def _what_to_type(ways: Iterable[Objective]) -> Line:
    typed = choices(f"try {name_of(one)}" for one in ways)
    return Line(f"Type {typed}.", Tone.HINT)


def tasks_for[T: Task](angel: Character, tasks: Sequence[T]) -> list[T]:
    """Return the tasks that an Angel has a way at, cut down to those ways, the likeliest first."""
    return [task for task, _ in _rated(angel, tasks)]


def _rated[T: Task](angel: Character, tasks: Sequence[T]) -> list[tuple[T, float]]:
    book, doer = live_rules().book, angel.body.doer
    found = []
    for task in tasks:
        ways = open_ways(book, doer, angel.body.profile.occupation, task)
        if ways and (check := ways[0].check):
            cut = {one.key: one.difficulty for one in ways}
            found.append((task.model_copy(update={"ways": cut}), check.chance(book)))
    return sorted(found, key=lambda pair: -pair[1])


def open_ways(book: RuleBook, doer: Doer, occupation: str | None, task: Task) -> list[rules.Way]:
    """Return someone's ways at a task, the likeliest first: bare stats, and trained skills."""
    if task.only_for and {occupation, *doer.sheet.traits}.isdisjoint(task.only_for):
        return []
    return [
        one
        for one in rules.ways(book, doer, task.obstacle(), book.city.trained_way)
        if one.check and (one.key in STATS or rules.is_trained_for(book, doer.sheet, one.key))
    ]


def _unrolled(resort: LastResort) -> Obstacle:
    result = Result.model_construct(says=resort.says, harm=resort.harm)
    return Obstacle.model_construct(about=resort.sign, ways={}, passed=result, failed=result)
