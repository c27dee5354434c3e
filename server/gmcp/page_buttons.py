"""The play page's buttons: the views of its lobby, room, gear and Luck panels."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.character.gear import Thing, on_offer
from game.character.luck import LuckOffer
from game.character.policies import LUCK_USES, Policies
from game.character.sheet import Sheet
from game.creation import forms
from game.creation.draft import CharacterDraft
from game.dice import PERCENT
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import MARTIAL_MOVEMENT
from game.text.controls import Button, Controls, Entry, Tick
from game.text.english import capital
from game.text.matching import titled
from game.text.views import Block, Line, Tone, View
from world.areas.live import doors
from world.characters import dice as character_dice
from world.characters import residents
from world.characters.pregens import ready_made
from world.combat import props
from world.exploration import item_view, obstacles, room_view
from world.records.careers import CUFFED
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter


class Lobby(NamedTuple):
    """The inputs of the lobby. `angels` are the account's, by name. A rebuild buys no gear."""

    book: RuleBook
    angels: tuple[str, ...]
    draft: CharacterDraft | None
    buys_gear: bool


def lobby(inputs: Lobby) -> View:
    """Return the form for an unfinished Angel, or else the Angels to play and to choose from."""
    book, angels, draft, buys_gear = inputs
    play = [Button(f"Play {name}", f"play {name}", leads=not draft) for name in angels]
    if draft:
        loss = "Every choice that you have made, and all that you have written, will go."
        discard = Button("Throw this draft away", "discard draft", warning=loss)
        leave = Controls([*play, discard], "Leave it", look="fold")
        return [*forms.form(book, draft, has_gear=buys_gear), leave]
    view: list[Block] = [Line("Your Angels", Tone.TITLE), Controls(play)] if angels else []
    if len(angels) >= book.creation.characters:
        return view
    own = Button("Make my own", "new")
    view += [Line("Choose an Angel", Tone.TITLE), Controls([own], note=_CHOOSING)]
    for number, angel in enumerate(ready_made(), 1):
        take, label = f"quickstart {number}", f"Be {angel.title.replace('The ', 'the ')}"
        named = Entry("Street name", take, button=label, if_empty=take)
        pick = named if angels else Button(label, take, leads=True)
        note = (
            f"{titled(angel.style or '')} style, {angel.sheet(book).max_hp(book)} HP. {angel.about}"
        )
        view.append(Controls([pick], capital(angel.title), note, "card"))
    return view


_LUCKY = {LuckOffer.SOME: "Try with Luck", LuckOffer.ALL: "Try with all your Luck"}
_CHOOSING = "Each is ready to fight, and you may rebuild once if you change your mind."


def here(angel: Character) -> View:
    """Return a row of buttons for each person, door, obstacle and thing in the room."""
    room, book = angel.location, live_rules().book
    place, free = room.place, not (angel.combat or angel.beaten or angel.ghost)
    others, crowd = room_view.noticed(room, angel)
    view = [*(_person(angel, one, free) for one in others), *crowd]
    for door in doors.in_room(angel):
        view.append(
            _row(door.name, door.state, "look", *["open"] * (free and door.state != "open"))
        )
    for one in obstacles.in_room(angel, room):
        if one.in_sight and not one.overcome:
            row = _row(one.name, "", "look", *["try"] * free)
            offers = [how for how in _LUCKY if character_dice.offered(angel, how).most(book)]
            lucky = [Button(_LUCKY[offer], f"try {one.name} {offer}") for offer in offers[:1]]
            view.append(replace(row, items=[*row.items, *lucky * bool(free and one.fixture.ways)]))
    for thing in {one.noun(): one for one in room.lying}.values():
        view.append(
            _row(thing.noun(), "lying here", "look", *["get"] * (free and not _is_watched(angel)))
        )
    for thing in on_offer(book, place.sells):
        cost = f"${residents.price(angel, thing.kind)}"
        view.append(replace(_row(thing.noun(), cost, "look", *["buy"] * free), stamp=cost))
    if free:
        rack = (one.noun() for one in on_offer(book, place.rack) if one.kind in book.weapons)
        view += _fold("On the rack", "wield", *rack)
    view += _fold("Worth a look", "look", *place.details, *place.writings)
    view += _fold("To fight with", "look", *(one.name for one in props.in_room(room) if one.uses))
    return view or [Line("Nobody and nothing.", Tone.QUIET)]


def _is_watched(angel: Character) -> bool:
    """Whether criminals can see them, so that stooping or dressing would start a fight."""
    return bool(angel.location and angel.location.criminals_for(angel)) and not angel.hidden


def _person(angel: Character, one: Fighter, free: bool) -> Controls:
    down = "cuffed" if CUFFED in one.body.state.custody.done else "beaten"
    state = "fighting" if one.combat else down if one.beaten else ""
    verbs = ["look"]
    if free and not state:
        if one.is_player:
            verbs += ["spar"] * (angel.location.is_dojo or bool(angel.location.place.ruleset))
        elif one.person.criminal:
            verbs += ["attack"] * angel.location.admits(angel)
        else:
            verbs += ["talk"] * bool(one.person.talk) + ["spar"] * (one in angel.location.opponents)
    return _row(one.label, state or "Angel" * one.is_player, *verbs)


def things(angel: Character) -> View:
    """Return a row of buttons for each thing that they hold, wear or carry."""
    gear, book, free = angel.gear, angel.book, not (angel.combat or angel.beaten or angel.ghost)

    def row(thing: Thing, note: str, *verbs: str) -> Controls:
        return _row(thing.noun(), note, "look", *verbs * free)

    view = [row(one, "in hand", "remove") for one in gear.hands]
    view += [row(one, "worn", "remove") for one in gear.worn]
    for noun, one in {one.noun(): one for one in gear.pack}.items():
        alike = item_view.counted(book, (other for other in gear.pack if other.noun() == noun))
        use = ["wield"] * (one.kind in book.weapons) + ["wear"] * (
            one.kind in book.armour and not _is_watched(angel)
        )
        view.append(row(one, alike.removeprefix(one.called(book)).strip(), *use, "drop"))
    return view or [Line("Your pockets are empty.", Tone.QUIET)]


def luck(policies: Policies, sheet: Sheet) -> View:
    """Return the `luck` policy as a tick for each use."""
    moves = sheet.trained(MARTIAL_MOVEMENT)
    below = f" below {policies.luck_below}" * (policies.luck_below < PERCENT)

    def tick(use: str) -> Tick:
        uses = " ".join(one for one in LUCK_USES if (one in policies.luck) != (one == use))
        command = f"luck {uses}{below}" if uses else "luck off"
        return Tick(capital(LUCK_USES[use]), command, use in policies.luck)

    ticks = [tick(use) for use in LUCK_USES if moves or use != "movement"]
    return [Controls(ticks, "Spend Luck without asking", look="fold")]


# The same rows are asked for at every line, and one that is the very same is quickly compared.
@lru_cache(maxsize=4096)
def _row(name: str, note: str, *verbs: str) -> Controls:
    return Controls(
        [Button(capital(verb), f"{verb} {name}") for verb in verbs], capital(name), note
    )


@lru_cache(maxsize=1024)
def _fold(title: str, verb: str, *names: str) -> View:
    """Return a fold with a button for each name, or nothing if there are none."""
    buttons = [Button(name, f"{verb} {name}") for name in names]
    return (Controls(buttons, title, look="fold"),) if buttons else ()
