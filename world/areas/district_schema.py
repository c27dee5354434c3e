"""How the city's life goes on in an area. docs/builders/areas.md is its manual."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Schema
from game.rulebook.fields import Count, documented


class District(Schema):
    """How the city's life goes on in an area."""

    gang: Key | None = documented(
        "The gang whose ground it is. With none, it has no incidents.", None
    )
    safety: Count = documented("How safe it is, from 0 to 100, when it is left alone.", 50)
    danger: Annotated[float, Field(ge=0.05, le=0.6)] = documented(
        "The share of its incidents' fights that an Angel on `auto` is meant to lose.", 0.15
    )
    safe: tuple[str, ...] = documented("Sentences for its streets while it is safe.", ())
    uneasy: tuple[str, ...] = documented("The same, while it is neither safe nor lawless.", ())
    lawless: tuple[str, ...] = documented("The same, while it is lawless.", ())
