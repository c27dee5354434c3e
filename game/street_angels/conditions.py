"""How passing conditions come and go."""

from collections.abc import Callable

from game.street_angels.round import Round
from game.street_angels.state import Affliction, Fighter


def afflict(round: Round, name: str, key: str, by: str | None) -> None:
    now, condition = round.fight.round, round.book.conditions[key]

    def caused_this_round(earlier: Affliction) -> bool:
        return earlier.ends > now and earlier.key in (key, condition.twice)

    if condition.twice and _lift(round, name, caused_this_round):
        key = condition.twice
    starts = now if round.book.conditions[key].at_once else now + 1
    round.change(name, afflictions=(*round[name].afflictions, Affliction(key, by, starts, now + 1)))
    round.emit("condition", name, condition=key)


def close_openings(round: Round, seen: Fighter, by: str | None = None) -> None:
    """End the fleeting conditions that `by` has just used, or all of them.

    One that opened at this very moment, in a tie, was not there to be `seen`, and so stays.
    """
    fleeting = [one for one in seen.afflictions if round.book.conditions[one.key].fleeting]
    _lift(round, seen.name, lambda one: one in fleeting and by in (None, one.by))


def wear_off(round: Round, name: str) -> None:
    now, afflictions = round.fight.round, round[name].afflictions
    if afflictions:
        lasting = [one for one in afflictions if one.ends > now]
        lasting += [
            Affliction(after, one.by, now + 1, now + 1)
            for one in afflictions
            if one.ends <= now and (after := round.book.conditions[one.key].then)
        ]
        round.change(name, afflictions=tuple(lasting))


def _lift(round: Round, name: str, ends: Callable[[Affliction], bool]) -> bool:
    before = round[name].afflictions
    after = tuple(one for one in before if not ends(one))
    if after != before:
        round.change(name, afflictions=after)
    return after != before
