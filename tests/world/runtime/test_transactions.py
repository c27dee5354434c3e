"""What a line does is one transaction, or else the next Server finishes it after a crash.

The TransactionManager itself is tested in `tests/server/runtime/test_transactions.py`.
"""

from itertools import count

import pytest
from django.db import connection
from evennia.objects.models import ObjectDB
from twisted.internet.task import Cooperator, deferLater

from server.runtime.transactions import WRITES
from tests.support.database import snapshot
from tests.support.harness import FRAIL, HARMLESS, PASSWORD
from tests.support.patrolling import FIRM
from tests.support.states import with_columns
from world.records.models import AreaRecord, Placement, ThingRecord
from world.runtime import clock, job_worker, live_state, transactions


class Tally:
    """Counts the manager's commits that write. After the `last` of them, no timer fires."""

    def __init__(self, game, manager):
        self.manager = manager
        self.game, self.count, self.last, self.loose = game, 0, None, []
        self._depth, self._wrote = 0, False

    def __enter__(self):
        self.manager.__enter__()
        self._depth += 1

    def __exit__(self, *raised):
        self.manager.__exit__(*raised)
        self._depth -= 1
        if self._wrote and not self._depth:
            self.count, self._wrote = self.count + 1, False
            if self.count == self.last:
                for call in list(self.game.clock.getDelayedCalls()):
                    call.cancel()

    def __getattr__(self, name):
        return getattr(self.manager, name)

    def of(self, action, *arguments):
        self.count, self.loose = 0, []
        with connection.execute_wrapper(self._execute):
            action(*arguments)
        assert self.loose == []
        return self.count

    def _execute(self, execute, sql, *rest):
        if sql.startswith(WRITES):
            self._wrote = bool(self._depth)
            self.loose += [sql] * (not self._depth)
        return execute(sql, *rest)


@pytest.fixture
def tally(game, monkeypatch):
    """As in a Server, what a thread or a process brings comes in a later turn."""
    monkeypatch.setattr(
        "world.accounts.passwords.deferToThread", lambda *job: deferLater(game.clock, 0, *job)
    )
    monkeypatch.setattr(
        "world.runtime.jobs.ask",
        lambda *job: deferLater(game.clock, 0, job_worker.answer, *job),
    )
    monkeypatch.setattr(transactions, "manager", Tally(game, transactions.manager))
    return transactions.manager


def test_all_that_a_line_changes_is_one_transaction(game, tally, ada, bob):
    ada.angel.body.change(
        with_columns(ada.angel.body.state, cash=40_000, experience=20, standing=100)
    )
    bob.holds("knife", place="pack")
    game.dice(FRAIL, Ada=FIRM)
    cy = game.connect()
    script = [
        (cy, f"create Cy {PASSWORD}", "quickstart 2", "retire Cy for good"),
        (ada, "give 5 to bob", "train dodge", "mail bob Hello.", "crew start Night Shift"),
        (bob, "give knife to ada"),
        (ada, "drop knife", "crew invite bob"),
        (bob, "crew accept"),
        (ada, "hq fund 9000", "hq buy lease", "hq", "crew remove bob"),
        (bob, "spar", "yield", "south", "south", "buy rope", "quit"),
    ]
    for player, *lines in script:
        for line in lines:
            assert tally.of(player.type, line) == 1, line
    ada.angel.move_to(game.thing("underpass"))
    while not (game.fight.over and game.fight.stakes == "street"):
        assert tally.of(ada.type, "attack") == 1
    for line in ("cuff", "handover"):
        assert tally.of(ada.type, line) == 1, line
    assert tally.of(ada.drop) == 1


def test_so_is_all_that_comes_of_a_timer(game, tally, ada, bob):
    game.dice(HARMLESS)
    game.change_rules({"timing.bout-rounds": 2})
    ada.type("spar bob")
    bob.type("accept", "auto")
    ada.type("attack", "auto")
    assert tally.of(game.wait, 3) == 1
    assert "you are now rated" in ada.reads()


def built():
    return (
        list(AreaRecord.objects.values_list("draft", "published")),
        {row[:2]: row[2] for row in Placement.objects.values_list("instance", "key", "entry")},
        ObjectDB.objects.count(),
        ThingRecord.objects.count(),
    )


def test_slow_work_that_a_crash_cuts_short_anywhere_is_finished_by_the_next_server(game, tally):
    bea, outcomes = game.builder("Bea", "build blank Depot"), []
    was, before = built(), snapshot()
    for last in count(1):
        # A slice of one step, so that a crash can fall between any two.
        live_state.current.values[clock._slicer] = Cooperator(
            lambda: lambda: True, clock._slicer()._scheduler
        )
        tally.last = last
        done = tally.of(bea.type, "dig east Store")
        tally.last = None
        game.reload(crash=True)
        game.wait(0)
        outcomes.append(built())
        if done < last:
            break
        before.restore()
        game.reload(crash=True)
    assert last > 2 and outcomes[-1] != was
    assert all(one == outcomes[-1] for one in outcomes)


def test_a_session_outlives_an_angel_whose_retiring_the_portal_never_heard_of(game, ada):
    pk = ada.angel.id
    ada.type("retire Ada for good")
    ada.session.puid = pk
    game.reload(crash=True)
    assert "Exits:" in ada.type("quickstart 1")
