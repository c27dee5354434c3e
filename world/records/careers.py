"""An Angel's career and a beaten criminal's custody, each stored as one JSON column."""

from typing import Any, Self

from pydantic import BaseModel

# Faults, and what may be done with a prisoner.
WEAPON, HARM = "a weapon was used", "there was needless harm"
CUFFED, SEARCHED, QUESTIONED = "cuffed", "searched", "questioned"
# They have no clue left to give, would not give it, have offered it for a deal, or are in a cell.
DRAINED, SILENT, BARGAINING, TAKEN_IN = "drained", "silent", "bargaining", "taken in"


class StoredModel(BaseModel, frozen=True):
    """A frozen model that is stored as JSON. A new field needs only a default."""

    def but(self, **changes: object) -> Self:
        """Return a copy with these fields changed."""
        return self.model_copy(update=changes)

    def stored(self) -> dict[str, Any]:
        """Return the JSON to store, without the fields that have their defaults."""
        return self.model_dump(mode="json", exclude_defaults=True)


class CaseFile(StoredModel, frozen=True):
    """How far an Angel has got with a case. Leads and options are named by their keys."""

    generated: bool = False
    steps: int = 0
    # Leads, in the order in which their clues were had, and those whose every way has failed.
    found: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    # The options that they have named.
    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    # Whether they began the raid with nobody rightly accused.
    unnamed: bool = False
    alarm: int = 0
    # Whether they have made its one call to their contact.
    rang: bool = False
    # How many clues incidents have handed over, and the ids of crewmates who have found one.
    gifts: int = 0
    partners: tuple[int, ...] = ()
    # The share of the case that was done under format 4, when it was a chain of steps.
    carried: float = 0
    # Whether the journal has told them what became of that share.
    briefed: bool = False


class Career(StoredModel, frozen=True):
    """What an Angel has done and won. Areas are named as a Placement has them, gangs by key."""

    clean: int = 0
    rescues: int = 0
    # Rescues and arrests made beside a newcomer.
    mentored: int = 0
    # Arrests, by gang.
    collars: dict[str, int] = {}
    # What each resident, as `area/person`, last had to thank them for.
    favours: dict[str, str] = {}
    # By area: its open case, and how many cases are closed.
    cases: dict[str, CaseFile] = {}
    closed: dict[str, int] = {}
    # How often they have put each rival away.
    rivals: dict[str, int] = {}
    scanner: bool = False
    # The keys of the belts that they have won, and of the title that they wear.
    belts: tuple[str, ...] = ()
    title: str = ""
    # The masters' own techniques that they have paid for.
    secrets: tuple[str, ...] = ()
    # The opponents whom they have beaten in the city's rings, each as `rule set/grade`.
    laurels: tuple[str, ...] = ()
    # In dollars, what they have had of newcomers, less the money that they have given to them.
    gifts: int = 0
    # The retainers whom they have paid, and their shelters, each as `shelter/area`.
    funded: tuple[str, ...] = ()
    # While they are tied up, the key of how.
    ropes: str = ""


class Custody(StoredModel, frozen=True):
    """Who beat a criminal, what was wrong with how, and what has been done with them since.

    Each Angel in `by` has how much of a match the fight was for them, in points of experience.
    """

    by: dict[int, int] = {}
    faults: tuple[str, ...] = ()
    done: tuple[str, ...] = ()
    evidence: int = 0
