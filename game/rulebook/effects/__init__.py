"""The effects that techniques are written in: each is one class, with its schema, rule and words.

To add one, subclass `BaseEffect` in this package and list it in `EFFECTS`, and that is all.
Stored rule books name effects, so one that has been released must keep its word and its fields.
"""

from functools import reduce
from operator import or_
from typing import Annotated

from pydantic import Discriminator, GetPydanticSchema, Tag

from game.documents.schema import keyed
from game.rulebook.effects.base import BaseEffect
from game.rulebook.effects.disarming import Disarm, Disarming, disarms
from game.rulebook.effects.harm import Blow, Damage, Fall, Shock
from game.rulebook.effects.states import Apply, GetUp, KnockDown, Seize, Stun, TieUp

__all__ = [
    "EFFECTS",
    "Apply",
    "Blow",
    "Damage",
    "Disarm",
    "Disarming",
    "Effect",
    "Fall",
    "GetUp",
    "KnockDown",
    "Seize",
    "Shock",
    "Stun",
    "TieUp",
    "disarms",
]

EFFECTS: tuple[type[BaseEffect], ...] = (
    Damage,
    Apply,
    Stun,
    KnockDown,
    GetUp,
    Seize,
    TieUp,
    Disarm,
    Shock,
    Fall,
)

_WORDS = tuple(kind.word() for kind in EFFECTS)


def _word_of(effect: object) -> str | None:
    if isinstance(effect, BaseEffect):
        return effect.word()
    keys = keyed(effect) if isinstance(effect, dict) else ()
    return next((word for word in _WORDS if word in keys), None)


_WHICH = Discriminator(
    _word_of,
    custom_error_type="effect",
    custom_error_message=f"an effect is one of {', '.join(_WORDS)}",
)
_TAGGED = reduce(or_, (Annotated[kind, Tag(kind.word())] for kind in EFFECTS))

# To mypy it is any BaseEffect. To Pydantic it is whichever of EFFECTS the row's word names.
type Effect = Annotated[
    BaseEffect,
    GetPydanticSchema(lambda _, handler: handler.generate_schema(Annotated[_TAGGED, _WHICH])),
]
