"""The target numbers of what is neither a blow nor a defence. Rolls and `odds` both read these."""

from game.character.checks import Check, best
from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.orders import Action, Order
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.checks import best_skill, influenced, skill_check, stat_check
from game.combat.street_angels.numbers.ratings import at_home_on_ground
from game.rulebook import RuleBook, builtin_keys
from game.rulebook.fields import step
from game.rulebook.sections.conditions import Hold


def grapple_check(book: RuleBook, fight: Fight, fighter: Fighter) -> Check | None:
    """Return the Check for resisting a pin, or None unless they are schooled for the ground."""
    skills = [builtin_keys.MARTIAL_ARTS] if at_home_on_ground(book, fighter) else []
    if fighter.sheet.trained(builtin_keys.WRESTLING):
        skills.append(builtin_keys.WRESTLING)
    return skill_check(book, fight, fighter, best_skill(book, fighter, skills)) if skills else None


def stand_check(book: RuleBook, fighter: Fighter, hits: int) -> Check:
    """Return the Check for getting up, after so many hits in this round.

    The hits come off Coordination itself, so they are doubled with it.
    """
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


def bonds_check(book: RuleBook, fight: Fight, fighter: Fighter) -> Check:
    """Return the one Check that gets them out of all bonds, as hard as the tightest."""
    tightest = min(fight.bonds(book, fighter).items(), key=lambda bond: bond[1])
    return skill_check(book, fight, fighter, builtin_keys.ESCAPE).plus(tightest)


def _wrestle(
    book: RuleBook, fight: Fight, fighter: Fighter, hold: Hold, *on_skill: tuple[str, int]
) -> Check:
    skill = best_skill(book, fighter, hold.escape_skills)
    by_skill = skill_check(book, fight, fighter, skill).plus(*on_skill)
    if hold.contest is None:
        return by_skill
    return best(by_skill, stat_check(book, fighter, "strength"))


def footwork_check(book: RuleBook, fight: Fight, fighter: Fighter) -> Check:
    """Return the Check for manoeuvres and rescues: Coordination, or their fighting skill."""
    skill = weapon_use.attempt(book, fight, fighter, Order(Action.ATTACK)).skill
    return best(skill_check(book, fight, fighter, skill), stat_check(book, fighter, "coordination"))


def chase_check(book: RuleBook, fight: Fight, fighter: Fighter) -> Check:
    running = skill_check(book, fight, fighter, builtin_keys.RUNNING)
    check = best(running, stat_check(book, fighter, "coordination"))
    return check.plus(*influenced(book, fight, fighter, lambda one: one.chase))


def stealth_check(book: RuleBook, fight: Fight, fighter: Fighter) -> Check:
    skill = best_skill(book, fighter, (builtin_keys.STEALTH, builtin_keys.PRIEST_FEET))
    return skill_check(book, fight, fighter, skill)


def notice_check(book: RuleBook, fight: Fight, fighter: Fighter, sneak: Fighter) -> Check:
    gives_away = influenced(book, fight, sneak, lambda one: one.noticed)
    return skill_check(book, fight, fighter, builtin_keys.NOTICE).plus(
        *influenced(book, fight, fighter, lambda one: one.notice),
        *((f"foe's {key}", amount) for key, amount in gives_away),
    )


def senses_danger(book: RuleBook, fighter: Fighter) -> bool:
    return any(trait.senses_danger for trait in fighter.sheet.has(book))


def sees_sideways(book: RuleBook, fighter: Fighter) -> bool:
    return any(trait.sees_sideways for trait in fighter.sheet.has(book))


def lure_check(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> Check:
    """Return the Check of Martial Counter, which a foe's training makes harder."""
    wise = book.special.lure_per_level * foe.sheet.rank(book, builtin_keys.MARTIAL_ARTS)
    return skill_check(book, fight, fighter, builtin_keys.MARTIAL_COUNTER).plus(
        ("foe's training", wise)
    )


def aid_check(book: RuleBook, fight: Fight, medic: Fighter, patient: Fighter) -> Check | None:
    """Return the Check to revive or treat someone, or None if the medic is untrained."""
    worn = not patient.active and patient.down_to(book, 1 - book.shock.worn_share)
    checks = [
        skill_check(book, fight, medic, skill).plus(
            ("a doctor's training", book.injury.medicine * (skill == builtin_keys.MEDICINE)),
            ("in place of First Aid", cost),
            ("patient is far gone", book.injury.revive_worn * worn),
        )
        for skill, cost in medic.sheet.serving(book, builtin_keys.FIRST_AID).items()
    ]
    if not checks:
        return None
    kits = [one for one in medic.gear.pack if one.kind in book.kits and one.left(book) != 0]
    return best(*checks).plus(*((kit.kind, book.kits[kit.kind].first_aid) for kit in kits[:1]))


def surgery_check(book: RuleBook, fight: Fight, surgeon: Fighter, patient: Fighter) -> Check:
    wounds = step(book.injury.surgery, patient.hp)
    return skill_check(book, fight, surgeon, builtin_keys.MEDICINE).plus(("the wounds", wounds))


def shock_check(book: RuleBook, fight: Fight, fighter: Fighter, to_stay_awake: bool) -> Check:
    times = book.body.stat_test
    modifiers = influenced(
        book,
        fight,
        fighter,
        lambda one: one.shock + one.shock_health * times + one.staying_awake * to_stay_awake,
    )
    return stat_check(book, fighter, "health").plus(*modifiers)
