"""A turn: one move, and one action."""

from game.character.checks import named, plain, total
from game.combat.bouts.orders import Order
from game.combat.bouts.round import Round
from game.combat.protocol import Status
from game.combat.solar_blades import rolls
from game.combat.solar_blades.fighter import (
    BLOWS,
    CLOSE,
    ESCAPE,
    GRAPPLES,
    HOLDS,
    HURT,
    LETHAL,
    NON_LETHAL,
    PIN,
    PINNED,
    RETREAT,
    SHOOT,
    SWING,
    TAKE,
    SolarBladesFighter,
    harm,
)
from game.combat.solar_blades.rolls import Outcome, Test
from game.rulebook.fields import BANDS

type SolarBladesRound = Round[SolarBladesFighter]

RESULTS = {Outcome.FUMBLE: "miss", Outcome.MISS: "miss", Outcome.STOPPED: "blocked"}
ENDINGS = {Outcome.FUMBLE: "fumble", Outcome.CRITICAL: "critical"}


def running_order(round: SolarBladesRound) -> list[str]:
    """Return the order of turns. It is rolled once, and latecomers roll for their place."""
    for one in round.fight.active:
        if one.initiative is None:
            die = round.book.solar_blades.initiative
            score = round.initiative(one.name, die, [("Agility", one.agility)])
            round.change(one.name, initiative=score)
        else:
            round.emit("roll", one.name, purpose="initiative", total=one.initiative)
    return [one.name for one in sorted(round.fight.active, key=lambda one: -(one.initiative or 0))]


def take(round: SolarBladesRound, name: str, order: Order) -> None:
    """Play the turn of a fighter who is not held."""
    me, captive = round[name], round.fight.captive(round[name])
    foe = round[order.target] if order.target else round.fight.present_foe(me)
    if not foe or order.action not in (*BLOWS, *GRAPPLES, CLOSE, RETREAT):
        _bide(round, name, captive)
        return
    if not (captive is foe and order.action in (HURT, *HOLDS)):
        round.let_go(name)
    moved = me.prone and not round.fight.captive(me)
    if moved:
        round.change(name, prone=False)
        round.emit("stood", name)
    if order.action in (CLOSE, RETREAT):
        _step(round, name, foe, order.action)
        return
    if order.action != SHOOT and me.distance(foe):
        moved = True
        _step(round, name, foe, CLOSE)
    _attack(round, round[name], round[foe.name], order)
    if order.then and not moved and round[foe.name].active:
        _step(round, name, foe, order.then.action)


def struggle(round: SolarBladesRound, name: str) -> None:
    """Roll a held fighter's try at breaking away, which is all that they do in the round."""
    me = round[name]
    holder = round[me.held_by]
    test = rolls.resistance(round.book, me, holder)
    if _test(round, name, ESCAPE, test, against=holder.name).passed:
        round.free(name)
        round.emit("escaped", name, against=holder.name)
        return
    round.emit("struggled", name, against=holder.name)
    if me.hold == PINNED and round.fight.arena.friendly:
        round.change(name, count=me.count + 1)
        round.emit("counted", name, amount=me.count + 1)
        if me.count + 1 >= round.book.solar_blades.count:
            round.put_out(name, Status.OUTPOINTED, how="counted-out")


def room_behind(fight_size: int, me: SolarBladesFighter, foe: SolarBladesFighter) -> int:
    """Which way they would retreat: -1, +1, or 0 if their back is to the wall."""
    away = me.place - foe.place or fight_size - 2 * me.place or 1
    way = 1 if away > 0 else -1
    return way if 0 <= me.place + way <= fight_size else 0


def _bide(round: SolarBladesRound, name: str, captive: SolarBladesFighter | None) -> None:
    if captive:
        round.emit("holding", name, against=captive.name)
    else:
        round.emit("stood" if round[name].prone else "waited", name)
        round.change(name, prone=False)


