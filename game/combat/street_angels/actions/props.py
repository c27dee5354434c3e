"""The room's props in a fight: setting them out, using them up, and holding a doorway."""

from dataclasses import replace

from game.combat.arena import Arena
from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.orders import Order
from game.combat.street_angels.model.parts import Prop
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fight, Fighter
from game.rulebook import RuleBook


def set_out(book: RuleBook, arena: Arena) -> tuple[Prop, ...]:
    """Return the props of a place, whole. A kind that this book lacks is only scenery."""
    if not book.house.props:
        return ()
    always = {kind: one.everywhere for kind, one in book.props.items() if one.everywhere}
    return tuple(
        Prop(kind, name, book.props[kind].uses)
        for kind, name in (arena.props | always).items()
        if kind in book.props
    )


def use_up(round: Round, name: str, prop: Prop) -> None:
    """Count one use of a prop, whether or not it worked."""
    left = replace(prop, uses=prop.uses - 1)
    props = tuple(left if one.kind == prop.kind else one for one in round.fight.props)
    round.fight = round.fight.but(props=props)
    if not left.uses and round.book.props[prop.kind].spent:
        round.emit("wrecked", name, prop=prop.name, kind=prop.kind)


def doorkeeper(book: RuleBook, fight: Fight, target: Fighter) -> Fighter | None:
    """Return whoever holds a doorway for the target: they themselves, or a ward's friend."""
    for one in (target, *(fight.friends(target) if target.role == "ward" else ())):
        if one.afflictions and any(ill.narrow for ill in fight.suffers(book, one).values()):
            return one
    return None


def through_doorway(round: Round, name: str, order: Order) -> Order | None:
    """Return an attack as a held doorway leaves it: at its keeper, or None for no room."""
    book, fight, attacker = round.book, round.fight, round[name]
    keeper = doorkeeper(book, fight, round[order.targets[0]])
    if not keeper or attacker.distance(keeper):
        return order
    technique = weapon_use.attempt(book, fight, attacker, order).technique
    if technique.ranged or technique.reaches:
        return order
    if round.at_the_door.setdefault(keeper.name, name) != name:
        return None
    return replace(order, targets=(keeper.name,)) if len(order.targets) == 1 else order
