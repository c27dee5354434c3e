"""One incident, from when its people are in place until the last of them has gone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from django.db import transaction

from game.text.english import capital
from game.text.views import Line, Tone
from world.areas import text
from world.areas.gangs import gang_words
from world.areas.incident_schema import Approach, Incident
from world.areas.live import districts
from world.areas.live import sync as live_areas
from world.characters import residents, spawning
from world.characters.body import saving
from world.characters.online import names_of, playing
from world.city import payouts
from world.city.cases import progress as cases
from world.city.cases.generator import patrol_data
from world.city.incidents import casting, talk_down
from world.combat.kinds import FLED
from world.exploration.obstacles import Objective
from world.records import newspaper, obstacles
from world.records.models import IncidentRecord, Placement
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room
    from typeclasses.temporary_npcs import IncidentNPC

SAVED = "saved"
HALVED = Line("It could have gone better, and the rescue pays half.", Tone.QUIET)
WORD_GETS_ROUND = Line(
    "Word of you has got round, and the gangs will now send people who can fight. Plain `attack` "
    "will not do for them: read what they intend, and let `odds` show you the answer.",
    Tone.HINT,
)
# Seconds between tries, which is short since the clock is running.
RETRY = 10
# Seconds between deleting one of its people and the next, as each holds up the game.
APART = 0.1

_going = Store(dict[int, "ActiveIncident"])


class ActiveIncident:
    """An incident that is going on in a room: its stored record, its NPCs and its timer."""

    def __init__(self, record: IncidentRecord) -> None:
        self.record, self.room, self.timer = record, record.room, clock.Timer()
        self.script = Incident.model_validate(text.painted(record.script))
        self.tag = f"incident/{record.pk}"
        self.room.incident = _going()[record.pk] = self
        self.timer.set(record.until, self._run_out)

    @classmethod
    def begin(
        cls, room: Room, kind: Incident, squad: casting.Squad, met: int = 0
    ) -> ActiveIncident:
        """Store a new incident, spawn its victim and criminals, and return it.

        `met` is how often a rival in the squad has been arrested by the Angel whom this is for.
        """
        gang = str(districts.gang_of(room.placement.area))
        words = gang_words(gang) | {"place": text.without_braces(room.key)}
        script = text.filled(kind.model_dump(mode="json"), words)
        with transaction.atomic():
            record = IncidentRecord.objects.create(
                room=room, script=script, gang=gang, until=clock.now() + kind.lasts
            )
            _spawn_npcs(room, Incident.model_validate(script), squad, f"incident/{record.pk}", met)
        return cls(record)

    @property
    def is_open(self) -> bool:
        """Whether the victim has yet to be rescued."""
        return not self.record.outcome

    @property
    def cast(self) -> list[IncidentNPC]:
        """Its victim and its criminals, of those who still exist."""
        rows = Placement.objects.filter(area=spawning.AREA, instance=self.tag).order_by("pk")
        return list(map(live_areas.live, rows.values_list("pk", flat=True)))

    @property
    def victim(self) -> IncidentNPC | None:
        """Its victim, who is deleted on being rescued."""
        return next((one for one in self.cast if not one.person.criminal), None)

    @property
    def in_danger(self) -> list[IncidentNPC]:
        """Its victim, in a list, if a fight here would draw them in."""
        victim = casting.has_ward(live_rules().book, self.script) and self.victim
        return [victim] if victim and victim.location == self.room and not victim.beaten else []

    @property
    def objective(self) -> str | None:
        """What its fight asks for besides winning, until that is failed or no longer matters."""
        return self.script.fought_for if self.is_open and not self.record.failed else None

    def note_failure(self) -> None:
        """Store that the objective has been failed, which no later fight can put right."""
        if self.objective:
            IncidentRecord.objects.filter(pk=self.record.pk).update(failed=True)
            self.record.failed = True

    def objectives(self) -> Iterator[Objective]:
        """Yield each way to end it without a fight, while it is open."""
        for one in self.script.approaches if self.is_open else ():
            obstacle = one.obstacle(alerts=one.how != "work").model_copy(update={"retry": RETRY})
            done = partial(self._overcome, one)
            yield Objective(f"{self.tag}/{one.name}", obstacle, one.sign, done, one.how == "talk")

    def review(self) -> None:
        """Rescue the victim if all the criminals are beaten, and clear it once all have gone.

        It is called after a fight or an arrest, and is safe to repeat.
        """
        cast, victim = self.cast, self.victim
        if self.record.pk not in _going() or any(one.combat for one in cast):
            return
        criminals = [one for one in cast if one.person.criminal]
        all_out = all(one.beaten or one.offstage for one in criminals)
        if self.is_open and self.script.criminals[0] and all_out:
            by = {pk for one in criminals for pk in one.body.state.custody.by}
            self._rescue([one for one in playing() if one.id in by], fought=True)
        elif victim and victim.body.state.health.beaten == FLED:
            victim.move_to(self.room, quiet=True, move_hooks=False)
            victim.renew()
        if not self.is_open and all(one.offstage for one in self.cast):
            self.clear()

    def clear(self) -> None:
        """Delete it, and have its NPCs deleted soon after."""
        self.timer.cancel()
        self.room.incident = None
        del _going()[self.record.pk]
        with transaction.atomic():
            for place, one in enumerate(self.cast):
                one.bow_out(after=place * APART)
            obstacles.drop(f"{self.tag}/")
            IncidentRecord.objects.filter(pk=self.record.pk).delete()

    def _overcome(self, approach: Approach, angel: Character) -> None:
        """End it by the approach that an Angel has just passed."""
        helpers = payouts.helpers(angel, [one.key for one in self.objectives()])
        if approach.how == "talk":
            talk_down.talk_down(helpers)
        self._rescue(helpers, fought=False)
        if standing := self.room.criminals:
            hint = f"That leaves {names_of(standing)}, to `ambush` or to leave be."
            angel.show([Line(hint, Tone.HINT)])
        elif approach.how == "talk":
            angel.show([talk_down.GIVEN_UP])
        self.review()

    def _rescue(self, angels: Sequence[Character], fought: bool) -> None:
        """Close it as saved: pay the Angels, send the victim off, and open a case for each."""
        book, victim, area = live_rules().book, self.victim, self.room.placement.area
        hurt = victim is not None and victim.body.state.health.beaten not in ("", FLED)
        before, is_halved = payouts.snapshot(angels), hurt or self.record.failed
        favour = f"{self.script.name} that you saw to at {self.room.key}"
        states = {}
        for angel, state in before.items():
            cash = payouts.share(book.patrol.rescue_cash // (1 + is_halved), before)
            standing = book.patrol.rescue_standing // (1 + is_halved)
            state = state.gaining(cash, standing, rescues=state.career.rescues + 1)
            state = state.earning(0 if fought else book.patrol.rescue_experience)
            states[angel] = residents.with_favours(
                state, area, residents.witnesses(self.room), favour
            )
        until = clock.now() + book.city.lingers
        with saving(payouts.with_mentor_bonus(states)):
            IncidentRecord.objects.filter(pk=self.record.pk).update(outcome=SAVED, until=until)
            districts.shift(area, book.city.rescue_safety)
            credit = {"angel": names_of(before) or "a passer-by"}
            newspaper.add_story(newspaper.RESCUE, capital(text.filled(self.script.saved, credit)))
        self.record.outcome, self.record.until = SAVED, until
        self.timer.set(until, self._run_out)

        if hurt:
            story = (
                "{a} has been hurt, and is carried to an ambulance. `guard` might have saved that."
            )
        elif is_halved:
            story = "{a} thanks you, and is too polite to say what {a:he} {a:are} thinking."
        else:
            story = f'{{a}} says, "{text.without_braces(self.script.victim.thanks)}"'
        if victim:
            for room in dict.fromkeys((self.room, *(one.location for one in angels))):
                room.narrate(victim.told(story), Tone.BAD if hurt else Tone.SPEECH)
            victim.delete()
        for angel in before if is_halved else ():
            angel.show([HALVED])
        payouts.tell_gains(before)
        for angel in before:
            if angel.body.state.career.rescues == book.patrol.gentle_incidents:
                angel.show([WORD_GETS_ROUND])
        payouts.tell_bystanders(before)
        for angel in before:
            cases.tip_off(angel, area, self.record.gang)

    def _run_out(self) -> None:
        """Clear it at its deadline, unless a fight or a prisoner keeps it. If open, it is lost."""
        cast, now, book = self.cast, clock.now(), live_rules().book
        held = [one.body.state.health.back_at for one in cast if one.beaten and not one.offstage]
        if any(one.combat for one in cast) or max(held, default=0) > now:
            self.timer.set(max([now + book.timing.pace, *held]), self._run_out)
            return
        area = self.room.placement.area
        if not self.is_open:
            left = names_of(one for one in cast if not one.offstage)
            self.room.narrate(f"Sirens, at last, and that is the last of {left}.", Tone.QUIET)
        elif near := [one for one in playing() if one.location.placement.area == area]:
            # With nobody about to have stopped it, it is nobody's neglect.
            districts.shift(area, -book.city.neglect)
            newspaper.add_story(newspaper.LOSS, capital(self.script.lost))
            self.room.narrate(self.script.course, Tone.BAD)
            late = f"Scanner: it is too late for {self.script.name} at {self.room.key}."
            for one in near:
                if one.body.state.career.scanner and one.location != self.room:
                    one.show([Line(late, Tone.QUIET)])
        self.clear()


def active() -> list[ActiveIncident]:
    """Return every incident that has not been cleared, open or not."""
    return list(_going().values())


def numbered(number: int) -> ActiveIncident | None:
    """Return the active incident whose record has this id, or None."""
    return _going().get(number)


def resume() -> None:
    """Load the stored incidents, after a restart."""
    _going().clear()
    for record in IncidentRecord.objects.all():
        ActiveIncident(record)


def _spawn_npcs(room: Room, script: Incident, squad: casting.Squad, tag: str, met: int) -> None:
    victim, occupant = casting.victim(script), dict[str, object](doing=script.victim.doing)
    spawning.spawn(spawning.IN_AN_INCIDENT, room, victim, of=tag, occupant=occupant)
    greetings = patrol_data().rival_greetings
    for place, one in enumerate(casting.criminals(live_rules().book, script, squad)):
        greeting = greetings[min(met, len(greetings) - 1)] if one.is_rival else script.greeting
        triggers = [
            trigger for trigger in one.member.triggers if trigger.do not in ("alarm", "call")
        ]
        occupant = {
            "doing": script.doing[place % len(script.doing)],
            "greeting": "" if place else greeting,
            "role": one.role,
            "triggers": [trigger.model_dump(mode="json") for trigger in triggers],
        }
        spawning.spawn(
            spawning.IN_AN_INCIDENT,
            room,
            one.member,
            one.name,
            tag,
            occupant=occupant,
            gang=one.gang,
            rival=one.is_rival,
        )
