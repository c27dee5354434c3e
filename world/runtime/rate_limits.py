"""Limits on how often something is done: so many times at once, and then one in so long."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from world.runtime import clock


@dataclass(slots=True)
class RateLimit:
    """A token bucket for each key, which holds `at_once` and gains one every `seconds`."""

    at_once: int
    seconds: float
    # When each will be whole again. The one that was drawn on longest ago is first.
    _whole_at: dict[Hashable, float] = field(default_factory=dict)

    def wait(self, key: Hashable) -> float:
        """Return the seconds until this key has a token."""
        owed = self._whole_at.get(key, 0) - clock.now()
        return max(0, owed - (self.at_once - 1) * self.seconds)

    def draw(self, key: Hashable) -> None:
        """Take one of this key's tokens, and forget the keys whose buckets are full."""
        now = clock.now()
        self._whole_at[key] = max(now, self._whole_at.pop(key, now)) + self.seconds
        while self._whole_at[oldest := next(iter(self._whole_at))] <= now:
            del self._whole_at[oldest]
