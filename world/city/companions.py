"""The student from the dojo who will go along with an Angel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.refusal import Refusal
from world.characters import spawning
from world.city.cases.generator import patrol_data

if TYPE_CHECKING:
    from typeclasses.characters import Character


def call(angel: Character) -> None:
    """Spawn a companion for an Angel who is at the dojo."""
    angel.check_free()
    if angel.companion:
        raise Refusal(f"{angel.companion.key} is with you already. `companion off` lets her go.")
    if not angel.location.is_dojo:
        raise Refusal("A companion is found at the dojo. `recall` takes you there.")
    friend = spawning.spawn(
        spawning.COMPANION, angel.location, patrol_data().companion, angel=angel.id
    )
    angel.act("{t} ties her belt, finds her raincoat, and falls in behind {a}.", other=friend)


def dismiss(angel: Character) -> None:
    """Delete an Angel's companion."""
    angel.check_free()
    if not angel.companion:
        raise Refusal("Nobody is with you. At the dojo, `companion` finds someone.")
    angel.act("{t} bows to {a}, and goes to see about her bus.", other=angel.companion)
    angel.companion.delete()
