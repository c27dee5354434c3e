"""The contact whom an occupation brings, who can be rung once in each case."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Annotated, Literal

from game.documents.schema import Key, Keyed, Schema
from game.documents.shipped import Shipped
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import HEARING, SPEECH
from game.rulebook.fields import documented
from game.text.english import choices
from game.text.matching import fold, match_names
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world import DATA
from world.areas.gangs import Choice
from world.city.cases import progress
from world.city.cases.open_case import OpenCase
from world.city.war import store, tips
from world.records import decks
from world.records.areas import DRAFT
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character

_BEST_AT = {
    "witness": "what a witness knows",
    "scene": "what is to be seen on the spot",
    "record": "what is on paper",
    "prisoner": "what the gang's own people let slip",
}


class Contact(Schema):
    name: str
    about: str = documented("What follows their name, to make a sentence.")
    source: Annotated[Literal["witness", "scene", "record", "prisoner"], Keyed] = documented(
        "The kind of lead that they give, while the case has one."
    )
    answers: Choice[str] = documented("What they say before telling what they know.")
    nothing: str = documented("What they say if they know nothing.")


class Contacts(Schema):
    """The contents of contacts.yaml."""

    calls: Choice[str] = documented("How an Angel gets to a telephone.")
    notes: Choice[str] = documented("How one who cannot hear or speak sends a note instead.")
    anyone: Contact = documented("The contact of anyone whose occupation has none.")
    contacts: dict[Key, Contact] = documented("By occupation.")


@cache
def shipped_contacts() -> Contacts:
    return Shipped(DATA / "contacts.yaml").parse(Contacts)


def of_occupation(occupation: str | None) -> Contact:
    return shipped_contacts().contacts.get(occupation or "", shipped_contacts().anyone)


def of(angel: Character) -> Contact:
    return of_occupation(angel.body.profile.occupation)


def fee(book: RuleBook, occupation: str | None) -> int:
    """Return what a call costs someone of this occupation."""
    one = book.occupations.get(occupation or "")
    return round((one.pay if one else book.money.start) * book.cases.contact_fee)


def introduction(book: RuleBook, occupation: str | None) -> str:
    """Return who an occupation's contact is, and what they are good for."""
    who = of_occupation(occupation)
    return (
        f"Your `contact`, {who.name}, {who.about}. A call is ${fee(book, occupation)}, once in "
        f"each case, and is best for {_BEST_AT[who.source]}."
    )


def overview(angel: Character) -> View:
    """Return who the Angel's contact is, and what they can be rung about now."""
    waiting = [one for one in progress.nearest_first(angel) if not one.file.rang]
    leads = choices(f"contact lead {fold(one.case.name)}" for one in waiting)
    how = (
        f"For a lead, type {leads if waiting[1:] else '`contact lead`'}. `contact word` spends the "
        "call on word of what the gangs are planning."
        if waiting
        else str(_no_call(angel))
    )
    return [
        Line(introduction(live_rules().book, angel.body.profile.occupation)),
        Line(how, Tone.HINT),
    ]


def has_a_lead(one: OpenCase) -> bool:
    """Return whether a call about this case is still to be made, and would bring a lead."""
    return not (one.file.rang or one.may_raid) and bool(one.step or progress.gifts(one))


def reminder(angel: Character, one: OpenCase) -> str:
    """Return a sentence for `hint`, if the Angel could ring for a lead in this case."""
    if not has_a_lead(one) or price_for(angel) > angel.body.state.cash:
        return ""
    is_nearest = progress.local(angel) is one or len(angel.body.state.career.cases) == 1
    which = "" if is_nearest else f" {fold(one.case.name)}"
    return f" Or ring {of(angel).name}, with `contact lead{which}`."


def ring_for_a_lead(angel: Character, typed: str) -> None:
    """Spend a case's call on one of its leads."""
    waiting, who = _calls_left(angel, typed), of(angel)
    if not (one := next(filter(has_a_lead, waiting), None)):
        raise _knows_nothing(who, "There is no lead left to give. `journal` has what you know.")
    one = _ring(angel, one)
    if key := progress.best_gift(one, who.source):
        progress.hand_over(angel, one, key)
    else:
        progress.advance(angel, one)


def ring_for_word(angel: Character, typed: str) -> None:
    """Spend a case's call on word of an operation, by that case's gang if it is planning one."""
    one = _calls_left(angel, typed)[0]
    if one.instance == DRAFT:
        raise Refusal("A playtest has no war. `contact lead` works here.")
    known = tips.heard_of(angel)
    gangs = [it.gang for it in store.front().operations if it not in known]
    if not gangs:
        raise _knows_nothing(of(angel), "Nothing is planned that `turf` does not show you.")
    _ring(angel, one)
    gang = str(one.area.district.gang)
    tips.find_out(angel, gang if gang in gangs else "")


def _calls_left(angel: Character, typed: str) -> list[OpenCase]:
    """Return the cases that they may ring about, of those that `typed` names, or refuse."""
    angel.check_free()
    angel.check_untied()
    if angel.location.criminals_for(angel):
        raise Refusal("Not with criminals listening. Ring from somewhere quieter.")
    cases = progress.nearest_first(angel)
    if typed and cases:
        names = {fold(one.case.name): one for one in cases}
        if len(found := match_names(typed, names)) != 1:
            raise Refusal(f"Which case? End with {choices(found or names)}.")
        cases = [names[found[0]]]
    if not (waiting := [one for one in cases if not one.file.rang]):
        raise _no_call(angel)
    return waiting


def _no_call(angel: Character) -> Refusal:
    name = of(angel).name
    if progress.open_cases(angel):
        return Refusal(f"{name} takes one call in each case, and has had it. See your `journal`.")
    return Refusal(f"You have no case to ring {name} about. The `scanner` leads to one.")


def _knows_nothing(who: Contact, why: str) -> Refusal:
    return Refusal(f'From {who.name}: "{who.nothing}" {why} That call does not count.')


def price_for(angel: Character) -> int:
    """Return what a call costs this Angel."""
    return fee(live_rules().book, angel.body.profile.occupation)


def _ring(angel: Character, one: OpenCase) -> OpenCase:
    """Charge for a case's call and tell of it, or refuse. Return the case as it then stands."""
    who, price, state = of(angel), price_for(angel), angel.body.state
    if price > state.cash:
        raise Refusal(f"{who.name} expects ${price}, and you have ${state.cash}. Rescues pay.")
    angel.body.change(state.gaining(-price))
    writes = any(angel.body.doer.lacks(live_rules().book, it) for it in (HEARING, SPEECH))
    ways, verb = (
        (shipped_contacts().notes, "writes") if writes else (shipped_contacts().calls, "says")
    )
    call = decks.deal(angel.id, "contact/calls", ways)
    answer = decks.deal(angel.id, "contact/answers", who.answers)
    angel.show(
        [
            Line(call),
            Line(f'{who.name} {verb}, "{answer}"', Tone.SPEECH),
            Line(f"That is ${price}, and your one call for {one.case.name}.", Tone.QUIET),
        ]
    )
    return progress.save(angel, one.with_file(rang=True))
