"""What can be wrong with a case's questions and leads. See `checks` for the two kinds."""

from collections import Counter
from collections.abc import Collection, Iterator

from game.documents.schema import Problem, Where, unknown
from game.rulebook import RuleBook
from game.rulebook.cross_checks import check_obstacle
from game.text.english import listed
from game.text.matching import fold, spoken
from world.areas import case_solver
from world.areas.case_schema import Case, Lead
from world.areas.schema import Area

OUT_OF_REACH = "its room is behind an obstacle, or in the hideout"
# `try` and `ask` would read these as the end of a name.
NOT_IN_A_NAME = (" with ", " about ", "/")


def problems(book: RuleBook, area: Area, case: Case) -> list[Problem]:
    """Return a case's mistakes, or its faults if it has none. It need not be the area's own."""
    return list(mistakes(book, area, case)) or list(faults(area, case))


def mistakes(book: RuleBook, area: Area, case: Case) -> Iterator[Problem]:
    """Yield each name in the questions and leads that leads nowhere, or two ways."""
    keys: list[str] = []
    for asked, question in case.questions.items():
        where: Where = ("case", "questions", asked)
        for key in (*question.marks, *question.options):
            if key in keys:
                yield Problem(f"'{key}' is the key of another mark or option", *where)
            keys.append(key)
        yield from _unknown([question.answer], question.options, "option", *where, "answer")
        for key, option in question.options.items():
            at = (*where, "options", key)
            yield from _unknown(option.marks, question.marks, "mark", *at, "marks")
            yield from _unknown([option.room], area.rooms, "room", *at, "room")
            if option.room and asked != "where":
                yield Problem("only a place has a room", *at, "room")
    for key, lead in case.leads.items():
        where = ("case", "leads", key)
        yield from _mistakes_in_lead(book, area, lead, where)
        yield from _unknown(lead.after, case.leads, "lead", *where, "after")
        for index, fact in enumerate(lead.facts):
            named = (fact.fits, fact.rules_out, fact.given)
            yield from _unknown(named, keys, "mark or option", *where, "facts", index)


def _mistakes_in_lead(book: RuleBook, area: Area, lead: Lead, where: Where) -> Iterator[Problem]:
    is_prisoner = lead.source == "prisoner"
    for key, wanted in (("room", not is_prisoner), ("person", lead.source == "witness")):
        if bool(getattr(lead, key)) != wanted:
            yield Problem(f"a {lead.source} {'needs' if wanted else 'takes no'} '{key}'", *where)
    if is_prisoner and lead.tasks:
        yield Problem("a prisoner takes no tasks, since questioning is the test", *where, "tasks")
    yield from _unknown([lead.room], area.rooms, "room", *where, "room")
    yield from _unknown([lead.person], area.everyone, "person", *where, "person")
    owned = [*book.occupations, *book.traits]
    for index, task in enumerate(lead.tasks):
        at = (*where, "tasks", index)
        yield from _unknown(task.only_for, owned, "occupation or trait", *at, "only-for")
        try:
            check_obstacle(book, task.obstacle(), *at)
        except Problem as problem:
            yield problem


def _unknown(
    words: Collection[str | None], known: Collection[str], kind: str, *where: str | int
) -> Iterator[Problem]:
    return (Problem(unknown(one, known, kind), *where) for one in words if one and one not in known)


def faults(area: Area, case: Case) -> Iterator[Problem]:
    """Yield whatever would stop some Angel, alone, from reasoning their way to the answer."""
    walkable = set(area.public.open_walk)
    yield from _faults_of_the_options(case, walkable)
    yield from _faults_of_the_leads(area, case, walkable)
    yield from _faults_of_the_names(case)
    yield from _faults_of_the_reasoning(case)


def _faults_of_the_options(case: Case, walkable: set[str]) -> Iterator[Problem]:
    for asked, question in case.questions.items():
        names = [option.words for option in question.options.values()]
        has_rooms = any(option.room for option in question.options.values())
        for key, option in question.options.items():
            where = ("case", "questions", asked, "options", key)
            if not option.words or names.count(option.words) > 1:
                yield Problem("its name needs a word that tells it from the others", *where)
            if has_rooms and not option.room:
                yield Problem("it needs a room, since another place has one", *where)
            elif option.room and option.room not in walkable:
                yield Problem(OUT_OF_REACH, *where, "room")


def _faults_of_the_leads(area: Area, case: Case, walkable: set[str]) -> Iterator[Problem]:
    known: list[str] = []
    while more := case_solver.known_leads(case, known):
        known += more
    for key, lead in case.leads.items():
        where = ("case", "leads", key)
        if key not in known:
            yield Problem("it comes only `after` leads that nobody can come to", *where, "after")
        if lead.room and lead.room not in walkable:
            yield Problem(OUT_OF_REACH, *where, "room")
        elif lead.person:
            stays = (one for one in area.rooms[lead.room].occupants if not (one.patrol or one.role))
            if lead.person not in (one.person for one in stays):
                yield Problem(f"{lead.person} must stand in that room", *where, "person")
            elif area.everyone[lead.person].criminal:
                yield Problem("a criminal cannot be asked", *where, "person")


def _faults_of_the_names(case: Case) -> Iterator[Problem]:
    """Yield each name that could not be typed, or would mean two things in its room."""
    used = Counter[tuple[str, str, str]]()
    for key, lead in case.leads.items():
        ways = [one.name for one in (*lead.tasks, lead.last_resort) if one and lead.tasks]
        asked = [(lead.person, lead.name)] * bool(lead.room and (lead.person or not ways))
        for person, name in (*asked, *(("", name) for name in ways)):
            used[slot := (lead.room, person, spoken(fold(name)))] += 1
            if used[slot] == 2:
                yield Problem(f"'{name}' is used twice in that room", "case", "leads", key)
            if any(part in fold(name) for part in NOT_IN_A_NAME):
                cause = f"'{name}' cannot be typed: it has 'with', 'about' or a slash in it"
                yield Problem(cause, "case", "leads", key)


def _faults_of_the_reasoning(case: Case) -> Iterator[Problem]:
    answer = case_solver.answer(case)
    false = [
        Problem("it is not true of the answer", "case", "leads", key, "facts", index)
        for key, lead in case.leads.items()
        for index, fact in enumerate(lead.facts)
        if not case_solver.holds(case, [fact], answer)
    ]
    yield from false
    left = [] if false else case_solver.solutions(case, case_solver.sure_leads(case))
    for asked, question in case.questions.items():
        if others := {one[asked] for one in left} - {question.answer}:
            names = listed((question.options[key].name for key in sorted(others)), "or")
            cause = f"the leads that cannot be lost do not rule out {names}"
            yield Problem(cause, "case", "questions", asked)
