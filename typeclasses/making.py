"""Making an Angel: keeping the draft, trying it against thugs, and bringing it to life."""

from dataclasses import replace
from typing import Any

from django.conf import settings
from django.db import transaction
from evennia.utils.create import create_object

from game import creation
from game.creation import Draft, Step
from game.names import fold
from game.prose import counted
from game.reactions import cravings
from game.refusal import Refusal
from game.ruleset import Entrant
from game.sheet import Vitals
from typeclasses import areas, chance
from typeclasses.body import Body, respite
from typeclasses.combat.forecast import Forecast, forecast
from typeclasses.naming import checked_name
from world import clock
from world.angels import Angel
from world.areas import roster
from world.records import players, sheets, things
from world.records.rulebooks import live_rules
from world.records.sheets import AT_FIRST, Shape

THUG = "thug"
UNFINISHED = "You have an unfinished Angel. `new` goes on with it, and `discard` throws it away."


def draft_of(account: Any) -> Draft:
    """Taking any step begins a draft."""
    if not account.player.draft:
        _check_room(account)
        account.keep(draft=Draft())
    draft: Draft = account.player.draft
    return draft


def begin(account: Any, session: Any, like: Angel | None) -> None:
    if like and account.player.draft not in (None, Draft()):
        raise Refusal(UNFINISHED)
    if not account.player.draft:
        _check_room(account)
    account.step_out(session)
    account.keep(draft=like.draft() if like else draft_of(account))


def begin_again(account: Any, session: Any) -> None:
    angel = session.puppet
    if not angel.body.shape.may_rebuild:
        raise Refusal(
            "Only a ready-made Angel can be rebuilt, and only once. `new` makes another Angel."
        )
    if account.player.draft and account.player.rebuilding != angel.id:
        raise Refusal(UNFINISHED)
    account.step_out(session)
    draft = Draft.of(live_rules().book, angel.key, angel.body.sheet, angel.body.profile)
    draft = draft.but(description=angel.description)
    account.keep(draft=account.player.draft or draft, rebuilding=angel.id)


def choose(account: Any, step: Step, typed: str) -> Draft:
    book, draft, words = live_rules().book, draft_of(account), fold(typed)
    if step is Step.GEAR and account.player.rebuilding:
        raise Refusal(
            "A rebuilt Angel keeps the things and the money that they have. `buy` gets more."
        )
    if step is Step.STATS and words in ("roll", "flat"):
        if words == "roll" and not account.player.roll:
            dice = book.dice.test
            account.keep(roll=chance.dice().roll(account.key, "stats", dice.count, dice.sides))
        draft = draft.but(rolled=account.player.roll if words == "roll" else None)
    else:
        if step is Step.NAME and words != "clear":
            typed = checked_name(typed, account, _rebuilding(account))
        draft = creation.choose(book, draft, step, typed)
    account.keep(draft=draft)
    return draft


def suggest(account: Any, step: Step | None) -> Draft:
    draft = creation.suggest(live_rules().book, draft_of(account), step)
    account.keep(draft=draft.but(buys=()) if account.player.rebuilding else draft)
    return draft_of(account)


async def against_thugs(draft: Draft, count: int) -> Forecast:
    book, thug = live_rules().book, roster()[THUG]
    mine, theirs = draft.sheet(book), thug.sheet(book)
    me = Entrant(
        "Angel", "angels", mine, Vitals.fresh(book, mine), gear=draft.gear(book), policies=AT_FIRST
    )
    one = Entrant(
        THUG,
        "thugs",
        theirs,
        Vitals.fresh(book, theirs),
        tactics=thug.tactics,
        gear=thug.gear(book),
    )
    return await forecast(me, [*(replace(one, name=f"{THUG} {n + 1}") for n in range(count)), me])


def finish(account: Any, anyway: bool) -> Any:
    book, draft = live_rules().book, draft_of(account)
    if found := creation.faults(book, draft):
        todo = " ".join(map(str, found))
        raise Refusal(f"Not yet. {todo} Or `suggest` will see to all of it.")
    if (left := draft.stats_left(book)) and not anyway:
        raise Refusal(
            f"You have {counted(left, 'stat point')} unspent, and stats never change in play. "
            "`stats` spends them, or `done anyway` gives them up."
        )
    return _bring_to_life(account, draft, ready_made=False)


def quickstart(account: Any, session: Any, angel: Angel, name: str) -> Any:
    """In the middle of a rebuild, it is what they are rebuilt as."""
    old = None if session.puppet else _rebuilding(account)
    if not old:
        _check_room(account)
    draft = angel.draft().but(name=name or (old.key if old else ""))
    _name_for(account, draft, old, "quickstart <number> <name>")
    account.step_out(session)
    return _bring_to_life(account, draft, ready_made=not old)


def _bring_to_life(account: Any, draft: Draft, ready_made: bool) -> Any:
    """A ready-made Angel leaves any draft as it is."""
    book, old = live_rules().book, None if ready_made else _rebuilding(account)
    if not old:
        _check_room(account)
    name, sheet = _name_for(account, draft, old, "name <name>"), draft.sheet(book)
    fresh = Vitals.fresh(book, sheet)
    shape = Shape(fresh.hp, fresh.luck, cash=draft.cash(book), may_rebuild=ready_made)
    if old:
        had = old.body.shape
        shape = replace(shape, luck=had.luck, cash=had.cash, waits=had.waits).earning(had.earned)
    shape = replace(shape, experience=shape.experience + draft.experience(book))
    for trait, trigger in cravings(book, sheet).items():
        shape = shape.waiting(respite(trait), clock.now(), trigger.lasts or 0)
    player = account.player if ready_made else replace(account.player, draft=None, rebuilding=None)
    with transaction.atomic():
        angel = old or _new_character(account, name, draft)
        sheets.create(angel.id, sheet, shape)
        sheets.save_profile(angel.id, draft.profile(book))
        players.save(account.id, player)
        angel.key = name
    account.player, angel.body = player, Body(angel.id, *sheets.load(angel.id))
    angel.relearn()
    return angel


def _new_character(account: Any, name: str, draft: Draft) -> Any:
    angel = create_object(
        settings.BASE_CHARACTER_TYPECLASS,
        name,
        home=areas.dojo(),
        locks=f"puppet:pid({account.id})",
        attributes=[("creator_id", account.id)],
    )
    gear = draft.gear(live_rules().book)
    for place in things.PLACES:
        for thing in getattr(gear, place):
            things.make(angel.id, thing, place)
    account.characters.add(angel)
    return angel


def _name_for(account: Any, draft: Draft, old: Any, how: str) -> str:
    if not draft.name and any(
        fold(one.key) == fold(account.key) and one != old for one in account.angels
    ):
        raise Refusal(f"You already have an Angel called {account.key}. Name this one: `{how}`.")
    return checked_name(draft.name or account.key, account, old)


def _rebuilding(account: Any) -> Any:
    return next((one for one in account.angels if one.id == account.player.rebuilding), None)


def _check_room(account: Any) -> None:
    if len(account.angels) >= (most := live_rules().book.creation.characters):
        raise Refusal(
            f"An account may have {counted(most, 'Angel')}. `retire` makes room for another."
        )
