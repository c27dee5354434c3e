"""Counting what each Angel has met, so that they meet all of a kind before any twice."""

from collections.abc import Sequence
from random import Random

from world.records import sql
from world.records.models import Dealt
from world.runtime import transactions

_COUNT = """INSERT INTO records_dealt (angel_id, "key", times) VALUES (%s, %s, 1)
    ON CONFLICT (angel_id, "key") DO UPDATE SET times = records_dealt.times + 1 RETURNING times"""


def deal[T](angel_id: int, deck: str, cards: Sequence[T]) -> T:
    """Return an Angel's next card of a deck, which each has in an order of their own."""
    order = Random(f"{angel_id}/{deck}").sample(range(len(cards)), len(cards))
    return cards[order[note(angel_id, deck) % len(cards)]]


def note(angel_id: int, key: str) -> int:
    """Count one more meeting with something, and return how many there have been."""
    with transactions.manager.unsynced():
        return int(sql.run(_COUNT, angel_id, key)[0][0])


def met(angel_id: int, prefix: str) -> dict[str, int]:
    """Return how often an Angel has met each thing whose key begins so, by the rest of its key."""
    rows = Dealt.objects.filter(angel_id=angel_id, key__begins=prefix).values_list("key", "times")
    return {key.removeprefix(prefix): times for key, times in rows}


def forget(angel_id: int, prefix: str) -> None:
    """Forget an Angel's meetings with everything whose key begins so."""
    Dealt.objects.filter(angel_id=angel_id, key__begins=prefix).delete()
