"""Bots that play as people do, from nothing but their Screen."""

import re
from contextlib import contextmanager

from tests.slow.bots.screen import PACE

JOURNEY_OVER = "You have arrived|You stop|You know of no way|You are already|cell is locked"
WAYS = r"Type (`try .*)"
TROUBLE = "If it comes to blows"
NO_TARGET = "defend|counter|stand|escape|aid"
SKILLS = ("martial arts", "dodge", "combat awareness", "convince", "streetwise", "notice")
LONGEST_JOURNEY, LONGEST_WAIT, LONGEST_FIGHT = 300, 60, 80
# In points of damage.
AN_ANSWER, A_SET_UP = 2, 1
# The same advice so many times running is a dead end.
ROUND_IN_CIRCLES = 40


def commands_in(text):
    return re.findall("`(.*?)`", text)


def worth(row):
    """Return what a row of `odds` should deal, less what it risks. An answer is worth more."""
    chance, damage, risk, also = (row.get(key, "") for key in ("Chance", "Damage", "Risk", "Also"))
    damage = damage or next(iter(re.findall(r"hits back for (\d+)", also)), 0)
    bonus = AN_ANSWER * bool(re.match("An answer|Answers", also)) + A_SET_UP * ("foe " in also)
    return float(chance.rstrip("%") or 0) / 100 * (float(damage) + bonus) - float(risk or 0)


class Player:
    """It walks, fights by `odds`, and answers a call by the prompts. It never asks for a `hint`."""

    def __init__(self, screen):
        self.screen, self.closed, self.defeats = screen, [], 0
        # Each spell with nothing to do but wait, as its seconds and its cause, and each journey.
        self.waits, self.journeys = [], []
        screen.type("luck defence damage below 60")

    def type(self, command):
        told = self.screen.type(command)
        if "You set out" in told and not re.search(JOURNEY_OVER, told):
            began = self.screen.now - PACE
            told += self.screen.until(f"{JOURNEY_OVER}|Round 1", LONGEST_JOURNEY)
            self.journeys.append(self.screen.now - began)
        for sign, end in (
            ("Keep still for", "Exits:|Round 1"),
            ("will be fit in", "You get to your feet|You get up|Round 1"),
            ("You are beaten", "You are resting|You come round|Exits:|`try"),
        ):
            if sign in told and not re.search(end, told.partition(sign)[2]):
                with self.idle(sign, since=PACE):
                    told += self.screen.until(end, LONGEST_WAIT)
        if quiet := re.search(r"a call for you in (\d+) s", told):
            with self.idle("The band is quiet", since=PACE):
                told += self.screen.until("Scanner:", int(quiet[1]) - PACE)
        self.closed += re.findall("Case closed: (.*)", told)
        self.defeats += "You are beaten" in told
        return told

    @contextmanager
    def idle(self, why, since=0):
        began = self.screen.now - since
        yield
        self.waits.append((self.screen.now - began, why))

    def fight(self):
        """Give the order that `odds` rates best each round, against a runner if there is one."""
        told = ""
        for _ in range(LONGEST_FIGHT):
            if not self.screen.in_a_fight:
                return told
            odds, target = self.screen.type("odds", 2), ""
            if runner := re.search(r"^(?:The )?(.*) is about to run for it", odds, re.MULTILINE):
                target = runner[1].lower()
                self.screen.type(f"odds {target}", 2)
            orders = [row["Order"] for row in sorted(self.screen.rows, key=worth, reverse=True)]
            aimed = (one if re.match(NO_TARGET, one) else f"{one} {target}" for one in orders[:2])
            for order in (*aimed, "attack", "wait"):
                told += (reply := self.type(order.strip()))
                if re.search(r"^Round \d", reply, re.MULTILINE) or not self.screen.in_a_fight:
                    break
        return told + self.type("yield")

    def try_the_ways(self, told, pick=0):
        """Take one of the ways that are offered, for as long as any are."""
        every = told
        while offers := re.findall(WAYS, told):
            every += (told := self.type(commands_in(offers[-1])[pick]))
        return every

    def go_to_a_call(self):
        """Return the scene of the first call on the scanner, or "" if it has none."""
        told = self.type("scanner")
        ways = [one for one in commands_in(told) if one.startswith("travel ")]
        return self.type(ways[0]) if ways else self.type("look") * ("right here" in told)

    def answer_a_call(self):
        self.see_to(self.go_to_a_call())

    def see_to(self, scene, arrests=True):
        """Play an incident through, from what was shown on arriving."""
        told = self.try_the_ways(scene)
        if TROUBLE not in scene and (signs := re.search(r"or `try`: ([^,.]+)", told)):
            told += self.try_the_ways(self.type(f"try {signs[1]}"))
        if not self.screen.in_a_fight and told:
            told = self.type("attack") if TROUBLE in self.type("look") else ""
        told += self.try_the_ways(self.fight())
        if arrests and "`arrest`" in told:
            told += self.arrest()
        if not re.match(r"HP (\d+)/\1\b", self.screen.prompt):
            self.type("aid me")
            self.type("rest")

    def arrest(self):
        told = self.type("arrest")
        if choices := [one for one in commands_in(told) if re.match("deal|drop ", one)]:
            told += self.type(choices[0]) + self.type("arrest")
        return told


class Follower(Player):
    """It types the first command of each `hint`, and trains these skills when it is reminded."""

    def __init__(self, screen, skills=SKILLS):
        super().__init__(screen)
        self.skills, self.hints, self.defeats_borne = list(skills), [], 0

    def step(self):
        if self.screen.in_a_fight:
            self.fight()
        self.hints.append(hint := self.screen.type("hint").partition("\n")[0])
        lately = self.hints[-ROUND_IN_CIRCLES:]
        assert len(lately) < ROUND_IN_CIRCLES or len(set(lately)) > 3, self.screen.transcript(40)
        offered = commands_in(hint.partition(" You also have")[0])
        if not offered:
            with self.idle(hint, since=PACE):
                self.screen.until(".", PACE)
        else:
            self.follow(hint, offered[-1] if "To skip it" in hint else offered[0])
        if "to `train` with" in hint and self.skills and not self.screen.in_a_fight:
            self.train()

    def follow(self, hint, command):
        """It takes the dojo's companion if it is offered one after a beating."""
        if "`companion`" in hint and self.defeats > self.defeats_borne:
            self.defeats_borne, commands = self.defeats, ("travel dojo", "companion")
        else:
            commands = ("travel dojo", "trial begin") if command == "trial" else (command,)
        for one in commands:
            self.type(one)

    def train(self):
        """Raise the first of its skills. One that can go no higher is dropped."""
        told = self.type(f"train {self.skills[0]}")
        if not re.search(r"You work at|\bXP\b", told):
            self.skills.pop(0)
        for offer in re.findall("`(learn[^`<]*)`", told)[:1]:
            for subskill in re.findall("`(learn [^`<]+)`", self.type(offer))[:1]:
                self.type(subskill)


class Patroller(Follower):
    """It leaves its cases alone, and goes to the next call instead."""

    def follow(self, hint, command):
        if re.search(r"Next, |still run |is planning ", hint):
            self.go_to_a_call()
        else:
            super().follow(hint, command)
