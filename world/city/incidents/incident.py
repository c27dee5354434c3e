"""One incident, from when its people are in place until the last of them has gone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from django.db import transaction

from game.text.english import capital
from game.text.views import Line, Tone
from world.areas import text
from world.areas.incident_schema import Beat, Incident
from world.areas.live import districts
from world.areas.live import sync as live_areas
from world.characters import spawning
from world.characters.online import names_of
from world.city import payouts
from world.city.incidents import beats, casting, memories, ownership, rescues, staging
from world.city.incidents.script import Progress, Script
from world.city.war import holders
from world.combat.kinds import FLED
from world.exploration.obstacles import Objective
from world.records import newspaper, obstacles
from world.records.areas import DRAFT
from world.records.models import IncidentRecord, Placement
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room
    from typeclasses.temporary_npcs import IncidentNPC

SAVED = "saved"
# Seconds between deleting one of its people and the next, as each holds up the game.
APART = 0.1

_going = Store(dict[int, "ActiveIncident"])


class ActiveIncident:
    """An incident that is going on in a room: its stored record, its NPCs and its timer."""

    def __init__(self, record: IncidentRecord) -> None:
        self.record, self.room, self.timer = record, record.room, clock.Timer()
        self.script = Incident.model_validate(text.painted(record.script))
        self.progress = Progress.model_validate(text.painted(record.progress))
        self.tag = f"incident/{record.pk}"
        self.room.incident = _going()[record.pk] = self
        self.timer.set(record.until, self._run_out)

    @classmethod
    def begin(
        cls,
        room: Room,
        script: Script,
        squad: casting.Squad,
        met: int = 0,
        owner: int | None = None,
        gang: str = "",
    ) -> ActiveIncident:
        """Store a new incident for the Angel whose id is `owner`, spawn its people, and return it.

        `met` is how often a rival in the squad has been arrested by that Angel. With no squad it is
        put down to `gang`, or else to the room's.
        """
        gang = squad[0].gang if squad else gang or str(holders.gang_at(room.street))
        with transaction.atomic():
            record = staging.stage(room, script, squad, gang, met, owner)
            if owner:
                memories.note_met(owner, script.met)
        return cls(record)

    @property
    def owner(self) -> int | None:
        """The id of the Angel whom it is for, or None if it is anybody's."""
        return self.progress.owner

    @property
    def is_playtest(self) -> bool:
        """Whether it is in a builder's draft, so that the city is to take no note of it."""
        return bool(self.room.placement.instance == DRAFT)

    @property
    def is_open(self) -> bool:
        """Whether the victim has yet to be rescued."""
        return not self.record.outcome

    @property
    def beat(self) -> Beat | None:
        """The beat that is being played, if it is one before the main trouble or after it."""
        when = "after" if not self.is_open else "" if self.room.combat else "before"
        following = self.progress.beats[self.progress.played :]
        return following[0] if following and following[0].when == when else None

    @property
    def is_off_guard(self) -> bool:
        """Whether its criminals would begin a fight surprised."""
        progress = self.progress
        return not progress.roused and ("surprise" in progress.won or progress.help == "warning")

    @property
    def scenery(self) -> list[str]:
        """Its lines in the room. A beat's scene is with the signs of its ways."""
        lines = (self.script.scene, self.progress.twist, self.progress.helping)
        return [one for one in lines if one and self.is_open]

    @property
    def cast(self) -> list[IncidentNPC]:
        """Its people, of those who still exist."""
        rows = Placement.objects.filter(area=spawning.AREA, instance=self.tag).order_by("pk")
        return list(map(live_areas.live, rows.values_list("pk", flat=True)))

    @property
    def victim(self) -> IncidentNPC | None:
        """Its victim, who is deleted once the last beat is over."""
        return next((one for one in self.cast if one.is_ward), None)

    @property
    def ringleader(self) -> IncidentNPC | None:
        """The first of its criminals, until they are handed over."""
        return next((one for one in self.cast if one.placement.entry.get(staging.LEADS)), None)

    @property
    def in_danger(self) -> list[IncidentNPC]:
        """Its victim, in a list, if a fight here would draw them in."""
        victim = self.is_open and casting.has_ward(live_rules().book, self.script) and self.victim
        return [victim] if victim and victim.location == self.room and not victim.beaten else []

    @property
    def objective(self) -> str | None:
        """What its fight asks for besides winning, until that is failed or no longer matters."""
        return self.script.fought_for if self.is_open and not self.record.failed else None

    def objectives(self, angel: Character) -> Iterator[Objective]:
        """Yield what an Angel can try in it now."""
        return beats.in_the_room(self, angel)

    def note(self, **changes: object) -> None:
        """Store changes to its progress, each as JSON."""
        if (progress := self.record.progress | changes) != self.record.progress:
            self._store(progress=progress)
            self.progress = Progress.model_validate(text.painted(progress))

    def note_fight(self, angels: Iterable[Character]) -> None:
        """Store that its owner and these Angels have had a hand in it, and end any beat before."""
        progress = self.progress
        played = max(progress.played, sum(one.when == "before" for one in progress.beats))
        by = sorted(filter(None, {self.owner, *progress.by, *(one.id for one in angels)}))
        self.note(played=played, by=by, roused=True)

    def note_failure(self) -> None:
        """Store that the rescue has gone badly, which nothing later can put right."""
        if self.is_open:
            self._store(failed=True)

    def allow(self, seconds: float) -> None:
        """Put off its deadline, if that is less than so many seconds away."""
        if (until := clock.now() + seconds) > self.record.until:
            self._store(until=until)
            self.timer.set(until, self._run_out)

    def close(self, angels: Sequence[Character]) -> None:
        """Store that these Angels have saved its victim."""
        self.note_fight(angels)
        self.note(saviours=[one.id for one in angels])
        self._store(outcome=SAVED, until=clock.now() + live_rules().book.city.lingers)
        self.timer.set(self.record.until, self._run_out)

    def review(self) -> None:
        """Rescue the victim if all the criminals are beaten, and clear it once all have gone.

        It is lost if the Angels are beaten instead. This is called after a fight or an arrest, and
        is safe to repeat.
        """
        cast, victim = self.cast, self.victim
        if self.record.pk not in _going() or any(one.combat for one in cast):
            return
        if victim and victim.body.state.health.beaten == FLED:
            victim.move_to(self.room, quiet=True, move_hooks=False)
            victim.renew()
        criminals = [one for one in cast if one.person.criminal]
        for one in (one for one in criminals if not one.beaten and one.location != self.room):
            # A chase has left them where they would be anybody's.
            one.location.announce([Line(one.told("{a} heads back."), Tone.QUIET)])
            one.move_to(self.room, quiet=True, move_hooks=False)
        all_out = all(one.beaten or one.offstage for one in criminals)
        if self.is_open and self.script.criminals[0] and all_out:
            by = {pk for one in criminals for pk in one.body.state.custody.by}
            beats.rescue(self, payouts.angels_of(by), fought=True)
        if self.is_open and self._has_beaten_its_angels():
            self.lose(is_neglect=False)
        elif not self.is_open and all(one.offstage for one in self.cast):
            self.clear()

    def clear(self) -> None:
        """Delete it, and have its NPCs deleted soon after."""
        self.timer.cancel()
        self.room.incident = None
        del _going()[self.record.pk]
        ownership.release(self)
        with transaction.atomic():
            rescues.note_ringleader(self)
            for place, one in enumerate(self.cast):
                one.bow_out(after=place * APART)
            obstacles.drop(f"{self.tag}/")
            IncidentRecord.objects.filter(pk=self.record.pk).delete()

    def lose(self, is_neglect: bool) -> None:
        """Have it run its course, and clear it. Only neglect makes its district less safe."""
        if is_neglect and not self.is_playtest:
            districts.shift(self.room.placement.area, -live_rules().book.city.neglect)
        if not self.is_playtest:
            newspaper.add_story(newspaper.LOSS, capital(self.script.lost))
        self.room.narrate(self.script.course, Tone.BAD)
        late = f"Scanner: it is too late for {self.script.name} at {self.room.street.key}."
        for one in call.party if (call := ownership.call_for(self)) else ():
            if one.location != self.room:
                one.show([Line(late, Tone.QUIET)])
        self.clear()

    def _has_beaten_its_angels(self) -> bool:
        """Return whether one who fought it is down, with no friend here or answering an `sos`."""
        if not (call := ownership.call_for(self)) or not self.progress.roused:
            return False
        fallen = [one for one in call.party if one.beaten]
        coming = (one for one in call.party if one.location == self.room or one.id in call.helpers)
        is_down = any(one.id in self.progress.by for one in fallen)
        return is_down and all(one in fallen for one in coming)

    def _lapse(self) -> None:
        """End it unsolved. If nobody had taken it up, somebody else is supposed to have."""
        call = ownership.call_for(self)
        if call.is_neglected if call else self.room.players:
            self.lose(is_neglect=True)
        elif call and call.taken_up:
            self.lose(is_neglect=False)
        else:
            self.room.narrate("A patrol car turns up, for once, and sees to it.", Tone.QUIET)
            self.clear()

    def _store(self, **columns: object) -> None:
        IncidentRecord.objects.filter(pk=self.record.pk).update(**columns)
        for column, value in columns.items():
            setattr(self.record, column, value)

    def _run_out(self) -> None:
        """Clear it at its deadline, unless a fight or a prisoner keeps it. If open, it is lost."""
        cast, now, book = self.cast, clock.now(), live_rules().book
        held = [one.body.state.health.back_at for one in cast if one.beaten and not one.offstage]
        if any(one.combat for one in cast) or max(held, default=0) > now:
            self.timer.set(max([now + book.timing.pace, *held]), self._run_out)
            return
        if self.is_open:
            self._lapse()
            return
        if self.beat:
            angels = payouts.angels_of(self.progress.saviours)
            rescues.thank(self, [one for one in angels if one.location == self.room])
            beats.finish(self, angels)
        if left := names_of(one for one in self.cast if not one.offstage):
            self.room.narrate(f"Sirens, at last, and that is the last of {left}.", Tone.QUIET)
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
