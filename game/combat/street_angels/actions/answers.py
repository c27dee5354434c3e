"""What comes of meeting an intent well, or badly: spoilt threats, ripostes and feints."""

from collections.abc import Sequence

from game.combat.street_angels.actions.hit import carry_out
from game.combat.street_angels.model import intents, weapon_use
from game.combat.street_angels.model.orders import DEFENDING, WAIT
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.rulebook.effects import Effect
from game.rulebook.sections.house import Answer


def drop_feint(round: Round, fighter: Fighter) -> None:
    """Show a feint for what it is, now that the orders are in."""
    if fighter.feint:
        round.emit("feinted", fighter.name, threat=fighter.threat, shown=fighter.feint.threat)
        round.change(fighter.name, feint=None)


def after_hit(round: Round, use: Attempt, foe: Fighter) -> None:
    """Spoil the foe's threat, if the attack that has landed answers it. `foe` is as they were."""
    if not (answer := intents.answer_by_attack(round.book, use, foe)):
        return
    is_spoilt = foe.name not in round.acted and round[foe.name].active
    if is_spoilt:
        round.acted.add(foe.name)
        round.orders[foe.name] = WAIT
    _note(round, use.user.name, foe, answer, spoilt=is_spoilt)
    if round[foe.name].active:
        carry_out(round, answer.then, use, foe.name, use.user.stance(foe))


def after_failure(round: Round, blow: Attempt, name: str, blocked: bool) -> None:
    """Let a defender hit back, if their defence answered the blow or was a threat of its own."""
    book, defender, order, attacker = round.book, round[name], round.order(name), blow.user
    both_fight = defender.active and round[attacker.name].active
    if order.action not in DEFENDING or blow.counter or not both_fight:
        return
    if answer := intents.answer_by_defence(book, defender, order, blow):
        _note(round, name, attacker, answer, spoilt=False)
        _hit_back(round, name, attacker.name, answer.then)
    elif blocked and defender.threat and (riposte := book.threats[defender.threat].riposte):
        round.emit("riposte", name, against=attacker.name, threat=defender.threat)
        _hit_back(round, name, attacker.name, riposte)


def _note(round: Round, name: str, foe: Fighter, answer: Answer, spoilt: bool) -> None:
    assert foe.threat
    nth = round.book.threats[foe.threat].answers.index(answer) + 1
    round.emit("read", name, against=foe.name, threat=foe.threat, answer=nth, spoilt=spoilt)


def _hit_back(round: Round, name: str, foe: str, effects: Sequence[Effect]) -> None:
    fighter = round[name]
    if not fighter.distance(round[foe]):
        use = weapon_use.reply(round.book, round.fight, fighter, foe)
        carry_out(round, effects, use, foe, fighter.stance(round[foe]))
