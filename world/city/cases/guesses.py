"""Naming a suspect, a place and a time, rightly or wrongly.

A guess is tested only once it is whole and plain, and no refusal depends on the answer. So neither
a slip of the fingers nor half a guess costs anything, or gives anything away.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import product
from random import Random
from typing import TYPE_CHECKING

from game.text.english import choices, listed
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.areas import text
from world.areas.case_schema import Asked, Option, naming_words
from world.city.cases import progress
from world.city.cases.open_case import OF_THE_RAID, OpenCase
from world.city.raids.alarm import forewarning
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character


def options(one: OpenCase, asked: Asked) -> dict[str, Option]:
    """Return a question's options, in an order that owes nothing to how they were written."""
    every = one.case.questions[asked].options
    keys = sorted(every)
    Random(f"{one.case.name}/{one.plan.seed}/{asked}").shuffle(keys)
    return {key: every[key] for key in keys}


def untried(one: OpenCase, asked: Asked) -> dict[str, Option]:
    """Return the options that can still be named, which are none once the question is settled."""
    if one.step or one.is_settled(asked):
        return {}
    return {key: it for key, it in options(one, asked).items() if not one.is_ruled_out(asked, key)}


def accuse(angel: Character, typed: str) -> None:
    """Accuse the suspect whom `typed` names, in whichever of the Angel's cases has them."""
    angel.check_free()
    one, key = _suspect(angel, typed)
    suspect = one.case.questions["who"].options[key]
    if one.is_settled("who"):
        raise Refusal(f"You have already named {one.answer('who').name}, and were right.")
    if one.is_ruled_out("who", key):
        raise Refusal(f"You have accused {suspect.name} already, and were wrong.")
    if key != one.case.questions["who"].answer:
        _charge(angel, one, key, suspect.wrong, f"It is not {suspect.name}.")
        return
    # Whoever has been inside may have seen who it is, so only their notes can make that good.
    unnamed = one.file.unnamed and not one.is_proved("who")
    progress.save(angel, one.with_file(right=(*one.file.right, key), unnamed=unnamed))
    late = " You had to go in to find that out, so it still counts as a wrong guess." * unnamed
    story = one.case.questions["who"].solved or (one.case.raid * (len(one.case.questions) == 1))
    verdict = Line(f"You accuse {suspect.name}, and you are right.{late}", Tone.HINT)
    angel.show([verdict, *[Line(text.painted(story))] * bool(story)])


def is_plain(angel: Character, one: OpenCase, name: str) -> bool:
    """Return whether accusing someone of this name, from here, would be taken as in this case."""
    try:
        return _suspect(angel, name)[0].area_key == one.area_key
    except Refusal:
        return False


def choose_raid(angel: Character, typed: str) -> OpenCase | None:
    """Test the place and time of a `raid`, and return its case, or None if the guess was wrong.

    A wrong guess is charged and told. Raises a Refusal, at no cost, if it cannot be tested here.
    """
    angel.check_at_liberty()
    one = progress.local(angel)
    if not one or one.step:
        raise Refusal("You have no case that ends here. `journal` has those that are open.")
    named = _place_and_time(angel, one, typed)
    for asked, key in named.items():
        if key != one.case.questions[asked].answer:
            option = one.case.questions[asked].options[key]
            verdict = f"It is not {option.name}."
            if asked == "when" and "where" in named:
                verdict = f"The place is right, but the time is not {option.name}."
            _charge(angel, one, key, option.wrong, verdict)
            return None
        one = one.with_file(right=(*one.file.right, key))
    if named:
        when = [one.answer("when").name] if "when" in one.case.questions else []
        verdict = " ".join(["You have it right.", *(f"The time is {name}." for name in when)])
        angel.show([Line(verdict, Tone.HINT), Line(text.painted(one.case.raid))])
    if not (one.is_settled("who") or one.file.unnamed):
        one = one.with_file(unnamed=True)
        warning = (
            "You are going in without having accused anyone rightly. That counts as a wrong guess, "
            "unless you `accuse` someone whom your notes prove it against."
        )
        angel.show([Line(warning, Tone.HINT)])
    progress.save(angel, one)
    _bring_crewmates_up(angel, one)
    return one


def _bring_crewmates_up(angel: Character, one: OpenCase) -> None:
    """Give the answers to crewmates who go in on the same case, with the wrong guesses."""
    for mate, theirs in progress.sharers(angel, one):
        if not theirs.step:
            shared = theirs.with_file(
                right=tuple(dict.fromkeys((*theirs.file.right, *one.file.right))),
                wrong=tuple(dict.fromkeys((*theirs.file.wrong, *one.file.wrong))),
                carried=max(theirs.file.carried, int(one.file.carried)),
            )
            unnamed = theirs.file.unnamed or not shared.is_settled("who")
            progress.save(mate, shared.with_file(unnamed=unnamed))


