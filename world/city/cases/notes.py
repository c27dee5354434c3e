"""The plain sentences in which a case's facts and edges are noted down."""

from collections.abc import Mapping

from game.text.english import capital
from world.areas.case_schema import Case, Edge, Fact, Lead

EDGES: Mapping[Edge, str] = {
    "guard": "a guard fewer",
    "back-way": "a back way in",
    "signature": "how the boss fights",
    "leverage": "something to talk the boss down with",
}


def sentence(case: Case, fact: Fact) -> str:
    """Return a fact as in "If the place is by the water, the fence is not Moira Tull."."""
    said = _clause(case, fact.fits or fact.rules_out or "", bool(fact.fits))
    return f"If {_clause(case, fact.given, True)}, {said}." if fact.given else f"{capital(said)}."


def sentences(case: Case, lead: Lead) -> list[str]:
    return [sentence(case, fact) for fact in lead.facts]


def _clause(case: Case, key: str, is_true: bool) -> str:
    for question in case.questions.values():
        if key in question.marks:
            return f"{question.subject} {question.marks[key][not is_true]}"
        if key in question.options:
            return f"{question.subject} is {'' if is_true else 'not '}{question.options[key].name}"
    raise KeyError(key)
