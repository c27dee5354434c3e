"""What follows any change in the war: saving it, the paper's stories, and telling players."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.text.english import capital, listed
from game.text.views import BLANK, Line, Tone, View
from game.war import events
from game.war.front import Front
from game.war.state import Assault, Mark, Operation
from world import signals
from world.areas.live import blocks
from world.characters.online import playing
from world.city.war import ground, store, wording
from world.city.war.wording import prose, told
from world.records import decks, efforts, newspaper
from world.records.models import Member
from world.runtime import durations

if TYPE_CHECKING:
    from typeclasses.characters import Character

# How many of the paper's latest stories a new one is not to echo.
RECALLED = 60
DUG_IN = (
    "Those who have lost it fall back on the rest of the district, so each grip there now reads "
    "higher. All the work that has been done on them still counts."
)


def settle(front: Front, doers: Sequence[Character] = ()) -> None:
    """Save the war, and tell what has come of the work of these Angels, or of nobody's."""
    store.save()
    for event in front.events:
        _report(front, event, doers)
    for block in dict.fromkeys(front.changed):
        if not front.holding(block).worn:
            efforts.forget(efforts.on_block(block))
        if block in front.city.blocks:
            signals.block_changed.send(block)


def card(deck: Sequence[str]) -> str:
    """Return the card of a deck that the paper has gone longest without printing."""
    printed = [text for _, text in newspaper.dated((newspaper.WAR, newspaper.GANGS), 0, RECALLED)]

    def stories_since(one: str) -> int:
        words = max(re.split(r"\$\w+", one), key=len).lower()
        return next((n for n, text in enumerate(printed) if words in text.lower()), RECALLED)

    return max(deck, key=stories_since)


def _report(front: Front, event: events.Event, doers: Sequence[Character]) -> None:
    match event:
        case events.Freed(block, gang):
            _freed(front, block, gang, doers)
        case events.Taken(block, gang, loser):
            deck = prose().seized if loser else prose().retaken
            rival = wording.called(loser) if loser else ""
            story = told(card(deck), block, gang, rival=rival)
            newspaper.add_story(newspaper.GANGS, story)
            taken = told(
                f"$Gang have taken $block{' from $rival' * bool(loser)}.", block, gang, rival=rival
            )
            _show(doers, [Line(taken, Tone.HINT)])
        case events.Claimed(block, crew):
            story = told(card(prose().paper_claimed), block, crew=front.war.keeps[crew].name)
            newspaper.add_story(newspaper.WAR, story, _ids(doers))
        case events.Overrun(crew, keep, gang):
            story = told(card(prose().overrun), keep.block, crew=keep.name)
            newspaper.add_story(newspaper.GANGS, story)
            back = told(" $Gang are back.", gang=gang) if gang else ""
            members = set(Member.objects.filter(crew=crew).values_list("angel", flat=True))
            _show(_in_play(members), [Line(story + back, Tone.BAD)])
        case events.Stopped(operation):
            _stopped(operation, doers)
        case events.CameOff(operation):
            story = wording.of_operation(wording.kind_of(operation).came_off, operation)
            newspaper.add_story(newspaper.GANGS, story)
            text = wording.of_operation("$lieutenant has brought off $job in $block.", operation)
            _close(operation, Line(f"{text} It is in the `paper`.", Tone.HINT))
        case events.AssaultOpened(assault):
            _cornered(front, assault)
        case events.SeasonWon(mark):
            _won(mark)
        case events.SeasonBegan(season, gang):
            story = prose().begins[gang]
            newspaper.add_story(newspaper.GANGS, story)
            title = f"Season {season}: {capital(wording.called(gang))}"
            _show(playing(), [BLANK, Line(title, Tone.TITLE), Line(story)])


def _freed(front: Front, block: str, gang: str, doers: Sequence[Character]) -> None:
    key = efforts.on_block(block)
    hands = efforts.angels(key)
    names = wording.some_of(
        [name for name, _ in efforts.greatest(key, wording.MOST_NAMED)], len(hands)
    )
    story = told(card(prose().paper_freed), block, gang, names=names)
    newspaper.add_story(newspaper.WAR, story, _ids(doers))
    title = Line(f"{ground.name_of(block)} is free", Tone.TITLE)
    opens = blocks.every()[block].written.opens
    opened = f"That opens {opens.name}. " if opens and opens.name else ""
    after = Line(f"{opened}A crew can keep the block, by `turf claim`.", Tone.HINT)
    district = front.city.districts[front.city.blocks[block].district]
    is_held = any(front.holding(one).gang for one in district)
    dug_in = [Line(DUG_IN, Tone.HINT)] * (is_held and front.rules.dig_in > 0)
    for angel in doers:
        scene = told(decks.deal(angel.id, "war/freed", prose().freed), block, gang)
        angel.show([BLANK, title, Line(scene, Tone.GOOD), *dug_in, after])
    news = told("$Gang have lost $block, and you had a hand in it.", block, gang)
    _show(_in_play(hands - {one.id for one in doers}), [Line(news, Tone.GOOD)])


def _stopped(operation: Operation, doers: Sequence[Character]) -> None:
    key = efforts.on_operation(operation.number)
    first = [name for name, _ in efforts.greatest(key, wording.MOST_NAMED)]
    names = wording.some_of(first, efforts.count(key))
    story = wording.of_operation(card(prose().paper_stopped), operation, names=names)
    newspaper.add_story(newspaper.WAR, story, _ids(doers))
    text = wording.of_operation("There will not be $job in $block.", operation)
    _close(operation, Line(text, Tone.HINT))


def _close(operation: Operation, news: Line) -> None:
    key = efforts.on_operation(operation.number)
    _show(_in_play(efforts.angels(key)), [news])
    efforts.forget(key)


def _cornered(front: Front, assault: Assault) -> None:
    story = told(prose().cornered[assault.gang], assault.block, assault.gang)
    newspaper.add_story(newspaper.WAR, story)
    left = durations.wait(assault.closes - front.now)
    hint = Line(f"It is open for {left}, and there is a part for everyone. See `turf`.", Tone.HINT)
    _show(playing(), [BLANK, Line("The assault", Tone.TITLE), Line(story), hint])


def _won(mark: Mark) -> None:
    story = told(prose().beaten[mark.gang], mark.block, mark.gang)
    honours = f"First on the roll of honour: {listed(mark.names[: wording.MOST_NAMED])}."
    newspaper.add_story(newspaper.WAR, f"{story} {honours}" if mark.roll else story)
    title = Line(told("$Gang are beaten", gang=mark.gang), Tone.TITLE)
    hint = Line(f"`turf roll {mark.season}` has the roll of honour.", Tone.HINT)
    _show(playing(), [BLANK, title, Line(story, Tone.GOOD), hint])


def _ids(doers: Sequence[Character]) -> list[int | None]:
    """Return whose a story is, so that it is not told to them as news."""
    return [one.id for one in doers] or [None]


def _in_play(ids: set[int]) -> list[Character]:
    return [one for one in playing() if one.id in ids] if ids else []


def _show(angels: Sequence[Character], view: View) -> None:
    for angel in angels:
        angel.show(view)
