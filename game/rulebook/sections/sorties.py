"""The section of the rule book about raids on operations, and parts in the assault."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Schema
from game.rulebook.fields import Count, Share, documented


class Pay(Schema):
    cash: Annotated[int, Field(ge=0, le=1000, strict=True)] = documented("Dollars, to be shared.")
    standing: Count = documented("Standing for each Angel.")
    experience: Count = documented("Experience for each Angel.")


class Sorties(Schema):
    operation: Pay = documented("What stopping an operation pays, once for each.")
    part: Pay = documented("What a part in the assault pays, once for each in a season.")
    spoilt: Share = documented(
        "The share of an operation's pay that is left if its objective fails."
    )
    danger: Share = documented("How often an Angel on `auto` is meant to lose in the last room.")
    evidence: Share = documented(
        "The share of a case's evidence that counts, in talking the boss down."
    )
