"""What `turf` shows: the season, the blocks, the operations and the roll of honour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil
from typing import TYPE_CHECKING

from game.text.controls import Button, Controls
from game.text.english import capital, counted, listed
from game.text.matching import did_you_mean, match_names
from game.text.refusal import Refusal
from game.text.views import BLANK, Block, Line, Table, Tone, View
from game.war.front import Front
from game.war.keeping import kept, price
from game.war.state import FULL, Operation
from game.war.work import pressed_by
from world.areas.live import blocks, districts
from world.areas.war_schema import leaders, lieutenants_of
from world.city.raids import sites
from world.city.war import deeds, ground, holders, keeping, seasons, store, tips, wording
from world.city.war.wording import called, told
from world.crews import lookup as crews
from world.records import efforts
from world.runtime import durations

if TYPE_CHECKING:
    from typeclasses.characters import Character

MOST_DISTRICTS = 12
_MORE = Line("There are also `turf <block>`, `turf city` and `turf roll`.", Tone.HINT)


def summary(angel: Character) -> View:
    """Return the season, the blocks of the Angel's district, and what there is for them to do."""
    front = _front()
    here, raid = ground.block_of(angel.location), sites.of(angel.location)
    near = ground.block_of(raid.door) if raid and raid.door else here
    district = front.city.blocks[near].district if near else next(iter(front.city.districts))
    view: list[Block] = [*season_lines(front), Line(_own_work(angel, front.war.season))]
    view += _assault_lines(front, angel)
    view += [BLANK, *_district(front, district, near)]
    if operations := list(_operation_lines(front, angel)):
        view += [BLANK, Line("Operations", Tone.TITLE), *operations]
    buttons = [Button("The whole city", "turf city"), Button("Roll of honour", "turf roll")]
    member = crews.find_membership(angel)
    crew = member.crew_id if member else 0
    if keep := kept(front, crew):
        view += [BLANK, Line(keep.name, Tone.TITLE), Line(keeping.describe(front, keep))]
        buttons += [Button("Pay for a full watch", "turf fund")] * (keeping.watch(keep) < FULL)
    elif crew in front.war.keeps:
        text = "Your crew has no block just now, but still has its watch. A `turf claim` is free."
        view.append(Line(text, Tone.HINT))
    if not keep and here and holders.holder(here) == holders.Holder():
        offer = told("A crew can keep $block, by `turf claim`", here)
        cost = f", for ${dollars:,}" if (dollars := price(front, crew)) else ""
        view.append(Line(f"{offer}{cost}.", Tone.HINT))
        buttons += [Button(f"Claim this block{cost}", "turf claim")] * bool(crew)
    return [*view, _MORE, Controls([*buttons, Button("The paper", "paper")])]


def season_lines(front: Front) -> list[Line]:
    """Return the season's title, and how near it is to its end."""
    war = front.war
    title = Line(f"Season {war.season}: the war on {called(war.gang)}", Tone.TITLE)
    if not (assault := war.assault):
        strength = ceil(war.strength(war.gang))
        return [title, Line(f"Their strength is {strength} of {FULL}. At 0, the assault opens.")]
    left = assault.closes - front.now
    until = f"for {durations.wait(left)} more" if left > 0 else "until a part has been played"
    until = "and is about to close" if left <= 0 and assault.parts else until
    had = f"{counted(assault.parts, 'Angel')} so far" if assault.parts else "Nobody has gone in yet"
    text = f"They are cornered in $block. The assault is open {until}. {had}."
    return [title, Line(told(text, assault.block))]


def whole_city() -> View:
    """Return the gangs, and the blocks of the first few districts."""
    front = _front()
    gangs = [
        (
            capital(called(gang)),
            str(ceil(front.war.strength(gang))),
            str(len(front.held_by(gang))),
            listed(one.name for one in lieutenants_of(gang).values()),
        )
        for gang in front.city.gangs
    ]
    view: list[Block] = [Table(("Gang", "Strength", "Blocks", "Lieutenants"), gangs)]
    every = list(front.city.districts)
    for district in every[:MOST_DISTRICTS]:
        view += [BLANK, *_district(front, district)]
    if rest := every[MOST_DISTRICTS:]:
        view.append(Line(f"And {len(rest)} more: `turf <district>` shows any.", Tone.HINT))
    return view


def named(angel: Character, typed: str) -> View:
    """Return the block or the district that `typed` names."""
    front = _front()
    places = {districts.every()[key].name: key for key in front.city.districts}
    places |= {one.name: one.id for one in blocks.every().values()}
    if not (found := match_names(typed, places)):
        raise Refusal(
            f"There is no block or district called '{typed}'.{did_you_mean(typed, places)} "
            "`turf city` lists them."
        )
    if found[1:]:
        raise Refusal(f"That could be {listed(found[:5], 'or')}. Give more of the name.")
    key = places[found[0]]
    return _block(front, angel, key) if key in front.city.blocks else _district(front, key)


