"""What a Gamemaster can do for a player: heal them, reward them, visit them or fetch them."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from game.character.sheet import Vitals
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone
from world.accounts.names import account_named, character_called
from world.areas import MAT
from world.building.avatar import is_avatar
from world.records import audit
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.accounts import Account
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

# What can be awarded, by the column that holds it.
PRIZES = {"luck": "{} Luck", "experience": "{} XP", "cash": "${}"}
LARGEST_AWARD = 10_000


def puppet_of(gm: Account) -> Character:
    """Return the Angel that a Gamemaster is playing, or raise a Refusal."""
    puppets: list[Character] = gm.get_all_puppets()
    for angel in puppets:
        if is_avatar(angel):
            raise Refusal("You are in a draft. `area leave` takes you back to your Angel.")
        return angel
    raise Refusal("That needs an Angel in play. `quickstart` or `play` gives you one.")


def angel_named(typed: str) -> Character:
    """Return an Angel by its own name or its account's, in play or not, or raise a Refusal."""
    if angel := character_called(typed):
        return angel
    account = account_named(typed)
    playing = [one for one in account.angels if one.sessions.count()] or account.angels
    if len(playing) != 1:
        raise Refusal(f"Name one of {account.key}'s Angels. `whois {account.key}` lists them.")
    return playing[0]


def in_play(typed: str) -> Character:
    """Return what `angel_named` finds, or raise a Refusal if it is not in play."""
    angel = angel_named(typed)
    if not angel.location:
        raise Refusal(f"{angel.key} is not in play just now. `who` lists those who are.")
    return angel


def heal(gm: Account, fighter: Fighter) -> str:
    """Restore all of a fighter's Hit Points and end their ailments, in a fight or out of one."""
    body = fighter.body
    if combat := fighter.combat:
        name = combat.name_of(fighter)
        combat.amend({"healed": [name]}, combat.rules.heal(combat.fight, name))
        body.change(body.state.with_ailments({}))
        combat.review()
    else:
        whole = Vitals(body.full_hp, body.state.luck, studied=body.state.training.studied)
        body.change(body.up(whole).with_ailments({}))
        fighter.settle()
    audit.record(gm.key, "heal", f"Healed {fighter.key}.")
    fighter.show([Line("The Gamemaster has made you whole.", Tone.GOOD)])
    return f"Healed {fighter.key}."


def award(gm: Account, angel: Character, prize: str, amount: int) -> str:
    """Give an Angel Luck, experience or cash. A negative amount takes back what they have of it."""
    if not 0 < abs(amount) <= LARGEST_AWARD:
        raise Refusal(
            f"An award is from 1 to {LARGEST_AWARD:,}, or as much below 0 to take it back."
        )
    state, cap = angel.body.state, live_rules().book.luck.cap
    # A fight in earnest owns their Luck while it lasts.
    combat = (
        angel.combat if prize == "luck" and angel.combat and angel.combat.kind.in_earnest else None
    )
    held = {"experience": state.training.experience, "luck": state.luck, "cash": state.cash}
    had = combat.view_of(angel).vitals.luck if combat else held[prize]
    if combat:
        cap = combat.rules.book.luck.cap
    now = max(0, min(had + amount, max(cap, had)) if prize == "luck" else had + amount)
    if now == had:
        raise Refusal(
            f"{angel.key} has {PRIZES[prize].format(had)}, and can have no "
            f"{'more' if amount > 0 else 'less'}."
        )
    if combat:
        name = combat.name_of(angel)
        combat.amend({"luck": {name: now}}, combat.rules.set_luck(combat.fight, name, now))
    elif prize == "experience":
        angel.body.change(state.earning(now - had))
    elif prize == "luck":
        angel.body.change(replace(state, luck=now))
    else:
        angel.body.change(replace(state, cash=now))
    what = PRIZES[prize].format(abs(now - had))
    summary = f"Gave {angel.key} {what}" if now > had else f"Took {what} from {angel.key}"
    audit.record(gm.key, "award", f"{summary}.")
    told = f"awards you {what}" if now > had else f"takes back {what}"
    angel.show([Line(f"The Gamemaster {told}.", Tone.GOOD if now > had else Tone.HINT)])
    return f"{summary}, which makes {PRIZES[prize].format(now)}."


def go_to(gm: Account, typed: str) -> None:
    """Move the Gamemaster's Angel to the player whom `typed` names."""
    me, angel = puppet_of(gm), in_play(typed)
    me.check_free()
    _check_reachable(me, angel, angel.location)
    audit.record(gm.key, "goto", f"Went to {angel.key}, in {angel.location.key}.")
    _move(me, angel.location, f"You go to {angel.key}.")


def summon(gm: Account, typed: str) -> str:
    """Move a player to the Gamemaster's room, taking them out of any fight."""
    me, angel = puppet_of(gm), in_play(typed)
    _check_reachable(me, angel, me.location)
    audit.record(gm.key, "summon", f"Summoned {angel.key} to {me.location.key}.")
    bring(angel, me.location)
    return f"You have summoned {angel.key}."


def bring(angel: Character, room: Room) -> None:
    """Move an Angel to a room, or raise a Refusal if the room is private."""
    if room.placement.instance:
        raise Refusal(f"{room.key} is private: a mat or a draft. No other Angel can be put there.")
    _move(angel, room, "The Gamemaster has summoned you.")


def prize_called(typed: str) -> str | None:
    """Return the key in `PRIZES` that a word means, or None."""
    names = {"xp": "experience", "dollars": "cash", "money": "cash", "$": "cash"}
    word = names.get(fold(typed), fold(typed))
    return word if word in PRIZES else None


def _check_reachable(me: Character, angel: Character, room: Room) -> None:
    if me.location == angel.location:
        raise Refusal("That is you." if me is angel else f"{angel.key} is here already.")
    if room.placement.area == MAT:
        raise Refusal("A mat is private. `gm watch <player>` shows a fight on one.")


def _move(angel: Character, room: Room, why: str) -> None:
    if angel.combat:
        angel.combat.dismiss(angel)
    angel.let_others_know(f"{angel.key} is called away.")
    angel.show([Line(why, Tone.HINT), BLANK])
    angel.move_to(room, quiet=True)
    angel.let_others_know(f"{angel.key} turns up out of nowhere.")
