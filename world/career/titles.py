"""Titles: earning, listing and wearing them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rulebook import RuleBook
from game.text.english import choices
from game.text.matching import NOTHING, did_you_mean, fold, match_names, spoken
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.career import achievements
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character


def worn(angel: Character) -> str:
    """Return their title as it reads after their name and a space, or nothing."""
    title = live_rules().book.titles.get(angel.body.state.career.title)
    return title.reads if title else ""


def newly_earned(before: CharacterState, after: CharacterState) -> View:
    """Return news of the titles that a gain has earned, and of the trial that it has opened."""
    book = live_rules().book
    had = achievements.earned(book, before)
    news = [
        f"People have begun to add '{book.titles[key].reads}' to your name. "
        f"`title {spoken(key)}` wears it."
        for key in achievements.earned(book, after)
        if key not in had
    ]
    if (belt := achievements.open_trial(book, after)) and belt != achievements.open_trial(
        book, before
    ):
        news.append(
            f"Sensei thinks that you may be ready for the {achievements.belt_name(belt)}. "
            "`trial` says what it takes."
        )
    return [Line(text, Tone.GOOD) for text in news]


def listing(angel: Character) -> View:
    """Return a table of every title, and how far along they are."""
    book, state = live_rules().book, angel.body.state
    had = achievements.earned(book, state)
    rows = [
        (
            spoken(key),
            "worn"
            if key == state.career.title
            else "earned"
            if key in had
            else f"{achievements.progress(state, title):,} of {title.needs:,}",
            achievements.so_many(title.needs, title.counts, title.gang),
        )
        for key in (*had, *achievements.unearned(book, state))
        for title in [book.titles[key]]
    ]
    hint = "`title <name>` wears one that you have earned, and `title none` takes it off."
    return [Table(("Title", "So far", "Takes"), rows), Line(hint, Tone.HINT)]


def wear(angel: Character, typed: str) -> View:
    """Put on a title that they have earned, or take it off."""
    angel.check_free()
    book, body = live_rules().book, angel.body
    key = "" if fold(typed) in (*NOTHING, "off") else _earned(book, body.state, typed)
    body.change(body.state.gaining(title=key))
    if not key:
        return [Line(f"You are plain {angel.key}.")]
    return [Line(f"You are now {angel.key} {worn(angel)}.", Tone.GOOD)]


def _earned(book: RuleBook, state: CharacterState, typed: str) -> str:
    """Return the key of the title that is named, or refuse if it is not earned."""
    names = {spoken(key): key for key in book.titles}
    names |= {spoken(fold(one.reads)).removeprefix("the "): key for key, one in book.titles.items()}
    found = list(dict.fromkeys(names[name] for name in match_names(spoken(typed), names)))
    if not found:
        raise Refusal(f"There is no such title.{did_you_mean(typed, names)} `title` lists them.")
    if len(found) > 1:
        raise Refusal(f"Which? Type {choices(f'title {spoken(key)}' for key in found)}.")
    title = book.titles[found[0]]
    if (so_far := achievements.progress(state, title)) < title.needs:
        takes = achievements.so_many(title.needs, title.counts, title.gang)
        raise Refusal(f"That takes {takes}, and you have {so_far:,}. `title` lists them all.")
    return found[0]
