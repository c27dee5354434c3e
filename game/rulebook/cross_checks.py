"""Checking that whatever the rule book names, it also holds."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from game.documents.schema import Problem, Where, require
from game.rulebook import builtin_keys
from game.rulebook.effects import Effect
from game.rulebook.sections import house
from game.rulebook.sections.obstacles import Obstacle
from game.rulebook.sections.skills import family
from game.rulebook.sections.tactics import Habit

if TYPE_CHECKING:
    from game.rulebook.book import RuleBook

type Reference = tuple[str, Iterable[str | None], Where]
type References = Iterator[Reference]

# The orders besides attacks that can be a threat, or answer one.
_ACTIONS = (
    *("defend", "counter", "guard", "rescue", "stand", "escape", "close", "dive", "aim", "load"),
    *("wield", "call", "chase", "disengage"),
)


def check_obstacle(book: "RuleBook", obstacle: Obstacle, *where: str | int) -> None:
    """Raise a Problem if an obstacle names anything that the book does not hold."""
    _follow(book, _of_obstacle(obstacle, where))


def check_habits(book: "RuleBook", habits: Iterable[Habit], *where: str | int) -> None:
    """Raise a Problem if a habit names anything that the book does not hold."""
    _follow(book, _of_habits(habits, where))


def states(book: "RuleBook") -> list[str]:
    """Return every word for a state that a foe can be in."""
    return [*book.conditions, *book.holds, *book.threats, builtin_keys.PRONE, builtin_keys.DISARMED]


def _follow(book: "RuleBook", references: Iterable[Reference]) -> None:
    holds: Mapping[str, Collection[str]] = {
        "skill": book.skills,
        "package": [key for key, skill in book.skills.items() if skill.package],
        "skill or stat": [*book.skills, *builtin_keys.STATS],
        "skill or subskill": [*book.skills, *book.techniques],
        "stat": builtin_keys.STATS,
        "aspect": book.aspects,
        "difficulty": book.difficulties,
        "occupation": book.occupations,
        "trait": book.traits,
        "focus": book.foci,
        "thing": book.cards,
        "style": book.styles,
        "level": book.levels,
        "technique": book.techniques,
        "attack": [key for key, technique in book.techniques.items() if technique.attacks],
        "condition": book.conditions,
        "hold": book.holds,
        "tactics": book.tactics,
        "state": states(book),
        "kind": (kinds := {technique.kind for technique in book.techniques.values()}),
        "kind of prop": book.props,
        "count": [*house.MARKS, *book.threats],
        "order word": [
            *(*_ACTIONS, *book.techniques, *kinds, *book.aims, *house.ORDER_WORDS),
            *(f"defend-{key}" for key, one in book.techniques.items() if one.defends),
        ],
    }
    for kind, words, where in references:
        for word in (word for word in words if word is not None):
            require(word, holds[kind], kind, *where)


def check(book: "RuleBook") -> None:
    """Raise a Problem for the first thing that the book names and does not hold."""
    sections = _of_figures, _of_states, _of_moves, _of_house_rules, _of_lives, _of_the_city
    for section in (*sections, _of_bouts):
        _follow(book, section(book))
    if not any(level.bonus == 0 for level in book.levels.values()):
        raise Problem("one level must have a bonus of 0, for the untrained", "levels")
    if len(book.cards) < len([*book.weapons, *book.armour, *book.kits, *book.items]):
        raise Problem("no two weapons, pieces of armour, kits or items may share a name", "weapons")
    for key, technique in book.techniques.items():
        told = technique.phrases
        if technique.attacks and not (told.start and told.hit and told.miss):
            raise Problem("an attack needs start, hit and miss phrases", "techniques", key)
    for kind in book.props:
        if [one.prop for one in book.techniques.values() if one.attacks].count(kind) != 1:
            raise Problem("one attack, and only one, must have it as its `prop`", "props", kind)
    require("wait", book.house.shows, "action", "house", "shows")
    _check_careers(book)


def _check_careers(book: "RuleBook") -> None:
    require(book.work.difficulty, book.difficulties, "difficulty", "work", "difficulty")
    for key in book.shifts:
        require(key, book.occupations, "occupation", "shifts", key)
    for key, technique in book.techniques.items():
        if secret := technique.secret:
            require(secret.master, book.styles, "style", "techniques", key, "secret")
            require(secret.belt, book.belts, "belt", "techniques", key, "secret")
            if not technique.rare or technique.styles or technique.packages:
                raise Problem(
                    "a secret must be rare, and in no style or package", "techniques", key
                )


def _of_figures(book: "RuleBook") -> References:
    yield "skill", builtin_keys.SKILLS, ("skills",)
    yield "condition", builtin_keys.CONDITIONS, ("conditions",)
    yield "tactics", (builtin_keys.AUTO, builtin_keys.RUNNER), ("tactics",)
    yield "skill", (builtin_keys.LOCKPICKING,), ("skills",)
    yield "condition", book.building.ailments, ("building", "ailments")
    yield "thing", (builtin_keys.KEY, builtin_keys.KEEPSAKE), ("items",)
    yield "attack", book.melee.plain, ("melee", "plain")
    yield "attack", book.arms.plain.values(), ("arms", "plain")
    yield "kind", (*book.ground.blows, *book.ground.downed_kinds), ("ground",)
    yield "level", (book.counter.level,), ("counter",)
    yield "level", (book.injury.surgeon,), ("injury",)
    yield "level", (book.training.advanced_from, book.training.lag_until), ("training",)
    yield from _of_effects(book.special.lure_effects, ("special",))
    for key, weapon in book.weapons.items():
        yield "skill", (weapon.melee, weapon.swung, weapon.thrown, weapon.fired), ("weapons", key)
        yield "package", (weapon.package,), ("weapons", key)
    for key, tactics in book.tactics.items():
        yield "state", tactics.worth, ("tactics", key)
        yield from _of_habits(tactics.habits, ("tactics", key))


def _of_habits(habits: Iterable[Habit], where: Where) -> References:
    for habit in habits:
        yield "state", habit.foe_is, where
        yield "kind", habit.foe_used, where
        yield "technique", habit.after, where


def _of_house_rules(book: "RuleBook") -> References:
    for key, threat in book.threats.items():
        where = ("threats", key)
        yield "order word", (*threat.of, *threat.resists), where
        yield from _of_effects(threat.riposte, where)
        for answer in threat.answers:
            yield "order word", answer.by, where
            yield from _of_effects(answer.then, where)
    for key, objective in book.objectives.items():
        yield "count", (*objective.needs, *objective.allows, *objective.counts), ("objectives", key)
    for key, combo in book.combos.items():
        yield "state", combo.after, ("combos", key)
        yield "order word", combo.by, ("combos", key)


def _of_states(book: "RuleBook") -> References:
    for key, hold in book.holds.items():
        yield "skill", hold.escape_skills, ("holds", key)
        yield "kind", hold.allows, ("holds", key)
    for section, entries in (("conditions", book.conditions), ("traits", book.traits)):
        for key, influence in entries.items():
            yield "kind", influence.bars, (section, key)
            yield "skill", influence.level_lost, (section, key)
            yield "aspect", (*influence.tests, *influence.lacks), (section, key)
    for key, condition in book.conditions.items():
        where = ("conditions", key)
        yield "condition", (condition.twice, condition.then), where
        yield "kind", condition.opening.kinds if condition.opening else (), where
        yield "kind", condition.spoilt_by, where
    for key, trait in book.traits.items():
        yield "condition", [trigger.apply for trigger in trait.triggers], ("traits", key)
        yield "trait", (*trait.excludes, trait.lesser), ("traits", key)
        if trait.pairs:
            yield "trait", (trait.pairs.trait,), ("traits", key)
            yield "skill", (trait.pairs.skill,), ("traits", key)
        yield "aspect", (*trait.resists, *trait.quick), ("traits", key)
    for key, focus in book.foci.items():
        yield "aspect", (focus.needs, *focus.tests), ("foci", key)


def _of_lives(book: "RuleBook") -> References:
    yield "aspect", builtin_keys.ASPECTS, ("aspects",)
    yield "level", book.creation.costs, ("creation", "costs")
    suggested = book.suggested
    yield "occupation", (suggested.occupation,), ("suggested",)
    yield "style", (suggested.style,), ("suggested",)
    yield "stat", suggested.stats, ("suggested",)
    yield "trait", suggested.traits, ("suggested",)
    yield "skill", suggested.skills, ("suggested",)
    yield "technique", suggested.subskills, ("suggested",)
    for key, skill in book.skills.items():
        yield "aspect", skill.calls_on, ("skills", key)
        yield "skill", (skill.specialty_of, *skill.stands_in), ("skills", key)
        yield "skill or stat", (skill.opposed_by,), ("skills", key)
    for key, stage in book.stages.items():
        yield "level", stage.skills, ("stages", key)
    for key, occupation in book.occupations.items():
        yield "skill", map(family, occupation.skills), ("occupations", key)
        yield "style", (occupation.style,), ("occupations", key)
        yield "trait", occupation.traits, ("occupations", key)
    for key, item in book.items.items():
        yield "skill", item.helps, ("items", key)
        yield (
            "condition",
            (*item.cures, *item.eases, *item.eases.values(), item.apply),
            ("items", key),
        )
        yield "aspect", (item.needs,), ("items", key)
        yield "focus", (item.feeds,), ("items", key)
        if item.obstacle:
            yield from _of_obstacle(item.obstacle, ("items", key, "obstacle"))


def _of_the_city(book: "RuleBook") -> References:
    yield from _of_ways(book.law.questioning, ("law", "questioning"))
    yield from _of_ways(book.law.searching, ("law", "searching"))
    yield from _of_ways(book.money.haggling, ("money", "haggling"))
    yield from _of_ways(book.patrol.sneaking, ("patrol", "sneaking"))
    yield "skill", map(family, book.raids.talkers), ("raids", "talkers")
    yield "thing", book.law.lawful, ("law", "lawful")


def _of_bouts(book: "RuleBook") -> References:
    yield "skill", book.sccs.skills, ("sccs", "skills")
    yield "skill", book.sccs.athletics, ("sccs", "athletics")
    yield "thing", book.sccs.block.guards, ("sccs", "block", "guards")
    for _, sources in book.sccs.abilities:
        yield "skill or subskill", sources, ("sccs", "abilities")


def _of_ways(ways: Mapping[str, str], where: Where) -> References:
    yield "skill or stat", map(family, ways), where
    yield "difficulty", ways.values(), where


def _of_obstacle(obstacle: Obstacle, where: Where) -> References:
    yield from _of_ways(obstacle.ways, (*where, "ways"))
    yield "aspect", obstacle.calls_on, (*where, "calls-on")
    for name, result in (("passed", obstacle.passed), ("failed", obstacle.failed)):
        yield "thing", (result.gives,), (*where, name)
        yield "condition", (result.apply,), (*where, name)


def _of_moves(book: "RuleBook") -> References:
    for key, style in book.styles.items():
        yield "kind", style.damage, ("styles", key)
        yield "technique", style.basics, ("styles", key)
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
        yield "state", move.only_against, where
        yield "kind of prop", (move.prop,), where
        yield "kind", move.softens, where
        yield "hold", (move.needs_hold,), where
        yield "condition", (move.tell,), where
        yield from _of_effects(effects, where)


def _of_effects(effects: Collection[Effect], where: Where) -> References:
    for effect in effects:
        for kind, key in effect.references():
            yield kind, (key,), where
