"""The small vocabulary that techniques are written in, carried out."""

from collections.abc import Iterable

from game.rulebook.book import STUNNED
from game.rulebook.moves import Apply, Damage, Effect, KnockDown, Seize, Stance, Stun, TieUp
from game.street_angels import holds
from game.street_angels.checks import stat_check
from game.street_angels.conditions import afflict
from game.street_angels.damage import wound
from game.street_angels.injury import hurt
from game.street_angels.round import Round


def carry_out(
    round: Round, effects: Iterable[Effect], key: str, user: str, foe: str, stance: Stance
) -> None:
    """Apply the effects of technique `key`. Nothing more is done to someone who is out."""
    for effect in effects:
        match effect:
            case Apply(apply=condition, to="self") if round[user].active:
                afflict(round, user, condition, foe)
            case KnockDown(knock_down="self"):
                knock_down(round, user)
            case _ if not round[foe].active:
                continue
            case Damage(damage=blow):
                hurt(round, user, foe, wound(round.book, round[user], key, blow, stance))
            case Apply(apply=condition, to="foe"):
                afflict(round, foe, condition, user)
            case KnockDown():
                knock_down(round, foe)
            case Stun(stun=stat):
                if not round.test(foe, "stun", stat_check(round.book, round[foe], stat)).passed:
                    afflict(round, foe, STUNNED, user)
            case Seize(hold=hold):
                holds.seize(round, user, foe, hold)
            case TieUp():
                round.tied_up.add(foe)


def knock_down(round: Round, name: str) -> None:
    round.rising.discard(name)
    if not round[name].prone:
        round.change(name, prone=True)
        round.emit("fell", name)
        holds.come_apart(round, name)
