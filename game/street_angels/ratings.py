"""The target number of each thing that a fighter may try. Rolls and `odds` both read these."""

from collections.abc import Iterable, Iterator

from game.rulebook import RuleBook
from game.rulebook.book import COMBAT_AWARENESS, DODGE, MARTIAL_ARTS, WRESTLING
from game.rulebook.fields import step
from game.rulebook.figures import Level
from game.rulebook.moves import Hold, Stance, Technique
from game.street_angels.checks import Check, Modifier, best_skill, named, skill_check, stat_check
from game.street_angels.state import Action, Fight, Fighter, Order


def martial_level(book: RuleBook, fighter: Fighter) -> Level:
    return book.levels[fighter.sheet.level(book, MARTIAL_ARTS)]


def technique_of(book: RuleBook, fighter: Fighter, order: Order) -> str:
    """The technique that an attack uses: for plain `attack`, the best-rated plain blow."""

    def rating(key: str) -> int:
        return max(fighter.sheet.rating(book, skill) for skill in book.techniques[key].uses)

    return order.technique or max(book.melee.plain, key=rating)


def at_home_on_ground(book: RuleBook, fighter: Fighter) -> bool:
    return any(book.techniques[key].at_home_on_ground for key in fighter.sheet.techniques)


def initiative_modifiers(
    book: RuleBook, fight: Fight, fighter: Fighter, order: Order
) -> tuple[Modifier, ...]:
    modifiers = [(key, one.initiative) for key, one in fight.suffers(book, fighter).items()]
    key = technique_of(book, fighter, order) if order.action is Action.ATTACK else order.technique
    if key:
        modifiers.append((key, book.techniques[key].initiative))
    if fighter.sheet.trained(COMBAT_AWARENESS):
        rating = fighter.sheet.rating(book, COMBAT_AWARENESS)
        modifiers.append((COMBAT_AWARENESS, step(book.body.awareness, rating)))
    return named(modifiers)


def attack_check(
    book: RuleBook, fight: Fight, attacker: Fighter, order: Order, target: Fighter, faster: bool
) -> Check:
    """`faster` says whether the attacker won Initiative over the target."""
    key = technique_of(book, attacker, order)
    technique = book.techniques[key]
    states = fight.exploitable(book, target, attacker)
    eased = [bonus for state, bonus in technique.skill_against.items() if state in states]
    extra_targets = len(order.targets) - technique.targets.least
    difficulty = max(eased, default=technique.skill) + technique.targets.each_extra * extra_targets
    return _skill_with_hand(book, fight, attacker, technique.uses, order).plus(
        (key, difficulty),
        _footing(book, attacker, technique, target),
        _position(book, fight, attacker, target),
        ("target's guard", 0 if target.held else martial_level(book, target).guard),
        *_openings(book, fight, attacker, technique, target, faster),
    )


def defence_check(
    book: RuleBook, fight: Fight, defender: Fighter, order: Order, attacker: Fighter, earlier: int
) -> tuple[str | None, Check] | None:
    """The technique and Check of a defence, if one is made. `earlier` counts this round's."""
    slipping_away = order.action is Action.DISENGAGE and defender.sheet.trained(MARTIAL_ARTS)
    if order.action is not Action.DEFEND and not slipping_away:
        return None
    if defender.held and not book.holds[defender.held.key].may_defend:
        return None
    stance, key = defender.stance(attacker), order.technique
    if stance is Stance.BELOW:
        key, check = None, skill_check(book, fight, defender, DODGE)
    elif key:
        technique = book.techniques[key]
        check = _skill_with_hand(book, fight, defender, technique.uses, order)
        check = check.plus((key, technique.skill))
    else:
        skills = (MARTIAL_ARTS, DODGE, WRESTLING) if defender.held else (MARTIAL_ARTS, DODGE)
        check = _skill_with_hand(book, fight, defender, skills, order)
    tangled = stance is Stance.GROUND and not (defender.held or at_home_on_ground(book, defender))
    return key, check.plus(
        ("trained defence", martial_level(book, defender).defend),
        ("further defence", book.melee.further_defence * earlier),
        ("disengaging", book.melee.disengaging * slipping_away),
        ("tangled on the ground", book.ground.tangled * tangled),
    )


