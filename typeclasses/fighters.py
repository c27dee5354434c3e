"""What characters and NPCs share: a body, and a way into and out of fights."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from evennia.objects.objects import DefaultCharacter

from game.character.gear import Gear
from game.combat.protocol import AnyRuleSet, Entrant, Status
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import HIDDEN, KEY, SIGHT
from game.text.english import Person, Pronouns, called, capital, listed, tell
from game.text.views import Line, Tone, View
from typeclasses.objects import Described
from world.accounts import contact
from world.characters import namesakes
from world.characters.body import Body
from world.combat.kinds import TRIAL
from world.records import character_state
from world.records.careers import CUFFED
from world.records.rulebooks import live_rules
from world.runtime.clock import Timer

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.rooms import Room
    from typeclasses.temporary_npcs import Companion

BEATEN: dict[str, str] = {
    Status.UNCONSCIOUS: "{a} lies where {a:his} fight ended, out cold.",
    Status.YIELDED: "{a} sits against the wall, hands on {a:his} head.",
    Status.DEAD: "{a} lies very still, and is not breathing.",
}


class Fighter(Described, DefaultCharacter):
    """Anyone who can fight: the base of `Character` and `NPC`."""

    # Evennia sets it to None while a character is logged out.
    location: Room
    is_player = False
    # They are in a fight only for as long as a player is.
    tags_along = False
    # Whatever a fight does to them, they leave it as their area has them.
    is_put_back = False
    companion: Companion | None = None
    combat: CombatHandler | None = None

    @cached_property
    def body(self) -> Body:
        """Their sheet, wounds and gear, loaded on first use."""
        return Body(self.id, *character_state.load(self.id))

    @cached_property
    def timer(self) -> Timer:
        """The one timer for what happens to them next, which `settle` sets."""
        return Timer()

    @cached_property
    def _hidden(self) -> bool:
        return self.is_player and bool(self.attributes.get("hidden"))

    @property
    def hidden(self) -> bool:
        """Whether they are hiding. A player's is stored, and a companion takes her Angel's."""
        return self._hidden

    @hidden.setter
    def hidden(self, hidden: bool) -> None:
        if self.is_player and hidden and not self._hidden:
            self.attributes.add("hidden", True)
        elif self.is_player and self._hidden and not hidden:
            self.attributes.remove("hidden")
        self._hidden = hidden

    @property
    def pronouns(self) -> Pronouns:
        return self.body.profile.pronouns

    @property
    def ghost(self) -> bool:
        """Whether this is a builder outside a playtest, whom nothing bars and nobody notices."""
        return False

    @property
    def attended(self) -> bool:
        """Whether a player is there to give their orders."""
        return False

    @property
    def offstage(self) -> bool:
        """Whether they are in the room but out of sight."""
        return False

    @property
    def gear(self) -> Gear:
        return self.combat.view_of(self).gear if self.combat else self.body.gear

    @property
    def book(self) -> RuleBook:
        """The live rule book, or the draft in an admin's trial fight."""
        trying = self.combat and self.combat.kind is TRIAL
        return self.combat.rules.book if self.combat and trying else live_rules().book

    @property
    def rules(self) -> AnyRuleSet:
        """The rules of their fight, or else those that a bout would have where they are."""
        if self.combat:
            return self.combat.rules
        return live_rules(self.location.ruleset) if self.location else live_rules()

    def at_rules_changed(self, old: RuleBook) -> None:
        """Follow a new rule book. Whoever was unhurt under the `old` one is unhurt under it."""
        body = self.body
        if not (self.combat or self.beaten) and body.state.health.hp >= body.sheet.max_hp(old):
            body.change(replace(body.state, health=replace(body.state.health, hp=body.full_hp)))

    def entrant(self, name: str, side: str) -> Entrant:
        """Return them as the rules take them into a fight."""
        body = self.body
        return Entrant(
            name,
            side,
            body.sheet,
            body.vitals,
            self.pronouns,
            body.preferences.tactics,
            (*body.ailments, *[HIDDEN] * self.hidden),
            body.gear,
            body.preferences.policies,
            npc=not self.is_player,
        )

    @property
    def description(self) -> str:
        """What `look` says of them: their profile's words, or else Evennia's `desc`."""
        return self.body.profile.description or str(self.db.desc or "")

    @property
    def beaten(self) -> bool:
        return bool(self.body.state.health.beaten)

    @property
    def label(self) -> str:
        """Their name, with a number after it if someone else here has it too."""
        return namesakes.label(self)

    @property
    def out_cold(self) -> bool:
        how = self.combat.view_of(self).status if self.combat else self.body.state.health.beaten
        return how in (Status.UNCONSCIOUS, Status.DEAD)

    def lacks(self, aspect: str) -> bool:
        """Whether they are without a sense or a faculty, such as sight."""
        return self.body.senses.lacks(live_rules().book, aspect)

    def told(self, phrase: str) -> str:
        """Return a phrase with `{a}` filled in as this fighter, as anyone else reads it."""
        return tell(phrase, Person(self.label, self.pronouns))

    def idle_line(self) -> str:
        """Return what they are seen to be doing, when neither fighting nor beaten."""
        raise NotImplementedError

    def presence(self, looker: Character) -> str:
        """Return their line in the description of a room."""
        if self.combat:
            me = self.combat.view_of(self)
            if me.status in BEATEN:
                return self.told(BEATEN[me.status])
            foe = (
                "you"
                if self.combat.seats[me.foe or me.name].fighter is looker
                else called(me.foe or "")
            )
            seen = looker.briefing.conditions(me)
            notes = ", ".join((me.state, *(one.name() for one in me.gear.hands), *seen))
            return f"{capital(called(me.name))} ({notes}) is fighting {foe}."
        if CUFFED in self.body.state.custody.done:
            return self.told("{a} sits in plastic cuffs, waiting for the police.")
        if self.beaten:
            return self.told(BEATEN[self.body.state.health.beaten])
        return f"{self.idle_line()} {self._armed()}".strip()

    def _armed(self) -> str:
        gear, book = self.gear, self.book
        has = [f"{thing.called(book)} in hand" for thing in gear.hands]
        has += [f"{thing.called(book)} on" for thing in gear.worn]
        has += ["a key on a string"] * (not self.is_player and KEY in (one.kind for one in gear))
        they = {"they": "They have"}.get(self.pronouns, f"{capital(self.pronouns)} has")
        return f"{they} {listed(has)}." if has else ""

    def appearance(self, looker: Character) -> View:
        title = Line(capital(self.label), Tone.TITLE)
        if looker.lacks(SIGHT) and looker is not self:
            return [title, Line(self.told("You know {a} by {a:his} step and {a:his} breathing."))]
        traits = self.body.sheet.has(live_rules().book)
        marks = [self.told(trait.shows) for trait in traits if trait.shows]
        state = (
            [self.presence(looker)] if self.combat or self.beaten else [self.looks(), self._armed()]
        )
        own_words = Line(self.description, Tone.SPEECH if self.is_player else Tone.PLAIN)
        described = [own_words] * contact.may_read(looker, self)
        return [title, *described, Line(" ".join((*marks, *state)).strip())]

    def enter_fight(self, combat: CombatHandler) -> None:
        self.combat, self.hidden = combat, False
        self.timer.cancel()

    def leave_fight(self) -> None:
        self.combat = None

    def settle(self) -> None:
        """Do, or set the timer for, whatever their stored state calls for, and no more."""
        raise NotImplementedError

    def at_pre_move(self, destination: Room, **kwargs: Any) -> bool:
        if self.combat:
            self.combat.dismiss(self)
        return True

    def at_object_delete(self) -> bool:
        if self.combat:
            self.combat.dismiss(self)
        self.timer.cancel()
        return True

    def looks(self) -> str:
        """Return a sentence on how hurt they look."""
        return self.told(f"{{a}} looks {self.body.health_in_words}.")
