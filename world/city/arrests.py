"""Cuffing, searching, questioning and handing over those whom an Angel has beaten."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.character.luck import LuckOffer
from game.combat.protocol import Status
from game.text.english import called, capital, listed
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world import signals
from world.areas.live import districts
from world.characters import dice as character_dice
from world.characters import spawning
from world.characters.body import saving
from world.characters.online import names_of, playing
from world.city import payouts, police
from world.city.cases import progress as cases
from world.city.raids import endings
from world.city.raids import sites as raids
from world.crews import lookup as crews
from world.records import items, newspaper
from world.records.areas import DRAFT
from world.records.careers import CUFFED, QUESTIONED, SEARCHED
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room


def cuffable(angel: Character) -> list[NPC]:
    """Return the beaten criminals here whom this Angel may cuff."""
    return [one for one in _beaten_by_crew(angel) if not _has_been(one, CUFFED)]


def prisoners(angel: Character, not_yet: str = "") -> list[NPC]:
    """Return this Angel's cuffed prisoners here, but for those who have been `not_yet`.

    `not_yet` is a stage of custody, such as SEARCHED.
    """
    return [
        one
        for one in _beaten_by_crew(angel)
        if _has_been(one, CUFFED) and not _has_been(one, not_yet)
    ]


def cuff(angel: Character, typed: str) -> None:
    """Cuff the beaten criminals whom `typed` names, or all of them."""
    _check_can_arrest(angel)
    named = _named(angel, typed) if typed not in ("", "all", "them") else cuffable(angel)
    if not (loose := [one for one in named if not _has_been(one, CUFFED)]):
        if prisoners(angel):
            raise Refusal("That is done already. `handover` calls the police.")
        raise Refusal("There is nobody here to cuff. Beat a criminal first, or talk one down.")
    until = clock.now() + live_rules().book.city.lingers
    woken = [one for one in loose if one.body.state.health.beaten == Status.UNCONSCIOUS]
    for one in loose:
        state = _marked(one, CUFFED)
        one.body.change(state.down(Status.YIELDED, max(until, state.health.back_at)))
        one.settle()
    phrase = (
        "{a} {a:zip} plastic cuffs onto {thing}"
        + ", and {a:wait} for the eyes to open" * bool(woken)
    )
    angel.act(f"{phrase}.", names_of(loose))
    name, hint = loose[0].label.lower(), "`handover` calls the police."
    if may_have_a_clue(angel, loose[0]) or not angel.body.state.reputation.arrests:
        hint = f"`search {name}` and `question {name}` may give a clue. {hint}"
    angel.show([Line(hint, Tone.HINT), *police.warning(angel)])


def may_have_a_clue(angel: Character, prisoner: NPC) -> bool:
    """Return whether a clue about the prisoner's gang would help the Angel or a crewmate here."""
    gang, area = raids.gang_of(prisoner) or "", angel.location.placement.area
    return bool(gang) and any(cases.wants(one, area, gang) for one in payouts.with_crewmates(angel))


def search(angel: Character, typed: str, lucky: LuckOffer = LuckOffer.NONE) -> None:
    """Search a prisoner: take their weapons as evidence, and roll for a clue."""
    prisoner, book = _prisoner(angel, typed, SEARCHED), live_rules().book
    weapons = police.contraband(prisoner)
    state = _marked(prisoner, SEARCHED)
    with saving({prisoner: replace(state, custody=state.custody.but(evidence=len(weapons)))}):
        items.confiscate(weapons)
    found = listed(one.called(book) for one in weapons)
    phrase = "{a} {a:pat} {t} down" + ", and {a:bag} {thing} as evidence" * bool(found)
    angel.act(f"{phrase}.", found, prisoner)
    if may_have_a_clue(angel, prisoner):
        passed = character_dice.passes(angel, book.law.searching, lucky)
        _learn(angel, prisoner, passed, "The rest is lint, gum and a bus ticket.")
    elif not found:
        angel.show([Line("There is nothing on them that you need.")])


