"""The CPU that one fighter's action costs, here and in the two combat systems that Evennia ships.

Every fighter is a player with a session, and attacks another in every round. The clock runs from
the order given to the handler until its text leaves for the Portal, and saving is on a database
file. The three take turns, so that a slow spell of the machine falls on all alike.
"""

import json
import random
import time
from dataclasses import asdict, dataclass
from statistics import median

from django.conf import settings

from server import databases
from tests.bench.inside import new_game
from world.runtime import transactions

SIZES = (2, 10, 50)
# How many times cheaper than the faster of the other two.
TARGETS = dict(zip(SIZES, (2, 5, 15), strict=True))
TURNS, ACTIONS_A_TURN = 7, 100
TIRELESS = 10**9


@dataclass(frozen=True)
class Cost:
    fighters: int
    ours_ms: float
    turnbattle_ms: float
    evadventure_ms: float

    @property
    def advantage(self):
        return min(self.turnbattle_ms, self.evadventure_ms) / self.ours_ms

    @property
    def is_met(self):
        return self.advantage >= TARGETS[self.fighters]


class Ours:
    """A street fight between two sides, whose wounds are mended while the clock is stopped."""

    def __init__(self, game, size):
        self.game, self.room = game, game.thing("street")
        self.players = [game.angel(f"Angel{size}x{_letters(n)}", 1 + n % 3) for n in range(size)]
        self.fighters = [player.angel for player in self.players]

    def prepare(self):
        from world.combat import handlers
        from world.combat.kinds import STREET
        from world.combat.start import lineup

        combat = self.room.combat
        if combat and len(combat.view.active) == len(self.fighters):
            fight = combat.fight
            for name in combat.seats:
                fight = combat.rules.heal(fight, name)
            combat.amend({}, fight)
        else:
            self.finish()
            for one in self.fighters:
                one.body.change(one.body.up(one.body.vitals.fresh(one.book, one.body.sheet)))
                one.move_to(self.room, quiet=True, move_hooks=False)
            sides = {"red": self.fighters[::2], "white": self.fighters[1::2]}
            handlers.begin(self.room, STREET, lineup(STREET, **sides))
        self.game.wait(0)

    def play(self):
        combat = self.room.combat
        before = combat.view.round
        for at, fighter in enumerate(self.fighters):
            transactions.run(
                combat.give_order, fighter, f"attack {self.fighters[at ^ 1].key.lower()}"
            )
            self.game.wait(0)
        assert combat.view.round == before + 1
        # The others' fights never end, so the round that ends one of ours is not counted.
        return not combat.view.over

    def finish(self):
        from typeclasses.combat import faults

        if self.room.combat:
            self.room.combat.call_off(faults.CALLED_OFF)
        for one in self.fighters:
            one.move_to(self.game.thing("dojo"), quiet=True, move_hooks=False)


class Peer:
    """Evennia's own classes throughout: room, characters, accounts' sessions and handler."""

    room_class = "evennia.objects.objects.DefaultRoom"

    def __init__(self, game, size):
        from evennia.utils.create import create_object

        self.game, self.room = game, create_object(self.room_class, "Arena", nohome=True)
        self.fighters = [
            create_object(self.character_class, f"Peer{_letters(n)}", self.room, nohome=True)
            for n in range(size)
        ]
        for fighter in self.fighters:
            self._give_a_session(fighter)
        self.begin()

    def _give_a_session(self, fighter):
        from evennia.server.serversession import ServerSession

        session = ServerSession()
        session.init_session("telnet", "192.0.2.1", self.game.sessions)
        session.sessid = next(self.game.sessids)
        self.game.sessions[session.sessid] = session
        fighter.sessions.add(session)

    def prepare(self):
        """They have Hit Points enough."""

    def finish(self):
        for fighter in self.fighters:
            self.game.sessions.pop(fighter.sessions.all()[0].sessid)


class TurnBattle(Peer):
    character_class = "evennia.contrib.game_systems.turnbattle.tb_basic.TBBasicCharacter"

    def begin(self):
        from evennia.contrib.game_systems.turnbattle import tb_basic

        for fighter in self.fighters:
            fighter.db.hp = fighter.db.max_hp = TIRELESS
        self.rules = tb_basic.COMBAT_RULES
        self.room.scripts.add(tb_basic.TBBasicTurnHandler)
        self.fighters = list(self.room.db.combat_turnhandler.db.fighters)

    def play(self):
        for at, fighter in enumerate(self.fighters):
            self.rules.resolve_attack(fighter, self.fighters[at ^ 1])
            self.rules.spend_action(fighter, 1, action_name="attack")
        return True


class EvAdventure(Peer):
    room_class = "evennia.contrib.tutorials.evadventure.rooms.EvAdventurePvPRoom"
    character_class = "evennia.contrib.tutorials.evadventure.characters.EvAdventureCharacter"

    def begin(self):
        from evennia.contrib.tutorials.evadventure import combat_turnbased

        kind = combat_turnbased.EvAdventureTurnbasedCombatHandler
        self.handler = kind.get_or_create_combathandler(self.room, interval=3600)
        for fighter in self.fighters:
            fighter.hp = fighter.hp_max = TIRELESS
            self.handler.add_combatant(fighter)
        self.handler.start_combat()

    def play(self):
        before = self.handler.turn
        for at, fighter in enumerate(self.fighters):
            self.handler.queue_action(fighter, {"key": "attack", "target": self.fighters[at ^ 1]})
        self.handler.at_repeat()
        assert self.handler.turn == before + 1
        return True


def _letters(number):
    return "".join(chr(ord("a") + int(digit)) for digit in f"{number:02}")


def _turn(game, system, housekeeping):
    """Milliseconds an action. Every fighter must have been sent text in every round.

    It ends with a checkpoint, as each of the Server's seconds does. Else the log would only grow.
    """
    seconds = actions = 0
    while actions < ACTIONS_A_TURN:
        system.prepare()
        game.sent.clear()
        began = time.process_time()
        counts = system.play()
        spent = time.process_time() - began
        assert len(game.sent) == len(system.fighters)
        seconds, actions = seconds + spent * counts, actions + len(system.fighters) * counts
    began = time.process_time()
    housekeeping.run()
    return 1000 * (seconds + time.process_time() - began) / actions


def measure():
    random.seed(1)
    costs = []
    with new_game() as game:
        housekeeping = databases.chosen(settings.DEPLOYMENT).housekeeping()
        for size in SIZES:
            systems = [kind(game, size) for kind in (Ours, TurnBattle, EvAdventure)]
            turns = [[_turn(game, one, housekeeping) for one in systems] for _ in range(TURNS)]
            costs.append(Cost(size, *(round(median(one), 3) for one in zip(*turns, strict=True))))
            for one in systems:
                one.finish()
    return costs


if __name__ == "__main__":
    print(json.dumps(list(map(asdict, measure()))))
