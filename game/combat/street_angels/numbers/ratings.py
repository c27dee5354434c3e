"""The target numbers of Initiative, attack and defence. Rolls and `odds` both read these."""

from dataclasses import replace
from typing import assert_never

from game.character.checks import Check, Modifier, named
from game.combat.street_angels.model import intents, weapon_use
from game.combat.street_angels.model.figures import figures
from game.combat.street_angels.model.orders import DEFENDING, LEAVING, Action, Order, OrderKind
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers import house, ranged
from game.combat.street_angels.numbers.checks import influenced, skill_check
from game.combat.street_angels.numbers.penalties import (
    Modifiers,
    circumstances,
    handedness,
    used_apart,
)
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import COMBAT_AWARENESS, DODGE, MARTIAL_ARTS, WRESTLING
from game.rulebook.sections.core import Level
from game.rulebook.sections.gear import Armament
from game.rulebook.sections.techniques import Aim, Stance, Technique, Use

ENCUMBERED = "weapon in the way"


def martial_level(book: RuleBook, fighter: Fighter) -> Level:
    """Return the fighter's level in Martial Arts."""
    return figures(book, fighter.sheet).martial_level


def at_home_on_ground(book: RuleBook, fighter: Fighter) -> bool:
    """Whether they know a technique that lifts the penalty when both are down."""
    return any(book.techniques[key].at_home_on_ground for key in fighter.sheet.techniques)


def places(book: RuleBook, fight: Fight) -> tuple[int, ...]:
    """The bonus of each place around one fighter. A wall at their back takes away the last."""
    every = book.melee.places
    return every[:-1] or every if fight.arena.walls else every


def initiative_modifiers(
    book: RuleBook, fight: Fight, fighter: Fighter, order: Order
) -> tuple[Modifier, ...]:
    modifiers = influenced(book, fight, fighter, lambda one: one.initiative)
    attacks, key = order.action is Action.ATTACK, None
    if attacks:
        key = order.technique or weapon_use.plain_key(book, fight, fighter, order.offhand)
    elif order.action is Action.DEFEND:
        key = order.technique
    if key:
        modifiers.append((key, book.techniques[key].initiative))
    modifiers.append((COMBAT_AWARENESS, figures(book, fighter.sheet).awareness))
    if order.targets and fighter.gear.hands:
        modifiers.append(_quicker_arm(book, fighter, fight[order.targets[0]]))
    as_one = (attacks and order.manner is not OrderKind.TWIN) or order.action in DEFENDING
    if as_one and (knack := weapon_use.pairing(book, fighter)):
        modifiers.append((knack, book.techniques[knack].pairs or 0))
    if fighter.threat:
        modifiers.append((fighter.threat, book.threats[fighter.threat].initiative))
    elif book.house.intents and not fighter.npc and intents.answered(book, fight, fighter, order):
        modifiers.append((house.READ, book.house.answer_initiative))
    return named(modifiers)


def _quicker_arm(book: RuleBook, fighter: Fighter, foe: Fighter) -> tuple[str, int]:
    mine, theirs = weapon_use.armament(book, fighter), weapon_use.armament(book, foe)
    if mine is Armament.GUN and theirs is not Armament.GUN:
        return "gun", book.arms.gun_far if fighter.distance(foe) else book.arms.gun_near
    return "armed", book.arms.initiative * ((mine, theirs) == (Armament.ARMED, Armament.UNARMED))


