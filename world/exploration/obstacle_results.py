"""Applying the result of a try at an obstacle, in a fight or out of one."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from game.character.gear import Thing
from game.character.obstacles import ObstacleOutcome
from game.text.english import listed
from game.text.views import Line, Tone
from world.areas import SHIPPED, reward_caps
from world.characters import ailments, inventory, residents
from world.characters.body import saving
from world.exploration import obstacles, triggers
from world.exploration.obstacles import ObstacleView
from world.records import obstacles as records
from world.records.character_state import CharacterState
from world.records.obstacles import Tried
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character


def apply_result(
    angel: Character, obstacle: ObstacleView, done: ObstacleOutcome, state: CharacterState
) -> None:
    """Store a try's rewards, ailment and record, tell the Angel, and set off what follows.

    The last argument is the Angel's state, with any harm that the try did them.
    """
    book, body, now, fixture = live_rules().book, angel.body, clock.now(), obstacle.fixture
    result, combat, lost = done.result, angel.combat, body.vitals.hp - state.health.hp
    had = combat.view_of(angel).vitals.luck if combat else state.luck
    if built := angel.location.placement.area not in SHIPPED:
        taken = records.takings(angel.id, now - book.building.renews)
        result = reward_caps.capped_reward(book, result, taken)
    luck = min(result.luck, book.luck.cap - had)
    state = state.earning(result.experience)
    state = replace(state, cash=state.cash + result.cash, luck=state.luck + luck * (not combat))
    if result.apply:
        state = state.ailing(result.apply, now, done.lasts)
    if done.passed and fixture.favour:
        area = angel.location.placement.area
        state = residents.with_favours(
            state, area, [fixture.favour], f"your help with the {obstacle.name}"
        )
    tried = Tried(done.passed, done.wait and now + done.wait)
    with saving({angel: state}):
        records.save(angel.id, obstacle.key, tried)
        if built and done.passed:
            paid = result.model_dump(include=set(reward_caps.TAKINGS))
            records.note_takings(angel.id, obstacle.key, paid, now)
        won_thing = Thing(result.gives, label=result.named) if result.gives else None
        prize = inventory.award(angel, won_thing) if won_thing else None
    angel.location.at_obstacles_changed()
    if combat and luck:
        name, total = combat.name_of(angel), had + luck
        combat.amend({"luck": {name: total}}, combat.rules.set_luck(combat.fight, name, total))

    angel.act(result.says, obstacle.name, tone=Tone.GOOD if done.passed else Tone.BAD)
    if done.passed and obstacle.doorway:
        obstacle.doorway.become("open")
        angel.show([Line(_way_open(angel, obstacle.doorway.way.key, ""), Tone.HINT)])
    gains = {
        f"{result.experience} XP": result.experience,
        f"{luck} Luck": luck,
        f"${result.cash}": result.cash,
        prize.called(book) if prize else "": prize,
    }
    won = listed(text for text, applies in gains.items() if applies)
    after = [f"You gain {won}."] * bool(won)
    after += ["You have had all that such jobs pay, for a while."] * (result != done.result)
    if prize and prize not in body.gear:
        after.append(f"Your pockets are full, so it lies here until you `get {prize.name()}`.")
    after += [f"You lose {lost} HP."] * (lost > 0)
    after += [ailments.duration_text(result.apply, done.lasts)] if result.apply else []
    if (
        done.passed
        and fixture.exit
        and fixture.exit not in obstacles.blocked_exits(angel, angel.location)
    ):
        after.append(_way_open(angel, fixture.exit, " to you"))
    elif not (done.passed or fixture.unasked or (obstacle.objective and obstacle.objective.failed)):
        after.append(replace(obstacle, tried=tried).why_not_now())
    if result.experience and result.experience == state.training.earned:
        after.append("`train` spends experience.")
    news = [(result.tells, Tone.PLAIN), (" ".join(after), Tone.HINT)]
    angel.show([Line(text, tone) for text, tone in news if text])
    angel.settle()
    if done.passed and obstacle.objective:
        obstacle.objective.done(angel)
    elif obstacle.objective and obstacle.objective.failed:
        obstacle.objective.failed(angel)
    if result.alerts:
        angel.hidden = False
        triggers.fire(angel.location, "noise")


def _way_open(angel: Character, way: str, whose: str) -> str:
    if angel.combat and way in angel.location.place.guarded:
        return f"The way `{way}` is open{whose}, once those who guard it are beaten."
    return f"The way `{'flee ' * bool(angel.combat)}{way}` is open{whose}."
