"""What comes of an incident for those who saw to it: pay, thanks, and who remembers them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from evennia.objects.models import ObjectDB

from game.text.english import capital
from game.text.views import Line, Tone
from world import signals
from world.areas import text
from world.areas.live import districts
from world.characters import away, residents
from world.characters.body import saving
from world.characters.online import names_of
from world.city import payouts
from world.city.cases import progress as cases
from world.city.incidents import memories, pay
from world.city.incidents.cast import stock_lines
from world.combat.kinds import FLED
from world.records import decks, newspaper
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.temporary_npcs import IncidentNPC
    from world.city.incidents.incident import ActiveIncident

WORD_GETS_ROUND = Line(
    "Word of you has got round, and the gangs will now send people who can fight. Plain `attack` "
    "will not do for them: read what they intend, and let `odds` show you the answer.",
    Tone.HINT,
)
NOTHING_NEW = Line("It bears out what your `journal` has already.", Tone.QUIET)


def is_hurt(incident: ActiveIncident) -> bool:
    victim = incident.victim
    return victim is not None and victim.body.state.health.beaten not in ("", FLED)


def reward(incident: ActiveIncident, angels: Sequence[Character], fought: bool) -> None:
    """Pay for the rescue, and have the district and the paper take note."""
    book, street, script = live_rules().book, incident.room.street, incident.script
    area, before = street.placement.area, payouts.snapshot(angels)
    is_botched = incident.record.failed and not script.criminals[1]
    due = (
        pay.for_a_last_resort(book.patrol, incident.progress)
        if is_botched
        else pay.for_a_rescue(book.patrol, incident.progress, _fault(incident))
    )
    favour, states = f"{script.name} that you saw to at {street.key}", {}
    for angel, state in before.items():
        cash = payouts.share(due.cash, before)
        state = state.gaining(cash, due.standing, rescues=state.career.rescues + 1)
        state = state.earning(0 if fought or is_botched else book.patrol.rescue_experience)
        states[angel] = residents.with_favours(state, area, residents.witnesses(street), favour)
    with saving(payouts.with_mentor_bonus(states)):
        if not incident.is_playtest:
            districts.shift(area, book.city.rescue_safety)
            credit = {"angel": names_of(before) or "a passer-by"}
            newspaper.add_story(newspaper.RESCUE, capital(text.filled(script.saved, credit)))
    for angel in (one for one in angels if not one.sessions.count()):
        away.keep(
            angel, [Line(f"Word has got about that you saw to {script.name} at {street.key}.")]
        )
    payouts.tell_gains(before)
    for angel in angels:
        away.tell(angel, [Line(due.why(len(angels)), Tone.QUIET)])
    payouts.tell_bystanders(before)
    for owner in payouts.angels_of([incident.owner] if incident.owner and angels else []):
        memories.note_met(
            owner.id, [memories.STOOD_BY] * bool(owner.location and owner not in angels)
        )
    if angels and not incident.is_playtest:
        signals.rescued.send(angels, street, incident.record.gang)


def reward_extra(angels: Sequence[Character], what: str, cash: int) -> None:
    """Pay for something that is done after the rescue."""
    due, before = pay.extra(live_rules().book.patrol, what, cash), payouts.snapshot(angels)
    for angel, state in before.items():
        angel.body.change(state.gaining(payouts.share(cash, before), due.standing))
    payouts.tell_gains(before, what)


def pay_bounty(incident: ActiveIncident, prisoner: IncidentNPC) -> None:
    """Pay for a prisoner who is being handed over, if they had got away before."""
    if incident.progress.is_grudge and prisoner is incident.ringleader:
        angels = payouts.angels_of(prisoner.body.state.custody.by)
        reward_extra(angels, "the one who got away", live_rules().book.patrol.bounty)


def give_lead(incident: ActiveIncident, angels: Sequence[Character]) -> None:
    for angel in angels:
        if not cases.give_lead(angel, incident.room.placement.area, incident.record.gang):
            angel.show([NOTHING_NEW])


def thank(incident: ActiveIncident, angels: Sequence[Character]) -> None:
    """Have the victim take their leave, wherever those who saved them now are."""
    if not (victim := incident.victim):
        return
    part, hurt = incident.script.victim, is_hurt(incident)
    thanks = text.without_braces(part.thanks)
    story = thanks if part.animal else f'{{a}} says, "{thanks}"'
    if angels and (hurt or (incident.record.failed and not part.animal)):
        deck, cards = ("hurt", stock_lines().hurt) if hurt else ("shaken", stock_lines().shaken)
        story = decks.deal(angels[0].id, f"incident-lines/{deck}", cards)
    for room in dict.fromkeys((incident.room, *(one.location for one in angels if one.location))):
        room.narrate(victim.told(story), Tone.BAD if hurt else Tone.SPEECH)


def follow_up(incident: ActiveIncident, angels: Sequence[Character]) -> None:
    """Give the Angels what comes once every beat is over: a friend, and a case or a lead in one."""
    progress, street = incident.progress, incident.room.street
    cared = progress.won.count("victim") == sum(one.stake == "victim" for one in progress.beats)
    for angel in () if incident.is_playtest else angels:
        if progress.friend:
            memories.set_friend(angel.id, progress.friend, None)
        if progress.victim and cared and not is_hurt(incident):
            memories.set_friend(angel.id, progress.victim, text.without_braces(street.key))
        is_known = angel.body.state.career.rescues == live_rules().book.patrol.gentle_incidents
        if is_known and decks.note(angel.id, "told/word-gets-round") == 1:
            away.tell(angel, [WORD_GETS_ROUND])
        cases.tip_off(angel, street.placement.area, incident.record.gang)
    for _ in range(progress.won.count("clue") + (progress.help == "clue")):
        give_lead(incident, angels)


def note_ringleader(incident: ActiveIncident) -> None:
    """Have those who faced the ringleader remember whether they are still at large."""
    progress, leader = incident.progress, incident.ringleader
    if incident.is_playtest or not (progress.crook and progress.by):
        return
    is_loose = leader is not None and leader.body.state.health.beaten in ("", FLED)
    place = text.without_braces(incident.room.street.key) if is_loose else None
    for pk in ObjectDB.objects.filter(pk__in=progress.by).values_list("pk", flat=True):
        memories.set_at_large(pk, incident.record.gang, progress.crook, place)


def _fault(incident: ActiveIncident) -> str:
    """Return what halves the pay. A failed objective does not: it loses only its own bonus."""
    return "the victim was hurt, which `guard` might have saved" * is_hurt(incident)
