"""Conditions between fights: how they come on, how they pass, and what eases them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.character.trait_triggers import Dose, Reaction, cravings, dulls, react
from game.rulebook.sections.conditions import Focus, Moment
from game.text.english import listed
from game.text.matching import spoken, titled
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.characters import dice as character_dice
from world.characters.body import respite, saving
from world.characters.inventory import carried
from world.records import items
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character


def trigger_trait(
    angel: Character, trait: str, moment: Moment, dose: Dose = Dose.FULL, way: str = ""
) -> Reaction | None:
    """Roll for one trait and apply what comes of it, unless it is leaving them alone just now.

    A small dose gives no respite from a larger one. A trace comes by some `way`.
    """
    book, body, now, dice = live_rules().book, angel.body, clock.now(), character_dice.dice()
    if body.state.wait_for(respite(trait, dose), now):
        return None
    if not (reaction := react(book, body.senses, trait, moment, dose, dice, angel.key)):
        return None
    hp, cost = body.vitals.hp, min(reaction.cost, body.state.cash)
    state = body.harmed(reaction.harm)
    for lesser in (one for one in Dose if one <= dose):
        state = state.waiting(respite(trait, lesser), now, book.growth.respite)
    for key, seconds in reaction.conditions.items():
        state = state.ailing(key, now, seconds)
    body.change(replace(state, cash=state.cash - cost))

    focus = book.foci[body.sheet.focus[trait]] if trait in body.sheet.focus else None
    phrases = _told_of(focus, dose, reaction.indulged) if focus else []
    phrases += [book.conditions[key].phrases for key in reaction.conditions]
    story = " ".join(dice.pick(angel.key, "words", some) for some in phrases if some)
    if not (story or reaction.conditions):
        return reaction
    angel.act(story, tone=Tone.BAD if reaction.conditions else Tone.PLAIN)
    lines = [
        f"To keep your head ({titled(trait)}), you {thrown.told()}" for thrown in reaction.throws
    ]
    losses = [f"${cost}"] * bool(cost) + [f"{hp - state.health.hp} HP"] * (hp > state.health.hp)
    lines += [f"It costs you {listed(losses)}."] * bool(losses)
    lines += [duration_text(key, seconds) for key, seconds in reaction.conditions.items()]
    lines += [f"What set it off lies `{way}`."] * bool(way)
    angel.show([Line(" ".join(lines), Tone.QUIET)])
    watch(angel)
    return reaction


def _told_of(focus: Focus, dose: Dose, indulged: bool) -> list[Sequence[str]]:
    if dose is Dose.TRACE:
        return [focus.hinted, *[focus.inquired] * indulged]
    return [(dose is Dose.MASSIVE and focus.swamped) or focus.met, *[focus.indulged] * indulged]


def duration_text(key: str, seconds: int) -> str:
    """Return the sentence that says how long a condition lasts."""
    return f"You are {spoken(key)} for {seconds} s (`help {spoken(key)}`)."


def watch(angel: Character) -> None:
    """Set the timer for the next ailment to pass, or craving to come on."""
    body, now = angel.body, clock.now()
    due = [
        body.state.timers.waits.get(respite(key), 0)
        for key in cravings(live_rules().book, body.sheet)
    ]
    if changes := [when for when in (*body.state.timers.ailments.values(), *due) if when > now]:
        before = set(body.ailments)
        angel.ailment_timer.set(min(changes), lambda: _feel_the_change(angel, before))


def _feel_the_change(angel: Character, before: set[str]) -> None:
    """Tell them what has passed or come on. A fight keeps the conditions that it began with."""
    if angel.combat or not angel.location:
        return
    now = angel.body.ailments
    if over := sorted(before.difference(now)):
        angel.show([Line(f"You are no longer {listed(map(spoken, over), 'or')}.", Tone.GOOD)])
    for key in set(now) - before:
        condition = live_rules().book.conditions[key]
        angel.act(
            " ".join(condition.phrases[:1]) or f"{{a}} {{a:are}} {spoken(key)}.", tone=Tone.BAD
        )
        angel.show([Line(condition.about, Tone.HINT)])
    watch(angel)


def use(angel: Character, typed: str) -> None:
    """Take a dose. None is spent unless it does some good."""
    angel.check_free()
    book, body, now = live_rules().book, angel.body, clock.now()
    thing = carried(angel, typed, "use")
    item = book.items.get(thing.kind)
    if not item or not (item.relieves or item.feeds):
        how = "It helps by being carried" if item and item.helps else "That is not how it is used"
        raise Refusal(f"{how}. `look {spoken(thing.kind)}` says what it is for.")
    if thing.left(book) == 0:
        raise Refusal(
            f"There is none left. `buy {spoken(thing.kind)}` refills it, where it is sold."
        )
    fed = {
        trait: trigger.lasts or 0
        for trait, trigger in cravings(book, body.sheet).items()
        if body.sheet.focus[trait] == item.feeds
    }
    cured = [key for key in item.cures if key in body.ailments]
    ends = body.state.timers.ailments
    eased = {key: to for key, to in item.eases.items() if key in body.ailments and key in ends}
    wards = (
        item.apply
        and item.apply not in body.ailments
        and any(dulls(book, item.apply, trait) for trait in body.sheet.traits)
    )
    if not (fed or cured or eased or wards):
        raise Refusal(f"You have no need of it. `look {spoken(thing.kind)}` says what it is for.")
    left = {key: until for key, until in ends.items() if key not in (*cured, *eased)}
    state = body.state.with_ailments(left)
    milder = {to: math.ceil(ends[key] - now) for key, to in eased.items()}
    for key, seconds in milder.items():
        state = state.ailing(key, now, seconds)
    for trait, seconds in fed.items():
        state = state.waiting(respite(trait), now, seconds)
    if item.apply:
        state = state.ailing(item.apply, now, item.lasts)
    gear = body.gear.changing(thing, replace(thing, spent=thing.spent + 1))
    with saving({angel: state}):
        items.save({angel.id: gear}, players=[angel.id])
    angel.act("{a} {a:take} a dose from {thing}.", thing.called(book))
    over = [key for key in (*cured, *eased) if key not in milder]
    lines = [f"You are no longer {listed(map(spoken, over), 'or')}."] * bool(over)
    lines += [duration_text(key, seconds) for key, seconds in milder.items()]
    lines += [f"That will hold you for {seconds / 60:g} minutes." for seconds in fed.values()]
    lines += [duration_text(item.apply, item.lasts)] if item.apply else []
    angel.show([Line(" ".join(lines), Tone.QUIET)])
    watch(angel)
