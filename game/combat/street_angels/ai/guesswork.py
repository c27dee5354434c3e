"""A fight with all that one fighter cannot see taken out of it, and guesses put in its place."""

from dataclasses import replace

from game.character.sheet import looks
from game.combat.protocol import Status
from game.combat.street_angels.ai.commitment import commit, released
from game.combat.street_angels.model.intents import as_seen
from game.combat.street_angels.model.orders import Action
from game.combat.street_angels.model.state import Fight, Fighter
from game.dice import Dice
from game.rulebook import RuleBook

STRANGER = "whoever comes"


def known_to(book: RuleBook, fight: Fight, name: str) -> Fight:
    """Return the fight without the truth behind feints, foes' exact wounds, or their reserves."""
    fight = as_seen(fight, name)
    side = fight[name].side
    for foe in [one for one in fight.fighters.values() if one.side != side]:
        if foe.active:
            fight = fight.changed(foe.name, hp=_possible_hp(book, foe)[-1])
            fight = released(fight, foe.name) if foe.hidden else fight
        elif foe.senseless:
            fight = fight.changed(foe.name, hp=book.shock.unconscious_at, gone=True)
    return _without_reserves(book, fight, fight[name])


def guessed(book: RuleBook, known: Fight, name: str, dice: Dice) -> Fight:
    """Return one of the fights that it may really be, by a roll for each thing that is unknown."""
    for foe in known.foes(known[name]):
        known = known.changed(foe.name, hp=dice.pick(foe.name, "guess", _possible_hp(book, foe)))
    return commit(book, known, dice)


def _possible_hp(book: RuleBook, foe: Fighter) -> list[int]:
    """Return the Hit Points at which a foe would look as they do, and still be fighting."""
    full = foe.sheet.max_hp(book)
    word, gives_up = looks(book, foe.hp, full), full * book.tactics[foe.tactics].yields_at
    awake = range(min(foe.hp, book.shock.unconscious_at + 1), full + 1)
    alike = [hp for hp in awake if looks(book, hp, full) == word]
    return [hp for hp in alike if hp > gives_up] or alike


def _without_reserves(book: RuleBook, fight: Fight, me: Fighter) -> Fight:
    """A shout gives away that somebody is near, but not who: suppose one more like the weakest."""
    unseen = {
        one.name: one
        for one in fight.fighters.values()
        if one.status is Status.WAITING and one.side != me.side
    }
    if not unseen:
        return fight
    fighters = {name: one for name, one in fight.fighters.items() if name not in unseen}
    foes, due = fight.foes(me), max(one.in_from_round for one in unseen.values())
    if foes and (due or any(one.intent and one.intent.action is Action.CALL for one in foes)):
        like = min(foes, key=lambda one: one.sheet.max_hp(book))
        full = like.sheet.max_hp(book)
        fresh = Fighter(STRANGER, like.side, like.sheet, "they", like.tactics, full, 0, npc=True)
        fighters[STRANGER] = replace(
            fresh, status=Status.WAITING, in_from_round=due, spot=like.spot, came_with=full
        )
    return fight.but(fighters=fighters)
