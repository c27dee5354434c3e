"""How hard each district's written fights are: `python -m tests.bench.districts`."""

from multiprocessing import Pool
from statistics import fmean

from game.combat.registry import rule_set
from game.rulebook import shipped
from world import areas
from world.building import simulation

TRIALS = 45


def wins(area, room, party):
    rules, make = rule_set(book=shipped()), simulation.PARTIES[party]
    return fmean(
        simulation._Raid(rules, area, make(rules.book, n), n).run([room]) for n in range(TRIALS)
    )


def row(key):
    area = areas.shipped(key)
    standing = [wins(area, room, "new Angel") for room in simulation.encounters(area.public)]
    cells = [area.name, str(len(area.public.rooms)), f"{1 - area.district.danger:.0%}"]
    cells.append(f"{min(standing):.0%} to {max(standing):.0%}")
    posts = ((room, one.person) for room, place in area.rooms.items() for one in place.occupants)
    lair = next((room for room, person in posts if area.case and person == area.case.boss), None)
    return cells + [
        f"{wins(area, lair, party):.0%}" if lair else "" for party in simulation.PARTIES
    ]


if __name__ == "__main__":
    with Pool(2) as pool:
        for cells in pool.imap(row, (areas.CITY, *areas.DISTRICTS)):
            print("|", " | ".join(cells), "|")
