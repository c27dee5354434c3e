"""The small vocabulary that techniques are written in, carried out."""

from collections.abc import Iterable

from game.combat.street_angels.actions import holds, injury, weapon_handling
from game.combat.street_angels.actions.conditions import afflict, set_off
from game.combat.street_angels.model.orders import OrderKind
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers import damage
from game.combat.street_angels.numbers.checks import stat_check
from game.rulebook.builtin_keys import STUNNED
from game.rulebook.sections import techniques as technique_schema
from game.rulebook.sections.techniques import Blow, Effect, Stance


def carry_out(
    round: Round,
    effects: Iterable[Effect],
    use: Attempt,
    foe: str,
    stance: Stance,
    softened: bool = False,
) -> None:
    """Nothing more is done to someone who is out, unless that was the order.

    What a Breakfall has `softened` does minimum damage, with no chance of a stun.
    """
    book, user = round.book, use.user.name
    for effect in effects:
        match effect:
            case technique_schema.Damage(damage=blow) if round[foe].active or _finishes(
                round, use, foe
            ):
                blow = blow.model_copy(update={"minimum": True}) if softened else blow
                _strike(round, use, blow, foe, stance)
            case technique_schema.Apply(apply=condition, to="self") if round[user].active:
                afflict(round, user, condition, foe)
            case technique_schema.KnockDown(knock_down="self"):
                knock_down(round, user)
            case _ if not round[foe].active:
                continue
            case technique_schema.Apply(apply=condition, to="foe"):
                afflict(round, foe, condition, user)
            case technique_schema.KnockDown(unless=None):
                knock_down(round, foe)
            case technique_schema.KnockDown(unless=str(stat), difficulty=difficulty) if not round[
                foe
            ].prone:
                check = stat_check(book, round[foe], stat).plus(("the blow", difficulty))
                if not round.test(foe, "balance", check).passed:
                    knock_down(round, foe, told=True)
            case technique_schema.Stun(stun=stat) if not softened:
                if not round.test(foe, "stun", stat_check(book, round[foe], stat)).passed:
                    afflict(round, foe, STUNNED, user)
            case technique_schema.Seize(hold=hold):
                holds.seize(round, user, foe, hold)
            case technique_schema.TieUp():
                round.tied_up.add(foe)
            case technique_schema.Disarm(disarm=how):
                weapon_handling.disarm(round, user, foe, how)
            case technique_schema.Shock(shock=difficulty):
                if not injury.stands_shock(round, foe, "a vital spot", difficulty):
                    injury.knock_out(round, foe)
            case technique_schema.Fall():
                _plunge(round, user, foe, softened)


def _finishes(round: Round, use: Attempt, foe: str) -> bool:
    return use.order.manner is OrderKind.FINISH and round[foe].senseless


def _strike(round: Round, use: Attempt, blow: Blow, foe: str, stance: Stance) -> None:
    book = round.book
    wound = damage.wound(book, round.fight, use, blow, round[foe], stance)
    amount = injury.hurt(round, use.user.name, foe, wound)
    if not (amount and round[foe].active):
        return
    maims = book.aims[use.order.aim].maims if use.order.aim else None
    if maims and amount >= book.hindrance.maims_from:
        afflict(round, foe, maims, use.user.name)
    if not use.technique.ranged:
        set_off(round, foe, "struck", amount)


def _plunge(round: Round, pusher: str, name: str, softened: bool) -> None:
    """They land a band away, with a climb ahead of them."""
    feet = round.fight.arena.height
    round.emit("plunged", name, feet=feet)
    holds.come_apart(round, name)
    knock_down(round, name)
    round.change(name, spot=round[name].spot + 1, closed_in=0)
    round.tied_up.add(name)
    injury.hurt(round, pusher, name, damage.fall(round.book, round[name], feet, softened))


def knock_down(round: Round, name: str, told: bool = False) -> None:
    """A fall is `told` if no technique's own phrases speak of it."""
    round.rising.discard(name)
    if not round[name].prone:
        round.change(name, prone=True)
        round.emit("floored" if told else "fell", name)
        holds.come_apart(round, name)
