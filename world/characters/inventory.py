"""Handling things and money outside a fight. Inside one, the rules do it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from game.character import gear as gears
from game.character.gear import Gear, Thing, but_one
from game.rulebook.builtin_keys import FIRST_AID, KEY
from game.text.english import Person, choices, listed, tell
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world import signals
from world.accounts import contact
from world.areas.live import sync as live_areas
from world.characters import gifts, residents
from world.characters.body import saving
from world.characters.online import refresh
from world.records import items
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

# On a floor with so many things, each Angel may still leave a share, whatever others have left.
MOST_ON_A_FLOOR, SHARE_OF_A_FLOOR = 50, 10


def get(character: Character, typed: str) -> Thing:
    """Pick a thing up from the floor, or else borrow it from a rack, and return it."""
    room = _check_floor(character)
    lying, gear = room.lying, character.body.gear
    thing = _find(typed, [*lying, *_offered(room.place.rack)], "get", "There is no '{}' here.")
    _check_room_for_more(character, "You are")
    signals.looking_away.send(character)
    if thing.id:
        gifts.take(thing, character, character)
        _save(character, {character.id: gear.packing(thing)})
        _tell(character, "{a} {a:pick} up {thing}.", thing)
        return thing
    thing = items.make(character.id, thing, lent=True)
    _tell(character, "{a} {a:borrow} {thing} from the rack.", thing)
    return thing


def take(character: Character, typed: str) -> None:
    """Get a thing, and in a ring wield it too, since nothing can be drawn in a bout."""
    thing = get(character, typed)
    is_weapon = thing.kind in live_rules().book.weapons
    if is_weapon and character.location.place.ruleset and not character.body.gear.hands:
        wield(character, thing.noun(), offhand=False)


def drop(character: Character, typed: str) -> None:
    room = _check_floor(character)
    thing = carried(character, typed, "drop")
    if thing in items.borrowed(character.id):
        items.give_back([thing])
        _tell(character, "{a} {a:put} {thing} back on the rack.", thing)
        return
    crowded = len(room.lying) >= MOST_ON_A_FLOOR
    if crowded and items.left_by(character.id, room.id) >= SHARE_OF_A_FLOOR:
        raise Refusal(
            "There is too much lying about here, and you have left your share of it. Drop it "
            "somewhere else."
        )
    _save(character, {room.id: Gear(pack=(*room.lying, thing))})
    _tell(character, "{a} {a:drop} {thing}.", thing)


def drop_excess(character: Character) -> None:
    """Drop the weapons that do not fit in their pockets after a fight, which does not count."""
    _leave_what_is_too_much_of_newcomers(character)
    gear, room, book = character.body.gear, character.location, live_rules().book
    weapons = [one for one in reversed(gear.pack) if one.kind in book.weapons]
    spare = weapons[: max(0, len(list(gear)) - book.money.carried)]
    if spare and not room.combat:
        _save(character, {room.id: Gear(pack=(*room.lying, *spare))})
        names = listed(one.called(book) for one in spare)
        character.show([Line(f"Your pockets are full, and you leave {names} on the ground.")])


def _leave_what_is_too_much_of_newcomers(character: Character) -> None:
    """Drop what is past their allowance: in the dojo, if a fight still owns this floor."""
    if over := gifts.past_the_allowance(character, character.body.gear):
        room = live_areas.dojo() if character.location.combat else character.location
        _save(character, {room.id: Gear(pack=(*room.lying, *over))})
        names = listed(one.called(live_rules().book) for one in over)
        text = f"You have had your share of newcomers' things, so you leave {names} at {room.key}."
        character.show([Line(text)])


def wield(character: Character, typed: str, offhand: bool) -> None:
    """Put a weapon in hand. A second of the same kind goes in the other hand."""
    book, thing = live_rules().book, _at_hand(character, typed, "wield", live_rules().book.weapons)
    gear = character.body.gear
    pair = offhand or [one.kind for one in gear.hands] == [thing.kind]
    after = replace(gear, pack=but_one(gear.pack, thing)).wielding(book, thing, as_second=pair)
    _save(character, {character.id: after})
    _tell(
        character,
        "{a} {a:ready} {thing}" + " in {a:his} other hand" * bool(after.hands[1:]) + ".",
        thing,
    )


def wear(character: Character, typed: str) -> None:
    thing = _at_hand(character, typed, "wear", live_rules().book.armour)
    signals.looking_away.send(character)
    _save(character, {character.id: character.body.gear.without(thing).wearing(thing)})
    _tell(character, "{a} {a:put} on {thing}.", thing)


def remove(character: Character, typed: str) -> None:
    """Put away a weapon or take off armour."""
    character.check_free()
    gear = character.body.gear
    in_use = [*gear.hands, *gear.worn]
    if not in_use:
        raise Refusal(
            "You have nothing in your hands, and no armour on. `inventory` lists the rest."
        )
    thing = _find(typed, in_use, "remove", "You are not using any '{}'.") if typed else in_use[0]
    _save(character, {character.id: gear.without(thing).packing(thing)})
    _tell(character, "{a} {a:put} away {thing}.", thing)


def give(character: Character, typed: str, to: Fighter) -> None:
    check_can_take(character, to)
    thing = carried(character, typed, "give")
    _check_room_for_more(to, f"{to.key} is")
    contact.approach(character.account, contact.named(to))
    gifts.take(thing, to, character)
    _save(to, {to.id: to.body.gear.packing(thing)})
    _tell(character, "{a} {a:give} {t} {thing}.", thing, to)


def pay(character: Character, dollars: int, to: Fighter) -> None:
    """Give money to another Angel."""
    check_can_take(character, to)
    if not 0 < dollars <= character.body.state.cash:
        raise Refusal(
            f"You can give from $1 up to what you have, which is ${character.body.state.cash}."
        )
    contact.approach(character.account, contact.named(to))
    states = gifts.paying(character, dollars, to)
    with saving({character: states[character]}):
        to.body.change(states[to])
    _tell(character, "{a} {a:give} {t} {thing}.", f"${dollars}", to)


def buy(character: Character, typed: str, quoted: str = "") -> None:
    """Buy a thing, or refill a used one of the same kind.

    With a price that was `quoted`, it is at that or not at all.
    """
    character.check_free()
    body, stock = character.body, _offered(character.location.place.sells)
    thing = _find(typed, stock, "buy", "No '{}' is sold here.")
    price = residents.price(character, thing.kind)
    if quoted not in ("", f"${price}"):
        raise Refusal(f"The price has gone from {quoted} to ${price}. Buy again, if that will do.")
    if price > body.state.cash:
        raise Refusal(f"That is ${price}, and you have ${body.state.cash}. Stopping crimes pays.")
    medic = body.sheet.serving(live_rules().book, FIRST_AID)
    used = next((one for one in body.gear if one.kind == thing.kind and one.spent), None)
    if not used:
        _check_room_for_more(character, "You are")
    poorer = replace(body.state, cash=body.state.cash - price)
    with saving({character: poorer}):
        if used:
            _save(character, {character.id: body.gear.changing(used, replace(used, spent=0))})
            items.set_origin(used, gifts.origin(character))
        else:
            items.make(character.id, thing, origin=gifts.origin(character))
    phrase = "{a} {a:have} {thing} refilled" if used else "{a} {a:buy} {thing}"
    _tell(character, f"{phrase} for ${price}.", thing)
    if thing.kind in live_rules().book.kits and not medic:
        hint = "Only someone with First Aid can use it, so you will want to `give` it to one."
        character.show([Line(hint, Tone.HINT)])


def award(character: Character, thing: Thing) -> Thing:
    """Create a thing that they have won: in their pockets, or at their feet if those are full."""
    full = len(list(character.body.gear)) >= live_rules().book.money.carried
    room = character.location
    origin = room.placement.area
    if thing.kind != KEY and not origin.startswith(items.PASSING):
        origin = gifts.origin(character) or origin
    return items.make(room.id if full else character.id, thing, origin=origin)


def give_back(room: Room, spare: Room) -> None:
    """Return to their owners the things that lie in a room which is being removed."""
    book = live_rules().book
    for keeper, found in items.rescue(room.id, spare.id, book.money.carried).items():
        names = listed(thing.called(book) for thing in found)
        text = f"A neighbour brings you {names}, which you had left in {room.key}."
        live_areas.live(keeper).show([Line(text)])


def return_loans(character: Character, lender: Room) -> None:
    """Put what they have borrowed back on its rack, as they leave the room that lent it."""
    if lent := items.borrowed(character.id):
        items.give_back(lent)
        names = listed(dict.fromkeys(thing.name() for thing in lent))
        whose = "dojo's" if lender.is_dojo else "borrowed"
        character.show([Line(f"You leave the {whose} {names} at the door.", Tone.QUIET)])


def _at_hand(character: Character, typed: str, verb: str, kinds: Iterable[str]) -> Thing:
    """Return something of these kinds from their pack, picking it up first if need be."""
    character.check_free()
    gear, room = character.body.gear, character.location
    nearby = [] if room.combat else [*room.lying, *_offered(room.place.rack)]
    fitting = [one for one in (*gear.pack, *nearby) if one.kind in kinds]
    if not gears.named(typed, fitting):
        if found := gears.named(typed, (*gear.hands, *gear.worn)):
            raise Refusal(
                f"You are using the {found[0].name()} already. `eq` shows what you have ready."
            )
        if found := gears.named(typed, (*gear.pack, *nearby)):
            raise Refusal(
                f"You cannot {verb} the {found[0].name()}. `look` at it to see what it is for."
            )
    thing = _find(typed, fitting, verb, "You have no '{}', and there is none here.")
    packed = [one for one in gears.named(typed, gear.pack) if one.noun() == thing.noun()]
    return packed[0] if packed else get(character, thing.noun())


def carried(character: Character, typed: str, verb: str) -> Thing:
    """Return the thing of theirs that was typed, or refuse."""
    gear = character.body.gear
    return _find(typed, [*gear.pack, *gear.hands, *gear.worn], verb, "You have no '{}'.")


def _find(typed: str, among: list[Thing], verb: str, missing: str) -> Thing:
    found = gears.named(typed, among)
    kinds = list(dict.fromkeys(f"{verb} {one.noun()}" for one in found or among))
    if not found:
        instead = f"Try {choices(kinds)}." if kinds else "`inventory` lists what you have."
        raise Refusal(f"{missing.format(typed)} {instead}")
    if len(kinds) > 1:
        raise Refusal(f"Which do you mean: {choices(kinds)}?")
    return found[0]


def _check_floor(character: Character) -> Room:
    """Return their room, or refuse while a fight in earnest owns all that lies in it."""
    character.check_free()
    room = character.location
    if room.combat and room.combat.kind.in_earnest:
        raise Refusal("Not with a fight all over the floor. `join` it, or wait until it is over.")
    return room


def check_can_take(character: Character, to: Fighter) -> None:
    """Refuse unless `to` is another Angel who is free to take a gift."""
    character.check_free()
    if to is character:
        raise Refusal("It is yours already. Name another Angel.")
    if not to.is_player:
        raise Refusal(to.told("{a} wants nothing from you. Only other Angels take gifts."))
    if to.combat or to.beaten:
        raise Refusal(f"{to.key} is in no position to take it. Try again when they are free.")


def _check_room_for_more(character: Fighter, subject: str) -> None:
    most = live_rules().book.money.carried
    if len(list(character.body.gear)) >= most:
        raise Refusal(f"{subject} carrying {most} things, which is the limit. `drop` makes room.")


def _save(player: Fighter, holdings: items.Holdings) -> None:
    items.save(holdings, players=[player.id])


def _tell(actor: Character, phrase: str, thing: Thing | str, other: Fighter | None = None) -> None:
    """Tell the room, unless the actor is handling things so fast that it would be flooded."""
    name = thing if isinstance(thing, str) else thing.called(live_rules().book)
    if other or not actor.account or contact.is_noticed(actor.account):
        actor.act(phrase, name, other)
    else:
        actor.show([Line(tell(phrase, Person(actor.label, actor.pronouns, True), thing=name))])
        refresh(actor.location.players)


def _offered(kinds: Iterable[str]) -> list[Thing]:
    return gears.on_offer(live_rules().book, kinds)