def grapple_check(book: RuleBook, fight: Fight, fighter: Fighter) -> Check | None:
    """How someone schooled for the ground resists a pin. Nobody else can."""
    skills = [MARTIAL_ARTS] * at_home_on_ground(book, fighter)
    skills += [WRESTLING] * fighter.sheet.trained(WRESTLING)
    return skill_check(book, fight, fighter, best_skill(book, fighter, skills)) if skills else None


def stand_check(book: RuleBook, fighter: Fighter, hits: int) -> Check:
    """The hits come off Coordination itself, so they are doubled with it."""
    penalty = book.ground.struck * hits * book.body.stat_test
    return stat_check(book, fighter, "coordination").plus(("hit while rising", penalty))


def escape_checks(book: RuleBook, fight: Fight, captive: Fighter) -> tuple[Check, Check | None]:
    """The captive's Check, and the holder's if this hold is escaped by a contest."""
    assert captive.held
    key, hold = captive.held.key, book.holds[captive.held.key]
    escape = _wrestle(book, fight, captive, hold, (key, hold.escape))
    if hold.contest is None:
        return escape, None
    holder = _wrestle(book, fight, fight[captive.held.by], hold)
    return escape, holder.plus(("holding", hold.contest))


def _wrestle(
    book: RuleBook, fight: Fight, fighter: Fighter, hold: Hold, *on_skill: tuple[str, int]
) -> Check:
    skill = best_skill(book, fighter, hold.escape_skills)
    by_skill = skill_check(book, fight, fighter, skill).plus(*on_skill)
    if hold.contest is None:
        return by_skill
    return max(by_skill, stat_check(book, fighter, "strength"), key=lambda check: check.target)


def _skill_with_hand(
    book: RuleBook, fight: Fight, fighter: Fighter, skills: Iterable[str], order: Order
) -> Check:
    skill = best_skill(book, fighter, skills)
    off_hand = max(book.melee.off_hand, -fighter.sheet.skills.get(skill, 0)) * order.offhand
    return skill_check(book, fight, fighter, skill).plus(("off hand", off_hand))


def _footing(
    book: RuleBook, attacker: Fighter, technique: Technique, target: Fighter
) -> tuple[str, int]:
    match attacker.stance(target):
        case Stance.ABOVE if technique.kind in book.ground.downed_kinds:
            return "foe is down", book.ground.downed
        case Stance.BELOW if technique.kind in book.ground.blows:
            return "from the ground", book.ground.from_below
        case Stance.GROUND if not at_home_on_ground(book, attacker):
            return "tangled on the ground", book.ground.tangled
    return "", 0


def _position(book: RuleBook, fight: Fight, attacker: Fighter, target: Fighter) -> tuple[str, int]:
    """Advantages of position do not add up: the largest counts."""
    places = book.melee.places
    place = min(fight.place(attacker, target), len(places) - 1)
    advantages = [("from behind" if place == len(places) - 1 else "flank", places[place])]
    if target.held and target.held.by != attacker.name:
        advantages.append(("foe is held", book.melee.grappled))
    return max(advantages, key=lambda advantage: advantage[1])


def _openings(
    book: RuleBook,
    fight: Fight,
    attacker: Fighter,
    technique: Technique,
    target: Fighter,
    faster: bool,
) -> Iterator[tuple[str, int]]:
    afflictions = fight.afflictions(target)
    mine = {affliction.key for affliction in afflictions if affliction.by == attacker.name}
    for key, condition in fight.suffers(book, target).items():
        opening = condition.opening
        if (
            opening
            and (not opening.kinds or technique.kind in opening.kinds)
            and (faster or not opening.if_faster)
            and (key in mine or not opening.personal)
        ):
            yield f"foe is {key}", opening.bonus
