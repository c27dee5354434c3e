"""Trying a draft's incidents and complications in a playtest."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from game.text.english import capital
from game.text.matching import fold, to_key
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone, View
from world.areas import story_checks
from world.areas.incident_schema import Complication
from world.areas.schema import Area
from world.building import drafts
from world.city.incidents import assigning, beats, catalogue, memories
from world.city.incidents.composing import Composer, suits
from world.city.incidents.incident import ActiveIncident
from world.city.incidents.script import Script
from world.records import fights
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.builders import BuilderAvatar

CHOOSE = "`scanner <incident> [with <complication>]` chooses, and `incident` lists your own."


def begin(avatar: BuilderAvatar, typed: str) -> View:
    """Set off an incident where a playtester stands, in place of any that is there, or refuse."""
    avatar.check_free()
    area, room = drafts.workspace_of(avatar).area, avatar.location
    if not (gang := area.district.gang):
        raise Refusal("This area has no gang, and so no incidents. `incident robbery` writes one.")
    if any(story_checks.mistakes(live_rules().book, area)):
        raise Refusal("Its incidents cannot be played as they are: see `area check`.")
    if room.combat or not area.is_quiet(room.placement.key):
        raise Refusal(
            "No incident can break out here. Try a quiet room, such as one with `venues`."
        )
    random = Random(fights.new_seed())
    script = _script(avatar, area, fold(typed), random)
    if room.incident:
        room.incident.clear()
    squads, _ = assigning.squads_for(avatar, gang, script, random)
    incident = ActiveIncident.begin(room, script, squads[0], gang=gang)
    return [
        Line(f"Scanner: {capital(incident.script.call)}"),
        Line(f"It is right here, and counts for nothing. {CHOOSE}", Tone.HINT),
        BLANK,
        *room.appearance(avatar),
        Line(beats.advice(incident, avatar), Tone.HINT),
    ]


def _script(avatar: BuilderAvatar, area: Area, typed: str, random: Random) -> Script:
    """Return what `robbery with rain` asks for. What is not named is one of the area's own."""
    wanted, _, twist = (part.strip() for part in f" {typed} ".partition(" with "))
    kinds, every = catalogue.kinds(area), {**catalogue.complications(), **area.complications}
    keys = [_key(wanted, kinds, "incident")] if wanted else list(area.incidents or kinds)
    among: Mapping[str, Complication] = every
    if twist:
        one = every[name := _key(twist, every, "complication")]
        among = {name: one.model_copy(update={"hours": "any", "venues": ()})}
        keys = [key for key in keys if suits(one, kinds[key])]
    if keys:
        kind, rules = kinds[key := random.choice(keys)], live_rules().book.patrol
        among = among if twist or not kind.beat else {}
        composer = Composer(
            memories.of(avatar.id), random, rules, rules.gentle_incidents, "day", among
        )
        script = composer.script(key, kind, kind.venues, str(area.district.gang))
        if script.complication or not twist:
            return script
    raise Refusal(
        f"The game would never put {twist} with {wanted or 'any of your incidents'}. It must fit, "
        "a twist must change something, and one of the two needs a `beat`."
    )


def _key(typed: str, among: Mapping[str, object], what: str) -> str:
    if (key := to_key(typed)) not in among:
        raise Refusal(f"There is no {what} called '{typed}'. {CHOOSE}")
    return key
