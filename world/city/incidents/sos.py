"""Asking other Angels in on a call, and going to one who has asked."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from game.text.english import counted
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.accounts import contact
from world.accounts.names import match_angel
from world.areas.live import districts
from world.characters.online import angel_in_play, names_of, playing
from world.city.incidents import ownership
from world.city.incidents.ownership import Call
from world.crews import lookup as crews
from world.exploration import journeys
from world.records import fights
from world.records.rulebooks import live_rules
from world.runtime import durations
from world.runtime.live_state import Store
from world.runtime.rate_limits import RateLimit

if TYPE_CHECKING:
    from typeclasses.characters import Character

CREW = "crew"

# By account: to the district, and to a crew or one Angel.
_broadcasts = Store(lambda: RateLimit(at_once=1, seconds=0))
_pleas = Store(lambda: RateLimit(at_once=3, seconds=10))
# By account. Another's call is not sized to its helpers, so it would be safe pay without end.
_responses = Store(lambda: RateLimit(at_once=1, seconds=0))
# The calls that each Angel has been asked in on, the latest last, by their id.
_asked = Store(dict[int, list[Call]])


def send(angel: Character, typed: str) -> View:
    """Ask for help with an Angel's call: of the district's scanners, their crew or one Angel."""
    call, rules = _call_to_help_with(angel), live_rules().book.calls
    _broadcasts().seconds = rules.sos_every
    limit = _pleas() if typed else _broadcasts()
    hearers = _crew(angel) if fold(typed) == CREW else _strangers(angel, call, typed)
    contact.check_unmuted(angel.account)
    if wait := limit.wait(angel.account.id):
        raise Refusal(f"You have only just asked. Give them {durations.wait(wait)} to answer.")
    limit.draw(angel.account.id)
    call.taken_up = True
    where = f"{call.room.street.key}, in {districts.every()[call.area].name}"
    text = (
        f"SOS: {angel.key} needs a hand with {call.incident.script.name} at {where}. "
        f"`respond {angel.key}` takes you there."
    )
    for one in contact.audience(hearers, angel):
        call.invited.add(one.id)
        _asked()[one.id] = [*(other for other in asked_of(one) if other is not call), call]
        one.show([Line(text, Tone.HINT)])
    whom = names_of(hearers) if typed else counted(len(hearers), "scanner")
    return [Line(f"Your call for help goes out to {whom}. Whoever lends a hand has a share.")]


def respond(angel: Character, typed: str) -> None:
    """Set an Angel walking to the call of one who has asked them in: the last, if none is named."""
    if not (calls := asked_of(angel)):
        raise Refusal("Nobody is waiting for your help. `scanner` has a call of your own.")
    call = calls[-1]
    if typed:
        askers = {one: call for call in calls for one in (*call.party, call.owner)}
        owners = names_of(dict.fromkeys(one.owner for one in calls), "or")
        nobody = f"Nobody called '{typed}' is waiting for you. You can `respond` to {owners}."
        call = askers[match_angel(askers, typed, nobody)]
    angel.check_at_liberty()
    if not districts.gang_of(angel.location.placement.area):
        raise Refusal("Not from in here. Get out onto the streets, and then `respond`.")
    if angel.id not in call.members:
        _lend_a_hand(call, angel)
    journeys.start_walk(angel, call.room)


def _lend_a_hand(call: Call, angel: Character) -> None:
    rules, limit = live_rules().book.calls, _responses()
    limit.at_once, limit.seconds = rules.responses, rules.respond_every
    if wait := limit.wait(angel.account.id):
        raise Refusal(
            f"The dispatcher wants you on your own calls for {durations.wait(wait)}. Those who "
            "work together all evening should start a `crew`."
        )
    ownership.add_helper(call, angel)
    limit.draw(angel.account.id)


def asked_of(angel: Character) -> list[Call]:
    """Return the open calls that an Angel has been asked in on, the latest last."""
    calls = [one for one in _asked().get(angel.id, ()) if ownership.is_open(one)]
    if not calls:
        _asked().pop(angel.id, None)
    return calls


def _call_to_help_with(angel: Character) -> Call:
    calls = [one for one in ownership.open_calls(angel) if angel.id not in one.helpers]
    here = angel.location
    calls.sort(
        key=lambda one: (one.room != here, one.area != here.placement.area, not one.taken_up)
    )
    if not calls:
        raise Refusal(
            "An `sos` is for a call of your own, and you have none open. `scanner` gives you one. "
            "Anyone may `join` any other fight in the street."
        )
    return calls[0]


def _crew(angel: Character) -> Sequence[Character]:
    crews.membership(angel)
    if not (mates := crews.crewmates(angel)):
        raise Refusal("None of your crew is on. `sos` by itself asks the district.")
    for mate in mates:
        ownership.share_with_crew(mate)
    return mates


def _strangers(angel: Character, call: Call, typed: str) -> Sequence[Character]:
    """Return the Angel who is named, or else some of those who are listening in the district."""
    rules = live_rules().book.calls
    if len(call.helpers) >= rules.helpers:
        raise Refusal("You have all the help that there is room for.")
    if typed:
        if (one := angel_in_play(typed)) is angel:
            raise Refusal("You are doing all that you can already. `sos` asks the district.")
        contact.check_welcome(angel.account, contact.named(one))
        return [one]
    free = [
        one
        for one in playing()
        if one.location and one.location.placement.area == call.area
        if one.body.state.career.scanner and not (one.combat or one.id in call.members)
    ]
    if not (free := contact.audience(free, angel)):
        raise Refusal(
            "Nobody in the district is free, with a scanner on. `who` lists those who are "
            "playing, and `sos <angel>` asks one."
        )
    Random(fights.new_seed()).shuffle(free)
    return sorted(free, key=lambda one: one.location != angel.location)[: rules.sos_reach]
