"""Getting into a fight on the street, or into one that has begun, and sizing one up first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.combat.protocol import ANGELS, CRIMINALS, AnyRuleSet, Entrant
from game.rulebook.builtin_keys import HIDDEN
from game.scenarios.schema import MAX_FIGHTERS
from game.text.english import called, capital, choices
from game.text.matching import fold, match_names, spoken, unused_name
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from game.tuning import fit_fighter
from world import signals
from world.accounts import contact
from world.areas.trigger_events import MOST_CRIMINALS
from world.characters.online import names_of
from world.combat import crew_orders, deadlines, handlers
from world.combat.kinds import FRIENDLY, STREET, FightKind
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.fighters import Fighter
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room
    from typeclasses.temporary_npcs import Companion

MOST_ALLIES = 3


@dataclass(frozen=True, slots=True)
class Standpoint:
    """A fight from one fighter's place in it, whether it is real or only thought of."""

    rules: AnyRuleSet
    fight: object
    name: str


def standpoint(character: Character, target: str) -> Standpoint:
    """Return the fight that they are in, or else the one that attacking would put them in."""
    if combat := character.combat:
        character.check_on_feet()
        return Standpoint(combat.rules, combat.fight, combat.name_of(character))
    room = character.location
    if room.place.ruleset and not room.criminals:
        rules, roster = (
            character.rules,
            lineup(FRIENDLY, red=[character], white=[_rival(character, target)]),
        )
        fight = rules.begin(list(roster.values()), FRIENDLY.arena(room))
        return Standpoint(rules, fight, roster[character].name)
    _check_quarrel(character, target)
    if combat := room.combat:
        entrant = _newcomer(combat, character, ANGELS)
        return Standpoint(combat.rules, combat.rules.join(combat.fight, entrant)[0], entrant.name)
    rules, roster = live_rules(), _street_lineup([character])
    fight = rules.begin(
        list(roster.values()), STREET.opening_arena(room, roster), STREET.floor(room)
    )
    return Standpoint(rules, fight, roster[character].name)


def _rival(character: Character, target: str) -> Fighter:
    """Return whoever is named for a bout, or else the first who is to be had."""
    room = character.location
    willing = [*room.opponents, *(one for one in room.players if one is not character)]
    for one in (one for one in willing if not target or one in room.find(target)):
        return one
    raise Refusal("Nobody like that is here to spar with. `spar` by itself lists who is.")


def give_order(character: Character, text: str, target: str) -> None:
    """Give an order, starting or joining a fight for it if need be."""
    if not character.combat:
        _check_quarrel(character, target)
        imagined = standpoint(character, target)
        imagined.rules.parse(imagined.fight, imagined.name, text)
        start_or_join(character)
        character.show(character.briefing.task())
    if character.combat:
        character.combat.give_order(character, text)


def opens_with(character: Character, text: str) -> bool:
    """Start a fight with an order such as `defend`, if `odds` rates it against those here.

    Return whether it did. Their first intents are on show, so their answers must be open too.
    """
    try:
        _check_quarrel(character, "")
        at = standpoint(character, "")
        order = str(at.rules.parse(at.fight, at.name, text)).removesuffix(" with luck")
    except Refusal:
        return False
    moves = at.rules.legal_orders(at.fight, at.name)
    if is_rated := any(one.order == order and one.risk is not None and one.chance for one in moves):
        give_order(character, text, "")
    return is_rated


def start_or_join(character: Character) -> None:
    """Start a fight with the criminals here, or join the one that there is."""
    _check_quarrel(character, "")
    if character.location.combat:
        take_side(character, ANGELS)
    else:
        _start(character)


def spring_ambush(character: Character) -> None:
    """Have those who lurk in a room fall on an Angel who walks into it openly."""
    room = character.location
    if room.lurkers and not (room.combat or character.hidden) and room.admits(character):
        roster = _street_lineup([character])
        lurkers = roster.keys() & room.lurkers
        roster |= {one: replace(roster[one], conditions=(HIDDEN,)) for one in lurkers}
        combat = handlers.begin(room, STREET, roster)
        room.at_fight()
        combat.play_at_once()


def alert_criminals(character: Character) -> None:
    """Have the criminals in the room come for an Angel who has made a noise."""
    room = character.location
    if room.criminals_for(character) and not room.combat:
        handlers.begin(room, STREET, _street_lineup([character]))
        character.act("That brings {thing} down on {a}.", names_of(room.criminals), tone=Tone.BAD)
        room.at_fight()


