"""Trying obstacles, and rolling in the open. In a fight, each is an order."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from game.character import obstacles as rules
from game.character import skill_tests
from game.character.checks import luck_price
from game.character.luck import NO_STAKE, LuckOffer, withheld
from game.character.skills import find_skill, skill_title
from game.combat.registry import DEFAULT
from game.rulebook.sections.skills import MARK
from game.text.english import called, capital, choices
from game.text.matching import fold, match_names, match_within, spoken
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world import signals
from world.accounts import contact
from world.characters import dice as character_dice
from world.characters import namesakes
from world.combat import start as start_fight
from world.exploration import fight_obstacles, forcing, guards, obstacle_results, obstacles
from world.exploration.obstacles import ObstacleView
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter


def attempt(angel: Character, typed: str, means: str, lucky: LuckOffer = LuckOffer.NONE) -> None:
    """Try the obstacle that `typed` names, by the skill in `means` or else by the best way."""
    at_hand, room = obstacles.at_hand(angel), angel.location
    if not (room.admits(angel) or angel.combat or match_names(fold(typed), _names(at_hand))):
        room.check_admits(angel)
        at_hand = obstacles.at_hand(angel)
    if angel.combat and angel.combat.kind.in_earnest:
        angel.check_on_feet()
        fight_obstacles.order(angel, angel.combat, _named(angel, at_hand, typed), means, lucky)
        return
    angel.check_free()
    _check_can_try(angel)
    obstacle = _named(angel, at_hand, typed)
    if obstacle.can_be_forced:
        guards.provoke(angel)
        _force(angel, obstacle)
        return
    if why_not := obstacle.why_not_now():
        raise Refusal(f"{why_not} `look {obstacle.name}` has the rest.")
    if not room.incident:
        angel.absorbed_at = clock.now()
    book, doer, fixture = live_rules().book, angel.body.doer, obstacle.fixture
    way = obstacle.own_way
    if way and lucky:
        raise Refusal(f"Luck is no help with the {obstacle.name}. `try {obstacle.name}` as it is.")
    if fixture.ways and not way:
        way = rules.chosen(book, doer, fixture, obstacle.name, means, obstacle.trained)
    if not obstacle.objective:
        guards.provoke(angel)
    elif not obstacle.objective.openly:
        guards.check_unwatched(angel)
    if way:
        _roll(angel, obstacle, way, lucky)
    else:
        _pass_without_a_roll(angel, obstacle)


def search(angel: Character, lucky: LuckOffer = LuckOffer.NONE) -> None:
    """Roll for each hidden obstacle in the Angel's room."""
    _check_can_try(angel)
    guards.provoke(angel)
    hidden = [one for one in obstacles.in_room(angel, angel.location) if one.fixture.hidden]
    failed = [one for one in hidden if one.tried and not one.overcome]
    if forcible := next((one for one in failed if one.can_be_forced), None):
        _force(angel, forcible)
    elif not sum(_roll_best_way(angel, one, lucky) for one in hidden if not angel.combat):
        if failed:
            raise Refusal(f"You have just been over this place. {failed[0].why_not_now()}")
        angel.act("{a} {a:go} over the place, and {a:turn} up nothing new.")


def roll_on_entry(angel: Character) -> None:
    """Roll for each obstacle in the room that tests whoever walks in."""
    if not any(one.unasked for one in angel.location.place.obstacles.values()):
        return
    for obstacle in obstacles.in_room(angel, angel.location):
        if obstacle.fixture.unasked and not angel.combat:
            _roll_best_way(angel, obstacle)


