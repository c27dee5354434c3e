"""What an order is likely to bring this round, given what each foe intends: its risk, and more.

It is exact for each blow by itself, and takes the blows to be independent. Nothing here reads
Hit Points, so it can be cached, and it leaves out that a foe may fall before their turn.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.character.checks import total
from game.combat.street_angels.actions.props import doorkeeper
from game.combat.street_angels.ai import odds
from game.combat.street_angels.ai.estimate import Estimate
from game.combat.street_angels.model import intents, weapon_use
from game.combat.street_angels.model.orders import DEFENDING, Action, Order
from game.combat.street_angels.model.state import Affliction, Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers import contests, ratings
from game.combat.street_angels.numbers.legality import bar, bound_to
from game.dice import chance_to_win
from game.rulebook import RuleBook
from game.rulebook.effects import Apply, Effect


@dataclass(frozen=True, slots=True)
class Danger:
    """One foe's intent, as an order leaves it.

    `chance` is of its coming off. It does `damage` and `effects` to `victim`, if it is an attack.
    `preceded` is the chance that the order lands on this foe before their turn.
    """

    foe: str
    victim: str | None
    chance: float
    damage: float = 0
    effects: tuple[Effect, ...] = ()
    preceded: float = 0
    armed: bool = False


@dataclass(frozen=True, slots=True)
class Reply:
    """A defence's hitting back: at whom, how likely, and what it does."""

    foe: str
    chance: float
    damage: float
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Outlook:
    """An order's round. `unspoilt` is the chance that no foe stops it first."""

    order: Order
    dangers: tuple[Danger, ...]
    replies: tuple[Reply, ...]
    answers: tuple[str, ...]
    unspoilt: float

    def risk(self, name: str) -> float:
        """Return the damage that a fighter takes, on average."""
        return sum(one.chance * one.damage for one in self.dangers if one.victim == name)


def outlook(book: RuleBook, fight: Fight, me: Fighter, order: Order) -> Outlook:
    """Return what would come of an order. Pass the fight as that fighter sees it."""
    use = odds.foreseen(book, fight, me, order) if order.action is Action.ATTACK else None
    answers = tuple(one.name for one in intents.answered(book, fight, me, order))
    speed = total(ratings.initiative_modifiers(book, fight, me, order))
    moved = _having_moved(book, fight, me, order, use)
    dangers, replies, unspoilt = [], [], 1.0
    for foe, reach in _chances_to_reach(book, moved, moved[me.name], order):
        assert foe.intent
        first = _goes_first(book, fight, speed, foe)
        hit = odds.hit_chance(book, fight, use, foe) if use and foe.name in order.targets else 0
        stops = 1.0 if foe.name in answers else _stops(book, fight, use, foe)
        comes = reach * (1 - first * hit * stops)
        if foe.intent.action is Action.ATTACK:
            danger, reply = _meet(book, moved, moved[me.name], order, foe, comes)
            dangers.append(replace(danger, preceded=first * hit))
            replies += [reply] if reply else []
            if danger.victim == me.name:
                blow = weapon_use.attempt(book, fight, foe, foe.intent)
                unspoilt *= 1 - (1 - first) * danger.chance * _stops(book, fight, blow, me)
        elif foe.intent.action not in DEFENDING:
            dangers.append(Danger(foe.name, None, comes, preceded=first * hit))
        elif use and hit and foe.threat and foe.name not in answers and not use.technique.reaches:
            riposte = book.threats[foe.threat].riposte
            damage = _mean(book, fight, weapon_use.reply(book, fight, foe, me.name), me, riposte)
            blocks = odds.block_chance(book, fight, use, foe)
            dangers.append(Danger(foe.name, me.name, blocks, damage, riposte))
    return Outlook(order, tuple(dangers), tuple(replies), answers, unspoilt)


