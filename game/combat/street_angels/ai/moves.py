"""The legal orders as `odds` and the buttons show them: rated, each once, and the fittest first."""

from dataclasses import replace

from game.combat.protocol import Move
from game.combat.street_angels.ai import odds
from game.combat.street_angels.ai.legal_orders import open_orders
from game.combat.street_angels.ai.odds_cache import cached_odds, is_worth_keeping
from game.combat.street_angels.ai.outlook import Outlook, Outlooks
from game.combat.street_angels.ai.stand_ins import StandIns
from game.combat.street_angels.help import techniques
from game.combat.street_angels.help.orders import GISTS
from game.combat.street_angels.model.orders import Action, Order
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.legality import keeps_hold
from game.combat.street_angels.parsing.refusals import word_of
from game.rulebook import RuleBook


def rated(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> list[Move]:
    """Return every legal order against a foe, with its odds."""
    if not is_worth_keeping(fight, foe):
        return _rated(book, fight, fighter, foe)
    cast = StandIns(book, fight)
    return list(map(cast.named, _rated(book, cast.fight, cast.of(fighter), cast.of(foe))))


@cached_odds
def _rated(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> list[Move]:
    orders = open_orders(book, fight, fighter, foe)
    is_shown = book.house.intents and any(one.npc and one.intent for one in fight.foes(fighter))
    outlooks = Outlooks(book, fight, fighter) if is_shown else None
    first: dict[object, str] = {}
    moves = []
    for order in orders:
        one = _move(book, fight, fighter, order, foe, outlooks.of(order) if outlooks else None)
        effects = one.summary.removesuffix(GISTS[Action.ATTACK]).rstrip(", ")
        figures = one.chance, one.damage, one.risk, one.answers, effects, one.prop
        word = first.setdefault(figures, one.word) if one.damage else one.word
        moves.append(one if word == one.word else replace(one, same_as=word))
    return moves


def tidied(moves: list[Move]) -> list[Move]:
    """Drop each blow that comes to the same as an earlier one. Put answers first, then props."""
    return sorted((one for one in moves if not one.same_as), key=lambda one: one.precedence)


def _move(
    book: RuleBook,
    fight: Fight,
    fighter: Fighter,
    order: Order,
    foe: Fighter,
    ahead: Outlook | None,
) -> Move:
    damage, prop = None, None
    if order.action is Action.ATTACK:
        use = odds.foreseen(book, fight, fighter, order)
        damage, prop = odds.mean_damage(book, fight, use, foe), fight.prop(use.technique.prop)
    hit = ahead.hits.get(foe.name) if ahead else None
    chance = odds.chance(book, fight, fighter, order, foe) if hit is None else hit
    back = max((one.damage for one in ahead.replies), default=0) if ahead else 0
    hits_back = f"hits back for {back:.0f}" if back else ""
    lets_go = "" if keeps_hold(book, fight, fighter, order) else "ends your hold"
    return Move(
        word_of(book, fighter, order),
        str(order),
        techniques.about(book, order),
        ", ".join(filter(None, (lets_go, hits_back, techniques.gist(book, order)))),
        chance,
        damage or None,
        round(ahead.risk(fighter.name), 2) if ahead else None,
        ahead.answers if ahead else (),
        prop.name if prop else "",
    )