def attack_on_sight(room: Room) -> None:
    """Have the criminals here attack whomever they can see."""
    if room.criminals and room.angels and not room.combat:
        angels, foes = room.angels, names_of(room.criminals)
        handlers.begin(room, STREET, _street_lineup(angels))
        for angel in (one for one in angels if one.combat):
            angel.act("{a} {a:are} set upon by {thing}.", foes, tone=Tone.BAD)
        room.at_fight()


def room_for_help(room: Room) -> int:
    """Return how many more criminals may come running. The rest of a fight is for Angels."""
    if not room.combat:
        return max(0, MOST_CRIMINALS - len(room.criminals) - len(room.reserves))
    fighters = room.combat.view.fighters.values()
    criminals = sum(one.side == CRIMINALS for one in fighters)
    return max(0, min(MOST_CRIMINALS - criminals, MAX_FIGHTERS - len(fighters)))


def check_room(combat: CombatHandler, name: str = "") -> None:
    """Refuse if the fight is full.

    Those who have left still count, since they are in its record. They may come back.
    """
    if len(fighters := combat.view.fighters) >= MAX_FIGHTERS and name not in fighters:
        raise Refusal(
            f"That fight has had {MAX_FIGHTERS} fighters, which is as many as one can hold. Watch "
            "it, and wait for the next."
        )


def _fight_in(room: Room) -> CombatHandler:
    if not room.combat:
        raise Refusal("There is no fight here to join. `attack` or `spar` starts one.")
    return room.combat


def reinforce(npc: NPC, side: str = CRIMINALS) -> None:
    """Put an NPC who has come running into the fight in their room."""
    combat = _fight_in(npc.location)
    combat.join(npc, _newcomer(combat, npc, side))


def join(character: Character, friend: str) -> None:
    """Take the side of the fighter whom `friend` names."""
    character.check_on_feet()
    if character.combat:
        raise Refusal("You are in this fight already. `moves` lists what you can do.")
    combat = _fight_in(character.location)
    if not combat.kind.may_be_joined:
        raise Refusal("That bout is one against one. Watch it, and `spar` when it is over.")
    sides = {one.name: one.side for one in combat.view.active}
    open_to = [name for name in sides if combat.kind is not STREET or sides[name] == ANGELS]
    named = match_names(friend, sides) if friend else open_to
    ways = choices(f"join {name}" for name in open_to)
    if not named:
        raise Refusal(f"Nobody called '{friend}' is fighting here. Try {ways}.")
    if len({sides[name] for name in named}) > 1:
        raise Refusal(f"On whose side? Try {ways}.")
    if named[0] not in open_to:
        raise Refusal(f"An Angel does not side with criminals. Try {ways}.")
    take_side(character, sides[named[0]])


def prospects(character: Character, target: str) -> tuple[FightKind, list[dict[Fighter, Entrant]]]:
    """Return the fights that `consider` rates: a bout, or the criminals, alone and with help."""
    room = character.location
    if character.combat or (room.combat and room.combat.kind is STREET):
        raise Refusal("The fight has begun, so it is late for that. `odds` rates each move.")
    rivals = [one for one in room.find(target) if one is not character] if target else []
    if (rivals and rivals[0].is_player) or (room.place.ruleset and not room.criminals):
        return FRIENDLY, [lineup(FRIENDLY, red=[character], white=[_rival(character, target)])]
    _check_quarrel(character, target)
    if target and not rivals:
        names = names_of(room.criminals, "or")
        raise Refusal(f"Nobody called '{target}' is here. You can size up {names}.")
    able = (one for one in room.players if not (one is character or one.beaten or one.ghost))
    allies = list(filter(room.admits, able))[:MOST_ALLIES]
    teams = [[character], [character, *allies]] if allies else [[character]]
    return STREET, [_street_lineup(team) for team in teams]


def lineup(kind: FightKind, **sides: Sequence[Fighter]) -> dict[Fighter, Entrant]:
    """Return each fighter's entrant, under a name of their own. Each keyword is a side."""
    entrants: dict[Fighter, Entrant] = {}
    for side, fighters in sides.items():
        for fighter in fighters:
            name = unused_name(fighter.label, (one.name for one in entrants.values()))
            entrants[fighter] = kind.entrant(fighter, name, side)
    return entrants


def _street_lineup(angels: Sequence[Character]) -> dict[Fighter, Entrant]:
    """Return the lineup of these Angels and their friends against every criminal in the room."""
    room = angels[0].location
    friends = [*angels, *_companions(angels), *_wards(room)]
    foes = [*room.criminals, *room.reserves][:MOST_CRIMINALS]
    return lineup(STREET, **{CRIMINALS: foes, ANGELS: friends[: MAX_FIGHTERS - len(foes)]})


