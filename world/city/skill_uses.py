"""What help says that a skill is good for in the city. It is counted from the shipped stories."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from game.rulebook import RuleBook
from game.rulebook.sections.skills import family
from game.text.english import listed
from game.text.views import BLANK, Line, View
from world.areas.task_schema import Task
from world.city.cases.casebook import casebook
from world.city.incidents.catalogue import complications, situations

EXAMPLES = 3


def of_skill(book: RuleBook, key: str) -> View:
    """Return the end of a skill's page: where it is a way, and the rules that roll it."""
    skill = book.skills[key]
    serves = {key, *skill.stands_in, *filter(None, [skill.specialty_of])}
    counts, examples = [], []
    for kind, (total, by_skill) in _stories().items():
        if names := list(
            dict.fromkeys(it for one in sorted(serves) for it in by_skill.get(one, ()))
        ):
            counts.append(f"{len(names)} of the {total} {kind}")
            examples += [situations()[it].name for it in names if kind == "kinds of incident"]
    rolls = {
        "questioning a prisoner": book.law.questioning,
        "searching one under `arrest`": book.law.searching,
        "sneaking past a raid's guards": book.patrol.sneaking,
        "talking down a boss": book.raids.talkers,
        "a `haggle`": book.money.haggling,
    }
    rules = [use for use, ways in rolls.items() if serves.intersection(map(family, ways))]
    whose = "One specialty or another" if skill.needs_specialty else "Training in it"
    sentences = [
        *[f"{whose} gives you a way through {listed(counts)}."] * bool(counts),
        *[f"It comes up in {listed(examples[:EXAMPLES])}, for instance."] * bool(examples),
        *[f"It also helps with {listed(rules)}."] * bool(rules),
    ]
    return [BLANK, Line(" ".join(sentences))] if sentences else []


@cache
def _stories() -> Mapping[str, tuple[int, Mapping[str, Sequence[str]]]]:
    """Return for each kind of story how many there are, and the keys of those with each skill."""
    leads = (one for some in casebook().leads.values() for one in some)
    return {
        "kinds of incident": _by_skill(
            {
                key: (*one.approaches, *(one.beat.tasks if one.beat else ()))
                for key, one in situations().items()
            }
        ),
        "complications": _by_skill(
            {key: one.beat.tasks if one.beat else () for key, one in complications().items()}
        ),
        "leads that cases are made from": _by_skill(
            {str(n): one.tasks for n, one in enumerate(leads)}
        ),
    }


def _by_skill(stories: Mapping[str, Iterable[Task]]) -> tuple[int, Mapping[str, Sequence[str]]]:
    found = defaultdict[str, list[str]](list)
    for key, tasks in stories.items():
        for skill in {family(way) for task in tasks if not task.only_for for way in task.ways}:
            found[skill].append(key)
    return len(stories), dict(found)
