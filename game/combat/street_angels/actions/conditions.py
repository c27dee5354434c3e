"""How passing conditions come and go."""

from collections.abc import Callable

from game.combat.street_angels.model.parts import Affliction
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fighter
from game.combat.street_angels.numbers.checks import stat_check
from game.rulebook.sections.conditions import Moment, Trigger


def afflict(round: Round, name: str, key: str, by: str | None, rounds: int = 1) -> None:
    """Put a condition on a fighter, to last for `rounds` after this one."""
    now, condition = round.fight.round, round.book.conditions[key]

    def caused_this_round(earlier: Affliction) -> bool:
        return earlier.ends > now and earlier.key in (key, condition.twice)

    if condition.lasting and key in round[name].conditions:
        return
    if condition.twice and round.book.options.heavy_stun and _lift(round, name, caused_this_round):
        key = condition.twice
    starts = now if round.book.conditions[key].at_once else now + 1
    affliction = Affliction(key, by, starts, now + rounds)
    round.change(name, afflictions=(*round[name].afflictions, affliction))
    round.emit("condition", name, condition=key)


def trigger_traits(round: Round, name: str, moment: Moment, damage: int = 0) -> None:
    """Roll for each trait that this moment may bring out."""
    for key in round[name].sheet.traits:
        _trigger_trait(round, name, key, moment, damage)


def confront(round: Round, fighter: Fighter) -> None:
    """Roll, once in a fight, for each trait whose focus has turned up in it."""
    for key, focus in fighter.sheet.focus.items():
        cue = round.book.foci[focus].in_fight
        if cue and key not in fighter.confronted and _is_there(round, fighter, cue):
            round.change(fighter.name, confronted=(*round[fighter.name].confronted, key))
            round.emit("confronted", fighter.name, focus=focus)
            _trigger_trait(round, fighter.name, key, "meets")


def _is_there(round: Round, fighter: Fighter, cue: str) -> bool:
    if cue == "outnumbered":
        return round.fight.is_outnumbered(fighter)
    return any(foe.gear.hands and not foe.hidden for foe in round.fight.foes(fighter))


def _trigger_trait(round: Round, name: str, key: str, moment: Moment, damage: int = 0) -> None:
    book = round.book
    for trigger in book.traits[key].triggers:
        if trigger.when != moment or trigger.apply in round[name].conditions:
            continue
        if trigger.certain or _comes_on(round, name, key, trigger, damage):
            afflict(round, name, trigger.apply, None, _further_rounds(round, name, trigger))


def _further_rounds(round: Round, name: str, trigger: Trigger) -> int:
    """Return how many rounds after this one a trigger's condition lasts."""
    if not trigger.lasts:
        return 1
    times = round.dice.roll(name, "spell", 1, trigger.die) if trigger.die else 1
    rounds = max(1, trigger.lasts * times // round.book.timing.round)
    if trigger.die:
        round.emit("roll", name, purpose="spell", roll=times, modifiers=[], total=rounds)
    return rounds - 1


def _comes_on(round: Round, name: str, key: str, trigger: Trigger, damage: int) -> bool:
    if trigger.nerve is None:
        roll = round.roll(name, "mishap", round.book.dice.test)
        round.emit("roll", name, purpose="mishap", roll=roll, target=damage, modifiers=[])
        return roll <= damage
    nerve = trigger.nerve
    if trigger.helping is not None and _can_help(round, round[name]):
        nerve = trigger.helping
    return _keeps_nerve(round, name, key, nerve) == trigger.boon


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
    """End the conditions that have run out or are shaken off, and begin any that follow them."""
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
    if condition.perched and round[name].prone:
        return False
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
