"""The trials, simulated."""

from game.character.policies import AT_FIRST
from game.character.sheet import Vitals
from game.combat.protocol import Entrant
from game.combat.registry import rule_set
from game.rulebook import shipped
from game.scenarios.simulate import rounds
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


def passes(sheet, belt, seed):
    """Return whether the look-ahead wins the bout and meets its objective."""
    rules, room, fresh = rule_set(), MAT.rooms[room_of(belt)], Vitals.fresh(BOOK, sheet)
    me = Entrant("Angel", "student", sheet, fresh, "they", "look-ahead", policies=AT_FIRST)
    foes = [
        MAT.everyone[one.person].entrant(BOOK, name, "partner", one.role)
        for name, one in MAT.cast(room_of(belt)).items()
    ]
    *_, (fight, _) = rounds(rules, rules.begin([me, *foes], room.arena(friendly=True)), seed)
    end = rules.view(fight)
    return end.sides == {"student"} and end.objective.verdict == "met"
