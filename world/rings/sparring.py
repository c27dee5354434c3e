"""`spar`: asking for a lesson, and offering or accepting a friendly bout, in the dojo or a ring."""

from __future__ import annotations

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from game.combat.protocol import AnyRuleSet
from game.combat.registry import DEFAULT
from game.text.english import called, capital
from game.text.matching import fold, match_names, to_key
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.accounts import contact
from world.areas import MAT, shipped
from world.areas.live import dojo_mats
from world.areas.live.sync import live
from world.combat import handlers, lessons
from world.combat.lesson_tips import lesson
from world.combat.start import lineup
from world.crews import membership
from world.crews.headquarters_area import HEADQUARTERS
from world.records import ladders, offers
from world.records.areas import DRAFT
from world.records.rulebooks import live_rules
from world.rings import prizefights
from world.rings import queue as ring_queue
from world.rings.ladder import BOUT
from world.runtime import clock
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.fighters import Fighter

# Each challenger's one offer: to whom, and until when. It is stored as well.
_offers = Store(WeakKeyDictionary["Character", tuple["Character", float]])


def spar(character: Character, typed: str) -> View | None:
    """Begin a lesson or offer a bout, or return a ring's list of opponents.

    `typed` is `[<drill>] [as <Angel>] [with <trait>]`, unless it is the name of someone here.
    """
    name, drills = fold(typed).removeprefix("with "), lesson().drills
    room = character.location
    if room.place.ruleset:
        return _spar_in_a_ring(character, name)
    if name and name not in drills and room.find(name):
        challenge(character, name)
        return None
    if name and match_names(name, shipped(MAT).cast(MAT)):
        typed = ""
    rest, _, trait = f" {fold(typed)}".partition(" with ")
    wanted, borrows, whose = rest.partition(" as ")
    wanted = wanted.strip() or MAT
    lessons.check_can_spar(character)
    if wanted not in drills:
        raise Refusal(
            f"Nobody called '{wanted}' is here. `spar` by itself gives you a lesson, and `drills` "
            "lists the others."
        )
    if trait and to_key(trait) not in live_rules().book.traits:
        raise Refusal(f"Nobody called '{trait}' is here, and it is not in `help traits`.")
    lessons.take_lesson(
        character, wanted, lessons.find_loan(whose) if borrows else None, to_key(trait)
    )
    return None


def _spar_in_a_ring(character: Character, name: str) -> View | None:
    character.check_free()
    if not name:
        return prizefights.card(character)
    if not character.location.find(name):
        raise Refusal(f"Nobody called '{name}' is here. `spar` by itself lists who is.")
    challenge(character, name)
    return None


def challenge(challenger: Character, typed: str) -> None:
    """Offer a bout. Two offers that cross are as good as an `accept`."""
    _check_can_bout(challenger)
    rival = challenger.location.find(typed)[0]
    if rival in challenger.location.opponents:
        ring_queue.take_the_floor(challenger.location, challenger)
        _announce(prizefights.begin(challenger, rival), challenger, rival)
        return
    if not rival.is_player:
        raise Refusal(rival.declines(challenger))
    if rival is challenger:
        raise Refusal("That is shadow boxing. `spar` by itself gives you a partner.")
    contact.approach(challenger.account, contact.named(rival))
    if rival.combat:
        raise Refusal(f"{rival.key} is in a bout already. You could `join` it.")
    if rival in challengers_of(challenger):
        _begin_bout(rival, challenger)
        return
    seconds = live_rules().book.timing.challenge
    _offers()[challenger] = rival, (until := clock.now() + seconds)
    offers.save(challenger.id, rival.id, until)
    challenger.show([Line(f"You bow to {rival.key}, who has {seconds} seconds to accept.")])
    offer = f"{challenger.key} bows to you, offering a friendly bout{_under(rival.rules)}."
    rival.show([Line(f"{offer} Type `accept` or `decline`.", Tone.HINT)])


