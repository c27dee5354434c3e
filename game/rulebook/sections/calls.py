"""The section of the rule book about the calls that come over the scanner."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Schema
from game.rulebook.fields import Count, Seconds, Share, documented


class Calls(Schema):
    """A call is an incident that belongs to one Angel and their crew."""

    gap: Seconds = documented("Seconds for which an Angel is at a loose end before the next comes.")
    pace: Seconds = documented("Seconds between calls, once an Angel has had three in a rush.")
    absorbed: Seconds = documented("Seconds after talk or work on a case in which none comes.")
    open_street: Share = documented(
        "The most of the venues near an Angel that may be in use. Further calls are private."
    )
    scenes_kept: Seconds = documented("Seconds for which an empty private scene is kept for reuse.")
    double: Share = documented("How often two come at once.")
    double_lasts: Seconds = documented("Seconds that there are to choose between them, at most.")
    on_arrival: Seconds = documented("The fewest seconds that are left to whoever reaches a call.")
    helpers: Annotated[int, Field(ge=1, le=6, strict=True)] = documented(
        "The most Angels who can answer one `sos`."
    )
    sos_reach: Count = documented("The most scanners that one `sos` is heard on.")
    sos_every: Seconds = documented("Seconds between one `sos` to the district and the next.")
    responses: Count = documented("How many calls of others an Angel can `respond` to in a row.")
    respond_every: Seconds = documented("After those, the seconds between one and the next.")
    leave_every: Seconds = documented(
        "Seconds between giving up one call, by asking in another district, and giving up the next."
    )
