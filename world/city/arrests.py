"""Whose prisoners the beaten are, and cuffing them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from game.combat.protocol import Status
from game.rulebook.builtin_keys import KEY
from game.text.english import called, capital
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.characters import inventory
from world.characters.online import names_of
from world.city import police
from world.city.arrest_lines import narrate
from world.crews import lookup as crews
from world.records.areas import DRAFT
from world.records.careers import CUFFED
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room


def cuffable(angel: Character) -> list[NPC]:
    """Return the beaten criminals here whom this Angel may cuff."""
    return [one for one in _beaten_by_crew(angel) if not has_been(one, CUFFED)]


def prisoners(angel: Character, not_yet: str = "") -> list[NPC]:
    """Return this Angel's cuffed prisoners here, but for those who have been `not_yet`.

    `not_yet` is a stage of custody, such as SEARCHED.
    """
    return [
        one
        for one in _beaten_by_crew(angel)
        if has_been(one, CUFFED) and not has_been(one, not_yet)
    ]


def cuff(angel: Character, typed: str) -> None:
    """Cuff the beaten criminals whom `typed` names, or all of them."""
    check_can_arrest(angel)
    named = named_prisoners(angel, typed) if typed not in ("", "all", "them") else cuffable(angel)
    if not (loose := [one for one in named if not has_been(one, CUFFED)]):
        if prisoners(angel):
            raise Refusal("That is done already. `arrest` does the rest.")
        raise nobody_to("cuff", angel)
    put_in_cuffs(angel, loose)
    hint = "`arrest` does the rest, or you can `search`, `question` and `handover` yourself."
    angel.show([Line(hint, Tone.HINT), *police.warning(angel)])


def put_in_cuffs(angel: Character, loose: Sequence[NPC]) -> None:
    """Cuff beaten criminals, which brings round any who are out cold."""
    until = clock.now() + live_rules().book.city.lingers
    for one in loose:
        mark(one, CUFFED)
        state = one.body.state
        state = replace(state, custody=state.custody.but(by=state.custody.by or {angel.id: 0}))
        one.body.change(state.down(Status.YIELDED, max(until, state.health.back_at)))
        one.settle()
    narrate(angel, "cuffing", loose)
    held = {one.noun() for one in angel.gear if one.kind == KEY}
    for noun in sorted({one.noun() for one in angel.location.lying if one.kind == KEY} - held):
        # With full pockets it stays where it fell, and `hint` leads back to it.
        with suppress(Refusal):
            inventory.get(angel, noun)


def nobody_to(verb: str, angel: Character) -> Refusal:
    """Return why the Angel has no one to cuff or arrest, which may be that others beat them."""
    if theirs := _lying(angel.location):
        return Refusal(
            f"You had no hand in beating {names_of(theirs)}, so that is somebody else's arrest. "
            "The `scanner` will find you your own."
        )
    return Refusal(f"There is nobody here to {verb}. Beat a criminal first, or talk one down.")


def left_next_door(angel: Character) -> Iterator[str]:
    """Yield a reminder for each next room in which anyone lies whom the Angel beat."""
    for direction, way in angel.location.ways_for(angel).items():
        lying = [one for one in _lying(way.destination) if angel.id in one.body.state.custody.by]
        if lying:
            yield f"That leaves {names_of(lying)} next door: `{direction}`, and `arrest` again."


def is_prisoner(angel: Character, typed: str) -> bool:
    """Return whether `typed` names a beaten criminal, or if empty, whether any is cuffed."""
    named = angel.location.find(typed) if typed else prisoners(angel)
    return any(not one.is_player and one.person.criminal and one.beaten for one in named)


def next_prisoner(angel: Character, typed: str, stage: str) -> NPC:
    """Return a cuffed prisoner who has yet to go through this stage, or raise a Refusal."""
    check_can_arrest(angel)
    named = named_prisoners(angel, typed) if typed else prisoners(angel)
    if fresh := [one for one in prisoners(angel, not_yet=stage) if one in named]:
        return fresh[0]
    if any(has_been(one, stage) for one in named):
        raise Refusal(f"You have {stage} them already. `arrest` does the rest.")
    raise Refusal("`cuff` them first, or `arrest` does it all.")


def check_can_arrest(angel: Character) -> None:
    """Refuse, if this is no time or place for an arrest."""
    angel.check_free()
    if angel.location.placement.instance == DRAFT:
        raise Refusal("The police do not come to a draft, and a playtest gains nothing.")
    if not (angel.location.admits(angel) or cuffable(angel) or prisoners(angel)):
        angel.location.check_admits(angel)
    if angel.location.combat:
        raise Refusal("Not with a fight going on all round you. `join` it, or wait.")
    if standing := angel.location.criminals_for(angel):
        raise Refusal(f"Not with your back to {names_of(standing)}. Finish the job first.")
    angel.hidden = False


def has_been(prisoner: NPC, stage: str) -> bool:
    """Return whether a stage of custody is done."""
    return stage in prisoner.body.state.custody.done


def mark(prisoner: NPC, stage: str) -> None:
    """Store that a stage of custody is done."""
    state = prisoner.body.state
    prisoner.body.change(
        replace(state, custody=state.custody.but(done=(*state.custody.done, stage)))
    )


def _lying(room: Room) -> list[NPC]:
    return [
        one
        for one in room.people
        if not one.is_player and one.person.criminal and not one.combat
        if one.body.state.health.beaten in (Status.YIELDED, Status.UNCONSCIOUS)
    ]


def _beaten_by_crew(angel: Character) -> list[NPC]:
    """Return the criminals here whom the Angel or their crew beat, so that no arrest is stolen.

    Those of the Angel's own call are theirs, whoever beat them.
    """
    beaten = _lying(angel.location)
    crew = {one.id for one in (angel, *crews.crewmates(angel))} if beaten else set()
    incident = angel.location.incident
    own = incident.tag if incident and incident.owner == angel.id else None
    return [
        one
        for one in beaten
        if crew & one.body.state.custody.by.keys() or one.placement.instance == own
    ]


def named_prisoners(angel: Character, typed: str) -> list[NPC]:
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
