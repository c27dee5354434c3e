"""Finding the people and things that an order names."""

import re

from game.character import gear
from game.combat import targeting
from game.combat.street_angels.model.orders import Action, Order
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import within_grasp
from game.combat.street_angels.parsing.refusals import SEE_MOVES, offer
from game.rulebook import RuleBook
from game.text.matching import fold, to_key
from game.text.refusal import Mistake, Refusal

_AND = re.compile(r"(?:^| )and ", re.IGNORECASE)
_AT = re.compile(r"^at ", re.IGNORECASE)
_PREPOSITION = re.compile(
    r"(?:^| )(?:(?:into|onto|on|over|with|against|through|from|at|in|off|the)(?: |$))+",
    re.IGNORECASE,
)
_TO_THE = re.compile(r"^(?:(?:to|by|through) )?(?:the )?", re.IGNORECASE)


def find_foe(fight: Fight, fighter: Fighter, typed: str) -> Fighter:
    """The foe whom `typed` names. Of several alike, it means the one already being fought."""
    slip = _slip(fight, typed) if typed else ""
    return targeting.named_foe(fight.fighters, fighter, fight.present_foe(fighter), typed, slip)


def only_foe(fight: Fight, fighter: Fighter, typed: str) -> str | None:
    """Return the foe whom the whole text names, if it can mean nobody else."""
    named = meant(fight, typed) if typed and "," not in typed else []
    if len(named) != 1:
        return None
    foe = fight[named[0]]
    return foe.name if foe.active and foe.side != fighter.side else None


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
    """Return the names of the fighters whom the text may mean."""
    return targeting.meant(fight.fighters, typed)


def each_named(fight: Fight, typed: str) -> list[str]:
    """Split a list of targets at commas, and at an `and` that is not in a name."""
    parts: list[str] = []
    for part in filter(None, map(str.strip, typed.split(","))):
        is_name = meant(fight, part) or meant(fight, part := _AT.sub("", part))
        parts += [part] if is_name else filter(None, _AND.split(part))
    return parts


def besides_prop(fight: Fight, kind: str, typed: str) -> str:
    """Return the first foe in such text as `thug into the dumpster` or `the crates on thug 2`."""
    own = {word for one in fight.props if one.kind == kind for word in fold(one.name).split()}
    first = next(iter(each_named(fight, typed)), "")
    if not first or meant(fight, first):
        return first
    for part in _PREPOSITION.split(first):
        if part and meant(fight, part):
            return part
    return " ".join(word for word in _PREPOSITION.sub(" ", fold(first)).split() if word not in own)


def find_fallen(fight: Fight, fighter: Fighter, typed: str) -> Fighter:
    """Return the foe who is named, preferring one who is out cold."""
    others = [one for one in fight.fighters.values() if one.side != fighter.side]
    named = [one for one in others if not typed or one.name in meant(fight, typed)]
    if not named:
        raise Mistake(f"No foe of yours is called '{typed}'." if typed else "You have no foes.")
    return max(named, key=lambda one: one.senseless)


def find_friend(fight: Fight, fighter: Fighter, action: str, typed: str) -> Fighter:
    """Return the friend who is named.

    Anyone may be given aid. With no name, it means whoever is worst off.
    """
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
        raise Refusal(f"There is nobody on your side to {action}. {SEE_MOVES}")

    def need(one: Fighter) -> tuple[bool, ...]:
        if not tends:
            return one.active, bool(fight.assailant(one))
        return one.active or one.senseless, one.senseless, one.vitals.bleeding

    return max(named, key=lambda one: (need(one), -one.hp))


def find_way(book: RuleBook, fight: Fight, fighter: Fighter, typed: str) -> str:
    """An exit by its name, by its initials as in `sw`, or by how it begins."""
    exits, key = fight.exits(fighter), to_key(_TO_THE.sub("", typed))
    for matches in (
        lambda way: way == key,
        lambda way: "".join(re.findall("^.|(?<=th)[ew]", way)) == key,
        lambda way: way.startswith(key),
    ):
        if len(ways := list(filter(matches, exits))) == 1:
            return ways[0]
    orders = (Order(Action.DISENGAGE, thing=way) for way in exits)
    raise Refusal(f"You cannot go that way. {offer(book, fight, fighter, orders)}")


def find_thing(book: RuleBook, fight: Fight, fighter: Fighter, action: Action, typed: str) -> str:
    """The kind of thing meant. With no name, the best weapon to be had, or the one in hand."""
    hands, things = fighter.gear.hands, within_grasp(book, fight, fighter, action)
    weapons = [one for one in things if one.kind in book.weapons and one.left(book) != 0]
    if not typed and action is Action.WIELD and weapons:
        return max(weapons, key=lambda one: book.weapons[one.kind].max).kind
    if not typed and action is not Action.WIELD and hands:
        return hands[0].kind
    if typed and (found := gear.named(typed, things)):
        return found[0].kind
    instead = offer(book, fight, fighter, (Order(action, thing=one.kind) for one in things))
    if not typed:
        raise Refusal(f"You have no weapon to {action}. {instead}")
    if not (cards := gear.named(typed, map(gear.Thing, book.cards))):
        raise Mistake(f"There is no '{typed}' to {action} here. {instead}")
    name = cards[0].name() if len(cards) == 1 else "such thing"
    raise Refusal(f"{_whereabouts(fight, fighter, action, typed, name)} {instead}")


def _whereabouts(fight: Fight, fighter: Fighter, action: Action, typed: str, name: str) -> str:
    """Why a thing that the rules know of cannot be handled."""
    if held := gear.named(typed, fighter.gear.hands):
        return f"The {held[0].name()} is in your hand already."
    if worn := gear.named(typed, fighter.gear.worn):
        return f"There is no time to take off the {worn[0].name()}."
    if packed := gear.named(typed, fighter.gear.pack):
        return f"The {packed[0].name()} is {'no weapon' if action is Action.WIELD else 'put away'}."
    if action is not Action.WIELD:
        return f"You have no {name} to {action}."
    if lying := gear.named(typed, (one.thing for one in fight.floor)):
        return f"The {lying[0].name()} is lying too far off."
    return f"There is no {name} within your reach."
