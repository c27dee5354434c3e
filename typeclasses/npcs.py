"""People whom nobody plays."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from evennia.objects.objects import DefaultObject

from game.character import senses
from game.character.gear import WrittenGear
from game.combat.protocol import Entrant, Status
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import FIGURED_OUT, KEEPSAKE, KEY
from game.text.english import Pronouns, called, listed
from game.text.views import Line, Tone, Voice
from typeclasses.fighters import Fighter
from typeclasses.objects import Placed
from world.accounts import contact
from world.areas import RAID
from world.areas.live import districts
from world.areas.live import sync as live_areas
from world.areas.npc_schema import Occupant, Person
from world.areas.plans import Entry, Kind, parts
from world.characters import successors
from world.characters.body import Body
from world.characters.online import names_of
from world.combat import objectives
from world.combat.kinds import FLED
from world.exploration import guards, triggers
from world.internals.private_names import content_types
from world.records import character_state, items
from world.records.areas import PUBLISHED
from world.records.careers import TAKEN_IN, Custody
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


@content_types("character", "npc")
class NPC(Fighter, Placed):
    """Someone whom an area places in a room, and who is replaced some time after being beaten."""

    derived = ("occupant", "person")
    # The tactics that a trigger has given them for their next fight.
    mood: str | None = None
    # How far they are through their patrol.
    paces = 0

    def at_post_move(self, source_location: Room | None, **kwargs: Any) -> None:
        """Do nothing, where Evennia would have them look around."""

    @cached_property
    def occupant(self) -> Occupant:
        """What the area says of their place in the room: their role, patrol and greeting."""
        return Occupant.model_validate(self.written("occupant"))

    @cached_property
    def person(self) -> Person:
        """What the area says of who they are: their sheet, gear and words."""
        first = Person.model_validate(self.written("person"))
        return successors.holder(first, self.id, int(self.placement.state or 0))

    @cached_property
    def post(self) -> Room:
        """The room where they belong, which a chase, a call or a patrol may take them from."""
        room: Room = live_areas.placed(self.site, parts(self.placement.key)[0])
        return room

    def take_entry(self, entry: Entry, was: Entry) -> None:
        super().take_entry(entry, was)
        old = was.get("person", {})
        if any(entry["person"].get(key) != old.get(key) for key in WrittenGear.model_fields):
            items.recall(self.id)
            self.restock()
        self.take_sheet()
        self.settle()

    def at_object_post_creation(self) -> None:
        """Refuse a bare `create_object`: with no sheet, an NPC would break its room."""
        super().at_object_post_creation()
        if not self.ndb.gets_an_entry:
            self.delete()
            raise TypeError(
                "An NPC needs a sheet. Put one in an area, or call world.characters.spawning.spawn."
            )

    def at_object_delete(self) -> bool:
        """Leave whatever they picked up or took for its owner to find."""
        super().at_object_delete()
        items.recall(self.id)
        if self.location:
            items.hand_over(self.id, self.location.id)
        return True

    @property
    def pronouns(self) -> Pronouns:
        return self.person.pronouns

    @property
    def description(self) -> str:
        return self.person.description

    @property
    def offstage(self) -> bool:
        """Whether they are out of sight, having fled or waiting to be called."""
        if self.combat:
            return self.combat.view_of(self).status is Status.WAITING
        return self.body.state.health.beaten == FLED or (
            self.occupant.role == "reserve" and not self.beaten
        )

    def is_hidden_from(self, looker: DefaultObject) -> bool:
        return self.offstage

    def entrant(self, name: str, side: str) -> Entrant:
        person, role = self.person, self.occupant.role
        entrant = super().entrant(name, side)
        entrant = replace(
            entrant,
            tactics=self.mood or person.tactics,
            policies=person.policies,
            role=role,
            habits=person.habits,
            conditions=(*entrant.conditions, *[FIGURED_OUT] * self.occupant.figured_out),
        )
        return objectives.as_ward(entrant) if self.is_ward else entrant

    @property
    def is_ward(self) -> bool:
        """Whether a fight where they belong draws them in, on the Angels' side."""
        return self.occupant.role == "ward" and not self.person.criminal

    @property
    def tags_along(self) -> bool:  # type: ignore[override]
        return self.is_ward

    @property
    def is_put_back(self) -> bool:  # type: ignore[override]
        return self.is_ward

    def belongs_in(self, room: Room) -> bool:
        """Return whether an area has placed them in this room."""
        return self.post == room

    def presence(self, looker: Character) -> str:
        if self.is_ward and self.combat and self.combat.view_of(self).status is Status.FIGHTING:
            return self.told("{a} is caught in the middle and needs someone to `guard` {a:him}.")
        return super().presence(looker)

    def leave_fight(self) -> None:
        super().leave_fight()
        self.mood = None
        self._keep_up()

    def at_rules_changed(self, old: RuleBook) -> None:
        super().at_rules_changed(old)
        if not self.combat:
            self._keep_up()

    def _keep_up(self) -> None:
        """Work out their sheet again, since the live rules say what a style and a level give."""
        if (sheet := self.person.sheet(live_rules().book)) != self.body.sheet:
            self.body.grow(replace(self.body.student, sheet=sheet))

    def speak(self, words: str, *asked_by: Fighter) -> None:
        """Say something to the room, as much of it as each player can hear."""
        name, book, dark = self.told("{a}"), live_rules().book, self.location.place.dark
        for player in contact.audience(self.location.players, *asked_by):
            heard = senses.heard(book, player.body.senses, words, dark)
            text = (
                f'{name} says, "{heard}"'
                if heard
                else f"{name} says something that you cannot hear."
            )
            player.show([Line(text, Tone.SPEECH, voice=Voice("npc", self.label))])

    @property
    def gang(self) -> str | None:
        return districts.gang_of(self.placement.area)

    @property
    def has_successors(self) -> bool:
        """Whether theirs is a gang's post in a district, which somebody else will take over."""
        return self.placement.instance == PUBLISHED and bool(self.gang)

    @property
    def is_vacant(self) -> bool:
        """Whether their post stands empty after an arrest."""
        return TAKEN_IN in self.body.state.custody.done

    def be_taken_in(self) -> None:
        """Be taken away by the police. A gang's post then stays empty for a good while."""
        book, state = live_rules().book, self.body.state
        wait, custody = self.respawn(book), Custody()
        if self.has_successors:
            wait = max(wait, book.law.vacant)
            custody = Custody(by=state.custody.by, done=(TAKEN_IN,))
        self.body.change(replace(state, custody=custody).down(FLED, clock.now() + wait))
        self.settle()

    def respawn(self, book: RuleBook) -> int:
        """Return the seconds until they are replaced."""
        return self.occupant.respawn or book.timing.respawn

    def bolt(self) -> None:
        """Run before there is a fight to run from."""
        if not self.beaten:
            self.location.announce([Line(self.told("{a} takes one look, and runs for it."))])
            back_at = clock.now() + self.respawn(live_rules().book)
            self.body.change(self.body.up().down(FLED, back_at))
            self.settle()

    def evacuate(self) -> None:
        """Go back to their post, or be deleted with it, since their room is being removed."""
        if self.location == self.post:
            self.delete()
        else:
            self.move_to(self.post, quiet=True, move_hooks=False)

    def idle_line(self) -> str:
        doing = self.told(
            self.occupant.doing if self.location == self.post else "{a} is passing through."
        )
        return f"{doing} {self.looks()}" if self.body.hurt else doing

    def declines(self, asker: Fighter) -> str:
        """Return why they will not fight, as much of it as the asker can hear."""
        book, dark = live_rules().book, self.location.place.dark
        reason = senses.overheard(book, asker.body.senses, self.person.declines, dark)
        return reason or f"You have no quarrel with {called(self.label)}."

    def take_sheet(self) -> None:
        """Take the sheet that the area gives. Wounds stay, unless the sheet has changed."""
        sheet = self.person.sheet(live_rules().book)
        if not (self.combat or character_state.holds(self.id, sheet)):
            self.body = Body.create(self.id, sheet)
            self.restock()

    def settle(self) -> None:
        if self.combat:
            return
        if self.beaten:
            self._let_fall()
            self.post.at_fallen(self)
        if self.location != self.post and self.body.state.health.beaten in ("", FLED):
            if not self.offstage:
                self.location.announce([Line(self.told("{a} heads back."), Tone.QUIET)])
            self.move_to(self.post, quiet=True, move_hooks=False)
        self.paces = 0
        self.timer.cancel()
        if self.beaten:
            self.timer.set(self.body.state.health.back_at, self._be_replaced)
        elif self.placement.entry["round"][1:] and not self.offstage:
            self._pause()
        if self.person.criminal:
            guards.look_round(self.location)

    def renew(self) -> None:
        """Become the next holder of the post, unhurt. Deleting and spawning would cost more."""
        is_gone = self.is_vacant or self.body.state.health.beaten == Status.DEAD
        self.body, self.mood = Body.create(self.id, self.body.sheet), None
        self.move_to(self.post, quiet=True, move_hooks=False)
        if is_gone and self.has_successors:
            self._be_succeeded()
        self.settle()

    def _be_succeeded(self) -> None:
        turn = int(self.placement.state or 0) + 1
        self.update_placement(state=str(turn))
        self.__dict__.pop("person", None)
        self.key = self.person.name if turn % successors.ROUND else parts(self.placement.key)[2]
        self.location.announce([Line(self.told(successors.arrival(self.id + turn)))])

    def restock(self) -> None:
        """Take up the gear that the area gives them."""
        gear = self.person.gear(live_rules().book)
        items.restock(self.id, self.post.id, gear, self.placement.area)

    def _let_fall(self) -> None:
        """Drop what an Angel may keep. The rest is evidence."""
        if fallen := items.let_fall(self.id, self.location.id, (KEY, KEEPSAKE)):
            names = listed(one.called(live_rules().book) for one in fallen)
            text = f"{self.told('{a}')} has dropped {names}. `get {fallen[0].noun()}` picks it up."
            self.location.announce([Line(text, Tone.HINT)])

    def _pause(self) -> None:
        self.timer.set(clock.now() + live_rules().book.building.patrol, self._walk_on)

    def _walk_on(self) -> None:
        """Take the next step of their patrol, unless a fight is in the way."""
        route, room = self.placement.entry["round"], self.location
        ahead = route[(self.paces + 1) % len(route)]
        ways = (way for way in room.ways.values() if way.placement.entry.get("to") == ahead)
        self._pause()
        if not (way := next(ways, None)):
            self.settle()
        elif not (room.combat or way.destination.combat):
            self.paces += 1
            way.take(self)
            triggers.meet(self.location, [self])
            for there in (room, self.location):
                guards.look_round(there)

    @property
    def stays_away(self) -> bool:
        """Whether they are beaten, and will not be back when the rest of their room are."""
        keeps_own_time = self.is_vacant or self.placement.area.startswith(RAID)
        return self.beaten and keeps_own_time and self.body.state.health.back_at > clock.now()

    def _be_replaced(self) -> None:
        """Renew the room's beaten NPCs all together, once no fight involves any of them."""
        room = self.post
        posted = self.site_placements.filter(key__begins=f"{room.placement.key}{Kind.NPC}")
        whole = [one.thing for one in posted if one.thing is self or not one.thing.stays_away]
        gang = [one for one in whole if one.beaten]
        busy = room.combat or any(one.combat for one in whole)
        if busy or any(one.body.state.health.back_at > clock.now() for one in gang):
            self.timer.set(clock.now() + live_rules().book.timing.pace, self._be_replaced)
            return
        lying = [one for one in gang if not one.offstage]
        for place in dict.fromkeys(one.location for one in lying):
            taken = names_of(one for one in lying if one.location == place)
            text = f"Nobody has called the police, and the gang finally comes for {taken}."
            text += " The post is soon manned again." * (place == room)
            place.announce([Line(text, Tone.QUIET)])
        for one in gang:
            one.renew()
        for one in whole:
            # Whatever they picked up or took is left for its owner to find.
            items.hand_over(one.id, room.id)
        for one in whole:
            one.restock()
        room.restock()
