"""What must be true of every fight, whoever is in it and whatever they do."""

import copy
import json
import re
from collections import Counter
from random import Random

import pytest

from game.combat.protocol import Status
from game.combat.street_angels.ai import odds_cache
from game.combat.street_angels.model.orders import DEFENDING
from game.dice import Dice
from game.text.refusal import Refusal
from tests.support.fights import BOOK, RULES, SLIPS, text
from tests.support.random_fights import HOUSE_SEEDS, NAMES, maker, played

pytestmark = pytest.mark.exhaustive

SEEDS = [*range(110), *HOUSE_SEEDS]
OUT = {status.value for status in Status} - {"fighting"}
TURNS = {"attack", "foiled", "too-late", "crowded", "escaped", "reversed", "struggled"}
DEEDS = {*TURNS, "closed", "reached", "backed-off", "dived", "aimed", "loaded", "drew", "took"}
DEEDS |= {"stowed", "rescued", "rebuffed", "called", "bandaged", "treated", "revived", "botched"}
DEEDS |= {"operated", "slipped", "stood", "shielded", "reacted", "luck", "bolted", "manoeuvred"}
WORDS = [word for verb in RULES.help.verbs() for word in (verb.word, *verb.aliases)]


def each_round(every=1):
    """Dear checks take one fight in `every`."""
    return [one for seed in SEEDS[::every] for one in played(seed)]


def saved(fight):
    return RULES.load(json.loads(RULES.dump(fight)))


def things(fight):
    carried = [thing for one in fight.fighters.values() for thing in one.gear]
    return [*carried, *RULES.view(fight).floor]


@pytest.mark.slow
def test_the_random_fights_reach_the_far_corners_of_the_rules():
    seen = {event["event"] for one in each_round() for event in one.events}
    corners = {"ambushed", "ignored", "seized", "plunged", "bolted", "reached", "outpointed"}
    corners |= {"arrived", "dead", "revived", "emptied", "reacted", "bandaged", "held"}
    assert corners - seen == set()


def test_holds_stay_consistent():
    for one in each_round():
        captives = [fighter for fighter in one.after.fighters.values() if fighter.held]
        assert len({captive.held.by for captive in captives}) == len(captives)
        for captive in captives:
            holder = one.after[captive.held.by]
            assert captive.active and holder.active and not holder.held
            assert holder.side != captive.side and holder.spot == captive.spot
            assert captive.held.key != "pinned" or (captive.prone and holder.prone)


def test_gauges_change_only_as_the_events_say():
    for one in each_round():
        hp = {name: fighter.hp for name, fighter in one.before.fighters.items()}
        luck = {name: fighter.luck for name, fighter in one.before.fighters.items()}
        for event in one.events:
            who, amount = event["who"], event.get("amount")
            match event["event"]:
                case "damage":
                    assert event["hp"] in (hp[who] - amount, max(hp[who] - amount, -9))
                    hp[who] = event["hp"]
                case "luck":
                    luck[who] -= amount
                case "treated":
                    hp[event["against"]] += amount
                case "slipped":
                    hp[event["against"]] -= 1
                case "operated":
                    hp[event["against"]] = max(1, hp[event["against"]])
        for name, fighter in one.after.fighters.items():
            assert (fighter.hp, fighter.luck) == (hp[name], luck[name])
            assert fighter.luck >= 0 and fighter.hp <= fighter.sheet.max_hp(BOOK)
            assert fighter.hp > 1 or fighter.status in (Status.UNCONSCIOUS, Status.DEAD)


def test_nobody_acts_twice():
    for one in each_round():
        turns = [e["who"] for e in one.events if e["event"] in TURNS and e.get("nth", 1) == 1]
        assert max(Counter(turns).values(), default=1) == 1


def test_those_who_are_out_or_yet_to_come_never_act():
    for one in each_round():
        scores = {event["who"]: event["total"] for event in one.events if "total" in event}
        out = {name: None for name, fighter in one.before.fighters.items() if not fighter.active}
        striker = None
        for event in one.events:
            who, kind = event["who"], event["event"]
            if kind in DEEDS and who in out:
                holds = any(one.orders[name].manner == "hold" for name in (who, out[who]))
                assert holds or scores[who] == scores[out[who]], event
                assert kind in TURNS or kind == "luck", event
            if kind == "attack":
                assert event["against"] not in out or one.orders[who].manner == "finish"
                striker = who
            elif kind in OUT:
                assert who not in out or kind == "dead"
                out[who] = striker
            elif kind == "revived":
                del out[event["against"]]
            elif kind in ("woke", "arrived"):
                del out[who]


def test_no_order_passes_without_a_word():
    for one in each_round():
        told = [event for event in one.events if event["event"] != "roll"]
        for name, order in one.orders.items():
            fighter = one.after[name]
            if not (fighter.active and one.after.foes(fighter)) or order.action == "wait":
                continue
            if order.action in DEFENDING and one.before[name].threat:
                continue  # Their intent has been told already.
            heard = any(name in (event["who"], event.get("against")) for event in told)
            spoken_for = {"ambushed", "manoeuvred", "gained", "paced", "caught", "bolted"}
            assert heard or spoken_for & {e["event"] for e in told} or fighter.held, str(order)