def _having_moved(
    book: RuleBook, fight: Fight, me: Fighter, order: Order, use: Attempt | None
) -> Fight:
    """Return the fight with the cover, or the place on a prop, that the order takes."""
    if order.action is Action.DIVE:
        return fight.changed(me.name, cover=fight.arena.cover)
    gained = [
        Affliction(one.apply, None, fight.round, fight.round)
        for one in (use.technique.on_use if use and use.technique.prop else ())
        if isinstance(one, Apply) and one.to == "self"
    ]
    return fight.changed(me.name, afflictions=(*me.afflictions, *gained)) if gained else fight


def _chances_to_reach(
    book: RuleBook, fight: Fight, me: Fighter, order: Order
) -> list[tuple[Fighter, float]]:
    """Return each foe who has an intent, and the chance that no doorway or footwork bars it."""
    foes = [one for one in fight.foes(me) if one.npc and bound_to(book, fight, one)]
    on_me = [
        one for one in foes if one.intent and me.name in one.intent.targets and one.spot == me.spot
    ]
    if len(on_me) < 2:
        return [(one, 1) for one in foes]
    front, crowd = next((one for one in on_me if one.name in order.targets), on_me[0]), 1.0
    sidesteps = (me.policies.manoeuvre or order.manoeuvring) and len(order.targets) < 2
    if doorkeeper(book, fight, me):
        return [(one, 1 / len(on_me) if one in on_me else 1) for one in foes]
    if sidesteps and not (fight.arena.cramped or me.prone or me.held or fight.captive(me)):
        mine, theirs = (contests.footwork_check(book, fight, one) for one in (me, front))
        crowd = 1 - odds.wins(book, mine, theirs, must_pass=False)
    return [(one, crowd if one in on_me and one is not front else 1) for one in foes]


def _goes_first(book: RuleBook, fight: Fight, speed: int, foe: Fighter) -> float:
    assert foe.intent
    lead, dice = (
        speed - total(ratings.initiative_modifiers(book, fight, foe, foe.intent)),
        book.dice,
    )
    ways = (dice.initiative.count, dice.initiative.sides)
    top = dice.initiative.totals[-1]
    return (chance_to_win(*ways, lead, top) + chance_to_win(*ways, lead + 1, top)) / 2


def _stops(book: RuleBook, fight: Fight, use: Attempt | None, foe: Fighter) -> float:
    """Return the chance that a hit leaves the foe unable to do as they meant."""
    if not use:
        return 0
    estimate = Estimate(book, fight, use, foe)
    return max((one.stops(estimate) for one in use.effects(book)), default=0)


def _meet(
    book: RuleBook, fight: Fight, me: Fighter, order: Order, foe: Fighter, comes: float
) -> tuple[Danger, Reply | None]:
    """Return what a foe's attack does, and any reply, if it comes with that chance."""
    assert foe.intent
    blow, victim = weapon_use.attempt(book, fight, foe, foe.intent), fight[foe.intent.targets[0]]
    shields = order.action is Action.GUARD and order.friend == victim.name
    keeper = doorkeeper(book, fight, victim)
    if (shields and not bar(book, fight, me, order)) or (keeper and keeper.name == me.name):
        victim = me
    met_with = order if victim is me else victim.intent or Order(Action.WAIT)
    lands = odds.lands_against(book, fight, blow, victim, met_with)
    damage, effects = odds.mean_damage(book, fight, blow, victim), blow.effects(book)
    danger = Danger(foe.name, victim.name, comes * lands, damage, effects, armed=bool(blow.weapon))
    answer = intents.answer_by_defence(book, order, blow) if victim is me else None
    if victim is not me or order.action not in DEFENDING or blow.technique.unblockable:
        return danger, None
    defence = book.techniques[order.technique].on_block if order.technique else None
    then, use = (answer.then if answer else ()), weapon_use.reply(book, fight, me, foe.name)
    brings = (*then, *(defence or ()), *(one for one in blow.technique.on_miss if answer))
    return danger, Reply(foe.name, comes * (1 - lands), _mean(book, fight, use, foe, then), brings)


def _mean(
    book: RuleBook, fight: Fight, use: Attempt, foe: Fighter, effects: Iterable[Effect]
) -> float:
    estimate = Estimate(book, fight, use, foe)
    return sum(one.mean_damage(estimate) for one in effects)