def question(angel: Character, typed: str, lucky: LuckOffer = LuckOffer.NONE) -> None:
    """Question a prisoner, and roll for a clue."""
    prisoner = _prisoner(angel, typed, QUESTIONED)
    prisoner.body.change(_marked(prisoner, QUESTIONED))
    angel.act(
        "{a} {a:crouch} down beside {t}, and {a:begin} with the easy questions.", other=prisoner
    )
    wanted = may_have_a_clue(angel, prisoner)
    passed = character_dice.passes(angel, live_rules().book.law.questioning, lucky)
    if wanted or not passed:
        _learn(angel, prisoner, passed, prisoner.told("{a} would like a lawyer, and a sandwich."))
        return
    if lines := list(prisoner.person.talk.values()):
        prisoner.speak(lines[-1 - prisoner.id % max(1, len(lines) - 1)])
    nothing = prisoner.told("{a} talks, but knows nothing that your `journal` needs just now.")
    angel.show([Line(nothing, Tone.QUIET)])


def is_prisoner(angel: Character, typed: str) -> bool:
    """Return whether `typed` names a beaten criminal, or if empty, whether any is cuffed."""
    named = angel.location.find(typed) if typed else prisoners(angel)
    return any(not one.is_player and one.person.criminal and one.beaten for one in named)


def hand_over(angel: Character) -> None:
    """Hand the Angel's prisoners to the police, and pay everyone who beat them.

    The police then search each of those Angels who is present.
    """
    _check_can_arrest(angel)
    room, book, taken = angel.location, live_rules().book, prisoners(angel)
    if not taken:
        first = " `cuff` them first." if cuffable(angel) else " Beat a criminal, and `cuff` them."
        raise Refusal(f"You have no prisoner here.{first}")
    by = {pk for one in taken for pk in one.body.state.custody.by}
    before = payouts.snapshot(one for one in playing() if one.id in by)
    states = {one: _with_reward(one, state, taken, before) for one, state in before.items()}
    present = [one for one in room.players if one in before or one is angel]
    exhibits = police.exhibits(room, present)
    counted = [
        one for one in before if states[one].reputation.arrests > before[one].reputation.arrests
    ]
    text = f"{capital(names_of(counted))} handed over {names_of(taken)} at {room.key}."
    with saving(payouts.with_mentor_bonus(states) if counted else states):
        credits = (
            one.id
            for one in counted
            for _ in range(states[one].reputation.arrests - before[one].reputation.arrests)
        )
        items.confiscate(exhibits)
        newspaper.add_story(newspaper.ARREST, text, credits)
        districts.shift(room.placement.area, book.city.arrest_safety * bool(counted))

    angel.act("{a} {a:call} it in. A patrol car noses up, and takes {thing}.", names_of(taken))
    if names := listed(one.called(book) for one in exhibits):
        room.announce([Line(f"The officers bag {names}, as evidence.", Tone.QUIET)])
    for one in before:
        one.show([_verdict(one, taken, one in counted)])
    payouts.tell_gains(before)
    payouts.tell_bystanders(before)
    _tell_of_arrests(room, before, states)
    for prisoner in taken:
        endings.note_arrest(prisoner, list(before))
        prisoner.be_taken_in()
    for one in present:
        police.frisk(one, "One officer stays behind, to pat {a} down")


def _tell_of_arrests(room: Room, before: payouts.States, after: payouts.States) -> None:
    """Send `arrested` for each gang whose prisoners anyone was paid for."""
    gains = {
        one: Counter(after[one].career.collars) - Counter(was.career.collars)
        for one, was in before.items()
    }
    for gang in sorted({gang for gained in gains.values() for gang in gained}):
        paid = [one for one, gained in gains.items() if gained[gang]]
        signals.arrested.send(paid, room, gang, max(gains[one][gang] for one in paid))


def _verdict(angel: Character, taken: Sequence[NPC], counts: bool) -> Line:
    """Return the line that says whether an arrest counts, and whether it was clean."""
    faults = dict.fromkeys(fault for one in taken for fault in one.body.state.custody.faults)
    if not counts:
        why = "That was no match for you"
        if any(_worth(angel, one) for one in taken):
            why = "You brought in the same face too lately"
        text = f"{why}, and the officers do not write it up. The `scanner` has better work."
        return Line(text, Tone.QUIET)
    if faults:
        return Line(f"It is an arrest, but not a clean one: {listed(faults)}.", Tone.BAD)
    return Line("It is a clean arrest.", Tone.GOOD)