def check(angel: Character, typed: str, lucky: LuckOffer = LuckOffer.NONE) -> None:
    """Roll a skill in front of the room. Nothing hangs on it, so no policy spends Luck on it."""
    if angel.combat and angel.combat.rules.name == DEFAULT:
        angel.combat.give_order(angel, lucky.after(f"check {typed}"))
        return
    angel.check_free()
    book = live_rules().book
    key, difficulty = skill_tests.read_test(book, typed)
    test = skill_tests.task(book, angel.body.doer, key, difficulty)
    contact.speak(angel.account, f"check {typed}")
    thrown = character_dice.throw(angel, test, character_dice.offered(angel, lucky))
    _show(angel, _roll_lines(angel, key, replace(thrown, kept=0)))
    if thrown.kept:
        angel.show([Line(withheld(thrown.kept, "pass"), Tone.HINT)])


def contest(angel: Character, typed: str, answer: str, lucky: LuckOffer = LuckOffer.NONE) -> None:
    """Roll a skill against someone else's, and show the room who wins.

    `typed` is `<rival> <skill>`. `answer` is the rival's skill, if it is not the usual one.
    """
    angel.check_free()
    book, dice = live_rules().book, character_dice.dice()
    rival, rest = namesakes.find_first(angel.location, typed)
    if rival is angel or rival.combat or rival.beaten:
        raise Refusal("A contest needs someone else, who is on their feet and not fighting.")
    if not rest:
        raise Refusal(f"At what? Name a skill or a stat, as in `contest {rival.label} strength`.")
    key = find_skill(book, rest, stats=True)
    theirs = find_skill(book, answer, stats=True) if answer else skill_tests.opposed_by(book, key)
    mine = skill_tests.task(book, angel.body.doer, key)
    try:
        against = skill_tests.answer(book, rival.body.doer, theirs, to=key)
    except Refusal as refusal:
        raise Refusal(
            f"{capital(called(rival.label))} cannot try {skill_title(theirs)}. End with "
            "`against <skill or stat>` to name something else for them."
        ) from refusal
    contact.check_welcome(angel.account, contact.named(rival))
    skill, _, specialty = theirs.partition(MARK)
    known = specialty in book.skills[skill].specialties if specialty else True
    if not (known or rival.body.sheet.trained(theirs)):
        # It would put the challenger's own words under the rival's name.
        raise Refusal(
            f"{capital(called(rival.label))} has no such specialty. End with "
            "`against <skill or stat>` to name something else for them."
        )
    line = f"contest {typed}" + f" against {answer}" * bool(answer)
    contact.speak(angel.account, line, contact.named(rival))
    first, second = (
        skill_tests.throw(book, mine, dice, angel.key),
        skill_tests.throw(book, against, dice, rival.key),
    )
    lead = first.margin - second.margin
    price, stake = luck_price(book, 1 - lead), character_dice.offered(angel, lucky)
    if bought := lead <= 0 and price <= stake.most(book):
        character_dice.pay(angel, price)
    winner = capital(called((angel if bought or lead > 0 else rival).label))
    how = f"for {price} Luck" if bought else f"by {abs(lead)}"
    verdict = f"{winner} wins the contest, {how}." if bought or lead else "The contest is a tie."
    view = [
        *_roll_lines(angel, key, first),
        *_roll_lines(rival, theirs, second),
        Line(verdict, Tone.GOOD),
    ]
    _show(angel, view)
    if lead <= 0 and stake.withholds(book, price):
        angel.show([Line(withheld(price, "win"), Tone.HINT)])


def _show(angel: Character, rolls: View) -> None:
    """Show rolls to the room, but not to any who ignore the Angel, who typed the specialty."""
    angel.show(rolls)
    angel.location.announce(rolls, exclude=angel)


def _roll_lines(who: Fighter, key: str, thrown: skill_tests.RollResult) -> View:
    said = Line(f"{capital(called(who.label))} tests {skill_title(key)}: {thrown.told()}")
    return [said, Line(f"  {thrown.reasons()}", Tone.QUIET)]


def _check_can_try(angel: Character) -> None:
    """Raise a Refusal if an ailment or a fight keeps the Angel from trying."""
    angel.check_free()
    room, conditions = angel.location, live_rules().book.conditions
    for key in angel.body.ailments:
        if conditions[key].only_moves:
            raise Refusal(f"Not while you are {spoken(key)}. It will pass.")
    if room.combat and room.combat.kind.in_earnest and room.admits(angel):
        raise Refusal("Not with a fight going on all round you. `join` it, or wait.")


