"""An exception in a fight ends that fight, and leaves a scenario that brings it about again."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.conf import settings
from evennia.utils import logger

from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.combat.seats import Seats
from world.records import fights
from world.records.models import FightRecord

if TYPE_CHECKING:
    from typeclasses.combat.handler import CombatHandler

CALLED_OFF = Line("A fault in the game has stopped this fight. Sorry.", Tone.REFUSAL)


@contextmanager
def contained(combat: CombatHandler, inputs: Mapping[str, Any]) -> Iterator[None]:
    """End the fight if the step inside raises. A step that was saved stands.

    `inputs` may be filled in as the step goes.
    """
    before, roster = combat.view, combat.seats
    try:
        yield
    except Refusal:
        raise
    except Exception:
        if combat.is_faulty:
            raise
        combat.is_faulty = True
        _report(combat.record, [inputs] * (combat.view is before))
        try:
            combat.call_off(CALLED_OFF)
        except Exception:
            logger.log_trace(f"Fight {combat.record.pk} is dropped, with its wounds.")
            fights.abandon(combat.record.pk)
        _release(combat, roster | combat.seats)


@contextmanager
def resuming(record: FightRecord) -> Iterator[None]:
    """Abandon a stored fight if taking it up raises, before it has a handler or after."""
    try:
        yield
    except Exception:
        _report(record, [])
        fights.abandon(record.pk)
        record.room.announce([CALLED_OFF])
        if (combat := record.room.combat) and combat.record is record:
            _release(combat, combat.seats)


def _release(combat: CombatHandler, roster: Seats) -> None:
    combat.close()
    for fighter in (seat.fighter for seat in roster.values()):
        if fighter.combat is combat:
            fighter.leave_fight()
        fighter.settle()


def _report(record: FightRecord, unsaved: list[Mapping[str, Any]]) -> None:
    """Log the exception that is being handled, and write the fight out as a scenario."""
    file = Path(settings.LOG_DIR) / f"fight-{record.pk}.yaml"
    logger.log_trace(f"Fight {record.pk} had a fault. To see it again: street-angels replay {file}")
    try:
        file.write_text(fights.as_scenario(record, unsaved), encoding="utf-8")
    except Exception:
        logger.log_trace(f"{file} could not be written.")
