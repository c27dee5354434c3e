"""The student from the dojo who will go along with an Angel."""

from typing import Any

from game.text.refusal import Refusal
from world.characters import spawning
from world.city.cases.generator import patrol_data


def call(angel: Any) -> None:
    angel.check_free()
    if angel.companion:
        raise Refusal(f"{angel.companion.key} is with you already. `companion off` lets her go.")
    if not angel.location.is_dojo:
        raise Refusal("A companion is found at the dojo. `recall` takes you there.")
    friend = spawning.spawn(
        spawning.COMPANION, angel.location, patrol_data().companion, angel=angel.id
    )
    angel.act("{t} ties her belt, finds her raincoat, and falls in behind {a}.", other=friend)


def dismiss(angel: Any) -> None:
    angel.check_free()
    if not angel.companion:
        raise Refusal("Nobody is with you. At the dojo, `companion` finds someone.")
    angel.act("{t} bows to {a}, and goes to see about her bus.", other=angel.companion)
    angel.companion.delete()
