"""Range, and all else that bears on a shot or a throw."""

from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers.penalties import Modifiers, in_the_dark, one_handed
from game.rulebook import RuleBook
from game.rulebook.fields import BANDS, Band
from game.rulebook.sections.gear import Weapon
from game.rulebook.sections.techniques import Use


def band(fight: Fight, attacker: Fighter, target: Fighter, weapon: Weapon | None) -> Band | None:
    """The range for this weapon, or None if the target is beyond it."""
    distance, yards = attacker.distance(target), fight.arena.yards
    if not (distance and yards and weapon and weapon.yards):
        return BANDS[distance]
    ends = zip(BANDS[1:], weapon.yards, strict=True)
    return next((reach for reach, end in ends if distance * yards <= end), None)


def most_targets(book: RuleBook, fight: Fight, use: Attempt, furthest: Fighter) -> int:
    """Return how many foes one use can take in, at the range of the furthest."""
    technique, weapon = use.technique, use.weapon
    if technique.burst:
        return min(technique.targets.most, use.burst_factor(book))
    if technique.weapon is not Use.FIRED:
        return technique.targets.most
    reach = band(fight, use.user, furthest, weapon)
    return book.ranged.bands[reach].targets if reach and weapon and weapon.spread else 1


def difficulty(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> int | None:
    """The figure for the range, from the column that applies. With none, it cannot miss."""
    row = book.ranged.bands[band(fight, use.user, target, use.weapon) or Band.VERY_LONG]
    figure: int | None = row.single
    if use.technique.burst:
        figure = row.spray if len(use.order.targets) > 1 else row.burst
    elif use.weapon and use.weapon.spread:
        figure = row.shotgun
    clear = not (target.held or use.order.aim or in_the_dark(book, fight, use.user))
    if figure is None and not (clear and use.technique.weapon is Use.FIRED):
        return book.ranged.unsure
    return figure


def shot_modifiers(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> Modifiers:
    """Yield the modifiers of a shot or a throw: range, cover, movement and aim."""
    figures, shooter = book.ranged, use.user
    reach = band(fight, shooter, target, use.weapon) or Band.VERY_LONG
    yield f"{reach} range", difficulty(book, fight, use, target) or 0
    if shooter.distance(target):
        yield min(
            (f"{target.cover} cover", figures.cover.get(target.cover, 0)),
            ("target is prone", figures.prone_target * target.prone),
            key=lambda concealment: concealment[1],
        )
    yield "target is running", figures.target_running * target.running
    yield "on the run", figures.running * shooter.running
    yield "aimed", figures.aimed * (shooter.aiming_at == target.name)
    yield "out of a melee", figures.from_melee * bool(in_the_way(fight, use))
    if use.technique.weapon is Use.FIRED and use.weapon:
        yield "firing prone", figures.steadied * shooter.prone
        yield "scope", use.weapon.scope
        yield from one_handed(book, shooter, use.weapon)


def in_the_way(fight: Fight, use: Attempt) -> list[Fighter]:
    """Those in melee with the shooter, if the shot is going past them at somebody else."""
    pressing = [one for one in fight.pressing(use.user) if not one.prone]
    at_one_of_them = any(one.name in use.order.targets for one in pressing)
    return [] if at_one_of_them or use.technique.rearward else pressing


def has_room_to_throw(fight: Fight, use: Attempt, target: Fighter) -> bool:
    """Whether those in melee with the thrower leave room for a throw at the target."""
    pressing = [one.name for one in fight.pressing(use.user) if not one.prone]
    if use.technique.draws and use.thing not in use.user.gear.hands:
        return not pressing
    return target.name not in (pressing[:1] if use.technique.rearward else pressing)
