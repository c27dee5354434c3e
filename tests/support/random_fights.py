"""Seeded fights among anyone, anywhere, who do anything that the rules allow."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from random import Random
from typing import get_args

from game.character.gear import Gear, Thing
from game.character.policies import LuckUse, Policies, Reaction
from game.character.sheet import Vitals, WrittenSheet
from game.combat.arena import Arena
from game.combat.protocol import Entrant
from game.combat.street_angels.ai.legal_orders import open_orders
from game.combat.street_angels.model.entrants import GIVEN
from game.dice import Dice
from game.rulebook.builtin_keys import PRIZE
from game.rulebook.fields import BANDS, Cover
from game.rulebook.sections.tactics import Habit
from game.text.refusal import Refusal
from tests.support.fights import BOOK, RULES

NAMES = ["Mei", "thug", "thug 2", "Jean-Luc", "O'Neil", "AK-47"]
LATECOMERS = ["lookout", "Zoë"]
MANNERS = ["hold", "ambush", "lure", "twin"]
SUFFIXES = ["with luck", "with all luck", "offhand", "on the run", "manoeuvring"]
SUFFIXES += [f"to the {aim}" for aim in BOOK.aims]
MOST_ROUNDS = 10
FIRST_WITH_NPCS = 1000
HOUSE_SEEDS = range(FIRST_WITH_NPCS, FIRST_WITH_NPCS + 24)
HABITS = [
    {"chance": 0.5, "do": "wild swing", "feint": "collar"},
    {"chance": 0.5, "do": "bull rush", "feint": "defend", "shows": "{a} {a:look} harmless."},
    {"chance": 0.3, "do": "attack", "feint": "wield"},
    {"chance": 0.3, "do": "defend", "feint": "attack {other}"},
    {"chance": 0.5, "do": "topple"},
    {"chance": 0.5, "do": "funnel"},
    {"chance": 0.5, "do": "bowl"},
    {"when": ["held"], "do": "shrug off"},
]


@dataclass(frozen=True)
class Played:
    """One round. Its orders were given in the fight as `asked`, which some may since have left."""

    asked: object
    before: object
    orders: dict
    dice: tuple
    after: object
    events: list


class Chaos(Random):
    """The maker of one fight. Each thing in it has an id of its own."""

    def __init__(self, seed, rules=RULES):
        super().__init__(seed)
        self.rules, self.book = rules, rules.book
        self.defences = [key for key, one in self.book.techniques.items() if one.defends]
        self.rare = [key for key, one in self.book.techniques.items() if one.rare]
        self.number, self.ids = seed, count(1)

    def maybe(self, chance):
        return self.random() < chance

    def some(self, options, chance):
        return [one for one in options if self.maybe(chance)]

    def thing(self, kinds):
        kind = self.choice(list(kinds))
        stock = self.book.cards[kind].stock
        spent = self.choice([0, 0, 0, stock - 1, stock]) if stock else 0
        broken = kind in self.book.weapons and self.book.weapons[kind].blade and self.maybe(0.2)
        return Thing(kind, next(self.ids), spent, broken=broken)

    def things(self, most):
        return tuple(self.thing(self.book.cards) for _ in range(self.randint(0, most)))

    def gear(self):
        taught = [key for key, one in self.book.weapons.items() if one.package]
        gear = Gear(pack=self.things(2) + tuple(map(self.thing, self.some([self.book.kits], 0.2))))
        if self.maybe(0.6):
            first = self.thing(self.choice([self.book.weapons, taught]))
            gear = gear.wielding(self.book, first, as_second=False)
            if self.maybe(0.3):
                second = self.thing(self.choice([[first.kind], self.book.weapons]))
                gear = gear.wielding(self.book, second, as_second=True)
        return gear.wearing(self.thing(self.book.armour)) if self.maybe(0.3) else gear

    def sheet(self):
        bonuses = [self.book.levels[level].bonus for level in self.book.ladder]
        style = self.choice([*self.book.styles, "grappling", None])
        skills = {skill: self.choice(bonuses[1:]) for skill in self.some(self.book.skills, 0.5)}
        skills["martial-arts" if style else "brawling"] = self.choice(bonuses[2:])
        stats = ("strength", "coordination", "health", "intellect")
        written = {
            "stats": {stat: self.randint(4, 10) for stat in stats},
            "skills": skills,
            "style": style,
            "traits": self.some(self.book.traits, 0.05),
        }
        sheet = WrittenSheet.model_validate(written).sheet(self.book)
        return sheet.model_copy(
            update={"techniques": (*sheet.techniques, *self.some(self.rare, 0.3))}
        )

    def policies(self):
        if self.maybe(0.5):
            return Policies()
        return Policies.model_validate(
            {
                "react": self.choice(get_args(Reaction.__value__)),
                "react_with": self.choice([None, *self.defences]),
                "luck": self.some(get_args(LuckUse.__value__), 0.4),
                "luck_below": self.choice([50, 100]),
                "wimpy": self.choice([0, 0, 50]),
                "manoeuvre": self.maybe(0.3),
            }
        )

    def entrant(self, name, side):
        sheet = self.sheet()
        vitals = Vitals.fresh(self.book, sheet)
        if self.maybe(0.2):
            vitals = replace(
                vitals,
                hp=self.choice([self.book.shock.fists_stop_at, self.randint(0, vitals.hp)]),
                wounds=self.randint(0, 12),
            )
        entrant = Entrant(
            name,
            side,
            sheet,
            vitals,
            self.choice(["he", "she", "they"]),
            self.choice(list(self.book.tactics)),
            (*self.some(GIVEN, 0.08), *self.some(self.book.conditions, 0.015)),
            self.gear(),
            self.policies(),
            self.choice([None, None, None, None, "leader", "reserve"]),
        )
        self.rules.admit(entrant)
        return entrant

    def cast(self):
        names = NAMES[: self.randint(2, len(NAMES))]
        sides = ["a", "b", *self.choices("aaabbbc", k=len(names) - 2)]
        return [self.entrant(name, side) for name, side in zip(names, sides, strict=True)]

    def arena(self):
        apart = self.choice([0, 0, 0, 1, 2, 4])
        flags = ("dark", "poor_footing", "walls", "cramped", "clinic", "friendly")
        return Arena.model_validate(
            dict.fromkeys(self.some(flags, 0.2), True)
            | {
                "cover": self.choice(list(Cover)),
                "range": BANDS[apart],
                "size": self.choice(BANDS[apart:]),
                "yards": self.choice([None, None, 3, 30]),
                "height": self.choice([0, 0, 10, 40]),
                "rounds": self.choice([None, None, None, 6]),
                "exits": self.sample(["north", "southwest", "fire escape"], self.randint(0, 3)),
            }
        )

    def begin(self):
        return self.rules.begin(self.cast(), self.arena(), self.things(3))

    def typed(self, fight, name):
        """Something that `odds` offers, often with trimmings, or else what it never offers."""
        foe, anyone = self.choice(fight.foes(fight[name])).name, self.choice(list(fight.fighters))
        thing = self.choice([*fight[name].gear, *fight.within_reach(fight[name]), Thing("club")])
        if any(one.senseless for one in fight.fighters.values()) and self.maybe(0.25):
            return self.choice(["finish", "aid"])
        if self.maybe(0.15):
            unlisted = [f"{word} {anyone}" for word in ("finish", "aid", "operate", "assist")]
            unlisted += [f"{word} {thing.name()}" for word in ("drop", "get", "stow")]
            unlisted += [
                f"{word} {foe}, {anyone}" for word in ("shoot", "burst", "rapid", "twin toss")
            ]
            unlisted += [f"hold attack {foe} until {anyone}", "counter kick", "counter throw"]
            unlisted += [
                f"wield {thing.name()} offhand",
                *(f"flee {way}" for way in fight.arena.exits),
            ]
            return self.choice(unlisted)
        # These are the orders that `odds` lists, without the cost of working out the odds.
        moves = [str(one) for one in open_orders(self.book, fight, fight[name], fight[foe])]
        lively = [move for move in moves if move not in ("yield", "disengage")]
        running = [move for move in moves if move in ("chase", "disengage")]
        chased = any(one.fleeing for one in fight.active)
        followed = any(self.book.tactics[one.tactics].chases for one in fight.foes(fight[name]))
        tempted = followed and fight.arena.exits and not fight.friends(fight[name])
        words = [
            self.choice(lively * 2 + moves + running * (200 if chased else 10 if tempted else 1))
        ]
        words = self.some([self.choice(MANNERS)], 0.2) + words + self.some(SUFFIXES, 0.07)
        coming = self.choice([*(f"{key} {foe}" for key in self.rare), f"draw {thing.name()}"])
        return " ".join(words) + (f"; next {coming}" if self.maybe(0.3) else "")

    def order(self, fight, name):
        while True:
            try:
                return self.rules.parse(fight, name, self.typed(fight, name))
            except Refusal:
                continue

    def come_and_go(self, fight):
        if self.maybe(0.05):
            fight, _ = self.rules.leave(fight, self.choice(list(fight.fighters)))
        if self.maybe(0.1) and (name := self.choice(LATECOMERS)) not in fight.fighters:
            fight, _ = self.rules.join(fight, self.entrant(name, self.choice("ab")))
        return fight

    def play(self):
        """Orders are given before anyone comes or goes, and Initiative is often tied."""
        fight = self.begin()
        while not self.rules.view(fight).over and fight.round <= MOST_ROUNDS:
            given = {name: self.order(fight, name) for name in self.rules.contenders(fight)}
            asked, fight = fight, self.come_and_go(fight)
            ties = {(name, "initiative"): [self.randint(1, 3)] for name in given}
            dice = (self.number, fight.round, ties)
            after, events = self.rules.resolve(fight, given, Dice(*dice))
            yield Played(asked, fight, given, dice, after, events)
            moves = self.rules.view(after).heading
            fight = self.rules.move(after, self.arena(), self.things(2)) if moves else after


class HouseChaos(Chaos):
    """The same, with NPCs who commit and feint, and with props, roles and objectives."""

    def entrant(self, name, side):
        entrant = super().entrant(name, side)
        if side == "a" and (name == NAMES[0] or self.maybe(0.6)):
            return replace(entrant, role=None)
        role = self.choice([entrant.role, "ward" if side == "a" else "runner"])
        habits = tuple(map(Habit.model_validate, self.some(HABITS, 0.25)))
        entrant = replace(entrant, npc=True, role=role, habits=habits)
        return replace(entrant, gear=Gear(pack=entrant.gear.pack)) if self.maybe(0.5) else entrant

    def arena(self):
        kinds = [kind for kind, one in self.book.props.items() if not one.everywhere]
        objective = self.choice([None, self.choice(list(self.book.objectives))])
        props = {
            kind: f"{kind} stuff" for kind in (*self.sample(kinds, 4), *[PRIZE] * bool(objective))
        }
        near = {"range": BANDS[0]} if self.maybe(0.6) else {}
        written = super().arena().model_dump() | near
        return Arena.model_validate(written | {"props": props, "objective": objective})

    def order(self, fight, name):
        if fight[name].npc:
            return self.rules.choose(fight, name, Dice(self.number, fight.round))
        if self.maybe(0.5):
            foe = self.choice(fight.foes(fight[name])).name
            moves = self.rules.odds(fight, name, foe)[1]
            if apt := [one.order for one in moves if one.answers or one.prop]:
                return self.rules.parse(fight, name, self.choice(apt))
        return super().order(fight, name)


def maker(seed):
    return HouseChaos(seed) if seed >= FIRST_WITH_NPCS else Chaos(seed)


@cache
def played(seed):
    return list(maker(seed).play())