def _step(round: SolarBladesRound, name: str, foe: SolarBladesFighter, action: str) -> None:
    me = round[name]
    if action == RETREAT:
        way = room_behind(BANDS.index(round.fight.arena.size), me, foe)
    else:
        way = (foe.place > me.place) - (foe.place < me.place)
    if way:
        round.change(name, place=me.place + way)
        kind = "retreated" if action == RETREAT else "closed"
        round.emit(kind, name, against=foe.name, distance=round[name].distance(foe))


def _attack(
    round: SolarBladesRound, me: SolarBladesFighter, foe: SolarBladesFighter, order: Order
) -> None:
    action = order.action
    about = {"against": foe.name, "technique": action}
    outcome = _test(round, me.name, "attack", rolls.attack(round.book, me, foe, order), **about)
    round.change(me.name, fumbled=outcome is Outcome.FUMBLE)
    if ending := _ending(action, outcome):
        about["ending"] = ending
    if action in (SWING, SHOOT):
        about |= me.gear.hands[0].in_event()
    round.emit("attack", me.name, **about, result=RESULTS.get(outcome, "hit"))
    if action == HURT:
        round.change(foe.name, count=0)
    if outcome.passed and action in GRAPPLES:
        _grapple(round, me, foe, action)
    elif outcome.passed:
        _wound(round, me, round[foe.name], order, critical=outcome is Outcome.CRITICAL)


def _ending(action: str, outcome: Outcome) -> str | None:
    """The phrases that end its telling, where those of a plain hit or miss will not do."""
    if action in GRAPPLES and outcome.passed:
        return "gripped"
    if action == HURT and outcome not in ENDINGS:
        return "wrung" if outcome.passed else "slack"
    return ENDINGS.get(outcome)


def _grapple(
    round: SolarBladesRound, me: SolarBladesFighter, foe: SolarBladesFighter, action: str
) -> None:
    test = rolls.resistance(round.book, foe, me)
    if _test(round, foe.name, "resist", test, against=me.name).passed:
        if foe.held_by == me.name:
            round.free(foe.name)
        round.emit("resisted", foe.name, against=me.name)
    elif action == TAKE:
        round.disarm(me.name, foe.name, takes=True)
    else:
        round.seize(me.name, foe.name, HOLDS[action])
        round.change(foe.name, count=0, prone=foe.prone or action == PIN)
        round.change(me.name, prone=me.prone or action == PIN)
        round.emit(HOLDS[action], foe.name, against=me.name)


def _wound(
    round: SolarBladesRound,
    me: SolarBladesFighter,
    foe: SolarBladesFighter,
    order: Order,
    critical: bool,
) -> None:
    """Roll and deal a blow's damage.

    A critical hit does all that the dice can, and the attacker's level.
    """
    dice = harm(round.book, me, order.action)
    roll = dice.totals[-1] if critical else round.roll(me.name, "damage", dice)
    bonuses = named([("weapon", dice.plus), ("level", me.level * critical)])
    figures = {"roll": roll, "modifiers": plain(bonuses), "critical": critical}
    round.emit("roll", me.name, purpose="damage", **figures)
    armed = order.action in (SWING, SHOOT)
    lethal = LETHAL in order.options or (armed and NON_LETHAL not in order.options)
    amount = roll + total(bonuses)
    hp, grave = max(0, foe.hp - amount), foe.lethal + amount * lethal
    round.change(foe.name, hp=hp, lethal=grave)
    round.emit("damage", foe.name, by=me.name, amount=amount, lethal=lethal, hp=hp)
    if not hp:
        round.put_out(foe.name, Status.UNCONSCIOUS, **{"how": "slain"} if grave >= foe.full else {})


def _test(round: SolarBladesRound, name: str, purpose: str, test: Test, **details: str) -> Outcome:
    dice = [round.dice.roll(name, purpose, 1, test.sides) for _ in range(1 + abs(test.tilt))]
    roll = test.kept(dice)
    outcome = test.outcome(roll)
    round.emit(
        "roll",
        name,
        purpose=purpose,
        roll=roll,
        dice=dice,
        basis=test.basis,
        target=test.score,
        **{"bonus" if test.over else "difficulty": test.edge},
        modifiers=plain(test.tilts),
        outcome=outcome.name.lower(),
        success=outcome.passed,
        **details,
    )
    return outcome
