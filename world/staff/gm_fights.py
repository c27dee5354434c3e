"""A Gamemaster's control of fights: watching, pausing, adding fighters and playing NPCs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evennia.accounts.models import AccountDB

from game.combat.protocol import ANGELS
from game.text.english import called, capital, choices, listed
from game.text.matching import fold, match_names, nearest, spoken, to_key
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.accounts import contact
from world.accounts.names import character_called
from world.areas.npc_schema import roster
from world.characters import spawning
from world.characters.online import names_of
from world.combat import deadlines, handlers, narration
from world.combat import start as start_fight
from world.combat.history import sides_of
from world.records import audit
from world.runtime import clock
from world.staff import gm_players

if TYPE_CHECKING:
    from typeclasses.accounts import Account
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room

# So that a Gamemaster who is cut off does not hold the fighters for good.
LONGEST_PAUSE = 30 * 60
# The attribute of an account that has the number of the fight.
WATCHING = "watching"
ENDED = Line("The Gamemaster has ended the fight.", Tone.HINT)


def listing() -> View:
    """Return the table of the fights that are going on."""
    rows = [
        (
            str(one.record.pk),
            one.room.key,
            "paused" if deadlines.is_paused(one) else one.kind.key,
            sides_of(one.view.active),
        )
        for one in handlers.running()
    ]
    if not rows:
        return [Line("Nobody is fighting just now.")]
    hint = "`gm watch <number>` follows one from wherever you are."
    return [Table(("No.", "Where", "Kind", "Who"), rows), Line(hint, Tone.HINT)]


def current_fight(gm: Account) -> CombatHandler | None:
    """Return the fight that a Gamemaster is watching, or else the one in their room, or None."""
    watched = (combat for combat in handlers.running() if gm in combat.watchers)
    here = (angel.location.combat for angel in gm.get_all_puppets())
    return next(watched, None) or next(here, None)


def fight_for(gm: Account, typed: str = "") -> CombatHandler:
    """Return the fight that `typed` names by number or by player, or else the `current_fight`."""
    if not typed:
        if combat := current_fight(gm):
            return combat
        raise Refusal("Which fight? `gm fights` lists them, and `gm watch <number>` picks one.")
    for combat in handlers.running():
        players = (fold(name) for name, seat in combat.seats.items() if seat.fighter.is_player)
        if fold(typed).removeprefix("#") in (str(combat.record.pk), *players):
            return combat
    raise Refusal(
        f"No fight that is going on has the number or the player '{typed}'. See `gm fights`."
    )


def watch(gm: Account, typed: str) -> View:
    """Start showing a Gamemaster each round of a fight, and return how it stands."""
    combat = fight_for(gm, typed)
    _start_watching(gm, combat)
    _log(gm, "watch", "Watched", combat)
    title = f"Fight {combat.record.pk}, in {combat.room.key}, before round {combat.view.round}"
    hint = "You will see each round. `gm pause`, `gm add` and the rest now mean this fight."
    return [Line(title, Tone.TITLE), narration.standings(combat.view), Line(hint, Tone.HINT)]


def stop_watching(gm: Account) -> None:
    """Stop showing a Gamemaster any fight."""
    for combat in handlers.running():
        combat.watchers.discard(gm)
    gm.attributes.remove(WATCHING)


def restore_watchers() -> None:
    """Put Gamemasters back among the watchers of their fights, after a restart."""
    going = {combat.record.pk: combat for combat in handlers.running()}
    for gm in AccountDB.objects.get_by_attribute(WATCHING):
        if combat := going.get(gm.attributes.get(WATCHING)):
            combat.watchers.add(gm)


def _start_watching(gm: Account, combat: CombatHandler) -> None:
    stop_watching(gm)
    combat.watchers.add(gm)
    gm.attributes.add(WATCHING, combat.record.pk)


def pause(gm: Account, combat: CombatHandler) -> str:
    """Pause a fight for up to `LONGEST_PAUSE` seconds, and return the confirmation."""
    _log(gm, "pause", "Paused", combat)
    combat.pause(clock.now() + LONGEST_PAUSE)
    return (
        f"Fight {combat.record.pk} is paused, for {LONGEST_PAUSE // 60} minutes at most. `gm step` "
        "plays one round, and `gm resume` lets it run."
    )


def resume(gm: Account, combat: CombatHandler) -> str:
    """Let a paused fight run again, and return the confirmation."""
    if not deadlines.is_paused(combat):
        raise Refusal(f"Fight {combat.record.pk} is not paused. `gm pause` would stop it.")
    _log(gm, "resume", "Resumed", combat)
    combat.pause(0)
    return f"Fight {combat.record.pk} is running again."


def step(gm: Account, combat: CombatHandler) -> None:
    """Play one round at once. Whoever has given no order carries on as they were."""
    _log(gm, "step", "Played a round of", combat)
    _start_watching(gm, combat)
    combat.play_at_once()


def end(gm: Account, combat: CombatHandler) -> str:
    """Call a fight off, and return the confirmation."""
    _log(gm, "end", "Ended", combat)
    combat.watchers.discard(gm)
    combat.call_off(ENDED)
    wounds = " Wounds stay, unless you `gm heal` them." * combat.kind.in_earnest
    return f"Fight {combat.record.pk} is ended.{wounds}"


def add(gm: Account, combat: CombatHandler, typed: str) -> str:
    """Put a new NPC or a player into a fight, by `<template or player> [with <fighter>]`."""
    name, _, friend = fold(typed).partition(" with ")
    start_fight.check_room(combat)
    if to_key(name) in roster():
        side = _side(combat, friend, for_player=False)
        fighter = spawning.spawn(spawning.TEMPORARY, combat.room, roster()[to_key(name)])
        start_fight.reinforce(fighter, side)
    elif character_called(name):
        fighter, side = gm_players.in_play(name), _side(combat, friend, for_player=True)
        if fighter.combat or fighter.beaten:
            raise Refusal(f"{fighter.key} is {'fighting already' if fighter.combat else 'beaten'}.")
        if combat.kind.in_earnest and side != ANGELS:
            raise Refusal("An Angel does not side with criminals. Name another Angel after `with`.")
        if fighter.location != combat.room:
            gm_players.bring(fighter, combat.room)
        start_fight.take_side(fighter, side)
    else:
        guess = "".join(f" Did you mean {one}?" for one in nearest(name, roster()))
        raise Refusal(f"Name a player, or one of: {', '.join(map(spoken, roster()))}.{guess}")
    _log(gm, "add", f"Added {called(fighter.key)} to", combat)
    return f"{capital(called(fighter.key))} is in fight {combat.record.pk}, with the {side}."


def remove(gm: Account, combat: CombatHandler, typed: str) -> str:
    """Take the fighter whom `typed` names out of a fight, and return the confirmation."""
    name = _fighter_named(combat, typed)
    _log(gm, "remove", f"Took {called(name)} out of", combat)
    combat.seats[name].fighter.show([Line("The Gamemaster takes you out of the fight.", Tone.HINT)])
    combat.dismiss(combat.seats[name].fighter)
    return f"{capital(called(name))} is out of fight {combat.record.pk}."


def act_as_npc(gm: Account, typed: str) -> str:
    """Make an NPC speak, emote or take an order, and return any echo for the Gamemaster.

    `typed` is `<NPC> say <words>`, `<NPC> emote <action>`, or `<NPC> <order>` for the next round.
    """
    combat = current_fight(gm)
    room = combat.room if combat else gm_players.puppet_of(gm).location
    npc, rest = _npc_named(room, typed)
    verb, _, words = rest.partition(" ")
    if not rest or (fold(verb) in ("say", "emote") and not words):
        raise Refusal(
            f"As in `gm as {npc.key} say <words>`, `emote <deed>`, or any order of a fight."
        )
    name = capital(called(npc.key))
    if fold(verb) in ("say", "emote"):
        contact.check_unmuted(gm)
    if fold(verb) == "say" and npc.out_cold:
        raise Refusal(f"{name} is out cold, and cannot speak. `emote` still works.")
    if fold(verb) == "say":
        npc.speak(words)
        told = f'{name} says, "{words}"'
    elif fold(verb) == "emote":
        room.narrate(told := f"{name} {words}", Tone.SPEECH)
    elif npc.combat:
        rules, fighting_as = npc.combat.rules, npc.combat.name_of(npc)
        # Their intent would rule out any other order, so the new one takes its place first.
        directed = rules.direct(npc.combat.fight, fighting_as, rest)
        order = str(rules.parse(directed, fighting_as, rest))
        npc.combat.direct(npc, order)
        audit.record(gm.key, "as", f"Ordered {called(fighting_as)} to {order}.")
        return f"{capital(called(fighting_as))}'s order for the next round is `{order}`."
    else:
        raise Refusal(f"{name} is not fighting, and so can only `say` or `emote`.")
    audit.record(gm.key, "as", f"In {room.key}: {told}")
    return "" if any(one.account == gm for one in room.players) else told


def _npc_named(room: Room, typed: str) -> tuple[NPC, str]:
    """Return the NPC whom the first words name, and the rest of the words."""
    npcs = {one.label: one for one in room.people if not one.is_player}
    words = typed.split()
    for count in range(min(len(words), 3), 0, -1):
        found = match_names(" ".join(words[:count]), npcs)
        if len(found) == 1:
            return npcs[found[0]], " ".join(words[count:])
        if found:
            raise Refusal(f"Whom do you mean: {listed(found, 'or')}?")
    there = f"There is {listed(map(called, npcs))}." if npcs else "There is none."
    raise Refusal(f"No NPC in {room.key} is called '{words[0]}'. {there}")


def _fighter_named(combat: CombatHandler, typed: str) -> str:
    found = match_names(typed, combat.seats)
    if len(found) != 1:
        raise Refusal(
            f"Which of those in fight {combat.record.pk}: {listed(found or combat.seats, 'or')}?"
        )
    return found[0]


def _side(combat: CombatHandler, friend: str, for_player: bool) -> str:
    """Return the side of `friend`, or else the one side that has all the players (or all NPCs)."""
    if friend:
        return combat.view.fighters[_fighter_named(combat, friend)].side
    alike = (name for name, seat in combat.seats.items() if seat.fighter.is_player == for_player)
    if len(sides := {combat.view.fighters[name].side for name in alike}) == 1:
        return sides.pop()
    ways = choices(f"with {one.name}" for one in combat.view.active)
    raise Refusal(f"On whose side? End it {ways}.")


def _log(gm: Account, action: str, what: str, combat: CombatHandler) -> None:
    players = names_of(seat.fighter for seat in combat.seats.values() if seat.fighter.is_player)
    audit.record(gm.key, action, f"{what} fight {combat.record.pk}, of {players}.")
