"""Who acts when."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from game.character.checks import named, plain, total
from game.combat.street_angels.model import intents
from game.combat.street_angels.model.orders import DEFENDING, Action, Order, OrderKind
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.numbers.checks import stat_check
from game.combat.street_angels.numbers.ratings import initiative_modifiers
from game.rulebook import RuleBook
from game.rulebook.effects import Apply, KnockDown, Seize


def roll_initiative(round: Round) -> None:
    """Roll and record each active fighter's Initiative."""
    for fighter in round.fight.active:
        name = fighter.name
        modifiers = initiative_modifiers(round.book, round.fight, fighter, round.order(name))
        if name in round.blindsiders:
            modifiers += named([("blindside", round.book.surprise.blindside_initiative)])
        roll = round.roll(name, "initiative", round.book.dice.initiative)
        round.initiative[name] = score = roll + total(modifiers)
        round.emit(
            "roll", name, purpose="initiative", roll=roll, modifiers=plain(modifiers), total=score
        )


def turns(round: Round) -> Iterator[list[str]]:
    """Groups of fighters who act at the same moment, fastest first.

    A technique that waits for the foe, as a lock does, comes straight after that foe. An Angel's
    blow waits likewise for a friend's set-up.
    """
    waiting: dict[str, str] = {}
    acted: set[str] = set()
    setters = _setters(round)
    for tied in _ranked(list(round.initiative), lambda name: _moment(round, name)):
        for name in tied:
            if (foe := _waits_for(round, name, setters)) and foe not in acted:
                waiting[name] = foe
        ready = _settle_tie(round, [name for name in tied if name not in waiting])
        while ready:
            yield ready
            acted.update(ready)
            ready = [name for name, foe in waiting.items() if foe in acted][:1]
            for name in ready:
                del waiting[name]
    yield from ([name] for name in waiting)


def _moment(round: Round, name: str) -> tuple[int, float]:
    """Return a fighter's rank in the order of acting: the higher, the sooner.

    An ambush goes before all else, and a held attack that nothing sets off after.
    """
    order, score = round.order(name), round.initiative[name]
    if order.manner is not OrderKind.HOLD:
        return name in round.ambushers, score
    awaited = order.until or order.targets[0]
    theirs, their_score = round.order(awaited), round.initiative.get(awaited, score + 1)
    idle = theirs.action in (*DEFENDING, Action.WAIT) or theirs.manner is OrderKind.HOLD
    if idle or their_score > score:
        return -1, score
    # A runner is met as they arrive. Anything else is interrupted, as in a tie.
    return 0, their_score - 0.5 if theirs.action is Action.CLOSE else their_score


def _ranked[R: (int, tuple[int, float])](
    names: list[str], score: Callable[[str], R]
) -> list[list[str]]:
    ranks: defaultdict[R, list[str]] = defaultdict(list)
    for name in names:
        ranks[score(name)].append(name)
    return [ranks[rank] for rank in sorted(ranks, reverse=True)]


def _waits_for(round: Round, name: str, setters: list[str]) -> str | None:
    book, fight, order = round.book, round.fight, round.order(name)
    if not order.targets or name in round.ambushers:
        return None
    foe = round[order.targets[0]]
    if foe.threat and intents.answered(book, fight, round[name], order):
        return None
    unless = book.techniques[order.technique].after_foe_unless if order.technique else None
    if unless is None or fight.exploitable(book, foe, round[name]) & set(unless):
        return _setter(round, name, order, setters) if setters and not round[name].npc else None
    return foe.name


def _setters(round: Round) -> list[str]:
    """Return those whose order would set a foe up for a friend."""
    if not round.book.house.teamwork or len(round.fight.fighters) < 3:
        return []
    return [name for name in round.initiative if _lead_in(round.book, round.order(name))]


def _setter(round: Round, name: str, order: Order, setters: list[str]) -> str | None:
    """Return a friend whose set-up of the same foe comes before this attack."""
    if order.action is not Action.ATTACK or order.manner:
        return None
    for other in setters:
        theirs, is_friend = round.order(other), round[other].side == round[name].side
        is_alike = is_friend and round[other].active and theirs.targets[:1] == order.targets[:1]
        if is_alike and _lead_in(round.book, theirs) > _lead_in(round.book, order):
            return other
    return None


def _lead_in(book: RuleBook, order: Order) -> int:
    """Rank an order as a set-up: what opens a foe up at once, then what floors or holds them."""
    technique = book.techniques[order.technique] if order.technique else None
    if order.action is not Action.ATTACK or not technique or technique.only_against:
        return 0
    effects = technique.on_hit or ()
    if any(isinstance(one, KnockDown | Seize) for one in effects):
        return 1
    return 2 * any(isinstance(one, Apply) and book.conditions[one.apply].at_once for one in effects)


def _settle_tie(round: Round, tied: list[str]) -> list[str]:
    """Order those who tie on Initiative. It matters only between an attacker and their target."""
    if len(tied) < 2:
        return tied
    at_odds = {
        one
        for name in tied
        if (order := round.order(name)).action is Action.ATTACK
        for foe in (*order.targets, order.until)
        if foe in tied
        for one in (name, foe)
    }
    rivals = [name for name in tied if name in at_odds]
    return _contest(round, rivals) + [name for name in tied if name not in rivals]


def _contest(round: Round, rivals: list[str]) -> list[str]:
    """Order the rivals by Coordination, rolling again until no two are level."""
    if len(rivals) < 2:
        return rivals
    margins = {
        name: round.test(
            name, "contest", stat_check(round.book, round[name], "coordination")
        ).margin
        for name in rivals
    }
    return [
        name for level in _ranked(rivals, margins.__getitem__) for name in _contest(round, level)
    ]
