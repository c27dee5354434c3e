"""The tables. Their JSON holds plain values, and whatever has a shape of its own has a format."""

from world.records.models.city import DistrictRecord, IncidentRecord, RaidRecord, Story
from world.records.models.core import (
    AreaEdit,
    AreaRecord,
    AuditEntry,
    FightRecord,
    FightStep,
    ObstacleRecord,
    Participant,
    Placement,
    PlayerRecord,
    RuleBookVersion,
    RuleDraft,
    RuleEdition,
    Sanction,
    SheetRecord,
    ThingRecord,
    Ticket,
)

__all__ = [
    "AreaEdit",
    "AreaRecord",
    "AuditEntry",
    "DistrictRecord",
    "FightRecord",
    "FightStep",
    "IncidentRecord",
    "ObstacleRecord",
    "Participant",
    "Placement",
    "PlayerRecord",
    "RaidRecord",
    "RuleBookVersion",
    "RuleDraft",
    "RuleEdition",
    "Sanction",
    "SheetRecord",
    "Story",
    "ThingRecord",
    "Ticket",
]
