"""Who wins a bout that has run out of rounds. Every rule set decides it alike."""

from collections import Counter
from collections.abc import Iterable

from game.combat.protocol import Status


def on_points(fighters: Iterable[tuple[str, Status, int, int]]) -> dict[str, Status]:
    """What becomes of each side but an outright winner: the larger share of a side's health wins.

    Each fighter is a side, a status, their health and their full health. Whoever is out has none.
    """
    left, full = Counter[str](), Counter[str]()
    for side, status, health, of in fighters:
        full[side] += of
        if status is Status.FIGHTING:
            left[side] += max(health, 0)
    if len(left) < 2:
        return {}
    shares = {side: left[side] / full[side] for side in left}
    ahead = [side for side, share in shares.items() if share == max(shares.values())]
    behind = {side: Status.OUTPOINTED for side in shares if side not in ahead}
    return behind | dict.fromkeys(ahead if ahead[1:] else (), Status.DRAWN)
