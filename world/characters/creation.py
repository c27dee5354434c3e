"""Making an Angel: keeping the draft, and creating the character from it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import transaction
from evennia.utils.create import create_object

from game import creation
from game.character.sheet import Vitals
from game.character.trait_triggers import cravings
from game.creation import CharacterDraft, CreationStep
from game.creation.choices import own_words
from game.text.english import counted
from game.text.matching import fold
from game.text.refusal import Refusal
from world.accounts import contact
from world.accounts.names import checked_name
from world.areas.live import sync as live_areas
from world.characters import dice as character_dice
from world.characters.body import Body, respite
from world.characters.pregens import Pregen, ready_made
from world.records import character_state, items, players
from world.records.character_state import CharacterState, Health, Training
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.accounts import Account
    from typeclasses.characters import Character

KEEPS_THINGS = "A rebuilt Angel keeps the things and the money that they have, and gets no more."
UNFINISHED = (
    "You have an unfinished Angel. `new` goes back to it, and there `discard draft` throws it away."
)


def draft_of(account: Account) -> CharacterDraft:
    """Return the account's draft, beginning one if it has none."""
    if not (draft := account.player.draft):
        _check_room(account)
        account.update_player(draft=(draft := CharacterDraft()))
    return draft


def begin(account: Account, session: ServerSession, like: Pregen | None) -> None:
    """Leave any Angel in play and open the draft: blank, as it was left, or `like` a pregen."""
    if like and _has_work(account):
        raise Refusal(UNFINISHED)
    if not account.player.draft:
        _check_room(account)
    account.step_out(session)
    account.update_player(draft=like.draft() if like else draft_of(account))


def begin_rebuild(account: Account, session: ServerSession, angel: Character) -> None:
    """Leave the Angel in play, and open the draft of their one rebuild."""
    if not angel.body.state.training.may_rebuild:
        raise Refusal(
            "Only a ready-made Angel can be rebuilt, and only once. `new` makes another Angel."
        )
    going_on = account.player.rebuilding == angel.id
    if _has_work(account) and not going_on:
        raise Refusal(UNFINISHED)
    account.step_out(session)
    if not going_on:
        account.update_player(draft=_as_made(angel), rebuilding=angel.id)


def _has_work(account: Account) -> bool:
    """Return whether there is a draft to lose. Looking at a step leaves only a blank one."""
    return bool(account.player.rebuilding) or account.player.draft not in (None, CharacterDraft())


def _as_made(angel: Character) -> CharacterDraft:
    """Return an Angel as a draft, without their training, whose experience is given back."""
    book, sheet, profile = live_rules().book, angel.body.sheet, angel.body.profile
    for one in ready_made():
        if (one.occupation, one.sheet(book).stats) == (profile.occupation, sheet.stats):
            sheet = one.sheet(book)
    return CharacterDraft.of(book, angel.key, sheet, profile).but(description=angel.description)


def choose(account: Account, step: CreationStep, typed: str) -> CharacterDraft:
    """Apply what was typed for one step to the draft, and return the draft."""
    book, draft, words = live_rules().book, draft_of(account), fold(typed)
    if step is CreationStep.GEAR and account.player.rebuilding:
        raise Refusal(KEEPS_THINGS)
    if step is CreationStep.STATS and words in ("roll", "flat"):
        if words == "roll" and not account.player.roll:
            dice = book.dice.test
            account.update_player(
                roll=character_dice.dice().roll(account.key, "stats", dice.count, dice.sides)
            )
        draft = draft.but(rolled=account.player.roll if words == "roll" else None)
    elif step is CreationStep.NAME and words != "clear":
        draft = draft.but(name=checked_name(own_words(typed), account, account.rebuilding))
    else:
        draft = creation.choose(book, draft, step, typed)
    account.update_player(draft=draft)
    return draft


def suggest(account: Account, step: CreationStep | None) -> CharacterDraft:
    """Fill in one step of the draft, or all that are unfinished, and return the draft."""
    draft = creation.suggest(live_rules().book, draft_of(account), step)
    account.update_player(draft=draft.but(buys=()) if account.player.rebuilding else draft)
    return draft_of(account)


