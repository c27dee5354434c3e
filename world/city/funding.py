"""What an Angel can put money into: retainers, and a night shelter for each district."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.english import choices
from game.text.matching import match_names, spoken, titled
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.areas.live import districts
from world.characters import residents
from world.characters.body import saving
from world.records import newspaper
from world.records.areas import DRAFT
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character

SHELTER = "shelter"
ABOUT_A_SHELTER = (
    "Beds in the district where you stand, in your name. It is safer for a while, and its "
    "residents thank you, and charge you less, for good."
)


def prospectus(angel: Character) -> View:
    """Return all that can be funded, with its price."""
    book, state = live_rules().book, angel.body.state
    offers = {key: (key, one.price, one.about) for key, one in book.retainers.items()}
    offers[_shelter_here(angel)] = SHELTER, book.raids.shelter, ABOUT_A_SHELTER
    rows = [
        (titled(name), "yours" if key in state.career.funded else f"${price:,}", about)
        for key, (name, price, about) in offers.items()
    ]
    hint = f"You have ${state.cash:,}. `fund <name>` pays for one, once and for all."
    return [Table(("Name", "Price", "What it does"), rows), Line(hint, Tone.HINT)]


def reminder(angel: Character) -> str:
    """Return a sentence for the end of a hint, if they can afford a retainer whom they lack."""
    state, retainers = angel.body.state, live_rules().book.retainers
    prices = (one.price for key, one in retainers.items() if key not in state.career.funded)
    return f" ${state.cash:,} would `fund` something." * any(one <= state.cash for one in prices)


def fund(angel: Character, typed: str) -> View:
    """Pay for what `typed` names, and return what the Angel is told."""
    angel.check_free()
    if angel.location.placement.instance == DRAFT:
        raise Refusal("A playtest's money buys nothing that lasts.")
    retainers = live_rules().book.retainers
    names = {spoken(key): key for key in (*retainers, SHELTER)}
    if len(found := match_names(typed, names)) != 1:
        raise Refusal(f"Fund what? Type {choices(f'fund {name}' for name in found or names)}.")
    if (key := names[found[0]]) == SHELTER:
        return _found_a_shelter(angel)
    one = retainers[key]
    angel.body.change(_paid(angel, key, one.price))
    return [Line(one.thanks), Line(f"You pay ${one.price:,}. {one.about}", Tone.GOOD)]


def _found_a_shelter(angel: Character) -> View:
    key, rules = angel.location.placement.area, live_rules().book.raids
    if not (area := districts.every().get(key)):
        raise Refusal("A shelter needs a district. `map city` lists them: stand in one, and ask.")
    people = (name for name, one in area.people.items() if not one.criminal)
    state = _paid(angel, _shelter_here(angel), rules.shelter)
    with saving({angel: residents.with_favours(state, key, people, "the night shelter")}):
        districts.shift(key, rules.shelter_safety)
        story = f"A night shelter has opened in {area.name}, at the expense of {angel.key}."
        newspaper.add_story(newspaper.RESCUE, story)
    told = (
        f"It is twenty beds, an urn and a door that locks. You had asked them not to put "
        f"{angel.key} over it, and they have. All {area.name} knows by nightfall."
    )
    return [Line(told), Line(f"You pay ${rules.shelter:,}.", Tone.GOOD)]


def _shelter_here(angel: Character) -> str:
    return f"{SHELTER}/{angel.location.placement.area}"


def _paid(angel: Character, key: str, price: int) -> CharacterState:
    """Return the Angel's state once they have paid for this, or refuse."""
    state: CharacterState = angel.body.state
    if key in state.career.funded:
        raise Refusal("You have paid for that already. `fund` lists the rest.")
    if state.cash < price:
        raise Refusal(
            f"That takes ${price:,}, and you have ${state.cash:,}. The `scanner` has work."
        )
    return state.gaining(-price, funded=(*state.career.funded, key))
