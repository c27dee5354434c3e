"""What an Angel does is told to them as "you", and to onlookers by name. It must read as both."""

import re

import pytest
import yaml

from world import DATA

TOLD_TO_BOTH = {"passed", "failed", "says"}
FAULTS = {
    "a word that is taken for a verb": r"\{a:(he|she|they|hers|yours|can|will|is|has|was|were)\}",
    "a possessive with nothing after it": r"\{a(?:'s|:his)\}(?:[.,;]| (?:is|was|can|has|will) )",
    "'says you'": r"(?:says|\{a:say\}) \{a\}",
    "a verb that does not agree": r"(?:^|[.,] )\{a\} (?:is|has|was|does|are|have) ",
    "the Angel as one of 'them'": r"\{a\}.*\b(?:they both|both of them|between them)\b",
}


def phrases(value, key=""):
    if isinstance(value, dict):
        for inner, one in value.items():
            yield from phrases(one, inner)
    elif isinstance(value, list):
        for one in value:
            yield from phrases(one, key)
    elif isinstance(value, str) and key in TOLD_TO_BOTH:
        yield value


def faults(phrase):
    return [fault for fault, pattern in FAULTS.items() if re.search(pattern, phrase)]


@pytest.mark.parametrize(
    "phrase",
    [
        "{a} {a:are} asked who {a:he} {a:are}.",
        "{a's} can be read.",
        '"Left pocket," says {a}.',
        "{a} is too late.",
        "{a} {a:get} the hem, and they both fall.",
    ],
)
def test_a_phrase_that_reads_badly_is_found(phrase):
    assert faults(phrase)


def test_every_shipped_task_reads_for_the_angel_and_for_an_onlooker():
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    every = [
        phrase
        for path in DATA.parent.rglob("*.yaml")
        for phrase in phrases(yaml.load(path.read_text(encoding="utf-8"), loader))
    ]
    assert len(every) > 2000
    assert {phrase: found for phrase in every if (found := faults(phrase))} == {}
