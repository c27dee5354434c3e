"""A crew's headquarters: paying for it, fitting it out, and getting there and back."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from django.db import transaction
from django.db.models import F

from game.text.english import choices, counted, listed
from game.text.matching import match_names
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.accounts import contact
from world.areas.live import districts
from world.areas.live import sync as live_areas
from world.areas.plans import Kind
from world.characters import gifts, movement
from world.characters.body import saving
from world.crews import following, headquarters_area
from world.crews import lookup as crews
from world.crews.headquarters_area import HEADQUARTERS, LEASE, ROOM, VAN, WAY_OUT, improvements
from world.records.models import Crew, Member
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.exits import Exit
    from typeclasses.rooms import Room

LONGEST_SIGN, LONGEST_ABOUT = 40, 1000
# Districts, in one column of the trophy wall, which has a limit like any text of an area.
MOST_NAMED = 6
ROOM_TYPECLASS = "typeclasses.headquarters.Headquarters"
EXIT_TYPECLASS = "typeclasses.headquarters.HeadquartersExit"


def plans(angel: Character) -> View:
    """Return the table of improvements and their prices, with what is in the crew's pot."""
    member = crews.find_membership(angel)
    owns = member.crew.owns if member else ()
    rows = [
        (key, "yours" if key in owns else f"${_price(key):,}", one.does)
        for key, one in improvements().items()
    ]
    hint = "It takes a crew, though one Angel is enough: `crew start <name>`."
    if member:
        hint = (
            f"There is ${_pot(member.crew):,} in the pot. `hq fund <dollars>` adds to it, and "
            "`hq buy <what>` spends it."
        )
    return [Table(("What", "Price", "What it is"), rows), Line(hint, Tone.HINT)]


def fund(angel: Character, dollars: int) -> str:
    """Move an Angel's cash into their stake in the crew's pot, and return the confirmation."""
    member, cash = crews.membership(angel), angel.body.state.cash
    angel.check_free()
    if not 0 < dollars <= cash:
        raise Refusal(f"You can put in from $1 up to what you have, which is ${cash:,}.")
    contact.approach(angel.account, {})
    _move_money(angel, member, dollars)
    pot = f"That makes ${_pot(member.crew):,}."
    crews.tell_crewmates(angel, f"{angel.key} puts ${dollars:,} in the crew's pot. {pot}")
    return f"You put ${dollars:,} in the pot. {pot}"


def withdraw(angel: Character, dollars: int) -> str:
    """Move dollars from an Angel's stake back into their cash, and return the confirmation."""
    member = crews.membership(angel)
    angel.check_free()
    if not 0 < dollars <= member.stake:
        raise Refusal(f"You can take out only what is yours in the pot: ${member.stake:,}.")
    _move_money(angel, member, -dollars)
    return f"You take ${dollars:,} back out of the pot."


def buy(angel: Character, typed: str) -> str:
    """Buy an improvement out of the pot, and return the confirmation.

    What a newcomer pays toward it counts as a gift to each of the others.
    """
    mine = crews.membership(angel)
    crew, names = mine.crew, match_names(typed, improvements())
    angel.check_free()
    if len(names) != 1:
        raise Refusal(f"You can {choices(f'hq buy {key}' for key in improvements())}.")
    key, price = names[0], _price(names[0])
    if key in crew.owns:
        raise Refusal("The crew has that already. `hq plans` lists the rest.")
    if key != LEASE and LEASE not in crew.owns:
        raise Refusal("There is nowhere to put it. First `hq buy lease`.")
    if price > (pot := _pot(crew)):
        raise Refusal(
            f"That is ${price:,}, and the pot has ${pot:,}. `hq fund <dollars>` adds to it."
        )
    parts = _contributions(crew, angel, price)
    given = {one: part for one, part in parts.items() if gifts.is_newcomer(one)}
    states = {
        one: gifts.taking(one, sum(given.values()) - given.get(one, 0), angel) for one in parts
    }
    with saving(states):
        for one, part in parts.items():
            Member.objects.filter(angel=one.id).update(stake=F("stake") - part)
        crew.owns = [*crew.owns, key]
        crew.save()
    _sync_room(crew)
    crews.tell_crewmates(angel, f"{angel.key} has spent ${price:,} of the pot on the {key}.")
    return f"You spend ${price:,} of the pot. {improvements()[key].bought}"


def _contributions(crew: Crew, buyer: Character, owed: int) -> dict[Character, int]:
    """Return how much of a price each member pays.

    It comes from the buyer's stake first, then from the others' in turn, and newcomers' last.
    """
    stakes = {live_areas.live(one.angel_id): one.stake for one in crew.members.all()}
    parts = {}
    for angel in sorted(stakes, key=lambda one: (gifts.is_newcomer(one), one is not buyer)):
        parts[angel] = min(owed, stakes[angel])
        owed -= parts[angel]
    return parts


def rename(angel: Character, words: str) -> str:
    """Set the name of the headquarters, and return the confirmation."""
    crew = _check_text(angel, words, LONGEST_SIGN)
    if not any(map(str.isalnum, words)):
        raise Refusal("A name needs a letter or a digit in it, as in `hq name The Attic`.")
    crew.sign = words
    crew.save()
    return f"The headquarters is now {_sync_room(crew).key}."


