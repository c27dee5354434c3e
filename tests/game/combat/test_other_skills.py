"""Seeded fights in which everyone also has locks and climbs before them, and may be tied."""

import json
from dataclasses import replace

import pytest

from game.character.skills import skill_words
from game.combat.arena import FightObstacle
from game.text.refusal import Mistake, Refusal
from tests.support.fights import BOOK, RULES, SLIPS, angel, begin, text, thug
from tests.support.random_fights import Chaos

NAMES = ["back door", "door", "hole in the head", "gate with spikes", "O'Neil's {safe}", "x-ray"]


class Beset(Chaos):
    def obstacle(self, name):
        keys = self.sample([*BOOK.skills, "strength", "language:sign"], 2)
        toll = {"harm": self.choice([0, 30]), "apply": self.choice([None, *BOOK.building.ailments])}
        written = {
            "name": name,
            "ways": {key: self.choice(list(BOOK.difficulties)) for key in keys},
            "calls-on": self.some(BOOK.aspects, 0.05),
            "exit": self.choice([None, "north", "down"]),
            "failed": toll,
        }
        return FightObstacle.model_validate(written)

    def entrant(self, name, side):
        entrant = super().entrant(name, side)
        tied = self.some(["arms-tied", "legs-tied", "immobile"], 0.1)
        return replace(entrant, conditions=(*entrant.conditions, *tied))

    def begin(self):
        fight = super().begin()
        for name in fight.fighters:
            before_them = [self.obstacle(one) for one in self.some(NAMES, 0.7)]
            fight = RULES.set_obstacles(fight, name, before_them)
        return fight

    def typed(self, fight, name):
        skill, hard = skill_words(self.choice(list(BOOK.skills))), self.choice(["", "easy", "-3"])
        orders = [f"try {self.choice(NAMES)}", f"check {skill} {hard}", "escape", "flee down"]
        return self.choice([*orders, super().typed(fight, name)]) + " with luck" * self.maybe(0.2)


def test_every_round_can_be_written_down_saved_and_told_and_no_obstacle_knocks_out():
    seen = set()
    for one in (one for seed in range(25) for one in Beset(seed).play()):
        for name, order in one.orders.items():
            assert RULES.parse(one.asked, name, str(order)) == order
        assert RULES.load(json.loads(RULES.dump(one.after))) == one.after
        told = text(RULES.narration.story(one.after, one.events).told("Mei")).replace(
            "{safe}", "safe"
        )
        assert not SLIPS.search(told), told
        assert RULES.narration.explain(one.events, "Mei")
        seen |= {event["event"] for event in one.events}
        harmed = (event for event in one.events if event["event"] == "harmed")
        assert all(event["hp"] > BOOK.shock.unconscious_at for event in harmed)
    assert {"overcame", "thwarted", "harmed", "passed", "failed", "untied", "still-tied"} <= seen


def test_every_try_on_offer_works_by_its_word_and_has_its_chance():
    offered = 0
    for fight in (Beset(seed).begin() for seed in range(10)):
        for name in (one.name for one in fight.active if fight.foes(one)):
            for move in (one for one in RULES.legal_orders(fight, name) if "try " in one.word):
                assert str(RULES.parse(fight, name, move.word)) == move.order
                offered += 0 < move.chance < 1
    assert offered > 20


@pytest.mark.parametrize(
    ("line", "error", "why"),
    [
        ("try safe", Refusal, "Type `try padlock`."),
        ("try padlock with stealth", Refusal, "Try `try padlock with lockpicking`."),
        ("check", Mistake, "Check what?"),
        ("check juggling", Mistake, "juggling"),
        ("hold try padlock", Mistake, "goes before an attack"),
    ],
)
def test_a_refusal_says_what_would_work(line, error, why):
    lock = FightObstacle(name="padlock", ways={"lockpicking": "easy"})
    fight = RULES.set_obstacles(begin(angel(), thug()), "Mei", [lock])
    with pytest.raises(error, match=why.replace("?", r"\?")):
        RULES.parse(fight, "Mei", line)