def _names(at_hand: list[ObstacleView]) -> list[str]:
    return [one.name for one in at_hand if one.in_sight]


def _named(angel: Character, at_hand: list[ObstacleView], typed: str) -> ObstacleView:
    """Return the obstacle that `typed` names by itself, its exit or its person, or refuse."""
    room = angel.location
    seen = [one for one in at_hand if one.in_sight]
    names: dict[str, ObstacleView] = {}
    for one in sorted(seen, key=lambda one: not one.overcome):
        people = [npc.person.name for npc in room.npcs if npc.occupant.person == one.fixture.person]
        way = one.doorway.way.key if one.doorway else one.fixture.exit
        names |= dict.fromkeys(filter(None, (way, *people, one.name)), one)
    match = match_names if room.find(typed.partition(" to ")[0]) else match_within
    found = {names[name].key: names[name] for name in match(fold(typed), names)}
    standing = [one for one in seen if not one.overcome]
    for someone in room.find(typed.partition(" to ")[0]) if typed and not found else ():
        if not someone.is_player and someone.person.teaches:
            raise Refusal(
                someone.told("{a} would sooner show than tell. `teach` lists the lessons.")
            )
        raise Refusal(someone.told("{a} has nothing to tell you. `say` speaks to the room."))
    if len(meant := list(found.values()) if typed else standing) == 1:
        return meant[0]
    if ways := choices(f"try {one.name}" for one in meant or standing):
        unknown = f"There is no '{typed}' to try here. " * (not meant)
        raise Refusal(f"{unknown}Type {ways}.")
    raise Refusal("Nothing here stands in your way. `search` looks for what is hidden.")


def _roll_best_way(
    angel: Character, obstacle: ObstacleView, lucky: LuckOffer = LuckOffer.NONE
) -> bool:
    """Try an obstacle by the best way, if there is one and it is not too soon. Return if so."""
    if obstacle.tried or not (way := obstacle.best_way(angel)).check:
        return False
    _roll(angel, obstacle, way, lucky)
    return True


def _force(angel: Character, obstacle: ObstacleView) -> None:
    """Get past an obstacle that has been failed, with no roll and no reward, and be heard."""
    fixture = obstacle.fixture
    forced = fixture.model_copy(update={"passed": forcing.result(angel, fixture), "favour": None})
    _pass_without_a_roll(angel, replace(obstacle, fixture=forced))
    if not forcing.is_quiet(angel):
        signals.way_forced.send(angel)
    start_fight.alert_criminals(angel)


def _pass_without_a_roll(angel: Character, obstacle: ObstacleView) -> None:
    book, body, fixture = live_rules().book, angel.body, obstacle.fixture
    dice, done = (
        character_dice.dice(),
        rules.ObstacleOutcome(True, fixture.passed, 0, fixture.renews),
    )
    harm = rules.harm(book, body.sheet, fixture, "health", fixture.passed.harm, dice, angel.key)
    obstacle_results.apply_result(angel, obstacle, done, body.harmed(harm))


def _roll(angel: Character, obstacle: ObstacleView, way: rules.Way, lucky: LuckOffer) -> None:
    book, body = live_rules().book, angel.body
    staked = NO_STAKE if obstacle.own_way else character_dice.luck_to_spend(angel, lucky)
    done = rules.attempt(
        book, body.doer, obstacle.fixture, way, character_dice.dice(), angel.key, staked
    )
    character_dice.pay(angel, done.throw.luck)
    angel.show([Line(done.throw.in_full(skill_title(way.key)), Tone.QUIET)])
    obstacle_results.apply_result(angel, obstacle, done, body.harmed(done.harm))
    if done.result.alerts:
        start_fight.alert_criminals(angel)
