"""Checking that whatever the rule book names, it also holds."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from game.rulebook import known
from game.rulebook.moves import Apply, Effect, Seize
from game.schema import Problem, Where, require

if TYPE_CHECKING:
    from game.rulebook.book import RuleBook

type References = Iterator[tuple[str, Iterable[str | None], Where]]


def check(book: "RuleBook") -> None:
    holds: Mapping[str, Collection[str]] = {
        "skill": book.skills,
        "package": [key for key, skill in book.skills.items() if skill.package],
        "style": book.styles,
        "level": book.levels,
        "technique": book.techniques,
        "attack": [key for key, technique in book.techniques.items() if technique.attacks],
        "condition": book.conditions,
        "hold": book.holds,
        "tactics": book.tactics,
        "state": [*book.conditions, *book.holds, known.PRONE, known.DISARMED],
        "kind": {technique.kind for technique in book.techniques.values()},
    }
    for kind, words, where in (*_of_figures(book), *_of_states(book), *_of_moves(book)):
        for word in filter(None, words):
            require(word, holds[kind], kind, *where)
    if not any(level.bonus == 0 for level in book.levels.values()):
        raise Problem("one level must have a bonus of 0, for the untrained", "levels")
    if len(book.cards) < len(book.weapons) + len(book.armour) + len(book.kits):
        raise Problem("no two weapons, pieces of armour or kits may share a name", "weapons")
    for key, technique in book.techniques.items():
        told = technique.phrases
        if technique.attacks and not (told.start and told.hit and told.miss):
            raise Problem("an attack needs start, hit and miss phrases", "techniques", key)


def _of_figures(book: "RuleBook") -> References:
    yield "skill", known.SKILLS, ("skills",)
    yield "condition", known.CONDITIONS, ("conditions",)
    yield "tactics", (known.AUTO,), ("tactics",)
    yield "attack", book.melee.plain, ("melee", "plain")
    yield "attack", book.arms.plain.values(), ("arms", "plain")
    yield "kind", (*book.ground.blows, *book.ground.downed_kinds), ("ground",)
    yield "level", (book.counter.level,), ("counter",)
    yield "level", (book.injury.surgeon,), ("injury",)
    yield "level", (book.training.advanced_from, book.training.lag_until), ("training",)
    yield from _of_effects(book.special.lure_effects, ("special",))
    for key, weapon in book.weapons.items():
        yield "skill", (weapon.melee, weapon.thrown, weapon.fired), ("weapons", key)
        yield "package", (weapon.package,), ("weapons", key)
    for key, tactics in book.tactics.items():
        yield "state", tactics.worth, ("tactics", key)
        for habit in tactics.habits:
            yield "state", habit.foe_is, ("tactics", key)
            yield "kind", habit.foe_used, ("tactics", key)


def _of_states(book: "RuleBook") -> References:
    for key, hold in book.holds.items():
        yield "skill", hold.escape_skills, ("holds", key)
        yield "kind", hold.allows, ("holds", key)
    for section, entries in (("conditions", book.conditions), ("traits", book.traits)):
        for key, influence in entries.items():
            yield "kind", influence.bars, (section, key)
            yield "skill", influence.level_lost, (section, key)
    for key, condition in book.conditions.items():
        where = ("conditions", key)
        yield "condition", (condition.twice, condition.then), where
        yield "kind", condition.opening.kinds if condition.opening else (), where
        yield "kind", condition.spoilt_by, where
    for key, trait in book.traits.items():
        yield "condition", [trigger.apply for trigger in trait.triggers], ("traits", key)


def _of_moves(book: "RuleBook") -> References:
    for key, style in book.styles.items():
        yield "kind", style.damage, ("styles", key)
    for key, aim in book.aims.items():
        yield "condition", (aim.maims,), ("aims", key)
        yield "state", aim.skill_against, ("aims", key)
        yield from _of_effects(aim.instead or (), ("aims", key))
    for key, move in book.techniques.items():
        where = ("techniques", key)
        effects = (*(move.on_hit or ()), *move.on_miss, *move.on_use, *(move.on_block or ()))
        yield "style", move.styles, where
        yield "package", move.packages, where
        yield "technique", (*move.needs, move.comes_with), where
        yield "level", (move.level,), where
        yield "skill", move.uses, where
        yield "state", (*move.skill_against, *(move.after_foe_unless or ())), where
        yield "kind", move.softens, where
        yield "hold", (move.needs_hold,), where
        yield "condition", (move.tell,), where
        yield from _of_effects(effects, where)


def _of_effects(effects: Collection[Effect], where: Where) -> References:
    yield "condition", [effect.apply for effect in effects if isinstance(effect, Apply)], where
    yield "hold", [effect.hold for effect in effects if isinstance(effect, Seize)], where
