"""The section of the rule book about getting round the city."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Schema
from game.rulebook.fields import Count, Seconds, means


class Travel(Schema):
    pace: Annotated[float, Field(ge=0.1, le=10)] = means("Seconds for each step of `travel`.")
    ride: Seconds = means("Seconds for a ride on the subway, however far it goes.")
    fare: Count = means("Dollars for the ride, or as many of them as the rider has.")
    recall: Seconds = means("Seconds of standing still that `recall` takes.")
    sight: Annotated[int, Field(ge=1, le=10)] = means("How many rooms away `scan` can see.")
