"""What must hold of every kind of effect, so that a new one is covered by being written."""

from importlib import import_module
from inspect import isabstract
from pkgutil import iter_modules

import pytest

from game.documents.schema import Problem
from game.rulebook import effects
from game.rulebook.effects import EFFECTS
from game.rulebook.effects.base import BaseEffect
from game.text.english import check_phrase
from game.tuning import keys, values
from tests.support.fights import BOOK, PURPOSES

each_kind = pytest.mark.parametrize("kind", EFFECTS, ids=lambda kind: kind.word())


def test_every_effect_that_is_written_is_listed_and_complete():
    for module in iter_modules(effects.__path__):
        import_module(f"{effects.__name__}.{module.name}")
    kinds = BaseEffect.__subclasses__()
    assert {one for one in kinds if one.__module__.startswith(effects.__name__)} == set(EFFECTS)
    assert not any(map(isabstract, EFFECTS))


def test_no_effect_has_the_word_of_another_among_its_keys():
    for kind in EFFECTS:
        own = {field.alias for field in kind.model_fields.values()}
        assert [other for other in EFFECTS if other.word() in own] == [kind]


def test_no_two_effects_claim_one_event_or_one_test():
    events = [event for kind in EFFECTS for event in kind.phrases(BOOK)]
    tests = [purpose for kind in EFFECTS for purpose in kind.tests]
    assert len(set(events)) == len(events) > 0
    assert len(set(tests)) == len(tests) > 0


@each_kind
def test_the_rules_browser_offers_it_with_a_meaning_for_each_key(kind):
    rule = keys.find(BOOK, "sweep.on-hit")
    assert kind.word() in values.bounds(rule)
    assert next(iter(kind.model_fields.values())).is_required()
    assert all(field.description for field in kind.model_fields.values())


@each_kind
def test_its_phrases_are_sound_and_a_scenario_can_fix_its_rolls(kind):
    for phrases in kind.phrases(BOOK).values():
        assert phrases and list(map(check_phrase, phrases)) == list(phrases)
    assert set(kind.tests) <= set(PURPOSES)


def test_a_row_that_is_no_effect_is_refused_with_the_words_that_are():
    with pytest.raises(Problem) as refused:
        BOOK.changed({"techniques.sweep.on-hit": [{"tickles": "foe"}]})
    assert ", ".join(kind.word() for kind in EFFECTS) in str(refused.value)