def finish(account: Account, anyway: bool) -> Character:
    """Create the Angel from the draft, or refuse with what it lacks."""
    book, draft = live_rules().book, draft_of(account)
    if found := creation.faults(book, draft):
        wanting = " ".join(map(str, found))
        raise Refusal(f"Not yet. {wanting} Or `suggest` will see to all of it.")
    if (left := draft.stats_left(book)) and not anyway:
        raise Refusal(
            f"You have {counted(left, 'stat point')} unspent, and stats never change in play. "
            "`stats` spends them, or `done anyway` gives them up."
        )
    return _create_angel(account, draft, is_pregen=False)


def quickstart(account: Account, session: ServerSession, angel: Pregen, name: str) -> Character:
    """Create a ready-made Angel. In the middle of a rebuild, it is what they are rebuilt as."""
    old = None if session.puppet else account.rebuilding
    draft = angel.draft().but(name=name)
    if old:
        own = draft_of(account)
        draft = draft.but(name=name or own.name, pronouns=own.pronouns, background=own.background)
        if own.description not in ("", *(one.draft().description for one in ready_made())):
            draft = draft.but(description=own.description)
    else:
        _check_room(account)
    _name_for(account, draft, old, "quickstart <number> <name>")
    account.step_out(session)
    return _create_angel(account, draft, is_pregen=not old)


def _create_angel(account: Account, draft: CharacterDraft, is_pregen: bool) -> Character:
    """Create or rebuild the character. A ready-made Angel leaves any draft as it is."""
    book, old = live_rules().book, None if is_pregen else account.rebuilding
    if old:
        account.check_idle(old)
    else:
        _check_room(account)
    name, sheet = _name_for(account, draft, old, "name <name>"), draft.sheet(book)
    fresh = Vitals.fresh(book, sheet)
    state = CharacterState(
        Health(fresh.hp), fresh.luck, draft.cash(book), Training(may_rebuild=is_pregen)
    )
    if old:
        had = old.body.state
        state = replace(had, health=state.health, training=state.training, custody=state.custody)
        state = state.with_training(lessons=had.training.lessons).earning(had.training.earned)
    state = state.with_training(experience=state.training.experience + draft.experience(book))
    for trait, trigger in cravings(book, sheet).items():
        state = state.waiting(respite(trait), clock.now(), trigger.lasts or 0)
    player = account.player if is_pregen else replace(account.player, draft=None, rebuilding=None)
    with transaction.atomic():
        angel = old or _new_character(account, name, draft)
        character_state.create(angel.id, sheet, state)
        character_state.save_profile(angel.id, draft.profile(book))
        players.save(account.id, player)
        angel.key = name
    account.player, angel.body = player, Body(angel.id, *character_state.load(angel.id))
    angel.relearn()
    return angel


def _new_character(account: Account, name: str, draft: CharacterDraft) -> Character:
    angel: Character = create_object(
        settings.BASE_CHARACTER_TYPECLASS,
        name,
        home=live_areas.dojo(),
        locks=f"puppet:pid({account.id})",
        attributes=[("creator_id", account.id)],
    )
    items.outfit(angel.id, draft.gear(live_rules().book), items.brought_by([angel.id]))
    account.characters.add(angel)
    return angel


def _name_for(account: Account, draft: CharacterDraft, old: Character | None, how: str) -> str:
    if not draft.name and any(
        fold(one.key) == fold(account.key) and one != old for one in account.angels
    ):
        raise Refusal(f"You already have an Angel called {account.key}. Name this one: `{how}`.")
    name = checked_name(draft.name or account.key, account, old)
    if fold(name) != fold((old or account).key):
        contact.check_unmuted(account)
    return name


def _check_room(account: Account) -> None:
    if len(account.angels) >= (most := live_rules().book.creation.characters):
        raise Refusal(
            f"An account may have {counted(most, 'Angel')}. `retire` makes room for another."
        )
