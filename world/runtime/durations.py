"""Times in words. For players they are ages and spans, since their time zone is not known."""

import math
import re
from datetime import UTC, datetime

from game.text.english import counted
from world.runtime import clock
from world.runtime.spans import DAY, HOUR, MINUTE

UNITS = {"day": DAY, "hour": HOUR, "minute": MINUTE}

_SPAN = re.compile(
    r"(?:for )?([0-9]{1,4}) ?(d|days?|h|hours?|m|mins?|minutes?)(?: |$)", re.IGNORECASE
)


def span(seconds: float) -> str:
    """Return a length of time in its largest unit, or nothing if it is less than a minute."""
    spans = (counted(int(seconds // size), unit) for unit, size in UNITS.items() if seconds >= size)
    return next(spans, "")


def wait(seconds: float) -> str:
    """Return a wait in words, rounded up so that it is over by then."""
    for unit in ("hour", "minute"):
        if seconds >= 2 * UNITS[unit]:
            return counted(math.ceil(seconds / UNITS[unit]), unit)
    return f"{math.ceil(seconds)} s"


def ago(when: float) -> str:
    """Return the age of a moment, as in "3 hours ago" or "just now"."""
    age = span(clock.now() - when)
    return f"{age} ago" if age else "just now"


def stamp(when: float) -> str:
    """Return a date and time for a log, in UTC."""
    return f"{datetime.fromtimestamp(when, UTC):%d %b %H:%M}"


def remaining(until: float | None) -> str:
    """Return how long a sanction has to run, as in "for 2 days". None means no end."""
    if until is None:
        return "until it is lifted"
    left = until - clock.now()
    size = next((size for size in UNITS.values() if left >= size), MINUTE)
    return f"for {span(max(1, round(left / size)) * size)}"


def leading_span(text: str) -> tuple[int | None, str]:
    """Split `30m spamming` or `2 days spamming` into its seconds and the rest."""
    if not (found := _SPAN.match(text)):
        return None, text
    size = next(size for unit, size in UNITS.items() if unit[0] == found[2][0].lower())
    return int(found[1]) * size, text[found.end() :].strip()
