"""Working out which answers to a case's questions some facts leave open."""

from collections.abc import Collection, Iterable, Mapping
from itertools import product

from world.areas.case_schema import Asked, Case, Fact

# An option for each question.
type Solution = Mapping[Asked, str]


def solutions(case: Case, leads: Iterable[str]) -> list[Solution]:
    """Return every solution that fits all the facts of these leads."""
    facts = [fact for key in leads for fact in case.leads[key].facts]
    every = (
        dict(zip(case.questions, options, strict=True))
        for options in product(*(one.options for one in case.questions.values()))
    )
    return [one for one in every if holds(case, facts, one)]


def holds(case: Case, facts: Iterable[Fact], solution: Solution) -> bool:
    """Return whether all these facts would be true of a solution."""
    true = {
        key
        for asked, option in solution.items()
        for key in (option, *case.questions[asked].options[option].marks)
    }
    return all(
        one.fits in true if one.fits else one.rules_out not in true
        for one in facts
        if not one.given or one.given in true
    )


def answer(case: Case) -> Solution:
    return {asked: question.answer for asked, question in case.questions.items()}


def still_open(case: Case, leads: Iterable[str], facts: Iterable[Fact] = ()) -> list[Solution]:
    """Return every solution that fits these leads, and these further facts."""
    facts = list(facts)
    return [one for one in solutions(case, leads) if holds(case, facts, one)]


def known_leads(case: Case, followed: Collection[str]) -> list[str]:
    """Return the leads that are known of, and yet to be followed."""
    return [
        key
        for key, lead in case.leads.items()
        if key not in followed and (not lead.after or any(one in followed for one in lead.after))
    ]


def sure_leads(case: Case) -> list[str]:
    """Return the leads that an Angel gets even by failing every roll."""
    found: list[str] = []
    while more := [key for key in known_leads(case, found) if case.leads[key].is_sure]:
        found += more
    return found
