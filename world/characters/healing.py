"""Wounds between fights: bandages, First Aid, the clinic, and coming back from a beating."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from game.character.luck import LuckOffer
from game.character.sheet import Vitals
from game.combat.protocol import Status
from game.rulebook.builtin_keys import MEDICINE, UNCONSCIOUS
from game.text.english import called, capital
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone
from world import signals
from world.accounts import contact
from world.areas import RAID
from world.areas.live import sync as live_areas
from world.characters import dice as character_dice
from world.characters import recaps
from world.characters.body import saving
from world.records import items
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

# As in "you will be in the clinic".
CLINIC, DOJO, HERE = "in the clinic", "back in the dojo", "yourself again"
CAPTIVE = "awake, and in ropes,"
COMING_ROUND: dict[str, str] = {
    Status.UNCONSCIOUS: "You come round on a mat, with a cold towel on your neck.",
    Status.YIELDED: "You limp back to the dojo, and Sensei hands you a cold towel.",
}


def aid(medic: Character, typed: str, lucky: LuckOffer = LuckOffer.NONE) -> None:
    """Give First Aid to whoever is named, or else to a fallen Angel, or else to the medic."""
    medic.check_free()
    room = medic.location
    fallen = [one for one in room.players if one.beaten]
    named = [medic] if typed in ("me", "self", "myself") else room.find(typed) if typed else []
    if typed and not named:
        raise Refusal(f"Nobody called '{typed}' is here. `aid me` sees to your own wounds.")
    patient = (named or fallen or [medic])[0]
    if not patient.is_player:
        raise Refusal(
            f"{capital(called(patient.key))} will be seen to by others. `aid` is for Angels."
        )
    if patient.combat:
        raise Refusal(f"{patient.key} is in the fight. `join` it, and then `aid {patient.key}`.")
    if patient.body.state.health.beaten == Status.DEAD:
        raise Refusal(f"{patient.key} is past First Aid. The clinic's people are on their way.")
    contact.check_welcome(medic.account, contact.named(patient))
    signals.looking_away.send(medic)
    try:
        _attend(medic, patient, "aid", lucky)
    except Refusal as refusal:
        raise Refusal(
            f"{refusal} There is always `rest`, and the clinic will `treat` anyone."
        ) from refusal


def treat(patient: Character) -> None:
    """Have the clinic's doctor give First Aid."""
    patient.check_free()
    doctor = _doctor(patient.location)
    if not doctor:
        raise Refusal(
            "There is no doctor here. `travel doctor` finds the nearest, or try `aid me`."
        )
    vitals = patient.body.vitals
    if not vitals.bleeding and (vitals.treated or not patient.body.hurt):
        advice = "There is nothing wrong with you." if not patient.body.hurt else "Now `rest`."
        raise Refusal(f'{doctor.key} looks you over. "I have done all that I can." {advice}')
    signals.looking_away.send(patient)
    _attend(doctor, patient, "aid")


def destination(angel: Character) -> str:
    """Return where someone who is down will come round. Nobody is carried off after a win."""
    state = angel.body.state
    if state.health.dying or state.health.beaten == Status.DEAD:
        return CLINIC
    is_safe = angel.db.among_friends_until == state.health.back_at and not angel.location.criminals
    is_held = angel.location.placement.area.startswith(RAID)
    return HERE if is_safe else CAPTIVE if is_held else DOJO


def come_round(angel: Character) -> None:
    """Put a beaten Angel back on their feet, in the place that `destination` gives."""
    book, body, where = live_rules().book, angel.body, destination(angel)
    if where == CLINIC:
        _to_the_clinic(angel)
        return
    if where == CAPTIVE:
        signals.taken_captive.send(angel)
        return
    how, vitals = COMING_ROUND[body.state.health.beaten], body.vitals
    if where == HERE:
        how = "You come round where you fell, on the winning side."
        angel.let_others_know(f"{angel.key} comes round, and sits up.")
    else:
        angel.let_others_know(f"{angel.key} is helped away toward the dojo.")
        angel.step_to(live_areas.dojo(), "{a} is helped in, and laid on a mat.")
    _wake(angel, max(vitals.hp, book.shock.unconscious_at) + book.healing.tended, how)


