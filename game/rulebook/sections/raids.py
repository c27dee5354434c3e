"""The sections of the rule book about raids, and the help that an Angel can pay for."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Schema
from game.rulebook.fields import ABOUT, Count, Seconds, Share, documented
from game.rulebook.sections.core import Cap


class Raids(Schema):
    """A boss is talked down on a test against the sum of the `talk-` figures, less the alarm."""

    most_alarm: Annotated[int, Field(ge=1, le=5, strict=True)] = documented(
        "The highest that the alarm goes. Each step adds a guard, and the last stands by the boss."
    )
    rests: Count = documented("Rests in one raid that do not raise its alarm.")
    boss_returns: Seconds = documented("Seconds until a boss who has run is back.")
    talk_base: Count = documented("The target for talking a boss down, with no evidence.")
    talk_evidence: Count = documented("What all of a case's clues add. Fewer add their share.")
    talk_leverage: Count = documented("What leverage adds. Every clue together counts as that.")
    talk_trained: Count = documented("What training in any of the `talkers` adds.")
    talkers: tuple[Key, ...] = documented("The skills that help to talk a boss down.")
    defeats: Count = documented("Defeats in one raid, after which the police can be left to it.")
    fair: Share = documented(
        "The least share of wins that the alarm's guards leave. Below it, one defeat is enough."
    )
    forcing: Count = documented("The Max of the damage of forcing a way that has been failed.")
    shelter: Cap = documented("Dollars to found a district's night shelter.")
    shelter_safety: Count = documented("Safety that the district gains by it.")


class Retainer(Schema):
    """Someone whom an Angel pays once, with `fund`, and who helps them from then on."""

    about: str = documented(ABOUT)
    price: Cap = documented("In dollars.")
    thanks: str = documented("What is read on paying.")
    keeps_credit: bool = documented("A prisoner who will not talk is paid for in full.", False)
    rests: Count = documented("More rests in a raid that do not raise its alarm.", 0)
    forces_quietly: bool = documented("Forcing a way does no harm, and raises no alarm.", False)
    talk: Count = documented("On the test to talk a boss down.", 0)
    hush: Count = documented("Taken off the alarm with which a raid begins.", 0)
