"""What an order is likely to bring this round, given what each foe intends: its risk, and more.

It is exact for each blow by itself, and takes the blows to be independent. Nothing here reads
Hit Points, so it can be cached, and it leaves out that a foe may fall before their turn.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.character.checks import total
from game.combat.street_angels.actions.props import doorkeeper
from game.combat.street_angels.ai import odds
from game.combat.street_angels.ai.estimate import Estimate
from game.combat.street_angels.model import intents, weapon_use
from game.combat.street_angels.model.orders import DEFENDING, Action, Order
from game.combat.street_angels.model.parts import Affliction
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers import contests, ratings
from game.combat.street_angels.numbers.legality import bar, bound_to
from game.dice import chance_to_win
from game.rulebook import RuleBook
from game.rulebook.effects import Apply, Effect


class Danger(NamedTuple):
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


class Reply(NamedTuple):
    """A defence's hitting back: at whom, how likely, and what it does."""

    foe: str
    chance: float
    damage: float
    effects: tuple[Effect, ...]


# A foe's attack if it comes, any reply, and the chance that its landing spoils the fighter's order.
type _Meeting = tuple[Danger, Reply | None, float]


class Outlook(NamedTuple):
    """An order's round: its chance to hit each target, and to be left `unspoilt` by foes."""

    order: Order
    hits: Mapping[str, float]
    dangers: tuple[Danger, ...]
    replies: tuple[Reply, ...]
    answers: tuple[str, ...]
    unspoilt: float

    def risk(self, name: str) -> float:
        """Return the damage that a fighter takes, on average."""
        return sum(one.chance * one.damage for one in self.dangers if one.victim == name)


class Outlooks:
    """Works out a fighter's orders one by one, and what is the same for many of them once.

    Give it the fight as that fighter sees it.
    """

    def __init__(self, book: RuleBook, fight: Fight, me: Fighter) -> None:
        self.book, self.fight, self.me = book, fight, me
        # Each foe who has an intent, and what is added to their Initiative.
        self._speeds = {
            one.name: total(ratings.initiative_modifiers(book, fight, one, intent))
            for one in fight.foes(me)
            if one.npc and (intent := bound_to(book, fight, one))
        }
        self._surrounded = _having_closed_in(book, fight, self._speeds)
        self._meetings: dict[tuple[str, Order | None], _Meeting] = {}

    def of(self, order: Order) -> Outlook:
        book, fight, me = self.book, self.fight, self.me
        use = odds.foreseen(book, fight, me, order) if order.action is Action.ATTACK else None
        hits = (
            {n: odds.hit_chance(book, fight, use, fight[n]) for n in order.targets} if use else {}
        )
        answers = tuple(one.name for one in intents.answered(book, fight, me, order))
        speed = total(ratings.initiative_modifiers(book, fight, me, order))
        moved = _having_moved(book, self._surrounded, me, order, use)
        foes = [moved[name] for name in self._speeds]
        dangers, replies, unspoilt = [], [], 1.0
        for foe, reach in _chances_to_reach(book, moved, moved[me.name], order, foes):
            assert foe.intent
            first, hit = _goes_first(book, speed - self._speeds[foe.name]), hits.get(foe.name, 0)
            stops = 1.0 if foe.name in answers or not hit else _stops(book, fight, use, foe)
            comes, preceded = reach * (1 - first * hit * stops), first * hit
            if foe.intent.action is Action.ATTACK:
                danger, reply, spoils = self._meeting(moved, order, foe)
                dangers.append(danger._replace(chance=comes * danger.chance, preceded=preceded))
                replies += [reply._replace(chance=comes * reply.chance)] if reply else []
                unspoilt *= 1 - (1 - first) * comes * danger.chance * spoils
            elif foe.intent.action not in DEFENDING:
                dangers.append(Danger(foe.name, None, comes, preceded=preceded))
            elif use and hit and foe.threat and not (foe.name in answers or use.technique.reaches):
                riposte = book.threats[foe.threat].riposte
                back = weapon_use.reply(book, fight, foe, me.name)
                blocks = odds.block_chance(book, fight, use, foe)
                damage = _mean(book, fight, back, me, riposte)
                dangers.append(Danger(foe.name, me.name, blocks, damage, riposte))
        return Outlook(order, hits, tuple(dangers), tuple(replies), answers, unspoilt)

    def _meeting(self, moved: Fight, order: Order, foe: Fighter) -> _Meeting:
        """Most attacks leave a fighter just as open to a blow as any other."""
        is_plain = order.action is Action.ATTACK and not order.manner and moved is self._surrounded
        if (key := (foe.name, None if is_plain else order)) not in self._meetings:
            earlier = self._earlier(foe) if order.action in DEFENDING else 0
            self._meetings[key] = _meet(self.book, moved, moved[self.me.name], order, foe, earlier)
        return self._meetings[key]

    def _earlier(self, foe: Fighter) -> int:
        """Return how many blows are likely to have been defended against before this foe's."""
        count = 0
        for name in sorted(self._speeds, key=lambda name: -self._speeds[name]):
            if name == foe.name:
                break
            one = self.fight[name]
            if one.intent and one.intent.action is Action.ATTACK:
                technique = weapon_use.attempt(self.book, self.fight, one, one.intent).technique
                count += self.me.name in one.intent.targets and not technique.unblockable
        return count


