"""Every kind of fight, by the key that its record stores, so that a stored fight can resume."""

from collections.abc import Mapping

from world.career.belts import GRADING
from world.combat.kinds import LESSON, STREET, TRIAL, FightKind
from world.rings.ladder import BOUT
from world.rings.prizefights import PRIZEFIGHT

FIGHT_KINDS: Mapping[str, FightKind] = {
    kind.key: kind for kind in (STREET, LESSON, TRIAL, BOUT, PRIZEFIGHT, GRADING)
}
