"""The raid that ends a case: what is raided, and what winning it brings."""

from __future__ import annotations

from functools import cache
from random import Random
from string import capwords
from typing import TYPE_CHECKING

from game.text.english import called, capital
from game.text.views import BLANK, Line, Tone
from world import signals
from world.areas import text
from world.areas.blueprints import schema as blueprints
from world.areas.blueprints.generator import BuildOptions, generate_area
from world.areas.blueprints.schema import Blueprint
from world.areas.gangs import gangs
from world.areas.live import districts
from world.areas.npc_schema import Person
from world.areas.schema import Area, Document
from world.characters import successors
from world.characters.body import saving
from world.characters.online import names_of, playing
from world.city import payouts, sentences
from world.city.cases import guesses
from world.city.cases import progress as cases
from world.city.cases.casebook import casebook
from world.city.cases.generator import CasePlan, patrol_data
from world.city.cases.open_case import OpenCase
from world.city.raids import entry
from world.city.raids.plans import CASE, Intel, RaidPlan, Victory
from world.records import newspaper
from world.records.areas import DRAFT
from world.records.models import RaidRecord
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character


async def go_in(angel: Character, typed: str) -> None:
    """Begin the raid of the Angel's case, if they have its place and its time right."""
    found = guesses.choose_raid(angel, typed)
    if found and found.instance == DRAFT:
        angel.show([Line(f"In a draft you walk straight in: `{found.plan.way}`.", Tone.HINT)])
    elif found:
        await begin(angel, found)


async def begin(angel: Character, found: OpenCase) -> None:
    """Begin a case's raid, from the room that the Angel is in."""
    closed = angel.body.state.career.closed.get(found.area_key, 0)
    document, boss = den(found.area, found.plan, closed)
    if not found.is_written and _is_away(angel, found, boss):
        away, boss = boss, _stand_in(document, boss, found.plan.seed)
        told = f"{away} is in a cell, as it turns out, and has been running this through {boss}."
        angel.show([Line(told, Tone.QUIET)])
    intel = Intel(edges=tuple(sorted(found.edges)), evidence=found.evidence, alarm=found.alarm)
    plan = RaidPlan(found.area_key, document, boss, way_in=found.plan.way, intel=intel)
    await entry.begin(angel, plan)


def _is_away(angel: Character, found: OpenCase, boss: str) -> bool:
    """Return whether a den's boss was in the Angel's custody when its raid was first begun."""
    begun = RaidRecord.objects.filter(angel=angel, area=found.area_key, purpose=CASE, closed=False)
    met = begun.values_list("boss", flat=True).first()
    return bool(met != boss) if met else sentences.is_inside(angel.id, boss)


def _stand_in(document: Document, boss: str, seed: int) -> str:
    """Edit a den so that somebody else has its boss's place, and return their name."""
    people = document["people"]
    key = next(key for key, one in people.items() if one["name"] == boss)
    other = successors.holder(Person.model_validate(people[key]), seed, 1)
    about = f"{other.description} This is who runs things while {boss} is inside."
    kept = {
        name: it for name, it in people[key].items() if name not in ("parting", "yielding", "talk")
    }
    people[key] = kept | {"name": other.name, "description": about}
    for room in document["rooms"].values():
        for one in room.get("occupants", ()):
            if one["person"] == key:
                one["triggers"] = [it for it in one.get("triggers", ()) if it["do"] != "say"]
    return other.name


def den(area: Area, plan: CasePlan, closed: int) -> tuple[Document, str]:
    """Return the area document of a case's hideout, or of a fresh den, and its boss's name."""
    gang = str(area.district.gang)
    if plan.way:
        document, boss = area.hideout.document(), area.everyone[plan.case.boss].name
    else:
        name, blueprint = _premises(plan)
        difficulty = "hard" if closed > 2 else "normal"
        order = BuildOptions(name, plan.seed, "small", difficulty, gang, plan.boss)
        document = generate_area(blueprint, order)
        names = {one["name"] for one in document["people"].values()}
        boss = next(one.name for one in gangs().gangs[gang].ranks["boss"] if one.name in names)
    return document, boss