def _charge(angel: Character, one: OpenCase, key: str, story: str, verdict: str) -> None:
    alarm = one.alarm + live_rules().book.cases.wrong_alarm
    after = progress.save(angel, one.with_file(wrong=(*one.file.wrong, key), alarm=alarm))
    cost = f"The alarm is now {alarm}, and the case will pay {after.pay_share:.0%} of its worth."
    told = [Line(text.painted(story), Tone.BAD)] * bool(story)
    warning = f" {forewarning(alarm)}" * bool(alarm)
    angel.show([*told, Line(f"{verdict} {cost}{warning}", Tone.HINT)])


def _suspect(angel: Character, typed: str) -> tuple[OpenCase, str]:
    every = [one for one in progress.open_cases(angel) if "who" in one.case.questions]
    if not (every := [one for one in every if not one.step]):
        raise Refusal(
            "You have no case with suspects in it yet. `journal` has those that are open."
        )
    meant = [
        (one, key)
        for one in every
        for key in _meant(naming_words(typed), options(one, "who").items())
    ]
    for narrowed in (
        meant,
        waiting := [pair for pair in meant if not pair[0].is_settled("who")],
        [pair for pair in waiting if pair[0].area_key == angel.location.placement.area],
    ):
        if len(narrowed) == 1:
            return narrowed[0]
    if meant:
        names = (
            f"{one.case.questions['who'].options[key].name} ({one.case.name})" for one, key in meant
        )
        raise Refusal(
            f"That could be {listed(names, 'or')}. Give the whole name, in the case's own district."
        )
    lists = [
        f"{one.case.name} has {listed(it.name for it in left.values())}."
        for one in every
        if (left := untried(one, "who"))
    ]
    ask = f"No suspect is called '{typed}', so nothing is lost." if typed else "Accuse whom?"
    raise Refusal(" ".join([ask, *lists]) if lists else "You have named everyone that you need to.")


def _place_and_time(angel: Character, one: OpenCase, typed: str) -> dict[Asked, str]:
    """Return the option named for each question of the raid that is still open, the place first."""
    room, asks = angel.location, one.case.questions
    named = _read(one, typed)
    if named is None:
        raise Refusal(f"'{typed}' is not one place and one time of this case. {_usage(one)}")
    if "where" not in named and "where" in asks and not one.is_settled("where"):
        places = untried(one, "where")
        near = [key for key, it in places.items() if one.is_in(room, one.door_of(it))]
        # A bare `raid` is too easily typed to stand for a guess.
        if len(near) == 1 and named:
            named = {"where": near[0], **named}
    for asked, key in named.items():
        name = asks[asked].options[key].name
        if one.is_ruled_out(asked, key):
            raise Refusal(f"You have tried {name} already, and were wrong.")
        if one.is_settled(asked) and key != asks[asked].answer:
            raise Refusal(f"You already know that it is {one.answer(asked).name}, and not {name}.")
    if any(asked not in named and not one.is_settled(asked) for asked in OF_THE_RAID):
        raise Refusal(f"A raid needs its place and its time settled first. {_usage(one)}")
    door = one.door_of(asks["where"].options[named["where"]]) if "where" in named else one.door
    if not one.is_in(room, door):
        title = one.area.rooms[door].title
        raise Refusal(f"That raid goes in from {title}. `travel {title}` takes you there.")
    return {asked: key for asked, key in named.items() if not one.is_settled(asked)}


def _read(one: OpenCase, typed: str) -> dict[Asked, str] | None:
    """Return the place, the time or both that `typed` names, or None unless it has one reading."""
    words, readings = naming_words(typed), list[dict[Asked, str]]()
    if not words:
        return {}

    def meant(asked: Asked, part: list[str]) -> list[str]:
        if not part:
            return [""]
        return _meant(part, options(one, asked).items()) if asked in one.case.questions else []

    for cut in range(len(words) + 1):
        for place, time in ((words[:cut], words[cut:]), (words[cut:], words[:cut])):
            for keys in product(meant("where", place), meant("when", time)):
                reading = {asked: key for asked, key in zip(OF_THE_RAID, keys, strict=True) if key}
                readings += [reading] * (reading not in readings)
    whole = [it for it in readings if naming_words(_names(one, it)) == words]
    return found[0] if len(found := whole or readings) == 1 else None


def _names(one: OpenCase, named: Mapping[Asked, str]) -> str:
    return " ".join(one.case.questions[asked].options[key].name for asked, key in named.items())


def _usage(one: OpenCase) -> str:
    """Return what `raid` takes in this case."""
    left = {
        noun: listed((it.name for it in found.values()), "or")
        for asked, noun in zip(OF_THE_RAID, ("place", "time"), strict=True)
        if (found := untried(one, asked))
    }
    form = choices([" ".join(["raid", *(f"<{noun}>" for noun in left)])])
    return " ".join([f"Type {form}.", *(f"The {noun} is {names}." for noun, names in left.items())])


def _meant(words: list[str], among: Iterable[tuple[str, Option]]) -> list[str]:
    """Return the options whose names are these words, or else have them all. None may be cut."""
    names = {key: option.words for key, option in among}
    exact = [key for key, name in names.items() if name == words]
    return exact or [key for key, name in names.items() if words and set(words) <= set(name)]
