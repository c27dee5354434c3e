"""Handing prisoners to the police for pay, and the whole of an arrest in one go."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from game.character.luck import LuckOffer
from game.text.english import called, capital, listed, tallied
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world import signals
from world.areas.live import districts
from world.characters import retainers, spawning
from world.characters.body import saving
from world.characters.online import names_of
from world.city import arrests, interrogation, payouts, police, sentences
from world.city.arrest_lines import arrest_lines, narrate
from world.city.incidents import beats
from world.city.incidents.staging import LEADS
from world.city.raids import endings
from world.city.raids import sites as raids
from world.city.raids.plans import CASE
from world.records import decks, items, newspaper
from world.records.careers import CUFFED, QUESTIONED, SEARCHED, SILENT
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room


def arrest(angel: Character, typed: str, lucky: LuckOffer = LuckOffer.NONE) -> None:
    """Cuff, search, question and hand over, stopping only where the Angel has a choice to make.

    With a name it cuffs only that one, but the police take every prisoner.
    """
    arrests.check_can_arrest(angel)
    everyone = typed in ("", "all", "them")
    meant = arrests.cuffable(angel) if everyone else arrests.named_prisoners(angel, typed)
    if loose := [one for one in meant if not arrests.has_been(one, CUFFED)]:
        arrests.put_in_cuffs(angel, loose)
    elif not arrests.prisoners(angel):
        raise _bolted(angel) or arrests.nobody_to("arrest", angel)
    unsearched = arrests.prisoners(angel, not_yet=SEARCHED)
    for one in unsearched:
        interrogation.disarm(angel, one)
    first = next(iter(arrests.prisoners(angel, not_yet=QUESTIONED)), None)
    if first and interrogation.may_have_a_clue(angel, first):
        if interrogation.offers_a_deal(angel, first):
            return
        if not (unsearched and interrogation.go_through_pockets(angel, unsearched[0], lucky)):
            interrogation.press(angel, first, lucky)
    if warning := _weapons_warning(angel, of_others=bool(loose)):
        angel.show([Line(warning, Tone.HINT)])
    else:
        hand_over(angel)


def _bolted(angel: Character) -> Refusal | None:
    """Return the refusal for an Angel whose ringleader is on the run, and can yet be caught."""
    incident = angel.location.incident
    if not (incident and incident.beat and incident.beat.stake == "crook"):
        return None
    who = capital(called(incident.progress.crook or "ringleader"))
    return Refusal(f"{who} has bolted, and must be caught first. {beats.advice(incident, angel)}")


def _weapons_warning(angel: Character, of_others: bool) -> str:
    """Return why the Angel may not want the police just yet, or ""."""
    if weapons := police.own_weapons(angel):
        names = tallied(one.called(angel.book) for one in weapons)
        return (
            f"The police will search you, and you have {names}. "
            f"`drop {weapons[0].noun()}` and `arrest` again, or `handover` and go to the cells."
        )
    by = {pk for one in arrests.prisoners(angel) for pk in one.body.state.custody.by}
    armed = [one for one in angel.location.players if one.id in by and police.own_weapons(one)]
    if not (armed and of_others):
        return ""
    for one in armed:
        one.show(police.warning(one))
    return f"The police will find a weapon on {names_of(armed)}. `arrest` again calls them anyway."


def hand_over(angel: Character) -> None:
    """Hand the Angel's prisoners to the police, and pay everyone who beat them.

    The police then search each of those Angels who is present.
    """
    arrests.check_can_arrest(angel)
    room, book, taken = angel.location, live_rules().book, arrests.prisoners(angel)
    if not taken:
        loose = arrests.cuffable(angel)
        first = (
            " `cuff` them first, or `arrest` does it all." if loose else " Beat a criminal first."
        )
        raise Refusal(f"You have no prisoner here.{first}")
    by = {pk for one in taken for pk in one.body.state.custody.by}
    before = payouts.snapshot(payouts.angels_of(by))
    states = {one: _with_reward(one, state, taken, before) for one, state in before.items()}
    present = [one for one in room.players if one in before or one is angel]
    exhibits = police.exhibits(room, present)
    counted = [
        one for one in before if states[one].reputation.arrests > before[one].reputation.arrests
    ]
    text = f"{capital(names_of(counted))} handed over {names_of(taken)} at {room.street.key}."
    with saving(payouts.with_mentor_bonus(states) if counted else states):
        credits = (
            one.id
            for one in counted
            for _ in range(states[one].reputation.arrests - before[one].reputation.arrests)
        )
        items.confiscate(exhibits)
        newspaper.add_story(newspaper.ARREST, text, credits)
        districts.shift(room.placement.area, book.city.arrest_safety * bool(counted))

    narrate(angel, "handing_over", taken)
    if names := tallied(one.called(book) for one in exhibits):
        phrase = decks.deal(angel.id, "arrest/exhibits", arrest_lines().exhibits)
        angel.act(phrase, names, tone=Tone.QUIET)
    for one, was in before.items():
        one.show(flaws := _flaws(one, taken, one in counted))
        flawed = "" if one.location else "an arrest"
        payouts.tell_gains({one: was}, flawed if flaws else "a clean arrest")
    payouts.tell_bystanders(before)
    for prisoner in (one for one in taken if arrests.has_been(one, SILENT)):
        cost = ", and keep some of the pay for their trouble" * (not _keeps_credit(angel))
        angel.show([Line(f"The police get the story out of them{cost}.", Tone.QUIET)])
        interrogation.give_clue(angel, prisoner)
    _tell_of_arrests(room.street, before, states)
    for prisoner in taken:
        if name := _own_name(prisoner):
            sentences.put_away(before, name)
        else:
            raids.tell_apart_from(prisoner)
        endings.note_arrest(prisoner, [one for one in before if one.location])
        prisoner.be_taken_in()
    angel.show([Line(one, Tone.HINT) for one in arrests.left_next_door(angel)])
    for one in present:
        police.frisk(one, "One officer stays behind, to pat {a} down")


def _own_name(prisoner: NPC) -> str:
    """Return the name by which a prisoner could turn up again, or "" if they are only a type."""
    if not prisoner.key[0].isupper():
        return ""
    is_cast = prisoner.placement.entry.get(LEADS) and prisoner.key != prisoner.person.name
    return str(prisoner.key.partition(" the ")[0] if is_cast else prisoner.key)


def _tell_of_arrests(room: Room, before: payouts.States, after: payouts.States) -> None:
    """Send `arrested` for each gang whose prisoners anyone was paid for."""
    gains = {
        one: Counter(after[one].career.collars) - Counter(was.career.collars)
        for one, was in before.items()
    }
    for gang in sorted({gang for gained in gains.values() for gang in gained}):
        paid = [one for one, gained in gains.items() if gained[gang]]
        signals.arrested.send(paid, room, gang, max(gains[one][gang] for one in paid))


def _flaws(angel: Character, taken: Sequence[NPC], counts: bool) -> list[Line]:
    """Return the line that says why an arrest does not count, or is not clean, if there is one."""
    faults = dict.fromkeys(fault for one in taken for fault in one.body.state.custody.faults)
    if not counts:
        why = "That was no match for you"
        if any(_worth(angel, one) for one in taken):
            why = "You cleared this same spot too lately"
        text = f"{why}, and the officers do not write it up. The `scanner` has better work."
        return [Line(text, Tone.HINT)]
    if faults:
        return [Line(f"It is an arrest, but not a clean one: {listed(faults)}.", Tone.BAD)]
    return []


def _keeps_credit(angel: Character) -> bool:
    return any(one.keeps_credit for one in retainers.of(angel))


def _worth(angel: Character, prisoner: NPC) -> int:
    """Return what a prisoner counts for to this Angel. At 0 the arrest is not paid.

    It is at least 1 in an incident or a sortie, which was sized to them, and for a newcomer.
    """
    by, newcomer = prisoner.body.state.custody.by, live_rules().book.patrol.newcomer
    raid = raids.of(prisoner)
    is_sized = prisoner.placement.area == spawning.AREA or bool(raid and raid.purpose != CASE)
    least = is_sized or angel.body.state.reputation.standing < newcomer
    return int(max(by.get(angel.id, min(by.values(), default=0)), least))


def _with_reward(
    angel: Character,
    state: CharacterState,
    taken: Sequence[NPC],
    sharers: Mapping[Character, CharacterState],
) -> CharacterState:
    """Return an Angel's state with the cash, standing and tallies for these prisoners added."""
    law, now, career = live_rules().book.law, clock.now(), state.career
    collars, rivals, clean, count = Counter(career.collars), Counter(career.rivals), 0, 0
    for prisoner in taken:
        custody, post = prisoner.body.state.custody, f"arrest/{prisoner.id}"
        if not (worth := _worth(angel, prisoner)) or state.wait_for(post, now):
            continue
        each = max(1, worth / len(taken)) * law.flawed ** len(custody.faults)
        is_shared = SILENT in custody.done and not _keeps_credit(angel)
        reward = law.reward * each * (law.stonewalled if is_shared else 1)
        cash = payouts.share(round(reward) + law.evidence * custody.evidence, sharers)
        state = state.gaining(cash, round(law.standing * each)).waiting(post, now, law.stale)
        collars.update(filter(None, [raids.gang_of(prisoner)]))
        rivals.update([prisoner.person.name] * bool(prisoner.placement.entry.get("rival")))
        count, clean = count + 1, clean + (not custody.faults)
    if count and clean == count:
        state = payouts.with_luck(state, law.clean_luck).earning(law.clean_experience)
    state = state.gaining(clean=career.clean + clean, collars=dict(collars), rivals=dict(rivals))
    return state.arresting(count)