def describe(angel: Character, words: str) -> str:
    """Set the description of the headquarters. With no words, restore the shipped one."""
    crew = _check_text(angel, words, LONGEST_ABOUT)
    crew.about = words
    crew.save()
    _sync_room(crew)
    return "The headquarters has its new description." if words else "It is as you found it."


def go(angel: Character) -> None:
    """Take an Angel to their headquarters: from a haven, or from a street if they have the van."""
    crew, here = _crew_with_lease(angel), angel.location
    angel.check_at_liberty()
    if here.site == _site(crew):
        raise Refusal(f"You are there already. `{WAY_OUT}` takes you back.")
    if here.placement.instance or not (here.place.haven or VAN in crew.owns):
        raise Refusal("The way there is from the dojo, or from another of the city's havens.")
    if not here.place.haven and (not here.place.venues or here.criminals or here.combat):
        raise Refusal("The van stops only in an open street, with no trouble in it. Try the next.")
    _enter(angel, _sync_room(crew))


def go_back(angel: Character) -> None:
    """Take an Angel out of their headquarters, to the room that they came from.

    On a journey it is to the dojo, since that is where the way out leads on the map.
    """
    member = None if angel.ndb.journey else crews.find_membership(angel)
    _leave(angel, (member and member.came_from) or live_areas.dojo())


def evict(angel: Character, crew: Crew) -> None:
    """Move an Angel who is leaving the crew to the dojo, if they are inside or logged out there."""
    if not (room := live_areas.placed(_site(crew), ROOM)):
        return
    if angel.location == room:
        angel.let_others_know(f"{angel.key} leaves a key on the table, and goes.")
        angel.move_to(live_areas.dojo(), quiet=True)
        angel.let_others_know(f"{angel.key} comes in from the street.")
    elif angel.db.prelogout_location == room:
        angel.db.prelogout_location = live_areas.dojo()


def delete_area(crew: Crew) -> None:
    """Delete a crew's headquarters.

    As with any room, what was left there goes back to whoever left it, or else to the dojo.
    """
    list(live_areas.AreaSync(_site(crew), None))


def _enter(angel: Character, room: Room) -> None:
    Member.objects.filter(angel=angel.id).update(came_from=angel.location)
    origin = angel.location
    movement.teleport(angel, room, "{a} goes off to {a:his} crew's headquarters.", "{a} comes up.")
    following.lead(angel, origin, partial(_enter, room=room))


def _leave(angel: Character, room: Room) -> None:
    origin = angel.location
    movement.teleport(angel, room, f"{{a}} goes {WAY_OUT}.", "{a} is back from headquarters.")
    if angel.location == room:
        following.lead(angel, origin, partial(_leave, room=room))


def _sync_room(crew: Crew) -> Room:
    """Create or update the room from the crew's record and its members' careers, and return it."""
    site, name = _site(crew), crew.sign or f"{crew.name} HQ"
    area = headquarters_area.area(name, crew.about, crew.owns, " ".join(_trophies(crew)))
    with transaction.atomic():
        list(live_areas.AreaSync(site, area))
        room: Room = live_areas.placed(site, ROOM)
        way: Exit = live_areas.placed(site, f"{ROOM}{Kind.EXIT}{WAY_OUT}")
        if way.destination == room:
            room.swap_typeclass(ROOM_TYPECLASS, run_start_hooks=None)
            way.swap_typeclass(EXIT_TYPECLASS, run_start_hooks=None)
            way.destination = live_areas.dojo()
    return room


def _trophies(crew: Crew) -> Iterator[str]:
    """Yield the sentences of the trophy wall."""
    yield "Cuttings, in a column for each of you."
    for angel in crews.members_of(crew):
        state, known = angel.body.state, districts.every()
        closed = state.career.closed
        where = listed([known[key].name for key in closed if key in known][:MOST_NAMED])
        cases = f"{counted(sum(closed.values()), 'case')} closed" + f", in {where}" * bool(where)
        yield f"{angel.key}: {counted(state.reputation.arrests, 'arrest')}, and {cases}."


def _move_money(angel: Character, member: Member, dollars: int) -> None:
    state = angel.body.state.gaining(cash=-dollars)
    with saving({angel: state}):
        Member.objects.filter(pk=member.pk).update(stake=F("stake") + dollars)


def _check_text(angel: Character, words: str, longest: int) -> Crew:
    """Return the Angel's crew if they may put these words on its room, or raise a Refusal.

    A room's text may have colours and commands in it, and a player's may not.
    """
    crew = _crew_with_lease(angel)
    contact.check_unmuted(angel.account)
    contact.check_welcome(angel.account, contact.named(*crews.members_of(crew)))
    if len(words) > longest or set(words) & set("|`"):
        raise Refusal(f"That may have up to {longest:,} characters, with no bar or backtick.")
    return crew


def _crew_with_lease(angel: Character) -> Crew:
    member = crews.find_membership(angel)
    if not (member and LEASE in member.crew.owns):
        raise Refusal("You have no headquarters yet. `hq plans` says what one would take.")
    crew: Crew = member.crew
    return crew


def _site(crew: Crew) -> live_areas.Site:
    return HEADQUARTERS, str(crew.pk)


def _pot(crew: Crew) -> int:
    return sum(crew.members.values_list("stake", flat=True))


def _price(key: str) -> int:
    return int(getattr(live_rules().book.crews.prices, key))
