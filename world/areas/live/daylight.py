"""The city's days, which are shorter than ours so that an evening's play sees both halves."""

from world.records.rulebooks import live_rules
from world.runtime import clock

HOURS = 24
DAWN, DUSK = 6, 18


def day() -> int:
    """Return a number that goes up by one at each of the city's midnights."""
    return int(clock.now() // live_rules().book.city.day)


def hour() -> float:
    """Return the city's time of day, from 0 up to 24."""
    return clock.now() / live_rules().book.city.day % 1 * HOURS


def is_night() -> bool:
    return not DAWN <= hour() < DUSK


def seconds_until(o_clock: int) -> float:
    """Return the real seconds until the city's clock next shows that hour."""
    return (o_clock - hour()) % HOURS / HOURS * live_rules().book.city.day


def time() -> str:
    """Return the city's time of day, as in "06:30"."""
    return f"{int(hour()):02}:{int(hour() % 1 * 60):02}"
