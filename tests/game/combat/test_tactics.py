"""What the shipped opponents do, and what they can know."""

from dataclasses import replace

import pytest

from game.character.gear import Gear, Thing
from game.combat.arena import OPEN_GROUND, Arena
from game.combat.protocol import Status
from game.dice import Dice
from game.scenarios.simulate import rounds
from game.text.refusal import Mistake, Refusal
from tests.support.fights import BOOK, RULES, angel, begin, entrant, play, thug

SEEDS = range(20)
KNIFE, GUN, CLUB = Thing("knife"), Thing("handgun"), Thing("club")
MISS = {"attack": 20}


def tough(tactics, name="thug", style=None, **rest):
    one = entrant(name, "gang", (7, 5, 5), {"martial arts": 8}, style, tactics=tactics, **rest)
    known = (*one.sheet.techniques, "haymaker", "bear-hug")
    return replace(one, sheet=one.sheet.model_copy(update={"techniques": known}))


def choices(fight, name="thug"):
    """All that a fighter might choose, as it would be typed."""
    return {str(RULES.choose(fight, name, Dice(seed, fight.round))) for seed in SEEDS}


def announced(fight):
    return {order.partition("; next ")[2] for order in choices(fight)}


def twice(order, *cast, floor=()):
    """The fight after Mei has given one order in two rounds, and hit nobody."""
    fight = RULES.begin(cast, OPEN_GROUND, floor)
    for _ in range(2):
        fight, _ = play(fight, {"Mei": order}, {"Mei": MISS})
    return fight


@pytest.mark.parametrize("key", BOOK.tactics)
def test_tactics_have_no_sight_of_orders_or_of_other_dice(key):
    class Watched(Dice):
        def roll(self, who, purpose, count, sides):
            assert (who, purpose) == ("thug", "tactics")
            return super().roll(who, purpose, count, sides)

    fight = twice("spin kick", angel(), tough(key))
    before, chosen = RULES.dump(fight), RULES.choose(fight, "thug", Watched(1, 3))
    for text in ("defend", "jump kick", "disengage"):
        RULES.parse(fight, "Mei", text)
        assert RULES.dump(fight) == before
        assert RULES.choose(fight, "thug", Watched(1, 3)) == chosen


def test_every_habit_is_an_order_that_a_player_could_type():
    """One that cannot be read is passed over in silence, so a slip would never show."""
    everything = tough("plain", gear=Gear(pack=(KNIFE,)))
    sheet = everything.sheet.model_copy(update={"techniques": tuple(BOOK.techniques)})
    fight = begin(angel(), replace(everything, sheet=sheet), thug("Bo"))
    for tactics in BOOK.tactics.values():
        for habit in tactics.habits:
            text = (habit.do or habit.announce).format(
                other="Mei", ward="Mei", leader="Bo", friend="Bo"
            )
            try:
                RULES.parse(fight, "thug", text)
            except Refusal as refusal:
                assert not isinstance(refusal, Mistake), text


def test_plain_only_attacks_though_outnumbered_floored_and_nearly_finished():
    mei = angel(tactics="plain", hp=2, conditions=("prone",))
    fight = begin(mei, thug(), thug("thug 2"))
    assert choices(fight, "Mei") == {"attack thug"}
    fight, _ = play(fight, {})
    assert fight["Mei"].active


def test_what_players_are_offered_chases_unless_it_is_plain():
    offered = {key: one.chases for key, one in BOOK.tactics.items() if one.offered}
    assert [key for key, chases in offered.items() if not chases] == ["plain"]
    assert "reader" not in offered


def test_reckless_spends_luck_and_gentle_takes_hold():
    assert all("luck" in one for one in choices(begin(angel(tactics="reckless"), thug()), "Mei"))
    gentle = choices(begin(angel("grappling", tactics="gentle"), thug()), "Mei")
    assert gentle <= {"chokes thug", "locks and bars thug"}


def test_a_protector_rescues_a_friend_who_is_hurt():
    fight = begin(angel(tactics="protector"), angel(name="Ash", hp=8), thug())
    fight, _ = play(fight, {"thug": "attack Ash"}, {"thug": MISS})
    assert choices(fight, "Mei") == {"rescue Ash"}


def test_underlings_gang_up_on_one_foe():
    gang = [thug(name, tactics="underling") for name in ("thug", "Bo")]
    orders = {"thug": "attack Mei", "Bo": "attack Ash"}
    fight, _ = play(begin(angel(), angel(name="Ash"), *gang), orders, dict.fromkeys(orders, MISS))
    assert len(choices(fight) | choices(fight, "Bo")) == 1