def _wards(room: Room) -> list[NPC]:
    """Return those who would be caught up in a fight here, on the Angels' side."""
    placed = [one for one in room.npcs if one.is_ward and one.belongs_in(room)]
    return [*placed, *(room.incident.in_danger if room.incident else ())]


def _companions(angels: Sequence[Character]) -> Iterator[Companion]:
    for angel in angels:
        friend = angel.companion
        if friend and friend.location == angel.location and not (friend.combat or friend.beaten):
            friend.hidden = angel.hidden
            yield friend


def _check_quarrel(character: Character, target: str) -> None:
    """Refuse unless someone here, named by `target` if it is given, can be fought in earnest."""
    character.check_on_feet()
    room = character.location
    if room.place.ruleset and not room.criminals:
        raise Refusal("Here it is by consent. `spar <name>` offers a bout, and `spar` lists them.")
    if room.combat and room.combat.kind is not STREET:
        raise Refusal("That is a friendly bout. `join <name>` puts you on someone's side.")
    room.check_admits(character)
    criminals, named = room.criminals, room.find(target) if target else []
    if named and not set(named) & set(criminals):
        raise Refusal(" ".join(_why_not(character, named[0], criminals)))
    if not criminals and any(one.beaten and not one.is_player for one in room.people):
        raise Refusal(
            "There is nobody left here to fight. Others will move in before long."
            + _hints(character)
        )
    if not criminals:
        instead = (
            "`spar` gives you a lesson" if room.place.haven else "`help start` says where to look"
        )
        raise Refusal(f"There is nobody here to fight. {instead}.{_hints(character)}")


def _hints(character: Character) -> str:
    return "".join(signals.nobody_to_fight_hints.collect(character))


def _why_not(character: Character, target: Fighter, criminals: Sequence[NPC]) -> Iterator[str]:
    if target is character:
        yield "You cannot fight yourself."
    elif target.is_player:
        yield f"Angels do not fight each other in earnest. In the dojo, `spar {target.key}`."
    elif target.beaten:
        yield f"{capital(called(target.label))} is already beaten."
        if not criminals:
            yield "Others will move in before long."
    else:
        yield target.declines(character)
    if criminals:
        yield f"You can go for {names_of(criminals, 'or')}."


def _start(character: Character) -> None:
    room = character.location
    foes = names_of(room.criminals)
    mine, theirs = ("creep", "creeps") if character.hidden else ("square", "squares")
    handlers.begin(room, STREET, _street_lineup([character]))
    character.show([Line(f"You {mine} up to {foes}.")])
    room.announce([Line(f"{character.key} {theirs} up to {foes}.")], exclude=character)
    room.at_fight()


def _newcomer(combat: CombatHandler, fighter: Fighter, side: str) -> Entrant:
    """Return the entrant of someone who joins, or refuse if the fight cannot take them.

    A player who left and has come back has their old name, and nobody else may take it.
    """
    own = fold(fighter.key) * fighter.is_player
    others = (name for name in combat.view.fighters if fold(name) != own)
    entrant = combat.kind.entrant(
        fighter, unused_name(fighter.label, [*others, *combat.seats]), side
    )
    check_room(combat, entrant.name)
    book = combat.rules.book
    strange = [key for key in entrant.sheet.traits if key not in book.traits]
    strange += [thing.kind for thing in entrant.gear if thing.kind not in book.cards]
    if strange:
        raise Refusal(
            f"This fight began under older rules, which have no {spoken(strange[0])}. Wait for "
            "the next."
        )
    known = tuple(key for key in entrant.conditions if key in book.conditions or key == HIDDEN)
    return fit_fighter.fitted(book, replace(entrant, conditions=known))


def take_side(character: Character, side: str) -> None:
    """Put an Angel, and any companion, into the fight in their room."""
    combat = _fight_in(character.location)
    contact.check_welcome(character.account, contact.named(*combat.players))
    character.location.check_admits(character)
    to_be_told = [*combat.players * deadlines.is_solo(combat), character]
    friends = list(_companions([character])) if combat.kind is STREET else []
    combat.join(character, _newcomer(combat, character, side))
    for friend in friends:
        # There may be room for only the one of them.
        with suppress(Refusal):
            combat.join(friend, _newcomer(combat, friend, side))
    seconds, left = combat.rules.book.timing.deadline, deadlines.seconds_left(combat)
    text = f"With more than one player in the fight, a round waits {seconds} seconds for orders."
    text += f" This one has {left} s left." if left and left < seconds else ""
    for player in to_be_told:
        player.show([Line(text, Tone.QUIET)])
    if character.combat:
        character.show(crew_orders.so_far(combat, character))
