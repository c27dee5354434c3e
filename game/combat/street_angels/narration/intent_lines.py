"""Each foe's intent, in one short line."""

from game.combat.protocol import Intent
from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.intents import as_seen
from game.combat.street_angels.model.orders import Action
from game.combat.street_angels.model.state import Fight, Fighter
from game.rulebook import RuleBook
from game.text.english import Person, tell
from game.text.matching import spoken

SEEN_THROUGH = "Behind the feint, "


def intents(book: RuleBook, fight: Fight, reader: str | None) -> list[Intent]:
    """Return what the reader can see of their foes' intents. With no reader, of every NPC's."""
    fight, side = as_seen(fight, reader), fight[reader].side if reader else None
    return [
        _intent(book, fight, one, reader)
        for one in fight.active
        if one.intent and one.npc and one.side != side and not one.hidden and fight.foes(one)
    ]


def _intent(book: RuleBook, fight: Fight, foe: Fighter, reader: str | None) -> Intent:
    assert foe.intent
    order, threat, plain = foe.intent, book.threats.get(foe.threat or ""), book.house.shows
    target = next(iter(order.targets), order.friend)
    usual = threat.shows if threat else plain.get(order.action, plain[Action.WAIT])
    # Their own words are for what they show, which is not what a feint comes to.
    phrase = SEEN_THROUGH + usual if foe.feint else foe.shows or usual
    at = fight[target] if target else fight.present_foe(foe) or foe
    actor, other = (Person(one.name, one.pronouns, one.name == reader) for one in (foe, at))
    thing = _thing(book, fight, foe) if "{thing}" in phrase else ""
    text = tell(phrase, actor, other, thing=thing)
    hint = tuple(threat.hint) if threat else ()
    return Intent(foe.name, order.action.value, foe.threat, target, text, hint, bool(foe.feint))


def _thing(book: RuleBook, fight: Fight, foe: Fighter) -> str:
    """Return the prop or the weapon that an intent is about."""
    assert foe.intent
    if foe.intent.action is Action.WIELD:
        thing = weapon_use.handled(book, fight, foe, foe.intent)
        return thing.name() if thing else spoken(foe.intent.thing or "")
    use = weapon_use.attempt(book, fight, foe, foe.intent)
    prop = fight.prop(use.technique.prop)
    return prop.name if prop else use.thing.name() if use.thing else ""
