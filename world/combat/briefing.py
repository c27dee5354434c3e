"""What a player must know to give an order: each foe's intent, and the fight's objective."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.combat.protocol import AnyRuleSet, FighterView, FightView, Intent, ObjectiveView, Status
from game.text.english import counted
from game.text.matching import spoken
from game.text.reading_styles import BRAWL
from game.text.views import Line, Tone, View

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.combat.handler import CombatHandler

# In a brawl, a reader is told this many intents at most.
MOST_TOLD = 3
VERDICTS = {"met": "Done.", "failed": "Failed."}


class Briefing:
    """What one player has been told of the coming round, so that they hear each thing once.

    Their outbox asks for the `news` as it sends, so it comes last, and after every trigger.
    """

    def __init__(self, angel: Character) -> None:
        self.angel = angel
        self._seen: tuple[object, list[Intent]] = None, []
        self.forget()

    def forget(self) -> None:
        """Begin afresh, as for a new fight."""
        self._briefed_on: object = None
        self._round, self._told = 0, list[Line]()
        self._objective: ObjectiveView | None = None

    def intents(self, combat: CombatHandler) -> list[Intent]:
        """Return what they can see of their foes' intents."""
        if self._seen[0] is not combat.fight:
            name = combat.name_of(self.angel)
            self._seen = combat.fight, combat.rules.intents(combat.fight, name)
        return self._seen[1]

    def conditions(self, fighter: FighterView) -> list[str]:
        """Return someone's conditions, as this player sees them."""
        combat = self.angel.combat
        if not (combat and (intents := self.intents(combat))):
            return list(fighter.conditions)
        return conditions_seen(fighter, intents, combat.rules)

    def news(self, besides: View = ()) -> list[Line]:
        """Return what is new, if an order is wanted of them, but for what they read `besides`."""
        angel, combat = self.angel, self.angel.combat
        if not combat or combat.fight is self._briefed_on or not combat.is_steering(angel):
            return []
        me, view = combat.view_of(angel), combat.view
        if me.status is not Status.FIGHTING or not me.has_choice:
            return []
        told = self._told if self._round == view.round else []
        intents = self.intents(combat)
        lines = intent_lines(intents, view, me.name, angel.reading_mode.sums_up) if intents else []
        self._briefed_on, self._round, self._told = combat.fight, view.round, lines
        fresh = self.task() + [line for line in lines if line not in told]
        return [line for line in fresh if line not in besides]

    def task(self) -> list[Line]:
        """Return the objective if they have yet to hear it, or else any progress since."""
        now = self.angel.combat.view.objective if self.angel.combat else None
        before, self._objective = self._objective, now
        if not now or now.verdict != "open":
            return []
        if not before or before.key != now.key:
            return objective_lines(now)
        return [Line(f"Objective: {now.progress}.", Tone.HINT)] * (now.progress != before.progress)


def situation(rules: AnyRuleSet, fight: object, reader: str | None, sums_up: bool) -> list[Line]:
    """Return the objective and the intents, as `look` shows them."""
    view = rules.view(fight)
    intents = intent_lines(rules.intents(fight, reader), view, reader, sums_up)
    return [*objective_lines(view.objective), *intents]


def objective_lines(objective: ObjectiveView | None) -> list[Line]:
    """Return a line for the objective and how it stands, if there is one."""
    if not objective:
        return []
    so_far = f"So far: {objective.progress}." * bool(objective.progress)
    text = f"Objective: {objective.task} {VERDICTS.get(objective.verdict, so_far)}"
    return [Line(text.strip(), Tone.HINT)]


def intent_lines(
    intents: Sequence[Intent],
    view: FightView,
    reader: str | None,
    sums_up: bool,
    with_answers: bool = False,
) -> list[Line]:
    """Return a line for each threat, and one for all the other intents.

    A brawl's are cut down to those that concern the reader.
    """
    kept = _concerning(intents, view, reader) if sums_up and len(view.active) >= BRAWL else intents
    lines = [_line(one, with_answers) for one in kept if one.threat or one.feint]
    plain = " ".join(one.text for one in kept if not (one.threat or one.feint))
    lines += [Line(plain, Tone.QUIET)] * bool(plain)
    if len(kept) < len(intents):
        told = {one.who for one in kept}
        rest = [one for one in intents if one.who not in told]
        at_me = sum(one.target == reader for one in rest) if reader else 0
        count = counted(len(rest), "other foe" if kept else "foe")
        whom = f"{at_me} after you" if at_me else "busy elsewhere"
        lines.append(Line(f"{count}: {whom}.", Tone.QUIET))
    return lines


def conditions_seen(
    fighter: FighterView, intents: Sequence[Intent], rules: AnyRuleSet
) -> list[str]:
    """Return a fighter's conditions, with the true threat for a feint that is seen through."""
    truth = next((one for one in intents if one.who == fighter.name and one.feint), None)
    if not truth:
        return list(fighter.conditions)
    threats = set(map(spoken, rules.book.threats))
    rest = [word for word in fighter.conditions if word not in threats]
    return [spoken(truth.threat), *rest] if truth.threat else rest


def _line(intent: Intent, with_answers: bool) -> Line:
    answers = f" Answers: {'; '.join(intent.answers)}." * bool(with_answers and intent.answers)
    return Line(intent.text + answers, Tone.HINT)


def _concerning(intents: Sequence[Intent], view: FightView, reader: str | None) -> list[Intent]:
    """Return the most pressing: those at the reader, their own foe's, and threats to nobody."""
    foe = view.fighters[reader].foe if reader else None
    mine = [
        one
        for one in intents
        if one.who == foe or (reader and one.target == reader) or (one.threat and not one.target)
    ]
    return sorted(mine, key=lambda one: (not one.threat, one.target != reader))[:MOST_TOLD]
