"""What must be true of every bout, under each rule set."""

import ast
import copy
import json
import re
from pathlib import Path
from random import Random

import pytest

from game.combat.protocol import Status
from game.combat.registry import rule_set
from game.dice import Dice
from game.documents.schema import Problem
from game.rulebook import shipped
from game.scenarios.simulate import rounds
from game.text.matching import spoken
from game.text.reading_styles import ReadingMode, Style
from game.text.refusal import Refusal
from game.tuning import keys, playability
from tests.support.fights import SLIPS, text
from tests.support.random_books import Meddler
from tests.support.random_bouts import NAMES, Chaos, played

pytestmark = pytest.mark.exhaustive

ROOT = Path(__file__).parents[3]
SEEDS = range(40)


@pytest.fixture(params=NAMES)
def rules(request):
    return rule_set(request.param)


def each_round(rules, every=1):
    return [one for seed in SEEDS[::every] for one in played(rules.name, seed)]


def test_holds_stay_consistent_and_health_stays_in_bounds(rules):
    for one in each_round(rules):
        fighters = one.after.fighters.values()
        captives = [fighter for fighter in fighters if fighter.held_by]
        assert len({captive.held_by for captive in captives}) == len(captives)
        for captive in captives:
            holder = one.after[captive.held_by]
            assert captive.active and holder.active and not holder.held_by
            assert holder.side != captive.side
        for fighter in fighters:
            assert 0 <= fighter.hp <= fighter.full and bool(fighter.hold) == bool(fighter.held_by)
            assert fighter.hp or not fighter.active


def test_the_events_account_for_every_wound_and_fall(rules):
    for one in each_round(rules):
        retraced = rules.narration.retrace(one.before, one.events)
        for name, fighter in one.after.fighters.items():
            assert (retraced[name].hp, retraced[name].status) == (fighter.hp, fighter.status)


def test_nobody_who_is_out_attacks_or_is_attacked_and_nobody_attacks_a_friend(rules):
    for one in each_round(rules):
        out = {name for name, fighter in one.before.fighters.items() if not fighter.active}
        for event in one.events:
            if event["event"] == "attack":
                assert not out & {event["who"], event["against"]}, event
                assert one.after[event["who"]].side != one.after[event["against"]].side
            elif event["event"] in Status:
                assert event["who"] not in out
                out.add(event["who"])


def test_orders_and_events_survive_being_written_down(rules):
    for one in each_round(rules):
        for name, order in one.orders.items():
            assert rules.parse(one.asked, name, str(order)) == order
        assert repr(json.loads(json.dumps(one.events))) == repr(one.events)


def test_a_bout_saved_at_any_round_goes_on_the_same_in_whatever_order_it_is_ordered(rules):
    for one in each_round(rules, 2):
        untouched, backwards = copy.deepcopy(one.before), dict(reversed(one.orders.items()))
        resumed = rules.load(json.loads(rules.dump(one.before)))
        assert resumed == one.before
        after, events = rules.resolve(resumed, backwards, Dice(*one.dice))
        assert (after, events, resumed) == (one.after, one.events, untouched)


def test_a_bout_from_a_later_release_is_refused(rules):
    stored = json.loads(rules.dump(each_round(rules)[0].before))
    with pytest.raises(ValueError, match="later release"):
        rules.load(stored | {"format": stored["format"] + 1})


@pytest.mark.parametrize("style", Style)
def test_every_round_can_be_told_and_explained(rules, style):
    for one in each_round(rules, 1 if style is Style.CINEMATIC else 4):
        for reader in ("Mei", None):
            told = text(
                rules.narration.story(one.after, one.events).told(reader, ReadingMode(style, True))
            )
            assert not SLIPS.search(told), told
            assert not re.search(r"[{}]|None", text(rules.narration.explain(one.events, reader)))


def test_an_option_that_is_not_paid_for_is_told_to_whoever_ordered_it():
    rules = rule_set("sccs")
    one, event = next((one, e) for one in each_round(rules) for e in one.events if e.get("dropped"))
    assert "(too few successes for " in text(
        rules.narration.story(one.after, [event]).told(event["who"])
    )
    assert "too few" not in text(rules.narration.story(one.after, [event]).told(None))


def test_tactics_standing_orders_and_every_move_on_offer_work_as_typed(rules):
    for one in each_round(rules, 8):
        name = next(iter(one.orders))
        chosen = rules.choose(one.asked, name, Dice(*one.dice))
        for order in (chosen, rules.standing_order(one.asked, name)):
            assert rules.parse(one.asked, name, str(order)) == order
        for move in rules.legal_orders(one.asked, name):
            assert str(rules.parse(one.asked, name, move.word)) == move.order
            assert move.chance is None or 0 <= round(move.chance, 9) <= 1


def test_any_text_is_an_order_or_a_refusal(rules):
    random, verbs = Random(0), [spoken(key) for key in rules.words]
    options = [spoken(key) for word in rules.words.values() for key in word.options]
    junk = [",", "and", "at", "with", "then", "2.", "-3", "999", "me", "{}", "%", "é²ß李", "\t", ""]
    for one in each_round(rules):
        fight, name = one.asked, next(iter(one.orders))
        kinds = [verbs, options or junk, junk, list(fight.fighters)]
        for size in range(5):
            rest = (random.choice(random.choice(kinds)) for _ in range(size))
            typed = " ".join([random.choice(random.choice([verbs] * 9 + kinds)), *rest])
            try:
                order = rules.parse(fight, name, typed)
            except Refusal as refusal:
                assert str(refusal).endswith((".", "?"))
            else:
                assert rules.parse(fight, name, str(order)) == order


@pytest.mark.parametrize("seed", range(4))
def test_any_figures_that_an_admin_may_give_it_can_run_a_bout(rules, seed):
    meddler, book = Meddler(seed), shipped()
    settings = list(keys.whole(book).parts[rules.name].settings())
    for setting in meddler.sample(settings, 12):
        try:
            book = playability.validate_edit(book, {setting.key: meddler.value(setting)})
        except Problem:
            continue
    assert book != shipped()
    rules = rule_set(rules.name, book)
    chaos = Chaos(seed, rules)
    for one in chaos.play():
        assert bool(rules.narration.story(one.after, one.events).told(None)) == bool(one.events)
        rules.narration.explain(one.events, None)
    assert list(rounds(rules, chaos.begin(), seed, most=2))
    assert (
        rules.help.verbs()
        and rules.help.chapters()
        and rules.help.conversion(chaos.entrant("Mei", "a"))
    )


@pytest.mark.parametrize("name", NAMES)
def test_no_code_outside_its_package_knows_a_rule_set_by_name(name):
    """But for its section of the rule book, and the registry."""
    package, knowing = name.replace("-", "_"), set()
    for floor in ("commands", "game", "server", "typeclasses", "world"):
        for path in (ROOT / floor).rglob("*.py"):
            is_its_own = {package, "rulebook"} & set(path.relative_to(ROOT).parts)
            if not is_its_own and re.search(f"{name}|{package}", path.read_text()):
                nodes = list(ast.walk(ast.parse(path.read_text())))
                words = {getattr(n, key, None) for n in nodes for key in ("value", "attr", "id")}
                words |= {n.module.split(".")[-1] for n in nodes if getattr(n, "module", None)}
                knowing |= {path.relative_to(ROOT).as_posix()} if words & {name, package} else set()
    assert knowing == {"game/combat/registry.py"}
