"""The dice of the world outside fights, and the Luck that turns them. Tests load them here."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from game.character import obstacles, skill_tests
from game.character.checks import Check
from game.character.luck import NO_STAKE, LuckOffer, Stake, split_offer
from game.character.skills import skill_title
from game.dice import PERCENT, Dice
from game.rulebook.sections.obstacles import Obstacle, Result
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.records import fights
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter


def dice() -> Dice:
    """Return dice with a new seed."""
    return Dice(fights.new_seed(), 1)


def split_luck(angel: Character, typed: str) -> tuple[str, LuckOffer]:
    """Return the rest of a line, and its offer of Luck. Refuse one that could buy nothing."""
    rest, offer = split_offer(typed)
    if offer and not spare_luck(angel):
        raise Refusal(
            f"Luck is spent {live_rules().book.luck.least_spend} or more at a time, and you have "
            f"{angel.body.vitals.luck}. Leave off `{offer}`. `help luck` says how it is earned."
        )
    if offer and not offered(angel, offer).most(live_rules().book):
        raise Refusal(
            f"That could take the last of your {angel.body.vitals.luck} Luck. If you mean it, end "
            f"the command `{LuckOffer.ALL}`."
        )
    return rest, offer


def spare_luck(angel: Character) -> int:
    """Return all the Luck that they have, or 0 if that is too little to spend."""
    luck: int = angel.body.vitals.luck
    return luck if luck >= live_rules().book.luck.least_spend else 0


def offered(angel: Character, offer: LuckOffer) -> Stake:
    """Return the Luck that they have staked in so many words."""
    return Stake(spare_luck(angel), whole=offer is LuckOffer.ALL) if offer else NO_STAKE


def luck_to_spend(angel: Character, offer: LuckOffer) -> Stake:
    """Return the Luck that they would spend on a test, as they said so or it is their policy."""
    body, policies = angel.body, angel.body.preferences.policies
    unasked = "tests" in policies.luck and (
        body.vitals.hp * PERCENT <= body.full_hp * policies.luck_below
    )
    return offered(angel, LuckOffer.SOME if unasked and not offer else offer)


def pay(angel: Fighter, luck: int) -> None:
    """Take Luck that has been spent."""
    if luck:
        angel.body.change(replace(angel.body.state, luck=angel.body.vitals.luck - luck))


def throw(angel: Character, check: Check, stake: Stake) -> skill_tests.RollResult:
    """Roll one test, and pay for it out of the stake if need be."""
    thrown = skill_tests.throw(live_rules().book, check, dice(), angel.key, stake=stake)
    pay(angel, thrown.luck)
    return thrown


def passes(angel: Character, ways: Mapping[str, str], offer: LuckOffer = LuckOffer.NONE) -> bool:
    """Roll the best of these skills or stats, show them the roll, and return whether it passed."""
    book, result = live_rules().book, Result(says="")
    test = Obstacle(about="", ways=dict(ways), passed=result, failed=result)
    way = obstacles.ways(book, angel.body.doer, test)[0]
    if not way.check:
        return False
    thrown = throw(angel, way.check, luck_to_spend(angel, offer))
    angel.show([Line(thrown.in_full(skill_title(way.key)), Tone.QUIET)])
    return thrown.passed
