"""The whole Server in one process: real sessions and commands, with a clock and dice that we set.

Only the Portal is missing. What would be sent to it is kept for each player to read.
"""

import json
import re
from collections import defaultdict
from itertools import count
from types import SimpleNamespace
from unittest.mock import Mock

import evennia
import pytest
from django.db import connections
from evennia.accounts.models import AccountDB
from evennia.commands import cmdhandler
from evennia.objects.models import ObjectDB
from evennia.scripts.models import ScriptDB
from evennia.server.models import ServerConfig
from evennia.typeclasses.attributes import Attribute
from twisted.internet.defer import maybeDeferred
from twisted.internet.task import Clock

from game.character.gear import Thing
from game.dice import Dice
from game.rulebook import shipped
from server.conf import at_server_startstop
from server.conf.serversession import ServerSession
from server.runtime.transactions import TransactionManager
from world.areas import CITY, DISTRICTS, name_index
from world.areas import shipped as shipped_area
from world.areas.live import districts
from world.city.incidents import dispatch
from world.records import items, rulebooks
from world.records.models import FightRecord, Placement, RuleBookVersion
from world.runtime import live_state, transactions
from world.tuning import editions

PASSWORD = "correct-horse"
ROUTES = {
    "street": ["south"],
    "underpass": ["south", "west"],
    "alley": ["south", "east"],
    "warehouse": ["south", "east", "north"],
    "market": ["south", "south"],
    "wharf": ["south", "south", "south"],
}
# Totals for `Game.dice`: one who always lands the hardest blow first, and one who never lands any.
DEADLY = {"initiative": 10, "attack": 2, "damage": 20, "shock": 2}
HARMLESS = {"initiative": 1, "attack": 20, "shock": 2}
FRAIL = HARMLESS | {"shock": 20}


class Player:
    def __init__(self, game, sessid):
        self.game, self.sessid = game, sessid
        self.prompt = ""
        # What has come by GMCP, as pairs of a name and data, and the blocks of websocket views.
        self.messages, self.blocks = [], []
        self.out_of_band = []

    @property
    def session(self):
        return evennia.SESSION_HANDLER[self.sessid]

    @property
    def angel(self):
        return self.session.puppet

    def send(self, line):
        self.session.data_in(text=[[line], {}])

    def type(self, *lines):
        """What the last line brings. Whatever came before it is dropped."""
        for line in lines:
            self.read()
            self.send(line)
        return self.read()

    def read(self):
        """All that has come since the last read, without the prompts."""
        self.game.wait(0)
        sent = self.game.sent.pop(self.sessid, [])
        text = "".join(data["drawn"][0][0] for data in sent if "drawn" in data)
        for data in sent:
            for name, body in data.get("gmcp", [[]])[0]:
                self.messages.append((name, json.loads(body or "null")))
            self.out_of_band += map(list, data.get("out_of_band", [[]])[0])
            self.blocks += data["view"][1]["blocks"] if "view" in data else []
        prompts = re.findall(r"^(.*) > $", text, flags=re.MULTILINE)
        self.prompt = prompts[-1] if prompts else self.prompt
        return re.sub(r"^.* > $", "", text, flags=re.MULTILINE).strip()

    def reads(self):
        """The same, as one line."""
        return " ".join(self.read().split())

    def says(self, *lines):
        return " ".join(self.type(*lines).split())

    def request(self, name, data=None):
        """The GMCP messages that this one brings."""
        self.read()
        before = len(self.messages)
        self.session.data_in(gmcp=[[name, json.dumps(data)], {}])
        self.read()
        return self.messages[before:]

    def latest(self, name):
        self.read()
        return dict(self.messages).get(name)

    def holds(self, *kinds, place="hands"):
        """Hand them things out of nowhere."""
        for kind in kinds:
            items.make(self.angel.id, Thing(kind), place)

    def go(self, room):
        if room in ROUTES:
            return self.type(*ROUTES[room])
        self.angel.move_to(self.game.thing(room))
        return self.read()

    def drop(self):
        evennia.SESSION_HANDLER.portal_disconnect(self.session)


