"""What a player is told as they leave a street fight."""

from game.combat.protocol import Status
from game.text.views import Line, Tone, View
from world.areas import RAID
from world.combat import objectives
from world.combat.outcome import Departure
from world.combat.rewards import Reward


def on_the_street(departure: Departure) -> View:
    """Return how it went, and what it paid."""
    reward = Reward.of(departure)
    return [*_on_the_objective(departure, reward), *_on_the_fight(departure, reward)]


def _on_the_fight(departure: Departure, reward: Reward) -> View:
    status, wake = departure.me.status, departure.book.timing.wake
    learnt = reward.told() if status is not Status.FIGHTING else ""
    if departure.fighter.beaten:
        return [_for_the_fallen(departure, wake, learnt)]
    bleeding = [
        Line("You are bleeding. `aid me` stops it.", Tone.BAD)
    ] * departure.me.vitals.bleeding
    if status is not Status.FIGHTING and not departure.won:
        return [Line(learnt.strip(), Tone.GOOD)] * bool(learnt) + bleeding
    lines = [Line("The fight is over.")]
    if any(foe.status is Status.DEAD for foe in departure.foes):
        cost = " It costs you standing." * bool(departure.state_before.reputation.standing)
        text = f"The fight is over, and someone is dead. Nobody thanks you.{cost}"
        lines = [Line(text, Tone.BAD)]
    elif departure.won:
        is_empty = all(foe.status is Status.DISENGAGED for foe in departure.foes)
        result = "there is nobody left to arrest" if is_empty else "you have won"
        lines = [Line(f"The fight is over, and {result}.{reward.told()}", Tone.GOOD)]
        lines += [Line(reward.remark, Tone.QUIET)] * bool(reward.remark)
        green = not departure.state_before.reputation.arrests and any(
            foe.status.beaten for foe in departure.foes
        )
        lines += [Line("`arrest` does the rest.", Tone.HINT)] * green
    if departure.fighter.body.hurt and not bleeding:
        lines.append(Line("`rest` mends your wounds, and fastest in the dojo.", Tone.HINT))
    return lines + bleeding


def _on_the_objective(departure: Departure, reward: Reward) -> View:
    """Return what came of the objective, and what that paid or cost."""
    objective = departure.fight.objective
    if departure.met_objective:
        pay = f"That is worth ${reward.bonus}." if reward.bonus else "It pays nothing this time."
        return [Line(f"You did what you came to do. {pay}", Tone.GOOD)]
    if objective and objective.verdict == "failed" and departure.won:
        cost = f" It would have been worth ${reward.forfeit}." * bool(reward.forfeit)
        return [Line(f"You failed in your task: {objectives.quoted(objective)}{cost}", Tone.BAD)]
    return []


def _for_the_fallen(departure: Departure, wake: int, learnt: str) -> Line:
    """Return the verdict for a player who is beaten."""
    grave = departure.me.status is Status.DEAD or departure.me.vitals.dying
    combat = departure.fighter.location.combat
    is_raid = departure.fighter.location.placement.area.startswith(RAID)
    place = "awake, and in ropes," if is_raid else "in the dojo"
    if departure.won:
        text = "Your side has won, but you are " + ("badly hurt" if grave else "out cold")
        where = "You will come round"
    elif combat and any(combat.view_of(one).status is Status.FIGHTING for one in combat.players):
        text = "You are out of it" + ", and badly hurt" * grave + ", but your side fights on"
        where = f"Unless they win first, you will be {place}"
    else:
        text = "You are beaten" + ", and badly" * grave
        where = f"You will be {place if is_raid else f'safe {place}'}"
    when = f"Help is {wake} seconds away" if grave else f"{where} in {wake} seconds"
    return Line(f"{text}. {when}.{learnt}", Tone.GOOD if departure.won and not grave else Tone.BAD)