def test_underlings_draw_their_weapons_only_in_a_mob():
    gang = [thug(name, tactics="underling", gear=Gear(pack=(CLUB,))) for name in "ABC"]
    assert choices(begin(angel(), *gang[:2]), "A") == {"attack Mei"}
    assert "wield club" in choices(begin(angel(), *gang), "A")


@pytest.mark.parametrize("key", ["underling", "enforcer", "brawler", "bodyguard", "boss"])
@pytest.mark.parametrize("order", ["defend", "counter"])
def test_a_foe_answers_someone_who_only_defends(key, order):
    def deeds(*others, floor=()):
        fight = twice(order, angel(hp=10), tough(key), *others, floor=floor)
        return {one.partition(";")[0] for one in choices(fight)}

    assert deeds(floor=[CLUB]) == {"wield club"}
    assert deeds(thug("Bo", role="reserve")) == {"call"}
    assert deeds(angel(name="Ash")) == {"attack Ash"}


def test_a_bodyguard_guards_the_leader_and_nobody_else():
    def under_attack(role):
        fight = begin(angel(), tough("bodyguard"), thug("Bo", role=role))
        return choices(play(fight, {"Mei": "attack Bo"}, {"Mei": MISS})[0])

    assert "guard Bo" in under_attack("leader") - under_attack(None)


def test_a_coward_calls_for_help_and_runs_when_hurt():
    assert choices(begin(angel(), thug(tactics="coward"), thug("Bo", role="reserve"))) == {"call"}
    assert choices(begin(angel(), thug(tactics="coward", hp=18))) == {"disengage"}


@pytest.mark.parametrize(("key", "status"), [("brawler", "yielded"), ("boss", "fighting")])
def test_all_but_the_hardest_yield_when_they_are_losing(key, status):
    fight, _ = play(begin(angel(), tough(key, hp=4)), {})
    assert fight["thug"].status is Status(status)


@pytest.mark.parametrize(
    ("key", "tell", "bound", "answer"),
    [
        ("brawler", "winding-up", "haymaker Mei", "defend"),
        ("grappler", "reaching", "bear hug Mei", "indirect strike thug"),
        ("knife-fighter", "drawing", "wield knife", "wrest thug"),
    ],
)
def test_a_tough_foe_announces_is_bound_and_is_read(key, tell, bound, answer):
    fight = begin(angel(tactics="reader"), tough(key, gear=Gear(pack=(KNIFE,))))
    assert bound in announced(fight)
    fight, _ = play(fight, {"thug": f"wait; next {bound}"})
    assert tell in fight["thug"].conditions
    assert choices(fight) == {bound}
    assert choices(fight, "Mei") == {answer}


def test_a_knife_fighter_snatches_a_fallen_knife_with_no_warning():
    fight = RULES.begin([angel(), thug(tactics="knife-fighter")], OPEN_GROUND, [KNIFE])
    assert choices(fight) == {"wield knife"}


def test_a_gunman_shoots_from_where_he_stands_and_loads():
    def gunman(gun):
        cast = [angel(), thug(tactics="gunman", gear=Gear(hands=(gun,)))]
        return choices(RULES.begin(cast, Arena.model_validate({"range": "medium"})))

    assert gunman(GUN) == {"attack Mei"}
    assert gunman(replace(GUN, spent=6, fired=6)) == {"load"}


@pytest.mark.parametrize(
    ("habit", "answer"),
    [("spin kick", "bear hug Mei"), ("hard strike", "haymaker Mei"), ("defend", "bear hug Mei")],
)
def test_the_boss_adapts_to_what_a_foe_keeps_doing(habit, answer):
    assert announced(begin(angel(), tough("boss"))) == {"bear hug Mei", "haymaker Mei"}
    assert announced(twice(habit, angel(), tough("boss"))) == {answer}


def test_the_boss_announces_a_draw_once_he_is_hurt():
    fight = begin(angel(), tough("boss", hp=10, gear=Gear(pack=(GUN,))))
    assert announced(fight) == {"wield handgun"}


@pytest.mark.parametrize(
    ("key", "style", "marks"),
    [
        ("hard-stylist", "hard", {"hard-strike", "haymaker"}),
        ("soft-stylist", "soft", {"sweep", "cavity-strike"}),
        ("grappler", "grappling", {"bear-hug", "ground-fighting"}),
    ],
)
def test_a_stylist_fights_in_that_style(key, style, marks):
    fight = begin(angel(tactics="partner"), tough(key, style=style))
    used = {
        event["technique"]
        for seed in SEEDS
        for _, events in rounds(RULES, fight, seed)
        for event in events
        if event["event"] == "attack" and event["who"] == "thug"
    }
    assert marks <= used
