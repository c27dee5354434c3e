"""Records that are made by the thousand in a round."""

from dataclasses import dataclass, field
from typing import dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value[T](cls: type[T]) -> type[T]:
    """A dataclass that is frozen to mypy alone. One frozen at run time is far slower to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)
