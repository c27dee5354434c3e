"""Finding the people and things that an order names."""

import re

from game import gear
from game.names import fold, match_names, spoken
from game.prose import called, capital, choices, listed
from game.refusal import Mistake, Refusal
from game.rulebook import RuleBook
from game.ruleset import Status
from game.street_angels.orders import Action
from game.street_angels.state import Fight, Fighter

_AND = re.compile(r"(?:^| )and ", re.IGNORECASE)
_AT = re.compile(r"^at ", re.IGNORECASE)
_OUT = {
    Status.UNCONSCIOUS: "is out cold",
    Status.YIELDED: "has given up",
    Status.DEAD: "is dead",
    Status.WAITING: "is not in the fight yet",
}


def find_foe(fight: Fight, fighter: Fighter, typed: str) -> Fighter:
    """The foe whom `typed` names. Of several alike, it means the one already being fought."""
    present, foes = fight.present_foe(fighter), [foe.name for foe in fight.foes(fighter)]
    if not typed:
        if not present:
            raise Refusal("There is nobody left to fight.")
        return present
    instead = f" You can go for {listed(map(called, foes), 'or')}." if foes else ""
    named = [fight[name] for name in meant(fight, typed)]
    if not named:
        raise Mistake(f"Nobody called '{typed}' is here to fight.{instead}{_slip(fight, typed)}")
    if standing := [one for one in named if one.name in foes]:
        return present if present in standing else standing[0]
    if named[0] is fighter:
        raise Mistake(f"You cannot fight yourself.{instead}")
    who = capital(called(named[0].name))
    if named[0].side == fighter.side:
        raise Mistake(f"{who} is on your side.{instead}")
    raise Refusal(f"{who} {_OUT.get(named[0].status, 'has left the fight')}.{instead}")


def _slip(fight: Fight, typed: str) -> str:
    """A word on the likely slip behind a name that nobody has."""
    first, *others = fold(typed).split()
    if "luck" in (first, *others):
        return " To spend Luck, end the order `with luck`."
    if (
        others
        and meant(fight, first)
        and any(word.isalpha() and meant(fight, word) for word in others)
    ):
        return " Put a comma between targets."
    return ""


def meant(fight: Fight, typed: str) -> list[str]:
    """A name typed in full is that name, whatever else it might be short for."""
    exact = [name for name in fight.fighters if fold(name) == fold(typed)]
    return exact or match_names(typed, fight.fighters)


def each_named(fight: Fight, typed: str) -> list[str]:
    """Targets are parted by commas, and by an `and` that is not in a name."""
    parts: list[str] = []
    for part in filter(None, map(str.strip, typed.split(","))):
        part = part if meant(fight, part) else _AT.sub("", part)
        parts += [part] if meant(fight, part) else filter(None, _AND.split(part))
    return parts


def find_fallen(fight: Fight, fighter: Fighter, typed: str) -> Fighter:
    foes = [one for one in fight.fighters.values() if one.side != fighter.side]
    named = [one for one in foes if not typed or one.name in meant(fight, typed)]
    if not named:
        raise Mistake(f"No foe of yours is called '{typed}'.")
    return max(named, key=lambda one: one.senseless)


def find_friend(fight: Fight, fighter: Fighter, action: str, typed: str) -> Fighter:
    """Anyone may be given aid. With no name, it means whoever is worst off."""
    tends = action in (Action.AID, Action.OPERATE)
    if tends and fold(typed) in ("me", "self", "myself"):
        return fighter
    everyone = list(fight.fighters.values())
    named = [fight[name] for name in meant(fight, typed.removeprefix("on "))] if typed else everyone
    if typed and not named:
        raise Mistake(f"Nobody called '{typed}' is in this fight.")
    if not (tends and typed):
        named = [one for one in named if one.side == fighter.side and (tends or one is not fighter)]
    if not named and typed:
        raise Mistake(f"`{action}` is for someone else on your own side.")
    if not named:
        raise Refusal(f"There is nobody on your side to {action}. Try `attack`.")

    def need(one: Fighter) -> tuple[bool, bool, int]:
        return tends and one.senseless, one.vitals.bleeding if tends else one.active, -one.hp

    return max(named, key=need)


def find_thing(book: RuleBook, fight: Fight, fighter: Fighter, action: Action, typed: str) -> str:
    """The kind of thing meant. With no name, the best weapon to be had, or the one in hand."""
    hands, pack = fighter.gear.hands, fighter.gear.pack
    things = [*hands, *pack * (action is Action.DROP)]
    if action is Action.WIELD:
        things = [*(one for one in pack if one.kind in book.weapons), *fight.within_reach(fighter)]
    weapons = [one for one in things if one.kind in book.weapons and one.left(book) != 0]
    if not typed and action is Action.WIELD and weapons:
        return max(weapons, key=lambda one: book.weapons[one.kind].max).kind
    if not typed and action is not Action.WIELD and hands:
        return hands[0].kind
    if found := gear.named(typed, things) if typed else []:
        return found[0].kind
    error: type[Refusal]
    if typed and not gear.named(typed, map(gear.Thing, book.cards)):
        problem, error = f"There is no '{typed}' to {action} here.", Mistake
    elif typed and gear.named(typed, (one.thing for one in fight.floor)):
        problem, error = f"The {typed} is lying too far off.", Refusal
    else:
        problem, error = f"You have no {typed or 'weapon'} to {action}.", Refusal
    others = dict.fromkeys(f"{action} {spoken(one.kind)}" for one in things)
    raise error(f"{problem} Try {choices(others or ['moves'])}.")
