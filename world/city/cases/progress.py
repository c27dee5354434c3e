"""An Angel's cases: opening one, storing each clue, and closing it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from game.text.english import called, capital
from game.text.views import BLANK, Line, Tone, View
from world.areas import RAID, text
from world.areas.case_schema import Lead
from world.areas.live import districts
from world.areas.schema import Area
from world.characters import away, residents
from world.city import payouts
from world.city.cases import notes, plans
from world.city.cases.open_case import OpenCase
from world.crews import lookup as crews
from world.records import decks, obstacles
from world.records.areas import DRAFT, PUBLISHED
from world.records.careers import CaseFile
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.characters import Character


# What the key of every try at a case's task begins with.
TRIES = "case/"
# The most open cases that are kept in memory.
MOST_KEPT = 3000

# By Angel and area, the longest unchanged first.
_kept = Store(dict[tuple[int, str], OpenCase])
# The draft that each builder's avatar last began a playtest of, under its area's key.
_drafts = Store(dict[int, dict[str, Area]])


def play_draft(avatar: Character, area_key: str, area: Area) -> None:
    """Make a draft's written case, if it has one, the only case that an avatar can have."""
    _drafts()[avatar.id] = {area_key: area} if area.case else {}
    avatar.body.change(avatar.body.state.gaining(cases={}, closed={}))
    obstacles.drop(f"{TRIES}{avatar.id}/")


def _areas(angel: Character) -> Mapping[str, Area]:
    return _drafts().get(angel.id, districts.every())


def open_case(angel: Character, area_key: str) -> OpenCase | None:
    """Return an Angel's open case in an area, or None.

    One whose area has been withdrawn is kept, in case that comes back.
    """
    file = angel.body.state.career.cases.get(area_key)
    if not (file and (area := _areas(angel).get(area_key))):
        return None
    one = _kept().get((angel.id, area_key))
    if one and one.area is area and one.file == file:
        return one
    plan = plans.plan_of(angel, area_key, area, file)
    instance = DRAFT if angel.id in _drafts() else PUBLISHED
    return _keep(angel, OpenCase(area_key, area, plan, file, instance)) if plan else None


def _keep(angel: Character, one: OpenCase) -> OpenCase:
    kept = _kept()
    kept.pop((angel.id, one.area_key), None)
    kept[angel.id, one.area_key] = one
    if len(kept) > MOST_KEPT:
        del kept[next(iter(kept))]
    return one


def open_cases(angel: Character) -> list[OpenCase]:
    """Return an Angel's open cases in the order of the districts, which is from the easiest."""
    return [one for area_key in _areas(angel) if (one := open_case(angel, area_key))]


def nearest_first(angel: Character) -> list[OpenCase]:
    """Return an Angel's open cases: that of this district, then those of its gang, then the rest.

    Inside a raid, those that are ready to be raided come first.
    """
    area = angel.location.placement.area
    gang, in_a_raid = districts.gang_of(area), area.startswith(RAID)

    def distance(one: OpenCase) -> tuple[bool, ...]:
        return in_a_raid and not one.may_raid, one.area_key != area, one.area.district.gang != gang

    return sorted(open_cases(angel), key=distance)


def local(angel: Character) -> OpenCase | None:
    """Return the open case of the area that the Angel is in, or None."""
    return open_case(angel, angel.location.placement.area)


def is_on_its_ground(angel: Character, one: OpenCase) -> bool:
    """Return whether the Angel is in a district of the gang that a case is against."""
    return districts.gang_of(angel.location.placement.area) == one.area.district.gang


def here(angel: Character) -> OpenCase | None:
    """Return the open case whose raid is open, and goes in from the Angel's room, or None."""
    found = local(angel)
    return found if found and found.may_raid and found.is_in(angel.location, found.door) else None


def save(angel: Character, one: OpenCase) -> OpenCase:
    """Store a case's file, and return the case."""
    state = angel.body.state
    angel.body.change(state.gaining(cases=state.career.cases | {one.area_key: one.file}))
    return _keep(angel, one)


def tip_off(angel: Character, area_key: str, gang: str) -> bool:
    """Open a case against a gang, and return True, unless the Angel has it open already."""
    area_key, career = _home(angel, area_key, gang), angel.body.state.career
    area = _areas(angel).get(area_key)
    if area_key in career.cases or not area:
        return False
    file = CaseFile(generated=not area.case or bool(career.closed.get(area_key)))
    if file.generated and (theirs := _a_crewmates(angel, area_key)):
        plans.keep(angel, area_key, theirs.plan)
    if not (plan := plans.plan_of(angel, area_key, area, file)):
        return False
    if file.generated:
        decks.note(angel.id, f"had-case/{plan.seed}")
    _kept().pop((angel.id, area_key), None)
    angel.body.change(angel.body.state.gaining(cases=career.cases | {area_key: file}))
    title = Line(f"A new case: {plan.case.name}", Tone.TITLE)
    hint = Line("It will keep, in your `journal`.", Tone.HINT)
    away.tell(angel, [BLANK, title, Line(text.painted(plan.case.opening)), hint])
    return True


