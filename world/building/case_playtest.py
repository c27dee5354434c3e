"""Trying a draft's case in a playtest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone
from world.areas import story_checks
from world.building import drafts
from world.city.cases import progress

if TYPE_CHECKING:
    from typeclasses.builders import BuilderAvatar


def begin(avatar: BuilderAvatar) -> None:
    """Open the draft's case, as it now is, for an avatar who has begun a playtest."""
    area = drafts.workspace_of(avatar).area
    progress.play_draft(avatar, avatar.site[0], area)
    if area.incidents or area.complications:
        avatar.show([Line("Here `scanner` sets off an incident where you stand.", Tone.HINT)])
    if not area.case:
        return
    if any(story_checks.faults(area)):
        avatar.show([BLANK, Line("Its case is not open to you: see `area check`.", Tone.HINT)])
    else:
        progress.tip_off(avatar, avatar.site[0], str(area.district.gang))
        avatar.show([Line("Here `case clue` stands in for a prisoner.", Tone.HINT)])


def clue(avatar: BuilderAvatar) -> None:
    """Give a playtester what a prisoner would tell them."""
    if avatar.ghost or not (one := progress.local(avatar)):
        raise Refusal("You have no case open. `playtest` opens this area's.")
    if not progress.clue(avatar, one.area_key, str(one.area.district.gang)):
        raise Refusal("No prisoner has anything to tell you just now. `journal` has the leads.")
