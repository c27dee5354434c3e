"""Making an Angel as a player would, and the short errands that show what they can do."""

import re

from tests.support.harness import DEADLY, FRAIL, HARMLESS, PASSWORD

# Nothing turns up by chance, and every hazard is shrugged off.
CALM = HARMLESS | {"roams": 100, "test": 2}
PASS, FAIL = 2, 20


def made(game, traits="absolute direction", *choices, name="Ada"):
    """Strength 5, Coordination 6, Health 5 and Intellect 5, with 20 HP and empty pockets."""
    player = game.connect()
    player.type(f"create {name} {PASSWORD}", "stats 5 6 5 5", f"traits {traits}", *choices)
    # The choices are made again, in case the suggestion has added to them.
    said = player.type("suggest", *choices, "gear clear", "done")
    assert player.angel, said
    assert len(player.angel.body.sheet.traits) == len(traits.split(","))
    rolls(game)
    return player


def control(game, *choices):
    return made(game, "absolute direction", *choices, name="Bob")


def rolls(game, others=None, **totals):
    """These totals for the Angels, and `others` for everyone else."""
    game.dice(HARMLESS | (others or {}), **dict.fromkeys(("Ada", "Bob"), CALM | totals))


def needed(text):
    return int(re.search(r"needed (-?\d+) or less", text)[1])


def bonus(player, skill):
    """What their traits, ailments and tools add to an open test."""
    said = player.says(f"check {skill}")
    return needed(said) - int(re.search(r"(?:Passed|Failed)\. \D+(\d+)", said)[1])


def enter(player, key):
    """Walk in from next door, so that whatever befalls an arrival does."""
    room = player.game.thing(key)
    way = next(
        back
        for out in room.ways.values()
        for back in out.destination.ways_to_run.values()
        if back.destination == room
    )
    player.angel.move_to(way.location)
    return player.says(way.key)


def sneak(player, key):
    player.type("hide")
    player.angel.move_to(player.game.thing(key))
    return player.reads()


def tries(player, key, line):
    """What a line brings in that room, out of sight of its criminals."""
    sneak(player, key)
    return player.says(line)


def fights(player, *orders, room="underpass"):
    """The working of the last round."""
    player.angel.move_to(player.game.thing(room))
    return player.says(*orders, "why")


def ambushed(player):
    """The working of the cutter's ambush."""
    enter(player, "subway")
    return player.says("why")


def struck(player, damage=10, **totals):
    """The mugger lands one blow."""
    rolls(player.game, DEADLY | {"damage": damage}, **totals)
    player.angel.move_to(player.game.thing("underpass"))
    return player.says("attack")


def wins(player):
    """Plain attacks, to the end of the fight that they are in."""
    player.game.dice(FRAIL, Ada=CALM | DEADLY)
    said = ""
    for _ in range(20):
        if player.angel.combat:
            said = player.says("attack")
    assert not player.angel.combat
    return said


def hp(player):
    player.read()
    return int(re.match(r"HP (\d+)", player.prompt)[1])