def accept(rival: Character, typed: str) -> None:
    """Take the latest offer that stands, or that of whoever is named. A crew's will do too."""
    crews = [one.crew.name for one in membership.invitations(rival)]
    is_a_crew = any(fold(typed) == fold(name) for name in crews) if typed else crews
    if is_a_crew and not challengers_of(rival):
        rival.show([Line(membership.accept(rival, typed), Tone.GOOD)])
        return
    _check_can_bout(rival)
    named = rival.location.find(typed) if typed else rival.location.players
    challengers = [one for one in challengers_of(rival) if one in named]
    if not challengers:
        raise Refusal(
            "There is no such offer open just now. `spar <player>` makes one of your own."
        )
    contact.check_welcome(rival.account, contact.named(challengers[-1]))
    _begin_bout(challengers[-1], rival)


def decline(rival: Character, typed: str) -> None:
    """Turn down every offer that stands, or that of whoever is named."""
    named = rival.location.find(typed) if typed else rival.location.players
    challengers = [one for one in challengers_of(rival) if one in named]
    if typed and not challengers:
        raise Refusal("There is no such offer open just now. `crew decline` turns down a crew.")
    if membership.invitations(rival) and not challengers:
        rival.show([Line(membership.decline(rival))])
    elif not challengers:
        raise Refusal("Nobody has offered you a bout. `spar <player>` offers one.")
    for challenger in challengers:
        _withdraw(challenger)
        for one in contact.audience([challenger], rival):
            one.show([Line(f"{rival.key} returns your bow, but not this time.")])
        rival.show([Line(f"You return {challenger.key}'s bow. Not this time.")])


def challengers_of(rival: Character) -> list[Character]:
    """Return those here and free whose offer to `rival` stands, the latest last."""
    here = {one: _offers()[one] for one in rival.location.players if one in _offers()}
    return sorted(
        (
            one
            for one, (to, until) in here.items()
            if to is rival and clock.now() < until and not one.combat
        ),
        key=lambda one: here[one][1],
    )


def recall_offers() -> None:
    """Read the stored offers back into memory, after a restart."""
    for challenger, rival, until in offers.standing(clock.now()):
        _offers()[live(challenger)] = live(rival), until


def _withdraw(challenger: Character) -> None:
    if _offers().pop(challenger, None):
        offers.withdraw(challenger.id)


def _begin_bout(challenger: Character, rival: Character) -> None:
    """Begin it on the dojo floor, where all can watch and join, or else on a free mat."""
    room, ruleset = challenger.location, challenger.location.ruleset
    if room.place.ruleset:
        ring_queue.take_the_floor(room, rival, challenger)
    elif room.combat:
        room = dojo_mats.free_mat()
        dojo_mats.step_on(room, challenger)
        dojo_mats.step_on(room, rival)
    for one in (challenger, rival):
        _withdraw(one)
    combat = handlers.begin(room, BOUT, lineup(BOUT, red=[challenger], white=[rival]), ruleset)
    if challenger.account != rival.account and room.placement.instance != DRAFT:
        ladders.enter(combat.record.pk)
    _announce(combat, challenger, rival)


def _under(rules: AnyRuleSet) -> str:
    return f" under {rules.title}" * (rules.name != DEFAULT)


def _announce(combat: CombatHandler, challenger: Character, rival: Fighter) -> None:
    pair = f"{capital(challenger.key)} and {called(rival.key)}"
    combat.room.announce([Line(f"{pair} bow, and put up their hands.")])
    timing = combat.rules.book.timing
    seconds = timing.deadline if rival.is_player else timing.solo_deadline
    hint = (
        f"You have {seconds} seconds for each order. `moves` lists them, and `yield` ends "
        f"the bout. After {timing.bout_rounds} rounds it goes to whoever is less hurt."
    )
    for one in (one for one in (challenger, rival) if one.is_player):
        one.show([Line(hint, Tone.HINT)])


def _check_can_bout(character: Character) -> None:
    """Refuse unless they are free, and in the dojo, a ring or a headquarters with a rack."""
    room = character.location
    if room.place.ruleset or (room.placement.area == HEADQUARTERS and room.place.rack):
        character.check_free()
    else:
        lessons.check_can_spar(character)
