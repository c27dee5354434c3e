"""The trials, simulated. `python -m tests.world.career.odds` prints the table in
docs/players/career.md.
"""

from game.character.policies import AT_FIRST
from game.character.sheet import Vitals
from game.combat.protocol import Entrant
from game.combat.registry import rule_set
from game.rulebook import shipped
from game.scenarios.simulate import Matchup
from world import areas
from world.career.belt_trial_text import room_of
from world.characters.pregens import ready_made, seasoned

BOOK, MAT = shipped(), areas.shipped(areas.MAT)
# The belts that are tried before an Angel has reached the top of their art.
EARLY = ("yellow", "orange")


def candidate(number, belt):
    """A ready-made Angel, with no master's technique."""
    sheet = ready_made()[number - 1].sheet(BOOK)
    return sheet if belt in EARLY else seasoned(BOOK, sheet)


def chance(sheet, belt, fights, tactics="reader"):
    room = MAT.rooms[room_of(belt)]
    me = Entrant(
        "Angel", "student", sheet, Vitals.fresh(BOOK, sheet), "they", tactics, policies=AT_FIRST
    )
    foes = [
        MAT.everyone[one.person].entrant(BOOK, f"foe {n}", "partner")
        for n, one in enumerate(room.occupants)
    ]
    matchup = Matchup(rule_set(), [me, *foes], room.arena(friendly=True))
    return matchup.play(range(fights)).wins["student"] / fights


if __name__ == "__main__":
    for belt in BOOK.belts:
        odds = [chance(candidate(number, belt), belt, 100) for number in (1, 2, 3, 4)]
        print(f"| {belt} | {BOOK.belts[belt].standing:,} |", *(f"{one:.0%} |" for one in odds))