def _a_crewmates(angel: Character, area_key: str) -> OpenCase | None:
    """Return a generated case, new to the Angel, that a crewmate here has yet to guess at."""
    for mate in payouts.with_crewmates(angel)[1:]:
        one = open_case(mate, area_key)
        untouched = one and not (one.is_written or one.file.right or one.file.wrong)
        if one and untouched and not decks.met(angel.id, f"had-case/{one.plan.seed}"):
            return one
    return None


def close(angel: Character, one: OpenCase, state: CharacterState, paid: bool) -> CharacterState:
    """Return `state` with the case closed, for the caller to save, and drop what else it stored.

    If it is `paid`, the residents who helped will remember it.
    """
    career, key = state.career, one.area_key
    obstacles.drop(tries_key(angel, one))
    plans.forget(angel, key)
    _kept().pop((angel.id, key), None)
    helpers = one.helpers if paid else ()
    return residents.with_favours(state, key, helpers, f"how you closed {one.case.name}").gaining(
        cases={area: file for area, file in career.cases.items() if area != key},
        closed=career.closed | {key: career.closed.get(key, 0) + 1},
    )


def wants(angel: Character, area_key: str, gang: str) -> bool:
    """Return whether one of a gang, arrested in that area, has anything to tell the Angel."""
    home = _home(angel, area_key, gang)
    waiting = any(map(_waits_for_a_prisoner, _against(angel, area_key, gang)))
    return waiting or bool(home and home not in angel.body.state.career.cases)


def clue(angel: Character, area_key: str, gang: str) -> bool:
    """Give an Angel what a prisoner knows: a clue, or else a new case. Return if there was any."""
    for one in filter(_waits_for_a_prisoner, _against(angel, area_key, gang)):
        if one.step:
            advance(angel, one)
        else:
            learn(angel, one, _from_prisoners(one)[0])
        return True
    return tip_off(angel, area_key, gang)


def give_lead(angel: Character, area_key: str, gang: str) -> bool:
    """Hand an Angel a clue against a gang with no roll, or else a new case. Return if so.

    It is the next step, or the lead that rules most out. One that was lost can come back this way.
    A case has few of these, and none is the last thing that it needs.
    """
    most = live_rules().book.cases.gifts
    for one in (one for one in _against(angel, area_key, gang) if one.file.gifts < most):
        given = one.with_file(gifts=one.file.gifts + 1)
        if one.step and (one.case.questions or one.case.steps[one.file.steps + 1 :]):
            advance(angel, given)
            return True
        if key := best_gift(one, sparing=True):
            hand_over(angel, given, key)
            return True
    return tip_off(angel, area_key, gang)


def hand_over(angel: Character, one: OpenCase, key: str) -> None:
    """Give an Angel the clue of a lead that they have not followed, and say which lead it is."""
    lead = one.case.leads[key]
    where = one.area.rooms[lead.room].title if lead.room in one.area.rooms else "the gang"
    saves = f"This is passed on to you from {where}, and saves you a lead in {one.case.name}."
    angel.show([Line(saves, Tone.QUIET), Line(text.painted(lead.journal))])
    learn(angel, one, key)


def gifts(one: OpenCase) -> list[str]:
    """Return the keys of the leads, lost or open, but for those that have nothing new."""
    leads = one.case.leads
    known = [fact for key in one.found for fact in leads[key].facts]
    return [
        key
        for key in (*one.lost, *one.leads)
        if leads[key].edge not in (None, *one.edges)
        or not leads[key].facts
        or any(fact not in known for fact in leads[key].facts)
    ]


def best_gift(one: OpenCase, source: str = "", sparing: bool = False) -> str:
    """Return the key of the lead, open or lost, that rules most out, or "" if there is none.

    One from `source` comes first, if it rules anything out. If `sparing`, it is none that would
    solve the case, even with all that prisoners have yet to tell.
    """
    now, keys = len(one.solutions()), gifts(one)
    if sparing and now > 1:
        told = [key for key, lead in one.case.leads.items() if lead.source == "prisoner"]
        keys = [key for key in keys if key not in told and len(one.solutions(key, *told)) > 1]

    def worth(key: str) -> tuple[bool, int]:
        ruled_out = now - len(one.solutions(key))
        return bool(ruled_out) and one.case.leads[key].source == source, ruled_out

    return max(keys, key=worth, default="")