def test_no_thing_is_lost_or_doubled_and_none_is_used_past_its_stock():
    for one in each_round():
        before, after = ({thing.id: thing for thing in things(f)} for f in (one.before, one.after))
        assert sorted(before) == sorted(thing.id for thing in things(one.after))
        for thing in after.values():
            card = BOOK.cards[thing.kind]
            assert before[thing.id].spent <= thing.spent <= card.stock
            assert thing.kind not in BOOK.weapons or thing.loaded(BOOK) >= 0
        for fighter in one.after.fighters.values():
            hands = fighter.gear.hands
            assert len(hands) < 2 or (not hands[2:] and fighter.gear.has_hand_for(BOOK, hands[1]))


def test_every_shot_uses_something_up():
    for one in each_round():
        before = {thing.id: thing.spent for thing in things(one.before)}
        used = {thing.kind for thing in things(one.after) if thing.spent > before[thing.id]}
        for event in one.events:
            if event["event"] == "attack" and BOOK.techniques[event["technique"]].ranged:
                assert event["thing"] in used or not BOOK.weapons[event["thing"]].stock


def test_orders_and_events_survive_being_written_down():
    for one in each_round():
        for name, order in one.orders.items():
            assert RULES.parse(one.asked, name, str(order)) == order
        assert repr(json.loads(json.dumps(one.events))) == repr(one.events)


def test_a_fight_saved_at_any_round_goes_on_the_same():
    for one in each_round(2):
        resumed = saved(one.before)
        assert resumed == one.before
        assert RULES.resolve(resumed, one.orders, Dice(*one.dice)) == (one.after, one.events)


def test_resolve_is_pure_and_ignores_the_order_of_the_orders():
    for one in each_round(10):
        untouched, backwards = copy.deepcopy(one.before), dict(reversed(one.orders.items()))
        assert RULES.resolve(one.before, backwards, Dice(*one.dice)) == (one.after, one.events)
        assert one.before == untouched


def test_every_round_can_be_told_and_explained():
    for one in each_round():
        for reader in ("Mei", None):
            told = text(RULES.narration.story(one.after, one.events).told(reader))
            assert told.count("damage)") == sum(e["event"] == "damage" for e in one.events)
            assert not SLIPS.search(told), told
            assert "{" not in text(RULES.narration.explain(one.events, reader))


def test_a_round_is_told_the_same_however_long_after():
    for seed in SEEDS:
        for one in played(seed):
            then, later = one.after, played(seed)[-1].after
            assert RULES.narration.story(later, one.events).told(None) == RULES.narration.story(
                then, one.events
            ).told(None)


def test_tactics_and_standing_orders_are_always_legal():
    for one in each_round(3):
        for name in one.orders:
            for order in (
                RULES.choose(one.asked, name, Dice(*one.dice)),
                RULES.standing_order(one.asked, name),
            ):
                assert RULES.parse(one.asked, name, str(order)) == order


def test_every_move_on_offer_works_as_typed():
    for one in each_round(15):
        for name in one.orders:
            for move in RULES.legal_orders(one.asked, name):
                assert str(RULES.parse(one.asked, name, move.word)) == move.order
                assert str(RULES.parse(one.asked, name, move.order)) == move.order
                assert move.chance is None or 0 <= round(move.chance, 9) <= 1


def anything(random, fight):
    odds_and_ends = [",", "and", "at", "the", "with", "with luck", "offhand", "2.", "; next", "me"]
    odds_and_ends += ["until", "to the leg", "on the run", "north", "{}", "%", "é²ß李", "\t", ";"]
    kinds = [NAMES, odds_and_ends, WORDS, [thing.name() for thing in things(fight)] or NAMES]
    rest = [random.choice(random.choice(kinds)) for _ in range(random.choice([0, 0, 1, 1, 2, 4]))]
    return " ".join([random.choice(random.choice([WORDS] * 9 + kinds)), *rest])


def test_any_text_is_an_order_or_a_refusal_that_offers_only_what_works():
    random = Random(0)
    for one in each_round():
        fight, name = one.asked, random.choice(list(one.asked.fighters))
        for typed in (anything(random, fight) for _ in range(3)):
            try:
                order = RULES.parse(fight, name, typed)
            except Refusal as refusal:
                assert str(refusal).endswith((".", "?"))
                for offer in re.findall("`(.+?)`", str(refusal).partition("Try ")[2]):
                    assert RULES.parse(fight, name, offer)
            else:
                assert RULES.parse(fight, name, str(order)) == order


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_a_fight_under_tactics_ends(seed):
    fight = maker(seed).begin()
    while len(set((contenders := RULES.contenders(fight)).values())) > 1 and fight.round < 400:
        dice = Dice(seed, fight.round)
        orders = {name: RULES.choose(fight, name, dice) for name in contenders}
        fight, _ = RULES.resolve(fight, orders, dice)
    assert RULES.view(fight).over


def test_remembering_the_odds_changes_no_answer(monkeypatch):
    def answers():
        for one in each_round(every=4):
            fight = one.after
            for name in (one.name for one in fight.active if fight.foes(one)):
                yield RULES.odds(fight, name), RULES.choose(fight, name, Dice(1, fight.round))

    # Other wounds first, so that every answer comes from a fight that differed in them.
    other = {"hp": 1, "luck": 0, "wounds": 9, "defended": 3, "repeated": 3, "faced": ()}
    for one in each_round(every=4):
        fight = one.after
        for fighter in one.after.active:
            fight = fight.changed(fighter.name, **other)
        for fighter in (one for one in fight.active if fight.foes(one)):
            RULES.odds(fight, fighter.name)
            RULES.choose(fight, fighter.name, Dice(1, fight.round))
    cached_odds = list(answers())
    monkeypatch.setattr(odds_cache, "MOST_FIGHTERS", 0)
    assert cached_odds == list(answers())