def _to_the_clinic(angel: Character) -> None:
    book, body, fell_in = live_rules().book, angel.body, angel.location
    angel.let_others_know(f"{angel.key} is rushed away to the clinic.")
    angel.step_to(live_areas.clinic(), "{a} is carried in on a door.")
    while body.state.health.dying and (doctor := _doctor(angel.location)):
        _attend(doctor, angel, "operate")
    how = "You come round under a bright lamp, with new stitches."
    if body.state.health.beaten == Status.DEAD:
        if book.options.permanent_death:
            items.hand_over(angel.id, fell_in.id)
            angel.account.bury(angel)
            return
        fee, luck = (
            int(body.state.cash * book.money.death_cash),
            min(body.state.luck, book.money.death_luck),
        )
        body.change(
            replace(body.state, cash=body.state.cash - fee, luck=body.state.luck - luck).down(
                UNCONSCIOUS, body.state.health.back_at
            )
        )
        how = f"You were dead for a minute or so. Coming back has cost you ${fee} and {luck} Luck."
    _wake(angel, book.injury.surgery_leaves + book.healing.hospital, how)


def _wake(angel: Character, hp: int, how: str) -> None:
    body, room = angel.body, angel.location
    vitals = Vitals(hp, body.state.luck, treated=True, studied=body.state.training.studied)
    body.change(body.up(vitals).resting(clock.now(), room.healing).gaining(ropes=""))
    advice = (
        "You can do better than `auto`: in a fight, `odds` shows the answer to what a foe intends."
        if angel.ndb.has_considered
        else "`consider` tells you the odds next time."
    )
    hint = f"You are resting, and may go when you like. {advice}"
    angel.show([Line(how), BLANK, *room.appearance(angel), BLANK, Line(hint, Tone.HINT)])
    angel.settle()


def _doctor(room: Room) -> Fighter | None:
    book = live_rules().book
    staff = (one for one in room.people if room.place.clinic and not one.is_player)
    return next(
        (one for one in staff if one.body.sheet.reaches(book, MEDICINE, book.injury.surgeon)), None
    )


def _attend(
    medic: Fighter, patient: Character, verb: str, lucky: LuckOffer = LuckOffer.NONE
) -> None:
    """Play First Aid or surgery as a round with no foes, so that there is one set of rules."""
    rules, room, was = live_rules(), medic.location, patient.body.state
    cast = {one: one.entrant(one.key, "care") for one in (medic, patient)}
    out = was.health.beaten == Status.UNCONSCIOUS
    cast[patient] = replace(cast[patient], conditions=(UNCONSCIOUS,) * out)
    scene = rules.begin(list(cast.values()), room.place.arena())
    order = rules.parse(scene, medic.key, lucky.after(f"{verb} {patient.key}"))
    scene, events = rules.resolve(scene, {medic.key: order}, character_dice.dice())
    view = rules.view(scene).fighters
    after = view[patient.key]
    state = patient.body.up(after.vitals)
    if after.status is not Status.FIGHTING:
        state = state.down(after.status.value, was.health.back_at)
    elif was.health.beaten and not out:
        state = state.down(was.health.beaten, was.health.back_at)
    with saving({patient: state}):
        items.save({medic.id: view[medic.key].gear}, players=[medic.id] * medic.is_player)
    character_dice.pay(medic, medic.body.vitals.luck - view[medic.key].vitals.luck)
    readers = {one.id: one.key for one in cast}
    recaps.tell(room, rules, scene, events, readers, is_round=False)
    recaps.remember(room.players, rules, events, readers)
    if verb == "aid":
        patient.settle()
