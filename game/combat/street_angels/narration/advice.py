"""The coach's words for a round: what was to be seen, the orders, and why one is the better."""

from collections.abc import Iterator

from game.combat.street_angels.ai import odds
from game.combat.street_angels.ai.outlook import Outlooks
from game.combat.street_angels.model.orders import LEAVING, Action, Order
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.narration import intent_lines
from game.combat.street_angels.parsing.refusals import word_of
from game.rulebook import RuleBook
from game.text.english import called, listed
from game.text.matching import spoken

MOST_SEEN, MOST_REASONS = 3, 2
# The least difference in mean damage, taken or dealt, that is given as a reason.
TELLING = 0.75

THREAT_NOUNS = {
    Action.DEFEND: "guard",
    Action.COUNTER: "guard",
    Action.WIELD: "draw",
    Action.CALL: "shout",
    Action.DISENGAGE: "run for it",
}
FIRST_THINGS = {
    Action.STAND: "little works from the floor",
    Action.ESCAPE: "little works until you are free",
    Action.CLOSE: "nothing lands from that far off",
    Action.CHASE: "they were getting away",
    Action.DISENGAGE: "you had what you came for",
    Action.WAIT: "the hold was doing the work",
}


def seen(book: RuleBook, fight: Fight, me: Fighter) -> tuple[str, ...]:
    """Return the intents as the fighter read them. Of a crowd's, those that mattered most."""
    shown = intent_lines.intents(book, fight, me.name)
    shown.sort(key=lambda one: (not one.threat, one.target != me.name))
    return tuple(one.text for one in shown[:MOST_SEEN])


def as_typed(book: RuleBook, fight: Fight, me: Fighter, order: Order) -> str:
    """Return an order as a player would give it, with its targets if there was a choice."""
    if order.aim and not book.aims[order.aim].word:
        return str(order)
    targets = ", ".join(order.targets) * (len(fight.foes(me)) > 1)
    return f"{word_of(book, me, order)} {targets}".strip()


def reason(book: RuleBook, fight: Fight, me: Fighter, given: Order, better: Order) -> str:
    """Return in a few words what the better order had that the one given lacked."""
    reasons = list(_reasons(book, fight, me, given, better))[:MOST_REASONS]
    return ", and ".join(reasons) or "it leaves you better placed for the next round"


def _reasons(
    book: RuleBook, fight: Fight, me: Fighter, given: Order, better: Order
) -> Iterator[str]:
    was, now = map(Outlooks(book, fight, me).of, (given, better))
    if given.action in (Action.YIELD, *LEAVING):
        yield "the fight was still there to be won"
    if answered := [fight[name] for name in now.answers if name not in was.answers]:
        yield f"it answers {listed(_threat(book, one) for one in answered[:MOST_SEEN])}"
    prop = fight.prop(book.techniques[better.technique].prop) if better.technique else None
    if prop and not book.props[prop.kind].everywhere and better.technique != given.technique:
        yield f"you had the {prop.name.removeprefix('the ')} to hand"
    if better.friend:
        yield f"it covers {called(better.friend)}"
    if better.action in FIRST_THINGS:
        yield FIRST_THINGS[better.action]
    if given.targets and better.targets and better.targets[0] not in given.targets:
        yield f"{called(better.targets[0])} was the one to deal with"
    if was.risk(me.name) - now.risk(me.name) >= TELLING:
        yield "it leaves you less open"
    if _dealt(book, fight, me, better) - _dealt(book, fight, me, given) >= TELLING:
        yield "it does more damage, taking hits and misses together"


def _threat(book: RuleBook, foe: Fighter) -> str:
    assert foe.intent
    key = foe.intent.technique
    move = (book.techniques[key].noun or spoken(key)) if key else "attack"
    return f"{called(foe.name)}'s {THREAT_NOUNS.get(foe.intent.action, move)}"


def _dealt(book: RuleBook, fight: Fight, me: Fighter, order: Order) -> float:
    if order.action is not Action.ATTACK:
        return sum(one.chance * one.damage for one in Outlooks(book, fight, me).of(order).replies)
    use = odds.foreseen(book, fight, me, order)
    return sum(
        odds.hit_chance(book, fight, use, foe) * odds.mean_damage(book, fight, use, foe)
        for foe in map(fight.__getitem__, order.targets)
    )
