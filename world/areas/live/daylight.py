"""The city's days, which are shorter than ours so that an evening's play sees both halves."""

from world.records.rulebooks import live_rules
from world.runtime import clock

HOURS = 24
DAWN, DUSK = 6, 18


def day() -> int:
    """A number that goes up by one at each midnight."""
    return int(clock.now() // live_rules().book.city.day)


def hour() -> float:
    return clock.now() / live_rules().book.city.day % 1 * HOURS


def is_night() -> bool:
    return not DAWN <= hour() < DUSK


def seconds_until(o_clock: int) -> float:
    return (o_clock - hour()) % HOURS / HOURS * live_rules().book.city.day


def time() -> str:
    return f"{int(hour()):02}:{int(hour() % 1 * 60):02}"
