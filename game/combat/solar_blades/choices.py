"""Which orders are open to a fighter, and what each promises."""

from statistics import fmean

from game.combat.bouts.orders import WAIT, Order, Rating
from game.combat.bouts.state import Fight
from game.combat.solar_blades import fighter as the
from game.combat.solar_blades import rolls
from game.combat.solar_blades.fighter import SolarBladesFighter
from game.combat.solar_blades.rolls import Outcome
from game.combat.solar_blades.turns import room_behind
from game.rulebook import RuleBook
from game.rulebook.fields import BANDS
from game.text.english import called, capital

type Bout = Fight[SolarBladesFighter]

# For tactics: the rounds for which a taken weapon is reckoned to tell, and what a step is worth.
ROUNDS_AHEAD, STEP = 3, 0.1
SUMMARIES = {
    the.GRAPPLE: "holds them",
    the.PIN: "holds them for the count",
    the.GAG: "holds and silences them",
    the.TAKE: "takes their weapon",
}


def bar(book: RuleBook, fight: Bout, me: SolarBladesFighter, order: Order) -> str:
    """Return why the order cannot be given and what can instead, or "" if it can be."""
    action = order.action
    foe = fight[order.target] if order.target else fight.present_foe(me)
    if me.held_by:
        return "You are held. All that you can do is `escape`." * (action != the.ESCAPE)
    if action == the.ESCAPE:
        return "Nobody is holding you. `moves` lists what you can do."
    if order == WAIT or not foe:
        return ""
    if {the.LETHAL, the.NON_LETHAL} <= set(order.options):
        return "A blow is lethal or it is not. Choose one."
    if {the.PHYSIQUE, the.AGILITY} <= set(order.options):
        return "The test is on Physique or on Agility. Choose one."
    if action in (the.CLOSE, the.RETREAT):
        return _bar_move(fight, me, foe, action)
    why = _bar_attack(book, me, foe, action)
    if why or not order.then:
        return why
    if action != the.SHOOT and me.distance(foe):
        return "Closing in is your move for the round. Leave off the `then`."
    return _bar_move(fight, me, foe, order.then.action)


def _bar_move(fight: Bout, me: SolarBladesFighter, foe: SolarBladesFighter, action: str) -> str:
    if me.prone:
        return "Getting up is your move for the round. Any attack does it, and so does `wait`."
    if action == the.CLOSE:
        return "You are as close as can be. `attack` strikes." * (not me.distance(foe))
    cornered = not room_behind(BANDS.index(fight.arena.size), me, foe)
    return "Your back is to the wall. `moves` lists what you can do." * cornered


def _bar_attack(
    book: RuleBook, me: SolarBladesFighter, foe: SolarBladesFighter, action: str
) -> str:
    who, mine = capital(called(foe.name)), foe.held_by == me.name
    if action == the.SHOOT and not the.gun(book, me):
        return "You have nothing to shoot with. `attack` uses what you have."
    if action == the.SHOOT:
        return f"{who} is out of range. `close` first." * (the.beyond_range(book, me, foe) > 1)
    if action == the.SWING and not me.gear.hands:
        return "Your hands are empty. You can `punch`, or `take` a foe's weapon."
    if action == the.HURT and not mine:
        return "That is for a foe whom you hold. `grapple` first."
    if action == the.TAKE and not foe.gear.hands:
        return f"{who} has nothing in hand to take. `moves` lists what you can do."
    if action in the.HOLDS and foe.held_by and (not mine or foe.hold == the.HOLDS[action]):
        counting = mine and foe.hold == the.PINNED
        then = "`wait` for the count, or `hurt` them" if counting else "`attack` them"
        return f"{who} is {foe.hold} already. {then}."
    if me.distance(foe) > (0 if me.prone else 1):
        return f"{who} is too far off. `close` first, or `wait`."
    return ""


def rate(
    book: RuleBook, fight: Bout, me: SolarBladesFighter, order: Order, foe: SolarBladesFighter
) -> Rating:
    """Return the exact chance and worth of an order."""
    action = order.action
    if action == the.ESCAPE:
        return Rating(rolls.resistance(book, me, fight[me.held_by]).chance)
    if action in the.GRAPPLES:
        return _rate_grapple(book, fight, me, order, foe)
    if action in the.BLOWS:
        chance, value = _blow(book, me, foe, order)
        outranges = order.then and not the.gun(book, foe)
        return Rating(chance, value / chance if chance else None, value * (2 if outranges else 1))
    if order == WAIT and foe.hold == the.PINNED and fight.arena.friendly:
        value = _count_out(book, fight, me, foe, foe.count)
        summary = "wins by the count, which hurting starts again"
        return Rating(_stays_pinned(book, me, foe, foe.count), None, value, summary)
    return Rating(value=STEP * (action == the.CLOSE))


def _blow(
    book: RuleBook, me: SolarBladesFighter, foe: SolarBladesFighter, order: Order
) -> tuple[float, float]:
    """Return a blow's chance, and its mean damage with the misses counted in."""
    test, dice = rolls.attack(book, me, foe, order), the.harm(book, me, order.action)
    critical = rolls.outcomes(test).get(Outcome.CRITICAL, 0)
    rolled = (test.chance - critical) * fmean(dice.totals)
    return test.chance, rolled + critical * (dice.totals[-1] + me.level) + test.chance * dice.plus


def _rate_grapple(
    book: RuleBook, fight: Bout, me: SolarBladesFighter, order: Order, foe: SolarBladesFighter
) -> Rating:
    slips = rolls.resistance(book, foe, me).chance
    chance = rolls.attack(book, me, foe, order).chance * (1 - slips)
    weapon = the.SHOOT if the.gun(book, foe) else the.SWING if foe.gear.hands else the.PUNCH
    threat, bare = (_blow(book, foe, me, Order(action))[1] for action in (weapon, the.PUNCH))
    if order.action == the.TAKE:
        worth = (threat - bare) * ROUNDS_AHEAD * (1 if me.gear.hands else 2)
    elif foe.held_by:
        worth = 0
    else:
        # Each try at breaking away costs the foe a turn.
        worth = threat / max(slips, 1 / ROUNDS_AHEAD)
        worth += _count_out(book, fight, me, foe, 0) / ROUNDS_AHEAD * (order.action == the.PIN)
    return Rating(chance, None, chance * worth, SUMMARIES[order.action])


def _count_out(
    book: RuleBook, fight: Bout, me: SolarBladesFighter, foe: SolarBladesFighter, so_far: int
) -> float:
    """What keeping still on a pin is worth, for each round that it would take."""
    left = max(1, book.solar_blades.count - so_far)
    return foe.hp * _stays_pinned(book, me, foe, so_far) / left * fight.arena.friendly


def _stays_pinned(
    book: RuleBook, me: SolarBladesFighter, foe: SolarBladesFighter, so_far: int
) -> float:
    return (1 - rolls.resistance(book, foe, me).chance) ** max(1, book.solar_blades.count - so_far)
