"""The journal, and a room's lines about a case. They say what is known, and give no orders."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from game.text.controls import Controls
from game.text.english import called, capital, choices, counted, listed
from game.text.matching import fold, match_names
from game.text.refusal import Refusal
from game.text.views import BLANK, Block, Line, Tone, View
from world.areas import text
from world.areas.case_schema import Asked, Option, Question
from world.areas.live import districts
from world.city.cases import buttons, guesses, leads, notes, progress
from world.city.cases.open_case import OpenCase
from world.exploration.challenges import name_of
from world.records.areas import PUBLISHED

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

HEADINGS: Mapping[Asked, str] = {"who": "Suspects", "where": "Places", "when": "Times"}
NO_CASE = "You have no case open. A rescue or a prisoner will give you one."
# What follows a case's name in `journal`, to read its clues in full.
IN_FULL = "clues"
WRITTEN_UP = (
    "Somebody at the dojo has written up your legwork so far, and left out the walking. What it "
    "proved is under Known. Whatever it did not is for you to work out: see `help cases`."
)


def journal(angel: Character, typed: str = "") -> View:
    """Return what `journal` shows: the case that `typed` names or the nearest, and the others."""
    every, words = progress.nearest_first(angel), fold(typed).split()
    in_full = words[-1:] == [IN_FULL]
    mates = {one: mate for mate, one in progress.of_the_crew(angel)}
    if not (every or mates):
        view: list[Block] = [Line(NO_CASE, Tone.HINT)]
    else:
        one = _named(every, mates, " ".join(words[: len(words) - in_full]))
        view = [*(_clues(one) if in_full else page(angel, one, mates.get(one)))]
        if one.written_up and not (in_full or one.file.briefed or one in mates):
            view.insert(1, Line(WRITTEN_UP, Tone.HINT))
            progress.save(angel, one.with_file(briefed=True))
        if others := [f"{it.case.name} ({it.area.name})" for it in every if it is not one]:
            view.append(Line(f"Also open, for `journal <case>`: {listed(others)}.", Tone.QUIET))
        if theirs := [
            f"{it.case.name} ({mate.key})" for it, mate in mates.items() if it is not one
        ]:
            view.append(Line(f"Your crew's, to help with: {listed(theirs)}.", Tone.QUIET))
    closed = sum(angel.body.state.career.closed.values())
    return view + [Line(f"You have closed {counted(closed, 'case')}.", Tone.QUIET)] * bool(closed)


def _named(own: list[OpenCase], mates: Mapping[OpenCase, Character], typed: str) -> OpenCase:
    """Return the case that is named, or the nearest. A crewmate's name stands for their nearest."""
    every = [*own, *mates]
    if not typed:
        return every[0]
    names = {mate.key: one for one, mate in reversed(list(mates.items()))}
    names |= {name: one for one in reversed(every) for name in (one.case.name, one.area.name)}
    meant = {names[name] for name in match_names(typed, names)}
    if len(meant) != 1:
        open_ = listed(one.case.name for one in every)
        raise Refusal(f"'{typed}' is not the name of one of your cases. You have {open_}.")
    return meant.pop()


def page(angel: Character, one: OpenCase, mate: Character | None = None) -> Iterator[Block]:
    """Yield the lines of one case, which is the Angel's own or a `mate`'s."""
    case, done = one.case, one.case.steps[: one.file.steps]
    yield Line(f"{case.name} ({one.area.name})", Tone.TITLE)
    if mate:
        whose = f"This is {mate.key}'s case. Beside {mate.key}, you can work its leads for a share."
        yield Line(whose, Tone.HINT)
    so_far = done[-1].learns if done else case.opening
    yield Line(f"So far: {text.painted(so_far)}", Tone.QUIET)
    for asked, question in () if one.step else case.questions.items():
        yield from (BLANK, Line(f"{HEADINGS[asked]}: {question.asks}", Tone.TITLE))
        yield from (Line(f"  {line}") for line in _options(one, asked, question))
    if facts := known(one):
        yield from (BLANK, Line("Known", Tone.TITLE), *(Line(f"  {fact}") for fact in facts))
    if open_ := leads.inquiries(angel, one, mate):
        yield from (BLANK, Line("Leads", Tone.TITLE))
    for it in open_:
        where = capital(progress.whereabouts(one, it.lead))
        about = f" (about {it.name})" * bool(it.lead.person)
        beyond = " You lack the skill for it." * bool(it.lead.tasks and not it.objectives())
        yield Line(f"  {where}{about}: {text.painted(it.lead.journal)}{beyond or _setback(it)}")
        if not beyond:
            yield Controls([buttons.for_lead(one, it.lead, _is_at(angel, one, it.lead.room))])
    if one.may_raid and (one.is_settled("who") or one.file.unnamed):
        yield from (BLANK, Line(text.painted(case.raid)))
    yield from (BLANK, Line(" ".join(_standing(one)), Tone.QUIET))