def advance(angel: Character, one: OpenCase, heard: bool = False) -> View:
    """Store that the next step is done. Show and return what was learnt, unless it was `heard`."""
    assert one.step
    after = save(angel, one.with_file(steps=one.file.steps + 1))
    learnt = [] if heard else [_told(one, one.step.person, one.step.learns)]
    why = after.step.journal if after.step else "" if after.case.questions else after.case.raid
    next_ = [Line(text.painted(why))] if why else _new_leads(one, after)
    angel.show(view := [*learnt, BLANK, Line(one.case.name, Tone.TITLE), *next_])
    return view


def learn(angel: Character, one: OpenCase, key: str, heard: bool = False) -> View:
    """Store a lead's clue. Show and return it, unless it was `heard`, with what it proves."""
    lead = one.case.leads[key]
    after = save(angel, one.with_file(found=(*one.file.found, key)))
    noted = notes.sentences(one.case, lead)
    noted += [f"For the raid: {notes.EDGES[lead.edge]}."] if lead.edge else []
    angel.show(
        view := [
            *([] if heard else [_told(one, lead.person, lead.learns)]),
            *[Line(f"Noted, for {one.case.name}: {' '.join(noted)}", Tone.HINT)] * bool(noted),
            *_new_leads(one, after),
        ]
    )
    return view


def of_the_crew(angel: Character, beside: bool = False) -> list[tuple[Character, OpenCase]]:
    """Return the cases of crewmates in play that are not the Angel's too, each with its owner.

    With `beside`, they are only the local ones of those in the same room.
    """
    room = angel.location
    if beside and len(room.players) < 2:
        return []
    found: list[tuple[Character, OpenCase]] = []
    for mate in (one for one in crews.crewmates(angel) if one.location == room or not beside):
        for one in filter(None, [local(mate)]) if beside else nearest_first(mate):
            known = filter(None, (open_case(angel, one.area_key), *(it for _, it in found)))
            found += [(mate, one)] * (not any(map(one.is_same, known)))
    return found


def sharers(angel: Character, one: OpenCase) -> Iterator[tuple[Character, OpenCase]]:
    """Yield each crewmate beside the Angel who has the same case, and how it stands for them."""
    for mate in payouts.with_crewmates(angel)[1:]:
        if (theirs := open_case(mate, one.area_key)) and theirs.is_same(one):
            yield mate, theirs


def tries_key(angel: Character, one: OpenCase) -> str:
    """Return the prefix of the keys under which an Angel's tries at a case's tasks are stored."""
    return f"{TRIES}{angel.id}/{one.area_key}/"


def whereabouts(one: OpenCase, lead: Lead) -> str:
    """Return where a lead is, as in "Mrs Garrity, at The Lodge"."""
    if lead.source == "prisoner":
        return "any of the gang, under arrest"
    what = called(one.area.everyone[lead.person].name) if lead.person else lead.name
    return f"{what}, at {one.area.rooms[lead.room].title}"


def _new_leads(before: OpenCase, after: OpenCase) -> View:
    new = [whereabouts(after, lead) for key, lead in after.leads.items() if key not in before.leads]
    heading = "New leads" if new[1:] else "A new lead"
    return [Line(f"{heading}: {'; '.join(dict.fromkeys(new))}.", Tone.HINT)] * bool(new)


def _told(one: OpenCase, person: str, learns: str) -> Line:
    """Return a clue as a line. What a witness says is put in their name."""
    if who := one.area.everyone.get(person):
        return Line(f'{capital(called(who.name))} has this for you: "{text.painted(learns)}"')
    return Line(text.painted(learns))


def _against(angel: Character, area_key: str, gang: str) -> list[OpenCase]:
    """Return an Angel's open cases against a gang, with that of this area first."""
    theirs = (one for one in open_cases(angel) if one.area.district.gang == gang)
    return sorted(theirs, key=lambda one: one.area_key != area_key)


def _from_prisoners(one: OpenCase) -> list[str]:
    return [key for key, lead in one.leads.items() if lead.source == "prisoner"]


def _waits_for_a_prisoner(one: OpenCase) -> bool:
    return one.step.kind.takes_clue if one.step else bool(_from_prisoners(one))


def _home(angel: Character, area_key: str, gang: str) -> str:
    """Return the area whose case a clue opens: its own if that is written, or else the gang's."""
    every = _areas(angel)
    theirs = (key for key, area in every.items() if area.district.gang == gang)
    return min(theirs, key=lambda key: (not every[key].case, key != area_key), default="")
