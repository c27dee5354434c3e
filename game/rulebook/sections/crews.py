"""The section of the rule book about crews, their headquarters, and the ladders."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Schema
from game.rulebook.fields import Count, Seconds, means
from game.rulebook.sections.core import Cap


class Prices(Schema):
    lease: Cap = means("Dollars for a headquarters.")
    rack: Cap = means("For its rack and mats.")
    trophies: Cap = means("For its trophy wall.")
    couch: Cap = means("For its doctor's couch.")
    stores: Cap = means("For its stores.")
    van: Cap = means("For its van.")


class Crews(Schema):
    size: Annotated[int, Field(ge=1, le=12, strict=True)] = means("The most Angels in a crew.")
    invitation: Seconds = means("Seconds for which an invitation stands.")
    prices: Prices = means("What a headquarters and its improvements cost.")
    couch: Count = means("Hit Points regained in a week of rest on a doctor's couch.")
    rating: Cap = means("The rating at which an Angel steps onto a ladder.")
    swing: Count = means("The most that one bout can move a rating.")
