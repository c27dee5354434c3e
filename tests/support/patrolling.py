"""What the tests of patrolling do again and again."""

from tests.support.harness import DEADLY, FRAIL
from world.exploration.challenges import name_of

PASSING = {"test": 2}
# Hard enough to finish a fight, and not to do needless harm.
FIRM = DEADLY | {"damage": 12} | PASSING


def win(game, player, *friends):
    game.dice(FRAIL, **{one.angel.key: FIRM for one in (player, *friends)})
    player.type("attack")
    for friend in friends:
        friend.type("join")
    told = ""
    while player.angel.combat:
        player.send("attack")
        for friend in (one for one in friends if one.angel.combat):
            friend.send("attack")
        game.wait(1)
        told += player.reads()
    return told


def play_beats(player, incident):
    """Take the likeliest way through each beat that is due, and return what was read."""
    told = ""
    while incident.beat:
        told += player.says(f"try {name_of(next(incident.objectives(player.angel)))}")
    return told


def way(incident, how):
    return next(one.name for one in incident.script.approaches if one.how == how)
