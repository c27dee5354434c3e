"""A finished fight is kept for `timing.keep-days`, and then let go."""

from game.combat.registry import rule_set
from game.rulebook import RuleBook, shipped
from world.records import pruning
from world.records.models import FightRecord, FightStep, Participant
from world.records.pruning import BATCH, DAY, SWEEP


def test_a_fight_is_kept_for_thirty_days_from_its_end(game, ada):
    game.reload()
    ada.type("spar")
    game.clock.advance(10 * DAY)
    ada.type("yield")
    game.clock.advance(30 * DAY)
    assert game.fight
    game.clock.advance(SWEEP)
    assert not any(model.objects.exists() for model in (FightRecord, FightStep, Participant))


def test_a_fight_in_progress_is_never_let_go(game, ada):
    game.reload()
    ada.type("spar")
    game.clock.advance(100 * DAY)
    assert "Round 1" in ada.type("attack") and game.fight


def test_a_start_lets_go_of_the_expired_a_batch_at_a_time(game, ada):
    for _ in range(BATCH + 2):
        ada.type("spar", "yield")
    game.clock.advance(31 * DAY)
    game.reload()
    game.wait(0)
    assert FightRecord.objects.count() == 2
    game.wait(1)
    assert not game.fight


def test_the_time_is_that_of_the_live_rule_book(game, ada, monkeypatch):
    ada.type("spar", "yield")
    rules = rule_set(book=shipped().changed({"timing.keep-days": 1}))
    monkeypatch.setattr(pruning, "live_rules", lambda: rules)
    game.reload()
    game.clock.advance(DAY + 1)
    assert not game.fight


def test_a_book_stored_without_the_time_still_opens():
    stored = shipped().model_dump(mode="json")
    del stored["timing"]["keep-days"]
    assert RuleBook.model_validate(stored).timing.keep_days == 30
