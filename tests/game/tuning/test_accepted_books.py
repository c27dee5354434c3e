"""Any rule book that an admin is allowed to make can run a fight, and be read about."""

import json

import pytest

from game import creation
from game.combat.registry import rule_set
from game.creation import views as creation_views
from game.dice import Dice
from game.help import characters
from game.scenarios.simulate import rounds
from game.tuning import fit_fighter
from tests.support.random_books import Meddler
from tests.support.random_fights import Chaos

pytestmark = pytest.mark.exhaustive

BOOKS, TRIES, FIGHTS = 12, 30, 4


class Showcase(Chaos):
    """Its fighters have what was changed, or few fights would come near it."""

    def entrant(self, name, side):
        entrant = super().entrant(name, side)
        for subject in self.some(self.subjects, 0.3):
            entrant = fit_fighter.given(self.book, entrant, subject)
        return entrant


def fight_under(rules, subjects, seed):
    """By any legal orders and then by tactics, with all that the game asks on the way."""
    chaos, count = Showcase(seed, rules), 0
    chaos.subjects = subjects
    for played in chaos.play():
        name = next(iter(played.orders))
        assert rules.legal_orders(played.asked, name)
        rules.standing_order(played.asked, name)
        rules.choose(played.asked, name, Dice(seed, 1))
        rules.challenge(played.after, name)
        rules.narration.story(played.after, played.events).told(name)
        rules.narration.explain(played.events, name)
        assert rules.load(json.loads(rules.dump(played.after))) == played.after
        count += 1
    for fight, events in rounds(rules, chaos.begin(), seed, most=10):
        rules.narration.story(fight, events).told(None)
        count += 1
    return count


def read_about(rules):
    book = rules.book
    assert rules.help.verbs() and rules.help.chapters() and rules.help.states()
    assert list(characters.entries(book))
    assert characters.creation_chapters(book) and characters.play_chapters(book)
    draft = creation.suggest(book, creation.CharacterDraft(), None)
    creation.faults(book, draft)
    assert creation_views.overview(book, draft)


@pytest.mark.parametrize("seed", range(BOOKS))
def test_any_rule_book_that_is_accepted_can_run_a_fight(seed):
    meddler = Meddler(seed)
    rules = rule_set(book=meddler.meddle(TRIES))
    assert len(meddler.made) > TRIES / 3
    subjects = fit_fighter.subjects(meddler.made)
    assert sum(fight_under(rules, subjects, seed * FIGHTS + n) for n in range(FIGHTS))
    read_about(rules)
