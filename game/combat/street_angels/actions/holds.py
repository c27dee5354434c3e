"""Pins, locks and chokes: taking hold, letting go and getting out."""

from game.combat.street_angels.actions import luck
from game.combat.street_angels.model.parts import Grip
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fight
from game.combat.street_angels.numbers.contests import escape_checks


def seize(round: Round, holder: str, captive: str, key: str) -> None:
    """Take hold. Nobody holds two people, and nobody holds anyone while being held."""
    if not can_seize(round, holder, captive):
        return
    if not round[captive].held:
        let_go(round, holder)
    let_go(round, captive)
    round.change(captive, held=Grip(key, holder, round.fight.round))
    round.emit("held", captive, by=holder, hold=key)


def can_seize(round: Round, holder: str, captive: str) -> bool:
    """Whether the holder is still conscious, free and near, and nobody has got there first."""
    fighter, grip = round[holder], round[captive].held
    able = fighter.active and not fighter.held and not fighter.distance(round[captive])
    return able and (not grip or grip.by == holder)


def let_go(round: Round, holder: str) -> None:
    """Release whomever the holder has hold of, if anyone."""
    if captive := round.fight.captive(round[holder]):
        round.change(captive.name, held=None)
        round.emit("released", holder, against=captive.name)


def come_apart(round: Round, name: str) -> None:
    """End the hold that `name` is in, at either end of it."""
    grip = round[name].held
    let_go(round, grip.by if grip else name)


def escape(round: Round, before: Fight, name: str) -> None:
    """Roll to get out of a hold. A wide enough margin reverses it."""
    grip = round[name].held
    if not grip:
        return
    if grip != before[name].held:
        round.emit("foiled", name)
        return
    check, holders_check = escape_checks(round.book, before, before[name])
    if holders_check:
        lead = luck.contest(round, "escape", name, check, grip.by, holders_check, met="hold")
        free = lead > 0
    else:
        lead, free = 0, luck.attempt(round, name, "escape", check, against=grip.by)
    if not free:
        round.emit("struggled", name, against=grip.by)
        return
    round.change(name, held=None)
    reversal = holders_check and lead >= round.book.ground.reversal
    round.emit("reversed" if reversal else "escaped", name, against=grip.by)
    if reversal:
        seize(round, name, grip.by, grip.key)