def _worth(angel: Character, prisoner: NPC) -> int:
    """Return what a prisoner counts for to this Angel. At 0 the arrest is not paid.

    It is at least 1 in an incident, which was sized to them, and for a newcomer.
    """
    by, newcomer = prisoner.body.state.custody.by, live_rules().book.patrol.newcomer
    least = (
        prisoner.placement.area == spawning.AREA or angel.body.state.reputation.standing < newcomer
    )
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
        cash = payouts.share(round(law.reward * each) + law.evidence * custody.evidence, sharers)
        state = state.gaining(cash, round(law.standing * each)).waiting(post, now, law.stale)
        collars.update(filter(None, [raids.gang_of(prisoner)]))
        rivals.update([prisoner.person.name] * bool(prisoner.placement.entry.get("rival")))
        count, clean = count + 1, clean + (not custody.faults)
    if count and clean == count:
        state = payouts.with_luck(state, law.clean_luck).earning(law.clean_experience)
    state = state.gaining(clean=career.clean + clean, collars=dict(collars), rivals=dict(rivals))
    return state.arresting(count)


def _learn(angel: Character, prisoner: NPC, passed: bool, otherwise: str) -> None:
    """Give a clue to the Angel and their crewmates here, or show `otherwise` if they failed."""
    if not passed:
        angel.show([Line(otherwise)])
        return
    for one in payouts.with_crewmates(angel):
        cases.clue(one, angel.location.placement.area, str(raids.gang_of(prisoner)))


def _beaten_by_crew(angel: Character) -> list[NPC]:
    """Return the criminals here whom the Angel or their crew beat, so that no arrest is stolen."""
    beaten = [
        one
        for one in angel.location.people
        if not one.is_player and one.person.criminal and not one.combat
        if one.body.state.health.beaten in (Status.YIELDED, Status.UNCONSCIOUS)
    ]
    crew = {one.id for one in (angel, *crews.crewmates(angel))} if beaten else set()
    return [one for one in beaten if crew & one.body.state.custody.by.keys()]


def _named(angel: Character, typed: str) -> list[NPC]:
    """Return those of `_beaten_by_crew` whom `typed` names, or refuse with the reason."""
    named = angel.location.find(typed)
    if theirs := [one for one in _beaten_by_crew(angel) if one in named]:
        return theirs
    if not named:
        raise Refusal(f"Nobody called '{typed}' is here. `look` shows who is.")
    one, name = named[0], capital(called(named[0].label))
    if one.is_player or not one.person.criminal:
        raise Refusal(f"{name} is no criminal.")
    if one.body.state.health.beaten == Status.DEAD:
        raise Refusal(f"{name} is past arresting.")
    if one.beaten:
        raise Refusal(f"{name} is somebody else's arrest. The `scanner` will find you your own.")
    raise Refusal(f"{name} has not given up. `attack` comes first.")


def _prisoner(angel: Character, typed: str, stage: str) -> NPC:
    """Return a cuffed prisoner who has yet to go through this stage, or raise a Refusal."""
    _check_can_arrest(angel)
    named = _named(angel, typed) if typed else prisoners(angel)
    if fresh := [one for one in prisoners(angel, not_yet=stage) if one in named]:
        return fresh[0]
    if any(_has_been(one, stage) for one in named):
        raise Refusal(f"You have {stage} them already. `handover` calls the police.")
    raise Refusal("`cuff` them first.")


def _check_can_arrest(angel: Character) -> None:
    angel.check_free()
    if angel.location.placement.instance == DRAFT:
        raise Refusal("The police do not come to a draft, and a playtest gains nothing.")
    if angel.location.combat:
        raise Refusal("Not with a fight going on all round you. `join` it, or wait.")
    if standing := angel.location.criminals:
        raise Refusal(f"Not with your back to {names_of(standing)}. Finish the job first.")
    angel.hidden = False


def _has_been(prisoner: NPC, stage: str) -> bool:
    return stage in prisoner.body.state.custody.done


def _marked(prisoner: NPC, stage: str) -> CharacterState:
    """Return a prisoner's state with this stage of custody done."""
    state: CharacterState = prisoner.body.state
    return replace(state, custody=state.custody.but(done=(*state.custody.done, stage)))
