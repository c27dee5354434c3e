"""What the city remembers of one Angel's incidents: what they have met, and who owes them what."""

from collections.abc import Iterable
from dataclasses import dataclass

from world.records import decks

_ALL = "incident/"
# The key that counts the calls of their own that an Angel has left to others.
STOOD_BY = "stood-by"


@dataclass(frozen=True, slots=True)
class Memory:
    """How often an Angel has met each thing, by keys such as `situation/mugging`."""

    met: dict[str, int]

    def times(self, key: str) -> int:
        return self.met.get(key, 0)

    def total(self, sort: str) -> int:
        return sum(times for key, times in self.met.items() if key.startswith(f"{sort}/"))

    @property
    def friends(self) -> dict[str, str]:
        """Where each person was saved who has yet to return the favour, by name."""
        return self._places("saved/")

    def at_large(self, gang: str) -> dict[str, str]:
        """Return where each of a gang's crooks got away, by name."""
        return self._places(f"fled/{gang}/")

    def _places(self, prefix: str) -> dict[str, str]:
        rests = (key.removeprefix(prefix) for key in sorted(self.met) if key.startswith(prefix))
        return {name: place for name, _, place in (rest.partition("/") for rest in rests)}


def of(angel_id: int) -> Memory:
    return Memory(decks.met(angel_id, _ALL))


def note_met(angel_id: int, keys: Iterable[str]) -> None:
    for key in keys:
        decks.note(angel_id, _ALL + key)


def set_friend(angel_id: int, name: str, place: str | None) -> None:
    """Remember where someone was saved, or with None that they have returned the favour."""
    _set(angel_id, f"saved/{name}/", place)


def set_at_large(angel_id: int, gang: str, name: str, place: str | None) -> None:
    """Remember where a crook got away, or with None that they have been caught."""
    _set(angel_id, f"fled/{gang}/{name}/", place)


def _set(angel_id: int, prefix: str, place: str | None) -> None:
    decks.forget(angel_id, _ALL + prefix)
    if place:
        decks.note(angel_id, _ALL + prefix + place)
