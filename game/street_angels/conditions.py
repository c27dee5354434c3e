"""How passing conditions come and go."""

from collections.abc import Callable

from game.rulebook.states import Moment
from game.street_angels.checks import stat_check
from game.street_angels.round import Round
from game.street_angels.state import Affliction, Fighter


def afflict(round: Round, name: str, key: str, by: str | None) -> None:
    now, condition = round.fight.round, round.book.conditions[key]

    def caused_this_round(earlier: Affliction) -> bool:
        return earlier.ends > now and earlier.key in (key, condition.twice)

    if condition.lasting and key in round[name].conditions:
        return
    if condition.twice and round.book.options.heavy_stun and _lift(round, name, caused_this_round):
        key = condition.twice
    starts = now if round.book.conditions[key].at_once else now + 1
    round.change(name, afflictions=(*round[name].afflictions, Affliction(key, by, starts, now + 1)))
    round.emit("condition", name, condition=key)


def set_off(round: Round, name: str, moment: Moment, damage: int = 0) -> None:
    """Roll for each trait that this moment may bring out."""
    book, fighter = round.book, round[name]
    for key in fighter.sheet.traits:
        for trigger in book.traits[key].triggers:
            if trigger.when != moment or trigger.apply in round[name].conditions:
                continue
            if trigger.nerve is None:
                roll = round.roll(name, "mishap", book.dice.test)
                round.emit("roll", name, purpose="mishap", roll=roll, target=damage, modifiers=[])
                comes_on = roll <= damage
            else:
                nerve = trigger.nerve
                if trigger.helping is not None and _can_help(round, fighter):
                    nerve = trigger.helping
                comes_on = not _keeps_nerve(round, name, key, nerve)
            if comes_on:
                afflict(round, name, trigger.apply, None)


def _can_help(round: Round, fighter: Fighter) -> bool:
    fight = round.fight
    return any(fight.pressing(friend) for friend in fight.friends(fighter))


def _keeps_nerve(round: Round, name: str, cause: str, difficulty: int) -> bool:
    check = stat_check(round.book, round[name], "intellect").plus((cause, difficulty))
    return round.test(name, "nerve", check, cause=cause).passed


def close_openings(round: Round, seen: Fighter, by: str | None = None) -> None:
    """End the fleeting conditions that `by` has just used, or all of them.

    One that opened at this very moment, in a tie, was not there to be `seen`, and so stays.
    """
    if fleeting := [one for one in seen.afflictions if round.book.conditions[one.key].fleeting]:
        _lift(round, seen.name, lambda one: one in fleeting and by in (None, one.by))


def wear_off(round: Round, name: str) -> None:
    now, afflictions = round.fight.round, round[name].afflictions
    if afflictions:
        lasting = [one for one in afflictions if _lasts(round, name, one)]
        lasting += [
            Affliction(after, one.by, now + 1, now + 1)
            for one in afflictions
            if one.ends <= now and (after := round.book.conditions[one.key].then)
        ]
        round.change(name, afflictions=tuple(lasting))


def _lasts(round: Round, name: str, affliction: Affliction) -> bool:
    condition, now = round.book.conditions[affliction.key], round.fight.round
    if not condition.lasting:
        return affliction.ends > now
    if condition.shaken_off is None or affliction.starts >= now:
        return True
    if recovers := _keeps_nerve(round, name, affliction.key, condition.shaken_off):
        round.emit("recovered", name)
    return not recovers


def _lift(round: Round, name: str, ends: Callable[[Affliction], bool]) -> bool:
    before = round[name].afflictions
    after = tuple(one for one in before if not ends(one))
    if after != before:
        round.change(name, afflictions=after)
    return after != before
