"""Working free of ropes and the like."""

from game.combat.street_angels.actions import luck
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.numbers.contests import bonds_check


def escape(round: Round, name: str) -> None:
    """Roll to get free of all bonds at once."""
    fighter = round[name]
    bonds = round.fight.bonds(round.book, fighter)
    if luck.attempt(round, name, "escape", bonds_check(round.book, round.fight, fighter)):
        round.change(name, afflictions=tuple(a for a in fighter.afflictions if a.key not in bonds))
        round.emit("untied", name)
    else:
        round.emit("still-tied", name)
