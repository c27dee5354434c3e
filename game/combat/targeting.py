"""Finding the foe whom an order names, under any rules."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Protocol

from game.combat.protocol import Status
from game.text.english import called, capital, listed
from game.text.matching import fold, match_names
from game.text.refusal import Mistake, Refusal

_OUT = {
    Status.UNCONSCIOUS: "is out cold",
    Status.YIELDED: "has given up",
    Status.DEAD: "is dead",
    Status.WAITING: "is not in the fight yet",
}


class Contender(Protocol):
    """What targeting needs of a fighter, under any rules."""

    @property
    def name(self) -> str: ...

    @property
    def side(self) -> str: ...

    @property
    def status(self) -> Status: ...


def meant(names: Collection[str], typed: str) -> list[str]:
    """Return the names that the text may mean.

    A name typed in full is that name, whatever else it might be short for.
    """
    return list(_by_fold(tuple(names)).get(fold(typed), ())) or match_names(typed, names)


@lru_cache(maxsize=1024)
def _by_fold(names: tuple[str, ...]) -> dict[str, list[str]]:
    """Return the names by their folded form. It is cached, since one order asks several times."""
    found: dict[str, list[str]] = {}
    for name in names:
        found.setdefault(fold(name), []).append(name)
    return found


def named_foe[F: Contender](
    everyone: Mapping[str, F], me: F, present: F | None, typed: str, slip: str = ""
) -> F:
    """Return the foe whom the text names, or raise a Refusal that says whom they can go for.

    Of several alike, it is the `present` one. `slip` is a hint for a name that nobody has.
    """
    named = [everyone[name] for name in meant(everyone, typed)] if typed else []
    if not typed or (fold(typed) in ("him", "her", "them") and not named):
        if not present:
            raise Refusal("There is nobody left to fight.")
        return present
    if standing := [one for one in named if _is_foe(one, me)]:
        return present if present and present in standing else standing[0]
    foes = [name for name, one in everyone.items() if _is_foe(one, me)]
    instead = f" You can go for {listed(map(called, foes), 'or')}." if foes else ""
    if not named:
        raise Mistake(f"Nobody called '{typed}' is here to fight.{instead}{slip}")
    if named[0] is me:
        raise Mistake(f"You cannot fight yourself.{instead}")
    who = capital(called(named[0].name))
    if named[0].side == me.side:
        raise Mistake(f"{who} is on your side.{instead}")
    raise Refusal(f"{who} {_OUT.get(named[0].status, 'has left the fight')}.{instead}")


def _is_foe(one: Contender, me: Contender) -> bool:
    return one.side != me.side and one.status is Status.FIGHTING
