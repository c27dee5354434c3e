"""The masters' own techniques, which only they teach, and only to those with the belt for it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.character import prerequisites
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import MARTIAL_ARTS
from game.rulebook.sections.techniques import Secret
from game.text.english import called, capital, listed
from game.text.matching import match_phrase, spoken, titled
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.career import achievements
from world.records import character_state
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC


def on_offer(book: RuleBook) -> Mapping[str, Secret]:
    """Return the masters' techniques by key, in the order of their belts."""
    found = [
        (k, one.secret) for k, one in book.techniques.items() if one.secret and not one.retired
    ]
    return dict(sorted(found, key=lambda pair: book.belts[pair[1].belt].standing))


def find(book: RuleBook, typed: str) -> str | None:
    """Return the key of the one that is named, if any.

    It takes a whole first word, so that no short form of a skill or a subskill is lost.
    """
    names = {spoken(key): key for key in on_offer(book)}
    words = spoken(typed).lower().split()
    found, rest = match_phrase(" ".join(words), names)
    whole = (key for name, key in found.items() if not rest and name.split()[0] == words[0])
    return next(whole, None)


def named_for(book: RuleBook, belt: str) -> str:
    """Return in words the techniques that a belt opens."""
    return listed(titled(key) for key, one in on_offer(book).items() if one.belt == belt)


def opened_by(book: RuleBook, belt: str) -> View:
    """Return a hint for each technique that a belt opens."""
    return [
        Line(f"A master will now show you {titled(key)}: `teach me {spoken(key)}`.", Tone.HINT)
        for key, secret in on_offer(book).items()
        if secret.belt == belt
    ]


def within_reach(book: RuleBook, angel: Character) -> list[str]:
    """Return those that they have the belt for, and have not learnt."""
    return [
        key
        for key, secret in on_offer(book).items()
        if secret.belt in angel.body.state.career.belts and key not in angel.body.sheet.techniques
    ]


def fee(book: RuleBook, state: CharacterState, key: str) -> int:
    """Return the price. Whoever has lost one by being rebuilt does not pay twice."""
    return 0 if key in state.career.secrets else on_offer(book)[key].fee


def listing(angel: Character) -> View:
    """Return a table of those that the masters in the room teach."""
    book, body = live_rules().book, angel.body
    rows = [
        (
            spoken(key),
            capital(called(master.key)),
            achievements.belt_name(secret.belt),
            "learnt" if key in body.sheet.techniques else f"${fee(book, body.state, key):,}",
        )
        for key, secret in on_offer(book).items()
        if (master := _master_here(angel, secret))
    ]
    return [Table(("Their own", "From", "Takes", "Fee"), rows)] * bool(rows)


def only_from_a_master(key: str) -> Refusal:
    return Refusal(
        f"{titled(key)} is a master's own, and nobody else can pass it on. In the dojo, "
        f"`teach me {spoken(key)}` asks for it."
    )


def ask_for(angel: Character, key: str) -> None:
    """Have a master here teach them the technique, for its fee, or refuse."""
    book, body, name = live_rules().book, angel.body, titled(key)
    secret, state = on_offer(book)[key], body.state
    if key in body.sheet.techniques:
        raise Refusal(f"You know {name} already. `help {spoken(key)}` says how it is used.")
    if not (master := _master_here(angel, secret)):
        raise only_from_a_master(key)
    if secret.belt not in state.career.belts:
        raise Refusal(
            f"{capital(called(master.key))} shows {name} to nobody below the "
            f"{achievements.belt_name(secret.belt)}. `trial` says what is next for you."
        )
    if not body.sheet.trained(MARTIAL_ARTS):
        raise Refusal(f"{name} is built on Martial Arts, in any style. `learn` says how to begin.")
    if (price := fee(book, state, key)) > state.cash:
        raise Refusal(f"That lesson is ${price:,}, and you have ${state.cash:,}. Arrests pay.")
    paid = state.gaining(-price, secrets=tuple(dict.fromkeys((*state.career.secrets, key))))
    sheet = prerequisites.knowing(body.sheet, key)
    character_state.create(angel.id, sheet, paid)
    body.sheet, body.state = sheet, paid
    angel.relearn()
    aside = f"{capital(called(master.key))} takes {angel.key} behind a screen for a while."
    angel.location.announce([Line(aside, Tone.QUIET)], exclude=angel)
    learnt = f"You pay ${price:,}. " * bool(price) + f"You have learnt {name}."
    angel.show([Line(secret.lesson), Line(f"{learnt} {book.techniques[key].about}", Tone.GOOD)])


def _master_here(angel: Character, secret: Secret) -> NPC | None:
    """Return a master of the dojo who teaches it. A builder's own masters do not count."""
    present = angel.location.npcs if angel.location.is_dojo else ()
    masters = (one for one in present if MARTIAL_ARTS in one.person.teaches)
    return next((one for one in masters if one.body.sheet.style == secret.master), None)
