"""Our transactions must leave a connection as Django's own would."""

from unittest.mock import Mock

import pytest
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from world.internals import commits
from world.runtime import transactions


def states(set_autocommit, commit):
    connection, seen = connections["default"], []
    for step, *arguments in ((set_autocommit, False), (commit,), (set_autocommit, True)):
        step(connection, *arguments)
        driver = connection.connection
        # The one that differs is read only if there is something to call after a commit.
        django = vars(connection) | {"run_commit_hooks_on_set_autocommit_on": None}
        seen.append((django, driver.isolation_level, driver.autocommit))
    return seen


def test_the_connection_goes_through_the_same_states(game):
    theirs = states(BaseDatabaseWrapper.set_autocommit, BaseDatabaseWrapper.commit)
    assert states(commits.set_autocommit, commits.commit) == theirs


def test_what_waits_for_a_commit_is_called_after_it(game):
    hook = Mock(__qualname__="hook")
    with transactions.manager:
        with transaction.atomic():
            transaction.on_commit(hook)
        assert not hook.called
    assert hook.call_count == 1


def test_nothing_is_committed_from_inside_an_atomic_block(game):
    with transaction.atomic(), pytest.raises(transaction.TransactionManagementError):
        commits.commit(connections["default"])
