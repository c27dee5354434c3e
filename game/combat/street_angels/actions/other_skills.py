"""A round spent on some other skill: `try` at an obstacle, and `check` for anything else."""

from game.character import obstacles, skill_tests
from game.character.checks import Check
from game.character.skills import find_skill, skill_title, skill_words
from game.combat.arena import FightObstacle
from game.combat.street_angels.actions import luck
from game.combat.street_angels.actions.conditions import afflict
from game.combat.street_angels.model.orders import Action, Order
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fight, Fighter
from game.rulebook import RuleBook
from game.rulebook.sections.skills import MARK
from game.text.english import choices
from game.text.matching import fold, match_names, spoken
from game.text.refusal import Mistake, Refusal


def read_try(book: RuleBook, fight: Fight, fighter: Fighter, typed: str) -> Order:
    """Parse `<obstacle> [with <skill or stat>]`, taking their best way unless one is named."""
    pending = {one.name: one for one in fighter.pending}
    name, said, means = f" {typed}".rpartition(" with ")
    name, means = (name.strip(), means) if said and typed not in pending else (typed, "")
    meant = match_names(fold(name), pending) if name else list(pending)
    if len(meant) != 1:
        ways = choices(f"try {one}" for one in meant or pending)
        raise Refusal(f"Type {ways}." if ways else "There is nothing here to `try` in a fight.")
    way = obstacles.chosen(book, _doer(book, fight, fighter), pending[meant[0]], meant[0], means)
    return Order(Action.TRY, obstacle=meant[0], test=skill_words(way.key))


def read_check(book: RuleBook, fight: Fight, fighter: Fighter, typed: str) -> Order:
    """Parse `<skill or stat> [<difficulty>]`."""
    if not typed:
        raise Mistake("Check what? Name a skill or a stat, as in `check acrobatics`.")
    try:
        key, (word, figure) = skill_tests.read_test(book, typed)
    except Refusal as refusal:
        raise Mistake(str(refusal)) from refusal
    skill, _, specialty = key.partition(MARK)
    if specialty and specialty not in book.skills[skill].specialties:
        # A round is told to everyone, so it must carry no words of a player's own.
        raise Mistake(f"In a fight, a specialty is one of those that `help {spoken(skill)}` lists.")
    skill_tests.task(book, _doer(book, fight, fighter), key)
    difficulty = spoken(word) if word in book.difficulties else f"{figure:+}" * bool(figure)
    return Order(Action.CHECK, test=f"{skill_words(key)} {difficulty}".strip())


def best_tries(book: RuleBook, fight: Fight, fighter: Fighter) -> list[Order]:
    """An order for each obstacle that they have a way past."""
    doer = _doer(book, fight, fighter) if fighter.obstacles else None
    ways = {one.name: obstacles.ways(book, doer, one)[0] for one in fighter.pending if doer}
    return [
        Order(Action.TRY, obstacle=name, test=skill_words(way.key))
        for name, way in ways.items()
        if way.check
    ]


def task_check(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> Check | None:
    """Return the Check of a `try` or a `check`, or None if they cannot make it just now."""
    doer, (key, difficulty) = (
        _doer(book, fight, fighter),
        skill_tests.read_test(book, order.test or ""),
    )
    calls_on: tuple[str, ...] = ()
    if order.action is Action.TRY:
        if not (obstacle := _obstacle(fighter, order)) or key not in obstacle.ways:
            return None
        hard, calls_on = obstacle.ways[key], obstacle.calls_on
        difficulty = hard, book.difficulties[hard]
    try:
        return skill_tests.task(book, doer, key, difficulty, calls_on)
    except Refusal:
        return None


def check(round: Round, name: str, order: Order) -> None:
    """Roll the test that a `check` order names."""
    skill = skill_title(skill_tests.read_test(round.book, order.test or "")[0])
    round.emit("passed" if _passes(round, name, order, skill) else "failed", name, skill=skill)


def try_obstacle(round: Round, name: str, order: Order) -> None:
    """Roll a try at an obstacle, and apply any harm or condition.

    What it costs them is part of the fight. What it pays is not.
    """
    book, obstacle = round.book, _obstacle(round[name], order)
    assert obstacle
    key = find_skill(book, order.test or "", stats=True)
    passed = _passes(round, name, order, obstacle.name)
    if passed:
        done = obstacle.model_copy(update={"overcome": True})
        every = tuple(done if one is obstacle else one for one in round[name].obstacles)
        round.change(name, obstacles=every)
    round.emit("overcame" if passed else "thwarted", name, obstacle=obstacle.name, skill=key)
    toll, fighter = obstacle.passed if passed else obstacle.failed, round[name]
    harm = obstacles.harm(book, fighter.sheet, obstacle, key, toll.harm, round.dice, name)
    if (harm := min(harm, fighter.hp - book.shock.unconscious_at - 1)) > 0:
        round.change(name, hp=fighter.hp - harm, treated=False)
        round.emit("harmed", name, amount=harm, hp=fighter.hp - harm)
    if toll.apply:
        afflict(round, name, toll.apply, None)


def _passes(round: Round, name: str, order: Order, cause: str) -> bool:
    test = task_check(round.book, round.fight, round[name], order)
    assert test
    return luck.attempt(round, name, "task", test, cause=cause)


def _obstacle(fighter: Fighter, order: Order) -> FightObstacle | None:
    return next((one for one in fighter.pending if one.name == order.obstacle), None)


def _doer(book: RuleBook, fight: Fight, fighter: Fighter) -> skill_tests.Doer:
    things = tuple(thing.kind for thing in fighter.gear)
    return skill_tests.Doer(fighter.sheet, tuple(fight.suffers(book, fighter)), things)
