"""The section of the rule book about solving a case."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Schema
from game.rulebook.fields import documented

Share = Annotated[float, Field(ge=0, le=1)]
Alarm = Annotated[int, Field(ge=0, le=10, strict=True)]


class Cases(Schema):
    wrong_pay: Share = documented("The share of a case's pay that each wrong guess leaves.")
    least_pay: Share = documented("The share that is left however many there are.")
    wrong_alarm: Alarm = documented("What a wrong guess adds to the alarm.")
    resort_alarm: Alarm = documented("What a last resort adds to it.")
    contact_fee: Share = documented("A contact's price, as a share of the occupation's pay.", 0.1)
    gifts: Annotated[int, Field(ge=0, le=100, strict=True)] = documented(
        "The most clues of one case that incidents hand over.", 2
    )
