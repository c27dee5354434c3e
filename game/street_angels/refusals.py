"""Why an order cannot be carried out just now, and what would work."""

from game.names import spoken, titled
from game.prose import called, capital, choices, listed
from game.refusal import Refusal
from game.rulebook import RuleBook
from game.rulebook.moves import Stance
from game.street_angels.legality import Bar, bar, target_bar
from game.street_angels.odds import open_orders
from game.street_angels.ratings import technique_of
from game.street_angels.state import Action, Fight, Fighter, Order

STANCES = {
    Stance.STANDING: "when you are both standing",
    Stance.ABOVE: "standing over a downed foe",
    Stance.BELOW: "from the ground against a standing foe",
    Stance.GROUND: "when you are both down",
}
SUGGESTIONS = 4


def check_legal(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> None:
    barred = bar(book, fight, fighter, order)
    if not barred:
        return
    foes = [fight[name] for name in order.targets]
    in_the_way = (foe for foe in foes if target_bar(book, fight, fighter, order, foe))
    foe = next(in_the_way, None) or fight.present_foe(fighter)
    if barred is Bar.OUT or not foe:
        raise Refusal("Your part in this fight is over.")
    raise Refusal(
        f"{_reason(book, fighter, order, foe, barred)} {advice(book, fight, fighter, foe)}"
    )


def advice(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> str:
    """A few orders that would work as typed. They name the foe, unless that goes without saying."""
    legal = [one for one in open_orders(book, fight, fighter, foe) if one.action != Action.YIELD]
    legal.sort(key=lambda one: one.action not in (Action.ESCAPE, Action.STAND))
    typed = word_of if foe == fight.present_foe(fighter) else str
    # The plain blow comes with `attack`, so naming it again would offer nothing new.
    orders = [typed(one) for one in legal if one.technique not in book.melee.plain]
    return f"Try {choices(orders[:SUGGESTIONS])}."


def word_of(order: Order) -> str:
    """An order without its targets."""
    return str(Order(order.action, order.technique))


def _reason(book: RuleBook, fighter: Fighter, order: Order, foe: Fighter, barred: Bar) -> str:
    key, them = technique_of(book, fighter, order), called(foe.name)
    technique = book.techniques[key]
    if barred is Bar.HELD and fighter.held:
        return f"{capital(called(fighter.held.by))} has you {spoken(fighter.held.key)}."
    if barred is Bar.TARGET_HELD and foe.held:
        return f"{capital(them)} is already {spoken(foe.held.key)}."
    if barred is Bar.STANCE:
        now = {
            Stance.STANDING: "You are both standing",
            Stance.ABOVE: f"You are up and {them} is down",
            Stance.BELOW: "You are down",
            Stance.GROUND: "You are both down",
        }[fighter.stance(foe)]
        places = listed((STANCES[stance] for stance in technique.stances), "or")
        return f"{now}, and {titled(key)} works only {places}."
    return {
        Bar.STAGGERED: "You are staggered, and can only move.",
        Bar.NOT_HELD: "Nobody has hold of you."
        + " To leave the fight, `flee`." * (not fighter.prone),
        Bar.ALREADY_UP: "You are already on your feet.",
        Bar.DOWN: "You cannot get away while you are on the ground.",
        Bar.TARGET_OUT: f"{capital(them)} is out of the fight.",
        Bar.NO_HOLD: f"{titled(key)} works only on a foe whom you have {technique.needs_hold}.",
        Bar.CROWDED: f"There is no room for anyone else around {them}.",
    }[barred]
