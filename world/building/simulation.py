"""How an area's fights would go, found by playing them on the real rules, triggers and all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from game.character.policies import AT_FIRST
from game.character.sheet import Vitals
from game.combat.protocol import ANGELS, AnyRuleSet, Entrant, FightView
from game.rulebook import RuleBook
from world.areas.schema import Area
from world.building.encounter import Encounter, criminals
from world.characters.pregens import Pregen, ready_made, seasoned
from world.combat import objectives

CREW = 3
# The nine ready-made Angels take turns, so these are multiples of nine.
MOST_TRIALS, FEWEST_TRIALS = 90, 18
# About how many fights each party has in all, so that a large area takes no longer.
BUDGET = 450


@dataclass(frozen=True, slots=True)
class Odds:
    """For each party, the share of tries that it wins, and the mean number of fights won in one.

    With no `room`, it is the whole raid.
    """

    room: str | None
    wins: Sequence[float]
    fights: Sequence[float]
    trials: int


def _angel(book: RuleBook, angel: Pregen, name: str, is_seasoned: bool = False) -> Entrant:
    sheet = seasoned(book, angel.sheet(book)) if is_seasoned else angel.sheet(book)
    fresh = Vitals.fresh(book, sheet)
    return Entrant(name, ANGELS, sheet, fresh, gear=angel.gear(book), policies=AT_FIRST)


def _nth(number: int) -> Pregen:
    return ready_made()[number % len(ready_made())]


PARTIES: Mapping[str, Callable[[RuleBook, int], list[Entrant]]] = {
    "new Angel": lambda book, n: [_angel(book, _nth(n), "Angel")],
    "seasoned": lambda book, n: [_angel(book, _nth(n), "Angel", is_seasoned=True)],
    "crew": lambda book, n: [_angel(book, _nth(n + 2 * k), f"Angel {k + 1}") for k in range(CREW)],
}


def encounters(area: Area) -> list[str]:
    """Return the rooms that have criminals, the nearest to the entrance first."""
    return [key for key in area.walk if criminals(area, key)]


def route(area: Area) -> list[str]:
    """Return the encounters of a whole raid: those of the hideout if it has any, or else all."""
    rooms = encounters(area)
    return [key for key in rooms if area.rooms[key].hideout] or rooms


def simulate(rules: AnyRuleSet, area: Area) -> Iterator[Odds]:
    """Yield the Odds of each encounter for a fresh party, and then of the whole raid."""
    rooms = encounters(area)
    trials = min(MOST_TRIALS, max(FEWEST_TRIALS, BUDGET // (2 * len(rooms)) // 9 * 9))
    for room, way in (*((key, [key]) for key in rooms), (None, route(area))):
        ends = [
            [_Raid(rules, area, party(rules.book, n), n).run(way) for n in range(trials)]
            for party in PARTIES.values()
        ]
        wins = [fmean(won == len(way) for won in tries) for tries in ends]
        yield Odds(room, wins, list(map(fmean, ends)), trials)


class _Raid(Encounter):
    """One party's one try at several rooms."""

    def run(self, route: Sequence[str]) -> int:
        """Fight through the rooms in turn, and return how many the party comes through."""
        for cleared, room in enumerate(route):
            if self.is_guarded(room) and not self._prevails(self.play(room)):
                return cleared
        return len(route)

    def _prevails(self, end: FightView) -> bool:
        return bool(self.party) and (end.sides == {ANGELS} or objectives.verdict(end) == "met")
