"""Those who fight, and what must be true of every stored fight."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import game
from game.combat.protocol import Status
from game.combat.registry import rule_set
from game.rulebook import RuleBook
from game.text.reading_styles import ReadingMode
from tests.slow.e2e.crashing.players import BACK, Player
from tests.support.live import eventually

FIGHTS = "SELECT id, ruleset, book_id, stakes, fighters, state, over FROM records_fightrecord"
STEPS = "SELECT fight_id, inputs, events FROM records_fightstep ORDER BY id"
THINGS = "SELECT id, kind, holder_id, origin FROM records_thingrecord"
SHEETS = """
    SELECT db_key, id, cash, luck FROM records_sheetrecord JOIN objects_objectdb ON id = fighter_id
"""


@dataclass
class Fight:
    rules: Any
    stakes: str
    entrants: dict
    state: Any
    over: bool

    @property
    def view(self):
        return self.rules.view(self.state)


class Fights:
    """What is stored, as it was at the last check."""

    def __init__(self, server, admin):
        self.server, self.admin = server, admin
        self.fights, self.rounds, self.things, self.sheets = {}, [], {}, {}
        self._replayed = set()
        self._rules = cache(self._rules)

    def check(self):
        # Rounds are played meanwhile, so all is read at one instant.
        fights, steps, things, sheets = self.server.snapshot(FIGHTS, STEPS, THINGS, SHEETS)
        for number, ruleset, book, stakes, fighters, state, over in sorted(fights):
            if number not in self._replayed:
                rules = self._rules(ruleset, book)
                entrants = {one["name"]: one for one in json.loads(fighters)}
                state = rules.load(json.loads(state))
                self.fights[number] = Fight(rules, stakes, entrants, state, bool(over))
        self.sheets = {name: rest for name, *rest in sheets}
        self.rounds = [
            (number, json.loads(events))
            for number, inputs, events in steps
            if "orders" in json.loads(inputs)
        ]
        for number in self.fights.keys() - self._replayed:
            self._check_fight(number)
        # A builder's things go with their rooms.
        now = {pk: (kind, holder) for pk, kind, holder, origin in things if origin[:1] != "#"}
        assert not self.things.keys() - now.keys(), "A thing has been lost."
        self.things = now

    def _check_fight(self, number):
        fight = self.fights[number]
        played = [events[0]["round"] for one, events in self.rounds if one == number]
        assert played == list(range(1, len(played) + 1)), f"Fight {number} has rounds {played}."
        assert fight.over == fight.view.over
        if fight.over:
            link = self.admin.must(f"replay {number} save", r"http\S+\.yaml")[0]
            replay = game.replay(self.server.fetch(link))
            assert replay.failures == [], f"Fight {number} does not replay to its state."
            told = [event for event in replay.events if event["event"] != "fighter"]
            assert told == self.server.events(number), f"Fight {number} replays differently."
            self._replayed.add(number)

    def _rules(self, name, book):
        ((text,),) = self.server.query(
            f"SELECT book FROM records_rulebookversion WHERE id = {book}"
        )
        return rule_set(name, RuleBook.model_validate(json.loads(text)))


class Witness(Player):
    """Each round that they have read must be a stored one, and a later one than the last."""

    _read = _matched = 0

    def check_rounds(self, fights):
        texts = [block.get("text") for block in self.blocks]
        for place in range(self._read, len(texts)):
            if re.fullmatch(r"Round \d+", texts[place] or ""):
                self._match(fights, texts[place : place + 50])
        self._read = len(texts)

    def _match(self, fights, seen):
        for place in range(self._matched, len(fights.rounds)):
            number, events = fights.rounds[place]
            fight = fights.fights[number]
            if seen[0] == f"Round {events[0]['round']}":
                reader = self.name if self.name in fight.view.fighters else None
                story = fight.rules.narration.story(fight.state, events).told(reader, ReadingMode())
                if [line.text for line in story] == seen[1 : len(story) + 1]:
                    self._matched = place + 1
                    return
        raise AssertionError(f"{self.name} saw a round that is not stored, or saw it twice: {seen}")

    @property
    def is_fighting(self):
        return " | " in self.prompt

    def order(self, text):
        """Whether a round came of it."""
        return bool(re.search(r"Round \d+", self.says(text)))


class Street:
    """One Angel against the bruiser, again and again, on a roof with things to pick up."""

    WAYS = {"Dojo": "south", "Canal Street": "south", "Clinic": "east", "Market": "up"}
    ORDERS = ("attack", "attack with luck", "spin kick", "get brick", "get 2x4", "throw brick")

    def __init__(self, server, fights):
        self.fights, self.angel = fights, Witness(server, "Ada")
        self.players = [self.angel]
        self.angel.must("luck all", "Luck")

    def step(self, random):
        if self.angel.is_fighting:
            return self.angel.order(random.choice(self.ORDERS))
        titles = [one["text"] for one in self.angel.ask("look") if one.get("tone") == "title"]
        here = next((one for one in reversed(titles) if not one.startswith("Round")), "")
        if here == "Above the Market":
            return self.angel.order("attack")
        if way := next((way for room, way in self.WAYS.items() if room in here), None):
            self.angel.ask(way)
        elif "slip home" in self.angel.says("recall"):
            eventually(lambda: re.search(f"arrived|You stop|{BACK}|Welcome", self.angel.says("")))
        return False

    def check(self):
        """Her money and Luck are worked out from the start, fight by fight."""
        self.angel.check_rounds(self.fights)
        name, hers = self.angel.name, self.fights.fights.values()
        pk, *has = self.fights.sheets[name]
        hers = [one for one in hers if name in one.entrants]
        cash, luck = hers[0].rules.book.money.start, hers[0].rules.book.luck.start
        for fight in hers:
            book, fighters = fight.rules.book, fight.view.fighters
            assert fight.entrants[name]["luck"] == luck, f"{name} came to a fight with other Luck."
            if fight.over:
                me, fates = fighters[name], [one.status for one in fighters.values()]
                luck = me.vitals.luck
                beaten = sum(fate.beaten for fate in fates)
                if me.status is Status.FIGHTING and beaten and Status.DEAD not in fates:
                    cash += book.money.bounty * beaten
                    luck = min(book.luck.cap, luck + book.luck.per_win)
        assert has == [cash, luck], f"{name} has {has}, and has earned {[cash, luck]}."
        held = {thing for thing, (_, holder) in self.fights.things.items() if holder == pk}
        gear = {thing.id for thing in hers[-1].view.fighters[name].gear}
        # What does not fit in her pockets is left on the ground afterwards.
        assert held == gear or (held < gear and len(held) == book.money.carried)


class Bout:
    """Two Angels in the dojo, whose rounds wait for both."""

    def __init__(self, server, fights):
        self.fights, self.players = fights, [Witness(server, name) for name in ("Bob", "Cy")]

    def step(self, random):
        rounds = []
        for one, other in (self.players, self.players[::-1]):
            order = random.choice(("attack", "attack with luck", "jump kick", "defend"))
            rounds.append(one.order(order if one.is_fighting else f"spar {other.name}"))
        return any(rounds)

    def check(self):
        book = next(iter(self.fights.fights.values())).rules.book
        for one in self.players:
            one.check_rounds(self.fights)
            assert self.fights.sheets[one.name][1:] == [book.money.start, book.luck.start]
