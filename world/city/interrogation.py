"""Getting a clue out of prisoners: by a search, by questions, by a deal, or through the police.

Those who are arrested together have one clue between them, and failing never loses it.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from game.character.luck import LuckOffer
from game.text.english import called, tallied
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.characters import dice as character_dice
from world.characters.body import saving
from world.city import arrests, payouts, police
from world.city.arrest_lines import arrest_lines, narrate
from world.city.cases import progress as cases
from world.city.raids import sites as raids
from world.records import decks, items
from world.records.careers import BARGAINING, DRAINED, QUESTIONED, SEARCHED, SILENT
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC


def may_have_a_clue(angel: Character, prisoner: NPC) -> bool:
    """Return whether a prisoner has a clue left that would help the Angel or a crewmate here."""
    gang, area = raids.gang_of(prisoner) or "", angel.location.placement.area
    if not gang or arrests.has_been(prisoner, DRAINED):
        return False
    return any(cases.wants(one, area, gang) for one in payouts.with_crewmates(angel))


def search(angel: Character, typed: str, lucky: LuckOffer = LuckOffer.NONE) -> None:
    """Search a prisoner: take their weapons as evidence, and roll for a clue."""
    prisoner = arrests.next_prisoner(angel, typed, SEARCHED)
    is_armed = disarm(angel, prisoner)
    if may_have_a_clue(angel, prisoner):
        if not go_through_pockets(angel, prisoner, lucky):
            angel.show([Line("Their pockets tell you nothing. `question` them.", Tone.HINT)])
    elif not is_armed:
        angel.show([Line("There is nothing on them that you need.", Tone.QUIET)])


def question(angel: Character, typed: str, lucky: LuckOffer = LuckOffer.NONE) -> None:
    """Question a prisoner, and roll for a clue."""
    prisoner = arrests.next_prisoner(angel, typed, QUESTIONED)
    if may_have_a_clue(angel, prisoner):
        press(angel, prisoner, lucky)
        return
    arrests.mark(prisoner, QUESTIONED)
    if lines := list(prisoner.person.talk.values()):
        prisoner.speak(lines[-1 - prisoner.id % max(1, len(lines) - 1)])
    nothing = prisoner.told("{a} has nothing more that your `journal` needs just now.")
    angel.show([Line(nothing, Tone.QUIET)])


def disarm(angel: Character, prisoner: NPC) -> bool:
    """Count a prisoner as searched, bag their weapons, and return whether they had any."""
    weapons, state = police.contraband(prisoner), prisoner.body.state
    custody = state.custody.but(done=(*state.custody.done, SEARCHED), evidence=len(weapons))
    with saving({prisoner: replace(state, custody=custody)}):
        items.confiscate(weapons)
    if found := tallied(one.called(live_rules().book) for one in weapons):
        phrase = decks.deal(angel.id, "arrest/bagging", arrest_lines().bagging)
        angel.act(phrase, found, prisoner, Tone.QUIET)
    return bool(weapons)


def go_through_pockets(angel: Character, prisoner: NPC, lucky: LuckOffer) -> bool:
    """Roll to find a prisoner's clue on them, and return whether it was found."""
    if passed := character_dice.passes(angel, live_rules().book.law.searching, lucky):
        narrate(angel, "finds", [prisoner])
        give_clue(angel, prisoner)
    return passed


def press(angel: Character, prisoner: NPC, lucky: LuckOffer) -> None:
    """Roll to make a prisoner talk. One who will not is left for the police to get it from."""
    arrests.mark(prisoner, QUESTIONED)
    if character_dice.passes(angel, live_rules().book.law.questioning, lucky):
        narrate(angel, "talks", [prisoner])
        give_clue(angel, prisoner)
        return
    narrate(angel, "stonewalls", [prisoner])
    arrests.mark(prisoner, SILENT)
    _drain(angel)
    angel.show([Line("The police will have to get it out of them.", Tone.QUIET)])


def give_clue(angel: Character, prisoner: NPC) -> None:
    """Give a prisoner's clue to the Angel, and to their crewmates here."""
    _drain(angel)
    for one in payouts.with_crewmates(angel):
        cases.clue(one, angel.location.placement.area, str(raids.gang_of(prisoner)))


def offers_a_deal(angel: Character, prisoner: NPC) -> bool:
    """Have a prisoner with a clue offer it for their freedom, if it is time that one did."""
    is_small_fry = not (prisoner.placement.entry.get("rival") or raids.of(prisoner))
    if not is_small_fry or decks.note(angel.id, "arrest/deal") % live_rules().book.law.deal_every:
        return False
    arrests.mark(prisoner, BARGAINING)
    _drain(angel)
    narrate(angel, "offers", [prisoner])
    angel.show([Line(terms(prisoner), Tone.HINT)])
    return True


def bargainer(angel: Character) -> NPC | None:
    """Return the Angel's prisoner who has offered a deal, or None."""
    offering = (one for one in arrests.prisoners(angel) if arrests.has_been(one, BARGAINING))
    return next(offering, None)


def terms(prisoner: NPC) -> str:
    """Return the choice that a prisoner's offer leaves."""
    name = called(prisoner.label)
    return f"`deal` lets {name} go, for a clue and no pay. `arrest` takes the pay, and no clue."


def take_the_deal(angel: Character) -> None:
    """Let the prisoner who offered a deal go, for their clue."""
    arrests.check_can_arrest(angel)
    if not (prisoner := bargainer(angel)):
        raise Refusal(
            "Nobody has offered you a deal. Now and then a prisoner does, at an `arrest`."
        )
    narrate(angel, "releases", [prisoner])
    give_clue(angel, prisoner)
    prisoner.be_taken_in()


def _drain(angel: Character) -> None:
    for one in arrests.prisoners(angel, not_yet=DRAINED):
        arrests.mark(one, DRAINED)