def _is_at(angel: Character, one: OpenCase, room: str) -> bool:
    return one.is_in(angel.location, room) if room else progress.is_on_its_ground(angel, one)


def _setback(inquiry: leads.Inquiry) -> str:
    """Return, after a space, what has been failed in following a lead and what is left, or ""."""
    if not (failed := inquiry.challenge.failures(inquiry.angel)):
        return ""
    left = listed(map(name_of, inquiry.objectives()), "or")
    return f" You have failed at {listed(one.name for one in failed)}, which leaves {left}."


def marks(question: Question, option: Option) -> list[str]:
    """Return what is and is not true of an option, in the words that the notes use."""
    return [words[key not in option.marks] for key, words in question.marks.items()]


def known(one: OpenCase, keys: list[str] | None = None) -> list[str]:
    """Return each fact that has been learnt, once, or only those from the leads with these keys."""
    found = (one.case.leads[key] for key in (one.found if keys is None else keys))
    return list(dict.fromkeys(fact for lead in found for fact in notes.sentences(one.case, lead)))


def _options(one: OpenCase, asked: Asked, question: Question) -> Iterator[str]:
    """Yield a line for each option. Once one is rightly named, the rest are of no more use."""
    is_settled = one.is_settled(asked)
    for key, option in guesses.options(one, asked).items():
        if is_settled and key != question.answer:
            continue
        verdict = "".join(f" ({word})" for word in [one.verdict(asked, key)] if word)
        said = "".join(f" [{'; '.join(all_)}]" for all_ in [marks(question, option)] if all_)
        door = one.area.rooms[one.door_of(option)].title if asked == "where" else ""
        from_ = f"Raided from {door}." * (door not in option.about)
        about = f"{text.painted(option.about)} {from_}".strip()
        yield f"{capital(option.name)}{verdict}{said}" + f": {about}" * bool(about)


def _standing(one: OpenCase) -> Iterator[str]:
    """Yield the sentences at the foot of a case: the edges, the alarm and the pay."""
    if edges := [words for edge, words in notes.EDGES.items() if edge in one.edges]:
        yield f"For the raid: {listed(edges)}."
    if one.lost:
        yield f"Lost: {listed(one.case.leads[key].name for key in one.lost)}."
    yield f"Alarm: {one.alarm}."
    guessed = f", after {one.mistakes} wrong" * bool(one.mistakes)
    yield f"Pay: {one.pay_share:.0%}{guessed}."
    if not one.step and "where" not in one.case.questions:
        yield f"The raid goes in from {one.area.rooms[one.door].title}."
    if one.clues:
        yield f"`journal {IN_FULL}` has each clue in full."


def _clues(one: OpenCase) -> Iterator[Line]:
    yield Line(f"{one.case.name} ({one.area.name})", Tone.TITLE)
    yield Line(text.painted(one.case.opening))
    if facts := known(one, one.written_up):
        yield from (BLANK, Line(f"From your earlier legwork: {' '.join(facts)}"))
    for it in one.clues:
        who = one.area.everyone.get(it.person)
        says = f"{capital(called(who.name))}: " if who else ""
        yield from (BLANK, Line(f"{says}{text.painted(it.learns)}"))


def room_lines(room: Room, looker: Character) -> Iterator[Line]:
    """Yield a room's lines for the witnesses in it, and for a raid that could go in from it."""
    one = progress.local(looker) if looker.location == room else None
    for it in leads.in_room(looker) if looker.location == room else ():
        if not it.lead.person:
            continue
        who = capital(called(it.case.area.everyone[it.lead.person].name))
        if ways := choices(f"try {name_of(way)}" for way in it.objectives()):
            told = f"{who} will need winning over about {it.name}: {ways}."
            yield Line(f"{it.case.case.name}: {told}", Tone.HINT)
        elif not it.lead.tasks:
            yield Line(f"{it.case.case.name}: {who} could be asked about {it.name}.", Tone.HINT)
    if one and not one.step and (line := _raid_line(one, room)):
        yield Line(f"{one.case.name}: {line}", Tone.HINT)
    elif room.site[1] == PUBLISHED and (area := districts.every().get(room.site[0])) and area.case:
        door, way, _ = area.thresholds[0]
        # That would give the place away, in a case that asks for it.
        if door == room.placement.key and "where" not in area.case.questions:
            yield Line(f"The way {way} is shut to you until a case leads there.", Tone.QUIET)


def _raid_line(one: OpenCase, room: Room) -> str:
    time = "" if one.is_settled("when") else " <time>"
    if one.is_settled("where"):
        return f"the `raid{time}` goes in from here." * one.is_in(room, one.door)
    places = guesses.untried(one, "where").values()
    near = listed((it.name for it in places if one.is_in(room, one.door_of(it))), "or")
    return f"you could `raid <place>{time}` from here, if it is {near}." * bool(near)