class Game:
    def __init__(self, monkeypatch, database):
        self.monkeypatch = monkeypatch
        self.sent = defaultdict(list)
        self.sessids = count(1)
        self.fixed = {}
        self.clock = Clock()
        self.clock.advance(1_000_000)
        monkeypatch.setattr("world.runtime.clock.source", self.clock)
        monkeypatch.setattr("world.records.fights.new_seed", lambda: 1)
        for module in ("typeclasses.combat.handler", "world.characters.dice"):
            monkeypatch.setattr(f"{module}.Dice", self._dice)
        # Nothing is set off unasked, until a test calls `patrol`.
        self._start_dispatch = dispatch.start
        monkeypatch.setattr(dispatch, "start", Mock())
        monkeypatch.setattr(evennia.EVENNIA_SERVER_SERVICE, "amp_protocol", self)
        monkeypatch.setattr("world.internals.amp.deliver", self.deliver)
        monkeypatch.setattr("world.internals.amp.flush", lambda: None)
        monkeypatch.setattr("server.gmcp.feed.logger", SimpleNamespace(log_trace=pytest.fail))
        monkeypatch.setattr("server.output.outbox.logger", SimpleNamespace(log_trace=pytest.fail))
        self._use_real_transactions(database)
        forget()

    def _use_real_transactions(self, database):
        """Install the Server's TransactionManager. If it would end the Server, the test fails."""
        connection = connections["default"]
        # It hooks itself into both of these, which are put back after the test.
        self.monkeypatch.setattr(connection, "execute_wrappers", [])
        self.monkeypatch.setattr(
            connection, "wrap_database_errors", connection.wrap_database_errors
        )
        self.halts = []
        self.monkeypatch.setattr("server.runtime.transactions.halt", self._halt)
        manager = TransactionManager(connection, database, maybeDeferred)
        self.monkeypatch.setattr(transactions, "manager", manager)

    def _halt(self, cause, status):
        """Twisted may swallow what this raises, so `close` looks too."""
        self.halts.append(cause)
        connection = connections["default"]
        connection.connection.rollback()
        connection.needs_rollback = False
        connection.set_autocommit(True)
        pytest.fail(f"The Server would have ended: {cause}")

    def close(self):
        self.wait(0)
        evennia.SESSION_HANDLER.clear()
        forget()
        # Numbers are used again by the next test, so no other book may outlive the test.
        if rulebooks.rule_sets.cache_info().currsize > 1 or RuleBookVersion.objects.count() > 1:
            rulebooks.rule_sets.cache_clear()
        assert self.halts == []

    def deliver(self, messages):
        for number, message in messages.items():
            self.sent[number].append(message)

    def send_MsgServer2Portal(self, session, **data):
        self.sent[session.sessid].append(data)

    def send_AdminServer2Portal(self, session, reason="", **data):
        """The Portal says why a connection is closed."""
        if reason:
            self.sent[session.sessid].append({"drawn": ((f"\n{reason}\n",), {})})

    def connect(self, address="192.0.2.1", protocol="telnet", **flags):
        session = ServerSession()
        session.init_session(protocol, address, evennia.SESSION_HANDLER)
        session.sessid = next(self.sessids)
        session.protocol_flags |= {"TTYPE": True} | flags
        self._add(session)
        return Player(self, session.sessid)

    def angel(self, name, number=1, **flags):
        player = self.connect(**flags)
        player.type(f"create {name} {PASSWORD}", f"quickstart {number}")
        assert player.angel
        return player

    def page(self, *lines):
        """The play page, at which these lines have been typed."""
        player = self.connect(protocol="websocket")
        player.request("Core.Supports.Set", ["Char 1", "Room 1", "Angels.Fight 1", "Page 1"])
        player.type(*lines)
        return player

    def builder(self, name, *lines):
        """An Angel whose account may build, and who has typed these lines."""
        player = self.angel(name)
        player.session.account.permissions.add("Builder")
        player.type(*lines)
        return player

    def admin(self, name, *lines):
        player = self.angel(name)
        player.session.account.permissions.add("Admin")
        player.type(*lines)
        return player

    def owner(self, player=None):
        owner = AccountDB.objects.get(is_superuser=True)
        owner.set_password(PASSWORD)
        owner.save()
        return self.log_in("owner", player)

    def log_in(self, name, player=None):
        player = player or self.connect()
        player.send(f"connect {name} {PASSWORD}")
        return player

    def wait(self, seconds):
        """A second at a time, so that a timer can set another."""
        self.clock.pump([1] * seconds or [0])

    def dice(self, everyone=None, **by_name):
        """Fix totals by purpose, for every round from now on. `thug_1` is thug 1."""
        self.fixed = {name.replace("_", " "): totals for name, totals in by_name.items()}
        self.fixed[None] = everyone or {}

    def reload(self, crash=False):
        """Lose all that is in memory, as a new Server does."""
        if not crash:
            at_server_startstop.suspend()
        sessions = evennia.SESSION_HANDLER.get_all_sync_data()
        self.forget()
        for data in sessions.values():
            self._resume(data)
        transactions.run(at_server_startstop.restore_world)

    def forget(self):
        """Lose the timers and the sessions, and all else that is in memory."""
        for call in list(self.clock.getDelayedCalls()):
            call.cancel()
        evennia.SESSION_HANDLER.clear()
        forget()

    def patrol(self):
        self.monkeypatch.setattr(dispatch, "start", self._start_dispatch)
        dispatch.start()

    def make_a_ring(self, key, ruleset):
        """Of a room in the first district, which spares a test the building of the others."""
        room = self.thing(key)
        was = room.placement.entry
        room.take_entry(was | {"place": was["place"] | {"ruleset": ruleset}}, was)

    def change_rules(self, changes):
        editions.make_live(shipped().changed(changes), "owner", "For a test.")

    @property
    def sessions(self):
        return evennia.SESSION_HANDLER

    def thing(self, key):
        """`district:key` names its area. Without that, it is in the first, or in a builder's."""
        area, _, key = key.rpartition(":")
        rows = Placement.objects.filter(key=key, instance="")
        return (rows.filter(area=area) if area else rows.exclude(area__in=DISTRICTS)).get().thing

    @property
    def fight(self):
        """The latest, as it is stored."""
        return FightRecord.objects.last()

    @property
    def rounds(self):
        return [step.inputs["orders"] for step in self.fight.steps.all() if "orders" in step.inputs]

    def _resume(self, data):
        """Make a session from what the Portal has kept of it."""
        session = ServerSession()
        session.sessionhandler = evennia.SESSION_HANDLER
        session.load_sync_data(data)
        session.account = AccountDB.objects.filter(pk=session.uid).first()
        self._add(session)

    def _add(self, session):
        evennia.SESSION_HANDLER[session.sessid] = session
        session.at_sync()

    def _dice(self, seed, number):
        return _LoadedDice(seed, number, self.fixed)


class _LoadedDice(Dice):
    def __init__(self, seed, number, totals):
        super().__init__(seed, number)
        self.totals = totals

    def roll(self, who, purpose, count, sides):
        totals = self.totals.get(who, self.totals.get(None, {}))
        return totals.get(purpose) or super().roll(who, purpose, count, sides)


def forget():
    """Lose all that a Server has in memory."""
    for model in (ObjectDB, AccountDB, ScriptDB, ServerConfig, Attribute):
        model.flush_instance_cache(force=True)
    cmdhandler._CMDSET_MERGE_CACHE.clear()
    live_state.current = live_state.LiveState()
    # A Server learns of its districts as it builds them, and these are built already.
    for key in (CITY, *DISTRICTS):
        districts.register(key, shipped_area(key))
        name_index.register(key, shipped_area(key))
