"""Weapons changing hands: drawn, stowed, dropped, thrown and loaded."""

from dataclasses import replace

from game.character.gear import Thing, but_one
from game.combat.street_angels.model.orders import Order
from game.combat.street_angels.model.parts import FloorItem
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.weapon_use import Attempt, handled, in_hand


def wield(round: Round, name: str, order: Order) -> None:
    """Ready a weapon from a pocket or the floor. Anything else is only picked up."""
    book, fighter = round.book, round[name]
    thing, gear = handled(round.book, round.fight, fighter, order), fighter.gear
    assert thing
    is_weapon = thing.kind in book.weapons
    if drawn := is_weapon and thing in gear.pack:
        gear = replace(gear, pack=but_one(gear.pack, thing))
    else:
        lying = next(
            one
            for one in round.fight.floor
            if one.thing == thing and one.spot in (None, fighter.spot)
        )
        round.fight = round.fight.but(floor=but_one(round.fight.floor, lying))
    if is_weapon:
        matches = [one.kind for one in gear.hands] == [thing.kind]
        pair = order.offhand or bool(matches and book.weapons[thing.kind].melee)
        round.change(name, gear=gear.wielding(book, thing, as_second=pair))
    else:
        round.change(name, gear=gear.packing(thing))
    round.emit("drew" if drawn else "took", name, **thing.in_event())


def stow(round: Round, name: str, order: Order) -> None:
    """Put the ordered thing in the pack."""
    thing = handled(round.book, round.fight, round[name], order)
    assert thing
    round.change(name, gear=round[name].gear.without(thing).packing(thing))
    round.emit("stowed", name, **thing.in_event())


def drop(round: Round, name: str, order: Order) -> None:
    """Drop the ordered thing."""
    thing = handled(round.book, round.fight, round[name], order)
    assert thing
    let_fall(round, name, thing)


def let_fall(round: Round, name: str, thing: Thing) -> None:
    """Move a thing from a fighter to the floor at their feet."""
    _lay(round, name, thing, round[name].spot)
    round.emit("dropped", name, **thing.in_event())


def _lay(round: Round, name: str, thing: Thing, spot: int) -> None:
    round.change(name, gear=round[name].gear.without(thing))
    round.fight = round.fight.but(floor=(*round.fight.floor, FloorItem(thing, spot)))


def load(round: Round, name: str, order: Order) -> None:
    """Load the weapon in hand, with as many shots as one round allows."""
    thing = in_hand(round[name])
    assert thing
    at_a_time = round.book.weapons[thing.kind].loads or thing.fired
    loaded = replace(thing, fired=max(0, thing.fired - at_a_time))
    round.change(name, gear=round[name].gear.changing(thing, loaded))
    round.emit("loaded", name, **thing.in_event())


def expend(round: Round, use: Attempt, at: str) -> None:
    """Use up what a ranged attack used. A thrown knife ends up at its target's feet."""
    book, name, thing = round.book, use.user.name, use.thing
    assert thing and use.weapon
    if thing.left(book) is None:
        # In a tie it may have left their hand already.
        if thing in round[name].gear:
            _lay(round, name, thing, round[at].spot)
        return
    shots = 2 if use.technique.both_hands else use.burst_factor(book)
    fired = thing.fired + shots if use.weapon.shots else 0
    used, gear = replace(thing, spent=thing.spent + shots, fired=fired), round[name].gear
    if thing in gear.hands:
        round.change(name, gear=gear.changing(thing, used))
    elif thing in gear.pack and round[name].active:
        round.change(name, gear=gear.without(thing).wielding(book, used, as_second=False))
    else:
        _change_where_it_is(round, name, thing, used)
    if not used.left(book) or (not used.loaded(book) and use.weapon.shots > 1):
        round.emit("emptied", name, **thing.in_event())


def _change_where_it_is(round: Round, owner: str, thing: Thing, into: Thing) -> None:
    """Update a weapon that was dropped or taken at the very moment that it was used."""
    floor, dropped = round.fight.floor, FloorItem(thing, round[owner].spot)
    if thing not in round[owner].gear and dropped in floor:
        round.fight = round.fight.but(
            floor=(*but_one(floor, dropped), FloorItem(into, dropped.spot))
        )
        return
    for name in (owner, *round.moment):
        if thing in round[name].gear:
            round.change(name, gear=round[name].gear.changing(thing, into))
            return