def roll(angel: Character, season: int | None) -> View:
    """Return the roll of honour of a past season, or the present one's as it stands."""
    front = _front()
    war, season = front.war, season or front.war.season
    if mark := war.marks.get(season):
        title = f"Season {season}: {called(mark.gang)}, beaten in {wording.block_name(mark.block)}"
        names: Sequence[tuple[str, int]] = mark.roll
    elif season == war.season:
        title = f"Season {season}: {called(war.gang)}, so far"
        names = efforts.greatest(efforts.in_season(season), front.rules.roll)
    else:
        raise Refusal(f"There has been no season {season}. This is season {war.season}.")
    rows = [(str(place), name, f"{points:,}") for place, (name, points) in enumerate(names, 1)]
    view: list[Block] = [Line(title, Tone.TITLE)]
    view += [Table(("Place", "Angel", "Work"), rows)] * bool(rows)
    view.append(Line(_own_work(angel, season)))
    if war.marks and not mark:
        last = max(war.marks)
        view.append(Line(f"`turf roll {last}` is the last season's.", Tone.HINT))
    return view


def _front() -> Front:
    if not (front := store.front()).city.blocks:
        raise Refusal("No district has a gang just now, so there is no war. Try again later.")
    return front


def _own_work(angel: Character, season: int) -> str:
    key, part = efforts.in_season(season), efforts.in_assault(season)
    own = efforts.of(angel.id, (key, part))
    if not (points := own.get(key)):
        if season in store.war().marks:
            return "You had no part in that one."
        return "You have yet to lend a hand. Every rescue, arrest and closed case counts."
    place = f"place {efforts.count(key, points) + 1} of {efforts.count(key)} on the roll"
    assault = " You were in the assault." * (part in own)
    return f"Your work: {counted(points, 'point')}, and {place}.{assault}"


def _assault_lines(front: Front, angel: Character) -> View:
    if not (assault := seasons.assault()) or seasons.has_played(angel):
        return []
    way = _way_to(angel, assault.block)
    return [Line(f"There is a part for you: {way}`assault`.", Tone.HINT)]


def _way_to(angel: Character, block: str) -> str:
    if ground.block_of(angel.location) == block:
        return ""
    found = blocks.every()[block]
    return f"`travel {districts.every()[found.area_key].rooms[found.heart].title}`, and then "


def _district(front: Front, district: str, here: str | None = None) -> View:
    ids = front.city.districts[district]
    rows = [
        (
            ground.name_of(block) + " (here)" * (block == here),
            wording.holder_name(holder := holders.holder(block)),
            f"{deeds.percent(front, block)}%" if holder.gang else "",
            _opens(block),
        )
        for block in ids
    ]
    links = [f"turf {ground.name_of(block)}" for block in ids]
    table = Table(("Block", "Held by", "Grip", "When free"), rows, links)
    return [Line(districts.every()[district].name, Tone.TITLE), table]


def _opens(block: str) -> str:
    opens = blocks.every()[block].written.opens
    return capital(opens.name) if opens else ""


def _block(front: Front, angel: Character, block: str) -> View:
    place, holder = blocks.every()[block], holders.holder(block)
    lines = [Line(f"{place.name} ({districts.every()[place.area_key].name})", Tone.TITLE)]
    if holder.gang:
        lines.append(
            Line(f"Held by {called(holder.gang)}, with a grip of {deeds.percent(front, block)}%.")
        )
        key = efforts.on_block(block)
        if most := efforts.greatest(key, wording.MOST_NAMED):
            own = efforts.of(angel.id, [key]).get(key, 0)
            hands = listed(f"{name} ({points})" for name, points in most)
            lines.append(Line(f"Most work here: {hands}. Yours: {own}."))
    else:
        lines.append(Line(f"Kept by {holder.crew_name}." if holder.crew else "It is free."))
        if spills := pressed_by(front, block):
            lines.append(Line(told("Work here loosens the grip on $block.", spills)))
    if block in front.memorials:
        lines.append(Line("A season was won here, and no gang will move on it."))
    if opens := _opens(block):
        lines.append(Line(f"{'When it is free' if holder.gang else 'Open'}: {opens}."))
    if place.neighbours:
        lines.append(Line(f"It borders {listed(map(wording.block_name, place.neighbours))}."))
    if way := _way_to(angel, block):
        lines.append(Line(f"{way.removesuffix(', and then ')} takes you there.", Tone.HINT))
    return lines


def _operation_lines(front: Front, angel: Character) -> Iterator[Line]:
    known = tips.heard_of(angel)
    for one, raided in known.items():
        who = leaders().lieutenants[one.lieutenant]
        text = (
            f"$lieutenant of $gang, {who.known_as}, plans $job in $block. {_readiness(front, one)}"
        )
        yield Line(wording.of_operation(text, one))
        if raided:
            yield Line("You have done your share.", Tone.QUIET)
        else:
            yield Line(f"To stop it: {_way_to(angel, one.block)}`raid {who.name}`.", Tone.HINT)
    if quiet := [called(one.gang) for one in front.operations if one not in known]:
        yield Line(
            f"{capital(listed(quiet))} are up to something. A prisoner or a victim may know."
        )


def _readiness(front: Front, operation: Operation) -> str:
    turns = operation.due - front.war.pace.turn
    when = "It could be at any time" if turns <= 1 else "It is not ready yet"
    if operation.needs == 1:
        return f"{when}."
    return (
        f"{when}, and has had {operation.raids} of the {operation.needs} raids that would end it."
    )
