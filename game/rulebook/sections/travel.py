"""The section of the rule book about getting round the city."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Schema
from game.rulebook.fields import Count, Seconds, documented


class Travel(Schema):
    pace: Annotated[float, Field(ge=0.1, le=10)] = documented("Seconds for each step of `travel`.")
    ride: Seconds = documented("Seconds for a ride on the subway, however far it goes.")
    fare: Count = documented("Dollars for the ride, or as many of them as the rider has.")
    recall: Seconds = documented("Seconds of standing still that `recall` takes.")
    sight: Annotated[int, Field(ge=1, le=10)] = documented("How many rooms away `scan` can see.")
