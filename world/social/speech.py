"""Speaking, signing, writing and gesturing, and what each Angel in the room makes of it."""

from collections.abc import Callable
from typing import Any

from game.character import senses
from game.rulebook.builtin_keys import HEARING, READING, SIGHT, SPEECH
from game.text.english import Person, tell
from game.text.refusal import Refusal
from game.text.views import Line, Tone, Voice
from world.accounts import contact
from world.records.rulebooks import live_rules
from world.social.socials import Social


def say(angel: Any, words: str) -> None:
    book, dark = live_rules().book, angel.location.place.dark
    if angel.lacks(SPEECH):
        raise Refusal("You have no voice. `write`, `sign` or `emote` it instead.")
    if angel.combat and angel.combat.view_of(angel).gagged:
        raise Refusal("There is a hand over your mouth. `escape` first, or `emote`.")
    voice = "".join(f" {trait.voice}" for trait in angel.body.sheet.has(book) if trait.voice)

    def to(other: Any) -> str:
        if heard := senses.heard(book, other.body.senses, words, dark):
            return f'{angel.key} says{voice}, "{heard}"'
        return "" if dark else f"{angel.key} says something that you cannot hear."

    _express(angel, "say", words, f'You say{voice}, "{words}"', to)


def sign(angel: Any, words: str) -> None:
    book = live_rules().book
    if not senses.signs(book, angel.body.senses):
        raise Refusal("You do not know how. `write` it instead, or `train language sign`.")

    def to(other: Any) -> str:
        if other.lacks(SIGHT):
            return f"{angel.key}'s sleeves rustle."
        if senses.signs(book, other.body.senses):
            return f'{angel.key} signs, "{words}"'
        return f"{angel.key} signs something that you cannot follow."

    _express(angel, "sign", words, f'You sign, "{words}"', to)


def write(angel: Any, words: str) -> None:
    if angel.lacks(READING):
        raise Refusal("You cannot write. `say` or `emote` it instead.")

    def to(other: Any) -> str:
        if other.lacks(SIGHT):
            return f"You hear {angel.key}'s pencil scratch."
        if other.lacks(READING):
            return f"{angel.key} holds up a note that you cannot read."
        return f'{angel.key} holds up a note: "{words}"'

    _express(angel, "write", words, f'You hold up a note: "{words}"', to)


def emote(angel: Any, action: str) -> None:
    """Whatever is in quotation marks counts as speech."""
    book, dark = live_rules().book, angel.location.place.dark
    if angel.lacks(SPEECH) and senses.quoted(action):
        raise Refusal("Words in quotation marks are speech. `write` or `sign` them instead.")
    pose = angel.key + ("" if action.startswith(("'s ", ",")) else " ") + action

    def to(other: Any) -> str:
        if other.lacks(SIGHT):
            return " ".join((f"You hear {angel.key} move.", *senses.quoted(action)))
        return senses.overheard(book, other.body.senses, pose, dark)

    _express(angel, "emote", action, pose, to)


def gesture(angel: Any, social: Social, target: Any = None) -> None:
    target = None if target is angel else target

    def to(other: Any) -> str:
        hears = not other.lacks(HEARING)
        known = (social.heard and hears) or (social.felt and other is target)
        if other.lacks(SIGHT) and not (known or other is angel):
            return f"You hear {angel.key} move." * hears
        actor, at = (
            Person(one.label, one.pronouns, one is other) for one in (angel, target or angel)
        )
        return tell(social.at, actor, at) if target else tell(social.alone, actor)

    _express(angel, "emote", to(angel), to(angel), to, *filter(None, [target]))


def _express(
    angel: Any, channel: str, words: str, own: str, to: Callable[[Any], str], *at: Any
) -> None:
    angel.check_conscious()
    contact.speak(angel.account, words, contact.named(*at))
    for player in contact.audience(angel.location.players, angel):
        if text := own if player is angel else to(player):
            player.show([Line(text, Tone.SPEECH, voice=Voice(channel, angel.key))])
