"""The section of the rule book about the gang war."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Schema
from game.rulebook.fields import Count, Share, documented
from game.rulebook.sections.city import Long
from game.rulebook.sections.core import Cap

Some = Annotated[int, Field(ge=1, le=1000, strict=True)]


class WarRules(Schema):
    """Work is counted in points. The war's days and turns pass only while work is being done."""

    rescue: Count = documented("Points of work for a rescue.")
    arrest: Count = documented("For each prisoner handed over.")
    case: Count = documented("For a case closed.")
    operation: Count = documented("For a raid on an operation.")
    part: Count = documented("For a part in the assault.")
    evening: Some = documented("The points of one Angel's evening. A busier day is a crowd's.")
    least_day: Some = documented("The fewest points that a day is expected to bring the season.")
    crowding: Share = documented("At 1, a crowd frees blocks no faster than one Angel does.")
    grip: Some = documented("Points that free the first block of a district, for one Angel.")
    dig_in: Annotated[float, Field(ge=0, le=10)] = documented(
        "How many times that is added, for each block of the district that has been freed."
    )
    campaign: Some = documented("Days that it should take to bring a season's gang to its knees.")
    catch_up: Annotated[float, Field(ge=1, le=10)] = documented(
        "How much faster or slower a day may go, to keep to that."
    )
    lapse: Some = documented("The most days that a spell with no work counts for.")
    sideshow: Share = documented("What work against any other gang counts for in the season.")
    assault: Long = documented("Seconds for which the assault is open.")
    shortest: Count = documented("It stays open until the season is this many real days old.")
    last_call: Long = documented("It stays open at least this long after its first part is played.")
    roll: Some = documented("The names on a season's roll of honour.")
    turn: Some = documented("Points of one Angel's work between the gangs' moves.")
    boldness: Share = documented("How often a gang at full strength takes a block that it wants.")
    truce: Count = documented("Turns for which a block that has changed hands is left alone.")
    recovery: Count = documented("Strength regained in a turn by a gang whose season it is not.")
    fuse: Some = documented("Turns from the planning of an operation to its coming off.")
    notice: Long = documented("The fewest seconds that that takes.")
    spoils: Count = documented("Strength that such a gang gains by one.")
    prisoner_tip: Share = documented("How often a handover gives away the gang's operation.")
    rescue_tip: Share = documented("How often a rescue does.")
    claim: Cap = documented("Dollars for a crew to claim a free block.")
    first_watch: Count = documented("The watch, out of 100, that a claim begins with.")
    watch_price: Some = documented("Dollars for one more point of watch.")
    wear: Share = documented("Watch lost for each point of the crew's work outside its block.")
    well_kept: Count = documented("The watch from which a block is well kept.")
    kept_standing: Count = documented("Standing for each rescue by a crew whose block is so.")
    lease: Some = documented("Days of the war for which an absent crew's block is held for it.")
