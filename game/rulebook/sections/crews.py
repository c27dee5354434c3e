"""The section of the rule book about crews, their headquarters, and the ladders."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Schema
from game.rulebook.fields import Count, Seconds, documented
from game.rulebook.sections.core import Cap


class Prices(Schema):
    lease: Cap = documented("Dollars for a headquarters.")
    rack: Cap = documented("For its rack and mats.")
    trophies: Cap = documented("For its trophy wall.")
    couch: Cap = documented("For its doctor's couch.")
    stores: Cap = documented("For its stores.")
    van: Cap = documented("For its van.")


class Crews(Schema):
    size: Annotated[int, Field(ge=1, le=12, strict=True)] = documented("The most Angels in a crew.")
    invitation: Seconds = documented("Seconds for which an invitation stands.")
    prices: Prices = documented("What a headquarters and its improvements cost.")
    couch: Count = documented("Hit Points regained in a week of rest on a doctor's couch.")
    rating: Cap = documented("The rating at which an Angel steps onto a ladder.")
    swing: Count = documented("The most that one bout can move a rating.")
