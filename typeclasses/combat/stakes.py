"""What a fight is for, and so what comes of it: on the street, in a bout or in a lesson."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from game.prose import called, capital, listed
from game.rulebook import RuleBook
from game.ruleset import Entrant, FighterView, FightView, Status
from game.sheet import Vitals
from game.views import BLANK, Line, Tone, View
from typeclasses.combat.seats import Seat
from world import clock
from world.lesson import lesson
from world.records.sheets import Shape


@dataclass(frozen=True, slots=True)
class Parting:
    """A fighter as they leave a fight, and the fight as they leave it."""

    fighter: Any
    me: FighterView
    fight: FightView
    book: RuleBook

    @property
    def foes(self) -> list[FighterView]:
        return [one for one in self.fight.fighters.values() if one.side != self.me.side]

    @property
    def won(self) -> bool:
        return self.me.status is Status.FIGHTING and all(foe.status.beaten for foe in self.foes)

    @property
    def outcome(self) -> str:
        """As in "you won your fight"."""
        return "won" if self.won else "lost" if self.me.status.beaten else "came through"


class Stakes:
    """A friendly bout: everyone begins at full health, and leaves as they came."""

    key = "bout"
    has_deadline = True

    def entrant(self, fighter: Any, name: str, side: str) -> Entrant:
        vitals = self.vitals(fighter)
        return Entrant(name, side, fighter.body.sheet, vitals, fighter.pronouns, fighter.tactics)

    def vitals(self, fighter: Any) -> Vitals:
        return Vitals(fighter.body.full_hp, fighter.body.vitals.luck)

    def shape_after(self, parting: Parting) -> Shape:
        shape: Shape = parting.fighter.body.shape
        return shape

    def commentary(self, seat: Seat, me: FighterView, fight: FightView) -> View:
        """What a player who is steering hears after a round."""
        return []

    def verdict(self, parting: Parting) -> View:
        """What a player hears as they leave."""
        if parting.me.status is Status.FIGHTING:
            return [Line("The bout is yours. You bow, none the worse for it.", Tone.GOOD)]
        return [Line("That is your bout over. You get your breath back, none the worse for it.")]

    def epitaph(self, parting: Parting) -> View:
        """What the whole room reads of anyone who leaves."""
        return []

    def ending(self, fight: FightView) -> str:
        """What onlookers read at the end."""
        winners = listed(called(one.name) for one in fight.active)
        return f"The bout goes to {winners}." if winners else "The bout is a draw."

    def see_off(self, parting: Parting) -> None:
        """Move a player who has just left, if their leaving takes them anywhere."""


class Lesson(Stakes):
    key = "lesson"
    has_deadline = False

    def commentary(self, seat: Seat, me: FighterView, fight: FightView) -> View:
        tip = lesson().next_tip(me, fight.fighters[me.foe or me.name], seat.tips)
        if not tip:
            return []
        seat.tips.append(tip)
        return [Line(f'Sensei says, "{tip}"', Tone.HINT)]

    def verdict(self, parting: Parting) -> View:
        partner = parting.foes[0].name
        if parting.won:
            result = Line(
                f"{partner} gets his breath back and bows, delighted. You win.", Tone.GOOD
            )
        elif parting.me.status.beaten:
            result = Line(f"{partner} helps you up and dusts you off. That one was his.")
        else:
            result = Line(f"{partner} lowers his hands, and bows you off the mat.")
        hint = (
            "The lesson is over, and you are back in the dojo, none the worse. `spar` again, or go "
            "`south` to the street. `look map` shows where the trouble is."
        )
        return [result, Line(hint, Tone.HINT)]


class Street(Stakes):
    """Wounds last, Luck is spent and earned, and the beaten are out for a while."""

    key = "street"

    def vitals(self, fighter: Any) -> Vitals:
        vitals: Vitals = fighter.body.vitals
        return vitals

    def shape_after(self, parting: Parting) -> Shape:
        book, status, vitals = parting.book, parting.me.status, parting.me.vitals
        if not parting.fighter.is_player:
            if status.beaten:
                back_at = clock.now() + book.timing.respawn
                return Shape(vitals.hp, vitals.luck, beaten=status.value, back_at=back_at)
            return Shape.of(vitals).resting(clock.now(), book.healing.rest)
        if status.beaten:
            back_at, tended = clock.now() + book.timing.wake, book.healing.tended
            hp = max(vitals.hp, book.shock.unconscious_at) + tended
            down = Shape(hp, vitals.luck, beaten=status.value, back_at=back_at)
            return down.resting(back_at, tended)
        return Shape(vitals.hp, vitals.luck + _reward(parting))

    def verdict(self, parting: Parting) -> View:
        status, wake = parting.me.status, parting.book.timing.wake
        if status.beaten:
            text = f"You are beaten. You will be safe in the dojo in {wake} seconds."
            return [Line(text, Tone.BAD)]
        if status is not Status.FIGHTING:
            return []
        lines = [Line("The fight is over.")]
        if parting.won:
            reward = f" You gain {luck} Luck." if (luck := _reward(parting)) else ""
            lines = [Line(f"The fight is over, and you have won.{reward}", Tone.GOOD)]
        if parting.fighter.body.hurt:
            lines.append(Line("`rest` mends your wounds, and fastest in the dojo.", Tone.HINT))
        return lines

    def epitaph(self, parting: Parting) -> View:
        npc = parting.fighter
        told = not npc.is_player and parting.me.status.beaten and npc.person.parting
        return [Line(told)] if told else []

    def ending(self, fight: FightView) -> str:
        standing = [called(one.name) for one in fight.active]
        verb = "are" if len(standing) > 1 else "is"
        return f"The fight is over. {capital(listed(standing or ['nobody']))} {verb} left standing."

    def see_off(self, parting: Parting) -> None:
        if parting.me.status is not Status.DISENGAGED:
            return
        runner = parting.fighter
        if way := runner.location.way_home:
            runner.show([Line("You run for it, and nobody follows."), BLANK])
            way.take(runner, "runs", "comes running")


def _reward(parting: Parting) -> int:
    luck = parting.book.luck
    return min(luck.per_win, luck.cap - parting.me.vitals.luck) if parting.won else 0


BOUT, LESSON, STREET = Stakes(), Lesson(), Street()
STAKES: Mapping[str, Stakes] = {stakes.key: stakes for stakes in (BOUT, LESSON, STREET)}
