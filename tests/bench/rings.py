"""How often the ready-made Angels, on `auto`, beat each opponent of the city's rings."""

from dataclasses import replace

from game.character.gear import Gear, Thing
from game.character.sheet import Vitals
from game.combat.protocol import Entrant
from game.combat.registry import rule_set
from game.scenarios.simulate import Matchup, Tally
from world.characters.pregens import ready_made
from world.rings import catalogue as ring_catalogue

FIGHTS_EACH = 40


def against(name, person, fights=FIGHTS_EACH, gear=None):
    rules, tally = rule_set(name), Tally()
    arena = ring_catalogue.shipped()[name].place.arena(
        friendly=True, rounds=rules.book.timing.bout_rounds
    )
    for seed, angel in enumerate(ready_made()):
        sheet = angel.sheet(rules.book)
        me = Entrant("Angel", "angel", sheet, Vitals.fresh(rules.book, sheet))
        cast = [replace(me, gear=gear or me.gear), person.entrant(rules.book, person.name, "ring")]
        tally.add(Matchup(rules, cast, arena, seed=seed).play(range(fights)))
    return tally


def cell(tally):
    return f"{tally.wins['angel'] / tally.fights:.0%} in {tally.mean_rounds:.0f} rounds"


if __name__ == "__main__":
    for name, ring in ring_catalogue.shipped().items():
        for kind in (None, *ring.place.rack):
            gear = kind and Gear(hands=(Thing(kind),))
            cells = (cell(against(name, one, gear=gear)) for one in ring.opponents.values())
            print(f"| {ring.place.title} | {kind or 'empty hands'} | {' | '.join(cells)} |")
