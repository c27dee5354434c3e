"""The gang war alone, fought by players who work at given rates and keep different habits."""

from dataclasses import dataclass, field
from functools import cache
from random import Random

from game.rulebook import shipped
from game.war import events, gang_moves, seasons, work
from game.war.front import Front
from game.war.state import War
from world import areas
from world.areas.live import blocks
from world.city.war.ground import city_of

HOUR, DAY = 3600, 24 * 3600


@dataclass(frozen=True)
class Rates:
    """What one player does in an hour."""

    rescues: float = 14
    arrests: float = 22
    cases: float = 2


USUAL = Rates()


@dataclass
class Outcome:
    """The days on which seasons ended, and each event with its day."""

    ends: list = field(default_factory=list)
    events: list = field(default_factory=list)

    @property
    def lengths(self):
        return [end - start for start, end in zip([0, *self.ends], self.ends, strict=False)]

    def days_of(self, kind):
        return [day for day, event in self.events if isinstance(event, kind)]


@cache
def shipped_city():
    laid_out = blocks.shipped()
    danger = {
        one.area_key: areas.shipped(one.area_key).district.danger for one in laid_out.values()
    }
    return city_of(laid_out, danger)


class Player:
    """Plays on most days, at about their own hour, for about their own while."""

    def __init__(self, dice, city):
        self.dice, self.city = dice, city
        self.often, self.hours = dice.uniform(0.6, 0.95), dice.uniform(0.6, 1.5)
        self.hour, self.played, self.parts = dice.gauss(12, 3), 0, set()

    def evening(self, day, rates, rules, gang):
        """Each deed of a day, as its time, its block and its points."""
        dice, city = self.dice, self.city
        if self.played and dice.random() > self.often:
            return
        # A newcomer stays near the dojo. After that, they are as often after the season's gang.
        theirs = [one.district for one in city.blocks.values() if one.gang == gang]
        choice = theirs if dice.random() < 0.5 else list(city.districts)
        district = areas.CITY if self.played < 2 else dice.choice(choice)
        self.played += 1
        start = day * DAY + min(20, max(0, self.hour + dice.gauss(0, 1))) * HOUR
        hours = self.hours * dice.uniform(0.7, 1.3)
        # An arrest is of two prisoners.
        kinds = (rates.rescues, rules.rescue), (rates.arrests / 2, 2 * rules.arrest)
        for rate, points in (*kinds, (rates.cases, rules.case)):
            for _ in range(int(rate * hours + dice.random())):
                block = dice.choice(city.districts[district])
                yield start + dice.random() * hours * HOUR, block, points, self


def simulate(players, rates=USUAL, seed=0, season_count=1, most_days=60):
    dice, city, rules = Random(seed), shipped_city(), shipped().war
    front, outcome = Front(War(seed), city, rules, 0), Outcome()
    everyone = [Player(dice, city) for _ in range(players)]
    war = front.war
    for day in range(most_days):
        gang = war.gang or city.gangs[0]
        deeds = [deed for one in everyone for deed in one.evening(day, rates, rules, gang)]
        for now, block, points, player in sorted(deeds, key=lambda deed: deed[0]):
            if war.assault and war.assault.parts and war.assault.closes <= now:
                front.now = war.assault.closes
                outcome.ends.append(front.now / DAY)
                seasons.finish(front, (), players)
                if len(outcome.ends) == season_count:
                    return outcome
            front.now = now
            seasons.review(front)
            _play(front, player, block, points)
            outcome.events += [(now / DAY, event) for event in front.events]
            front.events.clear()
    return outcome


def _play(front, player, block, points):
    """One deed, and now and then a part in the assault or a raid on an operation."""
    war = front.war
    work.do(front, block, front.holding(block).gang or front.city.blocks[block].gang, points)
    if player.dice.random() > 0.1:
        return
    if (assault := war.assault) and assault.season not in player.parts:
        player.parts.add(assault.season)
        seasons.play_parts(front, 1)
        work.do(front, assault.block, assault.gang, front.rules.part)
    elif war.operations and player.dice.random() < 0.1:
        one = gang_moves.raid(front, player.dice.choice(war.operations).number)
        work.do(front, one.block, one.gang, front.rules.operation)


def summary(outcome):
    kinds = events.Freed, events.Taken, events.Stopped, events.CameOff
    counts = ", ".join(f"{len(outcome.days_of(kind))} {kind.__name__}" for kind in kinds)
    first = sum(day < 1 for day in outcome.days_of(events.Freed))
    days = ", ".join(f"{length:.1f}" for length in outcome.lengths)
    return f"seasons of {days} days; {counts}; {first} freed on the first day"