def _having_closed_in(book: RuleBook, fight: Fight, names: Iterable[str]) -> Fight:
    """Return the fight with each of these foes in the place round their target that they take."""
    for name in names:
        order = fight[name].intent
        is_attack = order and order.action is Action.ATTACK
        if order and is_attack and not weapon_use.is_ranged(book, fight, fight[name], order):
            fight = fight.engaged(name, order.targets[0])
    return fight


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
    book: RuleBook, fight: Fight, me: Fighter, order: Order, foes: list[Fighter]
) -> list[tuple[Fighter, float]]:
    """Return each foe, and the chance that no doorway or footwork bars their intent."""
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


def _goes_first(book: RuleBook, lead: int) -> float:
    """Return the chance of winning Initiative with such a lead. A tie is won half the time."""
    dice = book.dice.initiative
    ways, top = (dice.count, dice.sides), dice.totals[-1]
    return (chance_to_win(*ways, lead, top) + chance_to_win(*ways, lead + 1, top)) / 2


def _stops(book: RuleBook, fight: Fight, use: Attempt | None, foe: Fighter) -> float:
    """Return the chance that a hit leaves the foe unable to do as they meant."""
    if not use:
        return 0
    estimate = Estimate(book, fight, use, foe)
    return max((one.stops(estimate) for one in use.effects(book)), default=0)


def _meet(
    book: RuleBook, fight: Fight, me: Fighter, order: Order, foe: Fighter, earlier: int
) -> _Meeting:
    assert foe.intent
    blow, victim = weapon_use.attempt(book, fight, foe, foe.intent), fight[foe.intent.targets[0]]
    shields = order.action is Action.GUARD and order.friend == victim.name
    keeper = doorkeeper(book, fight, victim)
    if (shields and not bar(book, fight, me, order)) or (keeper and keeper.name == me.name):
        victim = me
    met_with = order if victim is me else victim.intent or Order(Action.WAIT)
    lands = odds.lands_against(book, fight, blow, victim, met_with, earlier * (victim is me))
    damage, effects = odds.mean_damage(book, fight, blow, victim), blow.effects(book)
    danger = Danger(foe.name, victim.name, lands, damage, effects, armed=bool(blow.weapon))
    answer = intents.answer_by_defence(book, me, order, blow) if victim is me else None
    is_unanswerable = blow.technique.unblockable or blow.technique.ranged or me.distance(foe)
    if victim is not me or order.action not in DEFENDING or is_unanswerable:
        return danger, None, _stops(book, fight, blow, me) if victim is me else 0
    defence = book.techniques[order.technique].on_block if order.technique else None
    then, use = (answer.then if answer else ()), weapon_use.reply(book, fight, me, foe.name)
    brings = (*then, *(defence or ()), *(one for one in blow.technique.on_miss if answer))
    return danger, Reply(foe.name, 1 - lands, _mean(book, fight, use, foe, then), brings), 0


def _mean(
    book: RuleBook, fight: Fight, use: Attempt, foe: Fighter, effects: Iterable[Effect]
) -> float:
    estimate = Estimate(book, fight, use, foe)
    return sum(one.mean_damage(estimate) for one in effects)
