"""Seeded bouts among anyone, who type anything."""

from dataclasses import replace
from functools import cache

from game.character.gear import Gear
from game.character.sheet import Vitals
from game.combat.registry import DEFAULT, RULE_SETS, rule_set
from game.text.matching import spoken
from tests.support import random_fights

NAMES = [name for name in RULE_SETS if name != DEFAULT]


class Chaos(random_fights.Chaos):
    def __init__(self, seed, rules):
        super().__init__(seed, rules)
        self.street = random_fights.Chaos(seed, rule_set(book=rules.book))

    def entrant(self, name, side):
        one = self.street.entrant(name, side)
        whole = Vitals.fresh(self.book, one.sheet)
        one = replace(
            one,
            vitals=replace(whole, hp=self.randint(1, whole.hp)) if self.maybe(0.2) else whole,
            conditions=tuple(self.some(["prone"], 0.1)),
            gear=self.choice([one.gear, Gear()]),
            npc=self.maybe(0.5),
        )
        self.rules.admit(one)
        return one

    def cast(self):
        return super().cast()[: self.choice([2, 2, 3, 6])]

    def typed(self, fight, name):
        """A word of the rule set's own, with any of its options and sequels."""
        key = self.choice([key for key in self.rules.words if key != "yield" or self.maybe(0.05)])
        aimed = self.rules.words[key].aimed and self.maybe(0.5)
        return self.phrase(key, self.choice(list(fight.fighters)) * aimed)

    def phrase(self, key, target=""):
        word = self.rules.words[key]
        options = [
            f"{spoken(name)} {self.choice(one.numbers or [''])}"
            for name, one in self.some(word.options.items(), 0.2)
        ]
        sequels = [f"then {self.phrase(one)}" for one in self.some(word.follows, 0.2)[:1]]
        return " ".join([spoken(key), target, *(f"with {one}" for one in options), *sequels])


@cache
def played(name, seed):
    return list(Chaos(seed, rule_set(name)).play())
