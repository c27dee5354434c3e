"""Speaking, signing, writing and gesturing, and what each Angel in the room makes of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.character import senses
from game.rulebook.builtin_keys import HEARING, READING, SIGHT, SPEECH
from game.text.english import Person, tell
from game.text.refusal import Refusal
from game.text.views import Line, Tone, Voice
from world.accounts import contact
from world.records.rulebooks import live_rules
from world.social.socials import Social

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter


def say(angel: Character, words: str) -> None:
    """Say words aloud to the room. Each listener gets as much as they can hear."""
    book, dark = live_rules().book, angel.location.place.dark
    if angel.lacks(SPEECH):
        raise Refusal("You have no voice. `write`, `sign` or `emote` it instead.")
    if angel.combat and angel.combat.view_of(angel).gagged:
        raise Refusal("There is a hand over your mouth. `escape` first, or `emote`.")
    voice = "".join(f" {trait.voice}" for trait in angel.body.sheet.has(book) if trait.voice)

    def text_for(other: Character) -> str:
        if heard := senses.heard(book, other.body.senses, words, dark):
            return f'{angel.key} says{voice}, "{heard}"'
        return "" if dark else f"{angel.key} says something that you cannot hear."

    _express(angel, "say", words, f'You say{voice}, "{words}"', text_for)


def sign(angel: Character, words: str) -> None:
    """Say words in sign language, which only those who see and know it can follow."""
    book = live_rules().book
    if not senses.signs(book, angel.body.senses):
        raise Refusal("You do not know how. `write` it instead, or `train language sign`.")

    def text_for(other: Character) -> str:
        if other.lacks(SIGHT):
            return f"{angel.key}'s sleeves rustle."
        if senses.signs(book, other.body.senses):
            return f'{angel.key} signs, "{words}"'
        return f"{angel.key} signs something that you cannot follow."

    _express(angel, "sign", words, f'You sign, "{words}"', text_for)


def write(angel: Character, words: str) -> None:
    """Hold up a note, for those in the room who can see and read."""
    if angel.lacks(READING):
        raise Refusal("You cannot write. `say` or `emote` it instead.")

    def text_for(other: Character) -> str:
        if other.lacks(SIGHT):
            return f"You hear {angel.key}'s pencil scratch."
        if other.lacks(READING):
            return f"{angel.key} holds up a note that you cannot read."
        return f'{angel.key} holds up a note: "{words}"'

    _express(angel, "write", words, f'You hold up a note: "{words}"', text_for)


def emote(angel: Character, action: str) -> None:
    """Show the room an action in the player's own words. What is in quotation marks is speech."""
    book, dark = live_rules().book, angel.location.place.dark
    if angel.lacks(SPEECH) and senses.quoted(action):
        raise Refusal("Words in quotation marks are speech. `write` or `sign` them instead.")
    pose = angel.key + ("" if action.startswith(("'s ", ",")) else " ") + action

    def text_for(other: Character) -> str:
        if other.lacks(SIGHT):
            return " ".join((f"You hear {angel.key} move.", *senses.quoted(action)))
        return senses.overheard(book, other.body.senses, pose, dark)

    _express(angel, "emote", action, pose, text_for)


def gesture(angel: Character, social: Social, target: Fighter | None = None) -> None:
    """Perform a social, alone or at `target`."""
    target = None if target is angel else target

    def text_for(other: Character) -> str:
        hears = not other.lacks(HEARING)
        known = (social.heard and hears) or (social.felt and other is target)
        if other.lacks(SIGHT) and not (known or other is angel):
            return f"You hear {angel.key} move." * hears
        actor, at = (
            Person(one.label, one.pronouns, one is other) for one in (angel, target or angel)
        )
        return tell(social.at, actor, at) if target else tell(social.alone, actor)

    _express(angel, "emote", text_for(angel), text_for(angel), text_for, *filter(None, [target]))


def _express(
    angel: Character,
    channel: str,
    words: str,
    own: str,
    text_for: Callable[[Character], str],
    *at: Fighter,
) -> None:
    """Show `own` to the Angel and `text_for(player)` to each other player who would hear them."""
    angel.check_conscious()
    contact.speak(angel.account, words, contact.named(*at))
    for player in contact.audience(angel.location.players, angel):
        if text := own if player is angel else text_for(player):
            player.show([Line(text, Tone.SPEECH, voice=Voice(channel, angel.key))])
