"""An incident as it is put together, and what is stored of how far it has got."""

from dataclasses import dataclass

from world.areas.incident_schema import Beat, Complication, Incident, Stake, Twist
from world.city.incidents.cast import Citizen, Help, Player
from world.records.careers import StoredModel

MOST_CRIMINALS = 6
# In seconds. Half of any less would not be time to get there.
LONG_ENOUGH_TO_HURRY = 240
RUNNER = "stop-runner"
_OBJECTIVES: dict[Twist, str | None] = {"reserve": "keep-quiet", "runner": RUNNER, "hostage": None}


@dataclass(frozen=True, slots=True)
class Friend:
    """Somebody who was saved at the place `before`, and has turned up to help."""

    person: Citizen
    before: str
    help: Help


@dataclass(frozen=True, slots=True)
class Script:
    """A situation with its twist applied, and who is in it. Its `$words` are not yet filled in.

    `met` has the keys under which its owner is to remember it. A crook with a `grudge` got away
    from them at that place.
    """

    kind: Incident
    complication: Complication | None = None
    victim: Player | None = None
    crook: Player | None = None
    grudge: str = ""
    friend: Friend | None = None
    met: tuple[str, ...] = ()
    is_first: bool = False
    is_gentle: bool = False

    @property
    def is_grudge(self) -> bool:
        return bool(self.grudge)

    @property
    def beats(self) -> list[Beat]:
        """Its beats in order. A surprise is the last thing before the main trouble."""
        added = self.complication.beat if self.complication else None
        found = (one for one in (self.kind.beat, added) if one)
        return sorted(
            found,
            key=lambda one: (one.when == "after", one.stake == "surprise", one.stake != "crook"),
        )


class Progress(StoredModel, frozen=True):
    """What an incident has besides its situation, and what has come of it so far."""

    owner: int | None = None
    beats: tuple[Beat, ...] = ()
    # The line of its twist, if it has one.
    twist: str = ""
    # The names in the cast of its victim and its ringleader, and of whoever has turned up again.
    victim: str = ""
    crook: str = ""
    friend: str = ""
    help: Help | None = None
    helping: str = ""
    is_grudge: bool = False
    # In the points that the rule book pays for.
    danger: int = 0
    # How many of the beats are over, and the stakes that were won in them.
    played: int = 0
    won: tuple[Stake, ...] = ()
    # The ids of the Angels who have had a hand in it, and of those who saved its victim.
    by: tuple[int, ...] = ()
    saviours: tuple[int, ...] = ()
    # Whether its criminals know that they have company.
    roused: bool = False


def takes(kind: Incident, twist: Twist) -> bool:
    """Return whether a twist would change a situation, and leave its story standing."""
    if twist == "hurry":
        return kind.lasts >= LONG_ENOUGH_TO_HURRY
    if twist == "outnumbered":
        return kind.criminals[1] < MOST_CRIMINALS
    is_free = kind.objective is None or (kind.objective == RUNNER and twist != "runner")
    return is_free and (not kind.victim.threatened if twist == "hostage" else kind.criminals[1] > 1)


def twisted(kind: Incident, twist: Twist | None) -> Incident:
    """Return a situation as a twist leaves it."""
    (fewest, most), changes = kind.criminals, dict[str, object]()
    if twist == "hurry":
        changes["lasts"] = kind.lasts // 2
    elif twist == "outnumbered":
        changes["criminals"] = fewest + 1, most + 1
    elif twist == "hostage":
        changes["victim"] = kind.victim.model_copy(update={"threatened": True})
    elif twist:
        changes["criminals"] = max(2, fewest), most
    if twist in _OBJECTIVES:
        changes["objective"] = _OBJECTIVES[twist]
    return kind.model_copy(update=changes)
