"""What stands in the way of an order. Asked when it is given, and again when its turn comes."""

from dataclasses import replace
from typing import assert_never

from game.combat.protocol import Status
from game.combat.street_angels.actions.other_skills import task_check
from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.bar import Bar
from game.combat.street_angels.model.orders import (
    DEFENDING,
    LEAVING,
    MOVING,
    Action,
    Order,
    OrderKind,
)
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt, handled, weapon_at_stake
from game.combat.street_angels.numbers import ranged
from game.combat.street_angels.numbers.penalties import in_the_dark
from game.combat.street_angels.numbers.ratings import places
from game.dice import PERCENT
from game.rulebook import RuleBook, builtin_keys
from game.rulebook.fields import BANDS, Cover
from game.rulebook.sections.techniques import Use


def bar_to_giving(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> Bar | None:
    """Return why an order cannot be given: all of `bar`, and what is judged only then."""
    intent = bound_to(book, fight, fighter) if order.action is not Action.YIELD else None
    if intent and replace(order, next=None, manoeuvring=False) != intent:
        return Bar.BOUND
    has_tell = order.technique and book.techniques[order.technique].tell
    if has_tell and not (intent or fighter.commits(book)):
        return Bar.UNANNOUNCED
    if order.next and not tell_of(book, order.next):
        return Bar.NO_TELL
    sneaks = order.manner is OrderKind.AMBUSH and not fighter.hidden
    if sneaks and not can_blindside(fight, fighter, fight[order.targets[0]]):
        return Bar.SEEN
    return bar(book, fight, fighter, order)


def bar(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> Bar | None:
    """Return why an order cannot be carried out as things stand, or None if it can."""
    if barred := own_bar(book, fight, fighter, order):
        return barred
    if order.action is not Action.ATTACK:
        return _non_attack_bar(book, fight, fighter, order)
    use = weapon_use.attempt(book, fight, fighter, order)
    # This is not asked again in its turn: a heave comes though the holder has just let go.
    if use.technique.from_hold and not (fighter.held and order.targets == (fighter.held.by,)):
        return Bar.NOT_HELD
    if use.technique.burst and len({fighter.distance(fight[name]) for name in order.targets}) > 1:
        return Bar.SCATTERED
    barred = means_bar(book, fight, use)
    for name in order.targets:
        barred = barred or target_bar(book, fight, use, fight[name])
    # A held attack waits for its target to come, and an ambush has crept up already.
    excused = barred is Bar.TOO_FAR and (order.manner is OrderKind.HOLD or fighter.hidden)
    return None if excused else barred


def own_bar(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> Bar | None:
    """Return what is wrong with the fighter, whomever the order is aimed at."""
    action = order.action
    if not fighter.active:
        return Bar.OUT
    if action in (Action.WAIT, Action.YIELD):
        return None
    if fighter.held and not (order.technique and book.techniques[order.technique].from_hold):
        may_defend = action is Action.DEFEND and book.holds[fighter.held.key].may_defend
        if action is not Action.ESCAPE and not may_defend:
            return Bar.HELD
    elif action is Action.ESCAPE and not fight.bonds(book, fighter):
        return Bar.NOT_HELD
    if action is Action.STAND:
        return None if fighter.prone else Bar.ALREADY_UP
    if fighter.prone and (action in MOVING or order.running):
        return Bar.DOWN
    for influence in fight.influences(book, fighter).values():
        if influence.immobile and (action in MOVING or order.running):
            return Bar.STUCK
        if influence.only_moves and action not in MOVING:
            return Bar.STAGGERED
        if influence.refuses and _restraints(order) & set(influence.refuses):
            return Bar.UNWILLING
    return None


def _restraints(order: Order) -> set[str | None]:
    """The words by which a condition or a trait may rule an order out."""
    if order.action in DEFENDING:
        return {Action.DEFEND}
    return {Action.DISENGAGE} if order.action in LEAVING else {order.action, order.manner}


def means_bar(book: RuleBook, fight: Fight, use: Attempt) -> Bar | None:
    """Return what they lack for an attack, of limbs, weapon and training."""
    fighter, technique, manner = use.user, use.technique, use.order.manner
    if technique.kind in weapon_use.barred_kinds(book, fight, fighter):
        return Bar.LIMBS
    if technique.weapon and not use.thing:
        return Bar.NO_WEAPON
    if technique.ranged and use.thing and use.thing.loaded(book) < 1 + technique.both_hands:
        return Bar.EMPTY
    if technique.needs_edge and not fight.arena.height:
        return Bar.NO_EDGE
    if technique.prop and not fight.prop(technique.prop):
        return Bar.NO_PROP
    both_hands = technique.both_hands or use.order.offhand or manner is OrderKind.TWIN
    if weapon_use.is_unwieldy(book, use) or (
        both_hands and weapon_use.is_one_handed(book, fighter)
    ):
        return Bar.LIMBS
    if use.order.running and (fighter.fleeing or not technique.ranged):
        return Bar.RUNNING_AWAY if technique.ranged else Bar.NOT_RANGED
    if manner in (OrderKind.LURE, OrderKind.TWIN) and technique.ranged:
        return Bar.NOT_MELEE
    if manner is OrderKind.LURE and not fighter.sheet.trained(builtin_keys.MARTIAL_COUNTER):
        return Bar.UNTRAINED
    if manner is OrderKind.TWIN and not (use.weapon and _can_use_both(book, fighter)):
        return Bar.NO_PAIR
    return Bar.FRIENDLY if manner is OrderKind.FINISH and fight.arena.friendly else None


def _can_use_both(book: RuleBook, fighter: Fighter) -> bool:
    either = fighter.sheet.uses_either_hand(book)
    return len(fighter.gear.hands) > 1 and (either or bool(weapon_use.pairing(book, fighter)))


def target_bar(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> Bar | None:
    """Return why the attack cannot be made on this target, or None."""
    attacker, technique, grip = use.user, use.technique, target.held
    mine = grip.key if grip and grip.by == attacker.name else None
    if use.order.manner is OrderKind.FINISH:
        if not target.senseless:
            return Bar.TARGET_UP if target.active else Bar.TARGET_OUT
    elif not target.active:
        return Bar.TARGET_OUT
    if use.disarms(book) and not weapon_at_stake(target):
        return Bar.TARGET_UNARMED
    if technique.ranged:
        if not ranged.band(fight, attacker, target, use.weapon):
            return Bar.OUT_OF_RANGE
        throws = technique.weapon is Use.THROWN
        return Bar.NO_ROOM if throws and not ranged.has_room_to_throw(fight, use, target) else None
    if technique.needs_hold and technique.needs_hold != mine:
        return Bar.NO_HOLD
    if technique.holds and grip and (not mine or mine in technique.holds):
        return Bar.TARGET_HELD
    if attacker.stance(target) not in technique.stances:
        return Bar.STANCE
    needed = technique.only_against if target.name in use.order.targets[:1] else ()
    if needed and fight.exploitable(book, target, attacker).isdisjoint(needed):
        return Bar.NOT_SET_UP
    if technique.reaches:
        return None
    if attacker.spot != target.spot:
        return Bar.TOO_FAR
    room = len(places(book, fight))
    if mine or use.counter or len(fight.opponents(target.name)) < room:
        return None
    return Bar.CROWDED if fight.place(attacker, target) >= room else None


def _non_attack_bar(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> Bar | None:
    foe = fight[order.targets[0]] if order.targets else None
    if foe and not foe.active:
        return Bar.TARGET_OUT
    if order.friend:
        return _friend_bar(book, fight, fighter, order.action, fight[order.friend])
    thing = weapon_use.in_hand(fighter)
    weapon = book.weapons[thing.kind] if thing else None
    match order.action:
        case Action.DEFEND:
            if order.technique:
                return means_bar(book, fight, weapon_use.attempt(book, fight, fighter, order))
        case Action.COUNTER:
            return _counter_bar(book, fight, fighter, order)
        case Action.CLOSE:
            return Bar.ALREADY_NEAR if foe and not fighter.distance(foe) else None
        case Action.BACK_OFF:
            nearest = min((fighter.distance(one) for one in fight.foes(fighter)), default=0)
            return Bar.HEMMED_IN if nearest >= BANDS.index(fight.arena.size) else None
        case Action.CHASE:
            return None if any(one.fleeing for one in fight.foes(fighter)) else Bar.NOBODY_RUNS
        case Action.DIVE:
            if fight.arena.cover in (Cover.NONE, fighter.cover):
                return Bar.NO_COVER if fight.arena.cover is Cover.NONE else Bar.IN_COVER
        case Action.AIM:
            if not (weapon and (weapon.fired or weapon.thrown)):
                return Bar.NO_WEAPON
            return Bar.CANNOT_SEE if in_the_dark(book, fight, fighter) else None
        case Action.LOAD:
            if not (thing and weapon and weapon.shots):
                return Bar.NO_WEAPON
            if not thing.fired or thing.left(book) == thing.loaded(book):
                return Bar.LOADED if thing.left(book) else Bar.EMPTY
        case Action.WIELD | Action.STOW | Action.DROP:
            if not handled(book, fight, fighter, order):
                return Bar.NO_SUCH_THING
            if order.action is Action.WIELD and _has_no_arms(book, fight, fighter):
                return Bar.LIMBS
        case Action.TRY | Action.CHECK:
            if order.action is Action.TRY and _has_no_arms(book, fight, fighter):
                return Bar.LIMBS
            return None if task_check(book, fight, fighter, order) else Bar.NO_TEST
        case Action.CALL:
            return None if reserves(fight, fighter) else Bar.NOBODY_TO_CALL
        case Action.ATTACK | Action.GUARD | Action.RESCUE | Action.AID | Action.OPERATE:
            pass  # `bar` and `_friend_bar` have these.
        case Action.STAND | Action.ESCAPE | Action.DISENGAGE | Action.WAIT | Action.YIELD:
            pass  # Only `own_bar` can stand in their way.
        case _:
            assert_never(order.action)
    return None


def _has_no_arms(book: RuleBook, fight: Fight, fighter: Fighter) -> bool:
    return sum(one.arms for one in fight.influences(book, fighter).values()) > 1


def _counter_bar(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> Bar | None:
    if not book.options.counterattacks:
        return Bar.SWITCHED_OFF
    if not fighter.sheet.reaches(book, builtin_keys.MARTIAL_ARTS, book.counter.level):
        return Bar.UNTRAINED
    use = weapon_use.attempt(book, fight, fighter, order)
    single = use.technique.targets.least == 1 and not use.technique.ranged
    return means_bar(book, fight, use) if single else Bar.NOT_MELEE


def _friend_bar(
    book: RuleBook, fight: Fight, fighter: Fighter, action: Action, friend: Fighter
) -> Bar | None:
    tends = action in (Action.AID, Action.OPERATE)
    if not (friend.active or (tends and friend.senseless)):
        return Bar.FRIEND_OUT
    if fighter.distance(friend) and fight.foes(fighter):
        return Bar.FRIEND_FAR
    if action is Action.RESCUE and not fight.assailant(friend):
        return Bar.FRIEND_SAFE
    if action is Action.OPERATE:
        if not fighter.sheet.reaches(book, builtin_keys.MEDICINE, book.injury.surgeon):
            return Bar.UNTRAINED
        if not fight.arena.clinic:
            return Bar.NO_CLINIC
        return None if friend.dying else Bar.NO_NEED
    if action is Action.AID and friend.bleeding_since is None:
        if not needs_skilled_aid(book, fight, friend):
            return Bar.NO_NEED
        trained = bool(fighter.sheet.serving(book, builtin_keys.FIRST_AID))
        return None if trained else Bar.UNTRAINED
    return None


def needs_skilled_aid(book: RuleBook, fight: Fight, patient: Fighter) -> bool:
    """Whether a test could bring them round or, once the fighting is over, patch them up."""
    if patient.dying:
        return False
    revivable = patient.senseless and patient.hp > book.shock.unconscious_at
    return revivable or can_be_treated(book, fight, patient)


def can_be_treated(book: RuleBook, fight: Fight, patient: Fighter) -> bool:
    """Whether they are hurt, have had no First Aid, and have no foes left."""
    return not (patient.treated or fight.foes(patient)) and patient.hp < patient.sheet.max_hp(book)


def bound_to(book: RuleBook, fight: Fight, fighter: Fighter) -> Order | None:
    """What they announced, unless it has become impossible."""
    intent = fighter.intent
    return intent if intent and not bar(book, fight, fighter, intent) else None


def wimps_out(book: RuleBook, fight: Fight, fighter: Fighter) -> Order | None:
    """The order that their `wimpy` policy calls for, if it is time for one."""
    wimpy = fighter.policies.wimpy
    if not (wimpy and fighter.down_to(book, wimpy / PERCENT) and fight.foes(fighter)):
        return None
    ways = map(Order, (Action.ESCAPE, Action.STAND, Action.DISENGAGE))
    return next((one for one in ways if not bar(book, fight, fighter, one)), None)


def tell_of(book: RuleBook, order: Order) -> str | None:
    """The condition that gives an order away, if it is one that can be announced."""
    if order.action is Action.WIELD:
        return builtin_keys.DRAWING if order.thing in book.weapons else None
    if order.action is not Action.ATTACK or order.manner or not order.technique:
        return None
    return book.techniques[order.technique].tell


def can_blindside(fight: Fight, fighter: Fighter, target: Fighter) -> bool:
    """The target is busy with someone else, and nobody is keeping the fighter busy."""
    busy = target.foe is not None and target.foe != fighter.name and fight[target.foe].active
    return busy and fighter.foe != target.name and not fight.pressing(fighter)


def reserves(fight: Fight, fighter: Fighter) -> list[Fighter]:
    """Return those on a fighter's side who are waiting and have not been called."""
    return [
        one
        for one in fight.fighters.values()
        if one.status is Status.WAITING and one.side == fighter.side and not one.in_from_round
    ]


def keeps_hold(book: RuleBook, fight: Fight, holder: Fighter, order: Order) -> bool:
    """Whether they can carry out the order without letting go of anyone whom they hold."""
    captive = fight.captive(holder)
    if not (captive and captive.held):
        return True
    if order.action is not Action.ATTACK or order.targets != (captive.name,):
        return order.action is Action.WAIT
    kind = weapon_use.attempt(book, fight, holder, order).technique.kind
    return kind in book.holds[captive.held.key].allows