def cannot_miss(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> bool:
    """Whether the attack needs no roll."""
    if use.technique.ranged:
        return ranged.difficulty(book, fight, use, target) is None
    return bool(use.technique.needs_hold or use.technique.sure)


def attack_check(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> Check:
    """Return the Check of an attack on a target, with every modifier named."""
    attacker, order, technique = use.user, use.order, use.technique
    if order.manner is OrderKind.TWIN:
        hand = used_apart(book, attacker, use.skill, order.offhand)
    else:
        hand = handedness(book, attacker, use.skill, order.offhand, technique.both_hands)
    at_range = _ranged_modifiers if technique.ranged else _melee_modifiers
    return skill_check(book, fight, attacker, use.skill).plus(
        *hand,
        *_difficulty(book, fight, use, target),
        *at_range(book, fight, use, target),
        *_openings(book, fight, use, target),
        *house.on_attack(book, fight, use, target),
        *circumstances(book, fight, attacker, target, in_melee=not technique.ranged),
    )


def _difficulty(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> Modifiers:
    def eased(move: Technique | Aim) -> int:
        if not move.skill_against:
            return move.skill
        states = fight.exploitable(book, target, use.user)
        bonuses = (bonus for state, bonus in move.skill_against.items() if state in states)
        return max(bonuses, default=move.skill)

    order, targets = use.order, use.technique.targets
    yield use.key, eased(use.technique) + targets.each_extra * (len(order.targets) - targets.least)
    if order.aim:
        yield f"at the {order.aim}", eased(book.aims[order.aim])


def _ranged_modifiers(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> Modifiers:
    yield from ranged.shot_modifiers(book, fight, use, target)
    yield _position(book, fight, use, target)


def _melee_modifiers(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> Modifiers:
    attacker = use.user
    yield _footing(book, use, target)
    yield _position(book, fight, use, target)
    if target.active and not (target.held or use.ambush):
        yield "target's guard", martial_level(book, target).guard
    if attacker.gear.hands or target.gear.hands:
        arming = weapon_use.armament(book, attacker), weapon_use.armament(book, target)
        yield "armed", book.arms.attack * (arming == (Armament.ARMED, Armament.UNARMED))
        yield "foe is armed", book.arms.outreached * (arming == (Armament.UNARMED, Armament.ARMED))
        encumbered = attacker.gear.hands and not (use.weapon or use.combined)
        yield ENCUMBERED, book.arms.encumbered * bool(encumbered)
    if target.distracted and (book.errata.distraction or attacker.gear.hands or target.gear.hands):
        yield "foe is distracted", book.ranged.distracted
    if use.lured:
        yield "martial counter", book.special.lure_skill
    if use.counter:
        yield "counterattack", book.counter.attack


def _footing(book: RuleBook, use: Attempt, target: Fighter) -> tuple[str, int]:
    kind, ground = use.technique.kind, book.ground
    match stance := use.user.stance(target):
        case Stance.STANDING:
            return "", 0
        case Stance.ABOVE:
            return ("foe is down", ground.downed) if kind in ground.downed_kinds else ("", 0)
        case Stance.BELOW:
            return ("from the ground", ground.from_below) if kind in ground.blows else ("", 0)
        case Stance.GROUND:
            at_home = at_home_on_ground(book, use.user)
            return ("", 0) if at_home else ("tangled on the ground", ground.tangled)
        case _:
            assert_never(stance)


def _position(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> tuple[str, int]:
    """Return the largest advantage of position. They do not add up."""
    advantages = []
    if use.ambush:
        advantages.append(("ambush", book.surprise.ambush))
    if use.blindside:
        advantages.append(("blindside", book.surprise.blindside))
    if not (use.technique.ranged or use.counter):
        bonuses = places(book, fight)
        place = min(fight.place(use.user, target), len(bonuses) - 1)
        behind = place == len(book.melee.places) - 1
        advantages.append(("from behind" if behind else "flank", bonuses[place]))
    if target.held and target.held.by != use.user.name:
        advantages.append(("foe is held", book.melee.grappled))
    advantages = [one for one in advantages if one[1]]
    return max(advantages, key=lambda one: one[1]) if advantages else ("", 0)


def _openings(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> Modifiers:
    if not target.afflictions:
        return
    mine = {one.key for one in fight.afflictions(target) if one.by == use.user.name}
    for key, condition in fight.suffers(book, target).items():
        opening = condition.opening
        if (
            opening
            and (not opening.kinds or use.technique.kind in opening.kinds)
            and (use.faster or not opening.if_faster)
            and (key in mine or not opening.personal)
        ):
            yield f"foe is {key}", opening.bonus


def defence_check(
    book: RuleBook, fight: Fight, defender: Fighter, order: Order, blow: Attempt, earlier: int
) -> tuple[str | None, Check] | None:
    """The technique and Check of a defence, if one is made. `earlier` counts this round's."""
    slipping_away = (
        order.action in LEAVING and defender.sheet.trained(MARTIAL_ARTS) and not defender.running
    )
    defends = order.action in DEFENDING or order.manner is OrderKind.TWIN or slipping_away
    if not (defends and defender.active) or blow.technique.unblockable:
        return None
    if intents.answer_by_attack(book, blow, defender):
        return None
    if defender.held and not book.holds[defender.held.key].may_defend:
        return None
    attacker, fired = blow.user, blow.technique.weapon is Use.FIRED
    key, skills = _means_of_defence(book, fight, defender, order, attacker)
    if fired:
        # Nobody dodges a bullet. All that can be done is to turn a barrel that is within reach.
        near = not defender.distance(attacker)
        skills = [one for one in skills if near and one != DODGE and defender.sheet.trained(one)]
    if not skills:
        return None
    stance, in_melee = defender.stance(attacker), not blow.technique.ranged
    tangled = stance is Stance.GROUND and not (defender.held or at_home_on_ground(book, defender))
    arming = weapon_use.armament(book, defender), weapon_use.armament(book, attacker)
    checks = {skill: _defending(book, fight, defender, order, skill) for skill in skills}
    skill = max(checks, key=lambda skill: checks[skill].target)
    # A pair used apart has had its hands reckoned already, and a roll on the ground uses neither.
    offhand = order.offhand and order.manner is not OrderKind.TWIN and stance is not Stance.BELOW
    answer, braced = intents.answer_by_defence(book, defender, order, blow), defender.threat or ""
    return key, checks[skill].plus(
        (house.READ, answer.skill if answer else 0),
        (braced, book.threats[braced].skill if braced and order.action in DEFENDING else 0),
        *handedness(book, defender, skill, offhand),
        (key or "", book.techniques[key].skill if key else 0),
        ("trained defence", martial_level(book, defender).defend * (not fired)),
        ("further defence", book.melee.further_defence * earlier),
        ("disengaging", book.melee.disengaging * slipping_away),
        ("tangled on the ground", book.ground.tangled * tangled),
        ("ready to counter", book.counter.defence * (order.action is Action.COUNTER)),
        ("armed", book.arms.defence * (in_melee and arming == (Armament.ARMED, Armament.UNARMED))),
        *circumstances(book, fight, defender, attacker, in_melee),
    )


def combined_defence(
    book: RuleBook, fight: Fight, defender: Fighter, check: Check
) -> tuple[Check, Check] | None:
    """The test of Hand Combination, if it would help a defence, and what passing makes of that."""
    freed = tuple(one for one in check.modifiers if one.name != ENCUMBERED)
    package = weapon_use.combination(book, defender) if freed != check.modifiers else None
    if not package:
        return None
    return skill_check(book, fight, defender, package), check._replace(modifiers=freed)


def _means_of_defence(
    book: RuleBook, fight: Fight, defender: Fighter, order: Order, attacker: Fighter
) -> tuple[str | None, list[str]]:
    """The technique, if any, and the skills that it may be rolled on."""
    if defender.stance(attacker) is Stance.BELOW:
        return None, [DODGE]
    corrected = book.errata.defence_skills
    art = [MARTIAL_ARTS] if defender.sheet.trained(MARTIAL_ARTS) or not corrected else []
    if defender.held and corrected:
        move = book.techniques[order.technique] if order.technique else None
        if not (move and MARTIAL_ARTS in move.uses and not move.weapon):
            return None, [*art, WRESTLING]
    if order.action is Action.DEFEND and order.technique:
        use = weapon_use.attempt(book, fight, defender, order)
        if use.weapon or not use.technique.weapon:
            return use.key, [use.skill]
    twin = order.manner is OrderKind.TWIN
    plain = replace(order, technique=book.arms.plain[Use.MELEE], offhand=order.offhand != twin)
    use = weapon_use.attempt(book, fight, defender, plain)
    parries = use.weapon and use.weapon.melee and not weapon_use.is_unwieldy(book, use)
    with_weapon = [use.skill] if parries else []
    if twin:
        return None, with_weapon
    wrestling = [WRESTLING] if defender.held else []
    return None, [*art, DODGE, *wrestling, *with_weapon]


def _defending(book: RuleBook, fight: Fight, defender: Fighter, order: Order, skill: str) -> Check:
    check = skill_check(book, fight, defender, skill)
    if order.manner is OrderKind.TWIN:
        return check.plus(*used_apart(book, defender, skill, not order.offhand))
    encumbered = bool(defender.gear.hands) and skill in (MARTIAL_ARTS, WRESTLING)
    return check.plus((ENCUMBERED, book.arms.encumbered * encumbered))