def _premises(plan: CasePlan) -> tuple[str, Blueprint]:
    """Return a den's name, and its blueprint with the entrance and the lair of the case's place."""
    where = plan.case.questions.get("where")
    place = where.options[where.answer].name if where else ""
    premises = next((one for one in casebook().options.premises if one.name == place), None)
    if not premises:
        return plan.case.name, _blueprint(Random(plan.seed).choice(patrol_data().dens))
    blueprint, title = _blueprint(premises.blueprint), capwords(place.removeprefix("the "))
    parts = {
        key: part.model_copy(update={"names": (premises.lair,)}) if part.post == "boss" else part
        for key, part in blueprint.parts.items()
    }
    key, first = next(iter(parts.items()))
    description = ((premises.outside,), *first.description)
    parts[key] = first.model_copy(
        update={"names": (f"Outside the {title}",), "description": description}
    )
    words = blueprint.words | {word: (said,) for word, said in premises.words.items()}
    return f"The {title}", blueprint.model_copy(update={"parts": parts, "words": words})


@cache
def _blueprint(name: str) -> Blueprint:
    return blueprints.read(blueprints.files()[name])


def close(victory: Victory) -> None:
    """Close the case of a raid's owner, and of any with them who had come as far.

    The rest have a share of the pay, and any who found one of its clues have the standing and
    experience too. A boss who was no `match` for anyone pays little, or a builder
    could write an easy one.
    """
    raid, angels, paid, match = victory.raid, victory.angels, victory.arrested, victory.match
    if raid.purpose != CASE:
        return
    book, owner = live_rules().book, raid.angel
    owners = cases.open_case(owner, raid.area) if owner else None
    partners = [one for one in playing() if owners and one.id in owners.file.partners]
    before = payouts.snapshot(filter(None, (owner, *angels, *partners)))
    found = {one: cases.open_case(one, raid.area) for one in before}
    name = mine.case.name if (mine := found.get(owner)) else ""
    closing = {
        one: it for one, it in found.items() if it and mine and it.may_raid and it.is_same(mine)
    }
    states = {}
    for angel, state in before.items():
        whole = angel in closing or angel in partners
        if paid:
            theirs = closing.get(angel, mine)
            part = (1 if match else book.patrol.easy_case) * (theirs.pay_share if theirs else 1)
            standing = round(book.patrol.case_standing * part / (1 if whole else 2))
            cash = payouts.share(round(book.patrol.case_cash * part), before)
            state = state.gaining(cash, standing)
            state = state.earning(round(book.patrol.case_experience * part * whole))
        if angel in closing:
            state = cases.close(angel, closing[angel], state, paid)
        states[angel] = state
    with saving(states):
        districts.shift(raid.area, book.city.case_safety * paid)
        fate = f"is in custody, thanks to {names_of(before)}" if paid else "has been found dead"
        newspaper.add_story(newspaper.CASE, f"{capital(called(raid.boss))} {fate}.")
    for angel, it in closing.items():
        dead = "Dead, there is nobody to stand trial, and no reward. But it is over."
        ending = text.painted(it.case.closing) if paid else dead
        angel.show([BLANK, Line(f"Case closed: {name}", Tone.TITLE), Line(ending)])
        if paid and it.mistakes:
            angel.show([Line(f"Wrong guesses leave {it.pay_share:.0%} of the pay.", Tone.HINT)])
    for angel in before.keys() - closing.keys() if paid else ():
        angel.show([Line("That closes somebody else's case, and you have a share of the reward.")])
    payouts.tell_gains(before)
    if closing and paid and raid.door:
        signals.case_closed.send(list(closing), raid.door, str(districts.gang_of(raid.area)))
