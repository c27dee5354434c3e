"""How the fighters stood after a step of a kept fight, of which only the events are left."""

from collections.abc import Sequence

from game.combat.protocol import Event, Status
from game.combat.street_angels.model.state import Fight
from game.combat.street_angels.narration.paragraphs import OUT
from game.rulebook import RuleBook

BACK = {"woke": "who", "arrived": "who", "joined": "who", "revived": "against"}
HEALS = {"bandaged", "treated", "revived", "operated"}


def retrace(book: RuleBook, fight: Fight, events: Sequence[Event]) -> Fight:
    """Apply the changes of Hit Points and status that the events tell of."""
    for event in events:
        kind = event["event"]
        if "hp" in event:
            fight = fight.changed(event["who"], hp=event["hp"])
        elif kind in HEALS:
            patient = fight[event["against"]]
            hp = min(patient.hp + event.get("amount", 0), patient.sheet.max_hp(book))
            fight = fight.changed(patient.name, hp=hp)
        if kind in OUT:
            fight = fight.changed(event["who"], status=Status(kind))
        elif kind in BACK:
            fight = fight.changed(event[BACK[kind]], status=Status.FIGHTING)
    return fight
