"""Asking an NPC about what their builder has given them to say."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from game.rulebook.builtin_keys import SPEECH
from game.text.english import choices
from game.text.matching import match_within
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world import signals
from world.areas.npc_schema import GREETING
from world.characters import namesakes, residents
from world.exploration import obstacles

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC


def talk(angel: Character, whom: str, topic: str) -> bool:
    """Ask an NPC about a topic, or greet them, and show their answer.

    Returns False if there is no dialogue to play, so that the caller can try an obstacle. A witness
    who is yet to be won over is one.
    """
    room = angel.location
    named = room.find(whom) if whom else room.npcs
    if not (named or topic):
        with suppress(Refusal):
            someone, topic = namesakes.find_first(room, whom)
            named = [someone]
    talkers = [one for one in named if not one.is_player and _lines(angel, one)]
    if not whom and talkers[1:] and not obstacles.in_room(angel, room):
        raise Refusal(f"Say whom: {choices(f'talk {one.label.lower()}' for one in talkers)}.")
    if not talkers or (not whom and talkers[1:]):
        return False
    npc, lines = talkers[0], _lines(angel, talkers[0])
    asked = match_within(topic or GREETING, lines)
    pending = (one for one in obstacles.in_room(angel, room) if one.in_sight and not one.overcome)
    if not (topic and asked) and any(one.fixture.person == npc.occupant.person for one in pending):
        return False
    angel.check_free()
    if npc.combat or npc.body.state.health.beaten not in ("", "yielded"):
        raise Refusal(npc.told("{a} is in no position to talk."))
    topics = choices(f"ask {npc.label.lower()} about {key}" for key in lines if key != GREETING)
    if topic and not asked:
        raise Refusal(
            npc.told("{a} has nothing to say about that.") + f" Try {topics}." * bool(topics)
        )
    angel.hidden = False
    how = "{a} {a:get} a question across to {t}." if angel.lacks(SPEECH) else "{a} {a:talk} to {t}."
    angel.act(how, other=npc, tone=Tone.QUIET)
    if not topic and (favour := residents.remembered(angel, npc)):
        angel.show([Line(f"{npc.told('{a}')} has not forgotten {favour}.", Tone.QUIET)])
        lines = {**lines, GREETING: npc.person.grateful or lines.get(GREETING, "")}
        asked = [GREETING] * bool(lines[GREETING])
    if asked:
        if lines[asked[0]]:
            npc.speak(lines[asked[0]], angel)
        signals.npc_answered.send(angel, npc, asked[0], lines[asked[0]])
    if topics and not topic:
        angel.show([Line(f"You can {topics}.", Tone.HINT)])
    return True


def _lines(angel: Character, npc: NPC) -> dict[str, str]:
    """Return an NPC's answers by topic: their own, and what they know of this Angel's case."""
    return {**npc.person.talk, **dict(signals.npc_topics.collect(angel, npc))}
