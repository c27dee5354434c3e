"""Every order that is open to a fighter, with its exact chance and mean damage."""

from collections.abc import Iterator

from game.dice import chances
from game.rulebook import RuleBook
from game.rulebook.moves import Damage
from game.street_angels import ratings
from game.street_angels.checks import Check
from game.street_angels.damage import wound
from game.street_angels.legality import bar
from game.street_angels.state import Action, Fight, Fighter, Order


def open_orders(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> list[Order]:
    """The legal orders, with attacks aimed at `foe` first."""
    orders = _every_order(book, fight, fighter, foe)
    return [order for order in orders if not bar(book, fight, fighter, order)]


def _every_order(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Order]:
    foes = (foe.name, *(other.name for other in fight.foes(fighter) if other is not foe))
    known = {key: one for key, one in book.techniques.items() if fighter.sheet.knows(book, key)}
    yield Order(Action.ATTACK, None, foes[:1])
    for key, technique in known.items():
        open_to_all = key in book.melee.plain and not technique.styles
        if technique.attacks and not open_to_all and len(foes) >= technique.targets.least:
            yield Order(Action.ATTACK, key, foes[: technique.targets.most])
    yield Order(Action.DEFEND)
    if not fighter.prone or foe.prone:
        yield from (Order(Action.DEFEND, key) for key, one in known.items() if one.on_block)
    yield from (Order(action) for action in Action if action not in (Action.ATTACK, Action.DEFEND))


def chance(
    book: RuleBook, fight: Fight, fighter: Fighter, order: Order, foe: Fighter
) -> float | None:
    """How likely the order is to work as things stand, if the foe simply attacks."""
    match order.action:
        case Action.ATTACK:
            technique = book.techniques[ratings.technique_of(book, fighter, order)]
            if technique.needs_hold:
                return 1
            check = ratings.attack_check(book, fight, fighter, order, foe, faster=False)
            resisted = ratings.grapple_check(book, fight, foe) if technique.contested else None
            return _lands(book, check, resisted) if resisted else check.chance(book)
        case Action.DEFEND:
            blow = Order(Action.ATTACK, None, (fighter.name,))
            check = ratings.attack_check(book, fight, foe, blow, fighter, faster=False)
            defence = ratings.defence_check(book, fight, fighter, order, foe, earlier=0)
            return 1 - _lands(book, check, defence[1]) if defence else None
        case Action.STAND:
            return ratings.stand_check(book, fighter, hits=0).chance(book)
        case Action.ESCAPE:
            check, held = ratings.escape_checks(book, fight, fighter)
            return _lands(book, check, held, must_pass=False) if held else check.chance(book)
    return None


def mean_damage(book: RuleBook, fighter: Fighter, order: Order, foe: Fighter) -> float | None:
    """What a hit does on average, for an order that does damage."""
    if order.action is not Action.ATTACK:
        return None
    key, stance = ratings.technique_of(book, fighter, order), fighter.stance(foe)
    blows = [one.damage for one in book.techniques[key].on_hit or () if isinstance(one, Damage)]
    return sum(wound(book, fighter, key, blow, stance).mean(book) for blow in blows) or None


def _lands(book: RuleBook, check: Check, against: Check, must_pass: bool = True) -> float:
    rolls = chances(book.dice.test.count, book.dice.test.sides).items()
    lead = check.target - against.target
    return sum(
        mine * sum(theirs for other, theirs in rolls if roll - other < lead)
        for roll, mine in rolls
        if check.passes(book, roll) or not must_pass
    )
