"""The Angels that players play."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import evennia

from game.refusal import Refusal
from game.ruleset import Status
from game.views import BLANK, Line, Tone, View
from typeclasses import areas
from typeclasses.fighters import Fighter
from world import clock
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.combat.telling import Recap

SUBSKILL_COMMANDS = "commands.orders.SubskillCmdSet"
FIGHT_COMMANDS = "commands.orders.FightCmdSet"

FOUGHT_CRIME = "fought crime"

COMING_ROUND: dict[str, str] = {
    Status.UNCONSCIOUS: "You come round on a mat, with a cold towel on your neck.",
    Status.YIELDED: "You limp back to the dojo, and Sensei hands you a cold towel.",
}


class Character(Fighter):
    is_player = True
    location: Any
    recap: "Recap | None" = None
    # The fight that `why <round>` means, if they have replayed one since they last fought.
    replayed: int | None = None
    going_down = False

    def at_cmdset_get(self, **kwargs: Any) -> None:
        # Generated from the sheet and the rule book, so never stored.
        if not self.cmdset.has(SUBSKILL_COMMANDS):
            self.cmdset.add(SUBSKILL_COMMANDS)

    def enter_fight(self, combat: "CombatHandler") -> None:
        super().enter_fight(combat)
        self.cmdset.add(FIGHT_COMMANDS)
        if self.location.criminals and not self.has_fought_crime:
            self.tags.add(FOUGHT_CRIME)

    def leave_fight(self) -> None:
        super().leave_fight()
        self.cmdset.remove(FIGHT_COMMANDS)
        self.replayed = None

    def prompt(self) -> str:
        if self.combat:
            me = self.combat.view_of(self)
            foe = self.combat.view.fighters[me.foe or me.name]
            mine = [me.gauges, *me.conditions, *["auto"] * (not self.combat.is_steering(self))]
            theirs = ", ".join([foe.state, *foe.conditions])
            return f"{', '.join(mine)} | {foe.name}: {theirs}"
        if self.beaten:
            return "Out cold" if self.body.shape.beaten == Status.UNCONSCIOUS else "Beaten"
        gauges: str = self.body.vitals.gauges(live_rules().book, self.body.sheet)
        return f"{gauges}, resting" if self.body.resting else gauges

    @property
    def has_fought_crime(self) -> bool:
        return bool(self.tags.has(FOUGHT_CRIME))

    def hear_verdict(self, verdict: View, outcome: str) -> None:
        """Someone who is away is told the gist when they come back."""
        self.show(verdict)
        if not self.sessions.count():
            self.db.missed = outcome

    def at_peace(self) -> str:
        return f"{self.key} is {'resting ' * self.body.resting}here."

    def check_on_feet(self) -> None:
        if self.beaten:
            wait = max(1, round(self.body.shape.back_at - clock.now()))
            raise Refusal(
                f"You are in no state for that. You will be back in the dojo in {wait} s."
            )

    def check_conscious(self) -> None:
        if self.body.shape.beaten == Status.UNCONSCIOUS:
            self.check_on_feet()

    def check_free(self) -> None:
        """Refuse whatever cannot be done while fighting or beaten."""
        self.check_on_feet()
        if self.combat:
            raise Refusal("Not in the middle of a fight. Finish it, or `flee`.")

    def rest(self) -> None:
        self.check_free()
        if not self.body.hurt:
            raise Refusal("You have no need of rest: you are unhurt.")
        if self.body.resting:
            raise Refusal("You are resting already. `stand` gets you up.")
        self.body.rest(self.location.healing)
        self.location.announce([Line(f"{self.key} sits down to rest.")], exclude=self)
        self.settle()

    def stop_resting(self) -> None:
        self.body.stop_resting()
        self.timer.cancel()

    def settle(self) -> None:
        if self.combat or not self.location:
            return
        if self.location.placement.instance:
            self.step_to(areas.dojo(), "{a} comes off the mat, towelling {a:his} face.")
        if not self.sessions.count():
            self._leave_the_world()
        elif self.beaten:
            self.timer.set(self.body.shape.back_at, self._come_round)
        elif (since := self.body.shape.resting_since) is not None:
            week, rested = live_rules().book.healing.week, clock.now() - since
            self.timer.set(clock.now() + week - rested % week, self._feel_better)

    def step_to(self, room: Any, arrival: str) -> None:
        """Go where no exit leads, without a description of the room."""
        self.move_to(room, quiet=True, move_hooks=False)
        self._let_others_know(self.told(arrival))

    def at_post_move(self, source_location: Any, **kwargs: Any) -> None:
        if self.body.resting and not self.beaten:
            self.stop_resting()
        self.show(self.location.appearance(self, arriving=True))
        self.settle()

    def at_post_puppet(self, **kwargs: Any) -> None:
        if self.combat:
            self.show([*self.location.appearance(self), BLANK])
            self._let_others_know(f"{self.key}'s player is back.")
            self.combat.set_auto(self, False)
            self.show([Line("You are still in a fight. `moves` lists what you can do.", Tone.HINT)])
            return
        if missed := self.attributes.get("missed"):
            self.attributes.remove("missed")
            self.show([Line(f"While you were away, you {missed} your fight."), BLANK])
        if not self.beaten:
            self.stop_resting()
            self._let_others_know(f"{self.key} arrives.")
            self.show(self.location.appearance(self, arriving=True))
        self.settle()

    def at_post_unpuppet(self, account: Any = None, session: Any = None, **kwargs: Any) -> None:
        if self.combat:
            self._let_others_know(f"{self.key}'s player is gone. Training takes over.")
            self.combat.review()
        else:
            self.settle()

    def at_server_shutdown(self) -> None:
        self.going_down = True

    def _leave_the_world(self) -> None:
        self._let_others_know(f"{self.key} slips away into the city.")
        self.timer.cancel()
        self.body.rest(self.location.healing)
        self.db.prelogout_location = self.location
        self.location = None

    def _let_others_know(self, text: str) -> None:
        if not self.going_down:
            self.location.announce([Line(text, Tone.QUIET)], exclude=self)

    def _come_round(self) -> None:
        how = COMING_ROUND[self.body.shape.beaten]
        self._let_others_know(f"{self.key} is helped away toward the dojo.")
        self.step_to(areas.dojo(), "{a} is helped in, and laid on a mat.")
        self.body.change(replace(self.body.shape, beaten="", back_at=0))
        hint = "You are resting, and may go when you like. `consider` tells you the odds next time."
        self.show([Line(how), BLANK, *self.location.appearance(self), BLANK, Line(hint, Tone.HINT)])
        self.settle()

    def _feel_better(self) -> None:
        if self.body.hurt:
            self.show([])
            self.settle()
        else:
            self.stop_resting()
            self.show([Line("You get to your feet, as good as new.", Tone.GOOD)])


def playing() -> list[Any]:
    return [one.puppet for one in evennia.SESSION_HANDLER.get_sessions() if one.puppet]
